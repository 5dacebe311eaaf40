//! A person's own title wins over everything.

use crate::common::{Note, Severity};
use crate::lexicon::{List, Nouns, names};
use crate::policy::Person;
use crate::rewrite::{Piece, Plan};
use crate::rules::{Candidate, Context};
use crate::story::Mention;
use crate::text;

/// The settings' entry for the title's holder: by her name here, or by who holds the office in the story.
pub fn person<'a>(
    context: &Context<'a>,
    mention: Option<&Mention>,
    title: usize,
) -> Option<&'a Person> {
    let (people, words) = (&context.story.people, context.sentence.words);
    let named = mention.and_then(|mention| people.listed(words, mention));
    named.or_else(|| people.listed_by_surname(holder(context, title)?))
}

/// The surname of the woman who holds a title's office in the story.
fn holder<'a>(context: &Context<'a>, title: usize) -> Option<&'a str> {
    let office = context.titles().get(&context.sentence.words[title])?.office;
    Some(context.story.holder(office, context.position.index)?.surname)
}

/// `None` where she asks for this very title. Where she asks for another form of it, that is the fix.
pub fn respect(
    context: &Context,
    mut candidate: Candidate,
    at: usize,
    person: Option<&Person>,
) -> Option<Candidate> {
    let word = &context.sentence.words[at];
    let masculine = context.titles().get(word).map(|title| title.masculine);
    for title in person.into_iter().flat_map(|person| &person.titles.0) {
        let asked = text::words_in(title, word.language);
        // "La presidente" asks for the article, not for "il presidente".
        let has_feminine_article =
            asked.first().is_some_and(|first| first.is(List::OnlyFeminineArticle));
        let is_feminine_here = word.noun().is_some_and(|noun| noun.is_feminine());
        if asked.iter().any(|asked| asked.lower == word.lower)
            && (!has_feminine_article || is_feminine_here)
        {
            return None;
        }
        let is_its_form = |asked: &&text::Word| {
            asked.noun().is_some_and(|noun| Some(noun.masculine) == masculine && noun.is_feminine())
        };
        if let Some(asked) = asked.iter().find(is_its_form) {
            let chosen =
                |plan: Plan| plan.with_piece(at, Piece::Chosen(at, asked.lower.to_string()));
            candidate.plans = candidate.plans.into_iter().map(chosen).collect();
        } else if asked.iter().any(|asked| Some(&*asked.lower) == masculine) && is_feminine_here {
            // She asks for the masculine, which is for the writer to restore.
            candidate.is_proven = false;
        }
    }
    Some(candidate)
}

/// Some office holders are known to ask for the masculine. Until the settings decide, it is only pointed out.
pub fn respect_known_wish(
    context: &Context,
    mut candidate: Candidate,
    at: usize,
    mention: Option<&Mention>,
) -> Candidate {
    let word = &context.sentence.words[at];
    let surname = mention.map(|mention| &*mention.surname).or_else(|| holder(context, at));
    let woman = surname.and_then(names::public_woman);
    let Some((woman, asked)) = woman.and_then(|woman| Some((woman, woman.asks_for?))) else {
        return candidate;
    };
    let is_she = mention.is_none_or(|mention| {
        !mention.is_full_name()
            || woman.full_name.starts_with(&*context.sentence.words[mention.words.start].text)
    });
    let office = |title: &str| Nouns::of(word.language).get(title).map(|noun| noun.office);
    let is_undecided = person(context, mention, at).is_none_or(|person| person.titles.0.is_empty());
    if is_she
        && is_undecided
        && (office(asked) == office(word.base()) || word.is(List::HeadOfGovernment))
    {
        (candidate.ceiling, candidate.note) = (Severity::Info, Some(Note::AsksForMasculine));
    }
    Candidate { is_proven: false, ..candidate }
}
