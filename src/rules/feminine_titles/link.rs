//! The name that a title belongs to: the encoder links them, and the grammar checks.

use std::ops::Range;

use crate::grammar::Sentence;
use crate::grammar::agreement::{could_denote, phrase_start};
use crate::lexicon::lists::List;
use crate::rules::Context;
use crate::story::Mention;

/// How sure the encoder must be of a link: with no verb between, with a bare title as predicate, and otherwise.
const IN_ONE_PHRASE: f32 = 0.2;
const BARE_PREDICATE: f32 = 0.35;
const APART: f32 = 0.7;

pub fn named<'a>(context: &Context<'a>, title: usize) -> Option<&'a Mention> {
    let sentence = &context.sentence;
    let phrase = phrase_start(sentence, context.titles(), title)..title + 1;
    let is_person = |mention: &&Mention| {
        sentence.words[title].is_shouted || mention.words.clone().any(|at| sentence.is_name(at))
    };
    let people = context.mentions.iter().filter(is_person);
    let next = people.clone().find(|mention| mention.words.start > title);
    if let Some(next) = next.filter(|next| ends_long_title(sentence, title + 1..next.words.start)) {
        return could_denote(sentence, phrase, &next.words).then_some(next);
    }

    let link = sentence.tokens[title].referent;
    // A name takes the title just before it, where the parse or a link to any name shows one phrase.
    let is_modifier = |at: usize| sentence.words[at].is(List::TitleModifier);
    if let Some(next) = next.filter(|next| (title + 1..next.words.start).all(is_modifier))
        && (link.probability >= IN_ONE_PHRASE || sentence.tokens[next.words.start].head == title)
    {
        return could_denote(sentence, phrase, &next.words).then_some(next);
    }
    let linked = people.clone().find(|mention| mention.words.contains(&link.value))?;
    let name = &linked.words;
    // "La vedova di Paolo Riva, imprenditore": a title after a name and a comma is no further name's.
    let apposed = people.clone().find(|other| {
        other.words.end + 1 == phrase.start && sentence.has_at(other.words.end, &[","])
    });
    if apposed.is_some_and(|other| other.words != *name)
        && phrase.len() == 1
        && name.start != title + 1
    {
        return apposed.filter(|other| context.about(other).is_none());
    }
    let between = if title < name.start { title + 1..name.start } else { name.end..phrase.start };
    let threshold = match between.clone().any(|at| sentence.is_verb(at) || sentence.is_name(at)) {
        false => IN_ONE_PHRASE,
        true if phrase.len() == 1 && name.start < title => BARE_PREDICATE,
        true => APART,
    };
    (link.probability >= threshold && could_denote(sentence, phrase, name)).then_some(linked)
}

/// Whether the words are all of a title's complement, as "del Tribunale di Lodi" is before a name.
fn ends_long_title(sentence: &Sentence, words: Range<usize>) -> bool {
    let is_preposition =
        |at: usize| sentence.words[at].is(List::FusedPreposition) || sentence.has_at(at, &["di"]);
    words.len() > 1
        && is_preposition(words.start)
        && sentence.words[words.end - 1].is_capitalised()
        && words.into_iter().all(|at| is_preposition(at) || sentence.words[at].is_capitalised())
}
