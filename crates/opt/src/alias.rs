//! Simple alias analysis: which object an address lies in, and at what offset.
//!
//! [`Op::PtrAdd`] never leaves its object, so an address is a root plus offsets. Different slots, variables, fresh
//! allocations and `noalias` parameters never overlap; nor do different ranges from one base. A slot or `noalias`
//! parameter whose address is only ever offset and accessed is *private*: no call and no other pointer reaches it.

use regatta_graph::{BitSet, Flow};
use regatta_ir::{Block, CallId, CallSite, Effects, EntityRef, Function, Op, Passing, Slot, Symbol, Value};

use crate::Unit;

/// The most offsets looked through. An object with a longer chain is not private.
const MAX_STEPS: usize = 12;
/// The size of a place whose end is not known. Offsets are kept far below it.
const UNBOUNDED: i64 = 1 << 60;

/// What an address is computed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// A slot of the frame.
    Slot(Slot),
    /// A variable or function of the module.
    Symbol(Symbol),
    /// Any other pointer.
    Value(Value),
}

/// A range of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The address, less `offset`.
    pub base: Base,
    /// Where it starts, counted from `base`.
    pub offset: i64,
    /// The most that it covers.
    pub bytes: i64,
    /// What is left of the address when variable offsets are taken off too.
    pub root: Base,
    /// What is known of the object at `root`.
    pub kind: Kind,
}

/// What is known of the object at a root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing: it may be any that is not private.
    Unknown,
    /// It came in as a parameter, so it is none that this call made.
    Incoming,
    /// A variable of the module, and no other.
    Global,
    /// The same, and nothing writes it.
    Constant,
    /// One of this call's own, whose address has got out.
    Escaped,
    /// One of this call's own, whose address has not got out.
    Private,
}

impl Place {
    /// Whether the two may share a byte. Where their addresses vary, this compares them at one moment.
    #[inline]
    pub fn may_overlap(&self, other: &Place) -> bool {
        if self.base == other.base {
            return self.offset < other.offset + other.bytes && other.offset < self.offset + self.bytes;
        }
        self.root == other.root
            || match (self.kind, other.kind) {
                (Kind::Private, _) | (_, Kind::Private) => false,
                (Kind::Unknown, _) | (_, Kind::Unknown) => true,
                (Kind::Escaped, _) | (_, Kind::Escaped) => false,
                (one, other) => one == Kind::Incoming || other == Kind::Incoming,
            }
    }

    /// Whether every byte of `inner` is certainly one of these.
    #[inline]
    pub fn covers(&self, inner: &Place) -> bool {
        let is_inside = self.offset <= inner.offset && inner.offset + inner.bytes <= self.offset + self.bytes;
        self.base == inner.base && self.is_bounded() && is_inside
    }

    /// Whether its size is known.
    #[inline]
    pub fn is_bounded(&self) -> bool {
        self.bytes < UNBOUNDED
    }

    /// Everything in a slot.
    pub fn whole(slot: Slot) -> Place {
        Place { base: Base::Slot(slot), offset: 0, bytes: UNBOUNDED - 1, root: Base::Slot(slot), kind: Kind::Private }
    }
}

/// The memory that an instruction may read, or may write.
#[derive(Clone, Copy, Debug)]
pub enum Footprint {
    /// None at all.
    Nothing,
    /// This range.
    Place(Place),
    /// Anything that is not private.
    Shared,
}

impl Footprint {
    /// Whether it may include a byte of `place`.
    #[inline]
    pub fn may_overlap(&self, place: &Place) -> bool {
        match self {
            Footprint::Nothing => false,
            Footprint::Place(own) => own.may_overlap(place),
            Footprint::Shared => place.kind != Kind::Private,
        }
    }
}

/// Which of a function's objects have escaped. It stays true while a pass only removes and moves accesses, and adds
/// ones through existing addresses.
#[derive(Default)]
pub struct Aliases {
    escaped_slots: BitSet,
    /// The parameters that are `noalias` or passed by value, each with whether it has escaped.
    own_params: Vec<(Value, bool)>,
}

