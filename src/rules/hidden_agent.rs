//! `hidden-agent`: a headline or an opening that leaves out the attacker whom the text knows.

use std::ops::Range;

use super::tagged;
use super::{Alert, Context, Rule};
use crate::common::{Edit, Language};
use crate::grammar::voice::{Charge, PLACEHOLDER_MARKS, with_placeholder};
use crate::grammar::with_article;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::{Construction, Fact, Frame, Reading, Relation, Role};
use crate::story::{Attacker, Violence};
use crate::text::Word;

const THRESHOLD: f32 = 0.4;
/// The man who is held stands within this many words of "fermato".
const SUBJECT_REACH: usize = 8;
const SENTENCES_THAT_EXPLAIN: usize = 3;
/// Below the average sentence about a femicide, in blame or in focus on the attacker.
const LOW_SCORE: f32 = 0.0;

pub fn detect(context: &Context) -> Vec<Alert> {
    let spans = spans(context);
    let Some(first) = spans.first().filter(|_| leaves_him_out(context)) else { return Vec::new() };
    let violence = context.violence();
    if !violence.is_gender_based() {
        return Vec::new();
    }
    let charge = match violence.attacker() {
        Attacker::Unknown => return Vec::new(),
        Attacker::Accused | Attacker::Held => Charge::Alleged,
        Attacker::Confessed | Attacker::Convicted => Charge::Established,
    };
    let is_killing = violence.is_killing();
    let active = spans.iter().rev().flat_map(Range::clone).find_map(|at| {
        with_placeholder(&context.sentence, at, charge, is_killing, context.language)
    });
    let custody = (charge == Charge::Alleged).then(|| with_custody(context, &violence)).flatten();
    let alert = Alert::new(Rule::HiddenAgent, whole_telling(context, first, &spans))
        .with_fixes(custody.into_iter().chain(active));
    vec![Alert { is_strict_only: !context.is_headline && !context.is_opening, ..alert }]
}

/// Whether readers get no attacker from the sentence, by its words and by the regressor.
fn leaves_him_out(context: &Context) -> bool {
    let Context { sentence, reading, .. } = context;
    let is_unseen =
        reading.scores.blame_on_attacker().min(reading.scores.focus_on_attacker()) < LOW_SCORE;
    // A headline of two sentences is read as one.
    let is_told = context.is_headline && context.story.names_attacker(context.block.clone())
        || reading.names_attacker()
        || sentence.words.iter().any(|word| word.is_any(&PLACEHOLDER_MARKS));
    let mut named = context.mentions.iter().flat_map(|mention| mention.words.clone());
    let is_mans_death = named.any(|at| sentence.tokens[at].role == Role::Victim)
        && !reading.facts.says(Fact::Woman);
    // A headline that hides him reads as an accident, so it is for the next sentences to say.
    let next = context.position + 1..context.position + 1 + SENTENCES_THAT_EXPLAIN;
    let is_accident = reading.facts.says(Fact::OtherCause)
        && (sentence.has(sentence.indices(), List::OtherCause)
            || !context.is_headline
            || !context.story.names_attacker(next));
    is_unseen && !is_told && !is_mans_death && !is_accident
}

/// The words that the tagger marks or, failing those, the frame's trigger.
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
    if spans.is_empty() {
        spans.extend(untagged_trigger(context).map(|at| at..at + 1));
    }
    spans
}

/// The word with which a headline, or an opening on her, breaks the news in any frame but the active killing.
fn untagged_trigger(context: &Context) -> Option<usize> {
    let Context { sentence, reading, .. } = context;
    let breaks_news = (context.is_headline
        || context.is_opening && reading.facts.says(Fact::Woman))
        && !sentence.has(sentence.indices(), List::FollowUp);
    let is_softer =
        reading.frame? != Frame::Killing || reading.construction == Construction::Passive;
    let trigger = sentence.indices().find(|&at| sentence.tokens[at].role == Role::Trigger)?;
    let is_main_verb = sentence.tokens[trigger].relation == Relation::Root;
    // "La morte di Marta" looks back on what readers know.
    let looks_back = sentence.child(trigger, Relation::Det).is_some();
    (breaks_news && is_softer && !looks_back && (context.is_headline || is_main_verb))
        .then_some(trigger)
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
    let (custody, relation) = violence.custody().find_map(|(custody, words, reading)| {
        Some((&words[custody].lower, relation_held(words, reading, custody, language)?))
    })?;
    let separator = if context.is_headline { "," } else { ";" };
    let addition = match (language, context.is_headline) {
        (Language::Italian, _) => {
            format!("{separator} {custody} {}", with_article(false, &relation))
        }
        (Language::English, true) => format!("{separator} {relation} {custody}"),
        (Language::English, false) => format!("{separator} her {relation} has been {custody}"),
    };
    let last = context.sentence.last_word_end().checked_sub(1)?;
    Some(vec![context.sentence.insert_after(last, addition)])
}

/// What the man whom the participle at `custody` speaks of is to her: "marito", "ex compagno".
fn relation_held(
    words: &[Word],
    reading: &Reading,
    custody: usize,
    language: Language,
) -> Option<String> {
    let is_subject = |at: usize| {
        let is_filler = |word: &Word| word.is_any(&["il", "l'", "suo", "her", "ex", "-"]);
        at > custody && words[custody + 1..at].iter().all(is_filler)
            || at.abs_diff(custody) <= SUBJECT_REACH && reading.tokens[at].head == custody
    };
    let is_held = |at: usize| {
        is_subject(at)
            || (at.saturating_sub(2)..at).any(|ex| words[ex].is_any(&["ex"]) && is_subject(ex))
    };
    let is_relation = |at: usize| nouns::converse_relation(&words[at].lower, language).is_some();
    let relation = (0..words.len()).rfind(|&at| is_relation(at) && is_held(at))?;
    let before = &words[relation.saturating_sub(2)..relation];
    // "Fermato un amico del marito", "fermato il marito della vicina".
    let has_complement = matches!(&words[relation + 1..], [of, owner, ..]
        if (of.is(List::Genitive) || of.is_any(&["di"])) && !owner.is(List::WomanNoun) && !owner.text.starts_with(char::is_numeric));
    let is_anothers = has_complement
        || before.iter().any(|word| {
            word.is(List::Preposition) || word.is_any(&["un", "a", "del", "dal", "al"])
        });
    let prefix = match (before.iter().any(|word| word.is_any(&["ex", "former"])), language) {
        (false, _) => "",
        (true, Language::Italian) => "ex ",
        (true, Language::English) => "ex-",
    };
    (!is_anothers).then(|| format!("{prefix}{}", words[relation].lower))
}
