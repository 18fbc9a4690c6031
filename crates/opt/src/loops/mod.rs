//! The passes over loops. They leave irreducible loops alone.

mod invariants;
mod replica;
mod rotate;
mod shape;
mod strength;
mod unroll;
mod widen;

pub use invariants::HoistInvariants;
pub use rotate::Rotate;
pub use strength::ReduceStrength;
pub use unroll::Unroll;
pub use widen::Widen;
