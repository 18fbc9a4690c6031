//! The keys of an ISA description. `regatta_machine::Isa` says what they mean, and `docs/machines.md` how to write them.

use serde::{Deserialize, Serialize};

/// A whole description, with its registers still named.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct IsaFile {
    pub name: String,
    pub stack_pointer: String,
    pub frame_pointer: String,
    pub base_pointer: String,
    pub int: ClassFile,
    pub float: ClassFile,
    pub convention: ConventionFile,
}

/// The table of one class of registers.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct ClassFile {
    pub registers: Vec<String>,
    pub dwarf: Vec<u16>,
    pub allocation_order: Vec<String>,
    pub fewest: usize,
    pub scratch: String,
    pub swap: bool,
}

/// The table of the C calling convention.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct ConventionFile {
    pub int_arguments: Vec<String>,
    pub float_arguments: Vec<String>,
    pub int_results: Vec<String>,
    pub float_results: Vec<String>,
    pub callee_saved: Vec<String>,
    pub callee_saved_low: Vec<String>,
    pub exception: [String; 2],
    pub stack_alignment: u32,
    pub red_zone: u32,
    #[serde(default)]
    pub unprobed_frame: u32,
    pub result_pointer: Option<String>,
    #[serde(default)]
    pub keeps_groups: bool,
    #[serde(default)]
    pub extends_booleans: bool,
    pub save_cost: Option<f32>,
}
