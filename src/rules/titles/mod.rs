//! `masculine-title` and `essa-suffix`: a woman's title in a form that is not the plain feminine.

mod holder;
mod proof;
mod wishes;

use std::ops::Range;

use super::{About, Candidate, Context};
use crate::common::{Note, Rule, Severity};
use crate::judge::Sign;
use crate::lexicon::{List, NounForm, PersonNoun, THRESHOLDS};
use crate::model::{Pos, Relation, is_likely};
use crate::packs::Titles;
use crate::rewrite::{Plan, Purpose};
use crate::syntax::Parse;
use crate::text::Word;
pub(super) use proof::is_followed_by_masculine;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for at in context.sentence.indices() {
        let Some(candidate) = suffixed(context, at).or_else(|| masculine(context, at)) else {
            candidates.extend(left_behind(context, at));
            continue;
        };
        // "Il sostituto procuratore" is one title.
        let is_continued = |last: &&mut Candidate| {
            last.rule == candidate.rule
                && candidate.words.start <= last.words.end
                && last.ceiling != Severity::Hint
        };
        match candidates.last_mut().filter(is_continued) {
            Some(last) => {
                let words = last.words.start..candidate.words.end;
                let is_better = candidate.evidence.get(Sign::Link) > last.evidence.get(Sign::Link);
                *last = Candidate { words, ..if is_better { candidate } else { last.clone() } };
            }
            None => candidates.push(candidate),
        }
    }
    candidates
}

/// A title, or a noun that its modifier makes one: "primo cittadino", "pubblico ministero".
pub(super) fn title_at<'a>(
    words: &[Word],
    at: usize,
    titles: Titles<'a>,
) -> Option<PersonNoun<'a>> {
    let is_compound = || words[..at].last().is_some_and(|word| word.is(List::TitleModifier));
    titles.get(&words[at]).filter(|noun| noun.is_title || is_compound())
}

/// "Eletta sindaco", "donna medico", "un commissario donna", "il pm dottoressa Neri".
pub(super) fn has_feminine_beside(words: &[Word], at: usize) -> bool {
    let Some(title) = words[at].title().filter(|_| !words[at].is(List::Abbreviation)) else {
        return false;
    };
    let follows = words[..at].last().is_some_and(|word| word.is(List::BeforeWomansTitle));
    let after = &words[at + 1..];
    let is_followed = after.first().is_some_and(|word| word.is(List::Woman))
        || after
            .iter()
            .find(|word| !word.is_any(&[","]))
            .is_some_and(|word| word.is(List::WomansAddress));
    follows && title.form == NounForm::Masculine || is_followed && !title.is_feminine()
}

/// A feminine title with a masculine participle after it, as a fix in doubt may leave.
pub(super) fn may_be_half_changed(words: &[Word], at: usize) -> bool {
    words[at].is_feminine_title() && is_followed_by_masculine(&words[at..])
}

/// The title with its article and the modifiers between them.
fn phrase(sentence: &Parse, title: usize) -> Range<usize> {
    let is_modifier = |at: usize| {
        sentence.is_in(at, &[List::Prefix, List::TitleModifier, List::Abbreviation])
            || at > 0
                && sentence.is_any(at, &["."])
                && sentence.words[at - 1].touches(&sentence.words[at])
            || sentence.head(at) == title
                && sentence.is_pos(at, &[Pos::Adj, Pos::Det])
                && !sentence.is(at, List::Article)
    };
    let start = (0..title).rev().take_while(|&at| is_modifier(at)).last().unwrap_or(title);
    start - usize::from(sentence.follows(start, List::Article))..title + 1
}

/// "Il film Il prefetto Marta Neri", "via Senatore Marta Neri".
fn is_proper_name(sentence: &Parse, start: usize) -> bool {
    let is_title_case =
        sentence.words.iter().all(|word| !word.text.starts_with(char::is_lowercase));
    sentence.before(start).is_some_and(|before| {
        let follows_prose =
            before.text.starts_with(|first: char| first.is_lowercase() || first.is_numeric());
        sentence.words[start].is_capitalised()
            && !is_title_case
            && (sentence.is(start, List::Article) && follows_prose || before.is(List::NamedThing))
    })
}

