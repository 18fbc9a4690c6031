//! The walk over a placed function that every encoder makes: parts, alignment, labels, the choice of which edge falls
//! through, and what a counting build records of all that.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_ir::FunctionFlags;
use regatta_machine::{Control, Effects, Function, Inst, Opcode, Origin, TableId};

use crate::counts::{Event, Recorder};
use crate::{BranchForms, CodeBuffer, Fragment, Framing, Label, Mark};

/// Where the walk has got to.
pub struct Walk {
    /// Present in a counting build.
    pub recorder: Option<Recorder>,
    /// Whether the frame is built here, as the unwind rows say too.
    pub has_frame: bool,
    /// The block being encoded.
    pub block: Block,
    /// The block that follows in memory.
    pub next: Option<Block>,
}

impl Walk {
    /// The start of a walk.
    pub fn new(recorder: Option<Recorder>) -> Walk {
        Walk { recorder, has_frame: false, block: Block::ENTRY, next: None }
    }
}

/// One function's encoder. A target supplies the first few methods, and [`Assembler::assemble`] calls them.
pub trait Assembler<'a>: Sized {
    /// What a branch tests.
    type Condition: Copy;
    /// The condition of a jump.
    const ALWAYS: Self::Condition;
    /// How branches are encoded.
    type Forms: BranchForms;
    /// The alignment of a function, unless it is to be small, and then. Where the two are equal no loop is aligned either.
    const ALIGN_LOG2: [u8; 2];

    /// The function, the walk's state and the code so far.
    fn parts(&mut self) -> (&'a Function, &mut Walk, &mut CodeBuffer);
    /// Encodes one block's instructions.
    fn instructions(&mut self, insts: &'a [Inst]);
    /// Starts a block that control can reach with any flags.
    fn forget_flags(&mut self);
    /// The condition that holds exactly when `condition` does not.
    fn negated(condition: Self::Condition) -> Self::Condition;
    /// Adds a branch, and calls [`Assembler::branched`] after each instruction of it.
    fn branch(&mut self, condition: Self::Condition, to: Label);
    /// Increments the counter at `offset` in the function's record, disturbing no register in use and no flag.
    fn increment_counter(&mut self, offset: i32);

    /// Encodes the whole function.
    fn assemble(mut self) -> Fragment
    where
        Self: Framing<'a>,
    {
        let (func, _, buffer) = self.parts();
        buffer.begin(func);
        for position in 0..func.placement.len() {
            start_block(&mut self, position);
            self.instructions(func.insts(func.placement[position].block));
        }
        let (_, walk, buffer) = self.parts();
        let counters = walk.recorder.take().map(Recorder::finish).unwrap_or_default();
        let is_small = func.flags.intersects(FunctionFlags::OPTIMISE_FOR_SIZE | FunctionFlags::COLD);
        Fragment { counters, ..buffer.finish::<Self::Forms>(func, Self::ALIGN_LOG2[usize::from(is_small)]) }
    }

    /// Makes `label` name the current place.
    #[inline]
    fn bind(&mut self, label: Label) {
        self.parts().2.bind(label);
        self.start_run();
    }

    /// Goes on to `block`, with no jump if it comes next.
    #[inline]
    fn jump(&mut self, block: Block) {
        if self.parts().1.next != Some(block) {
            self.branch(Self::ALWAYS, block.into());
        }
    }

    /// Takes the block's first edge if `condition` holds and its second if not.
    #[inline]
    fn choose_edge(&mut self, condition: Self::Condition) {
        let (func, &mut Walk { block, next, .. }, _) = self.parts();
        let &[yes, no] = func.edges(block) else { unreachable!("a branch has two edges") };
        // If neither target comes next, the likelier one gets the branch and the other the jump after it.
        let negate = next == Some(yes.to) || next != Some(no.to) && no.probability > yes.probability;
        let (condition, taken, otherwise) =
            if negate { (Self::negated(condition), no.to, yes.to) } else { (condition, yes.to, no.to) };
        if taken != otherwise {
            self.branch(condition, taken.into());
        }
        self.jump(otherwise);
    }

    /// Follows a branch to a label.
    #[inline]
    fn branched(&mut self, is_conditional: bool) {
        self.count(Event::Instruction, 1);
        self.count(Event::TakenBranch, 1);
        if is_conditional {
            self.start_run();
            self.count(Event::TakenBranch, -1);
        }
    }

    /// Follows the jump through a register that `inst` is.
    fn jumped_indirectly(&mut self, inst: &Inst) {
        self.count(Event::TakenBranch, 1);
        if let (Control::Table, (_, walk, buffer)) = (inst.control, self.parts()) {
            buffer.jumps_through(TableId::new(inst.immediate as usize), walk.block);
        }
    }

    /// Follows the call or invoke `inst`, whose code began at `start`.
    #[inline]
    fn called(&mut self, inst: &Inst, start: Mark) {
        let (func, walk, buffer) = self.parts();
        let edges = if inst.control == Control::Invoke { func.edges(walk.block) } else { &[] };
        if let [_, unwinding] = edges {
            let clauses = func.blocks[unwinding.to].landing_pad.expect("an invoke unwinds to a landing pad");
            buffer.invoked(start, unwinding.to, clauses);
        }
        // The callee may not return, or may return twice.
        self.start_run();
        if let [normal, _] = edges {
            self.jump(normal.to);
        }
    }

    /// Whether the block's `unreachable` needs a trap: it follows no call, and no instruction with the opcode `trap`.
    fn needs_trap(&mut self, trap: Opcode) -> bool {
        let (func, walk, _) = self.parts();
        let before = func.insts(walk.block).iter().rev().nth(1);
        !before.is_some_and(|inst| inst.effects.contains(Effects::CALLS) || inst.opcode == trap)
    }

    /// In a counting build, adds to the current run's weight.
    #[inline]
    fn count(&mut self, event: Event, weight: i32) {
        if let Some(recorder) = &mut self.parts().1.recorder {
            recorder.add(event, weight);
        }
    }

    /// In a counting build, records why `inst` exists.
    #[inline]
    fn count_origin(&mut self, inst: &Inst) {
        let Some(recorder) = &mut self.parts().1.recorder else { return };
        let origin = match (inst.opcode, inst.origin) {
            (Opcode::COPY, Origin::Selected) => Origin::Copy,
            (Opcode::UNDEF, _) => Origin::Selected,
            (_, origin) => origin,
        };
        Event::of(origin).into_iter().for_each(|event| recorder.add(event, 1));
    }

    /// In a counting build, starts a run of straight code with its counter.
    #[inline]
    fn start_run(&mut self) {
        if self.parts().1.recorder.is_some() {
            add_counter(self);
        }
    }
}

#[inline]
fn start_block<'a, A: Framing<'a>>(assembler: &mut A, position: usize) {
    let (func, walk, buffer) = assembler.parts();
    let placed = func.placement[position];
    let next = func.placement.get(position + 1).filter(|next| next.is_cold == placed.is_cold);
    (walk.block, walk.next) = (placed.block, next.map(|next| next.block));
    let data = &func.blocks[placed.block];
    if placed.is_cold && !func.placement[position - 1].is_cold {
        buffer.start_cold_part();
        walk.has_frame = false;
        if data.landing_pad.is_some() {
            // In an exception table, a landing pad at offset zero means none.
            A::Forms::pad(&mut buffer.bytes, 1 << A::ALIGN_LOG2[1]);
        }
    }
    if placed.align_log2.min(A::ALIGN_LOG2[0]) > A::ALIGN_LOG2[1] {
        buffer.align(placed.align_log2);
    }
    if position > 0 && walk.has_frame == data.is_frameless {
        walk.has_frame = !data.is_frameless;
        assembler.describe_frame(!data.is_frameless);
    }
    if placed.is_jumped_to {
        assembler.forget_flags();
    }
    assembler.bind(placed.block.into());
    if let Some(recorder) = &mut assembler.parts().1.recorder {
        recorder.enter(placed.block);
    }
    if position == 0 && !data.is_frameless {
        assembler.prologue();
    }
}

/// The recorder is away meanwhile, so that the counter's own instructions are not counted.
#[cold]
fn add_counter<'a>(assembler: &mut impl Assembler<'a>) {
    if let Some(mut recorder) = assembler.parts().1.recorder.take() {
        assembler.increment_counter(recorder.start_run());
        assembler.parts().1.recorder = Some(recorder);
    }
}
