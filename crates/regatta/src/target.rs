//! The targets, and the triples that name them.

use std::sync::LazyLock;

use regatta_aarch64::AArch64;
use regatta_emit::{Architecture, Disassembler, Encode};
use regatta_ir::{Error, Position, Result};
use regatta_isel::Select;
use regatta_legalise::Legality;
use regatta_x86::X86;
use target_lexicon::{Aarch64Architecture, Environment, OperatingSystem, Triple};

/// All that the pipeline asks of a target. It calls on one a few times for each function, so one copy of it serves all.
pub(crate) trait Backend: Legality + Select + Encode {
    fn architecture(&self) -> &'static Architecture;
    fn disassembler(&self) -> Disassembler;
    /// The description of the CPU that is assumed unless another is named.
    fn generic_cpu(&self) -> &'static str;
}

impl Backend for X86 {
    fn architecture(&self) -> &'static Architecture {
        &Architecture::X86_64
    }

    fn disassembler(&self) -> Disassembler {
        regatta_x86::disassemble
    }

    fn generic_cpu(&self) -> &'static str {
        regatta_machine_descs::GENERIC_X86_64
    }
}

impl Backend for AArch64 {
    fn architecture(&self) -> &'static Architecture {
        &Architecture::AARCH64
    }

    fn disassembler(&self) -> Disassembler {
        regatta_aarch64::disassemble
    }

    fn generic_cpu(&self) -> &'static str {
        regatta_machine_descs::GENERIC_AARCH64
    }
}

/// The target of a module that names this triple at this position, or none. Its description is read once, when needed.
pub(crate) fn find(triple: Option<(&str, Position)>) -> Result<&'static dyn Backend> {
    static X86_64: LazyLock<X86> = LazyLock::new(X86::default);
    static AARCH64: LazyLock<AArch64> = LazyLock::new(AArch64::default);
    let Some((text, position)) = triple.filter(|(text, _)| !text.is_empty()) else { return Ok(&*X86_64) };
    match text.parse().ok().filter(is_linux).map(|triple| triple.architecture) {
        Some(target_lexicon::Architecture::X86_64) => Ok(&*X86_64),
        Some(target_lexicon::Architecture::Aarch64(Aarch64Architecture::Aarch64)) => Ok(&*AARCH64),
        _ => {
            let (text, known) = (text.escape_debug(), "x86-64 and AArch64 Linux");
            Err(Error::at(position, format!("the target `{text}` is not supported; Regatta compiles for {known}")))
        }
    }
}

/// Other environments have 32-bit pointers or another ABI.
fn is_linux(triple: &Triple) -> bool {
    triple.operating_system == OperatingSystem::Linux
        && matches!(triple.environment, Environment::Gnu | Environment::Musl | Environment::Unknown)
}

#[test]
fn a_triple_picks_its_target() {
    let x86 = ["", "x86_64-pc-linux-gnu", "x86_64-unknown-linux-musl", "x86_64-linux-gnu", "x86_64-redhat-linux"];
    let arm = ["aarch64-unknown-linux-gnu", "aarch64-linux-gnu", "aarch64-unknown-linux-musl", "arm64-linux-gnu"];
    let foreign = ["x86_64-apple-darwin", "x86_64-pc-windows-gnu", "arm64-apple-macosx", "i686-linux-gnu", "boat"];
    let unlike = ["x86_64-pc-linux-gnux32", "aarch64-unknown-linux-gnu_ilp32", "aarch64_be-unknown-linux-gnu"];
    for (triples, name) in [(&x86[..], Some("x86-64")), (&arm, Some("aarch64")), (&foreign, None), (&unlike, None)] {
        for triple in triples {
            assert_eq!(find(Some((triple, 0))).ok().map(|target| &*target.isa().name), name, "{triple}");
        }
    }
}
