//! `masculine-title` and `essa-suffix`: a woman's title in a form that is not the plain feminine.

mod fix;
mod holder;
mod link;

use std::ops::Range;

use super::{Alert, Context, Rule};
use crate::common::{Language, Safety, Severity};
use crate::grammar::agreement::phrase_start;
use crate::grammar::{Sentence, Titles};
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::{Number, Pos};
use crate::story::Mention;
use crate::text::{self, Word};
use fix::{is_surely_hers, with_fix};
use link::named;

/// What the tagger must give a title that nothing else vouches for.
const TAGGED: f32 = 0.4;
/// A title and its name are seldom further apart.
const REACH: usize = 16;

/// Whether a title near the mention could be masculine, by the lexicon alone.
pub(super) fn has_masculine_title(words: &[Word], mention: &Mention, titles: Titles) -> bool {
    let near =
        mention.words.start.saturating_sub(REACH)..words.len().min(mention.words.end + REACH);
    near.into_iter().any(|at| {
        let has_masculine_article = words[at.saturating_sub(3)..at]
            .iter()
            .any(|word| word.is(List::MasculineArticle) || word.is_any(&["nuovo", "primo"]));
        title_at(words, at, titles)
            .is_some_and(|noun| *noun.feminine != *words[at].lower || has_masculine_article)
    })
}

/// A title, or a noun that its modifier makes one: "primo cittadino".
fn title_at<'a>(words: &[Word], at: usize, titles: Titles<'a>) -> Option<nouns::PersonNoun<'a>> {
    let is_compound = || words[..at].last().is_some_and(|word| word.is(List::TitleModifier));
    titles.get(&words[at]).filter(|noun| noun.is_title || is_compound())
}

/// "Il film Il prefetto Marta Neri", "via Senatore Marta Neri".
fn is_proper_name(sentence: &Sentence, phrase_start: usize) -> bool {
    let first = &sentence.words[phrase_start];
    let is_article = first.is(List::MasculineArticle) || first.is_any(&["la", "l'"]);
    let is_title_case =
        sentence.words.iter().all(|word| !word.text.starts_with(char::is_lowercase));
    sentence.before(phrase_start).is_some_and(|before| {
        let follows_prose = !before.is_punctuation() && !before.is_capitalised()
            || before.text.starts_with(char::is_numeric);
        first.is_capitalised()
            && !is_title_case
            && (is_article && follows_prose || before.is(List::NamedThing))
    })
}

/// Whether the words alone show a finding at `at`: "avvocatessa", "eletta sindaco", "donna medico".
pub(super) fn is_plain_from_words(words: &[Word], at: usize) -> bool {
    plain_feminine(&words[at]).is_some() || follows_feminine_word(words, at)
}

fn plain_feminine(word: &Word) -> Option<String> {
    let singular = word.lower.ends_with("essa").then(|| nouns::essa_form(&word.lower)).flatten();
    singular.map(|noun| noun.feminine.to_owned()).or_else(|| nouns::plain_plural(&word.lower))
}

fn follows_feminine_word(words: &[Word], at: usize) -> bool {
    let is_masculine =
        |noun: nouns::PersonNoun| noun.is_title && *noun.feminine != *words[at].lower;
    at > 0
        && words[at - 1].is(List::BeforeWomansTitle)
        && !words[at].is(List::Abbreviation)
        && nouns::masculine(&words[at].lower).is_some_and(is_masculine)
        && !words.get(at + 1).is_some_and(|next| next.is_dash() && words[at].touches(next))
}

pub fn detect(context: &Context) -> Vec<Alert> {
    if context.language != Language::Italian {
        return Vec::new();
    }
    let mut alerts: Vec<Alert> = Vec::new();
    for at in context.sentence.indices() {
        let Some(alert) = essa_suffix(context, at).or_else(|| masculine_title(context, at)) else {
            continue;
        };
        // "Il sostituto procuratore" is one title.
        match alerts
            .last_mut()
            .filter(|last| last.rule == alert.rule && alert.words.start <= last.words.end)
        {
            Some(last) => last.words.end = alert.words.end,
            None => alerts.push(alert),
        }
    }
    alerts
}

