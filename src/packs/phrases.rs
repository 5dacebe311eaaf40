//! Listed wording, found by lemma. `models/lexicons/README.md` gives the notation.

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

#[derive(Debug)]
enum Slot {
    /// Any of these terms: a word, or a lemma with its star.
    Terms(Vec<&'static str>),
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
    terms: FxHashMap<String, Vec<&'static str>>,
    by_first_term: FxHashMap<&'static str, Vec<usize>>,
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
        let mut known = rustc_hash::FxHashSet::default();
        for [pattern, rule, standing, fix] in rows(files.phrases) {
            for term in pattern.split([' ', '|']).filter(|&term| known.insert(term)) {
                forms(term)
                    .into_iter()
                    .for_each(|form| phrases.terms.entry(form).or_default().push(term));
            }
            for first in pattern.split(' ').take(1).flat_map(|slot| slot.split('|')) {
                phrases.by_first_term.entry(first).or_default().push(phrases.all.len());
            }
            let slot = |slot: &'static str| {
                if slot == "…" { Slot::Gap } else { Slot::Terms(slot.split('|').collect()) }
            };
            phrases.all.push(Phrase {
                slots: pattern.split(' ').map(slot).collect(),
                rule: rule.parse().expect("the rule is known"),
                standing: standing.parse().expect("the standing is known"),
                fix: filled(fix),
            });
        }
        phrases
    }

    fn terms_of(&self, word: &Word) -> &[&'static str] {
        self.terms.get(&*word.lower).map_or(&[], Vec::as_slice)
    }

    /// How many of the first words fill the slots.
    fn fit(&self, slots: &[Slot], words: &[Word]) -> Option<usize> {
        let rest = |taken: usize| Some(taken + self.fit(&slots[1..], &words[taken..])?);
        match slots.first() {
            None => Some(0),
            Some(Slot::Gap) => {
                let room = words
                    .iter()
                    .take(LONGEST_GAP)
                    .take_while(|word| !word.is_punctuation())
                    .count();
                (0..=room).find_map(rest)
            }
            Some(Slot::Terms(terms)) => self
                .terms_of(words.first()?)
                .iter()
                .any(|term| terms.contains(term))
                .then(|| rest(1))?,
        }
    }
}

/// Every listed phrase in a sentence, in order. They may overlap.
pub fn find(words: &[Word]) -> Vec<Match> {
    static PHRASES: ByLanguage<Phrases> = ByLanguage::unbuilt();
    let Some(language) = words.first().map(|word| word.language) else { return Vec::new() };
    let phrases = PHRASES.get(language, |files| Phrases::read(language, files));
    let mut found = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let beginning =
            phrases.terms_of(word).iter().filter_map(|term| phrases.by_first_term.get(term));
        for phrase in beginning.flatten().map(|&index| &phrases.all[index]) {
            let length = phrases.fit(&phrase.slots, &words[at..]);
            found.extend(length.map(|length| Match { words: at..at + length, phrase }));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text;

    fn rules(language: Language, prose: &str) -> Vec<Rule> {
        let words = text::words_in(prose, language);
        let mut rules: Vec<_> = find(&words).iter().map(|found| found.phrase.rule).collect();
        rules.dedup();
        rules
    }

    #[test]
    fn an_idiom_is_found_in_every_tense_and_across_a_gap_but_not_across_a_comma() {
        for prose in ["ha perso la testa", "perse completamente la testa", "perdendo la testa"] {
            assert_eq!(rules(Language::Italian, prose), [Rule::ExcusingCause], "{prose}");
        }
        assert_eq!(rules(Language::Italian, "ha perso, la testa"), []);
        assert_eq!(rules(Language::English, "crimes of passion"), [Rule::ExcusingCause]);
    }

    #[test]
    fn a_phrase_belongs_to_its_language() {
        assert_eq!(rules(Language::English, "ha perso la testa"), []);
    }
}
