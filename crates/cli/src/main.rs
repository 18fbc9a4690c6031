//! The `regatta` command, with the built-in stages.

fn main() -> std::process::ExitCode {
    regatta_cli::run(&regatta::Stages::builtin())
}
