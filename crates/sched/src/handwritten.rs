//! A block written by hand, and the story of its scheduling.
//!
//! Each line is `NAME: [RESULT =] CLASS OPERAND…`, and `#` starts a comment. An operand in brackets is a place in
//! memory, which a `store` writes and any other class reads.

use std::fmt::Write;

use regatta_graph::Span;
use regatta_machine::{Cpu, OpClass, Row, Timing};
use rustc_hash::FxHashMap;

use crate::hazards::Counting;
use crate::{Access, Graph, ListScheduler, Object, Operation, Policy, Region, Schedule, yardstick};

/// The story lists all that is ready in every cycle, so it grows with the square of the block.
const MAX_OPERATIONS: usize = 200;

/// A mistake in a block.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BlockError {
    /// The line that it is on, counted from one.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

/// A block of named operations.
#[derive(Debug, Default)]
pub struct Handwritten<'a> {
    /// Its operations.
    pub region: Region,
    names: Vec<&'a str>,
    cells: FxHashMap<&'a str, u32>,
}

impl<'a> Handwritten<'a> {
    /// Reads a block.
    pub fn parse(text: &'a str) -> Result<Handwritten<'a>, BlockError> {
        let mut block = Handwritten::default();
        for (text, line) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if !text.is_empty() {
                block.add(text).map_err(|cause| BlockError { line, cause })?;
            }
        }
        Ok(block)
    }

    /// Schedules the block, and tells each step.
    pub fn story(&self, cpu: &Cpu) -> String {
        let (mut graph, mut list, mut table) = (Graph::default(), ListScheduler::default(), Counting::default());
        let (mut written, mut schedule) = (Schedule::default(), Schedule::default());
        graph.build(&self.region, cpu);
        list.replay(&graph, cpu, &mut table, &mut written);
        let mut narrator = Narrator {
            names: &self.names,
            graph: &graph,
            cpu,
            table: Counting::default(),
            now: 0,
            text: String::new(),
        };
        narrator.dependences();
        list.run(&graph, cpu, &mut table, &mut narrator, &mut schedule);
        narrator.reservations(&schedule);
        let bound = yardstick::bound(&graph, cpu, schedule.length.min(written.length));
        let order: Vec<_> = schedule.order.iter().map(|&node| self.names[node as usize]).collect();
        let best = if bound.is_exact { "the optimum is" } else { "the optimum is at least" };
        let (length, was, least) = (schedule.length, written.length, bound.cycles);
        format!("{}\nOrder: {}\nCycles: {length}; as written {was}; {best} {least}\n", narrator.text, order.join(" "))
    }

    fn add(&mut self, text: &'a str) -> Result<(), String> {
        let (name, rest) = text.split_once(':').ok_or("expected `NAME: [RESULT =] CLASS OPERAND…`")?;
        let (name, (results, rest)) = (name.trim(), rest.split_once('=').unwrap_or(("", rest)));
        if name.is_empty() || self.names.contains(&name) {
            return Err("every operation needs a name of its own".into());
        }
        if self.names.len() == MAX_OPERATIONS {
            return Err(format!("a block has at most {MAX_OPERATIONS} operations"));
        }
        let words = |text: &'a str| text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let class = class_named(words(rest).next().unwrap_or_default())?;
        let (places, registers): (Vec<_>, Vec<_>) = words(rest).skip(1).partition(|word| word.starts_with('['));
        if places.len() > 1 || places.iter().any(|place| !place.ends_with(']')) || results.contains('[') {
            return Err("at most one operand may be in memory, written as `[NAME]`".into());
        }
        let writes = class == OpClass::Store;
        let object = places.first().map(|place| Object::Global(self.cell(place)));
        let loads = object.is_some() && !matches!(class, OpClass::Load | OpClass::FloatLoad | OpClass::Store);
        let [reads, results] = [registers, words(results).collect()].map(|names| {
            let cells: Vec<_> = names.into_iter().map(|name| self.cell(name)).collect();
            Span::append(&mut self.region.cells, cells)
        });
        self.names.push(name);
        self.region.operations.push(Operation {
            timing: Timing { loads, ..Timing::of(class) },
            reads,
            writes: results,
            reuses: None,
            access: object.map(|object| Access { object, registers: ([0; 2], 0), offset: 0, bytes: 1, writes }),
            is_barrier: matches!(class, OpClass::Branch | OpClass::Call),
        });
        Ok(())
    }

    fn cell(&mut self, name: &'a str) -> u32 {
        let next = self.cells.len() as u32;
        *self.cells.entry(name).or_insert(next)
    }
}

