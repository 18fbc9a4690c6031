//! The targets, and the triples that name them.

use regatta_emit::{Architecture, Disassembler, Encode};
use regatta_ir::{Error, Position, Result};
use regatta_isel::Select;
use regatta_legalise::Legality;
use regatta_x86::X86;
use target_lexicon::{Environment, OperatingSystem, Triple};

/// All that the pipeline asks of a target.
pub(crate) trait Backend: Legality + Select + Encode {
    const ARCHITECTURE: &Architecture;
    const DISASSEMBLER: Disassembler;
    /// The description of the CPU that is assumed unless another is named.
    const GENERIC_CPU: &str;
}

impl Backend for X86 {
    const ARCHITECTURE: &Architecture = &Architecture::X86_64;
    const DISASSEMBLER: Disassembler = regatta_x86::disassemble;
    const GENERIC_CPU: &str = regatta_machine_descs::GENERIC_X86_64;
}

/// The target of a module that names this triple at this position, or none.
pub(crate) fn find(triple: Option<(&str, Position)>) -> Result<X86> {
    match triple {
        Some((text, position)) if !text.is_empty() && !text.parse().is_ok_and(|triple| is_x86_64_linux(&triple)) => {
            let text = text.escape_debug();
            Err(Error::at(position, format!("the target `{text}` is not supported; Regatta compiles for x86-64 Linux")))
        }
        _ => Ok(X86::default()),
    }
}

/// Other environments have 32-bit pointers or another ABI.
fn is_x86_64_linux(triple: &Triple) -> bool {
    triple.architecture == target_lexicon::Architecture::X86_64
        && triple.operating_system == OperatingSystem::Linux
        && matches!(triple.environment, Environment::Gnu | Environment::Musl | Environment::Unknown)
}

#[test]
fn only_x86_64_linux_is_taken() {
    let taken = ["", "x86_64-pc-linux-gnu", "x86_64-unknown-linux-musl", "x86_64-linux-gnu", "x86_64-redhat-linux"];
    let refused = ["x86_64-pc-linux-gnux32", "x86_64-apple-darwin", "x86_64-pc-windows-gnu", "i686-linux-gnu", "boat"];
    for triple in taken.iter().chain(&refused) {
        assert_eq!(find(Some((triple, 0))).is_ok(), taken.contains(triple), "{triple}");
    }
}
