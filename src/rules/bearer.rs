//! Of whom an adjective or an epithet is said.

use std::ops::Range;

use super::Context;
use crate::lexicon::{List, NounForm};
use crate::model::{GrammaticalGender, Pos, Relation, is_likely};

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
    if sentence.says(List::Child) {
        return Bearer::Other;
    }
    let Some(at) = described_word(context, words) else { return Bearer::Unknown };
    let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
    let names_woman =
        |at: usize| context.mention_at(at).is_some_and(|mention| context.about(mention).is_some());
    let is_mans = sentence.has_child(at, List::MasculineArticle);
    let is_her_title = word.title().is_some_and(|title| {
        title.is_feminine()
            || title.form == NounForm::Either && token.gender == GrammaticalGender::Fem
    });
    let is_linked = is_likely(token.referent.probability) && names_woman(token.referent.value);
    if is_her_title || is_linked || sentence.is_name(at) && names_woman(at) || word.is(List::She) {
        Bearer::WomanInTheNews
    } else if is_mans
        || token.pos == Pos::Noun
            && !token.is_plural
            && word.noun().is_none()
            && !word.is(List::AboutWomen)
            && !sentence.has_child(at, List::Possessive)
    {
        Bearer::Other
    } else {
        Bearer::Unknown
    }
}

/// The noun or the name that the words modify, stand in apposition to, or are a predicate of.
fn described_word(context: &Context, words: Range<usize>) -> Option<usize> {
    let sentence = &context.sentence;
    let head = sentence.head_of(words.clone());
    let token = &sentence.tokens[head];
    if is_likely(token.referent.probability) {
        return Some(token.referent.value);
    }
    if sentence.words.get(words.end).is_some_and(|next| next.title().is_some())
        || sentence.is_name(words.end)
    {
        return Some(words.end);
    }
    match token.relation {
        Relation::Adjective | Relation::Apposition | Relation::Participial => Some(token.head),
        Relation::Complement => sentence.subject_of(token.head),
        Relation::Conjunct if sentence.is_a(token.head, Relation::Adjective) => {
            Some(sentence.head(token.head))
        }
        _ => sentence.subject_of(head),
    }
}

/// Whether anything in the sentence stands for a woman.
pub fn speaks_of_woman(context: &Context) -> bool {
    let sentence = &context.sentence;
    let is_womans = |at: usize| {
        sentence.is(at, List::AboutWomen)
            || is_likely(sentence.tokens[at].woman)
            || sentence.words[at].noun().is_some_and(|noun| noun.form != NounForm::Masculine)
                && sentence.is_feminine(at)
    };
    sentence.indices().any(is_womans)
        || context.mentions.iter().any(|mention| context.about(mention).is_some())
}
