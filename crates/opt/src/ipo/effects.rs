//! Infers what each function does, callees first, and writes it on the calls to that function: whether it reads or writes
//! memory, unwinds and returns, and which of its arguments it only borrows.
//!
//! The functions of a cycle share one answer, to which their calls to each other add nothing but that they may not end.

use regatta_analysis::{Body, CallGraph, direct_callee};
use regatta_graph::Flow;
use regatta_ir::{Block, CallFlags, Clause, Effects, EntityRef, Function, Op, Type, Value};

use super::calls::{fits, is_exact, site_of};
use super::escape::{Escapes, Fate};
use crate::alias::{Base, effects_of_call, walk};
use crate::{Cleanup, ModulePass, Program, is_off_limits};

/// The `effects` pass.
#[derive(Default)]
pub struct InferEffects {
    flow: Flow,
    escapes: Escapes,
}

/// What holds of every call to some functions.
#[derive(Clone, Copy)]
struct Behaviour {
    effects: Effects,
    flags: CallFlags,
}

impl ModulePass for InferEffects {
    fn run(&mut self, program: &mut Program, _: &mut Cleanup) {
        let graph = CallGraph::direct(&program.module, &program.functions);
        let is_known = |program: &Program, body: Body| {
            let func = &program.functions[body.index()];
            is_exact(&program.module, func) && !is_off_limits(func)
        };
        let mut members = Vec::new();
        for component in graph.bottom_up() {
            let mut shared = Behaviour { effects: Effects::None, flags: CallFlags::NO_UNWIND | CallFlags::WILL_RETURN };
            for &body in component.iter().filter(|&&body| is_known(program, body) && !graph.calls_to(body).is_empty()) {
                let func = &program.functions[body.index()];
                let is_within = |call| {
                    let callee = direct_callee(func, call).and_then(|symbol| graph.body_of(symbol));
                    callee.is_some_and(|it| graph.component(it) == graph.component(body) && is_known(program, it))
                };
                let own = self.examine(func, is_within, &mut shared);
                members.push((body, own, self.borrowed(func)));
            }
            for (body, own, borrowed) in members.drain(..) {
                annotate(program, &graph, body, Behaviour { flags: shared.flags | own, ..shared }, borrowed);
            }
        }
    }
}

impl InferEffects {
    /// Adds what `func` does to `shared`, and returns the flags that are its own.
    fn examine(&mut self, func: &Function, is_within: impl Fn(Value) -> bool, shared: &mut Behaviour) -> CallFlags {
        self.flow.compute(func);
        if self.flow.loops.all().len() > 0 {
            shared.flags -= CallFlags::WILL_RETURN;
        }
        let mut own = CallFlags::NO_RETURN;
        for value in self.flow.loops.order().iter().flat_map(|&block| func.instructions(block)) {
            let effects = match (func[value].op, site_of(func, value)) {
                (_, Some(_)) if is_within(value) => {
                    shared.flags -= CallFlags::WILL_RETURN;
                    Effects::None
                }
                (_, Some(site)) => {
                    shared.flags &= func.calls[site].flags | catches_all(func, value);
                    effects_of_call(func, site)
                }
                (Op::Return, _) => {
                    own = CallFlags::empty();
                    Effects::None
                }
                (Op::Trap | Op::DebugTrap | Op::Asm(_), _) => {
                    shared.flags -= CallFlags::WILL_RETURN;
                    Effects::Writes
                }
                _ => effects_of(func, value),
            };
            shared.effects = shared.effects.max(effects);
        }
        own
    }

    fn borrowed(&mut self, func: &Function) -> u16 {
        self.escapes.compute(func, self.flow.loops.order(), |_| false);
        let mut stays =
            |param: Value| func[param].ty == Type::PTR && !self.escapes.fate(func, param).contains(Fate::ESCAPES);
        (0..16).zip(func.params(Block::ENTRY)).map(|(index, &param)| u16::from(stays(param)) << index).sum()
    }
}

/// `NO_UNWIND` for an invoke whose landing pad takes every exception, so that one can leave only by a later call.
fn catches_all(func: &Function, invoke: Value) -> CallFlags {
    let block = func[invoke].block().filter(|_| matches!(func[invoke].op, Op::Invoke(_)));
    let pad = block.and_then(|block| func.first(func.edges(block)[1].to));
    match pad.map(|pad| func[pad].op) {
        Some(Op::LandingPad(clauses)) if func.clauses[clauses].contains(&Clause::Catch(None)) => CallFlags::NO_UNWIND,
        _ => CallFlags::empty(),
    }
}

/// What a caller can see of an instruction other than a call.
fn effects_of(func: &Function, value: Value) -> Effects {
    let through = |index, effects| if is_in_slot(func, func.arg(value, index)) { Effects::None } else { effects };
    match func[value].op {
        Op::Load(access) if access.is_plain() => through(0, Effects::Reads),
        Op::Store(access) | Op::MemSet(access) if access.is_plain() => through(0, Effects::Writes),
        Op::MemCopy(access) | Op::MemMove(access) if access.is_plain() => {
            through(0, Effects::Writes).max(through(1, Effects::Reads))
        }
        Op::LifetimeStart(_) | Op::LifetimeEnd(_) | Op::Jump | Op::Branch | Op::Switch(_) | Op::Unreachable => {
            Effects::None
        }
        // These differ from call to call.
        Op::FrameAddress | Op::ReturnAddress | Op::StackSave => Effects::Writes,
        op if op.has_effect() => Effects::Writes,
        _ => Effects::None,
    }
}

fn is_in_slot(func: &Function, address: Value) -> bool {
    matches!(walk(func, address).root, Base::Slot(_))
}

fn annotate(program: &mut Program, graph: &CallGraph, body: Body, behaviour: Behaviour, borrowed: u16) {
    for call in graph.calls_to(body) {
        let caller = &program.functions[call.caller.index()];
        let fits = fits(caller, call.site, &program.functions[body.index()]);
        if let Some(site) = site_of(caller, call.site).filter(|_| fits) {
            let site = &mut program.functions[call.caller.index()].calls[site];
            site.effects = site.effects.min(behaviour.effects);
            site.flags |= behaviour.flags;
            site.borrowed |= borrowed;
        }
    }
}
