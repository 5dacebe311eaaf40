//! The words that set one intent's sentences apart from the others'.

use rustc_hash::FxHashMap;

use super::themes::Remark;
use crate::model::Intent;

const MOST_WORDS: usize = 8;
const FEWEST_SENTENCES: u32 = 3;
/// The z-score that chance alone passes one time in forty.
const CLEARLY: f64 = 1.96;

/// In how many sentences of each intent a word occurs.
#[derive(Default)]
pub struct Vocabulary {
    sentences: Counts,
    by_word: FxHashMap<Box<str>, Counts>,
}

#[derive(Default)]
struct Counts([u32; Intent::Sensational as usize + 1]);

impl Vocabulary {
    pub fn add(&mut self, intent: Intent, remark: &Remark) {
        self.sentences.add(intent);
        for word in &remark.words {
            self.by_word.entry(word.clone()).or_default().add(intent);
        }
    }

    /// Most typical first, by the z-score of the log odds ratio.
    pub fn typical_of(&self, intent: Intent) -> Vec<String> {
        let (all_own, all_other) = self.sentences.split(intent);
        let scored = self.by_word.iter().filter_map(|(word, counts)| {
            let (own, other) = counts.split(intent);
            // Half a sentence more in each cell keeps the odds finite.
            let cells = [own, all_own - own, other, all_other - other].map(|n| f64::from(n) + 0.5);
            let log_odds_ratio = (cells[0] / cells[1] / (cells[2] / cells[3])).ln();
            let z = log_odds_ratio / cells.iter().map(|n| n.recip()).sum::<f64>().sqrt();
            (own >= FEWEST_SENTENCES && all_other > 0 && z > CLEARLY).then_some((z, word))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
        scored.into_iter().take(MOST_WORDS).map(|(_, word)| word.to_string()).collect()
    }
}

impl Counts {
    fn add(&mut self, intent: Intent) {
        self.0[intent as usize] += 1;
    }

    /// The count for `intent`, and that for all the others.
    fn split(&self, intent: Intent) -> (u32, u32) {
        let own = self.0[intent as usize];
        (own, self.0.iter().sum::<u32>() - own)
    }
}

#[cfg(test)]
mod tests {
    use super::super::themes::tests::remark;
    use super::*;

    #[test]
    fn a_typical_word_is_not_shared_rare_grammatical_or_a_name() {
        let mut vocabulary = Vocabulary::default();
        for _ in 0..6 {
            vocabulary.add(Intent::Accusational, &remark("Lo stupro di Neri: bugie, bugie"));
            vocabulary.add(Intent::None, &remark("Stupro, processo per stupro"));
        }
        vocabulary.add(Intent::Accusational, &remark("Uno stupro inventato"));

        assert_eq!(vocabulary.typical_of(Intent::Accusational), ["bugie"]);
        assert_eq!(vocabulary.typical_of(Intent::None), ["processo"]);
        assert!(vocabulary.typical_of(Intent::Sensational).is_empty());
    }
}
