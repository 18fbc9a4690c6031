//! Jumps and conditional branches.

use regatta_emit::counts::Event;
use regatta_emit::{BranchForms, Label, RelocKind};
use regatta_graph::Block;
use regatta_ir::EntityRef;
use regatta_machine::{Control, Inst, TableId};

use super::Encoder;
use crate::condition::Cc;

/// The multi-byte `nop`s that the Intel manual recommends, by length.
const NOPS: [&[u8]; 9] = [
    &[0x90],
    &[0x66, 0x90],
    &[0x0f, 0x1f, 0],
    &[0x0f, 0x1f, 0x40, 0],
    &[0x0f, 0x1f, 0x44, 0, 0],
    &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
    &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
    &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
    &[0x66, 0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
];

pub struct Forms;

impl BranchForms for Forms {
    const FAR: (RelocKind, i32) = (RelocKind::X86Relative, -4);

    #[inline]
    fn size(condition: u32, long: bool) -> u32 {
        if long { 5 + u32::from(Cc(condition as u8) != Cc::ALWAYS) } else { 2 }
    }

    #[inline]
    fn short_reaches(_: u32, distance: i64) -> bool {
        i8::try_from(distance - 2).is_ok()
    }

    #[inline]
    fn write(code: &mut Vec<u8>, condition: u32, long: bool, distance: i64) {
        let [b0, b1, b2, b3] = ((distance - i64::from(Forms::size(condition, long))) as i32).to_le_bytes();
        let condition = condition as u8;
        match (Cc(condition), long) {
            (Cc::ALWAYS, false) => code.extend_from_slice(&[0xeb, b0]),
            (Cc::ALWAYS, true) => code.extend_from_slice(&[0xe9, b0, b1, b2, b3]),
            (_, false) => code.extend_from_slice(&[0x70 | condition, b0]),
            (_, true) => code.extend_from_slice(&[0x0f, 0x80 | condition, b0, b1, b2, b3]),
        }
    }

    fn pad(code: &mut Vec<u8>, mut bytes: usize) {
        while bytes > 0 {
            let nop = NOPS[bytes.min(NOPS.len()) - 1];
            code.extend_from_slice(nop);
            bytes -= nop.len();
        }
    }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn bind(&mut self, label: Label) {
        self.buffer.bind(label);
        self.start_run();
    }

    /// Goes on to `block`, with no jump if it comes next.
    #[inline]
    pub(super) fn jump(&mut self, block: Block) {
        if self.next != Some(block) {
            self.branch(Cc::ALWAYS, block.into());
        }
    }

    /// Takes the block's first edge if `cc` holds and its second if not.
    #[inline]
    pub(super) fn choose_edge(&mut self, cc: Cc) {
        let &[yes, no] = self.func.edges(self.block) else { unreachable!("a branch has two edges") };
        // If neither target comes next, the likelier one gets the branch and the other the jump after it.
        let negate = self.next == Some(yes.to) || self.next != Some(no.to) && no.probability > yes.probability;
        let (cc, taken, otherwise) = if negate { (cc.negated(), no.to, yes.to) } else { (cc, yes.to, no.to) };
        if taken != otherwise {
            self.branch(cc, taken.into());
        }
        self.jump(otherwise);
    }

    #[inline]
    pub(super) fn branch(&mut self, cc: Cc, to: Label) {
        match cc {
            Cc::NE_OR_P => {
                self.single_branch(Cc::NE, to);
                self.single_branch(Cc::P, to);
            }
            Cc::E_AND_NP => {
                let unequal = self.buffer.new_label();
                self.single_branch(Cc::NE, unequal);
                self.single_branch(Cc::NP, to);
                self.bind(unequal);
            }
            _ => self.single_branch(cc, to),
        }
    }

    #[inline]
    fn single_branch(&mut self, cc: Cc, to: Label) {
        self.count(Event::Instruction, 1);
        self.count(Event::TakenBranch, 1);
        self.buffer.branch(cc.0.into(), to);
        if cc != Cc::ALWAYS {
            self.start_run();
            self.count(Event::TakenBranch, -1);
        }
    }

    pub(super) fn jumped_indirectly(&mut self, inst: &Inst) {
        self.count(Event::TakenBranch, 1);
        if inst.control == Control::Table {
            self.buffer.jumps_through(TableId::new(inst.immediate as usize), self.block);
        }
    }
}
