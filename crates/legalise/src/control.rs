//! Control flow: switches on illegal keys, and the new blocks that some rules need in the middle of an old one.

use regatta_ir::{Block, Edge, Facts, Function, IntCond, Op, Span, Type, Value};
use smallvec::SmallVec;

use crate::lowering::{Lowering, Parts};
use crate::promote::ZEROS;

/// A place where control leaves a block and comes back. Blocks are split only at the end, last detour first, so that an
/// instruction moves once however many detours come before it.
pub struct Detour {
    /// A terminator that stands in the middle of its block for now.
    exit: Value,
    edges: SmallVec<[Edge; 2]>,
    /// The empty block that gets what follows `exit`.
    resume: Block,
}

pub fn split_at_detours(func: &mut Function, detours: &[Detour]) {
    for detour in detours.iter().rev() {
        let block = func[detour.exit].block().expect("a detour's exit is in a block");
        func.split_block(detour.exit, detour.resume);
        func.set_edges(block, &detour.edges);
    }
}

impl Lowering<'_> {
    /// Leaves the block by the terminator `op`, fills the block `aside` with `fill`, and carries on in `resume`.
    pub fn detour<T>(
        &mut self,
        (op, args, edges): (Op, &[Value], &[Edge]),
        [aside, resume]: [Block; 2],
        fill: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (block, exit) = (self.builder.block(), self.builder.inst(op, Type::VOID, args));
        self.builder.func[exit].facts = Facts::WEIGHTED;
        self.detours.push(Detour { exit, edges: edges.into(), resume });
        self.builder.move_to_end(aside);
        let result = fill(self);
        match self.builder.func[exit].next() {
            Some(next) => self.builder.move_before(next),
            None => self.builder.move_to_end(block),
        }
        result
    }

    /// A loop that runs at least once. From the state, `step` makes whether to go again and the next state; the last of
    /// those is returned.
    pub fn repeat(
        &mut self,
        start: &[Value],
        chance_of_again: f32,
        step: impl FnOnce(&mut Self, &[Value]) -> (Value, Parts),
    ) -> Parts {
        let blocks @ [body, after] = [self.builder.func.new_block(), self.builder.func.new_block()];
        let entry = Edge { to: body, args: self.register_list(start), probability: 1.0 };
        self.detour((Op::Jump, &[], &[entry]), blocks, |this| {
            let mut params = Parts::new();
            let state: Parts = start.iter().map(|&value| this.new_params(this.ty(value), &mut params)).collect();
            this.builder.func.set_params(body, &params);
            let (again, next) = step(this, &state);
            let back = Edge { to: body, args: this.register_list(&next), probability: chance_of_again };
            let branch = this.builder.terminate(Op::Branch, &[again], &[back, Edge::new(after, 1.0 - chance_of_again)]);
            this.builder.func[branch].facts = Facts::WEIGHTED;
            next
        })
    }

    /// Promotes a narrow key and its cases. A wide key is replaced by the number of the case that it equals.
    pub fn switch(&mut self, switch: Value, cases: Span) {
        let key = self.builder.func.arg(switch, 0);
        let is_wide = self.ty(key).bits() > 64;
        let mut new_key = if is_wide { self.constant(Type::I32, -1) } else { self.promoted(key, ZEROS) };
        for index in 0..cases.len as usize {
            let old = self.builder.func.cases[cases][index].value;
            self.builder.func.cases[cases][index].value = if is_wide {
                let (matches, number) =
                    (self.compare(IntCond::Equal, key, old), self.constant(Type::I32, index as i64));
                new_key = self.select(matches, number, new_key);
                number
            } else {
                self.promoted(old, ZEROS)
            };
        }
        self.builder.func.args_mut(switch)[0] = new_key;
    }
}
