//! The code buffer: collects a function's bytes, then sizes its branches and pads its loops.
//!
//! Branches and padding are gaps between the bytes. Every branch starts short and grows if its target is out of reach,
//! until nothing changes (Szymanski's relaxation). A place is remembered as a byte offset and a number of gaps, so moving
//! everything costs one table of running totals.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_ir::FunctionFlags;
use regatta_machine::{Function, TableId};

use crate::{ExceptionTable, Fragment, InvokeSite, Reloc, RelocKind, RelocTarget, Unwind};

/// A crafted function can make one more branch grow each round. After so many, all that are left grow at once.
const MAX_ROUNDS: usize = 16;

/// How a target's branches are encoded. A condition is the target's own number, which may name a register too.
pub trait BranchForms {
    /// How the linker fills in the last four bytes of a long branch, and its addend.
    const FAR: (RelocKind, i32);
    /// The bytes of a branch.
    fn size(condition: u32, long: bool) -> u32;
    /// Whether the short form reaches `distance` bytes from its own start.
    fn short_reaches(condition: u32, distance: i64) -> bool;
    /// Appends a branch to `distance` bytes from its own start.
    fn write(code: &mut Vec<u8>, condition: u32, long: bool, distance: i64);
    /// Appends instructions that do nothing.
    fn pad(code: &mut Vec<u8>, bytes: usize);
}

/// A place that branches can name. Each block has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

impl From<Block> for Label {
    #[inline]
    fn from(block: Block) -> Label {
        Label(block.as_u32())
    }
}

/// A place in the code, which stays right when gaps change size.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    bytes: u32,
    gaps: u32,
}

/// One function's code in the making. It is reused from function to function.
#[derive(Default)]
pub struct CodeBuffer {
    /// Everything but the gaps.
    pub bytes: Vec<u8>,
    gaps: Vec<Gap>,
    /// The total size of the gaps before each gap, and of all of them.
    growth: Vec<u32>,
    labels: Vec<Mark>,
    relocs: Vec<(Mark, Reloc)>,
    unwind: Vec<(Mark, Unwind)>,
    invokes: Vec<Invoke>,
    /// The block whose edges each jump table's entries choose among.
    table_blocks: Vec<Block>,
    cold_start: Option<Cut>,
    /// Where each machine instruction starts, while that is wanted.
    starts: Option<Vec<Mark>>,
}

/// A call's start and end, its landing pad and that one's clauses.
type Invoke = ([Mark; 2], Block, Span);

/// A place in the code, with how much of each list comes before it.
#[derive(Clone, Copy, Default)]
struct Cut {
    mark: Mark,
    relocs: usize,
    unwind: usize,
    invokes: usize,
}

#[derive(Clone, Copy)]
struct Gap {
    at: u32,
    kind: GapKind,
}

#[derive(Clone, Copy)]
enum GapKind {
    Branch { to: Label, condition: u32, long: bool },
    Padding { align_log2: u8 },
}

impl CodeBuffer {
    /// Starts on `func`.
    pub fn begin(&mut self, func: &Function) {
        self.bytes.clear();
        self.gaps.clear();
        self.relocs.clear();
        self.unwind.clear();
        self.invokes.clear();
        self.cold_start = None;
        refill(&mut self.labels, func.blocks.len(), Mark::default());
        refill(&mut self.table_blocks, func.tables.len(), Block::ENTRY);
    }

    /// The current place.
    #[inline]
    pub fn mark(&self) -> Mark {
        Mark { bytes: self.bytes.len() as u32, gaps: self.gaps.len() as u32 }
    }

    /// Makes the buffer note where each machine instruction of the next function starts.
    pub fn note_starts(&mut self) {
        self.starts = Some(Vec::new());
    }

    /// A machine instruction starts here.
    #[inline]
    pub fn start_instruction(&mut self) {
        let mark = self.mark();
        self.starts.iter_mut().for_each(|starts| starts.push(mark));
    }

    /// The offsets that were noted, once the function is finished. No more are noted.
    pub fn take_starts(&mut self) -> Vec<u32> {
        self.starts.take().into_iter().flatten().map(|mark| self.offset(mark)).collect()
    }

    /// A label for use within an instruction's expansion.
    pub fn new_label(&mut self) -> Label {
        self.labels.push(Mark::default());
        Label(self.labels.len() as u32 - 1)
    }

