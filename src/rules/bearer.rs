//! Of whom an adjective or an epithet is said.

use std::ops::Range;

use super::Context;
use crate::common::Language;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::{GrammaticalGender, Number, Pos, Relation};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    /// A woman with a title or a name.
    WomanInTheNews,
    /// A thing, a child or a man.
    Other,
    Unknown,
}

pub fn bearer(context: &Context, words: Range<usize>) -> Bearer {
    let sentence = &context.sentence;
    let Some(at) = described_word(context, words) else { return Bearer::Unknown };
    let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
    let names_woman = |at: usize| {
        context
            .mentions
            .iter()
            .any(|mention| mention.words.contains(&at) && context.about(mention).is_some())
    };
    let has_masculine_article = sentence
        .child(at, Relation::Det)
        .is_some_and(|at| sentence.words[at].is(List::MasculineArticle));
    let is_title = nouns::title(&word.lower).is_some()
        && nouns::can_be_womans(&word.lower)
        && !has_masculine_article;
    let is_linked = token.referent.probability > 0.5 && names_woman(token.referent.value);
    if sentence.has(sentence.indices(), List::Child) {
        Bearer::Other
    } else if is_title
        || is_linked
        || (sentence.is_name(at) && names_woman(at))
        || word.is_any(&["she"])
    {
        Bearer::WomanInTheNews
    } else if context.language == Language::Italian
        && token.pos == Pos::Noun
        && token.number == Number::Sing
        && !nouns::can_be_womans(&word.lower)
        && !word.is(List::WomanNoun)
    {
        Bearer::Other
    } else {
        Bearer::Unknown
    }
}

/// The noun or the name that the words modify, stand in apposition to, or are a predicate of.
fn described_word(context: &Context, words: Range<usize>) -> Option<usize> {
    let sentence = &context.sentence;
    let last = words.end - 1;
    let token = &sentence.tokens[last];
    let is_nominal = |at: usize| {
        sentence.tokens.get(at).is_some_and(|token| matches!(token.pos, Pos::Noun | Pos::Propn))
    };
    if token.referent.probability > 0.5 {
        return Some(token.referent.value);
    }
    let is_title =
        sentence.words.get(words.end).is_some_and(|next| nouns::title(&next.lower).is_some());
    if (is_title || is_nominal(words.end)) && !sentence.words[words.end].is_punctuation() {
        return Some(words.end);
    }
    match token.relation {
        _ if sentence.child(last, Relation::Cop).is_some() => sentence.child(last, Relation::Nsubj),
        Relation::Amod | Relation::Appos => Some(token.head),
        Relation::Xcomp => sentence.child(token.head, Relation::Nsubj),
        Relation::Conj if sentence.tokens[token.head].relation == Relation::Amod => {
            Some(sentence.tokens[token.head].head)
        }
        _ => None,
    }
}

/// Whether the sentence has a feminine title, and no child.
pub fn speaks_of_woman_in_office(context: &Context) -> bool {
    let sentence = &context.sentence;
    let is_title = |at: usize| {
        sentence.tokens[at].pos == Pos::Noun
            && nouns::masculine_of(&sentence.words[at].lower).is_some()
    };
    sentence.indices().any(is_title) && !sentence.has(sentence.indices(), List::Child)
}

/// Whether anything in the sentence stands for a woman.
pub fn speaks_of_woman(context: &Context) -> bool {
    let sentence = &context.sentence;
    let is_womans = |at: usize| {
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        let is_feminine = token.gender == GrammaticalGender::Fem;
        let singular = || {
            word.lower.strip_suffix(['e', 'i']).into_iter().flat_map(|stem| {
                ['a', 'e'].map(|ending| format!("{}{ending}", stem.trim_end_matches('h')))
            })
        };
        let is_person_noun = is_feminine
            && (nouns::can_be_womans(&word.lower)
                || singular().any(|noun| nouns::can_be_womans(&noun)));
        word.is(List::AboutWomen) || token.woman > 0.5 || is_person_noun
    };
    sentence.indices().any(is_womans)
        || context.mentions.iter().any(|mention| context.about(mention).is_some())
}
