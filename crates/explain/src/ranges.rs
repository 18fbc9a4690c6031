//! Where each value was kept: live ranges against registers and spill slots, for the answer of any allocator.
//!
//! An answer says where each operand is and what is moved, but not which value a move carries. That follows from a
//! backward analysis, liveness of places: a place holds whichever value its next reader wants.

use std::collections::{BTreeMap, BTreeSet};

use regatta::ir::{Block, EntityRef};
use regatta::machine::{Class, Function, InstId, Location, Opcode, Reg, VReg};
use regatta::regalloc::{Action, Allocation, Liveness, Point, Problem};
use regatta_graph::Partition;
use serde::{Serialize, Serializer};

use crate::identity::{Id, MachineNames};

/// The function as it was allocated: its instructions in the working order, with the moves between them.
#[derive(Serialize)]
pub(crate) struct Ranges {
    /// The id of each virtual register.
    values: Vec<Option<Id>>,
    /// For each virtual register, one that stands for all the parameters and arguments that share its spill slot.
    webs: Vec<u32>,
    /// The registers of each class that the allocator may use, in its order.
    registers: [Vec<usize>; 2],
    /// The registers that a call preserves.
    preserved: Vec<usize>,
    /// The name of each place that is used. Those from `slots` on are spill slots.
    places: BTreeMap<usize, String>,
    slots: usize,
    /// The sets of registers that rows destroy.
    clobbers: Vec<Vec<usize>>,
    blocks: Vec<BlockRows>,
    rows: Vec<Row>,
    stays: Vec<Stay>,
}

#[derive(Serialize)]
struct BlockRows {
    id: Option<Id>,
    frequency: f32,
    depth: u32,
    /// That of the innermost loop around it.
    header: Option<usize>,
    /// Its label's row, and one past its last.
    start: usize,
    end: usize,
}

#[derive(Serialize)]
struct Row {
    kind: Kind,
    /// The instruction that it is, or that it comes before.
    at: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reads: Vec<Touch>,
    /// In a move, each gets what the read of the same index had.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    writes: Vec<Touch>,
    clobbers: u8,
    /// How many values of each class are live: the pressure before anything is spilled.
    live: [i32; 2],
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Label,
    Instruction,
    Spill,
    Reload,
    Copy,
    Swap,
    Remat,
    /// An undefined value is put somewhere, which takes no code.
    Undef,
}

/// A place, and the value in it.
#[derive(Clone, Copy)]
struct Touch(Location, Option<VReg>);

/// A place, a virtual register, and from when until when it is there. Time is in half rows: odd in the middle of one.
#[derive(Serialize)]
struct Stay(usize, usize, usize, usize);

/// The value that is wanted from each place.
type Wanted = BTreeMap<Location, VReg>;

impl Ranges {
    pub fn new(problem: &Problem, liveness: &Liveness, answer: &Allocation, names: &MachineNames) -> Ranges {
        let Problem { func, isa, .. } = *problem;
        let usable = |class| {
            let order = isa.class(class).allocation_order.iter();
            order.filter(|&&reg| problem.usable().contains(reg)).map(|reg| reg.index()).collect()
        };
        let mut ranges = Ranges {
            values: func.vregs.keys().map(|vreg| names.value(vreg)).collect(),
            webs: Vec::new(),
            registers: Class::ALL.map(usable),
            preserved: problem.callee_saved().iter().map(Reg::index).collect(),
            places: BTreeMap::new(),
            slots: Reg::COUNT,
            clobbers: func.clobbers.iter().map(|set| set.whole.iter().map(Reg::index).collect()).collect(),
            blocks: Vec::new(),
            rows: Vec::new(),
            stays: Vec::new(),
        };
        ranges.list_rows(problem, &pressure(func, liveness), answer, names);
        ranges.find_stays(problem, answer);
        for &Touch(place, _) in ranges.rows.iter().flat_map(|row| &row.writes) {
            ranges.places.entry(place.index()).or_insert_with(|| isa.location_name(place));
        }
        ranges
    }

