//! Sorts a C compiler's arguments into inputs, the few options that change what `regatta cc` does, and the rest.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// clang's options whose value is the next argument, which must not be mistaken for an input.
const TAKE_A_VALUE: &str = "-A -B -D -F -I -L -MF -MJ -MQ -MT -T -U -Xassembler -Xclang -Xlinker -Xpreprocessor -arch \
    -cxx-isystem -dumpdir -e -idirafter -imacros -imultilib -include -include-pch -iprefix -iquote -isysroot -isystem \
    -isystem-after -ivfsoverlay -iwithprefix -iwithprefixbefore -iwithsysroot -l -mllvm -resource-dir -rpath \
    -serialize-diagnostics -stdlib++-isystem -target -u -z --config --define-macro --include --include-directory \
    --library-directory --param --serialize-diagnostics --std --sysroot --undefine-macro";

/// Options with which clang generates no machine code.
const NO_CODE: &str = "-### -E -M -MM -dumpmachine -dumpversion -emit-ast -emit-llvm -fsyntax-only --analyze \
    --precompile --version";

/// What a back end compiles, by extension and by `-x`. Assembly, headers and objects are left to clang.
const SOURCE_EXTENSIONS: &str = "c i C cc CC cp cpp CPP cxx CXX c++ C++ ii ll bc";
const SOURCE_LANGUAGES: &str = "c c++ cpp-output c++-cpp-output ir";

/// Response files may name others, but not for ever.
const MOST_RESPONSE_DEPTH: u32 = 16;

/// The last step that the user asked for. Of several, the earliest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Goal {
    Assembly,
    Object,
    #[default]
    Link,
}

#[derive(Clone, Debug)]
pub(super) struct Input {
    pub path: PathBuf,
    /// The `-x` in force.
    language: Option<OsString>,
}

#[derive(Debug)]
pub(super) enum Argument {
    /// An option, with its value if that is a separate argument.
    Flag(OsString, Option<OsString>),
    Input(Input),
}

#[derive(Debug, Default)]
pub(super) struct CommandLine {
    /// Everything for clang but `-c`, `-S`, `-o` and `-x`, in the user's order, which matters to the linker.
    pub arguments: Vec<Argument>,
    /// Regatta's own options and their values.
    pub own: Vec<OsString>,
    pub goal: Goal,
    pub output: Option<PathBuf>,
}

impl CommandLine {
    /// `own_option` says whether a name is one of Regatta's options, and if so whether it takes a value.
    pub fn parse(words: Vec<OsString>, own_option: impl Fn(&str) -> Option<bool>) -> Result<CommandLine> {
        let mut line = CommandLine::default();
        let mut language = None;
        let mut words = expand_response_files(words, 0)?.into_iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy().into_owned();
            let name = text.split('=').next().unwrap_or_default();
            let mut next = || words.next().with_context(|| format!("`{text}` needs a value"));
            let joined = |start| {
                word.to_str()
                    .map(|word| OsString::from(&word[start..]))
                    .with_context(|| format!("`{text}` is not UTF-8"))
            };
            let mut value = || if text.len() > 2 { joined(2) } else { next() };
            match text.as_str() {
                "-c" | "--compile" => line.goal = line.goal.min(Goal::Object),
                "-S" | "--assemble" => line.goal = line.goal.min(Goal::Assembly),
                "--output" => line.output = Some(next()?.into()),
                _ if name == "--output" => line.output = Some(joined("--output=".len())?.into()),
                _ if text.starts_with("-o") => line.output = Some(value()?.into()),
                _ if text.starts_with("-x") => language = Some(value()?).filter(|language| language != "none"),
                _ if text.starts_with("-j") => line.own.extend(["-j".into(), value()?]),
                // The linker would be handed IR, and LLVM's back end would compile it.
                _ if name == "-flto" => {}
                _ if let Some(takes_value) = own_option(name) => {
                    line.own.push(word);
                    line.own.extend((takes_value && name == text).then(next).transpose()?);
                }
                _ if text.starts_with('-') && text != "-" => {
                    let value = is_listed(&word, TAKE_A_VALUE).then(next).transpose()?;
                    line.arguments.push(Argument::Flag(word, value));
                }
                _ => line.arguments.push(Argument::Input(Input { path: word.into(), language: language.clone() })),
            }
        }
        Ok(line)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Input> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Input(input) => Some(input),
            Argument::Flag(..) => None,
        })
    }

    /// Whether there is anything for a back end to do.
    pub fn generates_code(&self) -> bool {
        self.inputs().any(Input::is_source) && !self.has_flag(|flag| is_listed(flag.as_ref(), NO_CODE))
    }

    pub fn has_flag(&self, wanted: impl Fn(&str) -> bool) -> bool {
        self.arguments.iter().any(|each| matches!(each, Argument::Flag(flag, _) if wanted(&flag.to_string_lossy())))
    }

    /// The flags that have no value after them.
    pub fn switches(&self) -> impl Iterator<Item = Cow<'_, str>> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Flag(flag, None) => Some(flag.to_string_lossy()),
            _ => None,
        })
    }

    /// The arguments for clang, with each input replaced by what `substitute` gives for it.
    pub fn words(&self, mut substitute: impl FnMut(&Input) -> Option<Input>) -> Vec<OsString> {
        let mut words = Vec::new();
        let mut language = None;
        for argument in &self.arguments {
            match argument {
                Argument::Flag(flag, value) => words.extend([flag].into_iter().chain(value).cloned()),
                Argument::Input(input) => {
                    let Some(input) = substitute(input) else { continue };
                    if input.language != language {
                        language = input.language;
                        words.extend(["-x".into(), language.clone().unwrap_or("none".into())]);
                    }
                    words.push(input.path.into());
                }
            }
        }
        words
    }

    /// The file that `-c` makes from `input`, or `-S` if that is the goal. Dependency files name it too.
    pub fn output_for(&self, input: &Input) -> PathBuf {
        let extension = if self.goal == Goal::Assembly { "s" } else { "o" };
        let name = Path::new(input.path.file_name().unwrap_or_default());
        self.output.clone().unwrap_or_else(|| name.with_extension(extension))
    }
}

