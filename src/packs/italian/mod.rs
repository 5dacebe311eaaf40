//! Italian.

mod agreement;
mod followers;
mod inflection;
#[cfg(test)]
mod tests;
mod ties;
mod voice;

use super::{Clause, Pack, Titles};
use crate::common::Language;
use crate::lexicon::{NounForm, Nouns, Verb, Verbs};
use crate::rewrite::{Piece, Plan, Spelling};
use crate::syntax::Parse;
use crate::text::Word;
use inflection::Article;

pub struct Italian;

impl Spelling for Italian {
    fn before(&self, word: &str, next: &str) -> Option<&'static str> {
        inflection::before(word, next)
    }

    fn knows(&self, word: &str) -> bool {
        inflection::is_known(word)
    }

    fn disagreeing(&self, sentence: &Parse, noun: usize) -> Vec<(usize, f32)> {
        agreement::disagreeing(sentence, noun)
    }
}

impl Pack for Italian {
    fn forms(&self, lemma: &str) -> Vec<String> {
        inflection::forms(lemma)
    }

    fn irregular_forms(&self, listed: &str) -> Vec<String> {
        inflection::with_genders_and_numbers(listed)
    }

    fn violent_verb(&self, participle: &Word) -> Option<Verb> {
        let stem = participle.lower.strip_suffix(['a', 'e'])?;
        Verbs::of(Language::Italian).get(&format!("{stem}o"))
    }

    fn actives(&self, clause: &Clause) -> Vec<Plan> {
        clause.actives()
    }

    fn feminine(&self, sentence: &Parse, titles: Titles, noun: usize) -> Option<Plan> {
        agreement::feminine(sentence, titles, noun)
    }

    fn has_feminine(&self, titles: Titles, word: &Word) -> bool {
        titles.get(word).is_some_and(|noun| !noun.is_feminine())
    }

    fn feminine_word(&self, word: &str) -> Option<String> {
        inflection::feminine(word, true)
    }

    fn without_suffix(&self, word: &Word) -> Option<String> {
        let (stem, is_plural) = match word.lower.strip_suffix("essa") {
            Some(stem) => (stem, false),
            None => (word.lower.strip_suffix("esse")?, true),
        };
        let noun = Nouns::of(Language::Italian).get(&format!("{stem}essa"));
        let feminine = noun.filter(|noun| noun.form == NounForm::Suffixed)?.feminine;
        Some(if is_plural { inflection::plural(feminine) } else { feminine.to_owned() })
    }

    fn without_article(&self, sentence: &Parse, article: usize) -> Option<Plan> {
        let preposition = Article::of(&sentence.words[article].lower)?.preposition;
        let pieces =
            (!preposition.is_empty()).then(|| Piece::Form(article, preposition.to_owned()));
        Some(Plan::rewording(article..article + 1, pieces.into_iter().collect()))
    }
}
