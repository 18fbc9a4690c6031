//! `regatta bench`, `report` and `diff`, run as a user runs them. No test depends on how long anything takes.

mod counts;
mod explain;
mod failures;
mod model;
mod own_code;
mod passes;
mod profiles;
mod runs;
mod targets;

use std::path::{Path, PathBuf};
use std::process::Command;

use regatta_bench::results::{Figures, Results};
use tempfile::TempDir;

const REGATTA: &str = env!("CARGO_BIN_EXE_regatta");

/// Run without arguments, this returns what the driver's `work(42)` does.
const CALLS_WORK: &str = "declare i32 @work(i32)
define i32 @main(i32 %argc) {
  %n = add i32 %argc, 41
  %status = call i32 @work(i32 %n)
  ret i32 %status
}";

/// An empty folder to work in, with an awkward name.
struct Desk(TempDir);

/// What a command did.
struct Answer {
    status: i32,
    /// Standard error and then standard output, with every run of white space made one space.
    text: String,
}

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::Builder::new().prefix("it's $a desk").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Desk {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    /// Writes `NAME.toml`: a workload that must print 42, and whose driver's `work(int n)` has this body.
    fn workload(&self, name: &str, body: &str) -> &Desk {
        let headers = ["signal", "stdio", "unistd"].map(|header| format!("#include <{header}.h>\n")).concat();
        let manifest = format!("sources = ['main.ll']\ndrivers = ['{name}.c']\nmeasure.expected = '42'");
        self.write("main.ll", CALLS_WORK).write("42", "42\n").write(&format!("{name}.toml"), &manifest);
        self.write(&format!("{name}.c"), &format!("{headers}int work(int n) {{ {body} }}"))
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).env("REGATTA_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    fn regatta(&self, line: &str) -> Command {
        let mut command = self.command(REGATTA);
        command.args(shlex::split(line).unwrap());
        command
    }

    #[track_caller]
    fn run(&self, line: &str, status: i32) -> Answer {
        let answer = Answer::of(&mut self.regatta(line));
        assert_eq!(answer.status, status, "{line}: {}", answer.text);
        answer
    }

    fn results(&self, folder: &str) -> Results {
        Results::load(&self.path(folder)).unwrap()
    }
}

impl Answer {
    fn of(command: &mut Command) -> Answer {
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        Answer {
            status: output.status.code().unwrap_or(-1),
            text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Answer {
        assert!(self.text.contains(words), "no `{words}` in: {}", self.text);
        self
    }
}

/// The body of a driver that does as it should.
const PRINTS_N: &str = r#"printf("%d\n", n); return 0;"#;

/// The figures of the first cell of a run.
fn first_cell(results: &Results) -> &Figures {
    results.heats[0].cells[0].outcome.figures().expect("the first cell worked")
}
