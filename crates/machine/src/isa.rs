//! An instruction set's registers and calling convention, read from its TOML description.

use regatta_machine_descs::{ClassFile, IsaFile};

use crate::{Class, Clobbers, Reg, RegSet};

/// What the target-independent stages know of an instruction set.
#[derive(Clone, Debug)]
pub struct Isa {
    /// What messages call it.
    pub name: String,
    /// Holds the top of the stack.
    pub stack_pointer: Reg,
    /// Holds the top of a frame that needs one.
    pub frame_pointer: Reg,
    /// Holds the bottom of a frame that is both realigned and dynamic.
    pub base_pointer: Reg,
    /// The C calling convention.
    pub convention: Convention,
    classes: [ClassDescription; 2],
}

/// One class of registers.
#[derive(Clone, Debug)]
pub struct ClassDescription {
    /// The allocatable registers. `--regs N` takes the first N.
    pub allocation_order: Vec<Reg>,
    /// The least budget with which every instruction can be allocated.
    pub fewest: usize,
    /// A register that is never allocated, for the moves that need one. It may be of the other class.
    pub scratch: Reg,
    /// Whether two of its registers can be exchanged by one instruction.
    pub swap: bool,
    names: Vec<String>,
    dwarf: Vec<u16>,
}

/// The C calling convention. Arrays are indexed by [`Class`].
#[derive(Clone, Debug)]
pub struct Convention {
    /// The registers that take arguments, in order.
    pub arguments: [Vec<Reg>; 2],
    /// The registers that take results, in order.
    pub results: [Vec<Reg>; 2],
    /// Registers that a callee keeps whole.
    pub callee_saved: RegSet,
    /// Registers of which a callee keeps only the low eight bytes.
    pub callee_saved_low: RegSet,
    /// The allocatable registers that a call destroys.
    pub call_clobbers: Clobbers,
    /// Where a landing pad finds the exception and the selector.
    pub exception: [Reg; 2],
    /// The stack pointer is a multiple of this at each call.
    pub stack_alignment: u32,
    /// How many bytes below the stack pointer a leaf may use.
    pub red_zone: u32,
    /// The most bytes of locals that a prologue makes room for without probing, unless it realigns the stack. A probe
    /// takes a register that no instruction names, and that is free only at the entry.
    pub unprobed_frame: u32,
    /// The register of the pointer to a result in memory, unless that is passed like any other argument.
    pub result_pointer: Option<Reg>,
    /// Whether an `i128` starts at an even register, an array goes wholly in registers or wholly on the stack, and no
    /// later argument takes a register that either has left.
    pub keeps_groups: bool,
    /// Whether whoever provides an `i1` clears the rest of its byte, even with no attribute that says so.
    pub extends_booleans: bool,
    /// The price of the first use of a callee-saved register: a save and a restore for each entry to the function. The
    /// unit is that of block frequencies, in which a spill or a reload costs its block's frequency.
    pub save_cost: f32,
}

/// A mistake in a description.
#[derive(Debug, thiserror::Error)]
pub enum DescriptionError {
    /// It is not TOML, or has the wrong keys.
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    /// It uses a name that no class lists.
    #[error("no class has a register named `{0}`")]
    UnknownRegister(String),
    /// A class has too many registers, or not a DWARF number for each.
    #[error("a class needs at most 32 registers, and a DWARF number for each")]
    ClassSize,
}

impl Isa {
    /// Reads a description.
    pub fn parse(text: &str) -> Result<Isa, DescriptionError> {
        Isa::new(&toml::from_str(text)?)
    }

    /// Looks up the registers that a description names.
    pub fn new(file: &IsaFile) -> Result<Isa, DescriptionError> {
        let names = Resolver(file);
        let classes = [names.class(&file.int)?, names.class(&file.float)?];
        let allocatable = classes.iter().flat_map(|class| &class.allocation_order).copied().collect();
        Ok(Isa {
            name: file.name.clone(),
            stack_pointer: names.reg(&file.stack_pointer)?,
            frame_pointer: names.reg(&file.frame_pointer)?,
            base_pointer: names.reg(&file.base_pointer)?,
            convention: names.convention(allocatable)?,
            classes,
        })
    }

