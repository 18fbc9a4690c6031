//! The scheduling class of each instruction, with its folded accesses and its fused consumer.

use regatta_machine::{Effects, Inst, Location, OpClass, Timing};

use crate::code::Code;
use crate::condition::{Consumer, Fused};

/// What `inst` is made of. Before allocation `places` is empty.
pub fn of(inst: &Inst, places: &[Location]) -> Timing {
    if let Some(common) = Timing::of_common(inst, places) {
        return common;
    }
    let code = Code::of(inst);
    let Some(class) = class(code, inst, places) else { return Timing::default() };
    let has_memory = inst.address.is_present() && !matches!(class, OpClass::Address | OpClass::Call)
        || places.iter().any(|place| place.slot().is_some());
    let stores = has_memory && inst.effects.contains(Effects::WRITES);
    let consumer = Fused::of(inst).map(|fused| match fused.consumer {
        Consumer::Branch => OpClass::Branch,
        _ => OpClass::Select,
    });
    use Code::*;
    match code {
        MovTo | MovImmTo | MovUpsTo | MovSTo | MovDTo if stores => Timing::of(OpClass::Store),
        Mov | MovZx | MovSx32 | MovSx64 | MovSxd | MovS | MovD | MovAps if has_memory => Timing::of(OpClass::Load),
        MovUps if has_memory => Timing::of(OpClass::FloatLoad),
        _ => Timing { class: Some(class), loads: has_memory, stores, consumer },
    }
}

/// The most bytes that `inst` touches at its address. A conversion's size is only that of one side.
pub fn access_bytes(inst: &Inst) -> u8 {
    match of(inst, &[]).class {
        Some(OpClass::Load | OpClass::Store | OpClass::Alu | OpClass::Shift) if inst.size > 0 => inst.size,
        _ => 16,
    }
}

/// The class of the operation on registers, if it has any code.
fn class(code: Code, inst: &Inst, places: &[Location]) -> Option<OpClass> {
    use Code::*;
    let by_size = |narrow, wide| if inst.size == 8 { wide } else { narrow };
    Some(match code {
        Barrier | Align => return None,
        Sum | SumImm if places.split_first().is_some_and(|(to, from)| !from.contains(to)) => OpClass::Address,
        Lea => OpClass::Address,
        Mov | MovTo | MovImmTo | Constant | Add | AddThreadOffset | AddTo | AddImm | Sum | SumImm | Or | OrTo
        | OrImm | Adc | AdcImm | Sbb | SbbImm | And | AndTo | AndImm | Sub | SubTo | SubImm | Xor | XorTo | XorImm
        | Inc | Dec | Not | Neg | Cmp | CmpImm | Test | TestImm | Nop => OpClass::Alu,
        MovZx | MovSx32 | MovSx64 | MovSxd => OpClass::Extend,
        RolImm | RorImm | ShlImm | ShrImm | SarImm | Rol | Ror | Shl | Shr | Sar | Bswap | Bt | BtImm => OpClass::Shift,
        MulWide | ImulWide | Imul | ImulImm | TrialImul => by_size(OpClass::Multiply, OpClass::Multiply64),
        Div | Idiv | Divide => by_size(OpClass::Divide, OpClass::Divide64),
        Bsr | Tzcnt => OpClass::BitScan,
        JumpRm | Return => OpClass::Branch,
        Call | CallRm | CallIndirect | TailCall | TlsAddress => OpClass::Call,
        Ucomiss | Ucomisd | Fucomip => OpClass::FloatCompare,
        AddS | SubS | MinS | MaxS | CmpS | AddPs | AddPd | SubPs | SubPd | MinPs | MinPd | MaxPs | MaxPd | CmpPs
        | CmpPd | Faddp | Fsubp => OpClass::FloatAdd,
        MulS | MulPs | MulPd | RcpPs | RcpSs | RsqrtPs | RsqrtSs | Fmulp => OpClass::FloatMultiply,
        DivS | SqrtS | DivPs | DivPd | SqrtPs | SqrtPd | Fdivp | Fsqrt => OpClass::FloatDivide,
        MovD | MovDTo | MovmskPs | MovmskPd | PmovmskB | PinsrW | PextrW => OpClass::Transfer,
        PmullW | PmulhW | PmulhuW | PmuluDq | PmaddWd | PsadBw => OpClass::VectorMultiply,
        Pause | PrefetchNta | PrefetchT0 | PrefetchT1 | PrefetchT2 => OpClass::Other,
        _ => family(code.encoding().name),
    })
}

/// The class of the remaining SSE instructions shows in their mnemonics.
fn family(name: &str) -> OpClass {
    let is_any = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    if is_any(&["cvt"]) {
        OpClass::Convert
    } else if is_any(&["shuf", "pshuf", "punpck", "pack", "psll", "psrl", "psra"]) {
        OpClass::Shuffle
    } else if is_any(&["p", "mov", "and", "or", "xor", "zeros", "ones"]) {
        OpClass::Vector
    } else {
        OpClass::Other
    }
}

#[test]
fn a_fused_compare_of_a_spill_slot_has_three_parts() {
    let variant = Fused { consumer: Consumer::Branch, cc: crate::condition::Cc::E, size: 0 }.variant();
    let slot = regatta_machine::SpillSlot::from_u32(0);
    let timing = of(&Inst { variant, ..Code::Cmp.sized(4) }, &[crate::RAX.into(), slot.into()]);
    assert_eq!(timing, Timing { loads: true, consumer: Some(OpClass::Branch), ..Timing::of(OpClass::Alu) });
}
