//! Random call signatures, with one side of each call built by gcc and the other by Regatta.
//!
//! One C file is compiled twice. Each copy defines every callee and calls the other copy's, so each signature is
//! crossed in both directions. Both copies know the values, and each side checks every scalar that it receives.

use std::path::PathBuf;

use regatta_testkit::Target;

use crate::case::{Plan, Source};
use crate::csmith::clang_flags;
use crate::dice::Dice;
use crate::transcript::WRONG;

const SIGNATURES: u32 = 25;

const PRELUDE: &str = "#include <stdarg.h>
int printf(const char *, ...);
#ifdef __clang__
#define MINE(name) name##_regatta
#define THEIRS(name) name##_gcc
int wrong_line;
#else
#define MINE(name) name##_gcc
#define THEIRS(name) name##_regatta
extern int wrong_line;
#endif
#define CHECK(holds) if (!(holds) && !wrong_line) wrong_line = __LINE__
#define VECTOR(name, lane, bytes) typedef lane name __attribute__((vector_size(bytes)))
VECTOR(v4f, float, 16); VECTOR(v2d, double, 16); VECTOR(v4i, int, 16); VECTOR(v16c, char, 16);
VECTOR(v2f, float, 8); VECTOR(v4s, short, 8); VECTOR(v8f, float, 32);
";

/// Types that `...` passes as they are.
const PROMOTED: &[&str] = &["int", "unsigned", "long", "void *", "double", "double", "long double", "__int128"];
const NARROW: &[&str] = &["_Bool", "signed char", "unsigned char", "short", "unsigned short", "float", "float"];
const RARE: &[&str] = &["_Float16", "__float128", "_Complex float", "_Complex double", "_Complex long double"];
const VECTORS: &[(&str, &str, u32)] = &[
    ("v4f", "float", 4),
    ("v2d", "double", 2),
    ("v4i", "int", 4),
    ("v16c", "char", 16),
    ("v2f", "float", 2),
    ("v4s", "short", 4),
    ("v8f", "float", 8),
];

pub fn plan(seed: u64, clangs: &[PathBuf], target: Target) -> Plan {
    let mut generator = Generator { dice: Dice::new(seed, 0), text: PRELUDE.into(), records: 0, target };
    if target == Target::Aarch64 {
        generator.text += "#define __float128 long double\n";
    }
    let mut main = String::from("#ifdef __clang__\nint main(void) {\n");
    for index in 0..SIGNATURES {
        generator.signature(index);
        main += &format!("  wrong_line = 0; MINE(call{index})(); THEIRS(call{index})();\n");
        main += &format!(
            "  printf(wrong_line ? \"f{index} {WRONG} at line %d\\n\" : \"f{index} right\\n\", wrong_line);\n"
        );
    }
    let Generator { mut dice, text, .. } = generator;
    let text = text + &main + "}\n#endif\n";
    Plan {
        source: Source::C(text.clone()),
        clang: dice.pick(clangs),
        flags: clang_flags(&mut dice),
        partner: Some(text),
    }
}

/// A C type, and the scalars in a value of it.
struct CType {
    name: String,
    /// What follows a variable's name to reach each scalar, and that scalar's type.
    leaves: Vec<(String, &'static str)>,
}

/// A variable with known contents.
struct Variable {
    name: String,
    ty: String,
    /// Each scalar and its value.
    contents: Vec<(String, String)>,
}

impl Variable {
    fn declaration(&self) -> String {
        format!("{} {}", self.ty, self.name)
    }

    fn definition(&self) -> String {
        let stores: String = self.contents.iter().map(|(place, value)| format!(" {place} = {value};")).collect();
        format!("  {} = {{0}};{stores}\n", self.declaration())
    }

    fn checks(&self) -> String {
        self.contents.iter().map(|(place, value)| format!("  CHECK({place} == {value});\n")).collect()
    }
}

struct Generator {
    dice: Dice,
    text: String,
    records: u32,
    target: Target,
}

impl Generator {
    /// Writes the callee `f` and its caller `call`, both numbered `index`.
    fn signature(&mut self, index: u32) {
        // A favourite type uses up one class of registers, so that what follows meets the boundary.
        let favourite = self.dice.pick(&["long", "double", "int"]);
        let count = self.dice.range(1..=14);
        let fixed = if self.dice.percent(30) { self.dice.range(1..=count) } else { count };
        let arguments: Vec<_> = (0..count)
            .map(|position| {
                // `va_start` needs the last named parameter to be one that is not promoted, too.
                let variadic = fixed < count && position + 1 >= fixed;
                let ty = if self.dice.percent(40) { scalar(favourite) } else { self.any_type(0, variadic) };
                self.variable(format!("a{position}"), ty)
            })
            .collect();
        let result = self.any_type(0, false);
        let result = self.variable("result".into(), result);

        let (named, rest) = arguments.split_at(fixed as usize);
        let parameters: Vec<_> =
            named.iter().map(Variable::declaration).chain(rest.first().map(|_| "...".into())).collect();
        let (ty, parameters) = (&result.ty, parameters.join(", "));
        self.text += &format!("{ty} THEIRS(f{index})({parameters});\nvoid THEIRS(call{index})(void);\n");
        self.text += &format!("{ty} MINE(f{index})({parameters}) {{\n");
        self.fetch_variadic(named, rest);
        self.text.extend(arguments.iter().map(Variable::checks));
        self.text += &format!("{}  return result;\n}}\nvoid MINE(call{index})(void) {{\n", result.definition());
        self.text.extend(arguments.iter().map(Variable::definition));
        let names: Vec<_> = arguments.iter().map(|argument| argument.name.as_str()).collect();
        self.text += &format!("  {ty} result = THEIRS(f{index})({});\n{}}}\n", names.join(", "), result.checks());
    }

