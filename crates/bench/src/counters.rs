//! The processor's performance counters, where Linux and the machine offer them.

use crate::results::Counts;

/// Counters that wait for this thread's next child to call `exec`, and count its user-mode events from then on.
pub(crate) struct Counters {
    #[cfg(target_os = "linux")]
    open: Vec<(&'static str, perf_event::Counter)>,
}

#[cfg(target_os = "linux")]
impl Counters {
    pub fn for_next_child() -> Counters {
        use perf_event::Builder;
        use perf_event::events::{Hardware, Software};
        let wanted = [
            ("cycles", Builder::new(Hardware::CPU_CYCLES)),
            ("instructions", Builder::new(Hardware::INSTRUCTIONS)),
            ("branch_misses", Builder::new(Hardware::BRANCH_MISSES)),
            ("cache_misses", Builder::new(Hardware::CACHE_MISSES)),
            ("page_faults", Builder::new(Software::PAGE_FAULTS)),
        ];
        let open =
            |(name, mut event): (_, Builder)| Some((name, event.inherit(true).enable_on_exec(true).build().ok()?));
        Counters { open: wanted.into_iter().filter_map(open).collect() }
    }

    /// A counter that had to share its hardware saw only part of the run, and is scaled up to the whole.
    pub fn read(self) -> Counts {
        let read = |(name, mut counter): (&str, perf_event::Counter)| {
            let seen = counter.read_count_and_time().ok()?;
            let scaled =
                (u128::from(seen.count) * u128::from(seen.time_enabled)).checked_div(seen.time_running.into())?;
            Some((name.to_owned(), scaled as u64))
        };
        self.open.into_iter().filter_map(read).collect()
    }
}

#[cfg(not(target_os = "linux"))]
impl Counters {
    pub fn for_next_child() -> Counters {
        Counters {}
    }

    pub fn read(self) -> Counts {
        Counts::new()
    }
}
