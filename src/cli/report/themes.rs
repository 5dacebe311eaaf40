//! The themes of one intent: its sentences as tf-idf vectors, gathered round up to five medoids.

use std::collections::{BTreeMap, BTreeSet};

use kmedoids::arrayadapter::LowerTriangle;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::article::readable;
use crate::lexicon::{List, Tones};
use crate::text::Word;

const MOST_THEMES: usize = 5;
const MOST_WORDS: usize = 6;
const SHORTEST_WORD: usize = 3;
const FEWEST_SENTENCES: usize = 3;
/// Clustering takes the square of this, however large the archive is.
const MOST_SENTENCES: usize = 1000;
const MOST_ROUNDS: usize = 100;
const SEED: u64 = 2018;

/// A sentence on sexual assault.
pub struct Remark {
    text: String,
    /// The words that may stand for it, sorted.
    pub words: Vec<Box<str>>,
}

/// The sentences with the lowest hashes: a fair sample that does not depend on their order.
#[derive(Default)]
pub struct Remarks(BTreeMap<u64, Remark>);

#[derive(Serialize)]
pub struct Theme {
    pub words: Vec<String>,
    pub example: String,
    /// Of the sample.
    pub sentences: usize,
}

type Vector<'a> = BTreeMap<&'a str, f64>;

impl Remark {
    pub fn new(text: &str, words: &[Word]) -> Self {
        // A capital inside a sentence is a name's, and nobody's name is to stand for an intent.
        let is_telling = |word: &&Word| {
            word.text.trim_start_matches('#').starts_with(char::is_lowercase)
                && word.is_content()
                && word.text.chars().nth(SHORTEST_WORD - 1).is_some()
                && !(word.is_elided() || word.is(List::Be) || word.is(List::Have))
                && !Tones::of(word.language).is_colourless(&word.lower)
        };
        let words = words.iter().filter(is_telling).map(|word| word.lower.clone());
        Self { text: readable(text), words: words.collect::<BTreeSet<_>>().into_iter().collect() }
    }
}

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        self.0.insert(xxh3_64_with_seed(remark.text.as_bytes(), SEED), remark);
        if self.0.len() > MOST_SENTENCES {
            self.0.pop_last();
        }
    }

    pub fn sampled(&self) -> usize {
        self.0.len()
    }

    /// The largest first. A sentence that shares no word with any medoid is in none.
    pub fn themes(&self) -> Vec<Theme> {
        let (remarks, vectors): (Vec<_>, Vec<_>) = self.vectors().into_iter().unzip();
        let count = MOST_THEMES.min(vectors.len() / FEWEST_SENTENCES);
        if count == 0 {
            return Vec::new();
        }
        let below =
            |(at, one)| vectors[..at].iter().map(move |other| (1.0 - cosine(one, other)).max(0.0));
        let data = vectors.iter().enumerate().flat_map(below).collect();
        let distances = LowerTriangle { n: vectors.len(), data };
        let (_, _, mut medoids): (f64, _, _) = kmedoids::pam_build(&distances, count);
        let (_, nearest, _, _): (f64, _, _, _) =
            kmedoids::fasterpam(&distances, &mut medoids, MOST_ROUNDS);

        let theme = |(theme, &medoid): (usize, &usize)| {
            let members = vectors.iter().zip(&nearest).filter(|&(vector, &nearest)| {
                nearest == theme && cosine(vector, &vectors[medoid]) > 0.0
            });
            let members: Vec<_> = members.map(|(vector, _)| vector).collect();
            let example = remarks[medoid].text.clone();
            Theme { words: heaviest_words(&members), example, sentences: members.len() }
        };
        let mut themes: Vec<_> = medoids.iter().enumerate().map(theme).collect();
        themes.retain(|theme| theme.sentences >= FEWEST_SENTENCES && !theme.words.is_empty());
        themes.sort_by_key(|theme| std::cmp::Reverse(theme.sentences));
        themes
    }

    /// Of length one, over the words that are in more than one sentence.
    fn vectors(&self) -> Vec<(&Remark, Vector<'_>)> {
        let mut sentences_with = BTreeMap::<&str, f64>::new();
        for word in self.0.values().flat_map(|remark| &remark.words) {
            *sentences_with.entry(word).or_default() += 1.0;
        }
        let weighted = |word: &str| {
            let (&word, &sentences) = sentences_with.get_key_value(word)?;
            (sentences > 1.0).then(|| (word, ((self.0.len() + 1) as f64 / sentences).ln()))
        };
        let vectors = self.0.values().map(|remark| {
            let mut vector: Vector =
                remark.words.iter().filter_map(|word| weighted(word)).collect();
            let length = cosine(&vector, &vector).sqrt();
            vector.values_mut().for_each(|weight| *weight /= length);
            (remark, vector)
        });
        vectors.filter(|(_, vector)| !vector.is_empty()).collect()
    }
}

fn cosine(one: &Vector, other: &Vector) -> f64 {
    one.iter().filter_map(|(word, weight)| Some(weight * other.get(word)?)).sum()
}

/// Among those that several members have.
fn heaviest_words(members: &[&Vector]) -> Vec<String> {
    let mut weights = BTreeMap::<&str, Vec<f64>>::new();
    for (word, &weight) in members.iter().copied().flatten() {
        weights.entry(word).or_default().push(weight);
    }
    let shared = weights.into_iter().filter(|(_, weights)| weights.len() > 1);
    let mut words: Vec<(&str, f64)> = shared.map(|(word, all)| (word, all.iter().sum())).collect();
    words.sort_by(|a, b| b.1.total_cmp(&a.1));
    words.into_iter().take(MOST_WORDS).map(|(word, _)| word.to_owned()).collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::common::Language;
    use crate::text;

    pub fn remark(sentence: &str) -> Remark {
        Remark::new(sentence, &text::words_in(sentence, Language::Italian))
    }

    fn themes<'a>(sentences: impl Iterator<Item = &'a str>) -> Vec<(Vec<String>, String, usize)> {
        let mut remarks = Remarks::default();
        sentences.for_each(|sentence| remarks.add(remark(sentence)));
        remarks.themes().into_iter().map(|one| (one.words, one.example, one.sentences)).collect()
    }

    #[test]
    fn sentences_gather_by_their_words_in_any_order() {
        let sentences = [
            "Per Neri vuole soldi e fama",
            "Cerca soldi, dice Neri",
            "Lo fa per la fama",
            "Sono soldi facili",
            "Una denuncia tardiva di Neri",
            "La denuncia arriva adesso",
            "È tardiva, si sa",
            "Piove",
        ];
        let found = themes(sentences.into_iter());
        assert_eq!(found[0], (vec!["soldi".into(), "fama".into()], sentences[0].into(), 4));
        assert_eq!(found[1], (vec!["denuncia".into(), "tardiva".into()], sentences[4].into(), 3));
        assert_eq!((found.len(), &found), (2, &themes(sentences.into_iter().rev())));
        assert_eq!(themes(sentences.into_iter().take(2)), []);
    }
}
