//! The Italian active: plain, cleft, with a clitic, or as a headline.

mod cleft;
mod converse;

use std::ops::Range;

use super::{Agent, Passive, join, put_before, put_instead};
use crate::common::{Edit, Language};
use crate::grammar::Sentence;
use crate::grammar::inflection::{begins_with_vowel, with_article};
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::lexicon::verbs::Verb;
use crate::model::{Pos, Role, Token};

/// A longer description of the attacker would keep the reader waiting for the verb.
const LONGEST_MOVED_AGENT: usize = 22;

struct Clause<'a> {
    sentence: &'a Sentence<'a>,
    passive: &'a Passive,
    agent: &'a Agent,
}

pub(super) fn active(sentence: &Sentence, passive: &Passive, agent: &Agent) -> Vec<Vec<Edit>> {
    let clause = Clause { sentence, passive, agent };
    let is_relation = agent.relation(sentence, Language::Italian).is_some();
    let candidates = match passive.subject.clone() {
        _ if agent.must_stay => [None, None],
        _ if clause.victim_follows() => [passive.tense.and_then(|_| clause.inverted_cleft()), None],
        subject if passive.tense.is_none() && is_relation => [clause.by_converse(subject), None],
        None => [clause.with_clitic(), None],
        // "Il marito ha ucciso una donna" would make her somebody else.
        Some(subject) if is_relation && !clause.is_definite(&subject) => {
            [clause.by_converse(Some(subject.clone())), clause.cleft(subject)]
        }
        Some(subject) if agent.is_of_relation(sentence) && !clause.is_definite(&subject) => {
            [clause.cleft(subject), None]
        }
        Some(subject) if is_relation && agent.name(sentence).is_none() => {
            [clause.cleft(subject.clone()), clause.plain(subject)]
        }
        Some(subject) => {
            [clause.plain(subject.clone()), passive.tense.and_then(|_| clause.cleft(subject))]
        }
    };
    let mut rewrites: Vec<_> = candidates.into_iter().flatten().collect();
    if rewrites.is_empty() && !clause.victim_follows() {
        rewrites.extend(clause.cleft_in_place());
    }
    rewrites
}

/// The active verb with its negation and adverbs, and with the clitic if she is not named.
pub(super) fn active_verb(
    sentence: &Sentence,
    passive: &Passive,
    is_plural: bool,
    has_clitic: bool,
) -> Option<String> {
    let active = passive.active_tense(is_plural)?;
    let (auxiliaries, simple) =
        active.strip_prefix(':').map_or((active, None), |tense| ("", Some(tense)));
    let verbs = passive.verbs(sentence, |at, verb| match simple {
        Some(tense) => conjugate(verb, tense),
        None if has_clitic => sentence.words[at].lower.to_string(),
        None => verb.participle.to_owned(),
    });
    let are_several = sentence.words[passive.participles[0].0].lower.ends_with('e');
    if has_clitic && simple.is_some() && passive.participles.len() > 1 {
        return None;
    }
    let clitic = match (has_clitic, are_several) {
        (false, _) => "",
        (true, true) => "le",
        (true, false) if begins_with_vowel(auxiliaries) => "l'",
        (true, false) => "la",
    };
    let (negation, adverbs) = (passive.negation(sentence), passive.adverbs(sentence));
    Some(match simple {
        Some(_) => join([&*negation, clitic, &verbs, &adverbs]),
        None => join([&*negation, clitic, auxiliaries, &adverbs, &verbs]),
    })
}

fn conjugate(verb: &Verb, tense: &str) -> String {
    let stem = match verb.infinitive.strip_suffix("are").filter(|stem| stem.len() > 1) {
        Some(stem) if stem.ends_with(['c', 'g']) => format!("{stem}her"),
        Some(stem) if stem.ends_with("ci") || stem.ends_with("gi") => {
            format!("{}er", &stem[..stem.len() - 1])
        }
        Some(stem) => format!("{stem}er"),
        None => verb.infinitive.trim_end_matches('e').to_owned(),
    };
    match tense {
        "present" => verb.present.to_owned(),
        "imperfect" => verb.imperfect.to_owned(),
        "past" => verb.past.to_owned(),
        "future" => format!("{stem}à"),
        _ => format!("{stem}ebbe"),
    }
}

/// The article that a headline leaves out before a noun, and an object needs.
pub(super) fn missing_article(sentence: &Sentence, subject: &Range<usize>) -> &'static str {
    let (first, token) = (&sentence.words[subject.start], &sentence.tokens[subject.start]);
    let is_bare = first.lower.ends_with("enne")
        || matches!(token.pos, Pos::Noun | Pos::Adj | Pos::Propn)
        || first.is(List::WomanNoun);
    // "Madre e figlia" need none.
    let is_pair = subject.clone().any(|at| sentence.has_at(at, &["e", "ed"]));
    match (
        is_bare && !is_pair && !sentence.is_proper_noun(subject.start),
        begins_with_vowel(&first.lower),
    ) {
        (false, _) => "",
        (true, true) => "un'",
        (true, false) => "una ",
    }
}

