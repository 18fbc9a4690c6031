//! The state of one function's selection: what patterns ask about the IR, and how they emit machine instructions.

use regatta_graph::{Block, Flow, Span};
use regatta_ir::{self as ir, EntityRef, Error, Module, Op, Slot, SlotData, SlotKind, Symbol, Type, Value};
use regatta_machine::{
    self as machine, Address, Base, Class, Clobbers, Constant, Inst, Isa, Opcode, Operand, TableId, VReg, VRegData,
};

use crate::usage::{Roles, Usage};
use crate::variadic::Variadic;
use crate::{Place, Select, def, preferring, read, repeatable};

/// One function being selected.
pub struct Selection<'a> {
    /// The symbols that it refers to.
    pub module: &'a Module,
    /// Its shaped IR.
    pub func: &'a ir::Function,
    /// The target's registers and convention.
    pub isa: &'a Isa,
    /// The machine function so far, whose instructions are last first until the walk ends.
    pub out: &'a mut machine::Function,
    /// Off while a tile absorbs an instruction that other tiles absorb too, whose loads would then be repeated.
    pub may_fold_loads: bool,
    pub(crate) flow: &'a Flow,
    pub(crate) usage: &'a mut Usage,
    pub(crate) variadic: Variadic,
    pub(crate) block: Block,
    /// The instruction being tiled.
    pub(crate) root: Value,
    /// Whether a tail call has put its arguments where this function's own are.
    pub(crate) overwrites_parameters: bool,
}

/// The registers that hold a legal type.
#[inline]
pub(crate) fn class_of(ty: Type) -> Class {
    if ty.is_scalar_int() { Class::Int } else { Class::Float }
}

/// Questions about the IR.
impl<'a> Selection<'a> {
    pub(crate) fn new(
        module: &'a Module,
        func: &'a ir::Function,
        flow: &'a Flow,
        target: &'a dyn Select,
        usage: &'a mut Usage,
        out: &'a mut machine::Function,
    ) -> Selection<'a> {
        Selection {
            module,
            func,
            isa: target.isa(),
            out,
            may_fold_loads: true,
            flow,
            usage,
            variadic: Variadic::new(target.hidden_argument()),
            block: Block::ENTRY,
            root: Value::new(0),
            overwrites_parameters: false,
        }
    }

    /// What `value` computes.
    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self.func[value].op
    }

    /// The type of `value`.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.func[value].ty
    }

    /// The first `N` arguments of `value`.
    #[inline]
    pub fn args<const N: usize>(&self, value: Value) -> [Value; N] {
        *self.func.args(value).first_chunk().expect("the verifier has counted the arguments")
    }

    /// The two arguments of `value`, with a constant second if the operation lets them change places.
    #[inline]
    pub fn canonical_args(&self, value: Value) -> [Value; 2] {
        let [left, right] = self.args(value);
        if self.func.constant(left).is_some() && self.op(value).is_commutative() {
            [right, left]
        } else {
            [left, right]
        }
    }

    /// The block being selected.
    #[inline]
    pub fn block(&self) -> Block {
        self.block
    }

    /// How many instructions and edges use `value`, up to a limit.
    #[inline]
    pub fn use_count(&self, value: Value) -> u16 {
        self.usage.values[value.index()].uses
    }

    /// Whether `value` has one user, so that a tile that absorbs it duplicates no work.
    #[inline]
    pub fn is_used_once(&self, value: Value) -> bool {
        self.use_count(value) == 1
    }

    /// Whether any instruction or edge uses `value`, even one that will vanish.
    #[inline]
    pub fn is_used(&self, value: Value) -> bool {
        self.use_count(value) > 0
    }

    #[inline]
    pub(crate) fn has_role(&self, value: Value, role: Roles) -> bool {
        self.usage.values[value.index()].roles.contains(role)
    }

    /// Whether `value` is a load of an `i32` that is best sign-extended as it is loaded, for all its users.
    #[inline]
    pub fn is_sign_extending_load(&self, value: Value) -> bool {
        self.has_role(value, Roles::SIGN_EXTENDED)
            && matches!(self.op(value), Op::Load(access) if access.is_plain())
            && self.ty(value) == Type::I32
    }

    /// Whether computing the instruction `value` here, and not where it stands, keeps it in its loop.
    #[inline]
    pub fn is_in_this_loop(&self, value: Value) -> bool {
        let loops = &self.flow.loops;
        self.func[value]
            .block()
            .is_some_and(|home| home == self.block || loops.innermost(home) == loops.innermost(self.block))
    }

    /// Whether a tile gains by absorbing the pure instruction `value`.
    #[inline]
    pub fn should_absorb(&self, value: Value) -> bool {
        self.is_used_once(value) && self.is_in_this_loop(value)
    }

    /// The address of `value`, if it is a load with no other user that may as well happen at the current instruction.
    #[inline]
    pub fn foldable_load(&self, value: Value) -> Option<Value> {
        let is_plain_load = matches!(self.op(value), Op::Load(access) if access.is_plain());
        (is_plain_load && self.may_fold_loads && self.is_used_once(value) && self.is_undisturbed(value))
            .then(|| self.func.arg(value, 0))
    }

    /// Whether `value` is in this block, with no effect between it and the current instruction.
    #[inline]
    pub fn is_undisturbed(&self, value: Value) -> bool {
        self.usage.values[value.index()].epoch == self.usage.values[self.root.index()].epoch
    }

    /// Whether `effect` is the last one in this block before the current instruction.
    #[inline]
    pub fn is_latest_effect(&self, effect: Value) -> bool {
        self.usage.values[effect.index()].epoch == self.usage.values[self.root.index()].epoch + 1
            && self.func[effect].block() == Some(self.block)
    }

    /// The error for an operation that no tile covers.
    pub fn cannot_select(&self, value: Value) -> ir::Result<()> {
        Err(self.unsupported(format_args!("`{}` on {}", self.op(value), self.ty(value))))
    }

    /// An error at the current instruction.
    pub fn unsupported(&self, what: impl std::fmt::Display) -> Box<Error> {
        Error::at(self.func[self.root].position, format!("{what} is not supported on {}", self.isa.name))
    }
}

