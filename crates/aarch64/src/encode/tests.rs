//! Every row of the table, and every way of filling a word beside it, against LLVM's disassembler.

use std::process::Command;

use regatta_emit::Listing;
use regatta_machine::{Inst, Reg};
use regatta_testkit::{require_llvm, run};

use super::branches::Condition;
use super::memory::{WriteBack, based, indexed, pair, unscaled};
use crate::code::{Code, Fields, Immediate, ROWS, Row, Width, word};
use crate::condition::Cc;
use crate::immediate::Modifier;
use crate::{SP, x};

const EXTENSIONS: &str = "--mattr=+crc,+aes,+sha2,+sha3,+dotprod";

/// Each word's text with single spaces, or nothing if it is no instruction.
fn disassemble(words: &[u32]) -> Option<Vec<String>> {
    const SEPARATOR: u32 = 0xd503_203f;
    let (tool, file) = (require_llvm("llvm-mc")?, tempfile::NamedTempFile::new().unwrap());
    let bytes = words.iter().flat_map(|&word| [word, SEPARATOR]).flat_map(u32::to_le_bytes);
    std::fs::write(&file, bytes.map(|byte| format!("{byte:#04x} ")).collect::<String>()).unwrap();
    // It warns of each word that it cannot read, and goes on.
    let text = run(Command::new(tool).args(["--disassemble", "--triple=aarch64", EXTENSIONS]).arg(file.path()));
    let code: Vec<_> =
        text.lines().map(|line| line.split("//").next().unwrap()).filter(|line| !line.contains(".text")).collect();
    let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(code.join(" ").split("yield").take(words.len()).map(spaced).collect())
}

/// The sizes that a row may have.
fn sizes(code: Code, row: &Row) -> &'static [u8] {
    match (code, row.width, row.immediate) {
        (Code::Ldrs32 | Code::Umov, ..) => &[1, 2],
        (Code::Ldrs64, ..) => &[1, 2, 4],
        (Code::Rshrn | Code::Sqshrn | Code::Uqshrn | Code::Sqshrun, ..) => &[1, 2, 4],
        (Code::Sqrshrn | Code::Uqrshrn | Code::Sqrshrun, ..) => &[1, 2, 4],
        (Code::Sqdmulh | Code::Sqrdmulh | Code::Sqdmull, ..) => &[2, 4],
        (Code::ScvtfFixed | Code::UcvtfFixed | Code::FcvtzsFixed | Code::FcvtzuFixed, ..) => &[4, 8],
        (Code::Umov64, ..) => &[8],
        (Code::LdrF | Code::StrF, ..) => &[1, 2, 4, 8, 16],
        (_, Width::FloatPair, _) => &[4, 8, 16],
        (_, Width::Lanes | Width::Access, _) | (.., Immediate::Lane | Immediate::Left | Immediate::Right) => {
            &[1, 2, 4, 8]
        }
        (_, Width::Fixed, _) => &[8],
        _ => &[4, 8],
    }
}

/// An instruction of the row, and what its immediate should look like.
fn sample(code: Code, size: u8) -> (Inst, &'static str) {
    let with = |immediate, text| (code.with(size, immediate), text);
    match (code, code.row().immediate) {
        (Code::Movn, _) => with(9, "#-10"),
        (Code::Dmb | Code::Dsb, _) => with(11, " ish"),
        (Code::Hint, _) => with(100, "#100"),
        (Code::Brk, _) => with(9, "#0x9"),
        (Code::Mrs, _) => with(0xde82, "TPIDR_EL0"),
        (Code::MoviMask, _) => with(0x81, "#0xff000000000000ff"),
        (Code::FmovSingles | Code::FmovDoubles, _) => with(0x78, "#1.5"),
        (Code::DupInt, _) | (_, Immediate::Absent) => with(0, ""),
        (_, Immediate::Arithmetic) => with(5 << 12, "#5, lsl #12"),
        (_, Immediate::Logical) => with(0xff0, "#0xff0"),
        (_, Immediate::Modified) => (code.modified(size, (Modifier::ASR, 5)), "asr #5"),
        (_, Immediate::Extract | Immediate::Insert) => (code.on_field(size, 5, 9), "#5, #9"),
        (_, Immediate::Float) if size == 4 => with((-2.5f32).to_bits().into(), "#-2.5"),
        (_, Immediate::Float) => with((-2.5f64).to_bits().cast_signed(), "#-2.5"),
        (_, Immediate::At(_) | Immediate::Left | Immediate::Right) => with(5, "#5"),
        (_, Immediate::Lane) => with(1, "[1]"),
        (_, Immediate::Byte) => with(165, "#165"),
    }
}

