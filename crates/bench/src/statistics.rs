//! Ratios of times, their intervals, and verdicts.
//!
//! Everything happens on logarithms, where a ratio is a difference and a geometric mean is a mean. The centre of a
//! sample is its 20% trimmed mean, which shrugs off the runs that something else disturbed. Its standard error comes
//! from the bootstrap, and an interval is that error times a quantile of Student's t, with Tukey and McLaughlin's
//! degrees of freedom. Percentiles of the bootstrap itself would not do: after Bonferroni's correction the tails that
//! matter are too far out for a few dozen samples to show.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The chance of any false verdict among all the comparisons of one measure in a report.
pub const LEVEL: f64 = 0.01;
const RESAMPLES: usize = 500;
/// The share of a normal distribution that lies more than one standard deviation above its mean.
const BEYOND_ONE_DEVIATION: f64 = 0.1587;
/// Fewer samples than this give no interval.
const FEWEST_SAMPLES: usize = 5;
/// Fewer samples than this have none to spare for trimming.
const FEWEST_TO_TRIM: usize = 10;

/// A ratio, and how well it is known.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    log: f64,
    error: Option<Error>,
}

#[derive(Clone, Copy, Debug)]
struct Error {
    variance: f64,
    degrees_of_freedom: f64,
}

/// What an interval says of a ratio of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The interval lies below 1.
    Faster,
    /// The interval lies above 1.
    Slower,
    /// The interval includes 1.
    NoDifferenceFound,
}

impl Estimate {
    /// The ratio of two exact figures. It has no interval.
    pub fn exact(ratio: f64) -> Estimate {
        Estimate { log: ratio.ln(), error: None }
    }

    /// The typical one of some times, of which there must be at least one.
    pub fn typical(times: &[f64]) -> f64 {
        trimmed_mean(&mut times.iter().map(|time| time.ln()).collect::<Vec<_>>()).exp()
    }

    fn of(times: &[f64]) -> Estimate {
        Self::of_logs(times.iter().map(|time| time.ln()).collect())
    }

    /// The ratio of times taken in the same rounds. Pairing cancels the machine's drift.
    pub fn paired(times: &[f64], baseline: &[f64]) -> Estimate {
        Self::of_logs(times.iter().zip(baseline).map(|(time, base)| (time / base).ln()).collect())
    }

    /// The ratio of times taken in separate runs.
    pub fn unpaired(times: &[f64], baseline: &[f64]) -> Estimate {
        Self::weighted_sum(&[(1.0, Self::of(times)), (-1.0, Self::of(baseline))])
    }

    /// The geometric mean of independent ratios. Its interval is for these workloads, not for programs at large.
    pub fn geometric_mean(ratios: &[Estimate]) -> Option<Estimate> {
        let terms: Vec<_> = ratios.iter().map(|&ratio| (1.0 / ratios.len() as f64, ratio)).collect();
        (!terms.is_empty()).then(|| Self::weighted_sum(&terms))
    }

    /// The best guess.
    pub fn value(&self) -> f64 {
        self.log.exp()
    }

    /// Bounds that hold at [`LEVEL`] together with those of the other `comparisons`.
    pub fn interval(&self, comparisons: usize) -> Option<(f64, f64)> {
        let Error { variance, degrees_of_freedom } = self.error?;
        let tail = LEVEL / 2.0 / comparisons.max(1) as f64;
        let margin = StudentsT::new(0.0, 1.0, degrees_of_freedom).ok()?.inverse_cdf(1.0 - tail) * variance.sqrt();
        Some(((self.log - margin).exp(), (self.log + margin).exp()))
    }

    fn of_logs(mut logs: Vec<f64>) -> Estimate {
        let count = logs.len();
        let log = trimmed_mean(&mut logs);
        let error = (count >= FEWEST_SAMPLES).then(|| Error {
            // Resampling sees a sample's spread, which is less than the population's by this factor.
            variance: bootstrap_variance(&logs) * count as f64 / (count - 1) as f64,
            degrees_of_freedom: (count - 2 * cut(count) - 1) as f64,
        });
        Estimate { log, error }
    }

    /// Variances add, and degrees of freedom follow Welch and Satterthwaite.
    fn weighted_sum(terms: &[(f64, Estimate)]) -> Estimate {
        let sums = terms.iter().try_fold((0.0, 0.0), |(variance, spread), (weight, term)| {
            let share = weight * weight * term.error?.variance;
            Some((variance + share, spread + share * share / term.error?.degrees_of_freedom))
        });
        let error = sums.map(|(variance, spread)| Error {
            variance,
            degrees_of_freedom: if spread > 0.0 { variance * variance / spread } else { 1.0 },
        });
        Estimate { log: terms.iter().map(|(weight, term)| weight * term.log).sum(), error }
    }
}

