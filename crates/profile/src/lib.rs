//! Where edge probabilities come from.

mod estimate;

pub use estimate::Estimator;
