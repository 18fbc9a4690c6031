//! The intrinsics that `<arm_neon.h>` leaves in the IR, on vectors of 64 and 128 bits.
//!
//! Most are named after their instruction, and are found by that name in the table. A vector of 64 bits comes as the low
//! half of a register, and only the intrinsic's name still tells. That matters only where lanes are combined.

use regatta_ir::{Type, Value};
use regatta_isel::vector::{common_count, repeated};
use regatta_isel::word_size;
use regatta_machine::{Effects, Inst, VReg};
use smallvec::SmallVec;

use super::lane_size;
use crate::code::Code::{self, *};
use crate::code::Immediate;
use crate::select::Tiler;

/// Instructions, after the sizes that their narrowest lanes may have.
type Family = [(&'static [u8], &'static [Code])];

const ANY_SIZE: &[u8] = &[1, 2, 4, 8];
const TO_WORDS: &[u8] = &[1, 2, 4];
const FLOATS: &[u8] = &[4, 8];

/// Each lane of the result comes from the same place in the operands.
const LANEWISE: &Family = &[
    (ANY_SIZE, &[AbsV, Sqabs, Sqneg, Sqadd, Uqadd, Sqsub, Uqsub, Suqadd, Usqadd]),
    (ANY_SIZE, &[Sshl, Ushl, Srshl, Urshl, Sqshl, Uqshl, Sqrshl, Uqrshl]),
    (TO_WORDS, &[Smin, Smax, Umin, Umax, Sabd, Uabd, Shadd, Uhadd, Srhadd, Urhadd, Shsub, Uhsub, Cls]),
    (TO_WORDS, &[SmullV, UmullV, Saddlp, Uaddlp, Sqxtn, Uqxtn, Sqxtun, Raddhn, Rsubhn]),
    (TO_WORDS, &[Rshrn, Sqshrn, Uqshrn, Sqshrun, Sqrshrn, Uqrshrn, Sqrshrun]),
    (&[1], &[Pmul, Pmull]),
    (&[2, 4], &[Sqdmulh, Sqrdmulh, Sqdmull]),
    (FLOATS, &[FminV, FmaxV, FminnmV, FmaxnmV, Fabd, Fmulx, Facge, Facgt, Frecpe, Frecps, Frsqrte, Frsqrts]),
    (FLOATS, &[FrintnV, FcvtzsV, FcvtzuV, Fcvtns, Fcvtnu, Fcvtas, Fcvtau, Fcvtms, Fcvtmu, Fcvtps, Fcvtpu]),
];

/// Each combines neighbouring lanes: those of its first operand, and then those of its second.
const PAIRWISE: &Family = &[
    (ANY_SIZE, &[AddpV]),
    (TO_WORDS, &[Sminp, Smaxp, Uminp, Umaxp]),
    (FLOATS, &[Faddp, Fminp, Fmaxp, Fminnmp, Fmaxnmp]),
];

/// Each combines all the lanes of a register.
const ACROSS: &Family = &[(TO_WORDS, &[Addv, Sminv, Smaxv, Uminv, Umaxv])];

/// Not every CPU has these. A program asks before it uses one, so they must not move up past a branch.
const EXTENSIONS: &Family = &[
    (&[1], &[Aese, Aesd, Aesmc, Aesimc, Sdot, Udot]),
    (&[4], &[Sha256h, Sha256h2, Sha256su0, Sha256su1]),
    (&[8], &[Sha512h, Sha512h2, Sha512su0, Sha512su1]),
];

fn find(family: &Family, name: &str, size: u8) -> Option<Inst> {
    let mut codes = family.iter().filter(|(sizes, _)| sizes.contains(&size)).flat_map(|&(_, codes)| codes);
    codes.find(|code| code.row().name == name).map(|code| code.sized(size))
}

/// The instruction of an intrinsic that works lane by lane.
fn lanewise(stem: &str, size: u8) -> Option<Inst> {
    let code = match (stem, size) {
        ("vsli", _) => Sli,
        ("vsri", _) => Sri,
        ("vcvtfxs2fp", 4..) => ScvtfFixed,
        ("vcvtfxu2fp", 4..) => UcvtfFixed,
        ("vcvtfp2fxs", 4..) => FcvtzsFixed,
        ("vcvtfp2fxu", 4..) => FcvtzuFixed,
        _ => return find(LANEWISE, stem, size).or_else(|| find(EXTENSIONS, stem, size).map(optional)),
    };
    Some(code.sized(size))
}

/// `inst` as one that the CPU may lack.
pub fn optional(inst: Inst) -> Inst {
    Inst { effects: Effects::TRAPS, ..inst }
}

