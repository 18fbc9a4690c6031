//! Runs integer IR with lanes of up to 128 bits, straight from each operation's definition.

use regatta_ir::{Block, Checked, EntityRef, Function, IntCond, Module, Op, Reduction, RmwOp, Type, Value};

pub type Lanes = Vec<u128>;

/// What an undefined value reads as, and what fills the slots at first.
const JUNK: u128 = 0xa5c3_96e1_7b2d_f04b_d2b4_69f0_1e87_c35a;
const SLOT_SPACING: usize = 1024;

/// Runs `func` with `memory` at address zero, and returns what it leaves there.
pub fn run(func: &Function, module: &Module, memory: &[u8]) -> Vec<u8> {
    let mut machine = Machine { func, module, values: vec![vec![]; func.value_count()], memory: memory.to_vec() };
    machine.memory.resize(SLOT_SPACING * (1 + func.slots.len()), JUNK as u8);
    let mut block = Block::ENTRY;
    loop {
        for value in func.instructions(block) {
            let lanes = machine.step(value);
            machine.values[value.index()] = lanes.iter().map(|&lane| wrap(func[value].ty, lane)).collect();
        }
        let last = func.last(block).unwrap();
        let edge = match func[last].op {
            Op::Return => return machine.memory[..memory.len()].to_vec(),
            Op::Branch => func.edges(block)[1 - machine.get(func.arg(last, 0))[0] as usize],
            Op::Switch(cases) => {
                let key = machine.get(func.arg(last, 0));
                let case = func.cases[cases].iter().find(|case| machine.get(case.value) == key);
                func.edges(block)[case.map_or(0, |case| case.edge as usize)]
            }
            _ => func.edges(block)[0],
        };
        let args: Vec<Lanes> = func.list(edge.args).iter().map(|&arg| machine.get(arg)).collect();
        block = edge.to;
        func.params(block).iter().zip(args).for_each(|(param, arg)| machine.values[param.index()] = arg);
    }
}

struct Machine<'a> {
    func: &'a Function,
    module: &'a Module,
    values: Vec<Lanes>,
    memory: Vec<u8>,
}

