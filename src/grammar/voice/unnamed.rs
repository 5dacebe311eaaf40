//! The active of a sentence that names no attacker: a placeholder stands where he must go.

use super::passive::auxiliaries_before;
use super::subject::subject_before;
use super::{Passive, english, italian, put_before, put_instead};
use crate::common::{Edit, Language};
use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::lexicon::verbs;
use crate::model::{Number, Pos, Role};
use crate::text::Word;

pub const PLACEHOLDER_MARKS: [&str; 2] = ["⟦", "⟧"];

/// How firmly the text lets a rewrite say that he did it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charge {
    /// He confessed or was convicted.
    Established,
    Alleged,
}

/// The rewrite of the clause whose verb or noun is at `trigger`.
///
/// A death, a finding or a tragedy becomes a killing only where `is_killing`.
pub fn with_placeholder(
    sentence: &Sentence,
    trigger: usize,
    charge: Charge,
    is_killing: bool,
    language: Language,
) -> Option<Vec<Edit>> {
    let is_qualified = sentence.words.iter().any(Word::casts_doubt);
    // Of a couple found dead, one may be the killer.
    let is_couple = sentence.has(sentence.indices(), List::Couple);
    if is_qualified || is_couple {
        return None;
    }
    let opening = |verbs: &str| {
        language.say_with(&format!("placeholder-{charge:?}"), [("verbs", verbs.into())])
    };
    if let Some(passive) = Passive::around(sentence, trigger, language) {
        return from_passive(sentence, &passive, charge, language, opening);
    }
    let killed = opening(&language.say(&format!("placeholder-{charge:?}.kill")));
    is_killing.then(|| {
        from_death(sentence, trigger, &killed, language)
            .or_else(|| from_event(sentence, trigger, &killed, language))
    })?
}

/// "Donna uccisa in casa".
fn from_passive(
    sentence: &Sentence,
    passive: &Passive,
    charge: Charge,
    language: Language,
    opening: impl Fn(&str) -> String,
) -> Option<Vec<Edit>> {
    if !passive.can_change_subject(sentence, passive.group.end) {
        return None;
    }
    let opening = match (charge, language) {
        (Charge::Established, Language::Italian) => format!(
            "{} {}",
            language.say("placeholder"),
            italian::active_verb(sentence, passive, false, false)?
        ),
        (Charge::Established, Language::English) => format!(
            "{} {}",
            language.say("placeholder"),
            english::active_verb(sentence, passive, false)?
        ),
        (Charge::Alleged, _) => {
            opening(&passive.verbs(sentence, |_, verb| verb.participle.to_owned()))
        }
    };
    match &passive.subject {
        Some(subject) if sentence.tokens[subject.start].pos == Pos::Pron => None,
        Some(subject) => {
            let opening = format!("{opening} {}", article(sentence, subject, language));
            Some(
                [
                    put_before(sentence, subject.start, &opening),
                    vec![passive.delete_group(sentence, passive.group.end)],
                ]
                .concat(),
            )
        }
        None => before_victim(sentence, passive.group.clone(), &opening, language),
    }
}

fn article(
    sentence: &Sentence,
    victim: &std::ops::Range<usize>,
    language: Language,
) -> &'static str {
    let (first, token) = (&sentence.words[victim.start], &sentence.tokens[victim.start]);
    let is_bare =
        token.pos == Pos::Noun && token.number != Number::Plur && !sentence.is_name(victim.start);
    match language {
        Language::Italian => italian::missing_article(sentence, victim),
        Language::English if !is_bare => "",
        Language::English if first.lower.starts_with(['a', 'e', 'i', 'o']) => "an ",
        Language::English => "a ",
    }
}