fn essa_suffix(context: &Context, at: usize) -> Option<Alert> {
    let sentence = &context.sentence;
    let word = &sentence.words[at];
    let plain = plain_feminine(word)?;
    let about = named(context, at).and_then(|mention| context.about(mention));
    let is_title_of_work = word.is_capitalised() && about.is_none() && !sentence.opens_clause(at)
        || is_proper_name(sentence, phrase_start(sentence, context.titles(), at));
    let is_settled = nouns::essa_form(&word.lower).is_some_and(|noun| noun.is_settled);
    let is_safe =
        is_settled && about.as_ref().is_some_and(|about| is_surely_hers(context, at, about));
    let alert = Alert::new(Rule::EssaSuffix, at..at + 1)
        .with_fixes([vec![sentence.replace(at..at + 1, &plain)]]);
    (!is_title_of_work).then_some(Alert { about, ..alert.safe_if(is_safe) })
}

fn masculine_title(context: &Context, at: usize) -> Option<Alert> {
    let word = &context.sentence.words[at];
    let noun = title_at(context.sentence.words, at, context.titles())?;
    let phrase = phrase_start(&context.sentence, context.titles(), at)..at + 1;
    let is_two_gender = *noun.feminine == *word.lower;
    if !denotes_one_person(context, &phrase)
        || is_two_gender && !has_masculine_word(&context.sentence, phrase.start..at)
    {
        return None;
    }
    let mention = named(context, at);
    let about = mention.and_then(|mention| holder::named_woman(context, word, mention));
    if about.is_none() && !holder::is_womans_without_name(context, at, mention) {
        return None;
    }
    let alert = Alert::new(Rule::MasculineTitle, phrase);
    let alert = with_fix(context, alert, at, about, noun.is_settled);
    match mention {
        Some(mention) => respecting_her_wish(context, alert, word, mention),
        None => Some(alert),
    }
}

fn is_tagged(context: &Context, title: usize) -> bool {
    context.support(Rule::MasculineTitle, title..title + 1) >= TAGGED
}

/// Not the office in the abstract, a verb of the same form, a plural or a name.
fn denotes_one_person(context: &Context, phrase: &Range<usize>) -> bool {
    let (sentence, at) = (&context.sentence, phrase.end - 1);
    let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
    let follows = |list| sentence.before(at).is_some_and(|word| word.is(list));
    let is_office = phrase.len() == 1 && follows(List::OfficePreposition);
    let is_verbal = matches!(token.pos, Pos::Verb | Pos::Adv | Pos::Adj)
        && token.referent.probability < 0.5
        && !is_tagged(context, at);
    // "Dott.ssa", "la dott. Neri".
    let is_clipped_feminine = word.is(List::Abbreviation)
        && (sentence.has_at(at + 2, &["ssa"]) || follows(List::BeforeWomansTitle));
    let is_name =
        sentence.is_name(at) && word.is_capitalised() || is_proper_name(sentence, phrase.start);
    !(is_office || is_verbal || is_clipped_feminine || is_name || token.number == Number::Plur)
}

fn has_masculine_word(sentence: &Sentence, words: Range<usize>) -> bool {
    sentence.words[words].iter().any(|word| {
        word.is(List::MasculineArticle)
            || word.lower.ends_with('o')
                && !word.is(List::TitlePrefix)
                && !word.is(List::Invariable)
    })
}

/// The settings decide for a woman who asks for the masculine. Until they do, it is only pointed out.
fn respecting_her_wish(
    context: &Context,
    mut alert: Alert,
    title: &Word,
    mention: &Mention,
) -> Option<Alert> {
    let listed = context.story.people.listed(context.sentence.words, mention);
    match listed.map(|person| &person.titles).filter(|titles| !titles.is_empty()) {
        Some(titles) => {
            let is_hers = titles.iter().map(|asked| text::words(asked)).any(|asked| {
                asked.iter().any(|word| word.lower == title.lower) && !asked[0].is_any(&["la"])
            });
            if is_hers {
                return None;
            }
        }
        None if asks_for_masculine(context, mention, title) => {
            alert.ceiling = Severity::Info;
            alert.note = Some("note-asks-for-masculine".to_owned());
        }
        None => {}
    }
    if names::public_woman(&mention.surname).is_some_and(|woman| woman.asks_for.is_some()) {
        alert.safety = Safety::Suggested;
    }
    Some(alert)
}

fn asks_for_masculine(context: &Context, mention: &Mention, title: &Word) -> bool {
    let first_name = &context.sentence.words[mention.words.start].text;
    names::public_woman(&mention.surname).is_some_and(|woman| {
        let is_she = !mention.is_full_name() || woman.full_name.starts_with(&**first_name);
        is_she
            && woman
                .asks_for
                .is_some_and(|asked| *asked == *title.lower || title.is_any(&["premier"]))
    })
}
