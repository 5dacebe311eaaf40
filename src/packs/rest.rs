//! What else in a passive's sentence leans on her being its subject.

use std::ops::Range;

use super::subject::Subject;
use super::{Agent, Passive};
use crate::lexicon::List;
use crate::model::{GrammaticalGender, Pos, Relation};
use crate::rewrite::{Piece, Plan};
use crate::syntax::Parse;

/// The clauses that are hers, and can stay so once he is the subject.
pub struct Rest {
    /// Where a clause that shares her as its subject begins, after its "and": "…ed è morta".
    joined: Option<usize>,
    /// "Mentre dormiva", which is hers for as long as she is named nearer to it than he is.
    pub meanwhile: Option<Range<usize>>,
}

impl Rest {
    /// `None` where some words would pass to him, or be stranded.
    pub fn of(sentence: &Parse, passive: &Passive, agent: Option<&Agent>) -> Option<Self> {
        let his = agent.map_or(0..0, |agent| agent.phrase.start..agent.end);
        let opened_by = |list| {
            let clauses = sentence.children(passive.verb).filter(|&at| {
                at >= passive.group.end && !his.contains(&at) && is_her_clause(sentence, at)
            });
            clauses.map(|at| sentence.phrase(at)).find(|words| sentence.is(words.start, list))
        };
        let joined = opened_by(List::And).filter(|_| !sentence.tokens[passive.verb].is_plural);
        let meanwhile = opened_by(List::While);
        let is_settled = |at: &usize| {
            [Some(&his), joined.as_ref(), meanwhile.as_ref()]
                .into_iter()
                .flatten()
                .any(|words| words.contains(at))
        };
        let leans_after = |at: usize| {
            sentence.is(at, List::Together) || leans_on_subject(sentence, at, passive.verb)
        };
        let mut others = (passive.group.end..sentence.len()).filter(|at| !is_settled(at));
        let is_free = !others.any(leans_after) && can_change_subject(sentence, passive, agent);
        is_free.then(|| Self { joined: joined.map(|words| words.start + 1), meanwhile })
    }

    /// Names her again where a clause had her for its subject: "…e lei è morta".
    pub fn resumed(&self, sentence: &Parse, plan: Plan) -> Plan {
        let she = super::of(sentence.words[0].language).she();
        self.joined.into_iter().fold(plan, |plan, at| plan.insert(at, Piece::grammar(she)))
    }
}

/// A finite clause with no subject of its own, in which no ending points to him.
fn is_her_clause(sentence: &Parse, verb: usize) -> bool {
    let is_masculine = |at: usize| {
        sentence.is_pos(at, &[Pos::Verb, Pos::Aux, Pos::Adj])
            && sentence.tokens[at].gender == GrammaticalGender::Masc
    };
    let own = || sentence.children(verb).chain([verb]);
    // After "ha", a participle is masculine whoever did it.
    let is_his = own().any(is_masculine) && !own().any(|at| sentence.is(at, List::Have));
    let is_plural = own().any(|at| sentence.is_finite(at) && sentence.tokens[at].is_plural);
    sentence.heads_finite_clause(verb)
        && sentence.subject_of(verb).is_none()
        && !is_his
        && !is_plural
}

fn can_change_subject(sentence: &Parse, passive: &Passive, agent: Option<&Agent>) -> bool {
    let start = passive.subject.words().map_or(passive.group.start, |words| words.start);
    // "Davanti a suo padre" would become his.
    let has_possessive = (passive.group.end..sentence.len())
        .filter(|at| agent.is_none_or(|agent| !agent.phrase.contains(at)))
        .any(|at| sentence.is(at, List::UnclearPossessive));
    let is_fronted = |at: usize| at < start && leans_on_subject(sentence, at, passive.verb);
    let is_singled_out = sentence.has(start.saturating_sub(1)..start + 1, List::Focus)
        && start < passive.group.start;
    let is_unclear = passive.subject == Subject::Unclear || passive.is_relative(sentence);
    // ", riempita di calci" is hers, though it follows him.
    let is_hers = |at: usize| {
        sentence.is_pos(at, &[Pos::Verb, Pos::Adj])
            && sentence.tokens[at].gender == GrammaticalGender::Fem
            && sentence.is_comma(at - 1)
    };
    !(sentence.children(passive.verb).any(is_fronted)
        || has_possessive
        || is_singled_out
        || is_unclear
        || agent.is_some_and(|agent| (agent.phrase.start..agent.end).any(is_hers))
        || sentence.is_any(sentence.len() - 1, &["?"]))
}

/// A verb or a description that takes its subject from another clause: "mentre dormiva", "incinta".
fn leans_on_subject(sentence: &Parse, at: usize, passive: usize) -> bool {
    let token = &sentence.tokens[at];
    let is_bare = !sentence.heads_finite_clause(at);
    let describes_noun =
        token.head != at && sentence.is_pos(token.head, &[Pos::Noun, Pos::Propn, Pos::Pron]);
    let is_set_off =
        sentence.before(at).is_some_and(|word| word.is_any(&[","]) || word.is(List::And));
    let is_attribute = describes_noun && is_bare && !is_set_off;
    // In a headline, "arrestato" is said of him.
    let is_his = is_bare && token.gender == GrammaticalGender::Masc && at > passive;
    // "Che voleva uscire" has its subject in the verb before it.
    let is_governed = token.relation == Relation::Complement
        && token.head != passive
        && sentence.is_verb(token.head);
    let is_said = sentence.is(at, List::SpeechVerb) && sentence.is_pos(at + 1, &[Pos::Det]);
    let has_subject = sentence.subject_of(at).is_some() || is_governed || is_said;
    let is_adverbial =
        token.pos == Pos::Adj && sentence.children_by(at, Relation::Preposition).next().is_some();
    sentence.is_pos(at, &[Pos::Verb, Pos::Adj])
        && !(is_attribute || is_his || has_subject || is_adverbial)
}