impl Machine<'_> {
    fn get(&self, value: Value) -> Lanes {
        let ty = self.func[value].ty;
        match self.func[value].op {
            Op::Const(bits) => vec![wrap(ty, bits as u128)],
            Op::Undef => vec![wrap(ty, JUNK); ty.lanes() as usize],
            Op::Slot(slot) => vec![(SLOT_SPACING * (1 + slot.index())) as u128],
            Op::Address(..) => vec![0],
            Op::Wide(words) => (self.func.words[words].chunks(ty.lane_bits().div_ceil(64) as usize))
                .map(|lane| lane.iter().rfold(0, |high, &word| high << 64 | u128::from(word)))
                .collect(),
            _ => self.values[value.index()].clone(),
        }
    }

    fn step(&mut self, value: Value) -> Lanes {
        let (func, node) = (self.func, self.func[value]);
        let args: Vec<Lanes> = func.args(value).iter().map(|&arg| self.get(arg)).collect();
        let from = func.args(value).first().map_or(Type::VOID, |&arg| func[arg].ty);
        match node.op {
            Op::Load(_) => self.load(args[0][0], node.ty),
            Op::Store(_) => self.store(args[0][0], func[func.arg(value, 1)].ty, &args[1]),
            Op::CompareExchange(_) | Op::AtomicRmw(RmwOp::Add, _) => {
                let old = self.load(args[0][0], node.ty);
                let new = args.get(2).map_or(old[0] + args[1][0], |new| if old == args[1] { new[0] } else { old[0] });
                self.store(args[0][0], node.ty, &[new]);
                old
            }
            Op::Call(_) => self.call(func.arg(value, 0), &args[1..].concat()),
            Op::Result(index) => vec![args[0][index as usize]],
            Op::Bitcast => unpack(node.ty, &pack(from, &args[0])),
            Op::Splat => vec![args[0][0]; node.ty.lanes() as usize],
            Op::ExtractLane => vec![args[0][args[1][0] as usize]],
            Op::InsertLane => {
                (0..).zip(&args[0]).map(|(i, &old)| if i == args[2][0] { args[1][0] } else { old }).collect()
            }
            Op::Shuffle(picks) => {
                func.words[picks].iter().map(|&i| *args.concat().get(i as usize).unwrap_or(&JUNK)).collect()
            }
            Op::Reduce(how) => vec![reduce(how, node.ty, &args[0])],
            Op::NarrowSat => args.concat().iter().map(|&lane| clamp(node.ty, signed(from, lane))).collect(),
            Op::MaskBits => vec![args[0].iter().rfold(0, |bits, &lane| bits << 1 | u128::from(signed(from, lane) < 0))],
            Op::Jump | Op::Branch | Op::Switch(_) | Op::Return => vec![],
            op => (0..node.ty.lanes() as usize)
                .map(|i| scalar(op, from, [0, 1, 2].map(|n| args.get(n).map_or(0, |arg| arg[i % arg.len()]))))
                .collect(),
        }
    }

    fn load(&self, address: u128, ty: Type) -> Lanes {
        unpack(ty, &self.memory[address as usize..][..ty.bytes() as usize])
    }

    fn store(&mut self, address: u128, ty: Type, lanes: &[u128]) -> Lanes {
        self.memory[address as usize..][..ty.bytes() as usize].copy_from_slice(&pack(ty, lanes));
        vec![]
    }

    fn call(&self, callee: Value, args: &[u128]) -> Lanes {
        let Op::Address(symbol, 0) = self.func[callee].op else { panic!("an indirect call") };
        let op = match &*self.module.symbols[symbol].name {
            "__udivti3" => Op::UDiv,
            "__divti3" => Op::SDiv,
            "__umodti3" => Op::URem,
            "__modti3" => Op::SRem,
            name => panic!("a call of {name}"),
        };
        let result = scalar(op, Type::I128, [args[1] << 64 | args[0], args[3] << 64 | args[2], 0]);
        vec![result, result >> 64]
    }
}

pub fn wrap(ty: Type, lane: u128) -> u128 {
    lane & u128::MAX >> ((128 - ty.lane_bits()) % 128)
}

fn signed(ty: Type, lane: u128) -> i128 {
    lane.cast_signed() << (128 - ty.lane_bits()) >> (128 - ty.lane_bits())
}

fn clamp(ty: Type, exact: i128) -> u128 {
    exact.clamp(i128::MIN >> (128 - ty.lane_bits()), i128::MAX >> (128 - ty.lane_bits())).cast_unsigned()
}

pub fn pack(ty: Type, lanes: &[u128]) -> Vec<u8> {
    let mut bytes = vec![0; ty.bytes() as usize];
    for bit in 0..ty.bits() {
        let lane = lanes[(bit / ty.lane_bits()) as usize];
        bytes[bit as usize / 8] |= u8::from(lane >> (bit % ty.lane_bits()) & 1 != 0) << (bit % 8);
    }
    bytes
}

fn unpack(ty: Type, bytes: &[u8]) -> Lanes {
    let bit = |place: u32| u128::from(bytes[place as usize / 8] >> (place % 8) & 1);
    (0..ty.lanes()).map(|i| (0..ty.lane_bits()).rfold(0, |lane, n| lane << 1 | bit(i * ty.lane_bits() + n))).collect()
}

fn reduce(how: Reduction, ty: Type, lanes: &[u128]) -> u128 {
    let op = match how {
        Reduction::Add => Op::Add,
        Reduction::And => Op::And,
        Reduction::SMin => Op::SMin,
        Reduction::UMax => Op::UMax,
        _ => panic!("a reduction by {how:?}"),
    };
    lanes.iter().copied().reduce(|a, b| wrap(ty, scalar(op, ty, [a, b, 0]))).unwrap()
}