/// The registers in `text`, each as its letter and number, and the letter of its lanes if it has any.
fn registers(text: &str) -> Vec<(char, u8, Option<char>)> {
    let register = |word: &str| {
        let (name, lanes) = word.split_once('.').unwrap_or((word, ""));
        let letter = name.chars().next().filter(|&letter| "wxbhsdqv".contains(letter))?;
        Some((letter, name[1..].parse().ok()?, lanes.chars().last()))
    };
    text.split([' ', ',', '[', ']', '{', '}']).skip(1).filter_map(register).collect()
}

/// Whether `text` is the row's instruction on these registers, at this size.
fn agrees(code: Code, size: u8, numbers: &[u8], text: &str) -> bool {
    let (row, shown) = (code.row(), registers(text));
    let (rank, is_float) = (size.ilog2() as usize, matches!(code, Code::LdrF | Code::StrF));
    let suffix = match (row.width, size) {
        (Width::Access, 1 | 2) if !is_float => ["b", "h"][rank],
        _ if code == Code::Ldrs64 => "w",
        _ => "",
    };
    let has = |letter: u8| shown.iter().any(|&(own, _, lanes)| lanes.unwrap_or(own) == char::from(letter));
    let (integer, float) = (has(b"wwwxx"[rank]), has(b"bhsdq"[rank]));
    let has_size = match row.width {
        Width::Int => integer,
        Width::Both => integer && (float || !row.name.starts_with('f')),
        Width::Access if !is_float => integer || code == Code::Ldrs64,
        Width::Fixed if !matches!(row.immediate, Immediate::Lane | Immediate::Left | Immediate::Right) => true,
        _ => float,
    };
    text.split(' ').next() == Some(&format!("{}{suffix}", row.name))
        && shown.iter().map(|register| register.1).eq(numbers.iter().copied())
        && has_size
}

#[test]
fn every_row_disassembles_as_itself() {
    let mut cases = Vec::new();
    for (code, row) in ROWS.iter().filter(|(_, row)| row.fields != Fields::Pseudo) {
        for &size in sizes(*code, row) {
            let (inst, immediate) = sample(*code, size);
            let mut numbers = [3, 22, 13, 28][..row.fields.positions().len()].to_vec();
            let is_tied = matches!(row.fields, Fields::Ddn | Fields::Ddnm);
            if is_tied {
                numbers[1] = numbers[0];
            }
            let bits = word(&inst, numbers.iter().map(|&number| x(number)));
            match (code, row.fields) {
                (Code::Prfm, _) => numbers = vec![0],
                (Code::Stxr | Code::Stlxr, _) => numbers.rotate_right(1),
                (Code::Stlxp, _) => numbers = [2, 0, 3, 1].map(|index| numbers[index]).to_vec(),
                (_, Fields::Memory) => numbers.push(0),
                _ => numbers.dedup(),
            }
            cases.push((*code, size, numbers, immediate, bits));
        }
    }
    let Some(texts) = disassemble(&cases.iter().map(|case| case.4).collect::<Vec<_>>()) else { return };
    let is_wrong = |((code, size, numbers, immediate, _), text): &(&(Code, u8, Vec<u8>, &str, u32), &String)| {
        // Not every operation on lanes has them in the larger sizes.
        let may_be_absent = *size >= 4 && (code.row().width == Width::Lanes || code.row().immediate == Immediate::Left);
        !(text.is_empty() && may_be_absent || agrees(*code, *size, numbers, text) && text.contains(immediate))
    };
    let wrong: Vec<_> = cases.iter().zip(&texts).filter(is_wrong).map(|(case, text)| (case.0, case.1, text)).collect();
    assert_eq!((texts.len(), wrong), (cases.len(), Vec::new()));
}

