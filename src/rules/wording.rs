//! The wording rules that the tagger decides: looks, roles, tropes, generic masculines and the rest.

use std::ops::Range;

use super::bearer::{Bearer, bearer, speaks_of_woman, speaks_of_woman_in_office};
use super::tagged::{self, Tagged};
use super::{Alert, Context, Rule};
use crate::common::{Edit, Language};
use crate::grammar::Sentence;
use crate::grammar::pruning::{without_adjectives, without_aside};
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::lexicon::phrases::Standing;
use crate::model::Relation;
use crate::text::{self, Word};

/// What the tagger must give wording that no list has.
const THRESHOLD: f32 = 0.85;
/// A wife or a mother is so often the news.
const FOR_RELATIONSHIP: f32 = 0.93;
const FOR_SINGULAR_MAN: f32 = 0.95;
/// In fewer words, as in "L'uomo sta bene", the tagger has nothing to tell mankind by.
const SHORTEST_GENERALISATION: usize = 8;
/// The tagger is quick to take a rare feminine noun for a slight.
const FOR_NOUN: f32 = 0.98;

fn applies(rule: Rule, language: Language) -> bool {
    match rule {
        Rule::IdentifiedByMan
        | Rule::IdentifiedByRole
        | Rule::PhysicalDescription
        | Rule::AsymmetricNoun
        | Rule::AsymmetricAdjective
        | Rule::SexistTrope => true,
        Rule::GenderedTerm => language == Language::English,
        Rule::MasculineTitle | Rule::EssaSuffix | Rule::ArticleSurname | Rule::FirstNameOnly => {
            false
        }
        _ => language == Language::Italian && !rule.is_about_violence(),
    }
}

pub fn detect(context: &Context) -> Vec<Alert> {
    let spans = tagged::spans(context, |rule| applies(rule, context.language));
    let flagged = spans
        .into_iter()
        .filter(|span| is_flagged(context, span) && !is_proper_name(context, span));
    let alert = |span: Tagged| {
        // In a report of violence, who she was to him is the news.
        let is_the_news = matches!(span.rule, Rule::IdentifiedByMan | Rule::IdentifiedByRole)
            && context.violence().tells_of_harm();
        let alert = Alert::new(span.rule, span.words.clone()).with_fixes(fix(context, &span));
        Alert { is_strict_only: span.is_strict_only() || is_the_news, ..alert }
    };
    flagged.map(alert).collect()
}

fn is_flagged(context: &Context, span: &Tagged) -> bool {
    let sentence = &context.sentence;
    let is_of_woman = span.is_listed_as(Standing::OfWoman);
    if is_of_woman || (span.words.len() == 1 && span.rule == Rule::AsymmetricAdjective) {
        match bearer(context, span.words.clone()) {
            Bearer::Other => return false,
            Bearer::WomanInTheNews if is_of_woman => return true,
            _ => {}
        }
    }
    let is_idiom = span.listed.is_some_and(|found| found.words.len() > 2);
    match span.rule {
        // In news, "l'uomo" is nearly always the man whom the story is about.
        Rule::GenericMan if sentence.has_at(span.words.end - 1, &["uomo"]) && !is_idiom => {
            let is_subject = sentence.tokens[span.words.end - 1].relation == Relation::Nsubj;
            span.confidence >= FOR_SINGULAR_MAN
                && (!is_subject || sentence.words.len() > SHORTEST_GENERALISATION)
                && !tells_of_one_man(context)
        }
        Rule::Misgendering => span.clears(THRESHOLD) && is_of_trans_woman(context, span),
        Rule::IdentifiedByMan => {
            span.clears(FOR_RELATIONSHIP) && sentence.has(span.words.clone(), List::Kinswoman)
        }
        Rule::IdentifiedByRole => span.clears(FOR_RELATIONSHIP),
        // The tagger knows few of the listed ones, and beside a woman in the news they are hers.
        Rule::Diminutive | Rule::AsymmetricNoun => {
            span.clears(FOR_NOUN)
                || span.is_listed_as(Standing::Likely) && speaks_of_woman_in_office(context)
        }
        Rule::SexistTrope
        | Rule::PhysicalDescription
        | Rule::AsymmetricAdjective
        | Rule::AsymmetricVerb => {
            let needs_no_woman = span.is_listed_as(Standing::Sure) || is_idiom;
            span.clears(THRESHOLD) && (needs_no_woman || speaks_of_woman(context))
        }
        _ => span.clears(THRESHOLD),
    }
}

