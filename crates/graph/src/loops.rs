//! The loop forest, after Havlak's "Nesting of reducible and irreducible loops".
//!
//! The target of a back edge heads a loop, whose body is the header's descendants in the search tree that reach the
//! edge. For a reducible graph these are the natural loops. A loop with a side entrance is marked irreducible; the
//! entrance is not followed, which keeps the work near-linear.

use std::ops::Range;

use cranelift_entity::{EntityRef, PrimaryMap, packed_option::PackedOption};

use crate::{Block, Cfg, refill};

crate::id! {
    /// A loop. Inner loops have lower numbers than the loops around them.
    Loop, "loop"
}

/// The loops of a function, and an order of its blocks in which each loop is contiguous.
#[derive(Default)]
pub struct Loops {
    loops: PrimaryMap<Loop, LoopData>,
    innermost: Vec<PackedOption<Loop>>,
    order: Vec<Block>,
    pending: Vec<Block>,
    old_innermost: Vec<PackedOption<Loop>>,
}

#[derive(Clone, Copy)]
struct LoopData {
    header: Block,
    parent: PackedOption<Loop>,
    /// A union-find link towards the outermost loop found so far.
    outer: Loop,
    depth: u32,
    reducible: bool,
    start: u32,
    size: u32,
    /// While ordering, the next free position inside the loop.
    cursor: u32,
}

impl Loops {
    /// Finds the loops among the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.loops.clear();
        refill(&mut self.innermost, cfg.block_count(), None.into());
        for header in cfg.back_targets().rev() {
            self.pending.extend(cfg.predecessors(header).iter().filter(|&&from| cfg.descends_from(from, header)));
            self.collect_body(cfg, header);
        }
        self.order_blocks(cfg);
    }

    /// Walks backwards from the pending back edges to the header, stepping over whole inner loops.
    fn collect_body(&mut self, cfg: &Cfg, header: Block) {
        let this = self.loops.next_key();
        let parent = None.into();
        self.loops.push(LoopData {
            header,
            parent,
            outer: this,
            depth: 1,
            reducible: true,
            start: 0,
            size: 1,
            cursor: 0,
        });
        self.innermost[header.index()] = this.into();
        while let Some(block) = self.pending.pop() {
            let entrance = match self.innermost(block).map(|inner| self.outermost(inner)) {
                Some(inner) if inner == this => continue,
                Some(inner) => {
                    self.loops[inner].parent = this.into();
                    self.loops[inner].outer = this;
                    self.loops[this].size += self.loops[inner].size;
                    // A side entrance to the inner loop may come from outside this one too.
                    self.loops[this].reducible &= self.loops[inner].reducible;
                    self.loops[inner].header
                }
                None => {
                    self.innermost[block.index()] = this.into();
                    self.loops[this].size += 1;
                    block
                }
            };
            for &from in cfg.predecessors(entrance) {
                if cfg.descends_from(from, header) {
                    self.pending.push(from);
                } else {
                    self.loops[this].reducible = false;
                }
            }
        }
    }

    fn outermost(&mut self, mut inner: Loop) -> Loop {
        while self.loops[inner].outer != inner {
            let halved = self.loops[self.loops[inner].outer].outer;
            self.loops[inner].outer = halved;
            inner = halved;
        }
        inner
    }

    /// Follows reverse postorder, but reserves room for a whole loop on meeting its header.
    fn order_blocks(&mut self, cfg: &Cfg) {
        self.order.clear();
        self.order.extend_from_slice(cfg.reverse_postorder());
        if self.loops.is_empty() {
            return;
        }
        let mut outside = 0;
        for &block in cfg.reverse_postorder() {
            let position = match self.innermost(block) {
                None => take_room(&mut outside, 1),
                Some(inner) if self.header(inner) != block => take_room(&mut self.loops[inner].cursor, 1),
                Some(headed) => self.open(headed, &mut outside),
            };
            self.order[position as usize] = block;
        }
    }

    /// Gives a loop its room in the loop around it, or else `outside` all loops, and returns its header's position.
    fn open(&mut self, inner: Loop, outside: &mut u32) -> u32 {
        let (around, size) = (self.parent(inner), self.loops[inner].size);
        let depth = around.map_or(0, |around| self.loops[around].depth);
        let start = take_room(around.map_or(outside, |around| &mut self.loops[around].cursor), size);
        let data = &mut self.loops[inner];
        (data.start, data.cursor, data.depth) = (start, start + 1, depth + 1);
        start
    }

    /// Gives each reachable block its position as its number.
    pub(crate) fn renumber(&mut self) {
        std::mem::swap(&mut self.innermost, &mut self.old_innermost);
        self.innermost.clear();
        self.innermost.extend(self.order.iter().map(|block| self.old_innermost[block.index()]));
        self.loops.values_mut().for_each(|data| data.header = Block::from_u32(data.start));
        self.order.iter_mut().enumerate().for_each(|(position, block)| *block = Block::new(position));
    }

    /// The reachable blocks, with each loop contiguous and its header first. Dominators come before the blocks that
    /// they dominate, and in a reducible graph only back edges lead backwards.
    #[inline]
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// Every loop, inner ones first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Loop> + ExactSizeIterator + use<> {
        self.loops.keys()
    }

    /// The smallest loop that contains `block`.
    #[inline]
    pub fn innermost(&self, block: Block) -> Option<Loop> {
        self.innermost[block.index()].expand()
    }

    /// The loop whose header is `block`.
    #[inline]
    pub fn headed_by(&self, block: Block) -> Option<Loop> {
        self.innermost(block).filter(|&inner| self.header(inner) == block)
    }

    /// The number of loops that contain `block`.
    #[inline]
    pub fn depth(&self, block: Block) -> u32 {
        self.innermost(block).map_or(0, |inner| self.loops[inner].depth)
    }

    /// The block that the back edges lead to.
    #[inline]
    pub fn header(&self, of: Loop) -> Block {
        self.loops[of].header
    }

    /// The next loop out.
    #[inline]
    pub fn parent(&self, of: Loop) -> Option<Loop> {
        self.loops[of].parent.expand()
    }

    /// Whether this loop and all inside it are entered only through their headers.
    #[inline]
    pub fn is_reducible(&self, of: Loop) -> bool {
        self.loops[of].reducible
    }

    /// Where the loop's blocks stand in [`Loops::order`].
    #[inline]
    pub fn positions(&self, of: Loop) -> Range<usize> {
        let LoopData { start, size, .. } = self.loops[of];
        start as usize..(start + size) as usize
    }

    /// Whether `block` is in `outer`, at any depth.
    #[inline]
    pub fn contains(&self, outer: Loop, block: Block) -> bool {
        self.innermost(block).is_some_and(|inner| self.positions(outer).contains(&(self.loops[inner].start as usize)))
    }
}

#[inline]
fn take_room(cursor: &mut u32, size: u32) -> u32 {
    std::mem::replace(cursor, *cursor + size)
}