    /// Makes `label` name the current place.
    #[inline]
    pub fn bind(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.mark();
    }

    /// Adds a branch.
    #[inline]
    pub fn branch(&mut self, condition: u32, to: Label) {
        self.gaps.push(Gap { at: self.bytes.len() as u32, kind: GapKind::Branch { to, condition, long: false } });
    }

    /// Pads to a multiple of two to this power.
    pub fn align(&mut self, align_log2: u8) {
        self.gaps.push(Gap { at: self.bytes.len() as u32, kind: GapKind::Padding { align_log2 } });
    }

    /// Adds a four-byte field for the linker.
    #[inline]
    pub fn field(&mut self, kind: RelocKind, target: RelocTarget, addend: i32) {
        self.relocated_word(0, kind, target, addend);
    }

    /// Adds an instruction of four bytes.
    #[inline]
    pub fn word(&mut self, word: u32) {
        self.bytes.extend_from_slice(&word.to_le_bytes());
    }

    /// Adds an instruction of four bytes, with zeros in the field that the linker fills in.
    #[inline]
    pub fn relocated_word(&mut self, word: u32, kind: RelocKind, target: RelocTarget, addend: i32) {
        self.relocs.push((self.mark(), Reloc { offset: 0, kind, target, addend }));
        self.word(word);
    }

    /// Notes a change to the way of finding the caller, which holds from here on.
    pub fn unwind(&mut self, row: Unwind) {
        self.unwind.push((self.mark(), row));
    }

    /// Notes that an exception from the code since `start` goes to the landing pad `pad`, which has these clauses.
    pub fn invoked(&mut self, start: Mark, pad: Block, clauses: Span) {
        self.invokes.push(([start, self.mark()], pad, clauses));
    }

    /// Notes that `block` jumps through `table`.
    pub fn jumps_through(&mut self, table: TableId, block: Block) {
        self.table_blocks[table.index()] = block;
    }

    /// Makes all that follows the function's cold part. Control must not fall into it.
    pub fn start_cold_part(&mut self) {
        self.cold_start = Some(self.cut());
    }

    fn cut(&self) -> Cut {
        Cut { mark: self.mark(), relocs: self.relocs.len(), unwind: self.unwind.len(), invokes: self.invokes.len() }
    }

    /// Sizes the gaps and gives the finished function, aligned to at least two to the power `align_log2`.
    pub fn finish<F: BranchForms>(&mut self, func: &Function, align_log2: u8) -> Fragment {
        self.relax::<F>();
        let block_offset = |block: Block| self.label_offset(block.into());
        let paddings = self.gaps.iter().filter_map(|gap| match gap.kind {
            GapKind::Padding { align_log2 } => Some(align_log2),
            GapKind::Branch { .. } => None,
        });
        let tables = func.tables.values().zip(&self.table_blocks).map(|(&entries, &block)| {
            func.table_entries[entries].iter().map(|&edge| block_offset(func.edges(block)[edge as usize].to)).collect()
        });
        let mut labels: Vec<_> = func.labels.iter().map(|&(symbol, block)| (symbol, block_offset(block))).collect();
        labels.sort_by_key(|&(_, offset)| offset);
        let hot = self.part::<F>(func, Cut::default(), self.cold_start.unwrap_or(self.cut()));
        let cold_part =
            self.cold_start.map(|start| Fragment { is_cold: true, ..self.part::<F>(func, start, self.cut()) });
        Fragment {
            align_log2: paddings.fold(align_log2, u8::max),
            constants: func.constants.values().copied().collect(),
            tables: tables.collect(),
            labels,
            is_cold: func.entry_count == Some(0),
            cold_part: cold_part.map(Box::new),
            ..hot
        }
    }

    /// The code between two cuts, with its own lists.
    fn part<F: BranchForms>(&self, func: &Function, start: Cut, end: Cut) -> Fragment {
        let base = self.offset(start.mark);
        let relocs = self.relocs[start.relocs..end.relocs].iter();
        let mut relocs = relocs.map(|&(mark, reloc)| Reloc { offset: self.offset(mark) - base, ..reloc }).collect();
        let unwind = self.unwind[start.unwind..end.unwind].iter();
        Fragment {
            symbol: func.symbol,
            code: self.fill_gaps::<F>(start.mark, end.mark, &mut relocs),
            relocs,
            unwind: unwind.map(|&(mark, row)| (self.offset(mark) - base, row)).collect(),
            never_unwinds: func.flags.contains(FunctionFlags::NO_UNWIND),
            exceptions: self.exception_table(func, &self.invokes[start.invokes..end.invokes], base),
            ..Fragment::default()
        }
    }

