//! An axis: its range, its ticks and their labels.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::units::Unit;

/// The share of an axis that is left clear at each end.
const MARGIN: f64 = 0.06;
const MOST_TICKS: usize = 10;

#[derive(Clone)]
pub(super) struct Scale {
    range: Range<f64>,
    is_logarithmic: bool,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    /// A logarithmic axis that includes 1, so that half and double lie equally far from it.
    pub fn of_ratios(values: impl Iterator<Item = f64>) -> Scale {
        let label = |tick: f64| {
            if (1e-4..1e5).contains(&tick) { format!("{}×", tick as f32) } else { format!("{tick:.0e}×") }
        };
        Self::logarithmic(values.chain([0.99, 1.01]), label)
    }

    /// A logarithmic axis of amounts.
    pub fn of_magnitudes(values: impl Iterator<Item = f64>, unit: Unit) -> Scale {
        Self::logarithmic(values.flat_map(|value| [value / 1.5, value * 1.5]), |tick| unit.tick(tick))
    }

    /// A linear axis from zero.
    pub fn of_amounts(values: impl Iterator<Item = f64>, unit: Unit) -> Scale {
        let least_span = if unit == Unit::Seconds { 1e-6 } else { MOST_TICKS as f64 };
        let range = 0.0..values.fold(least_span, f64::max) * (1.0 + MARGIN);
        let ticks = even_ticks(&range).into_iter().map(|tick| (tick, unit.tick(tick))).collect();
        Scale { range, is_logarithmic: false, ticks }
    }

    /// A linear axis with ticks of the caller's choosing, and `margin` to spare beyond them.
    pub fn of_labels(ticks: Vec<(f64, String)>, margin: f64) -> Scale {
        let (low, high) = bounds(ticks.iter().map(|tick| tick.0));
        Scale { range: low - margin..high + margin, is_logarithmic: false, ticks }
    }

    fn logarithmic(values: impl Iterator<Item = f64>, label: impl Fn(f64) -> String) -> Scale {
        let (low, high) = bounds(values.filter(|value| value.is_normal()));
        let slack = (high / low).powf(MARGIN);
        let range = low / slack..high * slack;
        let ticks = if range.end / range.start < 8.0 { even_ticks(&range) } else { decade_ticks(&range) };
        Scale { range, is_logarithmic: true, ticks: ticks.into_iter().map(|tick| (tick, label(tick))).collect() }
    }

    fn clamp(&self, value: f64) -> f64 {
        value.clamp(self.range.start, self.range.end)
    }
}

fn bounds(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| (low.min(value), high.max(value)))
}

/// Multiples of a round step.
fn even_ticks(range: &Range<f64>) -> Vec<f64> {
    let least = (range.end - range.start) / (MOST_TICKS - 1) as f64;
    let power = 10f64.powf(least.log10().floor());
    let step =
        [1.0, 2.0, 2.5, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= least).unwrap_or(10.0 * power);
    ((range.start / step).ceil() as i64..=(range.end / step).floor() as i64).map(|index| index as f64 * step).collect()
}

/// 1, 2 and 5 in each decade, or if those would crowd, every so many powers of ten.
fn decade_ticks(range: &Range<f64>) -> Vec<f64> {
    let decades = range.start.log10().floor() as i32..=range.end.log10().ceil() as i32;
    let ticks = |digits: &[f64], stride: i32| -> Vec<f64> {
        let powers = decades.clone().filter(|decade| decade % stride == 0).map(|decade| 10f64.powi(decade));
        powers
            .flat_map(|power| digits.iter().map(move |digit| digit * power))
            .filter(|tick| range.contains(tick))
            .collect()
    };
    let fine = ticks(&[1.0, 2.0, 5.0], 1);
    if fine.len() <= MOST_TICKS {
        fine
    } else {
        ticks(&[1.0], 1 + (decades.end() - decades.start()) / MOST_TICKS as i32)
    }
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let place = |value: f64| if self.is_logarithmic { value.ln() } else { value };
        let (start, end) = (place(self.range.start), place(self.range.end));
        from + (f64::from(to - from) * (place(self.clamp(*value)) - start) / (end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.iter().map(|tick| tick.0).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks.iter().find(|tick| tick.0 == *value).map(|tick| tick.1.clone()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spread_of_ratios_gets_a_few_ticks_with_one_among_them() {
        for extreme in [1.0, 0.97, 1.3, 3.0, 0.2, 40.0, 1e-9, 1e30] {
            let labels: Vec<_> = Scale::of_ratios([extreme].into_iter()).ticks.into_iter().map(|tick| tick.1).collect();
            assert!((2..=MOST_TICKS).contains(&labels.len()) && labels.contains(&"1×".into()), "{labels:?}");
            assert!(labels.iter().all(|label| label.chars().count() <= 7), "{labels:?}");
        }
    }
}
