//! The name that a title belongs to: the encoder links them, and the grammar checks.

use std::ops::Range;

use crate::grammar::Sentence;
use crate::grammar::agreement::{could_denote, phrase_start};
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::Relation;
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
    let is_joined = |name: usize| {
        ends_long_title(sentence, title + 1..name) || is_joined_by_grammar(sentence, &phrase, name)
    };
    if let Some(next) = next.filter(|next| is_joined(next.words.start)) {
        return could_denote(sentence, phrase, &next.words).then_some(next);
    }

    let link = sentence.tokens[title].referent;
    let linked = people.clone().find(|mention| mention.words.contains(&link.value))?;
    let name = &linked.words;
    // A title after a name and a comma is no further name's, but "il legale di Marta Neri, avvocato" leaves it open.
    let apposed = people.clone().find(|other| {
        other.words.end + 1 == phrase.start && sentence.has_at(other.words.end, &[","])
    });
    if let Some(apposed) =
        apposed.filter(|other| other.words != *name && phrase.len() == 1 && name.start != title + 1)
    {
        let is_complement =
            sentence.before(apposed.words.start).is_some_and(|word| word.is(List::Preposition));
        let is_plain = !is_complement && link.probability >= IN_ONE_PHRASE && name.start < title;
        return (is_plain || context.about(apposed).is_none()).then_some(apposed);
    }
    let between = if title < name.start { title + 1..name.start } else { name.end..phrase.start };
    let threshold = match between.clone().any(|at| sentence.is_verb(at) || sentence.is_name(at)) {
        false => IN_ONE_PHRASE,
        true if phrase.len() == 1 && name.start < title => BARE_PREDICATE,
        true => APART,
    };
    (link.probability >= threshold && could_denote(sentence, phrase, name)).then_some(linked)
}

/// Whether the name follows the title in its phrase, or as its predicate: "il direttore è Marta Neri".
fn is_joined_by_grammar(sentence: &Sentence, phrase: &Range<usize>, name: usize) -> bool {
    let (title, between) = (phrase.end - 1, phrase.end..name);
    let (tokens, words) = (sentence.tokens, sentence.words);
    if between.clone().all(|at| words[at].is(List::TitleModifier)) {
        // "Secondo il giudice Marta Neri ha mentito" and "la figlia del sindaco Marta Neri" may have two people.
        let may_be_another = matches!(tokens[name].relation, Relation::Nsubj | Relation::Obj)
            || words[..phrase.start].last_chunk().is_some_and(|[article, noun]| {
                nouns::can_be_womans(&noun.lower) && !article.is(List::MasculineArticle)
            });
        return !may_be_another || tokens[title].referent.probability >= IN_ONE_PHRASE;
    }
    let is_subject_of = |subject: usize, predicate: usize| {
        tokens[subject].relation == Relation::Nsubj && tokens[subject].head == predicate
    };
    // "Arriva il nuovo prefetto: è Marta Neri".
    let is_announced = between.len() == 2 && words[between.start].is_any(&[":"]);
    words[name - 1].is(List::Essere)
        && (is_announced || is_subject_of(title, name) || is_subject_of(name, title))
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
