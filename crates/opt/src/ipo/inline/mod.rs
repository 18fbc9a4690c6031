//! Inlining, bottom-up over the call graph.
//!
//! Functions are taken in waves. Each inlines only callees of earlier waves, which are finished and already simplified,
//! so their sizes are true; then the wave is simplified in parallel. Nothing depends on the order within a wave. Calls
//! that inlining exposes are judged in turn, a few levels deep, under the same budget.
//!
//! Bodies refer to static variables by symbol, so every copy shares them.

mod fast_path;
mod policy;
mod splice;

use regatta_analysis::{Body, CallGraph, direct_callee};
use regatta_graph::Flow;
use regatta_ir::{CallFlags, EntityRef, Function, FunctionFlags, Value};
use regatta_profile::Estimates;

use self::fast_path::FastPaths;
use self::policy::{Budget, Policy, Site};
use self::splice::Splicer;
use super::calls::{calls, fits, has_known_callers, site_of};
use super::cost::Survey;
use crate::{Cleanup, ModulePass, Program, is_off_limits};

/// How many levels of exposed calls are judged.
const CASCADE: usize = 3;
/// Simplifying a wave takes some time in the size of the module, so any later waves are simplified together at the end.
const MOST_SIMPLIFIED_WAVES: usize = 200;

/// The `inline` pass.
#[derive(Default)]
pub struct Inline {
    /// For each body, what callers may use of it once its wave is over.
    offers: Vec<Option<Offer>>,
    policy: Policy,
    fast_paths: FastPaths,
    splicer: Splicer,
    flow: Flow,
    estimates: Estimates,
}

/// A finished function, as its callers see it.
struct Offer {
    survey: Survey,
    /// It has one call, and so goes away if that is inlined.
    is_called_once: bool,
    /// A small function that does its quick cases and calls it for the rest.
    fast_path: Option<Box<(Function, Survey)>>,
}

impl ModulePass for Inline {
    fn run(&mut self, program: &mut Program, cleanup: &mut Cleanup) {
        let graph = CallGraph::direct(&program.module, &program.functions);
        let is_called_once = |body| graph.calls_to(body).len() == 1 && has_known_callers(program, &graph, body);
        let called_once: Vec<_> = (0..program.functions.len()).map(Body::new).map(is_called_once).collect();
        self.policy.begin(&program.functions);
        self.offers = program.functions.iter().map(|_| None).collect();

        let mut changed = Vec::new();
        for (number, wave) in waves(program, &graph).into_iter().enumerate() {
            changed.extend(wave.iter().copied().filter(|&index| {
                let mut caller = std::mem::take(&mut program.functions[index]);
                let has_changed = !is_off_limits(&caller) && self.inline_into(&mut caller, program, &graph);
                program.functions[index] = caller;
                has_changed
            }));
            if number < MOST_SIMPLIFIED_WAVES && !changed.is_empty() {
                cleanup(program, &std::mem::take(&mut changed));
            }
            for index in wave {
                self.offers[index] = self.offer(program, index, called_once[index]);
            }
        }
        cleanup(program, &changed);
        program.drop_borrowed();
    }
}

/// The bodies, grouped so that callees come in earlier waves. In a cycle of calls the small functions come first.
fn waves(program: &Program, graph: &CallGraph) -> Vec<Vec<usize>> {
    let mut waves: Vec<Vec<usize>> = Vec::new();
    let mut next_wave = vec![0; program.functions.len()];
    for component in graph.bottom_up() {
        let mut members = component.to_vec();
        members.sort_by_key(|body| {
            let func = &program.functions[body.index()];
            (!func.flags.contains(FunctionFlags::ALWAYS_INLINE), func.value_count())
        });
        for body in members {
            let wave = graph.calls_from(body).iter().map(|call| next_wave[call.callee.index()]).max().unwrap_or(0);
            waves.resize_with(waves.len().max(wave + 1), Vec::new);
            waves[wave].push(body.index());
            next_wave[body.index()] = wave + 1;
        }
    }
    waves
}

impl Inline {
    /// Says whether anything was inlined.
    fn inline_into(&mut self, caller: &mut Function, program: &Program, graph: &CallGraph) -> bool {
        let mut candidates: Vec<Value> = calls(caller).map(|(call, _)| call).collect();
        let mut budget = Budget::of(caller, Survey::of(caller, &program.module));
        for level in 0..=CASCADE {
            let mut sites: Vec<_> = (candidates.drain(..))
                .filter_map(|call| site(&self.offers, caller, call, program, graph, level == 0))
                .collect();
            if !sites.is_empty() {
                self.flow.compute(caller);
                self.estimates.compute(caller, &self.flow);
                sites.retain_mut(|site| {
                    let block = caller[site.call].block().filter(|&block| self.flow.cfg.is_reachable(block));
                    block.map(|block| site.frequency = self.estimates.of(block)).is_some()
                });
            }
            let chosen = self.policy.choose(caller, &sites, &mut budget);
            if chosen.is_empty() {
                return level > 0;
            }
            // Last first, so that no instruction moves to a new block twice.
            for &(call, callee) in chosen.iter().rev() {
                self.splicer.splice(caller, call, callee, &mut candidates);
            }
            caller.resolve_aliases();
        }
        true
    }

    fn offer(&mut self, program: &mut Program, index: usize, is_called_once: bool) -> Option<Offer> {
        let (module, func) = (&program.module, &mut program.functions[index]);
        // A borrowed body means the same as whichever one the program ends up with.
        let is_trusted = func.flags.contains(FunctionFlags::ALWAYS_INLINE) || !module.symbols[func.symbol].is_defined;
        if func.flags.contains(FunctionFlags::NO_INLINE) || module.is_interposable(func.symbol) && !is_trusted {
            return None;
        }
        let survey = Some(Survey::of(func, module)).filter(|survey| !survey.is_pinned)?;
        let fast_path = self.fast_paths.extract(func, survey).map(|stub| {
            let survey = Survey { calls_itself: false, ..Survey::of(&stub, module) };
            Box::new((stub, survey))
        });
        Some(Offer { survey, is_called_once, fast_path })
    }
}

/// A call, if it may be inlined at all. Only an `original` one can be its callee's only call.
fn site<'a>(
    offers: &'a [Option<Offer>],
    caller: &Function,
    call: Value,
    program: &'a Program,
    graph: &CallGraph,
    is_original: bool,
) -> Option<Site<'a>> {
    let index = graph.body_of(direct_callee(caller, call)?)?.index();
    let (offer, callee) = (offers[index].as_ref()?, &program.functions[index]);
    let flags = caller.calls[site_of(caller, call)?].flags;
    let unwinds_alike = caller.personality.zip(callee.personality).is_none_or(|(ours, theirs)| ours == theirs);
    let is_only_call = offer.is_called_once && is_original;
    (!flags.contains(CallFlags::NO_INLINE) && unwinds_alike && fits(caller, call, callee)).then_some(Site {
        call,
        flags,
        callee,
        offer,
        is_only_call,
        frequency: 0.0,
    })
}
