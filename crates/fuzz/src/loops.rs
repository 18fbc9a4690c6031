//! Random C loops over arrays, in the idioms that vectorisers and back ends look for and that Csmith never writes.

use std::path::PathBuf;

use crate::case::{Plan, Source};
use crate::dice::Dice;

const FUNCTIONS: u32 = 24;

/// Every fourth word of the input is made of extremes, so that sums saturate and comparisons tie.
const PRELUDE: &str = "int printf(const char *, ...), memcmp(const void *, const void *, unsigned long);
typedef unsigned char u8; typedef signed char s8; typedef unsigned short u16; typedef short s16;
typedef unsigned u32; typedef int s32; typedef unsigned long u64; typedef long s64; typedef unsigned __int128 u128;
#define MIN(a, b) __builtin_elementwise_min((s32)(a), (s32)(b))
#define MAX(a, b) __builtin_elementwise_max((s32)(a), (s32)(b))
#define LOOP(name) __attribute__((noinline)) u64 name(const void *restrict in, void *restrict out, int n, int k)
_Alignas(16) u8 input[1 << 16], output[1 << 16];
static void run(const char *name, u64 (*loop)(const void *, void *, int, int)) {
    for (int n = 1; n < 100; n += 33) {
        u64 sum = n;
        for (int i = 0; i < sizeof input; i++) {
            sum = sum * 6364136223846793005 + 1;
            input[i] = i / 4 % 4 ? sum >> 56 : \"\\0\\x7f\\x80\\xff\"[sum >> 62], output[i] = 0;
        }
        sum = loop(input, output, n, n % 7 + 3);
        for (int i = 0; i < sizeof output; i++) sum = sum * 31 + output[i];
        printf(\"%s %lu\\n\", name, sum);
    }
}
";

const LANES: &[&str] = &["u8", "u8", "s8", "u16", "s16", "s16", "s32"];
const LIMITS: &[i32] = &[-32769, -32768, -128, -1, 0, 1, 3, 127, 255, 256, 32767, 32768, 65535, 65536];

pub fn plan(seed: u64, clangs: &[PathBuf]) -> Plan {
    let dice = &mut Dice::new(seed, 0);
    let mut text = PRELUDE.to_owned();
    for index in 0..FUNCTIONS {
        let body = dice.pick(&[lanes, lanes, lanes, bytes, strides, long_arithmetic])(dice);
        text += &format!("LOOP(f{index}) {{\n    u64 sum = 0;\n    {body}\n    return sum;\n}}\n");
    }
    let runs: String = (0..FUNCTIONS).map(|index| format!("    run(\"f{index}\", f{index});\n")).collect();
    text += &format!("int main(void) {{\n{runs}}}\n");
    let flags = vec![dice.pick(&["-O1", "-O2", "-O2", "-O2", "-O3"]), "-fwrapv", "-fno-strict-aliasing"];
    Plan { source: Source::C(text), clang: dice.pick(clangs), flags, partner: None }
}

/// Arithmetic on small numbers, which C does in `int`.
fn lanes(dice: &mut Dice) -> String {
    let (usual, depth) = (dice.pick(LANES), dice.range(1..=3));
    let value = expression(dice, usual, depth);
    match dice.pick(&[usual, usual, "u8", "s16", "s32", "total"]) {
        "total" => format!("s32 total = 0; for (int i = 0; i < n; i++) total += {value}; sum = total;"),
        ty => format!("for (int i = 0; i < n; i++) (({ty} *)out)[i] = {value};"),
    }
}

fn expression(dice: &mut Dice, usual: &str, depth: u32) -> String {
    if depth == 0 {
        return match dice.below(10) {
            0 => format!("({})", dice.pick(LIMITS)),
            1 => format!("({usual})(k * 9973)"),
            2 => format!("(({} *)in)[i + {}]", dice.pick(LANES), dice.below(999)),
            _ => format!("(({usual} *)in)[i + {}]", dice.below(999)),
        };
    }
    let [a, b] = [depth - 1, dice.below(depth)].map(|depth| expression(dice, usual, depth));
    let [low, high] =
        dice.pick(&[[0, 255], [-32768, 32767], [-128, 127], [0, 65535], [-32769, 9], [-7, 32768], [5, 2]]);
    match dice.below(9) {
        0 => format!("({a} * {b})"),
        1 => format!("({a} * {b} >> {})", dice.pick(&[8, 15, 16, 16, 16])),
        2 => format!("({a} + {b} + {} >> 1)", dice.pick(&[1, 1, 1, 0, 2])),
        3 => format!("__builtin_elementwise_abs({a} - {b})"),
        4 => format!("MIN(MAX({a} + {b}, {low}), {high})"),
        5 => format!("MAX(MIN({a} - {b}, {high}), {low})"),
        6 => format!("({a} >> {})", dice.below(17)),
        _ => format!("({a} {} {b})", dice.pick(&["+", "-", "&", "|", "^"])),
    }
}

/// Integers that are read and written a byte at a time, sometimes with one byte out of line or a write among the reads.
fn bytes(dice: &mut Dice) -> String {
    let mut text =
        "u8 *p = out; __builtin_memcpy(p, in, 4096);\n    for (int i = 0; i < n; i++, p += 9 + (sum & 3)) {".to_owned();
    for _ in 0..dice.range(1..=4) {
        let (count, is_big, start, shift) =
            (dice.pick(&[2, 3, 4, 4, 8]), dice.percent(50), dice.below(6), dice.pick(&[0, 0, 0, 4, 8]));
        let mut fields: Vec<_> =
            (0..count).map(|at| (start + at, (8 * if is_big { count - 1 - at } else { at } + shift) % 64)).collect();
        if dice.percent(20) {
            fields[dice.below(count) as usize].0 = dice.below(12);
        }
        fields.rotate_left(dice.below(count) as usize);
        let kind = dice.below(5);
        text += "\n        { u64 word = 0; ";
        for (at, shift) in fields {
            text += &match kind {
                0 | 1 => format!("word |= (u64)p[{at}] << {shift}; "),
                2 => {
                    format!("p[{at}] = ({})sum >> {}; ", dice.pick(&["u64", "u64", "u64", "u64", "u64", "s64"]), shift)
                }
                3 => format!("(({} *)p)[{at}] = {}; ", dice.pick(&["u8", "u8", "u16", "u32"]), dice.pick(LIMITS)),
                _ => format!(
                    "word = word * 2 + (memcmp(p + {at}, p + k, {}) {} 0); ",
                    dice.range(1..=18),
                    dice.pick(&["<", ">", "=="])
                ),
            };
            if dice.percent(4) {
                text += "p[k] += 1; ";
            }
        }
        text += "sum = sum * 0x9e3779b97f4a7c15 + word + i; }";
    }
    text + "\n    }"
}

/// Nested loops whose counters are multiplied into indices.
fn strides(dice: &mut Dice) -> String {
    let (ty, first, step) = (dice.pick(&["s32", "s32", "u32", "s64"]), dice.below(4), dice.range(1..=3));
    let inner = match dice.below(3) {
        0 => format!("j = {first}, m = {}; j < n; j += {step}, m += {}", dice.below(4), dice.range(1..=3)),
        1 => format!("j = n + {first}, m = i; j > {first}; j -= {step}, m++"),
        _ => format!("j = 0, m = {first}; j != n; j++, m += k"),
    };
    let index = |dice: &mut Dice| {
        let (counter, factor) = (dice.pick(&["j", "j", "m", "i"]), dice.pick(&["k", "k", "i", "1", "16", "11"]));
        format!("(({counter} + {}) * {factor} + i) & 4095", dice.below(3))
    };
    let [to, from, other] = [(); 3].map(|()| index(dice));
    let guard = dice.pick(&["", "", "if (sum & 4) ", "if (sum % 97 == 5) break; "]);
    format!(
        "for ({ty} i = 0; i < k; i++) for ({ty} {inner}) {{\n        sum = sum * 3 + ((u32 *)in)[{from}];\n        \
         {guard}((u32 *)out)[{to}] += ((u16 *)in)[{other}];\n    }}"
    )
}

/// Carries between limbs, and arithmetic that is checked for overflow.
fn long_arithmetic(dice: &mut Dice) -> String {
    if dice.percent(40) {
        let rest = dice.pick(&[">> 64", ">> 64", ">> 51", "& 0xffffffffffffffff", ">> 70"]);
        return format!(
            "u128 carry = k; for (int i = 0; i < n; i++) {{ carry = carry * ((u64 *)in)[i] + ((u64 *)in)[i + k]; \
             ((u64 *)out)[i] = carry; carry = carry {rest}; }} sum = carry;"
        );
    }
    let (ty, op) = (dice.pick(&["s32", "s64", "s32", "s64", "u32", "u64", "s16"]), dice.pick(&["add", "sub", "mul"]));
    let other = match dice.below(3) {
        0 => format!("({ty})({} * 65536)", dice.pick(LIMITS)),
        _ => format!("({ty})((({ty} *)in)[i + k] >> {})", dice.pick(&[0, 0, 13, 30])),
    };
    let reaction = dice.pick(&["if (o) ((u8 *)out)[i] = sum;", "sum += o;", "sum = o ? sum * 7 : sum ^ i;"]);
    format!(
        "for (int i = 0; i < n; i++) {{ {ty} r; _Bool o = __builtin_{op}_overflow((({ty} *)in)[i], {other}, &r); \
         {reaction} sum += r; }}"
    )
}
