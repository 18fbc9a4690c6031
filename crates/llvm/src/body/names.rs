//! Local names, which values and labels share, and the reading of operands.
//!
//! Numbered names index a flat array; others go through a hash map. A value that is used before its definition gets a
//! placeholder node, which becomes an alias once the definition is read.

use regatta_ir::{Error, Op, Position, Result, Span, Type, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Operand;
use crate::cursor::Name;
use crate::module::Definition;
use crate::parser::Parser;
use crate::types::Ty;

/// The names that are not in [`Locals`].
pub type NameMap<'t> = FxHashMap<Name<'t>, Local>;

/// What a name stands for. Its type is `void` until it is first met.
#[derive(Clone, Copy, Default)]
pub struct Local {
    ty: Ty,
    /// That of its [`Operand`], which as a field would bring padding with it.
    id: u32,
    /// Zero once it is defined; before that, one more than its index in `early_uses`.
    early_use: u32,
}

/// How an instruction names its value. This fits in a register, which a [`Name`] does not.
#[derive(Clone, Copy)]
pub enum Target {
    Unnamed,
    Number(u32),
    /// Whatever the parser's `target_name` holds.
    Other,
}

/// The numbered names of one function.
#[derive(Default)]
pub struct Locals {
    numbered: Vec<Local>,
    /// Numbers from here on are treated as text, so that a short function cannot ask for a huge array.
    number_limit: usize,
    /// The number that the next unnamed value or block gets.
    next_number: u32,
    /// Where each name was used before its definition; none once that has come.
    early_uses: Vec<Option<Position>>,
}

impl Locals {
    pub fn clear(&mut self) {
        self.numbered.clear();
        self.early_uses.clear();
        self.next_number = 0;
    }

    /// Makes room for the numbers that a function is likely to use.
    pub fn size_for(&mut self, definition: &Definition) {
        const BYTES_PER_NAME: usize = 64;
        self.number_limit = definition.params.len() + definition.body.len() / 4;
        self.numbered.resize(definition.body.len() / BYTES_PER_NAME, Local::default());
    }
}

impl<'a> Parser<'a> {
    /// Reads a scalar or vector of type `ty`.
    #[inline(always)]
    pub fn value(&mut self, ty: Ty) -> Result<Value> {
        self.operand(ty).map(Operand::value)
    }

    /// Reads a value of type `ty`.
    #[inline(always)]
    pub fn operand(&mut self, ty: Ty) -> Result<Operand> {
        let id = if self.cursor.peek() == b'%' { self.local(ty)? } else { self.constant(ty)?.id };
        Ok(Operand { ty, id })
    }

    /// Reads a type, and a value of it.
    #[inline(always)]
    pub fn typed_operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.operand(ty)
    }

    /// Reads the type of a scalar or vector, and a value of it.
    #[inline(always)]
    pub fn typed_leaf(&mut self) -> Result<Operand> {
        let ty = self.leaf_type()?;
        self.operand(ty)
    }

    /// Reads a type that must be `ty`, and a value of it.
    #[inline(always)]
    pub fn operand_of(&mut self, ty: Ty) -> Result<Operand> {
        self.expect_type(ty)?;
        self.operand(ty)
    }

    /// Reads a block's name, and returns the number of its label.
    #[inline(always)]
    pub fn label(&mut self) -> Result<u32> {
        if self.cursor.peek() == b'%' { self.local(Ty::LABEL) } else { Err(self.cursor.expected("a block's name")) }
    }

    /// Reads a local name that must have type `ty`, and returns the id of its operand.
    #[inline(never)]
    fn local(&mut self, ty: Ty) -> Result<u32> {
        let Some((number, len)) = self.cursor.peek_short_number(1) else { return self.any_local(ty) };
        match self.buffers.locals.numbered.get(number as usize) {
            Some(&known) if known.ty == ty => {
                self.cursor.jump(len);
                Ok(known.id)
            }
            _ => self.any_local(ty),
        }
    }

    #[inline(never)]
    fn any_local(&mut self, ty: Ty) -> Result<u32> {
        let (start, name) = (self.cursor.position(), self.cursor.name()?);
        match *self.entry(name) {
            known if known.ty == ty => return Ok(known.id),
            known if known.ty != Ty::VOID => return Err(self.used_as(start, known.ty, ty)),
            _ => {}
        }
        let operand = match ty {
            Ty::LABEL => Operand { ty, id: self.buffers.control.new_label() },
            _ => self.leaf_by_leaf(ty, |this, leaf, _| this.builder.leaf(Op::Alias, leaf))?,
        };
        self.buffers.locals.early_uses.push(Some(start));
        *self.entry(name) =
            Local { ty: operand.ty, id: operand.id, early_use: self.buffers.locals.early_uses.len() as u32 };
        Ok(operand.id)
    }

    #[cold]
    fn used_as(&self, position: Position, actual: Ty, expected: Ty) -> Box<Error> {
        let (actual, expected) = (self.describe(actual), self.describe(expected));
        self.at(position).complain(format_args!("has the type `{actual}`, but is used as `{expected}`"))
    }

    #[inline(always)]
    fn entry(&mut self, name: Name<'a>) -> &mut Local {
        match name {
            Name::Number(number) if (number as usize) < self.buffers.locals.numbered.len() => {
                &mut self.buffers.locals.numbered[number as usize]
            }
            _ => self.rarer_entry(name),
        }
    }

    #[inline(never)]
    fn rarer_entry(&mut self, name: Name<'a>) -> &mut Local {
        const BYTES_PER_TEXT_NAME: usize = 32;
        let locals = &mut self.buffers.locals;
        match name {
            Name::Number(number) if (number as usize) < locals.number_limit => {
                locals.numbered.resize((number as usize + 64).min(locals.number_limit), Local::default());
                &mut locals.numbered[number as usize]
            }
            _ => {
                if self.names.capacity() == 0 {
                    self.names.reserve(locals.number_limit / BYTES_PER_TEXT_NAME);
                }
                self.names.entry(name).or_default()
            }
        }
    }

    /// Reads the `%name =` that an instruction may start with.
    #[inline(always)]
    pub(super) fn result_name(&mut self) -> Result<Target> {
        if self.cursor.peek() != b'%' {
            return Ok(Target::Unnamed);
        }
        let target = self.cursor.eat_short_number(1).map_or(Target::Other, Target::Number);
        if let Target::Other = target {
            self.target_name = self.cursor.expect_name(b'%')?;
        }
        self.cursor.expect(b'=').map(|()| target)
    }

    #[inline(always)]
    pub(super) fn name_result(&mut self, target: Target, result: Operand) -> Result<()> {
        match (target, result.ty) {
            (Target::Unnamed, Ty::VOID) => Ok(()),
            (_, Ty::VOID) => Err(self.error("this instruction gives no value to name")),
            (Target::Unnamed, _) => self.define(None, result),
            (Target::Number(number), _) => self.define(Some(Name::Number(number)), result),
            (Target::Other, _) => self.define(Some(self.target_name), result),
        }
    }

    /// Gives `operand` a name, or else the next number.
    #[inline(always)]
    pub fn define(&mut self, name: Option<Name<'a>>, operand: Operand) -> Result<()> {
        let earlier = self.bind(name, operand);
        if earlier.ty == Ty::VOID { Ok(()) } else { self.fill_placeholders(earlier, operand) }
    }

    /// Gives the current block a name, or else the next number, and returns the number of its label.
    #[inline(always)]
    pub fn define_label(&mut self, name: Option<Name<'a>>) -> Result<u32> {
        let name = name.unwrap_or(Name::Number(self.buffers.locals.next_number));
        let known = *self.entry(name);
        let id = if known.ty == Ty::LABEL { known.id } else { self.buffers.control.new_label() };
        let earlier = self.bind(Some(name), Operand { ty: Ty::LABEL, id });
        if earlier.ty != Ty::VOID {
            self.settle_early_use(earlier, Ty::LABEL)?;
        }
        Ok(id)
    }

    /// The number of the label that has this name.
    pub fn find_label(&mut self, name: Name<'a>) -> Option<u32> {
        Some(*self.entry(name)).filter(|known| known.ty == Ty::LABEL).map(|known| known.id)
    }

    #[inline(always)]
    fn bind(&mut self, name: Option<Name<'a>>, operand: Operand) -> Local {
        let name = name.unwrap_or(Name::Number(self.buffers.locals.next_number));
        if let Name::Number(number) = name {
            self.buffers.locals.next_number = number + 1;
        }
        std::mem::replace(self.entry(name), Local { ty: operand.ty, id: operand.id, early_use: 0 })
    }

    /// Checks that a name met before its definition was only used then, and with the right type.
    #[inline]
    fn settle_early_use(&mut self, earlier: Local, ty: Ty) -> Result<()> {
        let uses = &mut self.buffers.locals.early_uses;
        match uses.get_mut((earlier.early_use as usize).wrapping_sub(1)).and_then(Option::take) {
            None => Err(self.at(self.builder.position).complain("is defined twice")),
            Some(position) if earlier.ty != ty => Err(self.used_as(position, ty, earlier.ty)),
            Some(_) => Ok(()),
        }
    }

    #[inline(never)]
    fn fill_placeholders(&mut self, earlier: Local, operand: Operand) -> Result<()> {
        self.settle_early_use(earlier, operand.ty)?;
        for index in 0..self.leaf_count(operand.ty)? {
            let (placeholder, mut value) =
                (self.leaf_of(Operand { id: earlier.id, ..operand }, index), self.leaf_of(operand, index));
            // An instruction that makes no node may give a placeholder, even its own. A copy prevents a cycle.
            if matches!(self.builder.func[value].op, Op::Alias) {
                value = self.builder.inst(Op::Freeze, self.builder.ty(value), &[value]);
            }
            self.builder.func.alias(placeholder, value);
        }
        Ok(())
    }

    /// Every name met so far, with what it stands for.
    pub(super) fn bindings(&self) -> impl Iterator<Item = (Name<'a>, Operand)> {
        let numbered = (0..).map(Name::Number).zip(&self.buffers.locals.numbered);
        let all = numbered.chain(self.names.iter().map(|(&name, local)| (name, local)));
        all.filter(|(_, local)| local.ty != Ty::VOID).map(|(name, &Local { ty, id, .. })| (name, Operand { ty, id }))
    }

    pub fn check_all_defined(&self) -> Result<()> {
        let undefined = self.buffers.locals.early_uses.iter().flatten().next();
        undefined.map_or(Ok(()), |&position| Err(self.at(position).complain("is not defined")))
    }
}

