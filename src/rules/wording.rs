//! The wording rules that rest on the tagger and the phrase lists: looks, roles, tropes, generic masculines and the rest.

use std::ops::Range;

use super::bearer::{Bearer, bearer, speaks_of_woman};
use super::{Candidate, Context, tagged};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, Wording};
use crate::packs::phrases::{Match, Standing};
use crate::packs::pruning::{without_adjectives, without_adjunct};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;
use crate::text;

/// The tagger wavers between the rules of one family, and seldom across them.
const FAMILIES: [&[Rule]; 4] = [
    &[
        Rule::PhysicalDescription,
        Rule::AsymmetricNoun,
        Rule::AsymmetricAdjective,
        Rule::AsymmetricVerb,
        Rule::Diminutive,
        Rule::SexistTrope,
    ],
    &[Rule::IdentifiedByMan, Rule::IdentifiedByRole],
    &[
        Rule::GenericMan,
        Rule::GenderedTerm,
        Rule::MasculineFirst,
        Rule::WomenApart,
        Rule::StereotypedFeminine,
    ],
    &[Rule::Misgendering, Rule::MasculinePlural, Rule::MasculineAgreement],
];

pub fn propose(context: &Context) -> Vec<Candidate> {
    let spans = FAMILIES.iter().flat_map(|family| tagged::spans(context, family));
    spans.filter_map(|(candidate, listed)| weigh(context, candidate, listed)).collect()
}

fn weigh(context: &Context, mut candidate: Candidate, listed: Option<&Match>) -> Option<Candidate> {
    let (sentence, rule, words) = (&context.sentence, candidate.rule, candidate.words.clone());
    let is_complete = match rule {
        Rule::IdentifiedByMan => sentence.has(words.clone(), List::Kinswoman),
        Rule::Misgendering => presents_trans_woman(context, &words),
        _ => true,
    };
    if !is_complete || is_proper_name(sentence, &candidate) {
        return None;
    }
    // In a report of violence, who she was to him is the news.
    candidate.is_strict_only |= matches!(rule, Rule::IdentifiedByMan | Rule::IdentifiedByRole)
        && context.violence.tells_of_harm();
    let is_about_a_woman = FAMILIES[0].contains(&rule);
    let bearer = if is_about_a_woman { bearer(context, words.clone()) } else { Bearer::Unknown };
    let is_of_woman_only = listed.is_some_and(|found| found.phrase.standing == Standing::OfWoman);
    let plan = plan(context, &candidate, listed);
    let candidate = candidate
        .with(Sign::SaidOfWoman, bearer == Bearer::WomanInTheNews)
        .with(Sign::Thing, bearer == Bearer::Other)
        .with(Sign::Ambiguous, is_of_woman_only && bearer != Bearer::WomanInTheNews)
        .with(Sign::NoWoman, is_about_a_woman && !speaks_of_woman(context))
        .with(Sign::OtherCauses, context.violence.tells_of_harm() && is_about_a_woman)
        .with(Sign::Criticised, sentence.says(List::Criticism));
    Some(candidate.with_plans(plan))
}

/// Whether the text presents her as a woman, in other words than the flagged ones.
fn presents_trans_woman(context: &Context, flagged: &Range<usize>) -> bool {
    let says_so = |pair: &[text::Word]| pair[0].is(List::Woman) && pair[1].is(List::Trans);
    let flagged = &context.sentence.words[flagged.start.saturating_sub(1)..flagged.end];
    let mut around = context.violence.sentences().iter().flat_map(|told| told.words.windows(2));
    !flagged.windows(2).any(says_so) && (speaks_of_woman(context) || around.any(says_so))
}

/// Capitals in mid-sentence mark the name of a person, a body or a work: "Bella Conti", "Diritti dell'Uomo".
fn is_proper_name(sentence: &Parse, candidate: &Candidate) -> bool {
    let words = candidate.words.clone();
    let is_title_case =
        sentence.words.iter().filter(|word| word.is_capitalised()).count() * 2 > sentence.len();
    let has_capital = |at: usize| {
        sentence.words.get(at).is_some_and(|word| word.is_capitalised())
            && !sentence.opens_clause(at)
    };
    let is_in_name = has_capital(words.end - 1) && !is_title_case;
    match candidate.rule {
        Rule::IdentifiedByMan | Rule::Misgendering => false,
        // "Chairman Ellen Marsh" is a title.
        Rule::GenderedTerm => {
            is_in_name && !sentence.is_name(words.end) || sentence.is_name(words.end - 1)
        }
        _ => {
            words.clone().all(|at| sentence.is_name(at))
                || is_in_name && !sentence.is_name(words.end - 1)
        }
    }
}

fn plan(context: &Context, candidate: &Candidate, listed: Option<&Match>) -> Option<Plan> {
    let (sentence, words) = (&context.sentence, candidate.words.clone());
    if let Some(text) = listed.and_then(|found| found.phrase.fix) {
        return Some(reworded(sentence, words, text));
    }
    let feminine = |at: usize| context.pack().feminine_word(&sentence.words[at].lower);

    match candidate.rule {
        Rule::PhysicalDescription | Rule::AsymmetricAdjective => {
            without_adjectives(sentence, words.clone()).or_else(|| without_adjunct(sentence, words))
        }
        Rule::Misgendering if words.len() == 2 && sentence.is(words.start + 1, List::Trans) => {
            let woman = &Wording::of(sentence.words[0].language).woman;
            let plan = Plan::new(Purpose::Feminine { noun: words.start + 1 });
            Some(
                plan.inflect(words.start, feminine(words.start)?)
                    .insert(words.start + 1, Piece::given(woman)),
            )
        }
        Rule::MasculineAgreement if words.len() == 1 => {
            Some(Plan::new(Purpose::Rewording).inflect(words.start, feminine(words.start)?))
        }
        Rule::IdentifiedByMan => her_own_name(context, words),
        _ => None,
    }
}

/// Leaves the words that the new wording ends with as they were typed, capitals and all.
fn reworded(sentence: &Parse, words: Range<usize>, text: &str) -> Plan {
    let new = text::words(text);
    let pairs = new[1..].iter().rev().zip(sentence.words[words.start + 1..words.end].iter().rev());
    let kept = pairs.take_while(|(new, old)| new.lower == old.lower).count();
    let text = text::in_case_of(
        &sentence.words[words.start].text,
        &text[..new[new.len() - 1 - kept].range.end],
    );
    let plan = Plan::rewording(words.start..words.end - kept, Piece::given(&text));
    // "Firefighters's".
    match kept == 0 && text.ends_with('s') && sentence.is_any(words.end, &["'s"]) {
        true => plan.replace(words.end..words.end + 1, Piece::grammar("'")),
        false => plan,
    }
}

/// "La moglie di Rossi, Anna Neri, apre" needs only "Anna Neri apre".
fn her_own_name(context: &Context, words: Range<usize>) -> Option<Plan> {
    let sentence = &context.sentence;
    let name = context
        .mention_at(words.end + 1)
        .filter(|name| name.is_full_name() && context.about(name).is_some())?;
    let end = name.words.end;
    let is_set_off =
        sentence.is_comma(words.end) && sentence.is_comma(end) && sentence.is_finite(end + 1);
    let opens_with_article =
        sentence.is(words.start, List::Article) && !sentence.is(words.start, List::Preposition);
    (is_set_off && opens_with_article)
        .then(|| Plan::rewording(words.start..words.end + 1, Vec::new()).delete(end..end + 1))
}
