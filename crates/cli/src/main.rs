//! The `regatta` command, with the built-in stages.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    heap::advise_huge_pages();
    regatta_cli::run(&regatta::Stages::builtin())
}