impl Tiler<'_> {
    /// The result of the intrinsic `value`, if it is known and its arguments suit. Its `name` starts after the family's.
    pub(in crate::select) fn vector_intrinsic(&mut self, value: Value, name: &str) -> Option<VReg> {
        let (ty, args) = (self.ty(value), self.func.args(value));
        let (stem, suffixes) = name.split_once('.').unwrap_or((name, ""));
        let is_short = ["v8i8", "v4i16", "v2i32", "v2f32"].iter().any(|short| suffixes.ends_with(short));
        let (vectors, scalars) = args.split_at(args.iter().take_while(|&&arg| self.ty(arg).is_vector()).count());
        let types = vectors.iter().map(|&arg| self.ty(arg)).chain([ty]);
        let size = types.filter(|ty| ty.is_vector()).map(lane_size).min()?;
        match (stem, vectors, scalars) {
            (_, &[vector], []) if !ty.is_vector() => self.across_lanes(stem, vector, ty, is_short),
            _ if !ty.is_vector() => None,
            ("pmull64", [], &[a, b]) if [a, b].map(|arg| self.ty(arg)) == [Type::I64; 2] => {
                let factors = [a, b].map(|factor| self.splat(factor));
                Some(self.neon(optional(Pmull64.sized(8)), &factors))
            }
            ("tbl1" | "tbl2" | "tbl3" | "tbl4", [tables @ .., indices], []) => self.look_up_in(None, tables, *indices),
            ("tbx1" | "tbx2" | "tbx3" | "tbx4", [otherwise, tables @ .., indices], []) => {
                self.look_up_in(Some(*otherwise), tables, *indices)
            }
            ("sqshlu", &[from, counts], []) => {
                Some(self.neon_on(Sqshlu.with(size, common_count(self.func, counts)?.into()), [from]))
            }
            ("sqdmulh" | "sqrdmulh", &[a, b], &[lane]) => {
                let lane = self.func.constant(lane).filter(|lane| (0..self.ty(b).lanes().into()).contains(lane))?;
                let factors = [self.lanes(a), self.neon_on(DupLane.with(size, lane), [b])];
                Some(self.neon(lanewise(stem, size)?, &factors))
            }
            (_, &[a, b], []) if let Some(inst) = find(PAIRWISE, stem, size) => {
                let both = is_short.then(|| self.neon_on(Zip1.sized(8), [a, b]));
                Some(if let Some(both) = both { self.neon(inst, &[both, both]) } else { self.neon_on(inst, [a, b]) })
            }
            _ => self.one_instruction(lanewise(stem, size)?, vectors, scalars),
        }
    }

    /// `inst`, if it takes just these vectors, and as `scalars` the count of its shift or nothing.
    fn one_instruction(&mut self, inst: Inst, vectors: &[Value], scalars: &[Value]) -> Option<VReg> {
        let (row, bits) = (Code::of(&inst).row(), 8 * i64::from(inst.size));
        let immediate = match (row.immediate, scalars) {
            (Immediate::Absent, []) => 0,
            (Immediate::Left, &[count]) => self.func.constant(count).filter(|count| (0..bits).contains(count))?,
            (Immediate::Right, &[count]) => self.func.constant(count).filter(|count| (1..=bits).contains(count))?,
            _ => return None,
        };
        let from: SmallVec<[VReg; 3]> = vectors.iter().map(|&vector| self.lanes(vector)).collect();
        (1 + from.len() == row.fields.positions().len()).then(|| self.neon(Inst { immediate, ..inst }, &from))
    }

    /// A reduction to a scalar of type `ty`. Where no one instruction does it, each pairwise step halves the lanes.
    fn across_lanes(&mut self, stem: &str, vector: Value, ty: Type, is_short: bool) -> Option<VReg> {
        let (mut total, mut size) = (self.lanes(vector), lane_size(self.ty(vector)));
        let operation = match stem.strip_suffix('v')? {
            "saddl" | "uaddl" => {
                total = self.neon(find(LANEWISE, &stem.replace('v', "p"), size)?, &[total]);
                size *= 2;
                "add"
            }
            "sadd" | "uadd" => "add",
            other => other,
        };
        if let Some(inst) = find(ACROSS, &format!("{operation}v"), size).filter(|_| !is_short) {
            total = self.neon(inst, &[total]);
        } else {
            let (step, bytes) = (find(PAIRWISE, &format!("{operation}p"), size)?, if is_short { 8 } else { 16 });
            total = (0..(bytes / size).ilog2()).fold(total, |total, _| self.neon(step, &[total, total]));
        }
        match ty {
            _ if ty == self.ty(vector).lane() && ty.is_float() => Some(total),
            _ if !ty.is_int() || ty.bytes() < size.into() => None,
            _ => {
                let (lane, extends) = (self.integer_from_lane(ty, total, size, 0), ty.bytes() > size.into());
                let extension = Sbfx.on_field(word_size(ty), 0, 8 * u32::from(size));
                Some(if extends && stem.starts_with('s') { self.make(extension, ty, [lane]) } else { lane })
            }
        }
    }

    /// Looks bytes up in one register after another, since a longer table needs neighbours, which allocators do not offer.
    /// An index that is beyond them all gives zero, or the byte of `otherwise`.
    fn look_up_in(&mut self, otherwise: Option<Value>, tables: &[Value], indices: Value) -> Option<VReg> {
        let (mut found, indices) = (otherwise.map(|otherwise| self.lanes(otherwise)), self.lanes(indices));
        for (start, &table) in (0..).step_by(16).zip(tables) {
            let (table, mut own) = (self.lanes(table), indices);
            if start > 0 {
                let starts = self.constant_lanes(repeated(Type::I8, start));
                own = self.neon(SubV.sized(1), &[indices, starts]);
            }
            found = Some(match found {
                Some(found) => self.neon(Tbx.sized(1), &[found, table, own]),
                None => self.neon(Tbl.sized(1), &[table, own]),
            });
        }
        found
    }
}