    /// Whether the branch in this gap leads from the hot part to the cold one, or back.
    #[inline]
    fn changes_part(&self, gap: usize, to: Label) -> bool {
        self.cold_start
            .is_some_and(|cold| (gap as u32 >= cold.mark.gaps) != (self.label_offset(to) >= self.offset(cold.mark)))
    }

    fn relax<F: BranchForms>(&mut self) {
        for round in 0.. {
            self.measure::<F>();
            let mut grew = false;
            for index in 0..self.gaps.len() {
                let Gap { at, kind: GapKind::Branch { to, condition, long: false } } = self.gaps[index] else {
                    continue;
                };
                let distance = i64::from(self.label_offset(to)) - i64::from(at + self.growth[index]);
                if !F::short_reaches(condition, distance) || self.changes_part(index, to) || round == MAX_ROUNDS {
                    self.gaps[index].kind = GapKind::Branch { to, condition, long: true };
                    grew = true;
                }
            }
            if !grew {
                break;
            }
        }
    }

    fn measure<F: BranchForms>(&mut self) {
        let mut total = 0;
        self.growth.clear();
        self.growth.push(0);
        self.growth.extend(self.gaps.iter().map(|gap| {
            total += match gap.kind {
                GapKind::Branch { condition, long, .. } => F::size(condition, long),
                GapKind::Padding { align_log2 } => (gap.at + total).wrapping_neg() % (1 << align_log2),
            };
            total
        }));
    }

    /// The bytes between two marks. Branches that leave them are added to `relocs`.
    fn fill_gaps<F: BranchForms>(&self, start: Mark, end: Mark, relocs: &mut Vec<Reloc>) -> Vec<u8> {
        let base = self.offset(start);
        let mut code = Vec::with_capacity((self.offset(end) - base) as usize);
        let mut copied = start.bytes as usize;
        for index in start.gaps as usize..end.gaps as usize {
            let gap = self.gaps[index];
            code.extend_from_slice(&self.bytes[copied..gap.at as usize]);
            copied = gap.at as usize;
            match gap.kind {
                GapKind::Branch { to, condition, .. } if self.changes_part(index, to) => {
                    F::write(&mut code, condition, true, F::size(condition, true).into());
                    let ((kind, addend), target) = (F::FAR, RelocTarget::Code(self.label_offset(to)));
                    relocs.push(Reloc { offset: code.len() as u32 - 4, kind, target, addend });
                }
                GapKind::Branch { to, condition, long } => {
                    let distance = i64::from(self.label_offset(to) - base) - code.len() as i64;
                    F::write(&mut code, condition, long, distance);
                }
                GapKind::Padding { .. } => F::pad(&mut code, (self.growth[index + 1] - self.growth[index]) as usize),
            }
        }
        code.extend_from_slice(&self.bytes[copied..end.bytes as usize]);
        if self.cold_start.is_some() {
            relocs.sort_by_key(|reloc| reloc.offset);
        }
        code
    }

    fn exception_table(&self, func: &Function, invokes: &[Invoke], base: u32) -> Option<ExceptionTable> {
        let personality = func.exceptions.personality.filter(|_| !invokes.is_empty())?;
        let sites = invokes.iter().map(|&([start, end], pad, clauses)| InvokeSite {
            start: self.offset(start) - base,
            end: self.offset(end) - base,
            landing_pad: self.label_offset(pad.into()) - base,
            clauses,
        });
        let (types, clauses) = (func.exceptions.types.clone(), func.exceptions.clauses.clone());
        Some(ExceptionTable { personality, types, clauses, sites: sites.collect() })
    }

    #[inline]
    fn offset(&self, mark: Mark) -> u32 {
        mark.bytes + self.growth[mark.gaps as usize]
    }

    #[inline]
    fn label_offset(&self, label: Label) -> u32 {
        self.offset(self.labels[label.0 as usize])
    }
}
