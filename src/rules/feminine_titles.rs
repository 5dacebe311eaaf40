//! `masculine-title` and `essa-suffix`: a woman's title in a form that is not the plain feminine.

use std::ops::Range;

use super::{About, Alert, Context, Rule};
use crate::finding::{Safety, Severity};
use crate::grammar::Titles;
use crate::grammar::agreement::{feminine, phrase_start};
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::{GrammaticalGender, Number, Pos, Relation};
use crate::story::{Certainty, Mention};
use crate::text::Word;

/// How sure the encoder must be that a title is a name's: beside it, and at a distance.
const LINK_BESIDE: f32 = 0.2;
const LINK_APART: f32 = 0.7;
const LINK_FOR_SAFE_FIX: f32 = 0.9;
/// What the tagger must give a title that no known woman's name goes with.
const UNNAMED: f32 = 0.8;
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
        titles.get(&words[at]).is_some_and(|noun| {
            noun.is_title && (*noun.feminine != *words[at].lower || has_masculine_article)
        })
    })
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
    let noun = nouns::essa_form(&context.sentence.words[at].lower)?;
    let about = named(context, at).and_then(|mention| context.about(mention));
    let is_title_of_work = at > 0
        && context.sentence.words[at].is_capitalised()
        && about.is_none()
        && !context.sentence.opens_clause(at);
    (!is_title_of_work).then(|| {
        with_fix(context, Alert::new(Rule::EssaSuffix, at..at + 1), at, about, noun.is_settled)
    })
}

fn masculine_title(context: &Context, at: usize) -> Option<Alert> {
    let sentence = &context.sentence;
    let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
    let noun = context.titles().get(word).filter(|noun| noun.is_title)?;
    let start = phrase_start(sentence, context.titles(), at);
    let is_office =
        sentence.before(start).is_some_and(|word| word.is(List::OfficePreposition)) && start == at;
    let is_verbal = matches!(token.pos, Pos::Verb | Pos::Adv)
        || (token.pos == Pos::Adj
            && token.referent.probability < LINK_APART
            && context.support(Rule::MasculineTitle, at..at + 1) < UNNAMED);
    if is_office
        || is_verbal
        || token.number == Number::Plur
        || (sentence.is_name(at) && word.is_capitalised())
    {
        return None;
    }
    let mention = named(context, at);
    let about = mention
        .and_then(|mention| context.about(mention))
        .filter(|about| about.woman.certainty > Certainty::Fame || word.is(List::PublicOffice));
    let is_named_as_other = mention.is_some_and(|mention| is_known_man(context, mention));
    if about.is_none()
        && (is_named_as_other
            || context.support(Rule::MasculineTitle, at..at + 1) < UNNAMED
            || !has_feminine_evidence(context, at))
    {
        return None;
    }
    let is_masculine = |at: usize| {
        sentence.words[at].is(List::MasculineArticle)
            || sentence.words[at].lower.ends_with('o')
                && !sentence.words[at].is(List::TitlePrefix)
                && !sentence.words[at].is(List::Invariable)
    };
    let is_two_gender = *noun.feminine == *word.lower;
    if is_two_gender && !(start..at).any(is_masculine) {
        return None;
    }
    let mut alert = with_fix(
        context,
        Alert::new(Rule::MasculineTitle, start..at + 1),
        at,
        about,
        noun.is_settled,
    );
    if let Some(mention) = mention {
        match context
            .story
            .people
            .listed(sentence.words, mention)
            .and_then(|person| person.title.as_ref())
        {
            Some(asked)
                if crate::text::words(asked).iter().any(|asked| asked.lower == word.lower)
                    && !asked.to_lowercase().starts_with("la ") =>
            {
                return None;
            }
            Some(_) => {}
            None if asks_for_masculine(context, mention, word) => {
                alert.ceiling = Severity::Info;
                alert.note = Some("note-asks-for-masculine".to_owned());
            }
            None => {}
        }
        if names::public_woman(&mention.surname).is_some_and(|woman| woman.asks_for.is_some()) {
            alert.safety = Safety::Suggested;
        }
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

fn is_known_man(context: &Context, mention: &Mention) -> bool {
    let gender = context
        .story
        .people
        .listed(context.sentence.words, mention)
        .and_then(|person| person.gender);
    let by_first_name = mention.first_name.and_then(|name| name.gender);
    gender.or(by_first_name) == Some(crate::settings::Gender::Man)
        || context.story.people.has_man(mention)
}

/// The tagger's word is checked against the grammar: something in the sentence must be a woman's.
fn has_feminine_evidence(context: &Context, title: usize) -> bool {
    let sentence = &context.sentence;
    let is_evidence = |at: usize| {
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        let is_participle = sentence.is_verb(at)
            && token.gender == GrammaticalGender::Fem
            && word.lower.ends_with('a');
        let is_own_article = at + 2 >= title
            && at < title
            && word.is_any(&["la", "una", "un'", "della", "alla", "dalla"]);
        is_participle
            || is_own_article
            || token.woman > 0.9
            || word.is(List::WomanNoun)
            || word.is_any(&["lei", "mamma", "madre", "moglie", "figlia", "sorella"])
            || nouns::masculine_of(&word.lower).is_some()
    };
    sentence.indices().any(is_evidence)
}

/// The name that the title at `at` belongs to.
fn named<'a>(context: &Context<'a>, at: usize) -> Option<&'a Mention> {
    let sentence = &context.sentence;
    let link = sentence.tokens[at].referent;
    let mention = context.mentions.iter().find(|mention| mention.words.contains(&link.value))?;
    let is_beside = mention.words.start == at + 1
        || (mention.words.start == at + 2 && sentence.has_at(at + 1, &["."]));
    // "Il legale di Marta Neri" is somebody else.
    let is_complement =
        at < mention.words.start && sentence.words[mention.words.start - 1].is(List::Preposition);
    let is_person =
        mention.words.clone().any(|at| sentence.is_name(at)) || sentence.words[at].is_shouted;
    (link.probability >= if is_beside { LINK_BESIDE } else { LINK_APART }
        && is_person
        && !is_complement)
        .then_some(mention)
}

