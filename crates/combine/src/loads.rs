//! Turns an integer that is assembled from neighbouring loads, in either byte order, into one load.

use regatta_ir::edit::before;
use regatta_ir::{Function, Op, Type, Value};
use smallvec::{SmallVec, smallvec};

use crate::address::{Address, ByteOrder, Piece, field, width};
use crate::unshifted;

const MAX_LOADS: usize = 8;
/// How many instructions before the `or` its loads may be.
const WINDOW: usize = 64;

type Loads = SmallVec<[(Value, Piece); MAX_LOADS]>;

/// What replaces the tree of `or`s at `root`, if its leaves are such loads.
pub fn merge(func: &mut Function, root: Value) -> Option<Value> {
    let mut loads = leaves(func, root)?;
    loads.sort_unstable_by_key(|(_, piece)| piece.offset);
    let pieces: SmallVec<[Piece; MAX_LOADS]> = loads.iter().map(|&(_, piece)| piece).collect();
    let (bytes, (order, shift)) = (width(pieces.iter().copied())?, field(&pieces)?);
    let (ty, lowest, last) = (func[root].ty, loads[0].0, last_if_undisturbed(func, root, &loads)?);

    let (load, pointer) = (func[lowest].op, func.arg(lowest, 0));
    let whole = before(func, last).inst(load, Type::int(8 * bytes), &[pointer]);
    let mut builder = before(func, root);
    let ordered = if order == ByteOrder::Big { builder.inst(Op::ByteSwap, builder.ty(whole), &[whole]) } else { whole };
    let extended = builder.resize(ordered, ty, Op::ZExt);
    Some(if shift == 0 { extended } else { builder.binary_constant(Op::Shl, extended, shift.into()) })
}

fn leaves(func: &Function, root: Value) -> Option<Loads> {
    let (mut loads, mut origin) = (Loads::new(), None);
    let mut pending: SmallVec<[Value; MAX_LOADS + 1]> = smallvec![root];
    while let Some(value) = pending.pop() {
        if func[value].op == Op::Or && loads.len() + pending.len() + 2 <= MAX_LOADS {
            pending.extend_from_slice(func.args(value));
            continue;
        }
        let (extension, shift) = unshifted(func, value, Op::Shl);
        let load = (func[extension].op == Op::ZExt).then(|| func.arg(extension, 0))?;
        let ty = func[load].ty;
        if !matches!(func[load].op, Op::Load(access) if access.is_plain()) || !ty.bits().is_multiple_of(8) {
            return None;
        }
        let address = Address::of(func, func.arg(load, 0));
        if *origin.get_or_insert(address.origin) != address.origin {
            return None;
        }
        loads.push((load, Piece { offset: address.offset, bytes: ty.bytes(), shift }));
    }
    Some(loads)
}

/// The last of `loads`, if they all come shortly before `root` and no effect lies among them.
fn last_if_undisturbed(func: &Function, root: Value, loads: &Loads) -> Option<Value> {
    let is_one = |value: &Value| loads.iter().any(|(load, _)| load == value);
    let earlier = |from| std::iter::successors(Some(from), |&value| func[value].previous()).take(WINDOW);
    let last = earlier(root).find(is_one)?;
    earlier(last).take_while(|&value| !func[value].op.has_effect()).filter(is_one).nth(loads.len() - 1).map(|_| last)
}
