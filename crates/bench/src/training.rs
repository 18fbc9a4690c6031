//! Profile-guided builds: instrument the workload, run it on its training input, and hand on the profile.
//!
//! Regatta counts the IR as it was read, so one profile serves all its configurations. For `llc`, LLVM's own
//! instrumentation counts that same IR and writes the counts back into it as branch weights. Nothing is optimised
//! again, so the two back ends still compile the same program.

use std::path::PathBuf;
use std::process::Command;

use regatta_toolchain::Target;
use regatta_workloads::{Tool, output_of};

use crate::build::{Build, Material, Purpose};
use crate::program::{Expected, Rig};
use crate::results::{Configuration, FailureKind};
use crate::trail::{Trail, text};
use crate::workshop::{Step, Stop};

pub(crate) struct Trainer<'a> {
    pub rig: &'a Rig<'a>,
    pub home: PathBuf,
}

impl Trainer<'_> {
    /// The workload's modules, with a profile for Regatta.
    pub fn for_regatta(&self) -> Step<Material> {
        let plain = Material::of(self.rig.workload);
        let build =
            Build::new(self.rig.workshop, &plain, &Configuration::default(), Purpose::Instrumented, &self.home)?;
        Ok(Material { profile: Some(self.run(&build, &[], "REGATTA_PROFILE")?), ..plain })
    }

    /// The workload's modules with LLVM's own profile in them, for a configuration that runs `llc`.
    pub fn for_llc(&self, llc: &Configuration, clang: Option<&Tool>) -> Step<Material> {
        let llvm = clang.and_then(|clang| Llvm::of(clang, self.rig.target)).ok_or_else(|| {
            Stop::skip("it needs clang, opt, llvm-profdata and clang's profile library for the target (Debian: libclang-rt-22-dev)")
        })?;
        let mut trail = Trail::new(self.home.clone())?;
        let instrumented = self.rewrite(&llvm, &["-passes=pgo-instr-gen,instrprof"], "instrumented", &mut trail)?;
        let build = Build::new(self.rig.workshop, &instrumented, llc, Purpose::Instrumented, &self.home)?;
        let raw = self.run(&build, &["-Wl,-u,__llvm_profile_runtime", &text(&llvm.runtime)], "LLVM_PROFILE_FILE")?;

        let profile = text(&trail.file("llvm.profdata"));
        self.tool(&[&text(&llvm.profdata), "merge", &text(&raw), "-o", &profile], &mut trail)?;
        let flags = ["-passes=pgo-instr-use", &format!("-pgo-test-profile-file={profile}")];
        self.rewrite(&llvm, &flags, "weighted", &mut trail)
    }

    /// Runs an instrumented build, and returns the file that it wrote where `variable` told it to.
    fn run(&self, build: &Build, link_flags: &[&str], variable: &str) -> Step<PathBuf> {
        let (workload, profile) = (&self.rig.workload.workload, build.trail.file("profile"));
        let input = workload.manifest.train.as_ref().unwrap_or(&workload.manifest.measure);
        let mut program = self.rig.link(build, link_flags, None)?;
        program.feed(workload, input);
        program.gather(variable, &profile);
        let outcome = match &input.expected {
            Some(file) => program.run(&Expected::from_file(workload.folder.join(file))?).map(drop),
            None => program.observe().map(drop),
        };
        outcome.map_err(|stop| stop.after("in training"))?;
        if profile.metadata().is_ok_and(|file| file.len() > 0) {
            Ok(profile)
        } else {
            Err(Stop::skip("the training run wrote no profile; it must end by `exit` or by returning from `main`"))
        }
    }

    /// Passes every module through `opt`.
    fn rewrite(&self, llvm: &Llvm, flags: &[&str], name: &str, trail: &mut Trail) -> Step<Material> {
        let mut modules = Vec::new();
        for (index, ir) in self.rig.workload.modules.iter().enumerate() {
            let rewritten = trail.file(&format!("{name}-{index}.ll"));
            self.tool(&[&[&text(&llvm.opt), "-S", &text(ir), "-o", &text(&rewritten)], flags].concat(), trail)?;
            modules.push(rewritten);
        }
        Ok(Material { modules, profile: None })
    }

    fn tool(&self, words: &[&str], trail: &mut Trail) -> Step<()> {
        let command = words.iter().map(|&word| word.to_owned()).collect();
        self.rig.workshop.run_tool(command, &self.home, trail, FailureKind::CompileError)
    }
}

/// The profiling tools of one LLVM release.
struct Llvm {
    opt: PathBuf,
    profdata: PathBuf,
    runtime: PathBuf,
}

impl Llvm {
    /// Clang knows where the rest of its release lies. The profile library is named like the builtins beside it.
    fn of(clang: &Tool, target: Target) -> Option<Llvm> {
        let ask = |question: &[&str]| {
            let answer = output_of(Command::new(&clang.path).args(question)).ok()?;
            Some(PathBuf::from(String::from_utf8(answer).ok()?.trim()))
        };
        let builtins = ask(&["-target", target.triple(), "--rtlib=compiler-rt", "-print-libgcc-file-name"])?;
        let llvm = Llvm {
            opt: ask(&["-print-prog-name=opt"])?,
            profdata: ask(&["-print-prog-name=llvm-profdata"])?,
            runtime: builtins.with_file_name(builtins.file_name()?.to_str()?.replace("builtins", "profile")),
        };
        [&llvm.opt, &llvm.profdata, &llvm.runtime].iter().all(|path| path.is_file()).then_some(llvm)
    }
}