fn suffixed(context: &Context, at: usize) -> Option<Candidate> {
    let (sentence, word) = (&context.sentence, &context.sentence.words[at]);
    let plain = context.pack().without_suffix(word)?;
    let phrase = phrase(sentence, at);
    let mention =
        holder::named(context, at).filter(|_| is_likely(sentence.tokens[at].referent.probability));
    let about = mention.and_then(|mention| context.about(mention));
    let is_name_of_work = word.is_capitalised() && about.is_none() && !sentence.opens_clause(at);
    if is_name_of_work || is_proper_name(sentence, phrase.start) {
        return None;
    }
    let mut plan = Plan::new(Purpose::Rewording).inflect(at, plain);
    plan.is_certain = word.noun().is_some_and(|noun| noun.is_settled);
    // Whoever she is, the word is a woman's: only a wish of her own could stand in the way.
    let is_proven = mention.is_some_and(|mention| mention.is_full_name())
        && about.is_some()
        && !context.is_near(List::FormOfAddress);
    let candidate = Candidate {
        is_proven,
        about,
        ..context.tagged(Rule::EssaSuffix, at..at + 1).with_plans([plan])
    };
    wishes::respect(context, candidate, at, wishes::person(context, mention, at))
}

fn masculine(context: &Context, at: usize) -> Option<Candidate> {
    let (sentence, word) = (&context.sentence, &context.sentence.words[at]);
    let title =
        title_at(sentence.words, at, context.titles()).filter(|title| !title.is_feminine())?;
    let phrase = phrase(sentence, at);
    // In "il pm Marta Neri, titolare", the article is for the other title to answer for.
    let is_its_own = |&(word, probability): &(usize, f32)| {
        let (head, is_noun) =
            (sentence.head(word), |at: usize| sentence.words[at].noun().is_some());
        probability >= THRESHOLDS.sure
            && !is_noun(word)
            && !(head != at && word < head && is_noun(head))
    };
    let has_masculine_word = || {
        sentence.is(phrase.start, List::MasculineArticle)
            || sentence.follows(at, List::Article)
                && context.pack().disagreeing(sentence, at).iter().any(is_its_own)
    };
    // "La dott. Neri" is feminine, and "la carica di sindaco" is nobody's.
    let is_clipped_feminine = word.is(List::Abbreviation)
        && sentence.follows(at, List::BeforeWomansTitle)
        || sentence.is(at + 2, List::DottedEnding);
    let is_office = phrase.len() == 1 && sentence.follows(at, List::OfficePreposition);
    let is_name =
        sentence.is_name(at) && word.is_capitalised() || is_proper_name(sentence, phrase.start);
    let shows_no_gender =
        title.form == NounForm::Either && (sentence.tokens[at].is_plural || !has_masculine_word());
    if shows_no_gender || is_clipped_feminine || is_office || is_name {
        return None;
    }
    let candidate = context.tagged(Rule::MasculineTitle, phrase.clone());
    let (candidate, mention) = holder::weigh(context, candidate, at, title)?;
    let is_proven = mention
        .zip(candidate.about.as_ref())
        .is_some_and(|(mention, about)| proof::is_hers(context, &phrase, mention, about));
    let plan = context.pack().feminine(sentence, context.titles(), at);
    let about = candidate.about.clone().map(|about| About { title: Some(at), ..about });
    let is_doubled = sentence.follows(phrase.start, List::Woman);
    let words = phrase.start - usize::from(is_doubled)..phrase.end;
    let candidate = Candidate { is_proven, about, words, ..candidate.with_plans(plan) };
    let candidate = wishes::respect(context, candidate, at, wishes::person(context, mention, at))?;
    Some(wishes::respect_known_wish(context, candidate, at, mention))
}

/// The words still masculine that may follow a feminine title, so that a half-changed sentence never looks clean.
fn left_behind(context: &Context, at: usize) -> Vec<Candidate> {
    let sentence = &context.sentence;
    if !sentence.words[at].is_feminine_title() {
        return Vec::new();
    }
    let left = context.pack().disagreeing(sentence, at).into_iter();
    // A title is for its own finding, and a fixed one has no other form.
    let left = left.filter(|&(word, _)| {
        sentence.words[word].noun().is_none() && !sentence.is_a(word, Relation::Determiner)
    });
    let candidate = |(word, probability): (usize, f32)| {
        let plan = context.pack().feminine_word(&sentence.words[word].lower);
        let plan = plan.map(|form| Plan::new(Purpose::Rewording).inflect(word, form));
        let candidate =
            Candidate::new(Rule::MasculineTitle, word..word + 1).with(Sign::Settled, probability);
        Candidate {
            ceiling: Severity::Hint,
            note: Some(Note::MayAgree),
            ..candidate.with_plans(plan)
        }
    };
    left.map(candidate).collect()
}
