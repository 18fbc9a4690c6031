//! The stage table. A new stage is its own module and one row here; options, help and the harness's axes follow.

use regatta_emit::{ObjectWriter, write_elf, write_faerie};

use crate::{Axis, Stage, Table};

/// Every stage that a [`Config`](crate::Config) can choose. A program may add its own.
pub struct Stages {
    pub object_writer: Table<ObjectWriter>,
}

impl Stages {
    /// Regatta's own stages.
    pub fn builtin() -> Stages {
        let mut object_writer = Table::new("object-writer", "object writer");
        object_writer.add(Stage::new("object", "ELF through the `object` crate"), |_| write_elf as ObjectWriter);
        object_writer.add(Stage::new("faerie", "ELF through the `faerie` crate").with_note("faerie 0.16, for plain C: no unwind tables, thread-locals, COMDAT, aliases, constructors or named sections"), |_| write_faerie);
        Stages { object_writer }
    }

    /// The axes, in the order of the pipeline.
    pub fn axes(&self) -> impl Iterator<Item = &Axis> {
        [self.object_writer.axis()].into_iter()
    }
}
