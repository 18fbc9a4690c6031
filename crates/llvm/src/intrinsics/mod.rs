//! Calls of `llvm.*` functions. A name is looked up once, at its declaration; each call then checks its arguments
//! against the row's pattern and becomes one operation, several, or nothing.

mod expand;
mod floats;
mod structures;
mod table;
mod vectors;
mod x86;

use regatta_ir::{Builder, Effects, EntityRef, Facts, Module, Op, Result, Slot, Symbol, Type, Value};
use smallvec::{SmallVec, smallvec};

use crate::body::{Control, Operand};
use crate::parser::Parser;
use crate::types::Ty;

/// What to do with the calls of one intrinsic.
#[derive(Clone, Copy)]
pub struct Intrinsic {
    /// One letter for each argument; see [`Call::fits`].
    pattern: &'static str,
    lowering: Lowering,
}

#[derive(Clone, Copy)]
enum Lowering {
    /// One operation on all the arguments.
    Op(Op),
    Expand(fn(&mut Call) -> Expansion),
    /// The first argument, or nothing if the result is `void`.
    Identity,
    /// Nothing at all. The arguments may be metadata, and are not read.
    Skip,
    /// The first argument, with a note that it is likely to equal the second.
    Expect,
    Lifetime(fn(Slot) -> Op),
    /// The target's business.
    Target,
    Unsupported,
}

/// A call whose arguments fit its intrinsic's pattern.
struct Call<'c, 'f> {
    builder: &'c mut Builder<'f>,
    module: &'c Module,
    args: &'c [Value],
    /// The type of the first leaf of the result.
    ty: Type,
    /// The least alignment promised of a pointer among the arguments.
    align_log2: u8,
    reassociates: bool,
}

/// The leaves of a call's result; none if this use of the intrinsic is not supported.
type Expansion = Option<SmallVec<[Value; 2]>>;

fn one(value: Value) -> Expansion {
    Some(smallvec![value])
}

fn nothing() -> Expansion {
    Some(SmallVec::new())
}

impl Intrinsic {
    /// The intrinsic of this name, supported or not; none if the name is not reserved.
    pub fn named(name: &str) -> Option<Intrinsic> {
        let mut stem = name.strip_prefix("llvm.")?;
        while let Some((shorter, _)) = stem.rsplit_once('.').filter(|(_, suffix)| is_type_suffix(suffix)) {
            stem = shorter;
        }
        let (pattern, lowering) = table::row(stem);
        Some(Intrinsic { pattern, lowering })
    }

    /// Whether it belongs to one target.
    pub fn is_targets(self) -> bool {
        matches!(self.lowering, Lowering::Target)
    }
}

/// Whether a part of a name spells a type, as `i32`, `p0` and `v4f32` do.
fn is_type_suffix(part: &str) -> bool {
    matches!(part.as_bytes(), [b'i' | b'f' | b'p' | b'v' | b'a', b'0'..=b'9', ..] | [b's', b'l', b'_', ..])
}

impl Parser<'_> {
    /// Reads the rest of a call, from its arguments on.
    pub fn intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        symbol: Symbol,
        result: Ty,
        reassociates: bool,
    ) -> Result<Operand> {
        let (module, mut lowering) = (&self.source.module, intrinsic.lowering);
        let name = module.display(symbol);
        match lowering {
            Lowering::Unsupported => return Err(self.error(format!("the intrinsic `{name}` is not supported"))),
            Lowering::Skip => return self.skip_call(result),
            _ => {}
        }
        let (params, align_log2) = self.arguments(false)?;
        self.builder.func.abi_values.truncate(params.start as usize);
        let effects =
            self.call_attributes()?.effects.min(self.source.tables.callees[symbol.index()].attributes.effects);
        self.refuse_bundles()?;
        if intrinsic.is_targets() {
            lowering = Lowering::Op(Op::Intrinsic { name: symbol, pure: effects == Effects::None });
        }

        let leaves = self.leaves(result)?;
        let ty = leaves.first().map_or(Type::VOID, |leaf| leaf.0);
        let mut call =
            Call { builder: &mut self.builder, module, args: &self.buffers.stack, ty, align_log2, reassociates };
        let values = if call.fits(intrinsic.pattern) { call.lower(lowering, &mut self.buffers.control) } else { None };
        let values = values
            .filter(|values| values.iter().map(|&value| self.builder.ty(value)).eq(leaves.iter().map(|leaf| leaf.0)))
            .ok_or_else(|| self.error(format!("`{name}` is not supported with these arguments and this result")))?;
        self.buffers.stack.clear();
        self.buffers.stack.extend(values);
        self.check_budget()?;
        self.pop_leaves(result, 0)
    }

    fn skip_call(&mut self, result: Ty) -> Result<Operand> {
        self.cursor.skip_arguments()?;
        self.call_attributes()?;
        if self.cursor.peek() == b'[' {
            self.cursor.skip_group()?;
        }
        self.leaf_by_leaf(result, |this, leaf, _| this.builder.leaf(Op::Undef, leaf))
    }
}

impl Call<'_, '_> {
    /// Whether the arguments fit a pattern. `I` and `F` are integers and floats, scalar or vector, all of one type; `V`
    /// is a vector, `p` a pointer, `i` a scalar integer, `c` a constant one and `_` anything. `*` takes all the rest.
    fn fits(&self, pattern: &str) -> bool {
        let (fixed, count) = (pattern.trim_end_matches('*'), self.args.len());
        let mut shared = None;
        let fits = |(letter, &arg): (u8, &Value)| {
            let ty = self.builder.ty(arg);
            match letter {
                b'I' => ty.is_int() && *shared.get_or_insert(ty) == ty,
                b'F' => ty.is_float() && *shared.get_or_insert(ty) == ty,
                b'V' => ty.is_vector(),
                b'p' => ty == Type::PTR,
                b'i' => ty.is_scalar_int(),
                b'c' => ty.is_scalar_int() && self.builder.func.constant(arg).is_some(),
                _ => true,
            }
        };
        (count == fixed.len() || count > fixed.len() && fixed != pattern) && fixed.bytes().zip(self.args).all(fits)
    }

    fn lower(&mut self, lowering: Lowering, control: &mut Control) -> Expansion {
        let (args, ty) = (self.args, self.ty);
        let unless_void = |value| if ty == Type::VOID { nothing() } else { one(value) };
        match lowering {
            Lowering::Op(op) => unless_void(self.builder.inst(op, ty, args)),
            Lowering::Expand(expand) => expand(self),
            Lowering::Identity => unless_void(args[0]),
            Lowering::Expect => {
                control.expectation = self.builder.func.constant(args[1]).map(|expected| (args[0], expected));
                one(args[0])
            }
            // Before LLVM 22 a size comes first.
            Lowering::Lifetime(marker) => match self.builder.func[*args.last()?].op {
                Op::Slot(slot) => self.effect(marker(slot), &[]),
                other => {
                    control.has_vague_lifetime |= !matches!(other, Op::Undef | Op::Alloca { .. });
                    nothing()
                }
            },
            Lowering::Skip | Lowering::Target | Lowering::Unsupported => None,
        }
    }

    /// The value of an argument that the pattern says is constant.
    fn constant(&self, index: usize) -> i64 {
        self.builder.func.constant(self.args[index]).expect("the pattern asks for a constant")
    }

    fn arg_type(&self, index: usize) -> Type {
        self.builder.ty(self.args[index])
    }

    fn with_facts(&mut self, facts: Facts, holds: bool, value: Value) -> Value {
        self.builder.func[value].facts.set(facts, holds);
        value
    }
}
