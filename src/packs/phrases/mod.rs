//! Listed wording, found by lemma. `models/lexicons/README.md` gives the notation.

#[cfg(test)]
mod tests;

use std::ops::Range;

use rustc_hash::FxHashMap;
use strum::EnumString;

use crate::common::{Language, Rule};
use crate::lexicon::{ByLanguage, Files, filled, rows};
use crate::text::Word;

/// How many words a pattern's "…" may stand for.
const LONGEST_GAP: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// It has hardly an innocent use.
    Sure,
    Likely,
    /// As `Likely`, where it is said of a woman.
    OfWoman,
    /// The entry only supplies a fix.
    Tagged,
    /// As `Likely`, in the strict profile only.
    Strict,
    /// A fixed name or an innocent idiom, whatever the tagger says.
    Never,
}

#[derive(Debug)]
pub struct Phrase {
    slots: Vec<Slot>,
    pub rule: Rule,
    pub standing: Standing,
    /// Replaces the whole phrase.
    pub fix: Option<&'static str>,
}

/// A word of a pattern, or a lemma with its star, by its number.
type Term = usize;

#[derive(Debug)]
enum Slot {
    /// Any of these.
    Terms(Vec<Term>),
    Gap,
}

#[derive(Debug, Clone)]
pub struct Match {
    pub words: Range<usize>,
    pub phrase: &'static Phrase,
}

#[derive(Default)]
struct Phrases {
    all: Vec<Phrase>,
    /// The terms that a word is a form of.
    terms: FxHashMap<String, Vec<Term>>,
    /// For each term, the phrases that may begin with it.
    beginning_with: Vec<Vec<usize>>,
}

impl Phrases {
    fn read(language: Language, files: &'static Files) -> Self {
        let pack = super::of(language);
        let irregular: FxHashMap<_, _> =
            rows(files.irregular_verbs).map(|[lemma, forms]| (lemma, forms)).collect();
        let forms = |term: &str| match term.strip_suffix('*') {
            None => vec![term.to_owned()],
            Some(lemma) => {
                let listed = irregular.get(lemma).into_iter().flat_map(|forms| forms.split(' '));
                listed
                    .flat_map(|form| pack.irregular_forms(form))
                    .chain(pack.forms(lemma))
                    .collect()
            }
        };
        let mut phrases = Self::default();
        let mut numbers = FxHashMap::default();
        for [pattern, rule, standing, fix] in rows(files.phrases) {
            let mut number =
                |text| *numbers.entry(text).or_insert_with(|| phrases.add_term(forms(text)));
            let slot = |slot: &'static str| match slot {
                "…" => Slot::Gap,
                _ => Slot::Terms(slot.split('|').map(&mut number).collect()),
            };
            let slots = Vec::from_iter(pattern.split(' ').map(slot));
            if let Some(Slot::Terms(first)) = slots.first() {
                for &term in first {
                    phrases.beginning_with[term].push(phrases.all.len());
                }
            }
            phrases.all.push(Phrase {
                slots,
                rule: rule.parse().expect("the rule is known"),
                standing: standing.parse().expect("the standing is known"),
                fix: filled(fix),
            });
        }
        phrases
    }

    fn add_term(&mut self, forms: Vec<String>) -> Term {
        let term = self.beginning_with.len();
        self.beginning_with.push(Vec::new());
        forms.into_iter().for_each(|form| self.terms.entry(form).or_default().push(term));
        term
    }

    fn terms_of(&self, word: &Word) -> &[Term] {
        self.terms.get(&*word.lower).map_or(&[], Vec::as_slice)
    }
}

/// How many of the first words, each with its terms, fill the slots.
fn fit(slots: &[Slot], words: &[(&Word, &[Term])]) -> Option<usize> {
    let rest = |taken: usize| Some(taken + fit(&slots[1..], &words[taken..])?);
    match slots.first() {
        None => Some(0),
        Some(Slot::Gap) => {
            let room =
                words.iter().take(LONGEST_GAP).take_while(|(word, _)| !word.is_punctuation());
            (0..=room.count()).find_map(rest)
        }
        Some(Slot::Terms(wanted)) => {
            let (_, terms) = words.first()?;
            terms.iter().any(|term| wanted.contains(term)).then(|| rest(1))?
        }
    }
}

/// Every listed phrase in a sentence, in order. They may overlap.
pub fn find(words: &[Word]) -> Vec<Match> {
    static PHRASES: ByLanguage<Phrases> = ByLanguage::unbuilt();
    let Some(language) = words.first().map(|word| word.language) else { return Vec::new() };
    let phrases = PHRASES.get(language, |files| Phrases::read(language, files));
    let words = Vec::from_iter(words.iter().map(|word| (word, phrases.terms_of(word))));
    let mut found = Vec::new();
    for (at, (_, terms)) in words.iter().enumerate() {
        let beginning = terms.iter().flat_map(|&term| &phrases.beginning_with[term]);
        for phrase in beginning.map(|&index| &phrases.all[index]) {
            let length = fit(&phrase.slots, &words[at..]);
            found.extend(length.map(|length| Match { words: at..at + length, phrase }));
        }
    }
    found
}