impl Aliases {
    /// Analyses `func`.
    pub fn compute(&mut self, func: &Function, flow: &Flow) {
        self.escaped_slots.reset(func.slots.len());
        let params = func.params(Block::ENTRY).iter().zip(&func.abi_values[func.signature.params]);
        let own = params.filter(|(_, abi)| abi.noalias || matches!(abi.passing, Passing::ByValue { .. }));
        self.own_params.clear();
        self.own_params.extend(own.map(|(&param, _)| (param, false)));
        if func.slots.is_empty() && self.own_params.is_empty() {
            return;
        }
        for &block in flow.cfg.reverse_postorder() {
            for value in func.instructions(block) {
                let addresses = match func[value].op {
                    Op::PtrAdd => usize::from(walk(func, value).steps < MAX_STEPS),
                    Op::Load(access) | Op::Store(access) | Op::MemSet(access) => usize::from(access.is_plain()),
                    Op::MemCopy(access) | Op::MemMove(access) => 2 * usize::from(access.is_plain()),
                    _ => 0,
                };
                func.args(value)[addresses..].iter().for_each(|&arg| self.escape(func, arg));
            }
            func.edges(block).iter().flat_map(|edge| func.list(edge.args)).for_each(|&arg| self.escape(func, arg));
        }
    }

    #[inline]
    fn escape(&mut self, func: &Function, value: Value) {
        if !matches!(func[value].op, Op::Slot(_) | Op::PtrAdd | Op::Param | Op::Alias) {
            return;
        }
        match walk(func, value).root {
            Base::Slot(slot) => _ = self.escaped_slots.insert(slot.index()),
            Base::Value(root) => self.own_params.iter_mut().for_each(|param| param.1 |= param.0 == root),
            Base::Symbol(_) => {}
        }
    }

    /// So many bytes from `address`; with none, all from there on.
    #[inline]
    pub fn place(&self, func: &Function, unit: &Unit, address: Value, bytes: Option<i64>) -> Place {
        let Walk { base, offset, root, .. } = walk(func, address);
        let own = |has_escaped| if has_escaped { Kind::Escaped } else { Kind::Private };
        let kind = match root {
            Base::Slot(slot) => own(self.escaped_slots.contains(slot.index())),
            Base::Symbol(symbol) if unit.is_alias(symbol) => Kind::Unknown,
            Base::Symbol(symbol) if unit.constant_data(symbol).is_some() => Kind::Constant,
            Base::Symbol(_) => Kind::Global,
            Base::Value(value) => match func[value].op {
                Op::Param if func[value].block() == Some(Block::ENTRY) => {
                    self.own_params.iter().find(|param| param.0 == value).map_or(Kind::Incoming, |param| own(param.1))
                }
                Op::Result(0) if is_allocation(func, func.arg(value, 0)) => Kind::Escaped,
                _ => Kind::Unknown,
            },
        };
        Place {
            base,
            offset,
            bytes: bytes.filter(|bytes| (0..UNBOUNDED).contains(bytes)).unwrap_or(UNBOUNDED),
            root,
            kind,
        }
    }

    /// What the load or store `access` touches.
    #[inline]
    pub fn accessed(&self, func: &Function, unit: &Unit, access: Value) -> Place {
        let moved = func.args(access).get(1).copied().unwrap_or(access);
        self.place(func, unit, func.arg(access, 0), Some(func[moved].ty.bytes().into()))
    }