    fn fetch_variadic(&mut self, named: &[Variable], rest: &[Variable]) {
        let (Some(last), false) = (named.last(), rest.is_empty()) else { return };
        self.text += &format!("  va_list first, copy; va_start(first, {});\n", last.name);
        let mut list = "first";
        for argument in rest {
            if list == "first" && self.dice.percent(20) {
                self.text += "  va_copy(copy, first);\n";
                list = "copy";
            }
            self.text += &format!("  {} = va_arg({list}, {});\n", argument.declaration(), argument.ty);
        }
    }

    fn any_type(&mut self, depth: u32, variadic: bool) -> CType {
        match self.dice.below(20) {
            0..=7 if depth == 0 => self.record(depth),
            0 | 1 if depth == 1 => self.record(depth),
            8 => {
                // Compilers disagree on how to return a vector wider than the machine's, but not on one in a struct.
                vector(self.dice.pick(&VECTORS[..VECTORS.len() - usize::from(depth == 0)]))
            }
            9 if !variadic => scalar(self.dice.pick(RARE)),
            _ if !variadic && self.dice.percent(55) => scalar(self.dice.pick(NARROW)),
            _ => scalar(self.dice.pick(PROMOTED)),
        }
    }

    /// Defines a new struct or union.
    fn record(&mut self, depth: u32) -> CType {
        let keyword = self.dice.weighted(&[(5, "struct"), (1, "union")]);
        let (mut fields, mut leaves) = (String::new(), Vec::new());
        // AArch64 has rules of its own for a record of up to four floats or vectors of one type.
        let uniform = (self.target == Target::Aarch64 && self.dice.percent(35)).then(|| self.dice.below(6) as usize);
        for field in 0..self.dice.pick(&[1, 1, 2, 2, 2, 3, 4]) {
            let (ty, length) = match self.dice.below(10) {
                roll if let Some(kind) = uniform => (homogeneous_member(kind), (roll < 2).then_some(roll + 1)),
                0 => (scalar("char"), Some(self.dice.range(1..=23))),
                1 => (self.any_type(2, false), Some(self.dice.range(1..=3))),
                _ => (self.any_type(depth + 1, false), None),
            };
            let subscript = |index: u32| length.map_or(String::new(), |_| format!("[{index}]"));
            fields += &format!(" {} m{field}{};", ty.name, subscript(length.unwrap_or(1)));
            if keyword == "union" {
                leaves.clear();
            }
            for element in (0..length.unwrap_or(1)).map(subscript) {
                leaves.extend(ty.leaves.iter().map(|(path, leaf)| (format!(".m{field}{element}{path}"), *leaf)));
            }
        }
        let attribute = self.dice.weighted(&[(20, ""), (2, "packed"), (1, "aligned(16)"), (1, "aligned(64)")]);
        self.records += 1;
        let name = format!("{keyword} r{}", self.records);
        self.text += &format!("{name} {{{fields} }} __attribute__(({attribute}));\n");
        CType { name, leaves }
    }

    fn variable(&mut self, name: String, ty: CType) -> Variable {
        let contents = ty.leaves.iter().map(|(path, leaf)| (format!("{name}{path}"), self.value(leaf))).collect();
        Variable { name, ty: ty.name, contents }
    }

    fn value(&mut self, ty: &str) -> String {
        let (bits, more) = (self.dice.bits(), self.dice.bits());
        let value = match ty {
            "_Bool" => (bits % 2).to_string(),
            "__int128" => format!("((unsigned __int128){bits}ul << 64 | {more}ul)"),
            // Eleven significant bits are exact in every format.
            _ if ty.starts_with("_Complex") => format!("({}.5 + {}.5i)", bits % 1000, more % 1000),
            "float" | "double" | "long double" | "_Float16" | "__float128" => format!("{}.5", bits % 1000),
            _ => format!("{bits}ul"),
        };
        format!("({ty}){value}")
    }
}

/// One of the six kinds of member of a homogeneous aggregate: four sizes of float, and two of vector.
fn homogeneous_member(kind: usize) -> CType {
    let floats = ["_Float16", "float", "double", "long double"];
    floats.get(kind).map_or_else(|| vector(VECTORS[kind - 1]), |&name| scalar(name))
}

fn vector((name, lane, lanes): (&str, &'static str, u32)) -> CType {
    CType { name: name.into(), leaves: (0..lanes).map(|index| (format!("[{index}]"), lane)).collect() }
}

fn scalar(name: &'static str) -> CType {
    CType { name: name.into(), leaves: vec![(String::new(), name)] }
}
