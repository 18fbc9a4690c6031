//! Vectors of any shape, in 128-bit registers.
//!
//! An operation is tried on whole registers first, then rewritten as other vector operations, and as a last resort done
//! lane by lane. The last two happen at the vector's own length, so no work is spent on spare lanes and none can trap.

mod convert;
mod lanes;
mod mask;
mod reduce;
mod shuffle;

use regatta_ir::{Op, Shape, Span, Type, Value};
use smallvec::{SmallVec, smallvec};

use crate::legal::{has_machine_lanes, is_legal};
use crate::lowering::{Inst, Lowering, Parts};
pub use mask::natural_mask;

/// How a value is held.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// In as many registers as it needs, the last perhaps with spare lanes that hold anything.
    Packed,
    /// Likewise, with each `i1` as a lane of all zeros or all ones, of whatever width made it.
    Mask,
    /// As one scalar for each lane. This is for scalars too, and for lanes that registers do not have.
    Scalars,
}

impl Layout {
    pub fn of(ty: Type) -> Layout {
        match ty.lanes() {
            2.. if has_machine_lanes(ty) => Layout::Packed,
            2.. if ty.lane() == Type::I1 => Layout::Mask,
            _ => Layout::Scalars,
        }
    }
}

/// The 128-bit vector with the lanes of `ty`.
pub fn register_of(ty: Type) -> Type {
    ty.by(128 / ty.lane_bits())
}

impl Lowering<'_> {
    /// Legalises an operation that takes or gives a vector.
    pub fn vector(&mut self, inst: Inst) -> Value {
        let [a, b, c] = inst.args;
        let ty = if inst.op == Op::Select { inst.ty } else { inst.from };
        let whole = match inst.op {
            Op::Splat => return self.splat(inst.ty, a),
            Op::ExtractLane => return self.extract_at(a, b),
            Op::InsertLane => return self.insert_at(a, b, c),
            Op::Shuffle(picks) => return self.shuffle_any(inst, picks),
            Op::Reduce(reduction) => return self.reduce(inst, reduction),
            _ if Layout::of(ty) == Layout::Scalars || Layout::of(inst.ty) == Layout::Scalars => None,
            _ if inst.op.shape() == Shape::Conversion => self.convert_lanes(inst),
            _ if Layout::of(ty) == Layout::Mask => self.mask_operation(inst),
            _ => self.by_register(inst, ty).or_else(|| self.expand_vector(inst)),
        };
        whole.unwrap_or_else(|| self.by_lane(inst))
    }

    /// Does `inst`, which works on packed vectors of type `ty`, a register at a time if the target can.
    fn by_register(&mut self, inst: Inst, ty: Type) -> Option<Value> {
        let result = match inst.op {
            Op::ICmp(_) | Op::FCmp(_) => register_of(ty).as_int(),
            _ if inst.ty == ty => register_of(ty),
            _ => return None,
        };
        let mut columns = SmallVec::<[Parts; 3]>::new();
        for &arg in inst.args() {
            columns.push(match Layout::of(self.ty(arg)) {
                Layout::Mask => self.mask_parts(arg, ty.lane().as_int()),
                Layout::Scalars => smallvec![arg; ty.bits().div_ceil(128) as usize],
                Layout::Packed if self.ty(arg) == ty => self.parts(arg),
                Layout::Packed => return None,
            });
        }
        self.zip_registers(inst, result, &columns)
    }

    /// Applies `inst`'s operation to the first register of each column, then the second, and so on.
    fn zip_registers(&mut self, inst: Inst, result: Type, columns: &[Parts]) -> Option<Value> {
        let apply = |index: usize| {
            let args: Parts = columns.iter().map(|column| column[index]).collect();
            self.try_op(inst.op, result, &args)
        };
        let parts: Parts = (0..columns[0].len()).map(apply).collect::<Option<_>>()?;
        Some(self.join(inst.ty, &parts))
    }

    fn expand_vector(&mut self, inst: Inst) -> Option<Value> {
        if inst.op != Op::Select {
            let narrowed = self.narrow_saturating_difference(inst);
            return narrowed.or_else(|| self.expand(inst)).or_else(|| self.expand_float(inst));
        }
        let int = inst.ty.as_int();
        let mask = self.convert(Op::SExt, inst.args[0], int);
        let (yes, no) = (self.cast(inst.args[1], int), self.cast(inst.args[2], int));
        let differences = self.binary(Op::Xor, yes, no);
        let changes = self.binary(Op::And, differences, mask);
        let chosen = self.binary(Op::Xor, no, changes);
        Some(self.cast(chosen, inst.ty))
    }

    fn by_lane(&mut self, inst: Inst) -> Value {
        let columns: SmallVec<[Parts; 3]> = inst.args().iter().map(|&arg| self.lanes(arg)).collect();
        let mut lanes = Parts::new();
        for index in 0..inst.ty.lanes() as usize {
            if self.is_exhausted() {
                return self.undef(inst.ty);
            }
            // A scalar argument, such as a select's condition, serves every lane.
            let args: Parts = columns.iter().map(|column| column[index % column.len()]).collect();
            lanes.push(self.op_with(inst.op, inst.ty.lane(), &args, inst.facts));
        }
        self.build(inst.ty, &lanes)
    }

    /// The registers of a packed vector.
    pub fn parts(&mut self, value: Value) -> Parts {
        let ty = self.ty(value);
        match self.builder.func[value].op {
            _ if is_legal(ty) => smallvec![value],
            Op::Split => self.builder.func.args(value).into(),
            Op::Wide(words) => {
                let lanes: SmallVec<[u64; 16]> = self.builder.func.words[words].into();
                self.constant_parts(ty.lane(), &lanes)
            }
            _ => smallvec![self.undef(register_of(ty)); ty.bits().div_ceil(128) as usize],
        }
    }

    /// Registers with constant `lanes`. Spare lanes repeat the last, so that a uniform vector stays uniform.
    fn constant_parts(&mut self, lane: Type, lanes: &[u64]) -> Parts {
        let register = register_of(lane);
        let count = register.lanes() as usize;
        let part = |chunk: &[u64]| {
            let padded = (0..count).map(|index| lane.zero_extend(chunk[index.min(chunk.len() - 1)].cast_signed()));
            let words = Span::append(&mut self.builder.func.words, padded);
            self.builder.leaf(Op::Wide(words), register)
        };
        lanes.chunks(count).map(part).collect()
    }
}
