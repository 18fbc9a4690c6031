//! The unnamed arguments of a variadic function that arrive in registers.
//!
//! Its entry stores them in a save area, which has eight bytes for each integer argument register and then sixteen for
//! each float one. How a `va_list` points into that is the target's business.

use regatta_ir::{Access, Slot, Type};
use regatta_machine::{Address, Base, Class, Constraint, Operand, Reg, VReg};
use smallvec::SmallVec;

use crate::calls::receive_arguments;
use crate::{Operands, Patterns, Place, Selection};

const SAVED_TYPES: [Type; 2] = [Type::I64, Type::I8X16];

/// What a function's body needs its entry to provide. The entry is selected last.
pub struct Variadic {
    /// A register that is no argument's, but that a variadic callee may expect something in.
    hidden: Reg,
    save_area: Option<Slot>,
    /// The argument registers that no named parameter takes, and the hidden one.
    unnamed: SmallVec<[(Reg, VReg); 17]>,
}

impl Variadic {
    /// The state of a function that has asked for nothing yet.
    #[inline]
    pub fn new(hidden: Reg) -> Variadic {
        Variadic { hidden, save_area: None, unnamed: SmallVec::new() }
    }

    /// The operands by which a `musttail` call passes on the unnamed arguments that its caller was given.
    pub fn forwarded(&mut self, selection: &mut Selection<'_>) -> impl Iterator<Item = Operand> + use<'_> {
        self.ask_for_unnamed(selection);
        self.unnamed.iter().map(|&(reg, vreg)| Operand::read(vreg, Constraint::Fixed(reg)))
    }

    /// The start of the save area.
    pub fn save_area(&mut self, selection: &mut Selection<'_>) -> Place {
        self.ask_for_unnamed(selection);
        let size = selection.saved_offset(Class::Float, selection.isa.convention.arguments[1].len());
        Place::of(Address::of(Base::Slot(*self.save_area.get_or_insert_with(|| selection.new_slot(size as u32, 4))), 0))
    }

    /// Opens the function, variadic or not.
    #[inline]
    pub fn receive<'a>(self, patterns: &mut impl Patterns<'a>) {
        let also = self.unnamed.iter().map(|&(reg, vreg)| Operand::write(vreg, Constraint::Fixed(reg)));
        receive_arguments(patterns, &also.collect::<Operands>());
        let Some(area) = self.save_area else { return };
        for (reg, vreg) in self.unnamed {
            let order = &patterns.isa.convention.arguments[reg.class() as usize];
            let Some(position) = order.iter().position(|&each| each == reg) else { continue };
            let place = Place::of(Address::of(Base::Slot(area), patterns.saved_offset(reg.class(), position)));
            patterns.store(vreg, SAVED_TYPES[reg.class() as usize], place, Access::default());
        }
    }

    fn ask_for_unnamed(&mut self, selection: &mut Selection<'_>) {
        if self.unnamed.is_empty() {
            let named = selection.assign_parameters();
            let is_taken = selection.isa.convention.result_pointer == Some(self.hidden) && named.has_result_pointer;
            let hidden = (!is_taken).then_some(&self.hidden);
            for &reg in named.free(Class::Int).iter().chain(named.free(Class::Float)).chain(hidden) {
                self.unnamed.push((reg, selection.temporary(SAVED_TYPES[reg.class() as usize])));
            }
        }
    }
}

impl Selection<'_> {
    /// Where the argument register at `position` of `class` is in the save area.
    pub fn saved_offset(&self, class: Class, position: usize) -> i32 {
        match class {
            Class::Int => 8 * position as i32,
            Class::Float => 8 * self.isa.convention.arguments[0].len() as i32 + 16 * position as i32,
        }
    }
}
