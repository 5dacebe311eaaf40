//! `hidden-agent`: a headline or an opening that leaves out the attacker whom the text knows.

use std::ops::Range;

use super::tagged;
use super::{Alert, Context, Rule};
use crate::finding::Edit;
use crate::grammar::voice::{Charge, PLACEHOLDER_MARKS, with_placeholder};
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::{Construction, Fact, Frame, Relation, Role};
use crate::story::{Attacker, Violence};

const THRESHOLD: f32 = 0.4;

/// Below the average sentence about a femicide, in blame or in focus on the attacker.
const LOW_SCORE: f32 = 0.0;

pub fn detect(context: &Context) -> Vec<Alert> {
    let spans = spans(context);
    let Some(first) = spans.first() else { return Vec::new() };
    let scores = context.reading.scores;
    let is_unseen = scores.blame_on_attacker().min(scores.focus_on_attacker()) < LOW_SCORE;
    let violence = context.violence();
    let has_placeholder = context.sentence.words.iter().any(|word| word.is_any(&PLACEHOLDER_MARKS));
    // A headline of two sentences is read as one.
    let read_together = if context.is_headline {
        context.block.clone()
    } else {
        context.position..context.position + 1
    };
    let is_told = context.story.names_attacker(read_together)
        || context.reading.names_attacker()
        || has_placeholder;
    let names_man = context.mentions.iter().any(|mention| {
        mention.words.clone().any(|at| context.sentence.tokens[at].role == Role::Victim)
    }) && !context.reading.facts.says(Fact::Woman);
    if names_man
        || !is_unseen
        || is_told
        || context.reading.facts.says(Fact::OtherCause)
        || !violence.is_gender_based()
        || violence.attacker() == Attacker::Unknown
    {
        return Vec::new();
    }
    let charge = if violence.attacker() >= Attacker::Confessed {
        Charge::Established
    } else {
        Charge::Alleged
    };
    let triggers = spans.iter().rev().flat_map(Range::clone);
    let active = triggers.into_iter().find_map(|at| {
        with_placeholder(&context.sentence, at, charge, violence.is_killing(), context.language)
    });
    let fixes = with_custody(context, &violence)
        .filter(|_| charge == Charge::Alleged)
        .into_iter()
        .chain(active);
    let alert =
        Alert::new(Rule::HiddenAgent, whole_telling(context, first, &spans)).with_fixes(fixes);
    vec![Alert { is_strict_only: !context.is_headline && !context.is_opening, ..alert }]
}

/// The words that the tagger marks or, in a headline, the trigger of any frame but a killing.
fn spans(context: &Context) -> Vec<Range<usize>> {
    let sentence = &context.sentence;
    let tagged = tagged::spans(context, |rule| rule == Rule::HiddenAgent).into_iter();
    let tells_it = context.reading.frame.is_some()
        || (context.reading.is_assault && context.reading.construction == Construction::Passive);
    let has_trigger =
        |words: &Range<usize>| words.clone().any(|at| sentence.tokens[at].role == Role::Trigger);
    let mut spans: Vec<_> = tagged
        .filter(|span| tells_it && span.clears(THRESHOLD))
        .map(|span| span.words)
        .filter(has_trigger)
        .collect();
    let is_softer = context.reading.frame.is_some_and(|frame| frame != Frame::Killing);
    if spans.is_empty()
        && context.is_headline
        && is_softer
        && !sentence.has(sentence.indices(), List::FollowUp)
    {
        let trigger = sentence.indices().find(|&at| sentence.tokens[at].role == Role::Trigger);
        // "La morte di Marta" looks back on what readers know.
        spans.extend(
            trigger.filter(|&at| sentence.child(at, Relation::Det).is_none()).map(|at| at..at + 1),
        );
    }
    spans
}

/// A headline often tells it twice, as "Tragedia in villa, muore una donna" does: that is one finding.
fn whole_telling(context: &Context, first: &Range<usize>, spans: &[Range<usize>]) -> Range<usize> {
    let sentence = &context.sentence;
    if !context.is_headline {
        return first.clone();
    }
    let event = (0..first.start).find(|&at| sentence.words[at].is(List::EventNoun));
    event.unwrap_or(first.start)..spans.iter().map(|span| span.end).fold(first.end, usize::max)
}

/// Adds that he is held, in the text's own words: "Trovata morta in casa, fermato il marito".
fn with_custody(context: &Context, violence: &Violence) -> Option<Vec<Edit>> {
    let language = context.language;
    let held = violence.custody().find_map(|(custody, words, reading)| {
        // He is the subject of the participle, on either side of it.
        let is_held = |at: usize| {
            at > custody
                && words[custody + 1..at]
                    .iter()
                    .all(|word| word.is_any(&["il", "l'", "suo", "her", "ex", "-"]))
                || at.abs_diff(custody) <= 8 && (reading.tokens[at].head == custody)
        };
        let relation = (0..words.len()).rev().find(|&at| {
            nouns::converse_relation(&words[at].lower, language).is_some()
                && (at.saturating_sub(2)..=at).any(|before| {
                    (before == at || words[before].is_any(&["ex"])) && is_held(before)
                })
        })?;
        // "Fermato un amico del marito".

        let is_anothers = words[relation.saturating_sub(2)..relation].iter().any(|word| {
            word.is(List::Preposition) || word.is_any(&["un", "a", "del", "dal", "al"])
        });
        let is_ex = words[relation.saturating_sub(2)..relation]
            .iter()
            .any(|word| word.is_any(&["ex", "former"]));
        (!is_anothers).then(|| {
            (
                &words[custody].lower,
                format!(
                    "{}{}",
                    match (is_ex, language) {
                        (false, _) => "",
                        (_, Language::Italian) => "ex ",
                        (_, Language::English) => "ex-",
                    },
                    words[relation].lower
                ),
            )
        })
    });
    let (custody, relation) = held?;
    let separator = if context.is_headline { "," } else { ";" };
    let addition = match (language, context.is_headline) {
        (Language::Italian, _) => {
            format!("{separator} {custody} {}", crate::grammar::with_article(false, &relation))
        }
        (Language::English, true) => format!("{separator} {relation} {custody}"),
        (Language::English, false) => format!("{separator} her {relation} has been {custody}"),
    };
    let last = context.sentence.last_word_end().checked_sub(1)?;
    Some(vec![context.sentence.insert_after(last, addition)])
}