#[test]
fn modes_modifiers_and_branches_disassemble_as_meant() {
    let [a, b, c]: [Reg; 3] = [3, 22, 13].map(x);
    let (load, extension) = (based(Code::Ldr, 4, a, b), Modifier::extension);
    let modified = |code: Code, size, by| word(&code.modified(size, by), [a, b, c]);
    let cases = [
        (unscaled(load, -256, WriteBack::Never), "ldur w3, [x22, #-256]"),
        (unscaled(load, 255, WriteBack::Before), "ldr w3, [x22, #255]!"),
        (unscaled(based(Code::StrF, 16, a, SP), -7, WriteBack::After), "str q3, [sp], #-7"),
        (indexed(load, c, Modifier::LSL, false), "ldr w3, [x22, x13]"),
        (indexed(load, c, Modifier::LSL, true), "ldr w3, [x22, x13, lsl #2]"),
        (indexed(load, c, extension(32, true), true), "ldr w3, [x22, w13, sxtw #2]"),
        (indexed(based(Code::Ldrs32, 1, a, b), c, extension(32, false), false), "ldrsb w3, [x22, w13, uxtw]"),
        (indexed(based(Code::Prfm, 8, x(2), b), c, Modifier::LSL, true), "prfm pldl2keep, [x22, x13, lsl #3]"),
        (pair(Code::Stp, 8, [a, b, SP], -512, WriteBack::Before), "stp x3, x22, [sp, #-512]!"),
        (pair(Code::Ldp, 4, [a, b, c], 252, WriteBack::Never), "ldp w3, w22, [x13, #252]"),
        (pair(Code::LdpF, 16, [a, b, c], 32, WriteBack::After), "ldp q3, q22, [x13], #32"),
        (modified(Code::Add, 8, (extension(8, false), 4)), "add x3, x22, w13, uxtb #4"),
        (modified(Code::Sub, 4, (extension(16, true), 0)), "sub w3, w22, w13, sxth"),
        (modified(Code::Orr, 8, (Modifier::LSR, 63)), "orr x3, x22, x13, lsr #63"),
        (modified(Code::Eor, 4, (Modifier::ROR, 31)), "eor w3, w22, w13, ror #31"),
        (word(&Code::Add.modified(8, (Modifier::UXTX, 0)), [SP, SP, c]), "add sp, sp, x13"),
        (word(&Code::AddImm.with(8, 4095), [a, SP]), "add x3, sp, #4095"),
        (word(&Code::AndImm.with(8, 0x5555_5555_5555_5555), [a, b]), "and x3, x22, #0x5555555555555555"),
        (word(&Code::Movk.with(8, 3 << 16 | 7), [a]), "movk x3, #7, lsl #48"),
        (word(&Code::Ubfiz.on_field(4, 3, 29), [a, b]), "lsl w3, w22, #3"),
        (word(&Code::Sbfx.on_field(8, 0, 32), [a, b]), "sxtw x3, w22"),
        (word(&Code::InsLane.with(4, 16 * 3 + 1), [a, a, b]), "mov v3.s[1], v22.s[3]"),
        (word(&Code::Movi32.with(4, 2 << 8 | 5), [a]), "movi v3.4s, #5, lsl #16"),
        (Condition::ALWAYS.by(-(1 << 27)), "b #-134217728"),
        (Condition::flags(Cc::LS).negated().by((1 << 20) - 4), "b.hi #1048572"),
        (Condition::zero(8, a).negated().by(-8), "cbnz x3, #-8"),
        (Condition::clear(37, b).by(-(1 << 15)), "tbz x22, #37, #-32768"),
        (Condition::clear(5, b).negated().by(12), "tbnz w22, #5, #12"),
    ];
    let conditions = (0..14).map(|cc| (Condition::flags(Cc(cc)).by(4), format!("b.{} #4", Cc(cc))));
    let (words, meant): (Vec<_>, Vec<_>) =
        cases.map(|(word, text)| (word, text.to_owned())).into_iter().chain(conditions).unzip();
    let Some(texts) = disassemble(&words) else { return };
    assert_eq!(texts, meant);
}

/// The text of `--emit asm` comes from another disassembler, and must assemble to the word that it was made from.
#[test]
fn every_row_survives_assembly_text() {
    let is_plain = |(code, row): &&(Code, Row)| {
        row.fields != Fields::Pseudo
            && !matches!(code, Code::B | Code::Bl | Code::BCond | Code::Cbz | Code::Tbz | Code::Adrp)
    };
    let samples = ROWS
        .iter()
        .filter(is_plain)
        .flat_map(|(code, row)| sizes(*code, row).iter().map(|&size| sample(*code, size).0));
    let extensions =
        [8, 16, 32].into_iter().flat_map(|bits| [false, true].map(|signed| Modifier::extension(bits, signed)));
    let extended = extensions.flat_map(|by| [Code::Add, Code::Cmp].map(|code| code.modified(8, (by, 2))));
    let second = |inst: &Inst| if matches!(Code::of(inst).row().fields, Fields::Ddn | Fields::Ddnm) { 3 } else { 22 };
    let words: Vec<_> = samples.chain(extended).map(|inst| word(&inst, [3, second(&inst), 13, 28].map(x))).collect();
    let Some(meant) = disassemble(&words) else { return };
    let code: Vec<_> = words
        .iter()
        .zip(&meant)
        .filter(|(_, text)| !text.is_empty())
        .flat_map(|(word, _)| word.to_le_bytes())
        .collect();
    let lines = crate::disassemble(&Listing { code: &code, relocs: &[], targets: &[], label_prefix: "" });

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, lines.iter().map(|line| format!("{}\n", line.text)).collect::<String>()).unwrap();
    let Some(tool) = require_llvm("llvm-mc") else { return };
    let assembled = run(Command::new(tool).args(["--show-encoding", "--triple=aarch64"]).arg(file.path()));
    let encodings: Vec<_> = assembled.lines().filter_map(|line| Some(line.split_once("encoding: ")?.1)).collect();
    assert_eq!(encodings.len(), lines.len());
    for ((line, encoding), bytes) in lines.iter().zip(encodings).zip(code.chunks(4)) {
        let bytes: Vec<_> = bytes.iter().map(|byte| format!("{byte:#04x}")).collect();
        assert_eq!(encoding, format!("[{}]", bytes.join(",")), "{}", line.text);
    }
}
