//! Puts a copy of a callee's body in the place of a call or an invoke.
//!
//! Returns become jumps to what followed the call. Under an invoke, each call that may unwind becomes an invoke, each
//! landing pad also handles what the caller's does, and resuming becomes a jump to the caller's handler.

use regatta_ir::{
    Access, Block, Builder, CallFlags, CallSite, Edge, EntityRef, Function, FunctionFlags, Op, Passing, Slot, SlotData,
    SlotKind, Span, Type, Value,
};
use smallvec::SmallVec;

use crate::copy::folding::FoldingCopier;
use crate::edit;
use crate::ipo::calls::site_of;

/// What a caller must do on behalf of the code that it takes in.
const INHERITED: FunctionFlags =
    FunctionFlags::PROTECT_ARRAYS.union(FunctionFlags::PROTECT_STRONG).union(FunctionFlags::PROTECT_ALWAYS);

type Results = SmallVec<[(usize, Value); 2]>;

#[derive(Default)]
pub struct Splicer {
    copier: FoldingCopier,
    args: Vec<Value>,
    /// For each new slot, whether the callee marks its lifetime.
    is_marked: Vec<bool>,
}

/// Where an inlined invoke's exceptions go.
#[derive(Clone, Copy)]
struct Handler {
    /// It takes the exception and the selector.
    block: Block,
    clauses: Span,
}

impl Splicer {
    /// Inlines `callee`, which fits `call`, and adds the calls that came with it to `exposed`. It leaves aliases.
    pub fn splice(&mut self, func: &mut Function, call: Value, callee: &Function, exposed: &mut Vec<Value>) {
        let (block, before) = (func[call].block().expect("a call is in a block"), func[call].previous());
        let mut site = func.calls[site_of(func, call).expect("it is a call")];
        let results = take_results(func, call);
        let handler = matches!(func[call].op, Op::Invoke(_)).then(|| open_handler(func, func.edges(block)[1].to));
        let is_straight =
            handler.is_none() && callee.last(Block::ENTRY).is_some_and(|last| callee[last].op == Op::Return);
        let rest = (!is_straight).then(|| continuation(func, block, call, &results));

        let first_slot = func.slots.len();
        let mut builder = edit::before(func, call);
        self.pass_arguments(&mut builder, call, &mut site);
        self.copier.copy(callee, &self.args, &mut builder);

        let after = rest.map_or(func[call].next(), |rest| func.first(rest)).expect("a block has a terminator");
        func.remove(call);
        let first = before.map_or(func.first(block), |before| func[before].next()).expect("a body is not empty");
        self.mark_lifetimes(func, first_slot, first, after);
        // Last first, so that no instruction moves to a new block twice.
        let first_exposed = exposed.len();
        for &landmark in self.copier.landmarks.iter().rev() {
            match func[landmark].op {
                Op::Return => leave(func, landmark, rest, &results),
                Op::Call(_) | Op::Invoke(_) => exposed.extend(adopt_call(func, landmark, site.flags, handler)),
                Op::LandingPad(clauses) => handler.into_iter().for_each(|it| widen_pad(func, landmark, clauses, it)),
                _ => {}
            }
        }
        exposed[first_exposed..].reverse();
        func.personality = func.personality.or(callee.personality);
        func.flags |= callee.flags & INHERITED;
    }

    /// What is passed by value is copied to a slot of the caller's, which rules out tail calls.
    fn pass_arguments(&mut self, builder: &mut Builder, call: Value, site: &mut CallSite) {
        self.args.clear();
        for (index, at) in site.signature.params.range().enumerate() {
            let mut arg = builder.func.arg(call, 1 + index);
            if let Passing::ByValue { size, align_log2 } = builder.func.abi_values[at].passing {
                let slot = builder.func.slots.push(SlotData { size, align_log2, kind: SlotKind::Array });
                let (copy, size) = (builder.leaf(Op::Slot(slot), Type::PTR), builder.constant(Type::I64, size.into()));
                builder.inst(Op::MemCopy(Access::default()), Type::VOID, &[copy, arg, size]);
                arg = copy;
                site.flags -= CallFlags::MAY_TAIL;
            }
            self.args.push(arg);
        }
    }

    /// The callee's slots live only from `first` until `after`, so that other callees' slots may share their space.
    fn mark_lifetimes(&mut self, func: &mut Function, first_slot: usize, first: Value, after: Value) {
        regatta_graph::refill(&mut self.is_marked, func.slots.len() - first_slot, false);
        for &landmark in &self.copier.landmarks {
            if let Op::LifetimeStart(slot) = func[landmark].op {
                self.is_marked[slot.index() - first_slot] = true;
            }
        }
        for (slot, _) in (first_slot..).map(Slot::new).zip(&self.is_marked).filter(|&(_, &is_marked)| !is_marked) {
            for (marker, next) in [(Op::LifetimeStart(slot), first), (Op::LifetimeEnd(slot), after)] {
                edit::before(func, next).inst(marker, Type::VOID, &[]);
            }
        }
    }
}

