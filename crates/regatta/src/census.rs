//! Counts of a function's final code, made the same way whichever stages produced it.

use regatta_emit::counts::Event;
use regatta_machine::{Base, Function, OpClass, Opcode, Origin, Tally, Target};

/// Counts the instructions of a placed function, those that allocation caused, and its frame.
pub(crate) fn take(func: &Function, counts: &mut Tally) {
    let insts = || func.placement.iter().flat_map(|placed| func.insts(placed.block));
    let has_code = |opcode| !matches!(opcode, Opcode::RECEIVE | Opcode::UNDEF);
    let caused = |event| insts().filter(|inst| Event::of(inst.origin) == Some(event)).count();
    let others = insts().filter(|inst| inst.opcode != Opcode::COPY);
    let folded = others.flat_map(|inst| func.locations(inst)).filter(|location| location.slot().is_some()).count();
    let saves = func.frame.saved.len();

    counts.add("machine_instructions", insts().filter(|inst| has_code(inst.opcode)).count());
    counts.add("frame_bytes", func.frame.local_bytes as usize + 8 * saves);
    counts.add("spills", caused(Event::Spill));
    counts.add("reloads", caused(Event::Reload) + folded);
    counts.add("copies", caused(Event::Copy));
    counts.add("rematerialisations", caused(Event::Rematerialisation));
    counts.add("saves", saves);
}

/// To an allocator, a parameter on the stack is a value that it can make again. To the machine that is a reload.
pub(crate) fn relabel_parameter_loads(func: &mut Function, target: &dyn Target) {
    let repeats = func.insts.iter_mut().filter(|inst| inst.origin == Origin::Rematerialisation);
    for inst in repeats.filter(|inst| inst.address.base == Base::Incoming) {
        if matches!(target.timing(inst, &func.locations[inst.operands]).class, Some(OpClass::Load | OpClass::FloatLoad))
        {
            inst.origin = Origin::Reload;
        }
    }
}