    /// The value in each operand of each inserted instruction, in order.
    pub fn moved(&self) -> Vec<Option<VReg>> {
        let operands = self.rows.iter().flat_map(|row| match row.kind {
            Kind::Label | Kind::Instruction | Kind::Undef => [&[][..], &[]],
            Kind::Swap => [&row.writes[..], &[]],
            Kind::Spill | Kind::Reload | Kind::Copy | Kind::Remat => [&row.writes[..], &row.reads],
        });
        operands.flatten().map(|&Touch(_, value)| value).collect()
    }

    fn list_rows(&mut self, problem: &Problem, pressure: &[[i32; 2]], answer: &Allocation, names: &MachineNames) {
        let (func, loops) = (problem.func, &problem.flow.loops);
        let mut edits = answer.edits.iter().peekable();
        for (block, data) in &func.blocks {
            let start = self.rows.len();
            for at in data.insts.range() {
                let live = |point: fn(InstId) -> Point| pressure[point(InstId::new(at)).0 as usize];
                let (reads, writes) = Default::default();
                let blank = Row { kind: Kind::Label, at, reads, writes, clobbers: 0, live: live(Point::entry) };
                if self.rows.len() == start {
                    self.rows.push(blank.with(Kind::Label, [], []));
                }
                while let Some(edit) = edits.next_if(|edit| edit.before.index() == at) {
                    self.rows.push(blank.with_action(func, edit.action));
                }
                let during = [Point::entry, Point::early, Point::late].map(live);
                let live = [0, 1].map(|class| during.iter().fold(0, |most, live| live[class].max(most)));
                self.rows.push(Row { live, ..blank.with_operands(func, answer) });
            }
            self.blocks.push(BlockRows {
                id: names.block(block),
                frequency: data.frequency,
                depth: loops.depth(block),
                header: loops.innermost(block).map(|inner| loops.header(inner).index()),
                start,
                end: self.rows.len(),
            });
        }
    }

    /// Iterates until no more places are wanted on entry to any block, then joins the stays that run from block to block.
    fn find_stays(&mut self, problem: &Problem, answer: &Allocation) {
        let func = problem.func;
        let mut on_entry = vec![Wanted::new(); func.blocks.len()];
        let mut pending: BTreeSet<Block> = func.blocks.keys().collect();
        while let Some(block) = pending.pop_last() {
            let wanted = self.walk_back(block, wanted_on_exit(func, block, &on_entry), |_| {});
            if wanted.len() > on_entry[block.index()].len() {
                pending.extend(problem.flow.cfg.predecessors(block));
            }
            on_entry[block.index()] = wanted;
        }
        let (mut stays, mut earliest) = (Vec::<Stay>::new(), vec![usize::MAX; Reg::COUNT + answer.slots.len()]);
        for block in func.blocks.keys().rev() {
            self.walk_back(block, wanted_on_exit(func, block, &on_entry), |new| match stays.get_mut(earliest[new.0]) {
                Some(Stay(_, value, start, _)) if (*value, *start) == (new.1, new.3) => *start = new.2,
                _ => {
                    earliest[new.0] = stays.len();
                    stays.push(new);
                }
            });
        }
        (self.stays, self.webs) = (stays, webs(func, &on_entry));
    }

    /// Names the values of a block's moves, reports its stays from last to first, and gives what it wants on entry.
    fn walk_back(&mut self, block: Block, on_exit: Wanted, mut report: impl FnMut(Stay)) -> Wanted {
        let BlockRows { start, end, .. } = self.blocks[block.index()];
        let mut open: BTreeMap<_, _> = on_exit.into_iter().map(|(place, value)| (place, (value, 2 * end))).collect();
        let mut close = |place: Location, (value, until): (VReg, usize), from| {
            report(Stay(place.index(), value.index(), from, until));
            value
        };
        for index in (start..end).rev() {
            let (row, now) = (&mut self.rows[index], 2 * index + 1);
            let is_move = matches!(row.kind, Kind::Spill | Kind::Reload | Kind::Copy | Kind::Swap);
            for (nth, Touch(place, value)) in row.writes.iter_mut().enumerate() {
                let wanted = open.remove(place).map(|stay| close(*place, stay, now));
                if is_move {
                    (*value, row.reads[nth].1) = (wanted, wanted);
                }
            }
            for &Touch(place, value) in &row.reads {
                // A place can hold an argument and its parameter at once. Each reader sees its own.
                if let Some(value) = value.filter(|&value| open.get(&place).is_none_or(|&(held, _)| held != value))
                    && let Some(other) = open.insert(place, (value, now))
                {
                    close(place, other, now);
                }
            }
        }
        open.into_iter().map(|(place, stay)| (place, close(place, stay, 2 * start))).collect()
    }
}

