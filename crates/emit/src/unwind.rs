//! `.eh_frame`: the functions' unwind rows, encoded by `gimli`.

use gimli::constants::{DW_EH_PE_indirect, DW_EH_PE_pcrel, DW_EH_PE_sdata4, DwEhPe};
use gimli::write::{
    Address, CallFrameInstruction, CommonInformationEntry, EhFrame, EndianVec, FrameDescriptionEntry, FrameTable,
    RelocateWriter, Relocation, RelocationTarget,
};
use gimli::{Encoding, Format, LittleEndian, Register};
use regatta_machine::Reg;
use rustc_hash::FxHashMap;

use crate::image::{Base, Contents, Field, Target};
use crate::sections::{Home, Section};
use crate::{Image, Unwind};

/// A 32-bit distance from the field to its target.
pub(crate) const RELATIVE: DwEhPe = DwEhPe(DW_EH_PE_pcrel.0 | DW_EH_PE_sdata4.0);
/// The same, to a word that holds the target's address.
pub(crate) const INDIRECT: DwEhPe = DwEhPe(DW_EH_PE_indirect.0 | RELATIVE.0);

impl Image<'_> {
    /// Adds the section, if there is any code.
    pub(crate) fn add_unwind_tables(&mut self) {
        let mut output = Output { bytes: EndianVec::new(LittleEndian), targets: Vec::new(), fields: Vec::new() };
        let table = self.frame_table(&mut output);
        if table.fde_count() == 0 {
            return;
        }
        let mut section = EhFrame(output);
        table.write_eh_frame(&mut section).expect("saved registers are aligned, and every offset fits");
        let (bytes, fields) = (section.0.bytes.into_vec(), section.0.fields);
        let id = self.sections.push(Section::new(Home::read_only(".eh_frame").key, self.architecture.unwind_section));
        self.append(id, bytes.len() as u64, 3, Contents::Data(bytes, fields));
    }

    fn frame_table(&self, output: &mut Output) -> FrameTable {
        let mut table = FrameTable::default();
        let mut common = FxHashMap::default();
        for function in self.functions.iter().filter(|function| !function.fragment.code.is_empty()) {
            let personality = function.handler.map(|handler| handler.personality);
            let cie = *common
                .entry(personality)
                .or_insert_with(|| table.add_cie(self.common_entry(personality.map(|each| output.address(each)))));
            let size = function.fragment.code.len() as u32;
            let mut entry = FrameDescriptionEntry::new(output.address(function.atom.at(0)), size);
            entry.lsda = function.handler.map(|handler| output.address(handler.table.at(0)));
            for &(offset, row) in &function.fragment.unwind {
                entry.add_instruction(offset, self.instruction(row));
            }
            table.add_fde(cie, entry);
        }
        table
    }

    /// The state on entry to any function.
    fn common_entry(&self, personality: Option<Address>) -> CommonInformationEntry {
        let (architecture, encoding) =
            (self.architecture, Encoding { format: Format::Dwarf32, version: 1, address_size: 8 });
        let return_address = Register(architecture.return_address);
        let mut entry = CommonInformationEntry::new(encoding, architecture.instruction_unit, -8, return_address);
        entry.fde_address_encoding = RELATIVE;
        entry.personality = personality.map(|address| (INDIRECT, address));
        entry.lsda_encoding = personality.map(|_| RELATIVE);
        entry.add_instruction(CallFrameInstruction::Cfa(
            self.column(self.isa.stack_pointer),
            architecture.pushed_by_call,
        ));
        if architecture.pushed_by_call != 0 {
            entry.add_instruction(CallFrameInstruction::Offset(return_address, -architecture.pushed_by_call));
        }
        entry
    }

    fn instruction(&self, row: Unwind) -> CallFrameInstruction {
        match row {
            Unwind::FrameAddress(reg, offset) => CallFrameInstruction::Cfa(self.column(reg), offset as i32),
            Unwind::FrameOffset(offset) => CallFrameInstruction::CfaOffset(offset as i32),
            Unwind::Saved(reg, offset) => CallFrameInstruction::Offset(self.column(reg), offset),
            Unwind::Unsaved(reg) => CallFrameInstruction::Restore(self.column(reg)),
            Unwind::Remember => CallFrameInstruction::RememberState,
            Unwind::Restore => CallFrameInstruction::RestoreState,
        }
    }

    fn column(&self, reg: Reg) -> Register {
        Register(self.isa.dwarf_number(reg))
    }
}

struct Output {
    bytes: EndianVec<LittleEndian>,
    /// What `gimli`'s symbol numbers stand for.
    targets: Vec<Target>,
    fields: Vec<Field>,
}

impl Output {
    fn address(&mut self, target: Target) -> Address {
        self.targets.push(target);
        Address::Symbol { symbol: self.targets.len() - 1, addend: 0 }
    }
}

impl RelocateWriter for Output {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        let RelocationTarget::Symbol(index) = relocation.target else { unreachable!("`.eh_frame` names no section") };
        self.fields.push(Field::distance(relocation.offset, self.targets[index], Base::Field));
    }
}
