//! The stage table. A new stage is its own module and one row here; options, help and the harness's axes follow.

use crate::{Axis, Stage, Table};

/// Every stage that a [`Config`](crate::Config) can choose. A program may add its own.
pub struct Stages {
    pub object_writer: Table<()>,
}

impl Stages {
    /// Regatta's own stages.
    pub fn builtin() -> Stages {
        let mut object_writer = Table::new("object-writer", "object writer");
        object_writer.add(Stage::new("object", "ELF through the `object` crate"), |_| ());
        Stages { object_writer }
    }

    /// The axes, in the order of the pipeline.
    pub fn axes(&self) -> impl Iterator<Item = &Axis> {
        [self.object_writer.axis()].into_iter()
    }
}
