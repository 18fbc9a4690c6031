//! Turns encoded code back into GNU syntax with `yaxpeax-arm`, naming what branches and relocations refer to.

use regatta_emit::{Line, Listing, RelocKind, addend};
use yaxpeax_arch::{Decoder, U8Reader};
use yaxpeax_arm::armv8::a64::{InstDecoder, Instruction, Opcode, Operand, ShiftStyle, SizeCode};

/// How the instructions begin that an assembler takes only after it is told of their extension.
const EXTENSIONS: [(&str, &str); 7] = [
    ("crc32", "crc"),
    ("aes", "aes"),
    ("pmull", "aes"),
    ("sha256", "sha2"),
    ("sha512", "sha3"),
    ("sdot", "dotprod"),
    ("udot", "dotprod"),
];

/// The target's [`Disassembler`](regatta_emit::Disassembler).
pub fn disassemble(listing: &Listing) -> Vec<Line> {
    let mut relocs = listing.relocs.iter().zip(listing.targets).peekable();
    let line = |(offset, word): (u32, &[u8; 4])| {
        let decoded = InstDecoder::default().decode(&mut U8Reader::new(word));
        let decoded = decoded.unwrap_or_else(|_| panic!("the code at offset {offset} is not an instruction"));
        let text = spelling(decoded, u32::from_le_bytes(*word));
        if let Some((reloc, target)) = relocs.next_if(|(reloc, _)| reloc.offset == offset) {
            let text = relocated(&text, reloc.kind, &format!("{target}{}", addend(reloc.addend.into())));
            return Line { offset, text, refers_to: None };
        }
        let refers_to = decoded.operands.iter().find_map(|operand| match operand {
            Operand::PCOffset(distance) => Some((i64::from(offset) + distance) as u32),
            _ => None,
        });
        let labelled = refers_to.map(|to| format!("{}{}{to}", before(&text, '$'), listing.label_prefix));
        Line { offset, text: labelled.unwrap_or(text), refers_to }
    };
    (0..).step_by(4).zip(listing.code.as_chunks().0).map(line).collect()
}

/// The library's text, but for three spellings that assemblers refuse or encode otherwise, and with any extension named.
fn spelling(mut decoded: Instruction, word: u32) -> String {
    const EXTENDED_SUM: (u32, u32) = (0x1f20_0000, 0x0b20_0000);
    match (decoded.opcode, &mut decoded.operands) {
        (Opcode::DUP, [to @ Operand::SIMDRegisterElements(..), from, ..]) => return format!("dup {to}, {from}"),
        (_, [_, _, Operand::RegShift(style @ ShiftStyle::LSL, _, SizeCode::W, _), _])
            if word & EXTENDED_SUM.0 == EXTENDED_SUM.1 =>
        {
            *style = ShiftStyle::UXTW;
        }
        _ => {}
    }
    let text = decoded.to_string().replace("sxtw #0]", "sxtw]");
    match EXTENSIONS.iter().find(|(prefix, _)| text.starts_with(prefix)) {
        Some((_, extension)) => format!(".arch armv8.2-a+{extension}; {text}"),
        None => text,
    }
}

/// An instruction whose field is zero, with the operand that asks for the relocation in its place.
fn relocated(text: &str, kind: RelocKind, target: &str) -> String {
    use RelocKind::*;
    let distance = |modifier| format!("{}{modifier}{target}", before(text, '$'));
    let immediate = |modifier| format!("{}#{modifier}{target}", before(text, '#'));
    let offset = |modifier| format!("{}, #{modifier}{target}]", before(text, ']'));
    match kind {
        A64Call | A64Jump | A64Page => distance(""),
        A64GotPage => distance(":got:"),
        A64TlsDescPage => distance(":tlsdesc:"),
        A64TlsInitialExecPage => distance(":gottprel:"),
        A64Low => immediate(":lo12:"),
        A64TlsDescAdd => immediate(":tlsdesc_lo12:"),
        A64TlsLocalExecHigh => immediate(":tprel_hi12:") + ", lsl #12",
        A64TlsLocalExecLow => immediate(":tprel_lo12_nc:"),
        A64Low8 | A64Low16 | A64Low32 | A64Low64 | A64Low128 => offset(":lo12:"),
        A64GotLow => offset(":got_lo12:"),
        A64TlsDescLoad => offset(":tlsdesc_lo12:"),
        A64TlsInitialExecLow => offset(":gottprel_lo12:"),
        A64TlsDescCall => format!(".tlsdesccall {target}; {text}"),
        _ => unreachable!("{kind:?} belongs to another target"),
    }
}

fn before(text: &str, mark: char) -> &str {
    text.split_once(mark).expect("the instruction has the field").0
}