/// Operands as their leaves.
impl Parser<'_> {
    #[inline(always)]
    pub fn leaf_of(&self, operand: Operand, index: usize) -> Value {
        if operand.ty.is_aggregate() { self.buffers.leaves[operand.id as usize + index] } else { operand.value() }
    }

    /// Pushes the leaves of `operand` on the stack.
    #[inline]
    pub fn push_leaves(&mut self, operand: Operand) {
        if operand.ty.is_aggregate() {
            let leaves = Span { start: operand.id, len: self.measures(operand.ty).leaves };
            self.buffers.stack.extend_from_slice(&self.buffers.leaves[leaves]);
        } else {
            self.buffers.stack.push(operand.value());
        }
    }

    /// Makes an operand of the leaves on the stack from `base` on, and pops them.
    #[inline]
    pub fn pop_leaves(&mut self, ty: Ty, base: usize) -> Result<Operand> {
        let buffers = &mut *self.buffers;
        if !ty.is_aggregate() {
            return Ok(buffers.stack.drain(base..).next().map_or(Operand::VOID, |value| Operand::new(ty, value)));
        }
        let id = Span::append(&mut buffers.leaves, buffers.stack.drain(base..)).start;
        self.check_budget().map(|()| Operand { ty, id })
    }

    /// Makes a value of type `ty` by calling `leaf` with the type and offset of each of its leaves in turn.
    #[inline(always)]
    pub fn leaf_by_leaf(&mut self, ty: Ty, mut leaf: impl FnMut(&mut Self, Type, u64) -> Value) -> Result<Operand> {
        if ty.ir() != Type::VOID {
            return Ok(Operand::new(ty, leaf(self, ty.ir(), 0)));
        }
        self.aggregate_by_leaf(ty, &mut leaf)
    }

    #[inline(never)]
    fn aggregate_by_leaf(&mut self, ty: Ty, leaf: &mut dyn FnMut(&mut Self, Type, u64) -> Value) -> Result<Operand> {
        let leaves = self.leaves(ty)?.into_iter().map(|(ty, offset)| leaf(self, ty, offset));
        let leaves: SmallVec<[Value; 4]> = leaves.collect();
        let id = Span::append(&mut self.buffers.leaves, leaves).start;
        self.check_budget().map(|()| Operand { ty, id })
    }

    /// The member of type `ty` whose leaves start at number `first_leaf` of `aggregate`.
    pub fn part_of(&self, aggregate: Operand, ty: Ty, first_leaf: u32) -> Operand {
        if ty.is_aggregate() {
            return Operand { ty, id: aggregate.id + first_leaf };
        }
        Operand::new(ty, self.leaf_of(aggregate, first_leaf as usize))
    }
}
