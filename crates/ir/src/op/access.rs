//! What a load, store or atomic operation says of its access.

/// How memory is touched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    /// The address is a multiple of two to this power.
    pub align_log2: u8,
    /// Whether it must happen exactly as written.
    pub volatile: bool,
    /// Whether it is atomic, and what it orders.
    pub ordering: Ordering,
}

impl Access {
    /// Whether it is neither volatile nor atomic, so may be moved, merged or dropped.
    #[inline]
    pub fn is_plain(self) -> bool {
        !self.volatile && self.ordering == Ordering::Plain
    }
}

/// The C++ memory orders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ordering {
    /// Not atomic.
    #[default]
    Plain,
    /// Atomic, and orders nothing else.
    Relaxed,
    /// No later access moves before it.
    Acquire,
    /// No earlier access moves after it.
    Release,
    /// Both.
    AcquireRelease,
    /// Both, and all threads see such operations in one order.
    Sequential,
}
