//! The alignments of scalars and vectors, from a module's `target datalayout` string.

use regatta_ir::Type;

/// The layout of a module that states none.
const X86_64: &str = "e-i64:64-i128:128-f80:128";

/// Each list holds widths in bits, in rising order, with the logarithms of their alignments in bytes.
pub struct DataLayout {
    integers: Vec<(u32, u8)>,
    floats: Vec<(u32, u8)>,
    vectors: Vec<(u32, u8)>,
    /// The least alignment of a structure that is not packed.
    pub struct_align_log2: u8,
}

impl Default for DataLayout {
    fn default() -> DataLayout {
        DataLayout::parse(X86_64).expect("the default layout is valid")
    }
}

impl DataLayout {
    /// Applies `description` to LLVM's defaults. The error is the part that is wrong or unsupported.
    pub fn parse(description: &str) -> Result<DataLayout, &str> {
        let integers = vec![(8, 0), (16, 1), (32, 2), (64, 2)];
        let mut layout = DataLayout { integers, floats: Vec::new(), vectors: Vec::new(), struct_align_log2: 0 };
        for part in description.split('-').filter(|part| !part.is_empty()) {
            layout.apply(part).ok_or(part)?;
        }
        Ok(layout)
    }

    fn apply(&mut self, part: &str) -> Option<()> {
        let (kind, numbers) = part.split_at_checked(1)?;
        let mut numbers =
            numbers.split(':').map(|number| if number.is_empty() { Some(0) } else { number.parse().ok() });
        let mut next = || -> Option<u32> { numbers.next()? };
        let align_log2 =
            |bits: u32| (bits.is_power_of_two() && bits <= 1 << 15).then(|| (bits / 8).max(1).ilog2() as u8);
        let list = match kind {
            "i" => &mut self.integers,
            "f" => &mut self.floats,
            "v" => &mut self.vectors,
            "a" => return next().and(align_log2(next()?.max(8))).map(|align| self.struct_align_log2 = align),
            "p" => return (next() != Some(0) || (next()?, next()?) == (64, 64)).then_some(()),
            "E" => return None,
            _ => return Some(()),
        };
        let (bits, align) = (next().filter(|&bits| bits <= Type::MAX_BITS)?, align_log2(next()?)?);
        match list.binary_search_by_key(&bits, |entry| entry.0) {
            Ok(index) => list[index].1 = align,
            Err(index) => list.insert(index, (bits, align)),
        }
        Some(())
    }

    /// The ABI alignment of a type that is not a pointer.
    #[inline]
    pub fn align_log2(&self, ty: Type) -> u8 {
        if ty.is_scalar_int() {
            // An integer is aligned as the next wider one that is listed, or else as the widest.
            let wider = self.integers.iter().find(|entry| entry.0 >= ty.lane_bits());
            return wider.or(self.integers.last()).map_or(0, |entry| entry.1);
        }
        let list = if ty.is_vector() { &self.vectors } else { &self.floats };
        let listed = list.iter().find(|entry| entry.0 == ty.bits());
        listed.map_or_else(|| ty.bytes().next_power_of_two().ilog2() as u8, |entry| entry.1)
    }
}