impl Verdict {
    /// The verdict of an interval.
    pub fn of((low, high): (f64, f64)) -> Verdict {
        match (high < 1.0, low > 1.0) {
            (true, _) => Verdict::Faster,
            (_, true) => Verdict::Slower,
            _ => Verdict::NoDifferenceFound,
        }
    }

    /// Its name in reports.
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Faster => "faster",
            Verdict::Slower => "slower",
            Verdict::NoDifferenceFound => "no difference found",
        }
    }
}

/// How many samples are trimmed from each end.
fn cut(count: usize) -> usize {
    if count >= FEWEST_TO_TRIM { count / 5 } else { 0 }
}

fn trimmed_mean(values: &mut [f64]) -> f64 {
    let cut = cut(values.len());
    values.sort_unstable_by(f64::total_cmp);
    let kept = &values[cut..values.len() - cut];
    kept.iter().sum::<f64>() / kept.len() as f64
}

/// The standard error is read off as half the width of the central 68% of the resamples' centres. Their standard
/// deviation would be swollen by the few resamples that draw a disturbed run more often than trimming removes.
/// The seed is fixed, so that the same samples always give the same report.
fn bootstrap_variance(values: &[f64]) -> f64 {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut resample = values.to_vec();
    let mut centres = [(); RESAMPLES].map(|()| {
        resample.fill_with(|| values[random.random_range(0..values.len())]);
        trimmed_mean(&mut resample)
    });
    centres.sort_unstable_by(f64::total_cmp);
    let tail = (RESAMPLES as f64 * BEYOND_ONE_DEVIATION) as usize;
    ((centres[RESAMPLES - 1 - tail] - centres[tail]) / 2.0).powi(2)
}

#[cfg(test)]
mod tests {
    use statrs::distribution::Normal;

    use super::*;

    const ROUNDS: usize = 16;

    /// Times on a restless machine: a drift that both sides share, 1.5% of jitter, and one run in twenty disturbed.
    fn simulate(random: &mut ChaCha8Rng, true_ratio: f64) -> Estimate {
        let jitter = Normal::new(0.0, 0.015).unwrap();
        let [times, baseline] = [true_ratio, 1.0].map(|scale| {
            let time = |round| {
                let disturbance = if random.random_bool(0.05) { random.random_range(1.0..1.5) } else { 1.0 };
                scale * (1.0 + 0.02 * round as f64) * disturbance * jitter.inverse_cdf(random.random()).exp()
            };
            (0..ROUNDS).map(time).collect::<Vec<_>>()
        });
        Estimate::paired(&times, &baseline)
    }

    fn verdict(estimate: Estimate, comparisons: usize) -> Verdict {
        Verdict::of(estimate.interval(comparisons).unwrap())
    }

    #[test]
    fn equal_times_rarely_get_a_verdict_alone_or_in_a_report() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let estimates: Vec<_> = (0..1000).map(|_| simulate(&mut random, 1.0)).collect();
        let differs = |estimate, comparisons| verdict(estimate, comparisons) != Verdict::NoDifferenceFound;
        let alone = estimates.iter().filter(|&&estimate| differs(estimate, 1)).count();
        assert!(alone <= 15, "{alone} false verdicts in 1000");

        let misleads = |report: &&[Estimate]| {
            report.iter().chain(&Estimate::geometric_mean(report)).any(|&estimate| differs(estimate, report.len() + 1))
        };
        let reports = estimates.chunks(10).filter(misleads).count();
        assert!(reports <= 3, "{reports} reports in 100 hold a false verdict");
    }

    #[test]
    fn five_per_cent_is_found_either_way_round() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for (ratio, expected) in [(1.05, Verdict::Slower), (1.0 / 1.05, Verdict::Faster)] {
            let found = (0..100).filter(|_| verdict(simulate(&mut random, ratio), 1) == expected).count();
            assert!(found >= 90, "found {found} times in 100");
        }
    }

    #[test]
    fn a_short_sample_gets_the_textbook_interval() {
        // The mean is 3 and its standard error 0.707; t is 4.604 for 4 degrees of freedom at 1%.
        let (low, high) = Estimate::of(&[1.0, 2.0, 3.0, 4.0, 5.0].map(f64::exp)).interval(1).unwrap();
        assert!((low.ln() + high.ln() - 6.0).abs() < 1e-9);
        assert!(((high.ln() - 3.0) / (4.604 * 0.707) - 1.0).abs() < 0.1, "{}", high.ln());
    }

    #[test]
    fn too_few_samples_give_a_ratio_and_no_interval() {
        let estimate = Estimate::unpaired(&[2.0, 8.0], &[1.0, 1.0, 1.0]);
        assert!((estimate.value() - 4.0).abs() < 1e-9 && estimate.interval(1).is_none());
    }
}