/// Whether the story is of a crime or an accident, or introduces "un uomo" or "un 40enne".
fn tells_of_one_man(context: &Context) -> bool {
    let introduces = |pair: &[Word]| {
        pair[0].is_any(&["un"]) && pair[1].is_any(&["uomo"]) || pair[1].lower.ends_with("enne")
    };
    let violence = context.violence();
    violence.tells_of_harm() || violence.sentences().any(|words| words.windows(2).any(introduces))
}

/// Whether the text presents her as a woman, in other words than the flagged ones.
fn is_of_trans_woman(context: &Context, span: &Tagged) -> bool {
    let says_so = |pair: &[Word]| pair[0].is_any(&["donna"]) && pair[1].lower.starts_with("trans");
    let flagged = &context.sentence.words[span.words.start.saturating_sub(1)..span.words.end];
    !flagged.windows(2).any(says_so)
        && (speaks_of_woman(context)
            || context.violence().sentences().any(|words| words.windows(2).any(says_so)))
}

/// Capitals in mid-sentence mark the name of a body or a work: "Diritti dell'Uomo".
fn is_proper_name(context: &Context, span: &Tagged) -> bool {
    let sentence = &context.sentence;
    let is_title_case = sentence.words.iter().filter(|word| word.is_capitalised()).count() * 2
        > sentence.words.len();
    let has_capital = |at: usize| sentence.words[at].is_capitalised() && !sentence.opens_clause(at);
    let may_have_capitals = matches!(
        span.rule,
        Rule::IdentifiedByMan | Rule::Misgendering | Rule::GenderedTerm | Rule::MasculineFirst
    );
    !may_have_capitals
        && !is_title_case
        && has_capital(span.words.end - 1)
        && !sentence.is_name(span.words.end - 1)
}

fn fix(context: &Context, span: &Tagged) -> Option<Vec<Edit>> {
    let sentence = &context.sentence;
    if let Some(text) = span.listed.and_then(|found| found.phrase.fix) {
        return Some(vec![reworded(sentence, span.words.clone(), text)]);
    }
    let last = span.words.end - 1;
    match span.rule {
        Rule::PhysicalDescription | Rule::AsymmetricAdjective => {
            let is_marked =
                |at: usize| span.words.contains(&at) || sentence.tokens[at].marked > 0.5;
            without_adjectives(sentence, span.words.clone(), context.language)
                .or_else(|| without_aside(sentence, span.words.clone(), is_marked))
        }
        Rule::Misgendering
            if span.words.len() == 2 && sentence.has_at(last, &["trans", "transessuale"]) =>
        {
            let article =
                nouns::irregular_feminine(&sentence.words[span.words.start].lower, false)?;
            Some(vec![sentence.replace(span.words.start..last, &format!("{article} donna"))])
        }
        Rule::MasculineAgreement if span.words.len() == 1 => {
            let word = &sentence.words[last];
            let feminine = nouns::irregular_feminine(&word.lower, false)
                .or_else(|| Some(context.titles().get(word)?.feminine))?;
            Some(vec![sentence.replace(span.words.clone(), feminine)])
        }
        Rule::IdentifiedByMan => her_own_name(context, span),
        _ => None,
    }
}

/// Leaves the words that the new wording ends with as they were typed, capitals and all.
fn reworded(sentence: &Sentence, words: Range<usize>, text: &str) -> Edit {
    let new = text::words(text);
    let pairs = new[1..].iter().rev().zip(sentence.words[words.start + 1..words.end].iter().rev());
    let kept = pairs.take_while(|(new, old)| new.lower == old.lower).count();
    sentence.replace(words.start..words.end - kept, &text[..new[new.len() - 1 - kept].range.end])
}

/// "La moglie di Rossi, Anna Neri, apre" needs only "Anna Neri apre".
fn her_own_name(context: &Context, span: &Tagged) -> Option<Vec<Edit>> {
    let sentence = &context.sentence;
    let comma = span.words.end;
    let name = context
        .mentions
        .iter()
        .find(|mention| mention.words.start == comma + 1 && mention.is_full_name())?;
    let is_set_off = sentence.has_at(comma, &[","])
        && sentence.has_at(name.words.end, &[","])
        && name.words.end + 1 < sentence.words.len()
        && sentence.is_finite(name.words.end + 1);
    let opens_with_article = sentence.has_at(span.words.start, &["la", "l'", "the"]);
    let closing_comma =
        Edit { range: sentence.words.get(name.words.end)?.range.clone(), text: String::new() };
    (is_set_off && opens_with_article && context.about(name).is_some())
        .then(|| vec![sentence.delete(span.words.start..comma + 1), closing_comma])
}
