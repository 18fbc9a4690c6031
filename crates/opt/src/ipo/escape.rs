//! Escape analysis within one function, by unification (after Steensgaard).
//!
//! A pointer is put in one class with everything computed from it. A class *escapes* if a member is used in any way but
//! to reach memory, to be compared, or to be lent to a callee that is known not to keep it.

use regatta_graph::{Partition, refill};
use regatta_ir::{Block, Function, Op, Passing, Type, Value};

bitflags::bitflags! {
    /// What holds for some member of a class.
    #[derive(Clone, Copy, Default)]
    pub struct Fate: u8 {
        const ESCAPES = 1;
        /// It meets other pointers in a select or a block's parameter.
        const MERGES = 1 << 1;
        /// It points into this function's frame.
        const FRAME = 1 << 2;
    }
}

#[derive(Default)]
pub struct Escapes {
    classes: Partition,
    fates: Vec<Fate>,
    /// Whether some pointer into the frame escapes.
    pub is_frame_exposed: bool,
}

impl Escapes {
    /// Analyses `blocks`. The instructions that `is_harmless` picks out let nothing escape.
    pub fn compute(&mut self, func: &Function, blocks: &[Block], is_harmless: impl Fn(Value) -> bool) {
        self.classes.reset(func.value_count());
        refill(&mut self.fates, func.value_count(), Fate::empty());
        self.is_frame_exposed = false;
        for (&param, abi) in func.params(Block::ENTRY).iter().zip(&func.abi_values[func.signature.params]) {
            if matches!(abi.passing, Passing::ByValue { .. }) {
                self.mark(func, param, Fate::FRAME);
            }
        }
        for &block in blocks {
            func.instructions(block).filter(|&value| !is_harmless(value)).for_each(|value| self.visit(func, value));
            for edge in func.edges(block) {
                for (&arg, &param) in func.list(edge.args).iter().zip(func.params(edge.to)) {
                    self.unify(func, param, arg, Fate::MERGES);
                }
            }
        }
    }

    /// What holds for the class of `value`.
    pub fn fate(&mut self, func: &Function, value: Value) -> Fate {
        self.fates[self.classes.find(value.as_u32()) as usize] | own_fate(func, value)
    }

    /// Whether `call` may be able to see this function's frame.
    pub fn shows_frame(&mut self, func: &Function, call: Value) -> bool {
        self.is_frame_exposed || func.args(call).iter().any(|&arg| self.fate(func, arg).contains(Fate::FRAME))
    }

    fn visit(&mut self, func: &Function, value: Value) {
        let args = func.args(value);
        let harmless: u32 = match func[value].op {
            Op::Load(access) | Op::Store(access) | Op::AtomicRmw(_, access) | Op::CompareExchange(access) => {
                (!access.volatile).into()
            }
            Op::MemSet(access) => (!access.volatile).into(),
            Op::MemCopy(access) | Op::MemMove(access) => 0b11 * u32::from(!access.volatile),
            Op::ICmp(_) | Op::Prefetch { .. } => return,
            Op::Call(site) | Op::Invoke(site) => u32::from(func.calls[site].borrowed) << 1,
            Op::PtrAdd => {
                self.unify(func, value, args[0], Fate::empty());
                1
            }
            Op::Select => return args[1..].iter().for_each(|&arm| self.unify(func, value, arm, Fate::MERGES)),
            Op::Alloca { .. } | Op::FrameAddress | Op::VaStart => {
                self.is_frame_exposed = true;
                0
            }
            _ => 0,
        };
        for (index, &arg) in args.iter().enumerate() {
            if harmless.checked_shr(index as u32).is_none_or(|bits| bits & 1 == 0) {
                self.mark(func, arg, Fate::ESCAPES);
            }
        }
    }

    /// One constant may have many users, which have nothing else in common.
    fn unify(&mut self, func: &Function, value: Value, source: Value, fate: Fate) {
        if func[source].ty != Type::PTR {
            return;
        }
        let fate = fate | self.fate(func, source) | self.fate(func, value);
        if !func[source].op.is_constant() {
            self.classes.join(source.as_u32(), value.as_u32());
        }
        self.mark(func, value, fate);
    }

    fn mark(&mut self, func: &Function, value: Value, fate: Fate) {
        if func[value].ty == Type::PTR && (!func[value].op.is_constant() || matches!(func[value].op, Op::Slot(_))) {
            let class = &mut self.fates[self.classes.find(value.as_u32()) as usize];
            *class |= fate | own_fate(func, value);
            self.is_frame_exposed |= class.contains(Fate::FRAME | Fate::ESCAPES);
        }
    }
}

fn own_fate(func: &Function, value: Value) -> Fate {
    if matches!(func[value].op, Op::Slot(_)) { Fate::FRAME } else { Fate::empty() }
}
