//! The head of a block: its phis, which become parameters, and its landing pad.
//!
//! LLVM lists values by phi and then by predecessor; an edge needs them the other way round. When a block's phis end,
//! their operands are transposed into one [`Link`] for each predecessor, in time linear in their number.

use regatta_ir::{Block, Clause, Error, Function, Op, Position, Result, Span, Symbol, Type, Value};

use super::Operand;
use super::edges::Link;
use crate::cursor::Name;
use crate::parser::Parser;
use crate::types::{Members, Ty};

/// One leaf of one operand of a phi.
#[derive(Clone, Copy)]
pub struct Incoming {
    from: u32,
    param: u32,
    value: Value,
    /// Where the predecessor is named.
    position: Position,
}

impl<'a> Parser<'a> {
    #[inline(always)]
    pub(super) fn start_block(&mut self, name: Option<Name<'a>>) -> Result<()> {
        let label = self.define_label(name)?;
        let control = &mut self.buffers.control;
        control.labels[label as usize].block = self.builder.block();
        control.order.push(label);
        control.current = label;
        Ok(())
    }

    /// Makes parameters for a value of type `ty`, to be given to a block by [`Parser::set_params`].
    #[inline]
    pub(super) fn new_param(&mut self, ty: Ty) -> Result<Operand> {
        self.leaf_by_leaf(ty, |this, leaf, _| {
            let param = this.builder.leaf(Op::Param, leaf);
            this.buffers.control.params.push(param);
            param
        })
    }

    pub(super) fn set_params(&mut self, block: Block) {
        self.builder.func.set_params(block, &self.buffers.control.params);
        self.buffers.control.params.clear();
    }

    pub(super) fn phi(&mut self) -> Result<Operand> {
        self.refuse_in_entry()?;
        self.flags();
        let ty = self.ty()?;
        let first = self.buffers.control.params.len();
        let result = self.new_param(ty)?;
        let params = first..self.buffers.control.params.len();
        let mut has_operand = self.cursor.peek() == b'[';
        while has_operand {
            self.cursor.expect(b'[')?;
            let operand = self.operand(ty)?;
            self.cursor.expect(b',')?;
            let (position, from) = (self.cursor.position(), self.label()?);
            self.cursor.expect(b']')?;
            for param in params.clone() {
                let value = self.leaf_of(operand, param - first);
                self.buffers.control.incoming.push(Incoming { from, param: param as u32, value, position });
            }
            if self.buffers.control.incoming.len() > self.budget {
                return Err(self.too_large());
            }
            // The block is still empty, so whatever is in it computes this operand, and belongs in the predecessor.
            while let Some(instruction) = self.builder.func.first(self.builder.block()) {
                self.builder.func.remove(instruction);
                self.buffers.control.displaced.push((from, instruction));
            }
            has_operand = self.more()?;
        }
        Ok(result)
    }

    fn refuse_in_entry(&self) -> Result<()> {
        if self.builder.block() == Block::ENTRY { Err(self.error("this cannot be in the entry block")) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn end_phis(&mut self) -> Result<()> {
        if !self.buffers.control.params.is_empty() {
            self.transpose()?;
            self.set_params(self.builder.block());
        }
        Ok(())
    }

    fn transpose(&mut self) -> Result<()> {
        let (func, control) = (&mut *self.builder.func, &mut self.buffers.control);
        let (to, width, first_link) = (control.current, control.params.len(), control.links.len());
        control.labels[to as usize].phi_leaves = width as u32;
        control.matrix.clear();
        for &Incoming { from, param, value, position } in &control.incoming {
            let last_link = &mut control.labels[from as usize].last_link;
            if last_link.is_none_or(|link| control.links[link as usize].to != to) {
                // Every phi must name every predecessor, so the matrix has no more cells than there are operands.
                if control.matrix.len() + width > control.incoming.len() {
                    return Err(Error::at(position, "not all phis of this block list this predecessor"));
                }
                control.matrix.resize(control.matrix.len() + width, None);
                let earlier = last_link.replace(control.links.len() as u32);
                control.links.push(Link { from, to, earlier, args: Span::default(), position, is_used: false });
            }
            let row = last_link.map_or(0, |link| link as usize - first_link);
            let known = *control.matrix[row * width + param as usize].get_or_insert(value);
            if known != value && !may_be_equal(func, known, value) {
                return Err(Error::at(position, "this phi has two different values for this predecessor"));
            }
        }
        control.incoming.clear();
        for (link, row) in control.links[first_link..].iter_mut().zip(control.matrix.chunks(width.max(1))) {
            control.params.extend(row.iter().flatten());
            if control.params.len() != 2 * width {
                return Err(Error::at(link.position, "not all phis of this block list this predecessor"));
            }
            link.args = func.new_list(&control.params[width..]);
            control.params.truncate(width);
        }
        Ok(())
    }

    /// The block takes the exception and selector as two more parameters, from the private pads that will lead to it.
    pub(super) fn landing_pad(&mut self) -> Result<Operand> {
        self.refuse_in_entry()?;
        self.transpose()?;
        let ty = self.exception_type()?;
        let result = self.new_param(ty)?;
        self.set_params(self.builder.block());

        let first = self.builder.func.clauses.len();
        let is_cleanup = self.cursor.eat_keyword(b"cleanup");
        while self.cursor.clone().eat_label().is_none() {
            let clause = if self.cursor.eat_keyword(b"catch") {
                Clause::Catch(self.typed_symbol()?)
            } else if self.cursor.eat_keyword(b"filter") {
                Clause::Filter(self.filter()?)
            } else {
                break;
            };
            self.builder.func.clauses.push(clause);
        }
        self.builder.func.clauses.extend(is_cleanup.then_some(Clause::Cleanup));
        let clauses = Span::between(first, self.builder.func.clauses.len());
        if clauses.is_empty() {
            return Err(self.cursor.expected("`cleanup`, `catch` or `filter`"));
        }
        let control = &mut self.buffers.control;
        control.labels[control.current as usize].clauses = clauses;
        Ok(result)
    }

    /// Reads `{ ptr, i32 }`.
    pub(super) fn exception_type(&mut self) -> Result<Ty> {
        let ty = self.struct_of(&[Ty::PTR, Ty::plain(Type::I32)], false)?;
        self.expect_type(ty).map(|()| ty)
    }

    fn filter(&mut self) -> Result<Box<[Symbol]>> {
        let (start, list) = (self.cursor, self.typed_operand()?);
        let symbols = match self.members(list.ty) {
            Some(Members::Array { element: Ty::PTR, len, .. }) => {
                (0..len as usize).map(|index| self.symbol_or_null(self.leaf_of(list, index)).flatten()).collect()
            }
            _ => None,
        };
        symbols.ok_or_else(|| start.error("a filter must be an array of symbols"))
    }
}

/// A predecessor with several edges repeats its operand, and a repeated constant is a new node each time.
fn may_be_equal(func: &Function, one: Value, other: Value) -> bool {
    match (func[one].op, func[other].op) {
        (Op::Wide(one), Op::Wide(other)) => func.words[one] == func.words[other],
        (Op::Alias | Op::Param, _) => false,
        // The instructions of a constant expression are in no block yet.
        (first, second) => first == second && func[one].block().is_none() && func[other].block().is_none(),
    }
}
