//! The user's own workloads and back ends.

use regatta_testkit::require_llvm;

use crate::{Answer, Desk, PRINTS_N, REGATTA, first_cell};

const SQUARE: &str = "define i32 @square(i32 %x) {\n %y = mul i32 %x, %x\n ret i32 %y\n}";

#[test]
fn a_manifest_brings_drivers_arguments_input_and_libraries() {
    let driver = r#"#include <math.h>
        #include <stdio.h>
        int square(int);
        int main(int argc, char **argv) { int n; scanf("%d", &n); printf("%s %g\n", argv[1], cbrt(square(n)) * SCALE); }"#;
    let manifest = "name = '<script>'\nsources = ['*.ll']\ndrivers = ['driver.c']\ndriver_flags = ['-DSCALE=10']
        libraries = ['m']\n[measure]\nargs = ['a; b']\nstdin = 'in'\nexpected = 'out'\n[train]\nargs = ['c']";
    let desk = Desk::new();
    desk.write("square.ll", SQUARE).write("driver.c", driver).write("in", "8").write("out", "a; b 40\n");
    desk.write("workload.toml", manifest)
        .run("bench . --alloc=linear-scan,spill-all --peers=none --rounds=5 --out run", 0);

    let results = desk.results("run");
    let figures = first_cell(&results);
    assert_eq!(results.heats[0].workload, "<script>");
    assert_eq!(Vec::from_iter(figures.functions.keys()), ["square"]);
    assert!(figures.compiles.iter().all(|compile| compile.peak_bytes > 0 && compile.stages.contains_key("regalloc")));
    let layouts: std::collections::HashSet<_> = figures.runs.iter().map(|run| run.layout_seed).collect();
    assert_eq!(layouts.len(), 5);
}

#[test]
fn layouts_move_the_code_and_follow_the_seed() {
    let desk = Desk::new();
    let log = r#"int main(); fprintf(fopen("log", "a"), "%ld\n", (long)main % 4096);"#;
    desk.workload("placed", &format!("{log}{PRINTS_N}"));
    let places = |seed: u32, out: &str| {
        desk.write("log", "");
        desk.run(
            &format!(
                "bench placed.toml --alloc=linear-scan,spill-all --peers=none --rounds=6 --seed={seed} --out={out}"
            ),
            0,
        );
        std::fs::read_to_string(desk.path("log")).unwrap()
    };
    let first = places(1, "a");
    assert!(first.lines().collect::<std::collections::HashSet<_>>().len() > 8, "{first}");
    assert_eq!(first, places(1, "b"));
    assert_ne!(first, places(2, "c"));
}

#[test]
fn a_c_file_is_checked_against_clang_and_raced_against_llc() {
    let (Some(_), Some(_)) = (require_llvm("clang"), require_llvm("llc")) else { return };
    let desk = Desk::new();
    desk.write("-mine.c", "#include <stdio.h>\n#include \"n.h\"\nint main(void) { printf(\"%d\\n\", N); return 7; }");
    desk.write("n.h", "#define N 1");
    let answer = desk.run("bench ./-mine.c --alloc=linear-scan,spill-all --peers=all --rounds=1 --out a", 0);
    answer.says("its build by clang -O0").says("llc-pbqp");

    desk.write("n.h", "#define N 2").run("bench ./-mine.c --quick --out b", 0);
    desk.run("diff a b", 1).says("its input hash differs");
}

#[test]
fn any_back_end_joins_by_a_template() {
    let desk = Desk::new();
    let regatta = shlex::try_quote(REGATTA).unwrap();
    let backends = [format!("twin={regatta} compile {{input}} -o {{output}}"), "idle=true {input} {output}".into()];
    let mut bench = desk.workload("fine", PRINTS_N).regatta("bench fine.toml --preset=default --quick --out run");
    Answer::of(bench.args(backends.map(|backend| format!("--backend={backend}")))).says("wrote no ELF object");
    let results = desk.results("run");
    let twin = results.heats[0].outcome("twin").unwrap().figures().unwrap();
    assert_eq!(twin.counts["code_bytes"], first_cell(&results).counts["code_bytes"]);
}

#[test]
fn what_cannot_run_says_so_first_and_is_still_measured() {
    let desk = Desk::new();
    desk.write("square.ll", SQUARE);
    let no_main = desk.run("bench square.ll --peers=none --rounds=5 --out no-main", 0);
    assert!(no_main.text.starts_with("note: square cannot be run, as it has no `main`"), "{}", no_main.text);
    let no_cc = Answer::of(desk.regatta("bench vm --rounds=5 --out no-cc").env("PATH", ""));
    assert!(
        no_cc.status == 0 && no_cc.text.starts_with("note: vm cannot be run, as there is no `cc`"),
        "{}",
        no_cc.text
    );

    for folder in ["no-main", "no-cc"] {
        let results = desk.results(folder);
        let figures = first_cell(&results);
        assert!(figures.counts["code_bytes"] > 0 && figures.compiles.len() == 5 && figures.runs.is_empty());
        for plot in ["code-size", "compile-time", "stages", "trade-off", "allocation-scaling"] {
            assert!(desk.path(&format!("{folder}/{plot}.svg")).exists(), "{plot}");
        }
    }
}

#[test]
fn without_clang_the_message_says_what_to_install() {
    let desk = Desk::new();
    let answer = Answer::of(desk.write("mine.c", "int main(void) {}").regatta("bench mine.c").env("PATH", ""));
    assert_eq!(answer.says("apt install clang").status, 1);
}
