//! The unnamed arguments of a variadic function that arrive in registers.
//!
//! Its entry stores them in a save area, which has eight bytes for each integer argument register and then sixteen for
//! each float one. How a `va_list` points into that is the target's business.

use regatta_ir::{Access, Slot, Type};
use regatta_machine::{Address, Base, Class, Constraint, Operand, Reg, VReg};

use crate::calls::receive_arguments;
use crate::{Operands, Patterns, Place, Selection};

const SAVED_TYPES: [Type; 2] = [Type::I64, Type::I8X16];

/// What a function's body needs its entry to provide. The entry is selected last.
pub struct Variadic {
    /// See [`Select::hidden_argument`](crate::Select::hidden_argument).
    hidden: Reg,
    save_area: Option<Slot>,
    /// The argument registers that no named parameter takes, and the hidden one.
    unnamed: Vec<(Reg, VReg)>,
}

impl Variadic {
    /// The state of a function that has asked for nothing yet.
    pub fn new(hidden: Reg) -> Variadic {
        Variadic { hidden, save_area: None, unnamed: Vec::new() }
    }
}

/// Opens the function, variadic or not.
#[inline]
pub fn open_function<'a>(patterns: &mut impl Patterns<'a>) {
    let unnamed = std::mem::take(&mut patterns.variadic.unnamed);
    let also = unnamed.iter().map(|&(reg, vreg)| Operand::write(vreg, Constraint::Fixed(reg)));
    receive_arguments(patterns, &also.collect::<Operands>());
    let Some(area) = patterns.variadic.save_area else { return };
    for (reg, vreg) in unnamed {
        let order = &patterns.isa.convention.arguments[reg.class() as usize];
        let Some(position) = order.iter().position(|&each| each == reg) else { continue };
        let place = Place::of(Address::of(Base::Slot(area), patterns.saved_offset(reg.class(), position)));
        patterns.store(vreg, SAVED_TYPES[reg.class() as usize], place, Access::default());
    }
}

impl Selection<'_> {
    /// The operands by which a `musttail` call passes on the unnamed arguments that its caller was given.
    pub(crate) fn forwarded_arguments(&mut self) -> impl Iterator<Item = Operand> {
        self.ask_for_unnamed();
        self.variadic.unnamed.iter().map(|&(reg, vreg)| Operand::read(vreg, Constraint::Fixed(reg)))
    }

    /// The start of the save area.
    pub fn save_area(&mut self) -> Place {
        self.ask_for_unnamed();
        let size = self.saved_offset(Class::Float, self.isa.convention.arguments[Class::Float as usize].len());
        let area = self.variadic.save_area.unwrap_or_else(|| self.new_slot(size as u32, 4));
        self.variadic.save_area = Some(area);
        Place::of(Address::of(Base::Slot(area), 0))
    }

    fn ask_for_unnamed(&mut self) {
        if self.variadic.unnamed.is_empty() {
            let (named, hidden) = (self.assign_parameters(), self.variadic.hidden);
            let is_taken = self.isa.convention.result_pointer == Some(hidden) && named.has_result_pointer;
            let hidden = (!is_taken).then_some(&hidden);
            for &reg in named.free(Class::Int).iter().chain(named.free(Class::Float)).chain(hidden) {
                let vreg = self.temporary(SAVED_TYPES[reg.class() as usize]);
                self.variadic.unnamed.push((reg, vreg));
            }
        }
    }

    /// Where the argument register at `position` of `class` is in the save area.
    pub fn saved_offset(&self, class: Class, position: usize) -> i32 {
        match class {
            Class::Int => 8 * position as i32,
            Class::Float => 8 * self.isa.convention.arguments[0].len() as i32 + 16 * position as i32,
        }
    }
}
