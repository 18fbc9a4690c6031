//! Runs the solvers on a data-flow problem, and shows the steps, the fixed point, or how the solvers compare.

use std::time::Instant;

use regatta::graph::dataflow::{Inapplicable, Phase, Problem, Solution, Solver, Step, solve};
use regatta::ir::Block;

use super::Request;
use super::sheet::{Cell, Format, Sheet, Table};
use super::subject::Subject;
use crate::Failure;

/// A trace keeps two whole facts a step, so it is cut short once they have this many members in all.
const MAX_TRACED: usize = 2_000_000;

/// A problem with the means to show its facts.
pub struct Shown<'a, P: Problem> {
    pub subject: &'a Subject,
    pub title: String,
    pub problem: &'a P,
    pub fact: &'a dyn Fn(&P::Fact) -> Cell,
}

impl<P: Problem> Shown<'_, P> {
    /// Does what `request` asks. `result` adds what is to be said of the fixed point.
    pub fn sheet(
        &self,
        request: &Request,
        result: impl FnOnce(&mut Sheet, &Solution<P::Fact>) -> Result<(), Failure>,
    ) -> Result<Sheet, Failure> {
        let mut sheet = Sheet { title: self.title.clone(), ..Sheet::default() };
        let Some((name, solver)) = Solver::all(request.seed).into_iter().find(|&(name, _)| name == request.solver)
        else {
            sheet.tables.push(self.compare(request.seed));
            return Ok(sheet);
        };
        let (mut rows, mut steps, mut traced) = (Vec::new(), 0, 0);
        let solution = solve(self.problem, &self.subject.flow, solver, &mut |step| {
            steps += 1;
            if request.trace && traced < MAX_TRACED {
                let row = self.step(steps, &step);
                traced += row.iter().map(Cell::size).sum::<usize>();
                rows.push(row);
            }
        });
        let solution =
            solution.map_err(|why| Failure::usage(format_args!("`{name}` cannot be used: {}", self.reason(why))))?;
        if request.trace {
            sheet.figures.push(("steps", Cell::Number(steps)));
            sheet
                .notes
                .extend((rows.len() < steps).then(|| format!("The trace shows {} of {steps} steps.", rows.len())));
            sheet.tables.push(Table {
                name: "trace",
                columns: &["step", "phase", "block", "in", "out", "effect"],
                rows,
            });
        }
        result(&mut sheet, &solution)?;
        let in_rounds = if solution.rounds > 0 { format!(" in {} rounds", solution.rounds) } else { String::new() };
        let blocks = self.subject.blocks().count();
        sheet.notes.push(format!("Solver {name}: {} visits to {blocks} blocks{in_rounds}.", solution.visits));
        sheet.figures.extend([("solver", Cell::text_of(name)), ("visits", Cell::Number(solution.visits))]);
        sheet.figures.push(("rounds", rounds(&solution)));
        Ok(sheet)
    }

    /// The facts around each block, with `more` cells before them; or the flow graph with those around its code.
    pub fn per_block(
        &self,
        request: &Request,
        columns: &'static [&'static str],
        more: impl Fn(Block) -> Vec<Cell>,
    ) -> Result<Sheet, Failure> {
        let subject = self.subject;
        self.sheet(request, |sheet, solution| {
            let facts = |block| [solution.before(block), solution.after(block)].map(self.fact);
            if request.format == Format::Dot {
                let lines = |block| {
                    let [top, bottom] = facts(block).map(|fact| fact.text(", "));
                    [vec![format!("in: {top}").into()], subject.code(block), vec![format!("out: {bottom}").into()]]
                        .concat()
                };
                sheet.graph = subject.code_graph(lines);
            } else {
                let row = |block| {
                    [Cell::Text(subject.block(block))].into_iter().chain(more(block)).chain(facts(block)).collect()
                };
                sheet.tables.push(Table { name: "blocks", columns, rows: subject.blocks().map(row).collect() });
            }
            Ok(())
        })
    }

    fn step(&self, number: usize, step: &Step<P::Fact>) -> Vec<Cell> {
        let phase = match step.phase {
            Phase::Round(round) => format!("round {round}"),
            Phase::Worklist => "worklist".into(),
            Phase::Region(None) => "function".into(),
            Phase::Region(Some(header)) => format!("loop {}", self.subject.block(header)),
            Phase::Narrowing(round) => format!("narrow {round}"),
        };
        let marks = [(step.widened, "widened"), (step.changed, "changed")];
        let queued = step.queued.iter().map(|&block| format!("queued {}", self.subject.block(block)).into());
        let effect = marks.into_iter().filter(|&(holds, _)| holds).map(|(_, mark)| mark.into()).chain(queued).collect();
        let (block, before, after) =
            (self.subject.block(step.block), (self.fact)(step.before), (self.fact)(step.after));
        vec![Cell::Number(number), Cell::text_of(phase), Cell::Text(block), before, after, Cell::Lines(effect)]
    }

    fn compare(&self, seed: u64) -> Table {
        let mut first = None;
        let row = |(name, solver): (&str, Solver)| {
            let start = Instant::now();
            let outcome = solve(self.problem, &self.subject.flow, solver, &mut |_| {});
            let time = Cell::Seconds(start.elapsed().as_secs_f64());
            let (figures, verdict) = match outcome {
                Ok(solution) => {
                    let figures = [Cell::Number(solution.visits), rounds(&solution), time];
                    let verdict = match first.as_ref().map(|first| solution.agrees_with(first)) {
                        None => "a fixed point",
                        Some(true) => "the same",
                        Some(false) => "another, since widening depends on the order",
                    };
                    first.get_or_insert(solution);
                    (figures, verdict.into())
                }
                Err(why) => ([const { Cell::Nothing }; 3], format!("none: {}", self.reason(why))),
            };
            [Cell::text_of(name)].into_iter().chain(figures).chain([Cell::text_of(verdict)]).collect()
        };
        let rows = Solver::all(seed).into_iter().map(row).collect();
        Table { name: "solvers", columns: &["solver", "visits", "rounds", "time", "result"], rows }
    }

    fn reason(&self, why: Inapplicable) -> String {
        match why {
            Inapplicable::Irreducible(header) => format!("the loop at {} is irreducible", self.subject.block(header)),
            Inapplicable::NoSummaries => "only gen and kill sets can be composed".into(),
        }
    }
}

fn rounds<F>(solution: &Solution<F>) -> Cell {
    if solution.rounds > 0 { Cell::Number(solution.rounds as usize) } else { Cell::Nothing }
}
