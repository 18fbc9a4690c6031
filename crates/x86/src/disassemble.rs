//! Turns encoded code back into AT&T syntax with `iced-x86`, naming what branches and relocations refer to.

use iced_x86::{
    Decoder, DecoderOptions, Formatter, GasFormatter, Instruction, Mnemonic, OpKind, SymbolResolver, SymbolResult,
};
use regatta_emit::{Line, Listing, RelocKind, addend};
use rustc_hash::FxHashMap;

/// The target's [`Disassembler`](regatta_emit::Disassembler).
pub fn disassemble(listing: &Listing) -> Vec<Line> {
    let mut names = Names::default();
    let mut decoder = Decoder::new(64, listing.code, DecoderOptions::NONE);
    let mut relocs = listing.relocs.iter().zip(listing.targets).peekable();
    let mut decoded = Vec::new();
    while decoder.can_decode() {
        let instruction = decoder.decode();
        assert!(!instruction.is_invalid(), "the code at offset {} is not an instruction", instruction.ip());
        let (start, end) = (instruction.ip(), instruction.next_ip());
        let (fields, mut is_relocated) = (decoder.get_constant_offsets(&instruction), false);
        while let Some((reloc, target)) = relocs.next_if(|(reloc, _)| u64::from(reloc.offset) < end) {
            let (suffix, is_relative) = spelling(reloc.kind);
            let to_end = if is_relative { end as i64 - i64::from(reloc.offset) } else { 0 };
            let in_memory = u64::from(reloc.offset) == start + fields.displacement_offset() as u64;
            names.0.insert((start, in_memory), format!("{target}{suffix}{}", addend(i64::from(reloc.addend) + to_end)));
            is_relocated = true;
        }
        let local = local_target(&instruction).filter(|_| !is_relocated);
        if let Some(offset) = local {
            names
                .0
                .insert((start, instruction.is_ip_rel_memory_operand()), format!("{}{offset}", listing.label_prefix));
        }
        decoded.push((instruction, local));
    }

    let mut formatter = formatter(names);
    let line = |(instruction, refers_to): (Instruction, _)| {
        let bytes = &listing.code[instruction.ip() as usize..instruction.next_ip() as usize];
        let mut text = String::new();
        if instruction.mnemonic() == Mnemonic::Nop && bytes.len() > 1 {
            // An assembler would shorten the spelled-out form, and spoil the alignment.
            text = format!(".nops {}", bytes.len());
        } else {
            text.push_str(tls_padding(&instruction, bytes));
            formatter.format(&instruction, &mut text);
        }
        Line { offset: instruction.ip() as u32, text, refers_to }
    };
    decoded.into_iter().map(line).collect()
}

/// What follows a symbol to ask for a relocation, and whether that counts from the end of the instruction.
fn spelling(kind: RelocKind) -> (&'static str, bool) {
    match kind {
        RelocKind::X86Relative => ("", true),
        RelocKind::X86Call => ("@PLT", true),
        RelocKind::X86Got => ("@GOTPCREL", true),
        RelocKind::X86TlsGeneralDynamic => ("@TLSGD", true),
        RelocKind::X86TlsInitialExec => ("@GOTTPOFF", true),
        RelocKind::X86TlsLocalExec => ("@TPOFF", false),
        _ => unreachable!("{kind:?} belongs to another target"),
    }
}

/// The offset that an instruction with no relocation branches to, or takes the address of.
fn local_target(instruction: &Instruction) -> Option<u32> {
    if instruction.op0_kind() == OpKind::NearBranch64 {
        return Some(instruction.near_branch64() as u32);
    }
    instruction.is_ip_rel_memory_operand().then(|| instruction.ip_rel_memory_address() as u32)
}

/// Spells out the prefixes that do nothing but pad a general-dynamic TLS access to the size that linkers rewrite.
fn tls_padding(instruction: &Instruction, bytes: &[u8]) -> &'static str {
    match (instruction.mnemonic(), bytes) {
        (Mnemonic::Lea, [0x66, 0x48, ..]) => ".byte 0x66; ",
        (Mnemonic::Call, [0x66, 0x66, 0x48, ..]) => ".byte 0x66, 0x66, 0x48; ",
        _ => "",
    }
}

fn formatter(names: Names) -> GasFormatter {
    let mut formatter = GasFormatter::with_options(Some(Box::new(names)), None);
    let options = formatter.options_mut();
    options.set_space_after_operand_separator(true);
    options.set_rip_relative_addresses(true);
    options.set_uppercase_hex(false);
    formatter
}

/// Symbolic operands, by the instruction's offset and by whether they are its memory operand.
#[derive(Default)]
struct Names(FxHashMap<(u64, bool), String>);

impl SymbolResolver for Names {
    fn symbol(
        &mut self,
        instruction: &Instruction,
        _: u32,
        operand: Option<u32>,
        address: u64,
        _: u32,
    ) -> Option<SymbolResult<'_>> {
        let in_memory = instruction.op_kind(operand?) == OpKind::Memory;
        self.0.get(&(instruction.ip(), in_memory)).map(|name| SymbolResult::with_str(address, name))
    }
}
