//! Shares numbered jobs among threads, so that nothing in the outcome depends on how many there are.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Error;

/// The least work that repays starting a thread and growing its buffers, in bytes of text.
const WEIGHT_PER_THREAD: usize = 64 << 10;
/// As much as a main thread has, so that nesting which reads on one reads on the other.
const STACK_BYTES: usize = 8 << 20;

/// Does one job for each of `weights`. Each thread calls `hire` for a worker, which keeps its buffers between jobs.
///
/// Returns every result in order, or the error of the first job that fails.
pub(crate) fn run<T: Send, Worker: FnMut(usize) -> Result<T, Error>>(
    weights: &[usize],
    most_threads: Option<NonZeroUsize>,
    hire: impl Fn() -> Worker + Sync,
) -> Result<Vec<T>, Error> {
    let threads = thread_count(weights, most_threads);
    if threads == 1 {
        return (0..weights.len()).map(hire()).collect();
    }

    // The heaviest go first, so that no thread is left alone with one at the end.
    let mut order: Vec<_> = (0..weights.len()).collect();
    order.sort_unstable_by_key(|&job| Reverse(weights[job]));
    let queue = Queue { order, taken: AtomicUsize::new(0), first_failure: AtomicUsize::new(usize::MAX) };

    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads - 1).stack_size(STACK_BYTES).build();
    let mut shares: Vec<_> = (0..threads).map(|_| Vec::new()).collect();
    let (own, others) = shares.split_first_mut().expect("there are several threads");
    pool.map_err(|error| Error::Threads(error.to_string()))?.in_place_scope(|scope| {
        others.iter_mut().for_each(|share| scope.spawn(|_| *share = queue.drain(&hire)));
        *own = queue.drain(&hire);
    });

    let mut results: Vec<_> = weights.iter().map(|_| None).collect();
    shares.into_iter().flatten().for_each(|(job, result)| results[job] = Some(result));
    results.into_iter().map(|result| result.expect("only jobs after a failure are skipped")).collect()
}

fn thread_count(weights: &[usize], most: Option<NonZeroUsize>) -> usize {
    match (weights.iter().sum::<usize>() / WEIGHT_PER_THREAD).min(weights.len()) {
        0 | 1 => 1,
        useful => most.or_else(|| std::thread::available_parallelism().ok()).map_or(1, |most| useful.min(most.get())),
    }
}

struct Queue {
    order: Vec<usize>,
    taken: AtomicUsize,
    first_failure: AtomicUsize,
}

impl Queue {
    fn drain<T, Worker: FnMut(usize) -> Result<T, Error>>(
        &self,
        hire: impl Fn() -> Worker,
    ) -> Vec<(usize, Result<T, Error>)> {
        let (mut worker, mut done) = (hire(), Vec::new());
        while let Some(&job) = self.order.get(self.taken.fetch_add(1, Relaxed)) {
            if job < self.first_failure.load(Relaxed) {
                let result = worker(job);
                if result.is_err() {
                    self.first_failure.fetch_min(job, Relaxed);
                    // A failure may leave buffers in any state, and earlier jobs are still to do.
                    worker = hire();
                }
                done.push((job, result));
            }
        }
        done
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Later jobs are heavier, so they are taken first.
    fn squares(threads: usize, failing: &[usize]) -> Result<Vec<usize>, Error> {
        let weights: Vec<_> = (1..=100).map(|job| job * WEIGHT_PER_THREAD).collect();
        let job = |job| match failing.contains(&job) {
            true => Err(regatta_ir::Error::at(0, format!("job {job}")).into()),
            false => Ok(job * job),
        };
        run(&weights, NonZeroUsize::new(threads), || job)
    }

    #[test]
    fn results_and_errors_come_in_source_order() {
        for threads in [1, 2, 7] {
            assert_eq!(squares(threads, &[]).unwrap(), (0..100).map(|job| job * job).collect::<Vec<_>>());
            assert_eq!(squares(threads, &[3, 50, 99]).unwrap_err().to_string(), "job 3");
        }
    }

    #[test]
    fn little_work_gets_one_thread() {
        let eight = NonZeroUsize::new(8);
        assert_eq!(thread_count(&[100; 100], eight), 1);
        assert_eq!(thread_count(&[1 << 30], eight), 1);
        assert_eq!(thread_count(&[1 << 30; 100], eight), 8);
    }
}
