//! Intervals for rates, shares and means, and whether two of them differ by more than chance.
//!
//! The sentences of one article are alike, so an interval is as wide as the spread between
//! articles asks, and never narrower than if every sentence stood alone.

use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// How often an interval may miss, and chance may pass for a difference.
pub const RISK: f64 = 0.05;
/// The spread between fewer articles than this says too little to compare by.
const FEWEST_ARTICLES: f64 = 5.0;
/// From here on Student's distribution is as good as the normal one.
const MOST_DEGREES: f64 = 1000.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rate,
    Share,
    Mean,
}

/// Sums over articles, each of which has a part (its findings, say) of a whole (its words).
#[derive(Debug, Clone, Copy, Default)]
pub struct Sample {
    /// Those whose whole is not zero.
    pub articles: f64,
    pub part: f64,
    pub whole: f64,
    pub parts_squared: f64,
    pub wholes_squared: f64,
    pub products: f64,
    /// For a mean, the squares of the single values.
    pub values_squared: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Higher,
    Lower,
    Chance,
    TooFew,
}

impl Sample {
    pub fn value(&self) -> f64 {
        self.part / self.whole
    }

    /// `None` where there is nothing to count, or for the mean of one value.
    pub fn interval(&self, kind: Kind, risk: f64) -> Option<(f64, f64)> {
        if self.whole < if kind == Kind::Mean { 2.0 } else { 1.0 } {
            return None;
        }
        let (value, z) = (self.value(), Normal::standard().inverse_cdf(1.0 - risk / 2.0));
        // What the whole is worth in independent units, given the variance of one.
        let effective = |variance: f64| match z * z * variance / self.spread(risk).powi(2) {
            units if units > 0.0 => units.min(self.whole),
            _ => self.whole,
        };
        // The score intervals of Poisson and of Wilson, which hold for few events, or none.
        let (middle, reach) = match kind {
            Kind::Rate => {
                let step = z * z / effective(value);
                (value + step / 2.0, (step * (value + step / 4.0)).sqrt())
            }
            Kind::Share => {
                let variance = value * (1.0 - value);
                let step = z * z / effective(variance);
                let reach = (step * (variance + step / 4.0)).sqrt();
                ((value + step / 2.0) / (1.0 + step), reach / (1.0 + step))
            }
            Kind::Mean => {
                let squares = self.values_squared - self.part * value;
                (
                    value,
                    reach(squares / self.whole.powi(2), self.whole, risk).max(self.spread(risk)),
                )
            }
        };
        Some((middle - reach, middle + reach))
    }

    /// How this stands to `other`, by Newcombe's interval for a difference.
    pub fn change_from(&self, other: &Self, kind: Kind, risk: f64) -> Change {
        let interval = |sample: &Self| {
            sample.interval(kind, risk).filter(|_| sample.articles >= FEWEST_ARTICLES)
        };
        let (Some((low, high)), Some((other_low, other_high))) = (interval(self), interval(other))
        else {
            return Change::TooFew;
        };
        let (ours, theirs) = (self.value(), other.value());
        if ours - theirs > (ours - low).hypot(other_high - theirs) {
            Change::Higher
        } else if theirs - ours > (high - ours).hypot(theirs - other_low) {
            Change::Lower
        } else {
            Change::Chance
        }
    }

    /// Half an interval, by the spread between articles alone.
    fn spread(&self, risk: f64) -> f64 {
        let value = self.value();
        let residuals =
            self.parts_squared - 2.0 * value * self.products + value * value * self.wholes_squared;
        reach(residuals / self.whole.powi(2), self.articles, risk)
    }
}

/// Half of Student's interval, from the uncorrected variance of an estimate over `units`.
fn reach(variance: f64, units: f64, risk: f64) -> f64 {
    StudentsT::new(0.0, 1.0, (units - 1.0).min(MOST_DEGREES)).map_or(0.0, |student| {
        student.inverse_cdf(1.0 - risk / 2.0) * (variance.max(0.0) * units / (units - 1.0)).sqrt()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(articles: impl IntoIterator<Item = (f64, f64)>) -> Sample {
        articles.into_iter().fold(Sample::default(), |sum, (part, whole)| Sample {
            articles: sum.articles + 1.0,
            part: sum.part + part,
            whole: sum.whole + whole,
            parts_squared: sum.parts_squared + part * part,
            wholes_squared: sum.wholes_squared + whole * whole,
            products: sum.products + part * whole,
            values_squared: sum.values_squared + part * part / whole,
        })
    }

    #[track_caller]
    fn assert_interval(sample: Sample, kind: Kind, expected: (f64, f64)) {
        let (low, high) = sample.interval(kind, RISK).unwrap();
        assert!((low - expected.0).abs() + (high - expected.1).abs() < 0.002, "{low} to {high}");
    }

    #[test]
    fn independent_units_get_the_textbook_intervals() {
        assert_interval(sample([(3.0, 10.0)]), Kind::Share, (0.108, 0.603));
        assert_interval(sample([(0.0, 10.0), (0.0, 10.0)]), Kind::Share, (0.0, 0.161));
        assert_interval(sample([(4.0, 1.0)]), Kind::Rate, (1.556, 10.286));
        assert_interval(sample([(1.0, 1.0), (2.0, 1.0), (3.0, 1.0)]), Kind::Mean, (-0.484, 4.484));
        assert_eq!(sample([(1.0, 1.0)]).interval(Kind::Mean, RISK), None);
    }

    /// One article in five has all the findings, as the reports of one case do.
    fn bunched(random: &mut fastrand::Rng, most: u8) -> Sample {
        let mut findings = || if random.u8(..5) == 0 { random.u8(..=most) } else { 0 };
        sample((0..60).map(|_| (f64::from(findings()), 300.0)))
    }

    #[test]
    fn bunched_findings_keep_their_interval_and_are_not_taken_for_a_change() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut misses, mut false_changes, mut true_changes) = (0, 0, 0);
        for _ in 0..400 {
            let [one, other, worse] = [10, 10, 60].map(|most| bunched(&mut random, most));
            let (low, high) = one.interval(Kind::Rate, RISK).unwrap();
            misses += usize::from(!(low..high).contains(&(1.0 / 300.0)));
            false_changes +=
                usize::from(one.change_from(&other, Kind::Rate, RISK) != Change::Chance);
            true_changes +=
                usize::from(worse.change_from(&one, Kind::Rate, RISK) == Change::Higher);
        }
        assert!(misses <= 32 && false_changes <= 32, "{misses} and {false_changes} of 400");
        assert!(true_changes >= 320, "{true_changes} of 400");
    }

    #[test]
    fn a_few_articles_are_not_compared() {
        let (few, many) = (sample([(50.0, 100.0); 4]), sample([(0.0, 100.0); 40]));
        assert_eq!(few.change_from(&many, Kind::Rate, RISK), Change::TooFew);
    }
}
