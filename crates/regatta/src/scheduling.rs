//! The CPU that a compilation schedules for and models.

use std::sync::Arc;

use regatta_machine::Cpu;

use crate::target::Backend;
use crate::{Config, ConfigError};

/// The description, if anything needs one: reading it would otherwise slow every start.
pub(crate) fn cpu(target: &dyn Backend, config: &Config) -> Result<Option<Arc<Cpu>>, ConfigError> {
    let strategy = config.sched.instantiate();
    if strategy.is_none() && !config.count && config.watch.is_none() {
        return Ok(None);
    }
    let generic = || Arc::new(Cpu::parse(target.generic_cpu()).expect("the built-in descriptions are tested"));
    let cpu = config.machine.clone().unwrap_or_else(generic);
    match strategy.map_or(Ok(()), |strategy| strategy.hazards.admit(&cpu)) {
        Ok(()) => Ok(Some(cpu)),
        Err(reason) => Err(ConfigError::Refused { stage: config.sched.stage.name, reason: reason.to_string() }),
    }
}
