//! The CPU that a compilation schedules for and models.

use std::sync::Arc;

use regatta_machine::Cpu;
use regatta_machine_descs::cpus_for;

use crate::target::Backend;
use crate::{Config, ConfigError};

/// The description, if anything needs one: reading it would otherwise slow every start.
pub(crate) fn cpu(target: &dyn Backend, config: &Config) -> Result<Option<Arc<Cpu>>, ConfigError> {
    config.machine.iter().try_for_each(|cpu| check_isa(cpu, &target.isa().name))?;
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

fn check_isa(cpu: &Cpu, isa: &str) -> Result<(), ConfigError> {
    let Some(own) = cpu.isa.as_ref().filter(|&own| own != isa) else { return Ok(()) };
    let (name, own, known) = (cpu.name.escape_debug(), own.escape_debug(), Vec::from_iter(cpus_for(isa)).join(", "));
    let reason = format!("`{name}` describes a CPU for {own}, and the module is for {isa}; choose from {known}");
    Err(ConfigError::Refused { stage: "--machine", reason })
}
