//! Sums over articles, and the figures that follow from them.

use rustc_hash::FxHashMap;
use serde::Serialize;
use strum::IntoEnumIterator;

use super::quantity::{Part, Quantity};
use super::statistics::{Change, Kind, RISK, Sample};
use crate::common::Rule;

const WORDS_IN_RATE: f64 = 1000.0;
/// Figures are rounded to this many parts of one, so that every format has the same.
const RESOLUTION: f64 = 1e6;

/// What one article has of each quantity: few, and kept small, as an archive may keep them all.
#[derive(Debug, Default)]
pub struct Counts(pub Vec<Count>);

#[derive(Debug, Clone)]
pub struct Count {
    of: (Part, Quantity),
    sum: f32,
    squares: f32,
}

#[derive(Debug, Clone, Default)]
pub struct Totals {
    pub articles: usize,
    sums: FxHashMap<(Part, Quantity), Sums>,
}

/// Over the articles that have a quantity: how many they are, its sum, the sums of its square and
/// of its product with its base, and that of the squares of its single values.
type Sums = [f64; 5];

/// A rate for 1,000 words, a share of one, or a mean.
#[derive(Debug, Clone, Serialize)]
pub struct Figure {
    pub measure: String,
    pub part: Part,
    pub kind: Kind,
    /// For a mean, how many values it has.
    pub count: usize,
    pub of: Option<usize>,
    pub value: f64,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub change: Option<Change>,
}

/// What a group is compared with.
#[derive(Debug, Clone, Copy)]
pub struct Reference<'a> {
    pub totals: &'a Totals,
    /// Among many comparisons, chance alone makes a few stand out, so each must pass a higher bar.
    pub comparisons: usize,
}

impl Counts {
    /// Adds a value to a part, and to the whole article.
    pub fn add(&mut self, part: Part, quantity: Quantity, value: f32) {
        if part != Part::All {
            self.add(Part::All, quantity, value);
        }
        let (of, squares) = ((part, quantity), value * value);
        match self.0.iter_mut().find(|count| count.of == of) {
            Some(count) => {
                *count = Count { of, sum: count.sum + value, squares: count.squares + squares }
            }
            None if value != 0.0 => self.0.push(Count { of, sum: value, squares }),
            None => {}
        }
    }

    fn sum(&self, of: (Part, Quantity)) -> f64 {
        self.0.iter().find(|count| count.of == of).map_or(0.0, |count| count.sum.into())
    }
}

impl Totals {
    pub fn of(counts: &Counts) -> Self {
        let mut totals = Self::default();
        totals.add(counts);
        totals
    }

    pub fn add(&mut self, counts: &Counts) {
        self.articles += 1;
        for &Count { of: (part, quantity), sum, squares } in &counts.0 {
            let base = quantity.base().map_or(0.0, |(_, base)| counts.sum((part, base)));
            let sum = f64::from(sum);
            self.add_sums((part, quantity), [1.0, sum, sum * sum, sum * base, squares.into()]);
        }
    }

    pub fn with(self, more: &Self) -> Self {
        Self { articles: self.articles + more.articles, ..self.combined(more, 1.0) }
    }

    pub fn without(self, some: &Self) -> Self {
        Self { articles: self.articles - some.articles, ..self.combined(some, -1.0) }
    }

    fn combined(mut self, other: &Self, sign: f64) -> Self {
        other.sums.iter().for_each(|(&of, sums)| self.add_sums(of, sums.map(|sum| sign * sum)));
        self
    }

    fn add_sums(&mut self, of: (Part, Quantity), more: Sums) {
        let sums = self.sums.entry(of).or_default();
        sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
    }

    fn sums(&self, part: Part, quantity: Quantity) -> Sums {
        self.sums.get(&(part, quantity)).copied().unwrap_or_default()
    }

    pub fn count(&self, quantity: Quantity) -> usize {
        let [_, sum, ..] = self.sums(Part::All, quantity);
        sum as usize
    }

    pub fn articles_with(&self, quantity: Quantity) -> usize {
        let [articles, ..] = self.sums(Part::All, quantity);
        articles as usize
    }

    /// The rules that have findings.
    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        Rule::iter().filter(|&rule| self.count(Quantity::Rule(rule)) > 0)
    }

    pub fn sample(&self, part: Part, quantity: Quantity) -> Option<(Kind, Sample)> {
        let (kind, base) = quantity.base()?;
        let [articles, whole, wholes_squared, ..] = self.sums(part, base);
        let [_, part, parts_squared, products, values_squared] = self.sums(part, quantity);
        let sample = Sample {
            articles,
            part,
            whole,
            parts_squared,
            wholes_squared,
            products,
            values_squared,
        };
        Some((kind, sample))
    }

    /// `None` where there is nothing to set the quantity against.
    pub fn figure(
        &self,
        part: Part,
        quantity: Quantity,
        reference: Option<Reference>,
    ) -> Option<Figure> {
        let (kind, sample) =
            self.sample(part, quantity).filter(|(_, sample)| sample.whole > 0.0)?;
        let scale = if kind == Kind::Rate { WORDS_IN_RATE } else { 1.0 };
        // Adding zero turns a negative zero into a plain one.
        let shown = |value: f64| (value * scale * RESOLUTION).round() / RESOLUTION + 0.0;
        let (low, high) = sample.interval(kind, RISK).unzip();
        let change = reference.and_then(|Reference { totals, comparisons }| {
            let (_, other) = totals.sample(part, quantity)?;
            Some(sample.change_from(&other, kind, RISK / comparisons as f64))
        });
        Some(Figure {
            measure: quantity.to_string(),
            part,
            kind,
            count: if kind == Kind::Mean { sample.whole } else { sample.part } as usize,
            of: (kind != Kind::Mean).then_some(sample.whole as usize),
            value: shown(sample.value()),
            low: low.map(shown),
            high: high.map(shown),
            change,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn article(words: f32, findings: f32) -> Counts {
        let mut counts = Counts::default();
        counts.add(Part::Bodies, Quantity::Words, words);
        counts.add(Part::Bodies, Quantity::Findings, findings);
        counts
    }

    #[test]
    fn a_rate_is_over_the_words_of_clean_articles_too() {
        let flagged = Totals::of(&article(500.0, 3.0));
        let both = flagged.clone().with(&Totals::of(&article(1500.0, 0.0)));
        let rate = |totals: &Totals, part| {
            totals
                .figure(part, Quantity::Findings, None)
                .map(|rate| (rate.count, rate.of, rate.value))
        };
        assert_eq!(rate(&both, Part::All), Some((3, Some(2000), 1.5)));
        assert_eq!(rate(&both, Part::Headlines), None);
        assert_eq!(rate(&both.without(&flagged), Part::Bodies), Some((0, Some(1500), 0.0)));
    }
}