/// "Muore una donna", "Uccisa donna di 40 anni": the verb stands straight before her.
fn before_victim(
    sentence: &Sentence,
    verb: std::ops::Range<usize>,
    opening: &str,
    language: Language,
) -> Option<Vec<Edit>> {
    let victim = (verb.end..sentence.words.len()).find(|&at| {
        !matches!(sentence.tokens[at].pos, Pos::Det | Pos::Adj)
            || sentence.tokens[at].role == Role::Victim
    })?;
    let mut edit = put_instead(
        sentence,
        verb.clone(),
        &format!("{opening} {}", article(sentence, &(verb.end..victim + 1), language)),
    );
    edit.range.end = sentence.words[verb.end].range.start;
    (sentence.tokens[victim].role == Role::Victim).then_some(vec![edit])
}

/// Where and how she died or was found stays a fact about her: "…ha ucciso Marta, trovata morta in casa".
fn from_death(
    sentence: &Sentence,
    trigger: usize,
    killed: &str,
    language: Language,
) -> Option<Vec<Edit>> {
    let is_death = |at: &usize| {
        sentence.words[*at].is(List::DeathVerb) || sentence.words[*at].is(List::DeathParticiple)
    };
    let verb = (trigger.saturating_sub(2)..sentence.words.len()).find(is_death)?;
    let (start, auxiliaries) = auxiliaries_before(sentence, verb, language);
    let is_participle = sentence.words[verb].is(List::DeathParticiple);
    let is_plain_past = auxiliaries.is_empty()
        || verbs::tense(&auxiliaries, language).is_some()
        || auxiliaries == "has";
    let later_verb = (verb + 1..sentence.words.len()).any(|at| {
        sentence.tokens[at].pos == Pos::Cconj
            && sentence.words.get(at + 1).is_some()
            && sentence.is_verb(at + 1)
    });
    if !is_plain_past || later_verb {
        return None;
    }
    let Some(subject) = subject_before(sentence, start, verb) else {
        let is_finding =
            sentence.words.get(verb + 1).is_some_and(|next| next.is(List::DeathParticiple));
        return (!is_finding)
            .then(|| before_victim(sentence, start..verb + 1, killed, language))?;
    };
    let is_victim = subject
        .clone()
        .find(|&at| !matches!(sentence.tokens[at].pos, Pos::Det | Pos::Adj))
        .is_some_and(|at| sentence.tokens[at].role == Role::Victim);
    let stands_first =
        sentence.opens_clause(subject.start) || sentence.has_at(subject.start - 1, &[","]);
    if !is_victim || !stands_first {
        return None;
    }
    let is_bare = sentence.words.get(verb + 1).is_none_or(|next| next.is_punctuation());
    let before = sentence.words
        [subject.end - 1 - usize::from(sentence.has_at(subject.end - 1, &[","]))]
    .range
    .end;
    let (end, text) = match (is_bare, is_participle) {
        (true, _) => (sentence.words[verb].range.end, String::new()),
        (false, true) => (sentence.words[verb].range.start, ", ".to_owned()),
        (false, false) => {
            (sentence.words[start].range.start, format!(", {} ", language.say("placeholder.who")))
        }
    };
    let opening = put_before(
        sentence,
        subject.start,
        &format!("{killed} {}", article(sentence, &subject, language)),
    );
    Some([opening, vec![Edit { range: before..end, text }]].concat())
}

/// "Tragedia in villa".
fn from_event(
    sentence: &Sentence,
    trigger: usize,
    killed: &str,
    language: Language,
) -> Option<Vec<Edit>> {
    let is_only_place = sentence.has_at(trigger + 1, &["a", "ad", "in", "nel", "nella", "at"])
        && !sentence
            .indices()
            .any(|at| sentence.is_verb(at) || sentence.tokens[at].role == Role::Victim);
    let text = format!("{killed} {}", language.say("placeholder.victim"));
    (is_only_place && sentence.opens_clause(trigger) && sentence.words[trigger].is(List::EventNoun))
        .then(|| vec![put_instead(sentence, trigger..trigger + 1, &text)])
}