/// One lane of `op`, whose first argument has the type `ty`. A true comparison gives all ones.
fn scalar(op: Op, ty: Type, [a, b, c]: [u128; 3]) -> u128 {
    let (width, sa, sb) = (ty.lane_bits(), signed(ty, a), signed(ty, b));
    let funnel = |high: u128, low: u128, left: u32| high.unbounded_shl(left) | low.unbounded_shr(width - left);
    let modulo = |count: u128| (count % u128::from(width)) as u32;
    let misfits = |exact: Option<u128>| exact.is_none_or(|exact| wrap(ty, exact) != exact);
    let signed_misfits = |exact: Option<i128>| exact.is_none_or(|exact| signed(ty, exact as u128) != exact);
    match op {
        Op::Freeze | Op::Trunc | Op::ZExt => a,
        Op::SExt => sa as u128,
        Op::Add | Op::PtrAdd => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::UMulHigh => (a * b) >> width,
        Op::SMulHigh => ((sa * sb) >> width) as u128,
        Op::UDiv => a / b,
        Op::URem => a % b,
        Op::SDiv => (sa / sb) as u128,
        Op::SRem => (sa % sb) as u128,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl | Op::LShr | Op::AShr if b >= width.into() => JUNK,
        Op::Shl => a << b,
        Op::LShr => a >> b,
        Op::AShr => (sa >> b) as u128,
        Op::RotateLeft => funnel(a, a, modulo(b)),
        Op::RotateRight => funnel(a, a, width - modulo(b)),
        Op::FunnelLeft => funnel(a, b, modulo(c)),
        Op::FunnelRight => funnel(a, b, width - modulo(c)),
        Op::SMin => sa.min(sb) as u128,
        Op::SMax => sa.max(sb) as u128,
        Op::UMin => a.min(b),
        Op::UMax => a.max(b),
        Op::UAddSat => a.saturating_add(b).min(wrap(ty, u128::MAX)),
        Op::USubSat => a.saturating_sub(b),
        Op::SAddSat => clamp(ty, sa.saturating_add(sb)),
        Op::SSubSat => clamp(ty, sa.saturating_sub(sb)),
        Op::Abs => sa.unsigned_abs(),
        Op::Popcount => a.count_ones().into(),
        Op::LeadingZeros => (a.leading_zeros() + width - 128).into(),
        Op::TrailingZeros => a.trailing_zeros().min(width).into(),
        Op::ByteSwap => a.swap_bytes() >> (128 - width),
        Op::BitReverse => a.reverse_bits() >> (128 - width),
        Op::Select if a != 0 => b,
        Op::Select => c,
        Op::Overflows(checked) => u128::from(match checked {
            Checked::UAdd => misfits(a.checked_add(b)),
            Checked::USub => misfits(a.checked_sub(b)),
            Checked::UMul => misfits(a.checked_mul(b)),
            Checked::SAdd => signed_misfits(sa.checked_add(sb)),
            Checked::SSub => signed_misfits(sa.checked_sub(sb)),
            Checked::SMul => signed_misfits(sa.checked_mul(sb)),
        }),
        Op::ICmp(cond) => {
            let order = if cond.is_signed() { sa.cmp(&sb) } else { a.cmp(&b) };
            let holds = match cond {
                IntCond::Equal => order.is_eq(),
                IntCond::NotEqual => order.is_ne(),
                IntCond::Less | IntCond::Below => order.is_lt(),
                IntCond::LessEqual | IntCond::BelowEqual => order.is_le(),
                IntCond::Greater | IntCond::Above => order.is_gt(),
                IntCond::GreaterEqual | IntCond::AboveEqual => order.is_ge(),
            };
            u128::from(holds).wrapping_neg()
        }
        _ => panic!("the interpreter lacks {op:?}"),
    }
}