/// Building the machine function.
impl Selection<'_> {
    /// The register of the instruction or parameter `value`. Asking for it makes sure that `value` is selected.
    #[inline]
    pub fn vreg(&mut self, value: Value) -> VReg {
        match self.usage.values[value.index()].vreg {
            Some(vreg) => vreg,
            None => {
                let vreg = self.temporary(self.ty(value));
                self.usage.values[value.index()].vreg = Some(vreg);
                vreg
            }
        }
    }

    /// The register of `value`, if anything has asked for it.
    #[inline]
    pub fn wanted(&self, value: Value) -> Option<VReg> {
        self.usage.values[value.index()].vreg
    }

    /// A new register for a value of type `ty`.
    #[inline]
    pub fn temporary(&mut self, ty: Type) -> VReg {
        let bytes = match ty.bits() {
            ..=32 => 4,
            33..=64 => 8,
            _ => 16,
        };
        self.out.vregs.push(VRegData { class: class_of(ty), bytes })
    }

    /// Adds an instruction, after those already emitted for the current tile.
    #[inline]
    pub fn emit(&mut self, mut inst: Inst, operands: &[Operand]) {
        inst.operands = Span::append(&mut self.out.operands, operands.iter().copied());
        self.out.insts.push(inst);
    }

    /// The same, with one more operand after the `leading` ones.
    #[inline]
    pub fn emit_with_last(&mut self, mut inst: Inst, leading: &[Operand], last: Operand) {
        inst.operands = Span::append(&mut self.out.operands, leading.iter().copied().chain([last]));
        self.out.insts.push(inst);
    }

    /// Adds an instruction with a memory operand.
    #[inline]
    pub fn emit_at(&mut self, mut inst: Inst, operands: &[Operand], place: Place) {
        let start = self.out.operands.len();
        // So few are quicker to push than to hand to `memcpy`.
        operands.iter().for_each(|&operand| self.out.operands.push(operand));
        self.out.operands.extend(place.base.map(read));
        self.out.operands.extend(place.index.map(read));
        (inst.operands, inst.address) = (Span::between(start, self.out.operands.len()), place.address);
        self.out.insts.push(inst);
    }

    /// Defines `to` as a copy of `from`.
    pub fn copy(&mut self, to: VReg, from: VReg) {
        self.emit(Inst::new(Opcode::COPY, self.out.vregs[to].bytes), &[preferring(to), read(from)]);
    }

    /// Makes `to` the `result` of the instructions from `start` on, with no copy if the last of them defines it.
    pub fn finish_in(&mut self, to: VReg, result: VReg, start: usize) {
        let out = &mut *self.out;
        match out.insts[start..].last().map(|last| &mut out.operands[last.operands][0]) {
            Some(last) if last.vreg == result && out.vregs[result].bytes == out.vregs[to].bytes => last.vreg = to,
            _ => self.copy(to, result),
        }
    }

    /// Defines `to` as any bits at all.
    pub(crate) fn undefine(&mut self, to: VReg) {
        self.emit(repeatable(Inst::new(Opcode::UNDEF, 0)), &[def(to)]);
    }

    /// The number that an instruction names these clobbers by.
    pub fn clobbers(&mut self, clobbers: Clobbers) -> u8 {
        index_or_push(&mut self.out.clobbers, clobbers) as u8
    }

    /// The place of a constant in the pool.
    pub fn pooled(&mut self, bits: u128, bytes: u8) -> Place {
        // Looking back a little finds most repeats, which lets later passes merge their loads.
        const LOOK_BACK: usize = 32;
        let constant = Constant { bits, bytes };
        let known = self.out.constants.iter().rev().take(LOOK_BACK).find(|&(_, &known)| known == constant);
        let id = known.map(|(id, _)| id).unwrap_or_else(|| self.out.constants.push(constant));
        Place::of(Address::of(Base::Constant(id), 0))
    }

    /// The bits of a constant of a legal type, as they lie in memory.
    pub fn constant_bits(&self, value: Value) -> Option<u128> {
        let ty = self.ty(value);
        match self.op(value) {
            Op::Const(bits) => Some(ty.zero_extend(bits).into()),
            Op::Wide(words) => {
                let step = ty.lane_bits().min(64);
                Some(self.func.words[words].iter().rev().fold(0, |bits, &word| bits << step | u128::from(word)))
            }
            _ => None,
        }
    }

    /// A new piece of the frame.
    pub fn new_slot(&mut self, size: u32, align_log2: u8) -> Slot {
        self.out.frame.align = self.out.frame.align.max(1 << align_log2);
        self.out.slots.push(SlotData { size, align_log2, kind: SlotKind::Scalar })
    }

    /// The jump table of a shaped switch.
    pub fn table(&mut self, cases: Span) -> TableId {
        let entries = Span::append(&mut self.out.table_entries, self.func.cases[cases].iter().map(|case| case.edge));
        self.out.tables.push(entries)
    }

    /// The selector that a landing pad gives on catching this type.
    pub(crate) fn type_id(&mut self, caught: Option<Symbol>) -> i64 {
        index_or_push(&mut self.out.exceptions.types, caught) as i64 + 1
    }
}

fn index_or_push<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
