//! The observer: turns what it sees of one compilation into one side of the page.

use std::collections::BTreeMap;

use regatta::ir::{self, Module};
use regatta::machine::Function;
use regatta::opt::Runner;
use regatta::regalloc::{Allocation, Allocator, Liveness, Problem};
use regatta::sched::Setting;
use regatta::{Observer, Sight, Step};
use serde::Serialize;

use crate::assembly::Encoded;
use crate::book::Book;
use crate::identity::{IrNames, MachineNames};
use crate::listing::{self, Listing};
use crate::ranges::Ranges;
use crate::timing::Timetable;
use crate::{Contender, flow, interference};

/// The optimiser may run any number of passes. Once their listings have so many lines, the rest are left out.
const MOST_LINES_OF_PASSES: usize = 100_000;

/// What one configuration did.
#[derive(Default, Serialize)]
pub(crate) struct Side {
    pub label: String,
    /// Each axis's option, and its stage.
    choices: BTreeMap<&'static str, String>,
    pub counts: BTreeMap<&'static str, u64>,
    /// How often a profile saw the function called.
    calls: Option<u64>,
    pub stages: Vec<Stage>,
    ranges: Option<Ranges>,
    interference: Option<interference::Graph>,
    pub flow: Option<Vec<flow::Placed>>,
    timetables: Vec<Timetable>,
}

#[derive(Serialize)]
pub(crate) struct Stage {
    name: String,
    about: String,
    form: Form,
    listing: Option<usize>,
}

/// The language that a listing is in.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    Source,
    Ir,
    Virtual,
    Physical,
    Assembly,
}

pub(crate) struct Recorder {
    pub book: Book,
    pub side: Side,
    names: MachineNames,
    lines_of_passes: usize,
    /// The IR as read, numbered as it is after a pass, for as long as no pass has changed it.
    untouched: Option<Listing>,
    /// The last stage before the first scheduling, which is timed only if that scheduling happens.
    unscheduled: Function,
}

impl Observer for Recorder {
    fn see(&mut self, module: &Module, sight: Sight<'_>) {
        match sight {
            Sight::Ir { after, func } => {
                self.ir(module, after.name(), after.summary(), func);
                self.untouched = (after == Step::Read).then(|| self.listing(module, &Runner::compacted(func)));
            }
            Sight::Optimised { pass, func } => self.pass(module, pass, func),
            Sight::Selected { from, selector, func } => {
                let names = self.ir(module, "shape", "lowering switches and splitting critical edges", from);
                self.names = MachineNames::selected(&names, selector, func);
            }
            Sight::Machine { after, func, setting } => self.machine(module, after, func, setting),
            Sight::Allocated { problem, answer, allocator } => self.allocation(&problem, answer, allocator),
            Sight::Encoded { func, fragment, starts, disassemble } => {
                let listing = Encoded { module, func, fragment, starts, disassemble, names: &self.names }.listing();
                self.add(Step::Encode.name(), "the encoded bytes, disassembled", Form::Assembly, Some(listing));
                (self.side.flow, self.side.calls) = (Some(flow::blocks(func, &self.names)), func.entry_count);
            }
        }
    }
}

impl Recorder {
    pub fn new(book: Book, contender: &Contender) -> Recorder {
        let mut side =
            Side { label: contender.label.clone(), choices: contender.config.choices().collect(), ..Side::default() };
        if book.source.is_present() {
            let (name, about) = ("source".to_owned(), "the LLVM IR as it was written".to_owned());
            side.stages.push(Stage { name, about, form: Form::Source, listing: Some(0) });
        }
        Recorder {
            book,
            side,
            names: MachineNames::default(),
            lines_of_passes: 0,
            untouched: None,
            unscheduled: Function::default(),
        }
    }

    fn add(&mut self, name: &str, about: &str, form: Form, listing: Option<Listing>) {
        let listing = listing.map(|listing| self.book.add(listing));
        self.side.stages.push(Stage { name: name.to_owned(), about: about.to_owned(), form, listing });
    }

    fn ir(&mut self, module: &Module, name: &str, about: &str, func: &ir::Function) -> IrNames {
        let names = IrNames::new(func, &self.book.source, &mut self.book.register);
        self.add(name, about, Form::Ir, Some(listing::of_ir(module, func, &names)));
        names
    }

    fn listing(&mut self, module: &Module, func: &ir::Function) -> Listing {
        listing::of_ir(module, func, &IrNames::new(func, &self.book.source, &mut self.book.register))
    }

    fn pass(&mut self, module: &Module, pass: &str, func: &ir::Function) {
        if self.lines_of_passes > MOST_LINES_OF_PASSES {
            if self.side.stages.last().is_some_and(|stage| stage.listing.is_some()) {
                self.add("more passes", "the rest of the optimiser's passes", Form::Ir, None);
            }
            return;
        }
        let (known, about) = (self.book.listings.len(), "a pass of the optimiser");
        let listing = self.listing(module, func);
        self.untouched.take_if(|untouched| *untouched != listing);
        match self.side.stages.last().filter(|_| self.untouched.is_some()) {
            Some(&Stage { form, listing, .. }) => {
                self.side.stages.push(Stage { name: pass.to_owned(), about: about.to_owned(), form, listing });
            }
            None => self.add(pass, about, Form::Ir, Some(listing)),
        }
        self.lines_of_passes += self.book.listings.iter().skip(known).map(Vec::len).sum::<usize>();
    }

    fn machine(&mut self, module: &Module, after: Step, func: &Function, setting: &Setting) {
        let is_allocated = self.side.ranges.is_some();
        if after == Step::Sched && !is_allocated {
            self.side.timetables.push(Timetable::new(
                self.side.stages.len() - 1,
                &self.unscheduled,
                setting,
                &self.names,
            ));
        }
        self.names.update(func, &mut self.book.register);
        let is_late = is_allocated && matches!(after, Step::Tidy | Step::Sched);
        let name = if is_late { format!("late {}", after.name()) } else { after.name().to_owned() };
        let form = if is_allocated { Form::Physical } else { Form::Virtual };
        self.add(&name, after.summary(), form, Some(listing::of_machine(module, setting.target, func, &self.names)));
        if matches!(after, Step::Sched | Step::Place) {
            self.side.timetables.push(Timetable::new(self.side.stages.len() - 1, func, setting, &self.names));
        } else if !is_allocated {
            self.unscheduled.clone_from(func);
        }
    }

    fn allocation(&mut self, problem: &Problem, answer: &Allocation, allocator: &dyn Allocator) {
        let mut liveness = Liveness::default();
        liveness.compute(problem, true);
        let ranges = Ranges::new(problem, &liveness, answer, &self.names);
        self.names.insert_moves(problem.func, ranges.moved());
        self.side.ranges = Some(ranges);
        self.side.interference = Some(interference::Graph::new(problem, &liveness, allocator.interference()));
    }
}
