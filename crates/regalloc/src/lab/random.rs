//! Random problems with every kind of operand and edge that selection makes: two-address and commuting instructions,
//! calls, divisions, shifts, temporaries, constants, irreducible loops and unwinding.

use cranelift_entity::EntityRef;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_graph::Block;
use regatta_machine::{Class, Clobbers, Constraint, Effects, Isa, Opcode, Operand, Reg, RegSet, VReg};

use super::draft::{Draft, OPAQUE};
use super::{Case, Machine};

struct Generator<'a> {
    rng: ChaCha8Rng,
    isa: &'a Isa,
    draft: Draft,
    /// The values that the current instruction may read.
    available: Vec<VReg>,
    /// The values that it defines.
    defined: Vec<VReg>,
    /// How many of the latest values most uses choose from, which sets the register pressure.
    window: usize,
}

impl Case {
    /// A random problem with about `nodes` blocks, before its edges are split.
    pub fn random(machine: Machine, seed: u64, nodes: usize) -> Case {
        let (description, isa) = machine.describe();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let draft = Draft::new(random_graph(&mut rng, nodes.max(1)));
        let window = rng.random_range(2..40);
        let mut generator = Generator { rng, isa: &isa, draft, available: Vec::new(), defined: Vec::new(), window };
        generator.fill();
        let func = generator.draft.func;
        Case::new((description, isa), func)
    }
}

fn random_graph(rng: &mut ChaCha8Rng, nodes: usize) -> Vec<Vec<usize>> {
    let (backwards, reach) = (rng.random_range(0.0..0.5), rng.random_range(2..8));
    let successors = |node: usize| {
        let count = if node + 1 == nodes { 0 } else { *[1, 1, 1, 2, 2, 2, 2, 4].choose(rng).expect("it is not empty") };
        let mut targets: Vec<usize> = (0..count)
            .map(|edge| match edge {
                0 if count > 1 || node == 0 => node + 1,
                1.. if node > 0 && rng.random_bool(backwards) => {
                    rng.random_range(node.saturating_sub(reach).max(1)..=node)
                }
                _ => rng.random_range(node + 1..nodes.min(node + 1 + reach)),
            })
            .collect();
        targets.shuffle(rng);
        targets
    };
    (0..nodes).map(successors).collect()
}

