//! A test case on disk: the IR under test, the object that it is linked with, and what the program must print.
//!
//! The reference is the LLVM that wrote the IR, with its back end at `-O0` and at `-O2`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use regatta_testkit::Target;
use regatta_workloads::UNOPTIMISED_FLAGS;

use crate::process::{TOOL_SECONDS, limited, output, program};
use crate::transcript::Transcript;

/// The module that Regatta compiles.
pub const MODULE: &str = "case.ll";
/// The same from the same source, before LLVM's passes.
const UNOPTIMISED: &str = "unoptimised.ll";
/// The other half of the program, if there is one.
pub const PARTNER: &str = "partner.o";
/// The clang that wrote the module.
pub const CLANG: &str = "clang.txt";
const EXPECTED: &str = "expected.txt";
/// Why the case cannot be used, in place of [`EXPECTED`].
const UNUSABLE: &str = "unusable.txt";
/// Everything that the case was made from. Written last, so it also marks the folder as complete.
const RECIPE: &str = "recipe.txt";

/// Many Csmith programs never end, and waiting for them is most of the cost of making a case.
const REFERENCE_SECONDS: u32 = 1;

/// How to make a case. Generators produce this without running anything.
#[derive(Debug)]
pub struct Plan {
    pub source: Source,
    pub clang: PathBuf,
    /// What clang is given to turn the source into the module.
    pub flags: Vec<&'static str>,
    /// C that gcc compiles.
    pub partner: Option<String>,
}

#[derive(Debug)]
pub enum Source {
    /// The arguments of `csmith`.
    Csmith(Vec<String>),
    C(String),
    Ir(String),
}

impl Plan {
    /// Makes the case in `folder`, unless it is there already. Returns what it must print, if it is usable.
    pub fn build(&self, target: Target, folder: &Path) -> Result<Option<Transcript>> {
        let recipe = format!("{self:?}\n");
        if fs::read_to_string(folder.join(RECIPE)).ok().as_ref() != Some(&recipe) {
            if folder.exists() {
                fs::remove_dir_all(folder)?;
            }
            fs::create_dir_all(folder)?;
            let expected = match self.write_inputs(target, folder) {
                Ok(()) => reference(&self.clang, folder, &folder.join(MODULE)),
                // gcc 12 crashes on a few AArch64 calls. Any other refusal is the generator's mistake.
                Err(error) if format!("{error:#}").contains("internal compiler error") => Err(error),
                Err(error) => return Err(error),
            };
            match expected {
                Ok(expected) => fs::write(folder.join(EXPECTED), expected.to_string())?,
                Err(error) => fs::write(folder.join(UNUSABLE), format!("{error:#}\n"))?,
            }
            fs::write(folder.join(RECIPE), recipe)?;
        }
        Ok(fs::read_to_string(folder.join(EXPECTED)).ok().map(|text| Transcript::parse(&text)))
    }

    /// The module to compile. For the optimiser, C is turned into IR again, without LLVM's passes.
    pub fn module(&self, target: Target, folder: &Path, is_for_optimiser: bool) -> Result<PathBuf> {
        if !is_for_optimiser || matches!(self.source, Source::Ir(_)) {
            return Ok(folder.join(MODULE));
        }
        if !folder.join(UNOPTIMISED).exists() {
            self.run_clang(target, folder, "source.c", &UNOPTIMISED_FLAGS, UNOPTIMISED)?;
        }
        Ok(folder.join(UNOPTIMISED))
    }

    fn run_clang(&self, target: Target, folder: &Path, source: &str, flags: &[&str], module: &str) -> Result<()> {
        let mut clang = limited(&self.clang, folder, TOOL_SECONDS);
        clang.args(["-target", target.triple()]).args(&self.flags).args(flags);
        output(clang.args(["-w", "-S", "-emit-llvm", source, "-o", module]))
            .with_context(|| format!("clang refused {}", folder.join(source).display()))?;
        Ok(())
    }

    fn write_inputs(&self, target: Target, folder: &Path) -> Result<()> {
        let tool = |program: &Path| limited(program, folder, TOOL_SECONDS);
        let (name, text) = match &self.source {
            Source::Csmith(arguments) => ("source.c", &output(tool("csmith".as_ref()).args(arguments))?),
            Source::C(text) => ("source.c", text),
            Source::Ir(text) => ("source.ll", text),
        };
        fs::write(folder.join(name), text)?;
        fs::write(folder.join(CLANG), self.clang.as_os_str().as_encoded_bytes())?;
        self.run_clang(target, folder, name, &[], MODULE)?;
        if let Some(partner) = &self.partner {
            fs::write(folder.join("partner.c"), partner)?;
            let flags = ["-w", "-Wno-psabi", "-O1", "-c", "partner.c", "-o", PARTNER];
            output(tool(target.tool("gcc").as_ref()).args(flags))
                .with_context(|| format!("gcc refused partner.c in {}", folder.display()))?;
        }
        Ok(())
    }
}

/// What `module`, linked with the partner in `folder`, prints whichever way LLVM compiles it.
pub fn reference(clang: &Path, folder: &Path, module: &Path) -> Result<Transcript> {
    // A Csmith `goto` can skip an initialiser. LLVM's builds may then agree by luck on what is undefined.
    let passes_undef = |argument: &str| argument.contains(" noundef ") && argument.ends_with(" undef");
    ensure!(!fs::read_to_string(module)?.split([',', ')', '\n']).any(passes_undef), "an uninitialised value is passed");
    let (scratch, target) = (tempfile::tempdir()?, target_of(folder)?);
    let run = |level| -> Result<Transcript> {
        let mut compile = limited(clang, scratch.path(), TOOL_SECONDS);
        compile.args([level, "-w", "-fPIC", "-Xclang", "-disable-llvm-passes", "-fno-crash-diagnostics"]);
        output(compile.args(["-target", target.triple(), "-c", "-o", "case.o"]).arg(module)).context("LLVM failed")?;
        link(target, scratch.path(), folder)?;
        Ok(Transcript::parse(&output(&mut program(target, scratch.path(), REFERENCE_SECONDS))?))
    };
    let agreed = run("-O0")?.agreed_with(&run("-O2")?);
    ensure!(agreed.checks() > 0, "LLVM's builds agree on nothing");
    Ok(agreed)
}

/// The target of the case in `folder`.
pub fn target_of(folder: &Path) -> Result<Target> {
    Target::of_module(&folder.join(MODULE))?.context("the case is for none of Regatta's targets")
}

/// Links `case.o` in `scratch` and the partner in `folder` into `program` in `scratch`.
pub fn link(target: Target, scratch: &Path, folder: &Path) -> Result<()> {
    let partner = Some(folder.join(PARTNER)).filter(|path| path.exists());
    output(limited(target.cc(), scratch, TOOL_SECONDS).arg("case.o").args(partner).args(["-lm", "-o", "program"]))?;
    Ok(())
}