fn with_fix(
    context: &Context,
    mut alert: Alert,
    title: usize,
    about: Option<About>,
    is_settled: bool,
) -> Alert {
    let sentence = &context.sentence;
    let name: Option<Range<usize>> = about.as_ref().map(|about| about.name.clone());
    let mut fix = feminine(sentence, context.titles(), title, name);
    // "Una donna avvocato" is "un'avvocata".
    let follows_woman = sentence.before(title).is_some_and(|word| word.is_any(&["donna"]));
    if follows_woman && let Some(noun) = context.titles().get(&sentence.words[title]) {
        let article = sentence.before(title - 1).and_then(|word| {
            nouns::feminine_article(&word.lower, crate::grammar::begins_with_vowel(noun.feminine))
        });
        let replaced = title - 1 - usize::from(article.is_some())..title + 1;
        let text = format!(
            "{}{}{}",
            article.unwrap_or_default(),
            if article.is_none_or(|article| article.ends_with('\'')) { "" } else { " " },
            noun.feminine
        );
        fix.edits.retain(|edit| edit.range.start >= sentence.words[title].range.end);
        fix.edits.insert(0, sentence.replace(replaced, &text));
        alert.words.start = title - 1;
    }
    if let Some(about) = &about {
        let is_in_phrase = title < about.name.start
            && (title + 1..about.name.start).all(|at| {
                !sentence.is_verb(at)
                    && !sentence.has_at(at, &[",", ":", "(", "e", "ed"])
                    && !sentence.is_name(at)
            });
        let has_full_name = about.woman.certainty == Certainty::FullName
            && about.name.len() > 1
            && context
                .mentions
                .iter()
                .any(|mention| mention.words == about.name && mention.is_full_name());
        let is_other_title_unsettled = fix.changed.iter().any(|&at| {
            context.titles().get(&sentence.words[at]).is_some_and(|noun| !noun.is_settled)
        });
        // "Il sindaco Marta Neri e Paolo Riva sono arrivati" is right either way, but its parse is fragile.
        let is_coordinated =
            sentence.children(title).any(|at| sentence.tokens[at].relation == Relation::Conj);
        let is_clear = sentence.tokens[title].referent.probability >= LINK_FOR_SAFE_FIX
            && sentence.tokens[about.name.start].woman >= LINK_FOR_SAFE_FIX;
        let stays_in_phrase = fix.changed.iter().all(|&at| {
            at >= phrase_start(sentence, context.titles(), title)
                && (at < about.name.start || sentence.is_verb(at))
        });
        if is_in_phrase
            && has_full_name
            && is_settled
            && !is_other_title_unsettled
            && !is_coordinated
            && is_clear
            && stays_in_phrase
            && fix.is_beyond_doubt
        {
            alert.safety = Safety::Safe;
        }
    }
    alert.about = about.map(|about| About {
        title: (alert.rule == Rule::MasculineTitle).then_some(title),
        ..about
    });
    alert.with_fixes([fix.edits])
}
