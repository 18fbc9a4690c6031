//! Each module in `lowering/` has a snapshot of its IR beside it; `INSTA_UPDATE=always` renews them.

mod common;

use std::path::Path;

use common::read;

fn cases() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lowering");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "ll"))
        .map(|path| (path.file_stem().unwrap().to_string_lossy().into(), std::fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn modules_match_their_snapshots() {
    insta::with_settings!({snapshot_path => "lowering", prepend_module_to_snapshot => false, omit_expression => true}, {
        for (name, text) in cases() {
            let printed = read(&text).unwrap_or_else(|error| panic!("{name}: {error:?}"));
            insta::assert_snapshot!(name, printed);
        }
    });
}

/// Applies `edit` to what is outside strings and comments.
fn respace(text: &str, edit: impl Fn(&str) -> String) -> String {
    let lines = text.lines().map(|line| {
        let pieces = line.split('"').zip([true, false].into_iter().cycle());
        pieces.map(|(piece, is_code)| if is_code { edit(piece) } else { piece.into() }).collect::<Vec<_>>().join("\"")
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn spacing_changes_nothing() {
    for (name, text) in cases() {
        let each_line = |edit: fn(&str) -> String| text.lines().map(edit).collect::<String>();
        let variants = [
            format!("\u{feff}{text}"),
            text.trim_end().into(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " ; a \"comment { blockaddress(@f, %b)\n\n"),
            each_line(|line| format!("{}\n", line.trim())),
            each_line(|line| format!("\t {line} \t\n")),
            respace(&text, |code| code.replace(' ', "  ")),
            respace(&text, |code| code.replace(' ', "\t")),
            respace(&text, |code| code.replace(", ", ",").replace(" = ", "=")),
            respace(&text, |code| code.replace(',', " , ").replace('(', " ( ").replace(')', " ) ")),
        ];
        let expected = read(&text).unwrap();
        for (index, variant) in variants.iter().enumerate() {
            let printed = read(variant).unwrap_or_else(|error| panic!("{name}, variant {index}: {error:?}"));
            assert_eq!(printed, expected, "{name}, variant {index}");
        }
    }
}

#[test]
fn a_name_is_the_same_however_it_is_spelt() {
    let module = |[one, other]: [&str; 2]| {
        format!(
            "${one} = comdat any
            %{one} = type {{ i8 }}
            @table = global ptr blockaddress(@{other}, %{one}), comdat(${other})
            define void @{one}() {{
              indirectbr ptr blockaddress(@{one}, %{other}), [label %{other}]
            {one}:
              call void @{other}()
              ret void
            }}
            define i8 @value(%{other} %{one}) {{
              %field = extractvalue %{one} %{other}, 0
              ret i8 %field
            }}"
        )
    };
    let (plain, backslash) = ([r"ab", r#""ab""#, r#""\61b""#, r#""a\62""#], [r#""\\é""#, r#""\5C\c3\A9""#, r#""\é""#]);
    for spellings in [&plain[..], &backslash] {
        let expected = read(module([spellings[0]; 2])).unwrap();
        for pair in spellings.iter().flat_map(|one| spellings.iter().map(move |other| [*one, *other])) {
            assert_eq!(read(module(pair)).unwrap(), expected, "{pair:?}");
        }
    }
}

#[test]
fn a_function_may_be_on_one_line() {
    let text = "define i8 @f(ptr %p) {\n  %a = load i8, ptr %p, !x !0\n  call i8 @f(ptr %p) cold\n  ret i8 %a\n}";
    assert_eq!(read(text.replace('\n', " ")).unwrap(), read(text).unwrap());
}

#[test]
fn truncation_gives_whole_functions_or_an_error_in_range() {
    for (name, text) in cases() {
        let whole = read(&text).unwrap();
        for end in (0..text.len()).step_by(7) {
            match read(&text.as_bytes()[..end]) {
                Ok(printed) => {
                    let mut headers = printed.lines().filter(|line| line.starts_with("function"));
                    assert!(headers.all(|header| whole.contains(header)), "{name} cut at {end}");
                }
                Err(error) => assert!(error.position as usize <= end, "{name} cut at {end}: {error:?}"),
            }
        }
    }
}
