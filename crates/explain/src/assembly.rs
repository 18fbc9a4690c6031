//! The encoded bytes, disassembled. Each line is followed by the values that it works on.

use regatta::ir::{Block, Module};
use regatta::machine::{Function, Inst};
use regatta_emit::{self as emit, Disassembler, Fragment, RelocTarget};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::identity::MachineNames;
use crate::listing::{Line, Listing, Piece, mark};

/// What the labels of the hot part and of the cold part start with.
const PREFIXES: [&str; 2] = [".L", ".Lcold"];
/// The column of the values.
const COMMENT_COLUMN: usize = 32;

/// An encoded function. `starts` has the offset of each of its instructions.
pub(crate) struct Encoded<'a> {
    pub module: &'a Module,
    pub func: &'a Function,
    pub fragment: &'a Fragment,
    pub starts: &'a [u32],
    pub disassemble: Disassembler,
    pub names: &'a MachineNames,
}

impl Encoded<'_> {
    pub fn listing(&self) -> Listing {
        let func = self.func;
        let insts = func.placement.iter().flat_map(|placed| {
            func.insts(placed.block).iter().enumerate().map(|(nth, inst)| ((nth == 0).then_some(placed.block), inst))
        });
        // The prologue may come before the first instruction.
        let start = |(&offset, (block, inst))| (if block == Some(Block::ENTRY) { 0 } else { offset }, block, inst);
        let insts: Vec<(u32, Option<Block>, &Inst)> = self.starts.iter().zip(insts).map(start).collect();
        let blocks: FxHashMap<_, _> =
            insts.iter().filter_map(|&(offset, block, _)| Some((self.label(offset), block?))).collect();

        let lines = self.disassemble();
        let referred: FxHashSet<_> = lines.iter().filter_map(|line| line.refers_to).collect();
        let (mut listing, mut insts, mut current) = (Listing::new(), insts.iter().peekable(), None);
        for line in &lines {
            while let Some(&(_, block, inst)) = insts.next_if(|&&(offset, ..)| offset <= line.offset) {
                listing.extend(block.map(|block| mark(&format!("{block}:"), |_, _| self.names.block(block))));
                current = Some(inst).filter(|_| block != Some(Block::ENTRY));
            }
            if referred.contains(&line.offset) && !blocks.contains_key(&self.label(line.offset)) {
                listing.push(vec![Piece::Text(self.label(line.offset) + ":")]);
            }
            let is_padding = line.text.trim_start_matches('.').starts_with("nop");
            listing.push(self.line(&line.text, current.filter(|_| !is_padding), &blocks));
        }
        listing
    }

    /// Both parts, with offsets that count from the start of the hot one.
    fn disassemble(&self) -> Vec<emit::Line> {
        let parts = [self.fragment].into_iter().chain(self.fragment.cold_part.as_deref());
        let bases = [0, self.fragment.code.len() as u32];
        let lines = parts.zip(PREFIXES).zip(bases).flat_map(|((part, label_prefix), base)| {
            let targets: Vec<_> = part.relocs.iter().map(|reloc| self.target(reloc.target)).collect();
            let listing = emit::Listing { code: &part.code, relocs: &part.relocs, targets: &targets, label_prefix };
            (self.disassemble)(&listing).into_iter().map(move |line| emit::Line {
                offset: base + line.offset,
                refers_to: line.refers_to.map(|offset| base + offset),
                text: line.text,
            })
        });
        lines.collect()
    }

    fn target(&self, target: RelocTarget) -> String {
        match target {
            RelocTarget::Symbol(symbol) => self.module.symbols[symbol].name.escape_debug().to_string(),
            RelocTarget::Constant(constant) => constant.to_string(),
            RelocTarget::Table(table) => table.to_string(),
            RelocTarget::Counters => "counters".to_owned(),
            RelocTarget::Code(offset) => self.label(offset),
        }
    }

    fn label(&self, offset: u32) -> String {
        match offset.checked_sub(self.fragment.code.len() as u32) {
            Some(offset) => format!("{}{offset}", PREFIXES[1]),
            None => format!("{}{offset}", PREFIXES[0]),
        }
    }

    /// One instruction, with blocks' names in place of their labels.
    fn line(&self, text: &str, inst: Option<&Inst>, blocks: &FxHashMap<String, Block>) -> Line {
        let mut line = mark(&format!("    {text}"), |_, word| self.names.block(*blocks.get(word)?));
        let mut width = 0;
        for piece in &mut line {
            if let Piece::Name(label, _) = piece {
                *label = blocks[label].to_string();
            }
            let (Piece::Text(text) | Piece::Name(text, _)) = piece;
            width += text.len();
        }
        let mut gap = " ".repeat(COMMENT_COLUMN.saturating_sub(width)) + " ; ";
        for value in inst.into_iter().flat_map(|inst| self.names.operands(self.func, inst)).flatten() {
            let name = self.names.value(value).map(|id| Piece::Name(value.to_string(), id));
            if let Some(name) = name.filter(|name| !line.contains(name)) {
                line.extend([Piece::Text(std::mem::replace(&mut gap, " ".to_owned())), name]);
            }
        }
        line
    }
}