/// Takes the results of a call or a landing pad out of their block.
fn take_results(func: &mut Function, producer: Value) -> Results {
    let results: Results = func.results(producer).collect();
    results.iter().for_each(|&(_, result)| func.remove(result));
    results
}

/// The block that returns will jump to. The call's results become its parameters.
fn continuation(func: &mut Function, block: Block, call: Value, results: &Results) -> Block {
    let rest = if matches!(func[call].op, Op::Invoke(_)) {
        func.edges(block)[0].to
    } else {
        let rest = func.new_block();
        func.split_block(call, rest);
        rest
    };
    let params: SmallVec<[Value; 2]> = results.iter().map(|&(_, result)| into_param(func, result)).collect();
    func.set_params(rest, &params);
    rest
}

/// Turns a landing pad into an ordinary block, which other pads can jump to.
fn open_handler(func: &mut Function, block: Block) -> Handler {
    let pad = func.first(block).expect("an invoke has a landing pad");
    let Op::LandingPad(clauses) = func[pad].op else { unreachable!("an invoke has a landing pad") };
    let mut params = [Type::PTR, Type::I32].map(|ty| func.new_node(Op::Param, ty, &[], func[pad].position));
    for (index, result) in take_results(func, pad) {
        params[index] = into_param(func, result);
    }
    func.remove(pad);
    func.set_params(block, &params);
    Handler { block, clauses }
}

fn into_param(func: &mut Function, result: Value) -> Value {
    func[result].op = Op::Param;
    func.set_args(result, &[]);
    result
}

/// Replaces a return by a jump to `rest`, or by nothing if the caller's code follows it directly.
fn leave(func: &mut Function, ret: Value, rest: Option<Block>, results: &Results) {
    let values: SmallVec<[Value; 2]> = results.iter().map(|&(index, _)| func.arg(ret, index)).collect();
    match rest {
        Some(rest) => jump_instead(func, ret, rest, &values),
        None => {
            results.iter().zip(values).for_each(|(&(_, result), value)| func.alias(result, value));
            func.remove(ret);
        }
    }
}

fn jump_instead(func: &mut Function, terminator: Value, to: Block, args: &[Value]) {
    let (block, args) = (func[terminator].block().expect("a terminator is in a block"), func.new_list(args));
    edit::end_with(func, block, Op::Jump, &[], &[Edge { to, args, probability: 1.0 }]);
}

/// Fits a call of the callee's into the caller, whose own call had the flags `outer`. Returns it if it is still a call.
fn adopt_call(func: &mut Function, call: Value, outer: CallFlags, handler: Option<Handler>) -> Option<Value> {
    let site = site_of(func, call)?;
    let flags = &mut func.calls[site].flags;
    *flags &= outer | !CallFlags::MAY_TAIL;
    let (resumes, may_unwind) = (flags.contains(CallFlags::RESUMES), !flags.contains(CallFlags::NO_UNWIND));
    match (handler, func[call].op) {
        (Some(handler), Op::Call(_)) if resumes => {
            let (args, block) = ([func.arg(call, 1), func.arg(call, 2)], func[call].block()?);
            func.remove(call);
            jump_instead(func, func.last(block)?, handler.block, &args);
            return None;
        }
        (Some(handler), Op::Call(_)) if may_unwind => {
            let (block, [normal, unwinding]) = (func[call].block()?, [(); 2].map(|()| func.new_block()));
            func.split_block(call, normal);
            func[call].op = Op::Invoke(site);
            func.set_edges(block, &[Edge::new(normal, 0.5), Edge::new(unwinding, 0.5)]);
            let position = func[call].position;
            let mut builder = Builder::at_end(func, unwinding);
            builder.position = position;
            let pad = builder.inst(Op::LandingPad(handler.clauses), Type::VOID, &[]);
            let args = [builder.result(pad, 0, Type::PTR), builder.result(pad, 1, Type::I32)];
            builder.jump(handler.block, &args);
        }
        _ => {}
    }
    Some(call)
}

/// Adds the handler's clauses after a pad's own, which were copied for it alone.
fn widen_pad(func: &mut Function, pad: Value, own: Span, handler: Handler) {
    let first = func.clauses.len();
    func.clauses.extend_from_within(own.range());
    for index in handler.clauses.range() {
        if !func.clauses[own].contains(&func.clauses[index]) {
            func.clauses.push(func.clauses[index].clone());
        }
    }
    func[pad].op = Op::LandingPad(Span::between(first, func.clauses.len()));
}