impl Generator<'_> {
    fn fill(&mut self) {
        let blocks: Vec<Block> = self.draft.func.blocks.keys().collect();
        self.draft.func.returns_twice = self.rng.random_bool(0.05);
        if self.rng.random_bool(0.2) {
            self.draft.func.reserved = RegSet::of(self.isa.frame_pointer) | RegSet::of(self.isa.base_pointer);
        }
        for &block in &blocks[1..] {
            self.draft.func.blocks[block].frequency *= [0.001, 0.1, 0.5, 1.0, 1.0][self.rng.random_range(0..5)];
            if self.draft.flow.cfg.predecessors(block).iter().all(|&from| self.draft.func.edges(from).len() == 1) {
                let count = self.rng.random_range(0..=self.window / 2);
                let params = (0..count).map(|_| self.any_class()).collect::<Vec<_>>();
                let params = params.into_iter().map(|class| self.fresh(class)).collect();
                self.draft.set_params(block, params);
            }
        }
        // What is available at the end of each block, and for an invoke its result and its landing pad.
        let mut at_end: Vec<Vec<VReg>> = Vec::new();
        let mut invoke_results = vec![Vec::new(); blocks.len()];
        let mut is_pad = vec![false; blocks.len()];
        for block in blocks {
            let above = self.draft.flow.dominators.immediate(block);
            self.available = above.map_or(Vec::new(), |above| at_end[above.index()].clone());
            self.available.extend(self.draft.func.params(block).iter().chain(&invoke_results[block.index()]));
            self.defined.clear();
            if block == Block::ENTRY {
                self.receive(&self.isa.convention.arguments.concat());
            } else if is_pad[block.index()] {
                self.receive(&self.isa.convention.exception);
            }
            for _ in 0..[0, 0, 2, 4, 12][self.rng.random_range(0..5)] {
                self.instruction();
            }
            let is_invoke = self.terminate(block);
            if let (true, [normal, pad]) = (is_invoke, self.draft.func.edges(block)) {
                (invoke_results[normal.to.index()], is_pad[pad.to.index()]) = (self.defined.clone(), true);
            }
            at_end.push(std::mem::take(&mut self.available));
        }
    }

    fn any_class(&mut self) -> Class {
        if self.rng.random_bool(0.7) { Class::Int } else { Class::Float }
    }

    fn fresh(&mut self, class: Class) -> VReg {
        let bytes = 4 << self.rng.random_range(0..if class == Class::Int { 2 } else { 3 });
        self.draft.value(class, bytes)
    }

    fn def(&mut self, class: Class, constraint: Constraint) -> Operand {
        let value = self.fresh(class);
        self.defined.push(value);
        Operand::write(value, constraint)
    }

    fn fixed_def(&mut self, reg: Reg) -> Operand {
        self.def(reg.class(), Constraint::Fixed(reg))
    }

    /// An available value, or now and then a new constant.
    fn pick(&mut self, class: Class) -> VReg {
        let window = if self.rng.random_bool(0.1) { usize::MAX } else { self.window };
        let latest = self.available.iter().rev().filter(|&&value| self.draft.func.vregs[value].class == class);
        match latest.take(window).collect::<Vec<_>>().choose(&mut self.rng) {
            Some(&&value) if self.rng.random_bool(0.9) => value,
            _ => {
                let (value, opcode) =
                    (self.fresh(class), if self.rng.random_bool(0.2) { Opcode::UNDEF } else { OPAQUE });
                self.draft.push(opcode, Effects::REMATERIALISABLE, &[Operand::write(value, Constraint::Reg)]);
                self.available.push(value);
                value
            }
        }
    }

    fn read(&mut self, class: Class, constraint: Constraint) -> Operand {
        Operand::read(self.pick(class), constraint)
    }

    fn fixed_use(&mut self, reg: Reg) -> Operand {
        self.read(reg.class(), Constraint::Fixed(reg))
    }

    fn receive(&mut self, regs: &[Reg]) {
        let mut regs = regs.to_vec();
        regs.retain(|_| self.rng.random_bool(0.6));
        let defs: Vec<_> = regs.into_iter().map(|reg| self.fixed_def(reg)).collect();
        self.draft.push(Opcode::RECEIVE, Effects::ORDERED, &defs);
        self.available.append(&mut self.defined);
    }

    fn instruction(&mut self) {
        use Class::Int;
        use Constraint::{Prefers, Reg as Any, RegOrSlot, Tied};
        let class = self.any_class();
        let [rax, rcx, rdx] = [0, 1, 2].map(|number| Reg::new(Int, number));
        let (mut opcode, mut effects, mut clobbers) = (OPAQUE, Effects::empty(), Clobbers::default());
        let operands = match self.rng.random_range(0..14) {
            0..=2 => {
                effects.set(Effects::COMMUTES, self.rng.random_bool(0.6));
                let second = if self.rng.random_bool(0.8) { RegOrSlot } else { Any };
                vec![self.def(class, Tied(1)), self.read(class, Any), self.read(class, second)]
            }
            3 => {
                effects = Effects::COMMUTES;
                vec![self.def(class, Prefers(1)), self.read(class, Any), self.read(class, RegOrSlot)]
            }
            4 => vec![self.def(class, Any), self.read(Int, Any), self.read(Int, Any)],
            5 => vec![self.read(class, Any), self.read(Int, Any), self.read(Int, Any)],
            6 => {
                let (def, second) = (self.def(Int, Tied(1)), if self.rng.random_bool(0.5) { RegOrSlot } else { Any });
                std::iter::once(def).chain([Any, second, Any, Any, Any].map(|each| self.read(Int, each))).collect()
            }
            7 => {
                let divisor = if self.rng.random_bool(0.5) { RegOrSlot } else { Any };
                let (result, lost) = if self.rng.random_bool(0.5) { (rax, rdx) } else { (rdx, rax) };
                clobbers.whole = RegSet::of(lost);
                vec![self.fixed_def(result), self.fixed_use(rax), self.read(Int, divisor).late()]
            }
            8 => vec![self.def(Int, Tied(1)), self.read(Int, Any), self.fixed_use(rcx)],
            9 => {
                vec![self.def(class, Any), self.def(Int, Any).early(), self.read(class, Any), self.read(Int, RegOrSlot)]
            }
            10 => {
                vec![self.fixed_def(rax), self.fixed_def(rdx).early(), self.fixed_use(rax), self.fixed_use(rcx).late()]
            }
            11 => {
                opcode = Opcode::COPY;
                vec![self.def(class, Prefers(1)), self.read(class, RegOrSlot)]
            }
            12 => vec![self.def(class, Any), self.read(class, Any).late(), self.read(Int, Any)],
            _ => {
                (effects, clobbers) = (Effects::CALLS, self.isa.convention.call_clobbers);
                self.call_operands()
            }
        };
        let clobbers = self.draft.clobbers(clobbers);
        self.draft.push(opcode, effects, &operands).clobbers = clobbers;
        self.available.append(&mut self.defined);
    }

    fn call_operands(&mut self) -> Vec<Operand> {
        let convention = &self.isa.convention;
        let mut some_of = |regs: &[Vec<Reg>; 2], most: usize| -> Vec<Reg> {
            regs.iter().flat_map(|regs| &regs[..self.rng.random_range(0..=most)]).copied().collect()
        };
        let (results, arguments) = (some_of(&convention.results, 2), some_of(&convention.arguments, 6));
        let mut operands: Vec<_> = results.into_iter().map(|reg| self.fixed_def(reg)).collect();
        operands.extend(arguments.into_iter().map(|reg| self.fixed_use(reg)).collect::<Vec<_>>());
        if self.rng.random_bool(0.3) {
            operands.push(self.read(Class::Int, Constraint::Reg));
        }
        operands
    }

    /// Ends the block, and says whether with an invoke.
    fn terminate(&mut self, block: Block) -> bool {
        let edges = self.draft.func.edges(block).to_vec();
        let is_invoke = edges.len() == 2 && self.rng.random_bool(0.15);
        let (mut opcode, mut clobbers, mut args) = (OPAQUE, 0, Vec::new());
        let operands = match edges[..] {
            [] => vec![self.fixed_use(self.isa.convention.results[0][0])],
            [only] => {
                opcode = Opcode::JUMP;
                for param in self.draft.func.params(only.to).to_vec() {
                    args.push(self.pick(self.draft.func.vregs[param].class));
                }
                Vec::new()
            }
            _ if is_invoke => {
                clobbers = self.draft.clobbers(self.isa.convention.call_clobbers);
                self.call_operands()
            }
            [_, _] => vec![self.read(Class::Int, Constraint::Reg), self.read(Class::Int, Constraint::RegOrSlot)],
            _ => vec![self.def(Class::Int, Constraint::Reg).early(), self.read(Class::Int, Constraint::Reg)],
        };
        self.draft.push(opcode, Effects::ORDERED, &operands).clobbers = clobbers;
        self.draft.end_block(block, args);
        is_invoke
    }
}
