//! The checkers reject problems and answers that were corrupted on purpose, and saved problems load as they were.

use regatta_machine::{Class, Constraint, Function, Location, Opcode, Reg, Role};
use regatta_regalloc::lab::{Case, Machine};
use regatta_regalloc::*;

fn solved() -> impl Iterator<Item = (Case, Allocation)> {
    (0..30).map(|seed| {
        let case = Case::random([Machine::X86, Machine::HalfSaved][seed % 2], seed as u64, 8);
        let answer = case.solve(&mut Planned::new(LinearScan::new(true))).unwrap();
        (case, answer)
    })
}

/// Corrupts each answer wherever `corrupt` can, and returns how often the checker objected and how often it was asked.
fn rejections(corrupt: impl Fn(&Problem, &mut Allocation, usize) -> Option<()>) -> (usize, usize) {
    let (mut rejected, mut tried) = (0, 0);
    for (case, answer) in solved() {
        for index in (0..answer.locations.len()).step_by(3) {
            let mut wrong = answer.clone();
            if corrupt(&case.problem(), &mut wrong, index).is_some() {
                rejected += usize::from(check(&case.problem(), &wrong).is_err());
                tried += 1;
            }
        }
    }
    assert!(tried >= 10, "only {tried} answers could be corrupted");
    (rejected, tried)
}

fn assert_all_rejected(corrupt: impl Fn(&Problem, &mut Allocation, usize) -> Option<()>) {
    let (rejected, tried) = rejections(corrupt);
    assert_eq!(rejected, tried);
}

/// For corruptions that now and then leave a right answer, as when a reload fetches what nothing reads.
fn assert_most_rejected(corrupt: impl Fn(&Problem, &mut Allocation, usize) -> Option<()>) {
    let (rejected, tried) = rejections(corrupt);
    assert!(rejected * 10 >= tried * 8, "only {rejected} of {tried} were rejected");
}

fn neighbour(reg: Reg) -> Location {
    Reg::new(reg.class(), reg.number() ^ 1).into()
}

#[test]
fn a_fixed_or_tied_operand_elsewhere_is_rejected() {
    assert_all_rejected(|problem, answer, index| {
        matches!(problem.func.operands[index].constraint, Constraint::Fixed(_) | Constraint::Tied(_)).then_some(())?;
        answer.locations[index] = neighbour(answer.locations[index].reg()?);
        Some(())
    });
}

#[test]
fn a_slot_or_a_reserved_register_for_a_plain_operand_is_rejected() {
    assert_all_rejected(|problem, answer, index| {
        (problem.func.operands[index].constraint == Constraint::Reg).then_some(())?;
        answer.locations[index] =
            if index % 2 == 0 { answer.slots.push(16).into() } else { problem.isa.stack_pointer.into() };
        Some(())
    });
}

#[test]
fn overwriting_what_is_about_to_be_read_is_rejected() {
    assert_all_rejected(|problem, answer, index| {
        let reg = answer.locations[index].reg().filter(|_| !problem.func.operands[index].is_def())?;
        let inst = problem.func.insts.iter().position(|inst| inst.operands.range().contains(&index))?;
        let before = regatta_machine::InstId::from_u32(inst as u32);
        let action = Action::Copy { from: answer.slots.push(8).into(), to: reg.into(), bytes: 8 };
        answer.edits.insert(answer.edits.partition_point(|edit| edit.before <= before), Edit { before, action });
        Some(())
    });
}

#[test]
fn a_use_in_another_register_is_rejected() {
    assert_most_rejected(|problem, answer, index| {
        answer.locations[index] =
            neighbour(answer.locations[index].reg().filter(|_| !problem.func.operands[index].is_def())?);
        Some(())
    });
}

#[test]
fn a_missing_edit_is_rejected() {
    assert_most_rejected(|_, answer, index| (index < answer.edits.len()).then(|| _ = answer.edits.remove(index)));
}

#[test]
fn a_copy_of_too_few_bytes_is_rejected() {
    assert_most_rejected(|_, answer, index| {
        let Action::Copy { bytes: bytes @ 8.., .. } = &mut answer.edits.get_mut(index)?.action else { return None };
        *bytes = 4;
        Some(())
    });
}

#[test]
fn a_forgotten_commutation_is_rejected() {
    assert_most_rejected(|_, answer, index| {
        (index / 3 < answer.commuted.len()).then(|| _ = answer.commuted.remove(index / 3))
    });
}

/// An answer that is right if a callee keeps all of a vector register is wrong if it keeps only half.
#[test]
fn a_wide_value_in_a_half_saved_register_is_rejected() {
    let mut rejected = 0;
    for seed in 0..20 {
        let case = Case::random(Machine::HalfSaved, seed, 12);
        let (mut func, mut isa) = (case.problem().func.clone(), case.problem().isa.clone());
        func.clobbers
            .iter_mut()
            .chain([&mut isa.convention.call_clobbers])
            .for_each(|each| each.upper = Default::default());
        let (trusting, mut answer) = (Problem { func: &func, isa: &isa, ..case.problem() }, Allocation::default());
        Planned::new(LinearScan::new(true)).allocate(&trusting, &mut answer, &mut Default::default()).unwrap();
        check(&trusting, &answer).unwrap();
        rejected += usize::from(check(&case.problem(), &answer).is_err());
    }
    assert!(rejected >= 5, "only {rejected} were rejected");
}

#[test]
fn unsound_problems_are_named() {
    let case = Case::random(Machine::X86, 3, 12);
    let complaint = |corrupt: &dyn Fn(&mut Function)| {
        let mut func = case.problem().func.clone();
        corrupt(&mut func);
        check_problem(&Problem { func: &func, ..case.problem() }).unwrap_err().message
    };
    let operands = &case.problem().func.operands;
    let plain = |role| {
        let is_int = |vreg| case.problem().func.vregs[vreg].class == Class::Int;
        let found = operands
            .iter()
            .enumerate()
            .filter(move |(_, it)| (it.role, it.constraint) == (role, Constraint::Reg) && is_int(it.vreg));
        found.map(|(index, _)| index).collect::<Vec<_>>()
    };
    let (defs, uses) = (plain(Role::Def), plain(Role::Use));
    let (first, last) = (defs[0], defs[defs.len() - 1]);
    assert!(complaint(&|func| func.operands[last].vreg = operands[first].vreg).ends_with("is defined twice"));
    assert!(complaint(&|func| func.operands[uses[0]].vreg = operands[last].vreg).ends_with("dominates this use"));
    assert!(complaint(&|func| func.operands[first].constraint = Constraint::RegOrSlot).contains("operand"));
    assert!(complaint(&|func| func.insts[1].opcode = Opcode::RECEIVE).contains("not the first"));
}

#[test]
fn a_budget_below_the_fewest_is_refused() {
    let error = Case::random(Machine::X86, 0, 1).set_budget(Some(4)).unwrap_err();
    assert_eq!(error.to_string(), "a budget of 4 registers is too small: some x86-64 instructions need 5 at once");
}

#[test]
fn a_saved_problem_has_the_same_answer() {
    for (case, answer) in solved() {
        let loaded = Case::load(&format!("\u{feff}{}\r\n", case.save())).unwrap();
        assert_eq!(loaded.solve(&mut Planned::new(LinearScan::new(true))).unwrap(), answer);
    }
    let error = Case::load(r#"{"version": 2}"#).err().unwrap();
    assert_eq!(error.to_string(), "the problem has format version 2, and only version 1 can be read");
}