    /// One class's description.
    #[inline]
    pub fn class(&self, class: Class) -> &ClassDescription {
        &self.classes[class as usize]
    }

    /// A register's name.
    pub fn reg_name(&self, reg: Reg) -> &str {
        &self.class(reg.class()).names[usize::from(reg.number())]
    }

    /// A register's number in unwind tables.
    pub fn dwarf_number(&self, reg: Reg) -> u16 {
        self.class(reg.class()).dwarf[usize::from(reg.number())]
    }
}

/// Turns the names in a description into registers.
struct Resolver<'a>(&'a IsaFile);

impl Resolver<'_> {
    fn reg(&self, name: &str) -> Result<Reg, DescriptionError> {
        let numbered = |(class, file): (Class, &ClassFile)| {
            file.registers.iter().position(|each| each == name).map(|number| Reg::new(class, number as u8))
        };
        let found = Class::ALL.into_iter().zip([&self.0.int, &self.0.float]).find_map(numbered);
        found.ok_or_else(|| DescriptionError::UnknownRegister(name.into()))
    }

    fn regs<C: FromIterator<Reg>>(&self, names: &[String]) -> Result<C, DescriptionError> {
        names.iter().map(|name| self.reg(name)).collect()
    }

    fn class(&self, class: &ClassFile) -> Result<ClassDescription, DescriptionError> {
        if class.registers.len() > 32 || class.registers.len() != class.dwarf.len() {
            return Err(DescriptionError::ClassSize);
        }
        Ok(ClassDescription {
            allocation_order: self.regs(&class.allocation_order)?,
            fewest: class.fewest,
            scratch: self.reg(&class.scratch)?,
            swap: class.swap,
            names: class.registers.clone(),
            dwarf: class.dwarf.clone(),
        })
    }

    fn convention(&self, allocatable: RegSet) -> Result<Convention, DescriptionError> {
        let file = &self.0.convention;
        let (callee_saved, callee_saved_low) = (self.regs(&file.callee_saved)?, self.regs(&file.callee_saved_low)?);
        Ok(Convention {
            arguments: [self.regs(&file.int_arguments)?, self.regs(&file.float_arguments)?],
            results: [self.regs(&file.int_results)?, self.regs(&file.float_results)?],
            callee_saved,
            callee_saved_low,
            call_clobbers: Clobbers { whole: allocatable - callee_saved - callee_saved_low, upper: callee_saved_low },
            exception: [self.reg(&file.exception[0])?, self.reg(&file.exception[1])?],
            stack_alignment: file.stack_alignment,
            red_zone: file.red_zone,
            unprobed_frame: file.unprobed_frame,
            result_pointer: file.result_pointer.as_deref().map(|name| self.reg(name)).transpose()?,
            keeps_groups: file.keeps_groups,
            extends_booleans: file.extends_booleans,
            save_cost: file.save_cost.unwrap_or(2.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use regatta_machine_descs::X86_64;

    use super::*;

    #[test]
    fn a_system_v_call_destroys_nine_integer_registers() {
        let isa = Isa::parse(X86_64).unwrap();
        let destroyed = isa.convention.call_clobbers.whole & RegSet::of_class(Class::Int);
        let names: Vec<_> = destroyed.iter().map(|reg| isa.reg_name(reg)).collect();
        assert_eq!(names, ["rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"]);
    }

    #[test]
    fn a_misspelt_register_is_named() {
        let error = Isa::parse(&X86_64.replace("stack-pointer = \"rsp\"", "stack-pointer = \"sp\"")).unwrap_err();
        assert_eq!(error.to_string(), "no class has a register named `sp`");
    }
}
