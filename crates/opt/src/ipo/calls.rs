//! What the interprocedural passes ask of calls and definitions, and the edits that they share.

use regatta_analysis::{Body, CallGraph};
use regatta_ir::{
    AbiValue, Block, Builder, CallFlags, CallId, CallSite, EntityRef, Function, FunctionFlags, Linkage, Module, Op,
    Passing, Signature, Span, Symbol, SymbolData, Type, Value, Visibility,
};

use crate::{Program, is_off_limits};

/// The site of a call or an invoke.
#[inline]
pub fn site_of(func: &Function, value: Value) -> Option<CallId> {
    if let Op::Call(site) | Op::Invoke(site) = func[value].op { Some(site) } else { None }
}

/// Every call and invoke, each block's in order.
pub fn calls(func: &Function) -> impl Iterator<Item = (Value, CallId)> {
    let instructions = func.blocks().flat_map(|block| func.instructions(block));
    instructions.filter_map(|value| Some((value, site_of(func, value)?)))
}

/// The calls of a function to itself.
pub fn self_calls(func: &Function) -> impl Iterator<Item = Value> {
    calls(func).map(|(call, _)| call).filter(|&call| func[func.arg(call, 0)].op == Op::Address(func.symbol, 0))
}

/// For each parameter, whether every one of `recursions` passes it on as it came.
pub fn invariant_params(func: &Function, recursions: &[Value]) -> Vec<bool> {
    let is_passed_on = |(index, param)| recursions.iter().all(|&call| func.args(call).get(1 + index) == Some(param));
    func.params(Block::ENTRY).iter().enumerate().map(is_passed_on).collect()
}

/// Whether a call passes what `callee` takes and expects what it gives. Old C and casts allow calls that do not.
pub fn fits(caller: &Function, call: Value, callee: &Function) -> bool {
    let Some(site) = site_of(caller, call).map(|site| caller.calls[site]) else { return false };
    let alike = |ours: Span, theirs: Span| {
        let form = |value: &AbiValue| (value.ty, value.passing);
        caller.abi_values[ours].iter().map(form).eq(callee.abi_values[theirs].iter().map(form))
    };
    alike(site.signature.params, callee.signature.params)
        && alike(site.signature.results, callee.signature.results)
        && !site.flags.intersects(CallFlags::MUST_TAIL | CallFlags::RETURNS_TWICE)
}

/// Whether each parameter takes its place by itself, so that one may be dropped without disturbing the rest.
pub fn has_simple_params(func: &Function) -> bool {
    let is_simple =
        |param: &AbiValue| matches!(param.passing, Passing::Plain | Passing::ZeroExtended | Passing::SignExtended);
    !func.signature.variadic && func.abi_values[func.signature.params].iter().all(is_simple)
}

/// Whether the function has a call that must reuse its frame, and so its signature.
pub fn has_must_tail(func: &Function) -> bool {
    func.calls.values().any(|site| site.flags.contains(CallFlags::MUST_TAIL))
}

/// Whether calls are sure to run this very body, and not one that means the same but was optimised otherwise.
pub fn is_exact(module: &Module, func: &Function) -> bool {
    let data = &module.symbols[func.symbol];
    data.is_defined && data.linkage != Linkage::WeakEquivalent && !module.is_interposable(func.symbol)
}

/// Whether nothing outside the module, and nothing that the back end adds, can name a symbol.
pub fn is_private(module: &Module, symbol: Symbol) -> bool {
    let data = &module.symbols[symbol];
    data.linkage.is_private() && !data.is_pinned() && !module.is_runtime(symbol)
}

/// Whether the graph has every call to a body, and each of them fits it.
pub fn has_known_callers(program: &Program, graph: &CallGraph, body: Body) -> bool {
    let callee = &program.functions[body.index()];
    is_private(&program.module, callee.symbol)
        && !graph.is_address_taken(body)
        && !is_off_limits(callee)
        && graph.calls_to(body).iter().all(|call| fits(&program.functions[call.caller.index()], call.site, callee))
}

/// Drops the parameters whose place in `keeps` is false.
pub fn retain_params(func: &mut Function, keeps: &[bool]) {
    let params: Vec<_> = kept(func.params(Block::ENTRY), keeps).collect();
    func.set_params(Block::ENTRY, &params);
    func.signature.params = retain_abi_values(func, func.signature.params, keeps);
}

/// Drops the same arguments from a call.
pub fn retain_args(func: &mut Function, call: Value, keeps: &[bool]) {
    let site = site_of(func, call).expect("it is a call");
    let args: Vec<_> = [func.arg(call, 0)].into_iter().chain(kept(&func.args(call)[1..], keeps)).collect();
    func.set_args(call, &args);
    func.calls[site].signature.params = retain_abi_values(func, func.calls[site].signature.params, keeps);
    let (borrowed, places) = (func.calls[site].borrowed, (0..16).zip(keeps).filter(|&(_, &keeps)| keeps));
    func.calls[site].borrowed = places.enumerate().map(|(new, (old, _))| (borrowed >> old & 1) << new).sum();
}

fn retain_abi_values(func: &mut Function, values: Span, keeps: &[bool]) -> Span {
    let values: Vec<_> = kept(&func.abi_values[values], keeps).collect();
    Span::append(&mut func.abi_values, values)
}

pub fn kept<T: Copy>(items: &[T], keeps: &[bool]) -> impl Iterator<Item = T> {
    items.iter().zip(keeps).filter_map(|(&item, &keeps)| keeps.then_some(item))
}

/// Makes a call go to `callee`.
pub fn redirect(func: &mut Function, call: Value, callee: Symbol) {
    func.args_mut(call)[0] = func.new_node(Op::Address(callee, 0), Type::PTR, &[], func[call].position);
}

/// Ends a block by calling `callee`, never to be inlined, and returning whatever that does.
pub fn forward(builder: &mut Builder, callee: Symbol, signature: Signature, args: &[Value], flags: CallFlags) {
    let address = builder.leaf(Op::Address(callee, 0), Type::PTR);
    let site =
        builder.func.calls.push(CallSite { signature, flags: flags | CallFlags::NO_INLINE, ..CallSite::default() });
    let call = builder.inst(Op::Call(site), Type::VOID, &[&[address], args].concat());
    let result = |(index, at): (usize, usize)| builder.result(call, index, builder.func.abi_values[at].ty);
    let results: Vec<_> = signature.results.range().enumerate().map(result).collect();
    builder.terminate(Op::Return, &results, &[]);
}

/// Gives `func` a private symbol, named after its present one and `role`. The symbol's number keeps the name unique.
pub fn rename(module: &mut Module, func: &mut Function, role: &str) {
    let old = module.symbols[func.symbol].clone();
    func.flags -= FunctionFlags::DISCARDABLE;
    func.symbol = module.symbols.push(SymbolData {
        name: format!("{}.{role}.{}", old.name, module.symbols.len()).into(),
        linkage: Linkage::Internal,
        visibility: Visibility::Default,
        is_defined: true,
        is_local: true,
        is_retained: false,
        is_used: false,
        comdat: None,
        ..old
    });
}
