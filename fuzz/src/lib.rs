//! Mutations by word and by line. They often leave a module valid, which changing bytes seldom does.

use fastrand::Rng;

/// Words that may stand for one another, with bars between them.
const FAMILIES: [&str; 6] = [
    "i1|i7|i8|i16|i24|i32|i64|i65|i128|i257|ptr|half|float|double|x86_fp80|fp128|{}|{ i8, i128 }|[3 x float]|\
     <1 x i64>|<3 x i1>|<16 x i8>|<4 x i32>|<2 x ptr>|<5 x half>|<8 x float>|<2 x i128>|<2 x x86_fp80>",
    "0|1|2|3|-1|7|16|63|64|4096|2147483647|-2147483648|4294967296|9223372036854775807|-9223372036854775808|\
     null|true|undef|poison|zeroinitializer",
    "add|sub|mul|udiv|sdiv|urem|srem|and|or|xor|shl|lshr|ashr|fadd|fsub|fmul|fdiv|frem",
    "trunc|zext|sext|fptrunc|fpext|fptosi|fptoui|sitofp|uitofp|bitcast|ptrtoint|inttoptr",
    "private|internal|weak|common|external|extern_weak|hidden|dso_local|thread_local|available_externally",
    "call|tail call|musttail call",
];

/// Changes the first `size` bytes of `data`, and returns their new number.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let mutated = str::from_utf8(&data[..size]).ok().and_then(|text| match rng.u8(..8) {
        0..5 => replace_word(text, &mut rng),
        5 => move_line(text, &mut rng),
        _ => None,
    });
    match mutated.filter(|text| text.len() <= max_size) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// Replaces a word, once or everywhere, by one of its family or by another word that starts as it does.
fn replace_word(text: &str, rng: &mut Rng) -> Option<String> {
    let is_separator = |c: char| c.is_whitespace() || ",()[]{}<>".contains(c);
    let pieces: Vec<&str> = text.split_inclusive(is_separator).collect();
    let words: Vec<&str> = pieces.iter().map(|piece| piece.trim_end_matches(is_separator)).collect();
    let chosen = rng.choice(0..words.len()).filter(|&index| !words[index].is_empty())?;
    let old = words[chosen];
    let relatives: Vec<&str> = match FAMILIES.iter().find(|family| family.split('|').any(|word| word == old)) {
        Some(family) => family.split('|').collect(),
        None => words.iter().copied().filter(|word| word.bytes().next() == old.bytes().next()).collect(),
    };
    let (new, everywhere) = (rng.choice(relatives)?, rng.bool());
    let rewritten = pieces.iter().zip(&words).enumerate().flat_map(|(index, (piece, &word))| {
        [if index == chosen || everywhere && word == old { new } else { word }, &piece[word.len()..]]
    });
    Some(rewritten.collect())
}

/// Deletes, moves or copies a line.
fn move_line(text: &str, rng: &mut Rng) -> Option<String> {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    let line = lines.remove(rng.choice(0..lines.len())?);
    for _ in 0..rng.u8(..3) {
        lines.insert(rng.usize(..=lines.len()), line);
    }
    Some(lines.concat())
}
