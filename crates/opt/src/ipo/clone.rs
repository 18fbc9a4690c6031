//! Procedure cloning (after Cooper, Hall and Kennedy): a call with constant arguments gets a copy of its callee that is
//! specialised for them, if much of the callee then falls away.
//!
//! Calls with the same constants share a copy. A recursive function is specialised only for the arguments that it passes
//! on unchanged, so that its copy calls itself and has no more need of them.

use regatta_analysis::{CallGraph, direct_callee};
use regatta_ir::{CallFlags, EntityRef, Function, FunctionFlags, Op, Symbol, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::calls::{calls, fits, has_simple_params, invariant_params, redirect, rename, self_calls};
use super::constants::portable;
use super::cost::{Appraiser, Known, Survey};
use crate::copy::folding::FoldingCopier;
use crate::{Cleanup, ModulePass, Program, is_off_limits};

const MOST_SIZE: u32 = 1000;
/// A copy must be at most this many per cent of its original.
const MOST_PERCENT: u32 = 70;
/// A recursive function of at most this size gains enough from passing fewer arguments.
const SMALL_RECURSION: u32 = 120;
/// All the copies together may add this to the module, and a fiftieth of its size.
const BUDGET: u32 = 500;

/// The `clone` pass.
#[derive(Default)]
pub struct Specialise {
    appraiser: Appraiser,
    copier: FoldingCopier,
}

/// A body, and a constant for some of its parameters.
type Request = (usize, SmallVec<[Option<Op>; 6]>);

/// A function that may be cloned.
struct Original {
    survey: Survey,
    /// For each parameter, whether a copy may fix it.
    may_fix: Vec<bool>,
}

impl ModulePass for Specialise {
    fn run(&mut self, program: &mut Program, cleanup: &mut Cleanup) {
        let graph = CallGraph::direct(&program.module, &program.functions);
        let surveys: Vec<_> = program.functions.iter().map(|func| Survey::of(func, &program.module)).collect();
        let mut budget = BUDGET + surveys.iter().map(|survey| survey.size).sum::<u32>() / 50;
        let originals: Vec<_> =
            program.functions.iter().zip(surveys).map(|(func, survey)| original(program, func, survey)).collect();
        let mut answers: FxHashMap<Request, Option<Symbol>> = FxHashMap::default();

        // Copies are callers too.
        let mut caller = 0;
        while let Some(func) = program.functions.get(caller) {
            let wants_speed =
                !func.flags.intersects(FunctionFlags::COLD | FunctionFlags::OPTIMISE_FOR_SIZE) && !is_off_limits(func);
            let sites = calls(func).filter(|&(_, site)| {
                wants_speed && !func.calls[site].flags.intersects(CallFlags::COLD | CallFlags::NO_INLINE)
            });
            let requests: Vec<_> =
                sites.filter_map(|(call, _)| Some((call, request(program, &graph, &originals, func, call)?))).collect();
            for (call, request) in requests {
                let original = originals[request.0].as_ref().expect("it was requested");
                let answer = answers
                    .entry(request)
                    .or_insert_with_key(|request| self.make(program, request, original, &mut budget));
                answer.iter().for_each(|&copy| redirect(&mut program.functions[caller], call, copy));
            }
            caller += 1;
        }
        cleanup(program, &Vec::from_iter(originals.len()..program.functions.len()));
    }
}

fn original(program: &Program, func: &Function, survey: Survey) -> Option<Original> {
    let is_free = !survey.is_pinned && !program.module.is_interposable(func.symbol) && has_simple_params(func);
    let is_wanted = survey.size <= MOST_SIZE && !func.flags.intersects(FunctionFlags::NO_INLINE | FunctionFlags::COLD);
    (is_free && is_wanted)
        .then(|| Original { survey, may_fix: invariant_params(func, &Vec::from_iter(self_calls(func))) })
}

fn request(
    program: &Program,
    graph: &CallGraph,
    originals: &[Option<Original>],
    func: &Function,
    call: Value,
) -> Option<Request> {
    let index = graph.body_of(direct_callee(func, call)?)?.index();
    let args = func.args(call)[1..].iter().zip(&originals[index].as_ref()?.may_fix);
    let constants: SmallVec<_> = args.map(|(&arg, &may_fix)| portable(func, arg).filter(|_| may_fix)).collect();
    (constants.iter().any(Option::is_some) && fits(func, call, &program.functions[index])).then_some((index, constants))
}

impl Specialise {
    fn make(
        &mut self,
        program: &mut Program,
        (index, constants): &Request,
        original: &Original,
        budget: &mut u32,
    ) -> Option<Symbol> {
        let (func, Survey { size, calls_itself, .. }) = (&program.functions[*index], original.survey);
        let known = constants.iter().map(|constant| match constant {
            Some(Op::Const(bits)) => Known::Bits(*bits),
            Some(_) => Known::Symbol,
            None => Known::Nothing,
        });
        let limit = if calls_itself && size <= SMALL_RECURSION { size } else { size * MOST_PERCENT / 100 };
        let left = self.appraiser.size_given(func, known, limit.min(*budget))?;
        *budget = budget.checked_sub(left.max(size / 4).max(1))?;
        let mut copy = self.copier.specialise(func, |param| constants[param]);
        rename(&mut program.module, &mut copy, "clone");
        program.functions.push(copy);
        program.functions.last().map(|copy| copy.symbol)
    }
}
