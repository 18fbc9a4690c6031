//! Where function bodies come from: text that is read as it is needed, or IR that is already built.

use regatta_graph::Flow;
use regatta_ir::{Function, Module, Result, Verifier};
use regatta_llvm::{BodyReader, Source};
use regatta_profile::Profile;

use crate::Step;
use crate::stats::Meter;

/// About how many bytes of text one node of the IR takes.
const BYTES_PER_NODE: usize = 40;

/// A frozen module and its bodies, numbered in source order.
pub(crate) enum Bodies<'a> {
    Text(&'a Source<'a>),
    Built(&'a Module, &'a [Function]),
}

/// The buffers that reading and verifying reuse.
#[derive(Default)]
pub(crate) struct Loader {
    reader: BodyReader,
    pub verifier: Verifier,
}

impl<'a> Bodies<'a> {
    pub fn module(&self) -> &'a Module {
        match *self {
            Bodies::Text(source) => &source.module,
            Bodies::Built(module, _) => module,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Bodies::Text(source) => source.body_count(),
            Bodies::Built(_, functions) => functions.len(),
        }
    }

    /// The name of the function that a body defines.
    pub fn name(&self, index: usize) -> &str {
        match self {
            Bodies::Text(source) => source.body_name(index),
            Bodies::Built(module, functions) => &module.symbols[functions[index].symbol].name,
        }
    }

    /// How many more bodies follow those, which are only copies of other modules' functions.
    pub fn borrowed_count(&self) -> usize {
        if let Bodies::Text(source) = self { source.borrowed_bodies().len() } else { 0 }
    }

    /// How much work a body is, in bytes of text.
    pub fn weight(&self, index: usize) -> usize {
        match self {
            Bodies::Text(source) => source.body_bytes(index),
            Bodies::Built(_, functions) => functions[index].value_count() * BYTES_PER_NODE,
        }
    }

    /// Every body at once, for a step that needs the whole module.
    pub fn load_all(&self) -> Result<Vec<Function>> {
        let mut reader = BodyReader::default();
        let load = |index| {
            let mut func = Function::default();
            self.load(index, &mut reader, &mut func).map(|()| func)
        };
        (0..self.count()).map(load).collect()
    }

    /// Replaces `func` by a body that is verified and has the profile's weights, and counts its instructions.
    pub fn load_checked(
        &self,
        index: usize,
        func: &mut Function,
        flow: &mut Flow,
        loader: &mut Loader,
        meter: &mut Meter,
        profile: Option<&Profile>,
    ) -> Result<usize> {
        meter.enter(Step::Read);
        self.load(index, &mut loader.reader, func)?;
        meter.enter(Step::Check);
        flow.compute(func);
        let instructions = loader.verifier.verify(func, flow)?;
        if let Some(profile) = profile {
            meter.enter(Step::Read);
            profile.annotate(self.module(), func, &flow.cfg);
        }
        Ok(instructions)
    }

    /// Replaces `func` by a body.
    pub fn load(&self, index: usize, reader: &mut BodyReader, func: &mut Function) -> Result<()> {
        match self {
            Bodies::Text(source) => reader.read(source, index, func),
            Bodies::Built(_, functions) => {
                func.clone_from(&functions[index]);
                func.resolve_aliases();
                Ok(())
            }
        }
    }
}
