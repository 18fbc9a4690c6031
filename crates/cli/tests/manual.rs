//! The manual stays true: its commands work and its links lead somewhere. Each page is a test, and so is each `--help`.
//!
//! A page's `sh` blocks are run in order, in a folder that looks like a checkout. A block marked `sh no-run` is too
//! slow, or needs Cargo or other machines: `bench` is then only planned, and other uses of `regatta` only parsed. The
//! commands in running text and in `--help` are parsed too.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use regatta_testkit::run;
use tempfile::TempDir;

const REGATTA: &str = env!("CARGO_BIN_EXE_regatta");
/// The parts of a checkout that commands may use.
const MATERIAL: [&str; 4] = ["examples", "machine-descs", "results/reference", "workloads"];

fn main() {
    let files = [root().to_owned(), root().join("docs")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let pages = files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "md"));
    let trial = |name: String, test: Box<dyn FnOnce() + Send>| {
        Trial::test(name, || {
            test();
            Ok(())
        })
    };
    let name = |page: &Path| page.strip_prefix(root()).unwrap().display().to_string();
    let mut trials: Vec<_> = pages.map(|page| trial(name(&page), Box::new(move || check_page(&page)))).collect();
    trials.push(trial("help".into(), Box::new(check_help)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn check_page(path: &Path) {
    let page = Page::read(path);
    page.prose.split("](").skip(1).for_each(|rest| check_link(path, rest.split(')').next().unwrap()));
    let spans = page.prose.split('`').skip(1).step_by(2);
    let is_template = |span: &str| span.contains('…') || span.split([' ', '=']).any(is_placeholder);
    spans.filter(|span| !is_template(span)).filter_map(arguments).for_each(|arguments| parse(&arguments));
    if page.blocks.iter().all(|(kind, _)| !kind.starts_with("sh")) || regatta_testkit::require_llvm("clang").is_none() {
        return;
    }
    let checkout = Checkout::new();
    for (kind, text) in &page.blocks {
        match kind.as_str() {
            "sh" => drop(run(checkout.command("bash").args(["-e", "-o", "pipefail", "-xc", text]))),
            "sh no-run" => text.replace("\\\n", " ").lines().filter_map(arguments).for_each(|it| checkout.plan(&it)),
            _ => {}
        }
    }
}

fn is_placeholder(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_uppercase())
}

/// Every subcommand has examples.
fn check_help() {
    let help = |words: &[&str]| run(Command::new(REGATTA).args(words).arg("--help"));
    let overview = help(&[]);
    let rows = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    let subcommands = rows.map_while(|row| row.split_whitespace().next()).filter(|&name| name != "help");
    for text in subcommands.map(|name| help(&[name])).chain([overview.clone()]) {
        let examples = text.split_once("\nExamples:\n").map_or("", |parts| parts.1).lines();
        let commands: Vec<_> = examples.filter_map(|line| arguments(line.trim().split("  ").next()?)).collect();
        assert!(!commands.is_empty(), "no examples in:\n{text}");
        commands.iter().for_each(|arguments| parse(arguments));
    }
}

/// What a line passes to `regatta`, if it starts by running that.
fn arguments(line: &str) -> Option<Vec<String>> {
    let line = line.replace("cargo xtask bench", "regatta bench");
    let words = shlex::split(line.strip_prefix("regatta ")?).unwrap_or_else(|| panic!("bad quoting in: {line}"));
    Some(words.into_iter().take_while(|word| !["&&", "|", ">", "<"].contains(&word.as_str())).collect())
}

/// Arguments are taken in order, so a wrong one fails before `--help` is seen.
fn parse(arguments: &[String]) {
    let last = if arguments[0] == "help" { None } else { Some("--help") };
    let output = Command::new(REGATTA).args(arguments).args(last).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    // Running text may name an option without giving its value.
    assert!(output.status.success() || complaint.contains("a value is required"), "{arguments:?}: {complaint}");
}

fn check_link(page: &Path, link: &str) {
    if link.starts_with("https://") {
        return;
    }
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    assert!(target.exists(), "the link {link} leads nowhere");
    assert!(anchor.is_empty() || Page::read(&target).anchors().any(|it| it == anchor), "no heading for {link}");
}

/// A page of Markdown, split at its fences.
struct Page {
    prose: String,
    /// The words after each opening fence, and the text within.
    blocks: Vec<(String, String)>,
}

impl Page {
    fn read(path: &Path) -> Page {
        let text = fs::read_to_string(path).unwrap();
        let parts = text.split("\n```");
        let blocks = parts.clone().skip(1).step_by(2).map(|block| {
            let (kind, text) = block.split_once('\n').unwrap_or((block, ""));
            let has_command = text.lines().any(|line| line.starts_with("regatta ") || line.starts_with("cargo "));
            assert!(!kind.is_empty() || !has_command, "mark this `sh`, `sh no-run` or `text`:\n{text}");
            (kind.to_owned(), text.to_owned())
        });
        Page { blocks: blocks.collect(), prose: parts.step_by(2).collect() }
    }

    /// The names that GitHub gives to the headings.
    fn anchors(&self) -> impl Iterator<Item = String> {
        self.prose.lines().filter(|line| line.starts_with('#')).map(|line| {
            let title = line.trim_start_matches('#').trim().to_lowercase();
            title.chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c)).collect::<String>().replace(' ', "-")
        })
    }
}

/// A copy of the [`MATERIAL`], with `regatta` on the path.
struct Checkout(TempDir);

impl Checkout {
    fn new() -> Checkout {
        let folder = tempfile::tempdir().unwrap();
        run(Command::new("cp")
            .args(["--recursive", "--parents"])
            .args(MATERIAL)
            .arg(folder.path())
            .current_dir(root()));
        Checkout(folder)
    }

    fn command(&self, program: &str) -> Command {
        let (ours, others) = (PathBuf::from(REGATTA).with_file_name(""), env::var_os("PATH").unwrap());
        let path = env::join_paths(std::iter::once(ours).chain(env::split_paths(&others))).unwrap();
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("PATH", path).env("REGATTA_CACHE", cache);
        command
    }

    /// Goes as far with a command as is cheap.
    fn plan(&self, arguments: &[String]) {
        if arguments[0] == "bench" && !arguments.iter().any(|word| word.starts_with("--resume")) {
            run(self.command(REGATTA).args(arguments).arg("--dry-run"));
        } else {
            parse(arguments);
        }
    }
}
