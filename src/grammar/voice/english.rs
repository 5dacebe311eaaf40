//! The English active.

use std::ops::Range;

use super::{Agent, Passive, join, put_before, put_instead};
use crate::common::{Edit, Language};
use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::lexicon::verbs::Verb;
use crate::model::Pos;

pub(super) fn active(sentence: &Sentence, passive: &Passive, agent: &Agent) -> Option<Vec<Edit>> {
    let subject = passive.subject.clone()?;
    let verb = active_verb(sentence, passive, agent.is_plural)?;
    let comma = if agent.ends_set_off(sentence) { "," } else { "" };
    let his_words = agent.words.start + 1..agent.words.end;
    let attacker = format!("{}{comma}", sentence.typed(his_words.clone()));
    let end = agent.words.end
        + usize::from(!comma.is_empty() && sentence.has_at(agent.words.end, &[","]));
    let by_phrase = Edit {
        range: sentence.words[agent.words.start - 1].range.end..sentence.words[end - 1].range.end,
        text: String::new(),
    };
    let whole = subject.start..passive.group.end;
    let relation = agent.relation(sentence, Language::English);
    let is_simple = subject.clone().all(|at| sentence.is_name(at))
        || (subject.len() == 2 && sentence.has_at(subject.start, &["the"]));

    if subject.len() == 1 && sentence.has_at(subject.start, &["she"]) {
        return Some(vec![
            put_instead(sentence, whole, &format!("{attacker} {verb} her")),
            by_phrase,
        ]);
    }
    let is_hers = sentence.has_at(his_words.start, &["her"]);
    if is_hers && is_simple {
        let text =
            format!("'s {}{comma} {verb} her", sentence.typed(his_words.start + 1..his_words.end));
        let range = sentence.words[subject.end - 1].range.end
            ..sentence.words[passive.group.end - 1].range.end;
        return Some(vec![Edit { range, text }, by_phrase]);
    }
    let is_indefinite = !subject.clone().any(|at| sentence.is_name(at))
        && !sentence.has_at(subject.start, &["the"]);
    if let Some(relation) = relation.filter(|_| is_indefinite) {
        let text = by_converse(sentence, passive, agent, subject, relation, &verb)?;
        return Some(vec![put_instead(sentence, whole, &text), by_phrase]);
    }
    // "Her" may not come before the woman whom it stands for.
    if is_hers && is_indefinite {
        return None;
    }
    let deletions = match passive.group.end == agent.words.start {
        true => vec![passive.delete_group(sentence, end)],
        false => vec![passive.delete_group(sentence, passive.group.end), by_phrase],
    };
    Some([put_before(sentence, subject.start, &format!("{attacker} {verb} ")), deletions].concat())
}

pub(super) fn active_verb(
    sentence: &Sentence,
    passive: &Passive,
    is_plural: bool,
) -> Option<String> {
    let active = passive.active_tense(is_plural)?;
    let (negation, adverbs) = (passive.negation(sentence), passive.adverbs(sentence));
    let verbs = |form: fn(&Verb) -> &str| passive.verbs(sentence, |_, verb| form(verb).to_owned());
    Some(match (active, negation.is_empty()) {
        (":past", true) => join([&*adverbs, &verbs(|verb| &verb.past)]),
        (":present", true) => join([&*adverbs, &verbs(|verb| &verb.present)]),
        (":past", false) => join(["did not", &adverbs, &verbs(|verb| &verb.infinitive)]),
        (":present", false) => return None,
        (auxiliaries, _) => {
            let (first, rest) = auxiliaries.split_once(' ').unwrap_or((auxiliaries, ""));
            join([first, &negation, rest, &adverbs, &verbs(|verb| &verb.participle)])
        }
    })
}

/// "Man kills wife", "A man killed his 40-year-old wife": she is named by what she is to him.
fn by_converse(
    sentence: &Sentence,
    passive: &Passive,
    agent: &Agent,
    subject: Range<usize>,
    (relation, hers): (usize, &str),
    verb: &str,
) -> Option<String> {
    let noun = subject.clone().find(|&at| sentence.words[at].is(List::WomanNoun))?;
    let start = subject.start + usize::from(sentence.tokens[subject.start].pos == Pos::Det);
    let his_start =
        agent.words.start + 1 + usize::from(sentence.has_at(agent.words.start + 1, &["her"]));
    let his_qualifiers = his_start..relation;
    let is_mutual =
        his_qualifiers.clone().all(|at| sentence.has_at(at, &["ex", "-", "former", "estranged"]));
    let is_set_off = sentence.has_at(subject.end - 1, &[","]);
    let rest = noun + 1
        ..subject.end
            - usize::from(
                is_set_off
                    && sentence.words.get(agent.words.end).is_none_or(|next| next.is_punctuation()),
            );
    let is_adverb_left =
        rest.clone().next_back().is_some_and(|at| sentence.tokens[at].pos == Pos::Adv);
    if !is_mutual || relation + 1 != agent.words.end || is_adverb_left || hers.is_empty() {
        return None;
    }
    let qualifiers = &sentence.prose
        [sentence.words[his_start].range.start..sentence.words[relation].range.start];
    let before = sentence.typed(start..noun).to_owned();
    let before = if start == subject.start && sentence.tokens[start].pos != Pos::Propn {
        before.to_lowercase()
    } else {
        before
    };
    let (man, his) = if passive.tense.is_some() { ("a man", "his") } else { ("man", "") };
    Some(join([man, verb, his, &before, &format!("{qualifiers}{hers}"), sentence.typed(rest)]))
}
