//! English.

#[cfg(test)]
mod tests;
mod voice;

use super::{Clause, Pack};
use crate::common::Language;
use crate::lexicon::{Nouns, Verb, Verbs};
use crate::rewrite::{Plan, Spelling};
use crate::text::Word;

pub struct English;

impl Spelling for English {
    fn before(&self, word: &str, next: &str) -> Option<&'static str> {
        let starts = |starts: &[&str]| starts.iter().any(|start| next.starts_with(start));
        let is_vowel =
            starts(&["a", "e", "i", "o", "u", "8", "11-", "18-", "hour", "hono", "heir"])
                && !starts(&["uni", "us", "uk", "eu", "one"]);
        matches!(word, "a" | "an").then_some(if is_vowel { "an" } else { "a" })
    }

    fn knows(&self, word: &str) -> bool {
        Verbs::of(Language::English).has_form(word)
            || Nouns::of(Language::English).get(word.rsplit('-').next().unwrap_or(word)).is_some()
    }
}

impl Pack for English {
    fn forms(&self, lemma: &str) -> Vec<String> {
        let doubled = format!("{lemma}{}", lemma.chars().last().unwrap_or_default());
        let stems = [lemma, lemma.trim_end_matches('e'), &doubled, &lemma.replace('y', "i")];
        let inflected = stems
            .into_iter()
            .flat_map(|stem| ["es", "ed", "ing"].map(|end| format!("{stem}{end}")));
        inflected.chain([lemma.to_owned(), format!("{lemma}s")]).collect()
    }

    fn violent_verb(&self, participle: &Word) -> Option<Verb> {
        Verbs::of(Language::English).get(&participle.lower)
    }

    fn actives(&self, clause: &Clause) -> Vec<Plan> {
        voice::active(clause).into_iter().collect()
    }
}
