//! The promises and hints that a node carries beside its operation.

bitflags::bitflags! {
    /// What the front end promised about a node. Breaking a promise gives poison, so a pass that moves or merges a node
    /// drops those that no longer hold.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Facts: u16 {
        /// The result does not overflow, as unsigned.
        const NO_UNSIGNED_WRAP = 1;
        /// The result does not overflow, as signed.
        const NO_SIGNED_WRAP = 1 << 1;
        /// A division or right shift drops no set bit.
        const EXACT = 1 << 2;
        /// The argument of an extension or conversion is not negative.
        const NON_NEGATIVE = 1 << 3;
        /// The arguments of an `or` share no set bit.
        const DISJOINT = 1 << 4;
        /// A pointer stays within its object, or just past its end.
        const IN_BOUNDS = 1 << 5;
        /// The argument of a zero count is not zero.
        const NONZERO = 1 << 6;
        /// A float reduction may combine its lanes in any order.
        const REASSOCIATE = 1 << 7;
        /// The probabilities of a terminator's edges were given, and are not to be estimated.
        const WEIGHTED = 1 << 8;
        /// A profile shows that a select's condition is nearly always true. Like the next, it is a hint and no promise.
        const NEARLY_ALWAYS = 1 << 9;
        /// A profile shows that a select's condition is hardly ever true.
        const HARDLY_EVER = 1 << 10;
    }
}