fn wanted_on_exit(func: &Function, block: Block, on_entry: &[Wanted]) -> Wanted {
    let mut wanted = Wanted::new();
    for edge in func.edges(block) {
        let arguments: BTreeMap<_, _> = func.params(edge.to).iter().zip(func.args(block)).collect();
        for (&place, value) in &on_entry[edge.to.index()] {
            wanted.entry(place).or_insert(**arguments.get(value).unwrap_or(&value));
        }
    }
    wanted
}

/// A parameter that arrives in a slot was stored there as an argument, so the two are one spilled variable.
fn webs(func: &Function, on_entry: &[Wanted]) -> Vec<u32> {
    let mut webs = Partition::new(func.vregs.len());
    for block in func.blocks.keys() {
        let Some(edge) = func.edges(block).first() else { continue };
        let in_slots = on_entry[edge.to.index()].iter().filter(|(place, _)| place.slot().is_some());
        let stored: BTreeSet<_> = in_slots.map(|(_, value)| value).collect();
        for (param, arg) in
            func.params(edge.to).iter().zip(func.args(block)).filter(|(param, _)| stored.contains(param))
        {
            webs.join(param.as_u32(), arg.as_u32());
        }
    }
    func.vregs.keys().map(|value| webs.find(value.as_u32())).collect()
}

/// How many values of each class are live at each point.
fn pressure(func: &Function, liveness: &Liveness) -> Vec<[i32; 2]> {
    let mut counts = vec![[0; 2]; Point::entry(InstId::new(func.insts.len())).0 as usize + 1];
    for &value in liveness.defined() {
        let class = func.vregs[value].class as usize;
        for range in liveness.ranges(value) {
            counts[range.start.0 as usize][class] += 1;
            counts[range.end.0 as usize][class] -= 1;
        }
    }
    for point in 1..counts.len() {
        counts[point] = [0, 1].map(|class| counts[point - 1][class] + counts[point][class]);
    }
    counts
}

impl Row {
    fn with(&self, kind: Kind, reads: impl Into<Vec<Touch>>, writes: impl Into<Vec<Touch>>) -> Row {
        Row { kind, reads: reads.into(), writes: writes.into(), ..*self }
    }

    fn with_action(&self, func: &Function, action: Action) -> Row {
        match action {
            Action::Copy { from, to, .. } => {
                let kind = if from.slot().is_some() { Kind::Reload } else { Kind::Copy };
                self.with(if to.slot().is_some() { Kind::Spill } else { kind }, [Touch(from, None)], [Touch(to, None)])
            }
            Action::Swap { first, second, .. } => {
                let [first, second] = [first, second].map(|reg| Touch(reg.into(), None));
                self.with(Kind::Swap, [second, first], [first, second])
            }
            Action::Rematerialise { def, to } => {
                let inst = &func.insts[def.index()];
                let kind = if inst.opcode == Opcode::UNDEF { Kind::Undef } else { Kind::Remat };
                self.with(kind, [], [Touch(to, Some(func.operands(inst)[0].vreg))])
            }
        }
    }

    fn with_operands(&self, func: &Function, answer: &Allocation) -> Row {
        let (inst, mut row) = (&func.insts[self.at], self.with(Kind::Instruction, [], []));
        let mut operands = func.operands(inst).to_vec();
        if answer.commuted.binary_search(&InstId::new(self.at)).is_ok() {
            operands.swap(1, 2);
        }
        let placed = operands.iter().zip(&answer.locations[inst.operands]);
        for (operand, &place) in placed.filter(|&(_, &place)| place != Location::NONE) {
            if operand.is_def() { &mut row.writes } else { &mut row.reads }.push(Touch(place, Some(operand.vreg)));
        }
        Row { clobbers: inst.clobbers, ..row }
    }
}

impl Serialize for Touch {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (self.0.index(), self.1.map(VReg::index)).serialize(out)
    }
}