    /// What the instruction may write. One that orders memory, being volatile or atomic, counts as writing all that is
    /// shared, and a lifetime marker as writing its slot.
    pub fn writes(&self, func: &Function, unit: &Unit, value: Value) -> Footprint {
        match func[value].op {
            Op::Store(access) if access.is_plain() => Footprint::Place(self.accessed(func, unit, value)),
            Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) if access.is_plain() => {
                self.block_of(func, unit, value, 0)
            }
            Op::LifetimeStart(slot) | Op::LifetimeEnd(slot) => {
                let kind = if self.escaped_slots.contains(slot.index()) { Kind::Escaped } else { Kind::Private };
                Footprint::Place(Place { kind, ..Place::whole(slot) })
            }
            op => opaque(func, op, Effects::Writes),
        }
    }

    /// What the instruction may read. A return or an exception is not counted as reading what outlives the call.
    pub fn reads(&self, func: &Function, unit: &Unit, value: Value) -> Footprint {
        match func[value].op {
            Op::Load(access) if access.is_plain() => Footprint::Place(self.accessed(func, unit, value)),
            Op::MemCopy(access) | Op::MemMove(access) if access.is_plain() => self.block_of(func, unit, value, 1),
            Op::Store(access) | Op::MemSet(access) if access.is_plain() => Footprint::Nothing,
            Op::LifetimeStart(_) | Op::LifetimeEnd(_) => Footprint::Nothing,
            op => opaque(func, op, Effects::Reads),
        }
    }

    /// Whether the instruction may read `place`.
    #[inline]
    pub fn may_read(&self, func: &Function, unit: &Unit, value: Value, place: &Place) -> bool {
        self.reads(func, unit, value).may_overlap(place)
    }

    fn block_of(&self, func: &Function, unit: &Unit, value: Value, argument: usize) -> Footprint {
        let bytes = func.constant(func.resolve(func.arg(value, 2)));
        Footprint::Place(self.place(func, unit, func.arg(value, argument), bytes))
    }
}

/// Whether `place` can be read anywhere in the function without a fault, by a load that assumes no alignment.
pub fn is_dereferenceable(func: &Function, unit: &Unit, place: &Place) -> bool {
    let size = match place.base {
        Base::Slot(slot) => func.slots[slot].size.into(),
        Base::Symbol(symbol) => unit.data(symbol).map_or(0, |data| data.size),
        Base::Value(_) => 0,
    };
    place.offset >= 0 && (place.offset + place.bytes).cast_unsigned() <= size
}

/// The footprint of an instruction whose addresses are not known, for accesses that are at least `least`.
fn opaque(func: &Function, op: Op, least: Effects) -> Footprint {
    match op {
        Op::Call(site) | Op::Invoke(site) if effects_of_call(func, site) >= least => Footprint::Shared,
        Op::Call(_) | Op::Invoke(_) | Op::Prefetch { .. } => Footprint::Nothing,
        _ if op.shape() == regatta_ir::Shape::Effect => Footprint::Shared,
        _ => Footprint::Nothing,
    }
}

/// The most that a call does to memory. An argument that is passed by value is read by the call itself.
pub(crate) fn effects_of_call(func: &Function, site: CallId) -> Effects {
    let CallSite { signature, effects, .. } = func.calls[site];
    let copies = || func.abi_values[signature.params].iter().any(|abi| matches!(abi.passing, Passing::ByValue { .. }));
    if effects == Effects::None && copies() { Effects::Reads } else { effects }
}

fn is_allocation(func: &Function, producer: Value) -> bool {
    let (Op::Call(site) | Op::Invoke(site)) = func[producer].op else { return false };
    func.abi_values[func.calls[site].signature.results][0].noalias
}

/// An address taken apart.
pub struct Walk {
    /// The address, less `offset`.
    pub base: Base,
    /// The sum of its constant offsets.
    pub offset: i64,
    /// What is left when variable offsets are taken off too.
    pub root: Base,
    steps: usize,
}

/// Takes the offsets off `address`.
#[inline]
pub fn walk(func: &Function, address: Value) -> Walk {
    let small = |offset: i64| (offset.unsigned_abs() < 1 << 40).then_some(offset);
    let (mut value, mut offset, mut varying, mut steps) = (func.resolve(address), 0, None, 0);
    while matches!(func[value].op, Op::PtrAdd) && steps < MAX_STEPS {
        match func.constant(func.resolve(func.arg(value, 1))).and_then(small) {
            Some(step) if varying.is_none() => offset += step,
            _ => varying = varying.or(Some(Base::Value(value))),
        }
        (value, steps) = (func.resolve(func.arg(value, 0)), steps + 1);
    }
    let (root, start) = match func[value].op {
        Op::Slot(slot) => (Base::Slot(slot), 0),
        Op::Address(symbol, start) if small(start).is_some() => (Base::Symbol(symbol), start),
        _ => (Base::Value(value), 0),
    };
    Walk { base: varying.unwrap_or(root), offset: if varying.is_some() { offset } else { offset + start }, root, steps }
}