fn class_named(name: &str) -> Result<OpClass, String> {
    OpClass::ALL.iter().copied().find(|class| class.name() == name).ok_or_else(|| {
        let known: Vec<_> = OpClass::ALL.iter().map(|class| class.name()).collect();
        format!("no class is named `{}`; choose from {}", name.escape_debug(), known.join(", "))
    })
}

/// Follows the scheduler with a table of its own, to say where operations collide.
struct Narrator<'a> {
    names: &'a [&'a str],
    graph: &'a Graph,
    cpu: &'a Cpu,
    table: Counting,
    now: u32,
    text: String,
}

impl Policy for Narrator<'_> {
    fn cycle(&mut self, cycle: u32, ready: impl Iterator<Item = usize>) {
        let mut ready: Vec<_> = ready.collect();
        ready.sort_by_key(|&node| (std::cmp::Reverse(self.graph.heights[node]), node));
        let ready: Vec<_> =
            ready.iter().map(|&node| format!("{}({})", self.names[node], self.graph.heights[node])).collect();
        self.now = cycle;
        let ready = if ready.is_empty() { "none".into() } else { ready.join(" ") };
        _ = writeln!(self.text, "Cycle {cycle}, ready: {ready}");
    }

    fn collided(&mut self, node: usize) {
        let taken = self.table.rows_from(self.now);
        let full = self.needs(node, |row, column, count| {
            taken.get(row).is_some_and(|taken: &Row| taken[column] + count > self.cpu.capacity[column])
        });
        _ = writeln!(self.text, "  {} collides on {full}", self.names[node]);
    }

    fn issued(&mut self, node: usize) {
        self.table.try_reserve_at(self.cpu, self.graph.timings[node], self.now);
        let all = self.needs(node, |_, _, _| true);
        _ = writeln!(self.text, "  {} issues and reserves {all}", self.names[node]);
    }
}

impl Narrator<'_> {
    /// Those entries of an operation's table that pass `test`, as `unit@cycle`.
    fn needs(&self, node: usize, test: impl Fn(usize, usize, u8) -> bool) -> String {
        let mut entries = Vec::new();
        for (offset, row) in self.cpu.pattern(self.graph.timings[node]).rows.iter().enumerate() {
            for (column, resource) in self.cpu.resources.iter().enumerate() {
                if row[column] > 0 && test(offset, column, row[column]) {
                    entries.push(format!("{}@{}", resource.name, self.now as usize + offset));
                }
            }
        }
        entries.join(" ")
    }

    fn dependences(&mut self) {
        self.text += "Priorities (critical paths) and dependences (kind, latency)\n";
        for (node, name) in self.names.iter().enumerate() {
            _ = write!(self.text, "  {name}({})", self.graph.heights[node]);
            for edge in self.graph.successors(node) {
                let kind = format!("{:?}", edge.kind).to_lowercase();
                _ = write!(self.text, "  -> {} ({kind}, {})", self.names[edge.to as usize], edge.latency);
            }
            self.text.push('\n');
        }
        self.text.push('\n');
    }

    /// The finished matrix, with the holders' names in it.
    fn reservations(&mut self, schedule: &Schedule) {
        let columns = self.cpu.resources.len();
        let mut matrix = vec![vec![String::new(); columns]; self.table.rows_from(0).len()];
        for (node, name) in self.names.iter().enumerate() {
            let pattern = &self.cpu.pattern(self.graph.timings[node]).rows;
            for (entries, row) in matrix.iter_mut().skip(schedule.cycles[node] as usize).zip(pattern) {
                entries
                    .iter_mut()
                    .zip(row)
                    .filter(|(_, count)| **count > 0)
                    .for_each(|(entry, _)| *entry += &format!("{name} "));
            }
        }
        matrix.insert(0, self.cpu.resources.iter().map(|resource| format!("{} ", resource.name)).collect());
        let widths: Vec<_> = (0..columns)
            .map(|column| matrix.iter().map(|row| row[column].chars().count()).max().unwrap_or(0))
            .collect();
        self.text.push('\n');
        for (index, row) in matrix.iter().enumerate() {
            let cycle = index.checked_sub(1).map_or("cycle".into(), |cycle| cycle.to_string());
            let entries: String = row.iter().zip(&widths).map(|(entry, &width)| format!(" {entry:width$}")).collect();
            _ = writeln!(self.text, "{cycle:>5} {}", entries.trim_end());
        }
    }
}