impl Clause<'_> {
    fn is_definite(&self, subject: &Range<usize>) -> bool {
        self.sentence.is_name(subject.start)
            || self.sentence.has_at(subject.start, &["la", "l'", "le", "lei"])
    }

    /// "È stata uccisa dal marito Marta Neri, la donna trovata ieri".
    fn victim_follows(&self) -> bool {
        let tokens = &self.sentence.tokens[self.passive.group.end..];
        let mut in_clause = tokens.iter().zip(self.passive.group.end..).take_while(|(_, at)| {
            !self.sentence.has_at(*at, &[":", ";"]) && !self.sentence.is_finite(*at)
        });
        let is_she = |(token, at): (&Token, usize)| {
            token.role == Role::Victim
                || self.sentence.words[at].is(List::WomanNoun)
                    && self.sentence.has_at(at - 1, &["la", "una"])
        };
        self.passive.subject.is_none() && in_clause.any(is_she)
    }

    /// The article inside his preposition, if it has one.
    fn article(&self) -> &'static str {
        nouns::split_article(&self.sentence.words[self.agent.words.start].lower)
            .map_or("", |(_, article)| article)
    }

    /// The attacker's words with a plain article. Before she is named, "suo" has nobody to refer to.
    fn attacker(&self, may_say_her: bool) -> Option<String> {
        let Self { sentence, agent, .. } = self;
        let article = self.article();
        let start = agent.words.start + 1;
        if may_say_her || !sentence.has(start..agent.words.end, List::Possessive) {
            return Some(join([article, sentence.typed(start..agent.words.end)]));
        }
        let is_leading = sentence.words[start].is(List::Possessive)
            && !sentence.has(start + 1..agent.words.end, List::Possessive);
        (is_leading && !agent.is_plural)
            .then(|| with_article(agent.is_feminine, sentence.typed(start + 1..agent.words.end)))
    }

    fn can_come_first(&self) -> bool {
        let Self { sentence, passive, agent } = self;
        // A headline's "forse" has no auxiliary to stay beside.
        let is_hedged_headline = passive.tense.is_none()
            && sentence.has(sentence.clause_before(passive.group.start), List::Hedge);
        agent.words.len() <= LONGEST_MOVED_AGENT
            && !agent.has_clause_that_needs_her(sentence)
            && !is_hedged_headline
    }

    fn attacker_as_subject(&self, may_say_her: bool) -> Option<String> {
        let comma = if self.agent.ends_set_off(self.sentence) { "," } else { "" };
        let attacker = self.attacker(may_say_her).filter(|_| self.can_come_first())?;
        Some(attacker + comma)
    }

    /// Where the agent ends, with the comma that closed his description if words follow it.
    fn agent_end(&self) -> usize {
        let end = self.agent.words.end;
        let is_adjunct_next = self
            .sentence
            .tokens
            .get(end + 1)
            .is_some_and(|next| matches!(next.pos, Pos::Adp | Pos::Adv));
        end + usize::from(
            self.agent.ends_set_off(self.sentence)
                && self.sentence.has_at(end, &[","])
                && is_adjunct_next,
        )
    }

    fn delete_agent(&self) -> Edit {
        let Self { sentence, agent, .. } = self;
        let comma = usize::from(sentence.has_at(agent.words.start - 1, &[","]));
        let range = sentence.words[agent.words.start - 1 - comma].range.end
            ..sentence.words[self.agent_end() - 1].range.end;
        Edit { range, text: String::new() }
    }

    fn delete_group_and_agent(&self) -> Vec<Edit> {
        let Self { sentence, passive, agent } = self;
        match passive.group.end == agent.words.start {
            true => vec![passive.delete_group(sentence, self.agent_end())],
            false => vec![passive.delete_group(sentence, passive.group.end), self.delete_agent()],
        }
    }

    /// "Il marito ha ucciso Marta Neri".
    fn plain(&self, subject: Range<usize>) -> Option<Vec<Edit>> {
        let verb = active_verb(self.sentence, self.passive, self.agent.is_plural, false)?;
        let opening = format!(
            "{} {verb} {}",
            self.attacker_as_subject(false)?,
            missing_article(self.sentence, &subject)
        );
        Some(
            [put_before(self.sentence, subject.start, &opening), self.delete_group_and_agent()]
                .concat(),
        )
    }

    /// "L'ex l'ha accoltellata".
    fn with_clitic(&self) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let verb = active_verb(sentence, passive, agent.is_plural, true)?;
        let mut text = format!("{} {verb}", self.attacker_as_subject(true)?);
        let mut group = passive.group.clone();
        if sentence.before(group.start).is_some_and(|word| word.is_any(&["ed"])) {
            group.start -= 1;
            text.insert_str(0, "e ");
        }
        Some(vec![put_instead(sentence, group, &text), self.delete_agent()])
    }

    fn is_followed_by_noun(&self) -> bool {
        let sentence = self.sentence;
        let comma = (self.agent.words.end..sentence.words.len())
            .find(|&at| sentence.has_at(at, &[",", ":"]));
        comma
            .and_then(|at| sentence.tokens.get(at + 1))
            .is_some_and(|next| matches!(next.pos, Pos::Det | Pos::Noun | Pos::Propn))
    }
}
