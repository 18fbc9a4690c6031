//! The options that decide how a workload's sources become IR.

use std::path::PathBuf;

use clap::Args;
use regatta_toolchain::Target;
use regatta_workloads::FrontEnd;

use crate::Failure;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Sources {
    /// The target that sources are compiled for: x86_64 or aarch64. Another machine's programs run under QEMU, untimed
    #[arg(long, value_name = "TRIPLE", default_value_t = Target::USUAL, help_heading = "Workloads")]
    pub target: Target,
    /// Flags for clang that override each workload's own and -O2, as in --clang-flags=-O0
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, help_heading = "Workloads")]
    clang_flags: Option<String>,
    /// The clang to use [default: the newest on the path]
    #[arg(long, value_name = "PATH", help_heading = "Workloads")]
    pub clang: Option<PathBuf>,
}

impl Sources {
    pub fn clang_flags(&self) -> Result<Vec<String>, Failure> {
        let words = shlex::split(self.clang_flags.as_deref().unwrap_or_default());
        words.ok_or_else(|| Failure::usage("--clang-flags has an unclosed quotation"))
    }

    /// The front end, with any `more` flags for clang after the user's.
    pub fn front_end(&self, more: Option<&str>) -> Result<FrontEnd, Failure> {
        let flags = self.clang_flags()?.into_iter().chain(more.map(String::from)).collect();
        Ok(FrontEnd::new(self.target, self.clang.clone(), flags))
    }
}
