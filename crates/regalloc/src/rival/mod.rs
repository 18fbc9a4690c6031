//! The two allocators of the `regalloc2` crate, on the same problem as ours.
//!
//! They get every hint that their interface takes: operands that may be slots, cold blocks, caller-saved registers
//! first, copies as reused inputs, and commuted operands where the second dies and the first does not. The interface
//! has no frequencies, no rematerialisation, no half-saved registers, and one width for each class.

mod view;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use cranelift_entity::EntityRef;
use regalloc2::{Algorithm, Ctx, InstPosition, MachineEnv, Output, PReg, PRegSet, RegClass, RegallocOptions};
use regatta_graph::refill;
use regatta_machine::{Class, Constraint, InstId, Location, Opcode, Reg, RegSet, Tally};

use self::view::View;
use crate::{Action, Allocation, Allocator, Edit, Error, Point, Problem};

thread_local! {
    /// The library's reusable buffers, which cannot move between threads.
    static CONTEXT: RefCell<Ctx> = RefCell::default();
}

/// An adapter for `regalloc2`.
pub struct Regalloc2 {
    algorithm: Algorithm,
    for_setjmp: Box<dyn Allocator>,
    view: View,
    /// Ours for each of the library's slots.
    slots: Vec<Location>,
    overhead: Duration,
}

impl Regalloc2 {
    /// Its backtracking allocator. The library always shares slots, so `for_setjmp` gets functions that return twice.
    pub fn backtracking(for_setjmp: Box<dyn Allocator>) -> Regalloc2 {
        Regalloc2 {
            algorithm: Algorithm::Ion,
            for_setjmp,
            view: View::default(),
            slots: Vec::new(),
            overhead: Duration::ZERO,
        }
    }

    /// Its single-pass allocator, likewise.
    pub fn fast(for_setjmp: Box<dyn Allocator>) -> Regalloc2 {
        Regalloc2 { algorithm: Algorithm::Fastalloc, ..Regalloc2::backtracking(for_setjmp) }
    }
}

impl Allocator for Regalloc2 {
    fn allocate(&mut self, problem: &Problem, answer: &mut Allocation, tally: &mut Tally) -> Result<(), Error> {
        if problem.func.returns_twice {
            self.overhead = Duration::ZERO;
            tally.add("functions-not-given-to-regalloc2", 1);
            return self.for_setjmp.allocate(problem, answer, &mut Tally::default());
        }
        let start = Instant::now();
        if matches!(self.algorithm, Algorithm::Fastalloc) {
            refuse_fixed_outside_budget(problem)?;
        }
        answer.reset(problem.func);
        answer.lingers = true;
        self.view.build(problem, &mut answer.commuted)?;
        let (env, options) =
            (environment(problem), RegallocOptions { algorithm: self.algorithm, ..Default::default() });
        CONTEXT.with_borrow_mut(|context| {
            let before = Instant::now();
            let output = regalloc2::run_with_ctx(&self.view, &env, &options, context);
            let allocating = before.elapsed();
            let output = output.map_err(|error| Error::Unsupported(format!("regalloc2 failed: {error}")))?;
            self.translate(problem, output, answer);
            self.overhead = start.elapsed() - allocating;
            Ok(())
        })
    }

    fn overhead(&self) -> Duration {
        self.overhead
    }
}

fn refuse_fixed_outside_budget(problem: &Problem) -> Result<(), Error> {
    let (func, usable) = (problem.func, problem.usable());
    func.insts.iter().flat_map(|inst| func.operands(inst)).try_for_each(|operand| match operand.constraint {
        Constraint::Fixed(reg) if !usable.contains(reg) => Err(Error::Unsupported(format!(
            "it cannot use a fixed register outside its set, and the budget leaves out {}",
            problem.isa.reg_name(reg)
        ))),
        _ => Ok(()),
    })
}

fn environment(problem: &Problem) -> MachineEnv {
    let (usable, saved) = (problem.usable(), problem.callee_saved());
    let by_class = |regs: RegSet| {
        let [int, float] = Class::ALL.map(|class| their_set(regs & RegSet::of_class(class)));
        [int, float, PRegSet::empty()]
    };
    let scratch = |class| Some(problem.isa.class(class).scratch).filter(|reg| reg.class() == class).map(their_reg);
    MachineEnv {
        preferred_regs_by_class: by_class(usable - saved),
        non_preferred_regs_by_class: by_class(usable & saved),
        scratch_by_class: [scratch(Class::Int), scratch(Class::Float), None],
        fixed_stack_slots: Vec::new(),
    }
}

impl Regalloc2 {
    fn translate(&mut self, problem: &Problem, output: &Output, answer: &mut Allocation) {
        let func = problem.func;
        refill(&mut self.slots, output.num_spillslots, Location::NONE);
        // The library's moves do not say what they carry, so each is as wide as the widest value of its class.
        let mut widest = [4; 2];
        func.vregs.values().for_each(|data| widest[data.class as usize] = data.bytes.max(widest[data.class as usize]));
        let mut locate = |place: regalloc2::Allocation, class: Class, answer: &mut Allocation| match place.as_reg() {
            Some(reg) => our_reg(reg).into(),
            None => {
                let slot = &mut self.slots[place.index()];
                if *slot == Location::NONE {
                    *slot = answer.slots.push(widest[class as usize]).into();
                }
                *slot
            }
        };
        for (index, inst) in func.insts.iter().enumerate() {
            let places = output.inst_allocs(regalloc2::Inst::new(index));
            for (position, (at, operand)) in inst.operands.range().zip(func.operands(inst)).enumerate() {
                answer.locations[at] = match operand.constraint {
                    Constraint::Fixed(reg) => reg.into(),
                    _ => locate(places[position], func.vregs[operand.vreg].class, answer),
                };
            }
        }
        for &(point, regalloc2::Edit::Move { from, to }) in &output.edits {
            let class = our_reg(from.as_reg().or(to.as_reg()).expect("one side of a move is a register")).class();
            let [from, to] = [from, to].map(|place| locate(place, class, answer));
            let action = Action::Copy { from, to, bytes: widest[class as usize] };
            let mut insert_before = |inst: usize| {
                let before = InstId::new(inst + usize::from(func.insts[inst].opcode == Opcode::RECEIVE));
                answer.edits.push(Edit { before, action });
            };
            let inst = point.inst().index();
            let block = self.view.liveness.block_at(Point::entry(InstId::new(inst)));
            match point.pos() {
                InstPosition::Before => insert_before(inst),
                InstPosition::After if inst + 1 < func.blocks[block].insts.range().end => insert_before(inst + 1),
                InstPosition::After => {
                    func.edges(block).iter().for_each(|edge| insert_before(func.blocks[edge.to].insts.range().start));
                }
            }
        }
        answer.edits.sort_by_key(|edit| edit.before);
    }
}

fn their_class(class: Class) -> RegClass {
    [RegClass::Int, RegClass::Float][class as usize]
}

fn their_reg(reg: Reg) -> PReg {
    PReg::new(reg.number().into(), their_class(reg.class()))
}

fn their_set(regs: RegSet) -> PRegSet {
    regs.iter().map(their_reg).fold(PRegSet::empty(), PRegSet::with)
}

fn our_reg(reg: PReg) -> Reg {
    Reg::new(Class::ALL[reg.class() as usize], reg.hw_enc() as u8)
}
