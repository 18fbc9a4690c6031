//! LLVM's types: their sizes, and how an aggregate flattens into *leaves*, its scalars and vectors.
//!
//! A scalar or vector type is its own description. Arrays and structures are interned by their contents, with their
//! layout worked out once, so two types are equal exactly when their [`Ty`]s are. The module's table is frozen after the
//! scan; a body that mentions further aggregates puts them in its worker's table, whose numbers follow on.

mod syntax;

use regatta_ir::{Result, Span, Type};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::syntax::is_type_keyword;
use crate::limits;
use crate::parser::Parser;

/// An LLVM type: the [`Type`] that it becomes, and a tag. It is one word, so that it is copied and compared as one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ty(u64);

// The tags. That of an aggregate is `FIRST_AGGREGATE` plus its number.
const PLAIN: u32 = 0;
const POINTER: u32 = 1;
const LABEL: u32 = 2;
const FIRST_AGGREGATE: u32 = 3;

impl Ty {
    pub const VOID: Ty = Ty::plain(Type::VOID);
    pub const I1: Ty = Ty::plain(Type::I1);
    pub const PTR: Ty = Ty::new(Type::PTR, POINTER);
    pub const LABEL: Ty = Ty::new(Type::VOID, LABEL);

    #[inline]
    const fn new(ir: Type, tag: u32) -> Ty {
        Ty((tag as u64) << 32 | ir.to_code() as u64)
    }

    /// What a scalar or vector becomes; `VOID` for anything else.
    #[inline]
    pub fn ir(self) -> Type {
        Type::from_code(self.0 as u32)
    }

    #[inline]
    fn tag(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// An integer or float, or a vector of them.
    #[inline]
    pub const fn plain(ir: Type) -> Ty {
        Ty::new(ir, PLAIN)
    }

    /// Whether this is a pointer or a vector of pointers.
    #[inline]
    pub fn is_pointer(self) -> bool {
        self.tag() == POINTER
    }

    /// Whether this is an integer or a vector of integers.
    #[inline]
    pub fn is_int(self) -> bool {
        self.tag() == PLAIN && self.ir().is_int()
    }

    /// Whether this is a scalar integer of at most 64 bits.
    #[inline]
    pub fn is_small_int(self) -> bool {
        self.tag() == PLAIN && self.ir().is_small_int()
    }

    #[inline]
    pub fn is_aggregate(self) -> bool {
        self.tag() >= FIRST_AGGREGATE
    }

    /// The type of one lane of a vector.
    pub fn lane(self) -> Ty {
        Ty::new(self.ir().lane(), self.tag())
    }

    /// A vector of this type's lane.
    pub fn by(self, lanes: u32) -> Ty {
        Ty::new(self.ir().by(lanes), self.tag())
    }
}

/// What is worked out once for every type.
#[derive(Clone, Copy, Default)]
pub struct Measures {
    /// The distance between neighbours in an array.
    pub size: u64,
    pub align_log2: u8,
    pub has_array: bool,
    /// The number of leaves, saturating.
    pub leaves: u32,
    depth: u32,
}

/// What an aggregate is made of.
#[derive(Clone, Copy)]
pub enum Members<'a> {
    Array { element: Ty, stride: u64, len: u64 },
    Struct { fields: &'a [Member], is_packed: bool },
}

/// An element or field, and its place in the aggregate.
#[derive(Clone, Copy)]
pub struct Member {
    pub ty: Ty,
    pub offset: u64,
    /// The number of leaves before it, saturating.
    pub first_leaf: u32,
}

#[derive(Clone, Copy)]
enum Contents {
    Array { element: Ty, stride: u64, len: u64 },
    Struct { fields: Span, is_packed: bool },
}

/// Interned aggregates.
#[derive(Default)]
pub struct TypeTable {
    aggregates: Vec<(Contents, Measures)>,
    fields: Vec<Member>,
    arrays: FxHashMap<(Ty, u64), Ty>,
    /// The ordinary structures, then the packed ones.
    structs: [FxHashMap<SmallVec<[Ty; 4]>, Ty>; 2],
}

impl TypeTable {
    pub fn clear(&mut self) {
        if !self.aggregates.is_empty() {
            *self = TypeTable::default();
        }
    }
}

/// Interning.
impl Parser<'_> {
    fn array_of(&mut self, element: Ty, len: u64) -> Result<Ty> {
        if let Some(&known) = self.type_tables().iter().find_map(|table| table.arrays.get(&(element, len))) {
            return Ok(known);
        }
        let each = self.measures(element);
        let leaves = each.leaves.saturating_mul(len.try_into().unwrap_or(u32::MAX));
        let measures = Measures { size: each.size.saturating_mul(len), has_array: true, leaves, ..each };
        let ty = self.new_aggregate(Contents::Array { element, stride: each.size, len }, measures)?;
        self.buffers.types.arrays.insert((element, len), ty);
        Ok(ty)
    }

