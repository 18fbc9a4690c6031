//! What every subcommand owes its user: suggestions, completions, and manners towards pipes and terminals.

use std::process::{Command, Stdio};

use crate::{Desk, GOOD};

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let desk = Desk::with(GOOD);
    desk.complains(2, "compiel in.ll", "'compile'");
    desk.complains(2, "profile shwo", "similar subcommand exists: 'show'");
    desk.complains(2, "compile in.ll --aloc=greedy", "similar argument exists: '--alloc'");
    desk.complains(2, "compile in.ll --preset=fats", "similar value exists: 'fast'");
    desk.complains(2, "bench --suite=rael", "similar value exists: 'real'");
    for subcommand in ["compile in.ll", "bench in.ll", "cc -c in.ll"] {
        desk.complains(2, &format!("{subcommand} --alloc=gredy"), "did you mean `greedy`?");
        desk.complains(2, &format!("{subcommand} --alloc=greedy:clique=off"), "did you mean `cliques`?");
        desk.complains(2, &format!("{subcommand} --sched=list:phase=psot"), "did you mean `post`?");
        desk.complains(2, &format!("{subcommand} --machine=skylak"), "did you mean `skylake`?");
    }
    desk.complains(1, "bench sqlit", "did you mean `sqlite`?");
    desk.complains(2, "compile in.ll --alloc=yacht", "named `yacht`; choose from");
}

#[test]
fn bash_completes_subcommands_options_and_stages() {
    let Some(bash) = regatta_testkit::require("bash", "bash") else { return };
    let desk = Desk::with("");
    let script = desk.prints("completions bash");
    let complete = |words: &str| {
        let call = r#"COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _regatta regatta "${@: -1}" "${@: -2:1}""#;
        std::fs::write(desk.path("complete"), format!("{script}\n{call}\necho \"${{COMPREPLY[@]}}\"")).unwrap();
        regatta_testkit::run(Command::new(&bash).arg(desk.path("complete")).args(words.split(' ')))
    };
    assert_eq!(complete("regatta ben"), "bench\n");
    assert_eq!(complete("regatta compile --lay"), "--layout\n");
    assert_eq!(complete("regatta bench --alloc ch"), "chordal\n");
    for shell in ["zsh", "fish"] {
        assert!(desk.prints(&format!("completions {shell}")).contains("linear-scan"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let desk = Desk::with(GOOD);
    std::fs::write(desk.path("block"), "a: x = load [x]").unwrap();
    let lines = [
        "--help",
        "cc --help",
        "list",
        "completions zsh",
        "compile in.ll --emit asm --print-after isel",
        "compile in.ll -o /dev/stdout",
        "schedule block",
        "bench in.ll --dry-run",
        "bench in.ll --quick --out run",
        "report run",
        "diff run run",
    ];
    for line in lines {
        let closed = || Stdio::from(std::io::pipe().unwrap().1);
        assert!(desk.regatta(line).stdout(closed()).stderr(closed()).status().unwrap().success(), "{line}");
    }
}

/// `CLICOLOR_FORCE` stands in for a terminal.
#[test]
fn colour_is_for_terminals_and_can_be_refused() {
    let desk = Desk::with("nonsense");
    for line in ["--help", "compile --nonsense", "compile in.ll"] {
        let has_colour = |forced, refused| {
            let output = desk.regatta(line).env("CLICOLOR_FORCE", forced).env("NO_COLOR", refused).output().unwrap();
            [output.stdout, output.stderr].concat().contains(&0x1b)
        };
        assert_eq!([has_colour("1", ""), has_colour("1", "1"), has_colour("", "")], [true, false, false], "{line}");
    }
}
