//! One node by itself: its type exists, and so does all that its operation refers to.

use regatta_ir::{Access, Function, Module, Op, Ordering, Shape, Span, SymbolKind, Type, Value};

use super::module::{check_address, find};
use super::{Verdict, check_extent, require};

/// The greatest alignment that LLVM lets an access claim.
const ACCESS_ALIGN_LOG2: u8 = 32;

pub(super) fn check(module: &Module, func: &Function, value: Value) -> Verdict {
    let (op, ty) = (func[value].op, func[value].ty);
    // The verifier is content with a node of no type unless something uses it, which later stages are not.
    if ty != Type::VOID || op.is_constant() || op == Op::Param {
        check_type(ty)?;
    }
    let arg_type = |index: usize| func.args(value).get(index).map_or(Type::VOID, |&arg| func[arg].ty);
    match op {
        Op::Const(bits) => {
            require(!ty.is_vector() && ty.lane_bits() <= 64, "`const` is for scalars of at most 64 bits")?;
            require(ty.sign_extend(bits) == bits, "a constant must be sign-extended from its type's width")
        }
        Op::Wide(words) => check_words(ty, part(&func.words, words)?),
        Op::Address(..) | Op::Slot(_) if ty != Type::PTR => Err("an address must have the type of a pointer"),
        Op::Address(symbol, _) | Op::TypeId(Some(symbol)) => check_address(module, symbol),
        Op::Slot(slot) | Op::LifetimeStart(slot) | Op::LifetimeEnd(slot) => {
            require(func.slots.is_valid(slot), "it uses a stack slot that is not of this function")
        }
        Op::ThreadLocal(symbol) => {
            require(matches!(find(module, symbol)?.kind, SymbolKind::ThreadLocal(_)), "the symbol is not thread-local")
        }
        Op::Intrinsic { name, .. } => find(module, name).map(drop),
        Op::Alias => {
            require(func.args(value).len() == 1 && arg_type(0) == ty, "an alias stands for one value of its type")
        }
        Op::Asm(_) if ty != Type::VOID => Err("the values of inline assembly come through `result`"),
        Op::Asm(index) => require((index as usize) < func.assembly.len(), OUTSIDE),
        _ if op.shape() == Shape::Terminator && ty != Type::VOID => Err("a terminator has no value"),
        Op::Call(site) | Op::Invoke(site) => require(func.calls.is_valid(site), OUTSIDE),
        Op::Shuffle(lanes) => {
            part(&func.words, lanes).and_then(|_| require(lanes.len <= Type::MAX_LANES, NO_SUCH_TYPE))
        }
        Op::Switch(cases) => part(&func.cases, cases).map(drop),
        Op::LandingPad(clauses) => part(&func.clauses, clauses).map(drop),
        Op::Alloca { align_log2 } => check_extent(0, align_log2),
        Op::Prefetch { locality } => require(locality <= 3, "a prefetch's locality is from 0 to 3"),
        Op::Load(access) => check_access(access, ty),
        Op::Store(access) => check_access(access, arg_type(1)),
        Op::AtomicRmw(_, access) | Op::CompareExchange(access) if access.ordering == Ordering::Plain => {
            Err("an atomic update needs an ordering")
        }
        Op::AtomicRmw(update, access) => {
            require(update.suits(ty), "the update does not suit its type")?;
            check_access(access, ty)
        }
        Op::CompareExchange(access) => check_access(access, ty),
        Op::MemCopy(access) | Op::MemMove(access) | Op::MemSet(access) => check_access(access, Type::VOID),
        Op::ICmp(_) | Op::FCmp(_) => require(ty.lane() == Type::I1, "a compare gives `i1`"),
        Op::Select => require(arg_type(0).lane() == Type::I1, "a select's condition must be `i1`"),
        Op::Split | Op::NarrowSat | Op::MaskBits | Op::ConvertLow => Err("only legalisation may make this operation"),
        _ => Ok(()),
    }
}

const OUTSIDE: &str = "an index or span lies outside the function's table";
const NO_SUCH_TYPE: &str = "a value's type must be an integer, a float or a vector of those, within the limits";

/// The part of a pool that `span` covers.
pub(super) fn part<T>(pool: &[T], span: Span) -> Verdict<&[T]> {
    pool.get(span.range()).ok_or(OUTSIDE)
}

/// Checks that a value can have this type.
pub(crate) fn check_type(ty: Type) -> Verdict {
    let lane_exists = match ty.is_float() {
        true => [Type::F16, Type::F32, Type::F64, Type::F80, Type::F128].contains(&ty.lane()),
        false => (1..=Type::MAX_BITS).contains(&ty.lane_bits()),
    };
    require(lane_exists && ty.lanes() <= Type::MAX_LANES, NO_SUCH_TYPE)
}

fn check_words(ty: Type, words: &[u64]) -> Verdict {
    require(ty.is_vector() || ty.lane_bits() > 64, "a scalar of at most 64 bits must be a `const`")?;
    let per_lane = ty.lane_bits().div_ceil(64) as usize;
    require(words.len() == per_lane * ty.lanes() as usize, "a wide constant has the wrong number of words")?;
    let spare_bits = 64 * per_lane as u32 - ty.lane_bits();
    let are_clear = words.chunks(per_lane).all(|lane| lane[per_lane - 1].leading_zeros() >= spare_bits);
    require(are_clear, "the spare bits of a wide constant must be zero")
}

fn check_access(access: Access, ty: Type) -> Verdict {
    require(access.align_log2 <= ACCESS_ALIGN_LOG2, "an access can claim an alignment of at most 2^32")?;
    if access.ordering == Ordering::Plain {
        return Ok(());
    }
    require(ty.can_be_atomic(), "an atomic access must be to a scalar whose size is a power of two")?;
    require(u32::from(access.align_log2) >= ty.bytes().ilog2(), "an atomic access must be aligned to its size")
}