    /// The structure with these fields.
    pub fn struct_of(&mut self, types: &[Ty], is_packed: bool) -> Result<Ty> {
        let kind = usize::from(is_packed);
        if let Some(&known) = self.type_tables().iter().find_map(|table| table.structs[kind].get(types)) {
            return Ok(known);
        }
        let align_up = |size: u64, align_log2: u8| size.checked_next_multiple_of(1 << align_log2).unwrap_or(u64::MAX);
        let least_align = if is_packed { 0 } else { self.source.tables.layout.struct_align_log2 };
        let mut whole = Measures { align_log2: least_align, ..Measures::default() };
        let start = self.buffers.types.fields.len();
        for &ty in types {
            let field = self.measures(ty);
            let align_log2 = if is_packed { 0 } else { field.align_log2 };
            let offset = align_up(whole.size, align_log2);
            self.buffers.types.fields.push(Member { ty, offset, first_leaf: whole.leaves });
            whole = Measures {
                size: offset.saturating_add(field.size),
                align_log2: whole.align_log2.max(align_log2),
                has_array: whole.has_array || field.has_array,
                leaves: whole.leaves.saturating_add(field.leaves),
                depth: whole.depth.max(field.depth),
            };
        }
        whole.size = align_up(whole.size, whole.align_log2);
        let fields = Span::between(start, start + types.len());
        let ty = self.new_aggregate(Contents::Struct { fields, is_packed }, whole)?;
        self.buffers.types.structs[kind].insert(types.into(), ty);
        Ok(ty)
    }

    fn new_aggregate(&mut self, contents: Contents, mut measures: Measures) -> Result<Ty> {
        measures.depth += 1;
        if measures.depth > limits::TYPE_NESTING {
            return Err(self.error(format!("a type is nested more than {} levels deep", limits::TYPE_NESTING)));
        }
        if measures.size > limits::TYPE_BYTES {
            return Err(self.error(format!("a type is larger than 2^{} bytes", limits::TYPE_BYTES.ilog2())));
        }
        let number: usize = self.type_tables().iter().map(|table| table.aggregates.len()).sum();
        self.buffers.types.aggregates.push((contents, measures));
        Ok(Ty::new(Type::VOID, FIRST_AGGREGATE + number as u32))
    }

    #[inline]
    fn type_tables(&self) -> [&TypeTable; 2] {
        [&self.source.tables.types, &self.buffers.types]
    }

    #[inline]
    fn aggregate(&self, ty: Ty) -> (&TypeTable, &(Contents, Measures)) {
        let ([shared, own], number) = (self.type_tables(), (ty.tag() - FIRST_AGGREGATE) as usize);
        match shared.aggregates.get(number) {
            Some(aggregate) => (shared, aggregate),
            None => (own, &own.aggregates[number - shared.aggregates.len()]),
        }
    }
}

/// Layout.
impl Parser<'_> {
    #[inline]
    pub fn measures(&self, ty: Ty) -> Measures {
        if ty.is_aggregate() {
            return self.aggregate(ty).1.1;
        }
        let align_log2 = if ty == Ty::PTR { 3 } else { self.source.tables.layout.align_log2(ty.ir()) };
        let slack = (1 << align_log2) - 1;
        Measures { size: (u64::from(ty.ir().bytes()) + slack) & !slack, align_log2, leaves: 1, ..Measures::default() }
    }

    /// What `ty` is made of, if it is an aggregate.
    #[inline]
    pub fn members(&self, ty: Ty) -> Option<Members<'_>> {
        let (table, &(contents, _)) = ty.is_aggregate().then(|| self.aggregate(ty))?;
        Some(match contents {
            Contents::Array { element, stride, len } => Members::Array { element, stride, len },
            Contents::Struct { fields, is_packed } => Members::Struct { fields: &table.fields[fields], is_packed },
        })
    }

    /// Member number `index` of `ty`, if it has one.
    #[inline(always)]
    pub fn member(&self, ty: Ty, index: u64) -> Option<Member> {
        match self.members(ty)? {
            Members::Array { element, stride, len } => (index < len).then(|| {
                let leaves = if element.is_aggregate() { self.measures(element).leaves } else { 1 };
                Member { ty: element, offset: index * stride, first_leaf: leaves.saturating_mul(index as u32) }
            }),
            Members::Struct { fields, .. } => fields.get(usize::try_from(index).ok()?).copied(),
        }
    }

    /// The number of leaves in a value of type `ty`.
    #[inline]
    pub fn leaf_count(&self, ty: Ty) -> Result<usize> {
        match self.measures(ty).leaves {
            leaves @ ..=limits::LEAVES => Ok(leaves as usize),
            _ => Err(self.error(format!("an aggregate used as a value has more than {} members", limits::LEAVES))),
        }
    }

    /// The leaves of a value of type `ty`, each with its offset. `void` has none.
    pub fn leaves(&self, ty: Ty) -> Result<SmallVec<[(Type, u64); 4]>> {
        let count = if ty == Ty::VOID { 0 } else { self.leaf_count(ty)? };
        Ok((0..count as u32).map(|index| self.leaf(ty, index)).collect())
    }

    fn leaf(&self, mut ty: Ty, mut index: u32) -> (Type, u64) {
        let mut offset = 0;
        while let Some(members) = self.members(ty) {
            let number = match members {
                Members::Array { element, .. } => (index / self.measures(element).leaves) as usize,
                Members::Struct { fields, .. } => fields.partition_point(|field| field.first_leaf <= index) - 1,
            };
            let member = self.member(ty, number as u64).expect("every leaf is in some member");
            (ty, index, offset) = (member.ty, index - member.first_leaf, offset + member.offset);
        }
        (ty.ir(), offset)
    }
}