impl Input {
    pub fn object(path: PathBuf) -> Input {
        Input { path, language: None }
    }

    pub fn is_source(&self) -> bool {
        match &self.language {
            Some(language) => is_listed(language, SOURCE_LANGUAGES),
            None => self.path.extension().is_some_and(|extension| is_listed(extension, SOURCE_EXTENSIONS)),
        }
    }
}

fn is_listed(word: &OsStr, list: &str) -> bool {
    list.split_whitespace().any(|entry| word == entry)
}

/// Replaces each `@FILE` by the words in that file. As in gcc, one that cannot be read stays as it is.
fn expand_response_files(words: Vec<OsString>, depth: u32) -> Result<Vec<OsString>> {
    ensure!(depth <= MOST_RESPONSE_DEPTH, "response files nest more than {MOST_RESPONSE_DEPTH} deep");
    let mut expanded = Vec::new();
    for word in words {
        match word.to_str().and_then(|word| std::fs::read_to_string(word.strip_prefix('@')?).ok()) {
            Some(text) => {
                let inner = shlex::split(&text.trim_start_matches('\u{feff}').replace('\r', ""));
                let inner = inner.with_context(|| format!("{} has an unclosed quotation", word.display()))?;
                expanded.extend(expand_response_files(inner.into_iter().map(OsString::from).collect(), depth + 1)?);
            }
            None => expanded.push(word),
        }
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<CommandLine> {
        let own_option = |name: &str| [("--alloc", true), ("--check", false)].iter().find(|o| o.0 == name).map(|o| o.1);
        CommandLine::parse(text.split(' ').map(OsString::from).collect(), own_option)
    }

    #[test]
    fn values_are_not_inputs() {
        let line = parse("-include a.c -MT b.c --alloc c.c --check d.c -oe.c -Xlinker -c -l m").unwrap();
        assert_eq!(line.inputs().map(|input| &input.path).collect::<Vec<_>>(), ["d.c"]);
        assert_eq!(line.own, ["--alloc", "c.c", "--check"]);
        assert_eq!((line.goal, line.output), (Goal::Link, Some("e.c".into())));
        assert_eq!(parse("a.c -I").unwrap_err().to_string(), "`-I` needs a value");
    }

    #[test]
    fn long_spellings_mean_the_same() {
        for (text, goal) in [("--compile a.c --output b", Goal::Object), ("--assemble a.c --output=b", Goal::Assembly)]
        {
            let line = parse(text).unwrap();
            assert_eq!((line.goal, line.output, line.arguments.len()), (goal, Some("b".into()), 1));
        }
    }

    #[test]
    fn objects_take_their_sources_places_and_not_their_language() {
        let line = parse("-xassembler a -lm -x c b -x none c.c -flto=thin d.a --alloc=x").unwrap();
        let words = line.words(|input| Some(if input.is_source() { Input::object("o".into()) } else { input.clone() }));
        assert_eq!(words.join(" ".as_ref()), "-x assembler a -lm -x none o o d.a");
    }

    #[test]
    fn only_sources_that_reach_a_back_end_generate_code() {
        for (text, expected) in [("-c a.c", true), ("-E a.c", false), ("-c a.S", false), ("-x c-header a.c", false)] {
            assert_eq!(parse(text).unwrap().generates_code(), expected, "{text}");
        }
    }
}
