//! Interprocedural register allocation for leaves: a call to a local function that calls nothing destroys only the
//! registers which that function uses.
//!
//! Those leaves are compiled first, and all the rest then see the same answers, so threads change nothing.

use std::sync::OnceLock;

use regatta_ir::{self as ir, EntityRef, Linkage, Module, Op};
use regatta_machine::{self as machine, Base, Clobbers, Control, Effects, Inst, Isa, RegSet};

use crate::bodies::Bodies;
use crate::pipeline::Compiled;
use crate::{Config, Error, Switch};

/// For each symbol that is a local leaf, the registers that it changes. It is empty until they are all compiled.
#[derive(Default)]
pub(crate) struct Leaves(OnceLock<Vec<Option<RegSet>>>);

impl Leaves {
    /// Has `compile` compile the `wanted` bodies, after all the leaves if those tell anything. The results are in source
    /// order.
    pub fn compile_first(
        &self,
        bodies: &Bodies,
        wanted: &[usize],
        config: &Config,
        compile: impl Fn(&[usize]) -> Result<Vec<Compiled>, Error>,
    ) -> Result<Vec<Compiled>, Error> {
        let is_on = config.switches[Switch::LeafClobbers] && !config.passes.is_empty();
        let (&Bodies::Built(module, functions), true) = (bodies, is_on) else { return compile(wanted) };
        let leaves = Vec::from_iter((0..functions.len()).filter(|&index| is_local_leaf(module, &functions[index])));
        let others = Vec::from_iter(wanted.iter().copied().filter(|index| leaves.binary_search(index).is_err()));
        // The error to report is the first in the file, which may not be a leaf's.
        let Ok(mut compiled) = compile(&leaves) else { return compile(wanted) };
        let mut changed = vec![None; module.symbols.len()];
        leaves.iter().zip(&compiled).for_each(|(&index, leaf)| changed[functions[index].symbol.index()] = leaf.changed);
        self.0.get_or_init(|| changed);
        compiled.extend(compile(&others)?);
        let mut numbered: Vec<_> = leaves.into_iter().chain(others).zip(compiled).collect();
        numbered.sort_by_key(|&(index, _)| index);
        Ok(numbered.into_iter().map(|(_, compiled)| compiled).collect())
    }

    /// Narrows the clobbers of the calls to leaves in a function that has just been selected. An unwinder restores only
    /// what the convention saves, so invokes stay as they are.
    pub fn narrow_calls(&self, func: &mut machine::Function, isa: &Isa) {
        let Some(table) = self.0.get() else { return };
        let usual = isa.convention.call_clobbers;
        for inst in func
            .insts
            .iter_mut()
            .filter(|inst| inst.effects.contains(Effects::CALLS) && inst.control != Control::Invoke)
        {
            let (Base::Symbol(callee), 0) = (inst.address.base, inst.address.offset) else { continue };
            let Some(changed) = table[callee.index()] else { continue };
            let narrow = Clobbers { whole: usual.whole & changed, ..usual };
            let place = func.clobbers.iter().position(|&known| known == narrow).unwrap_or(func.clobbers.len());
            if let Ok(place) = u8::try_from(place) {
                func.clobbers.resize(func.clobbers.len().max(usize::from(place) + 1), narrow);
                (inst.clobbers, inst.effects) = (place, inst.effects | Effects::SPARING);
            }
        }
    }
}

/// Whether calls go straight to this very code, which calls nothing that the IR shows.
fn is_local_leaf(module: &Module, func: &ir::Function) -> bool {
    let data = &module.symbols[func.symbol];
    let is_final =
        matches!(data.linkage, Linkage::Private | Linkage::Internal | Linkage::External) && data.comdat.is_none();
    let mut instructions = func.blocks().flat_map(|block| func.instructions(block));
    is_final && data.is_local && !instructions.any(|value| matches!(func[value].op, Op::Call(_) | Op::Invoke(_)))
}

/// The registers that a finished function changes, if it is a leaf with a simple frame.
pub(crate) fn changed_registers(func: &machine::Function, isa: &Isa) -> Option<RegSet> {
    let frame = &func.frame;
    let may_probe = frame.local_bytes > isa.convention.unprobed_frame;
    let is_simple = !frame.is_dynamic && !may_probe && frame.align <= isa.convention.stack_alignment;
    // Legalisation may have added a call to the runtime, or a jump to it.
    let may_call = |inst: &Inst| {
        let may_jump =
            matches!(inst.address.base, Base::Symbol(_)) && inst.effects.contains(Effects::ORDERED | Effects::WRITES);
        may_jump || inst.effects.contains(Effects::CALLS)
    };
    (is_simple && !func.insts.iter().any(may_call)).then(|| func.changed_registers())
}
