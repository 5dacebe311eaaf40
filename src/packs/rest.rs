//! What else in a passive's sentence leans on her being its subject.

use std::ops::Range;

use super::passive::auxiliaries_before;
use super::subject::Subject;
use super::{Agent, Passive, is_said_of_man, may_be_her_clause};
use crate::lexicon::{List, TenseKind, Wording};
use crate::model::{Pos, Relation};
use crate::rewrite::{Piece, Plan};
use crate::syntax::Parse;

/// The clauses that are hers, and can stay so once he is the subject.
pub struct Rest {
    /// Where a clause that shares her as its subject begins, after its "and": "…ed è morta".
    pub joined: Option<usize>,
    /// Those of the passive, where that clause shared them too: "…e gettata in un fosso".
    auxiliaries: String,
    /// "Mentre dormiva", which is hers for as long as she is named nearer to it than he is.
    pub meanwhile: Option<Range<usize>>,
    /// The last word that would be his if he were named before it: "davanti a suo padre", "parla la madre".
    pub owned: Option<usize>,
}

impl Rest {
    /// `None` where some words would pass to him, or be stranded.
    pub fn of(sentence: &Parse, passive: &Passive, agent: Option<&Agent>) -> Option<Self> {
        let his = agent.map_or(0..0, |agent| agent.phrase.start..agent.end);
        let clauses = passive.dependents(sentence).into_iter().filter(|&at| {
            at >= passive.group.end
                && !his.contains(&at)
                && (may_be_her_clause(sentence, at) || shares_auxiliaries(sentence, passive, at))
        });
        let mut clauses = clauses.map(|at| (at, sentence.phrase(at)));
        let meanwhile = clauses.clone().map(|(_, words)| words).find(|words| {
            sentence.is(words.start, List::While) && !sentence.is_comma(words.start - 1)
        });
        // With no "and", only its ending shows whose a clause is: "…: è stata operata", "…: ha confessato".
        let joined = clauses.find_map(|(at, words)| {
            let is_hers = sentence.is_punctuation(words.start - 1)
                && is_feminine(sentence, at)
                && sentence.is_finite(words.start);
            let has_and = sentence.is_in(words.start, &[List::And, List::But]);
            let words = words.start + usize::from(has_and)..words.end;
            // "Ma per saperlo bisognerà attendere" is said of nobody.
            let is_personal =
                !sentence.is(at, List::Impersonal) && !sentence.is(words.start, List::Preposition);
            ((has_and || is_hers) && is_personal).then_some((at, words))
        });
        let (verb, joined) = joined.filter(|_| !sentence.tokens[passive.verb].is_plural).unzip();
        let needs_auxiliaries = verb.is_some_and(|verb| !sentence.heads_finite_clause(verb));
        let auxiliaries = if needs_auxiliaries {
            auxiliaries_before(sentence, passive.verb).1
        } else {
            String::new()
        };
        let is_settled = |at: &usize| {
            let hers =
                if let Subject::After(words) = &passive.subject { Some(words) } else { None };
            [Some(&his), hers, joined.as_ref(), meanwhile.as_ref()]
                .into_iter()
                .flatten()
                .any(|words| words.contains(at))
        };
        let leans_after = |at: usize| {
            let clause = sentence.verb_above(at);
            sentence.is(at, List::Together) && clause.is_none_or(|verb| verb < passive.group.end)
                || !sentence.words[at].is_quoted && leans_on_subject(sentence, at, passive)
        };
        let mut others = (passive.group.end..sentence.len()).filter(|at| !is_settled(at));
        let is_free = !others.any(leans_after) && can_change_subject(sentence, passive, agent);
        is_free.then(|| Self {
            joined: joined.map(|words| words.start),
            auxiliaries,
            meanwhile,
            owned: last_owned(sentence, passive, agent),
        })
    }

    /// Names her again where a clause had her for its subject: "…e lei è morta".
    pub fn resumed(&self, sentence: &Parse, plan: Plan) -> Plan {
        let she = format!("{} {}", Wording::of(sentence.words[0].language).she, self.auxiliaries);
        self.joined.into_iter().fold(plan, |plan, at| plan.insert(at, Piece::grammar(&she)))
    }
}

fn last_owned(sentence: &Parse, passive: &Passive, agent: Option<&Agent>) -> Option<usize> {
    let is_kin = |at: usize| {
        sentence.is(at, List::Kin)
            && sentence.follows(at, List::Article)
            && !sentence.is(at + 1, List::Genitive)
    };
    // "Paolo Riva, suo compagno" is hers wherever he stands.
    let is_his = |at: usize, agent: &Agent| {
        agent.phrase.contains(&at)
            || (agent.phrase.end..agent.end).contains(&at)
                && !sentence.follows(at, List::Preposition)
    };
    let mut others = (passive.group.end..sentence.len())
        .filter(|&at| agent.is_none_or(|agent| !is_his(at, agent)));
    others.rfind(|&at| {
        sentence.is(at, List::UnclearPossessive) || is_kin(at) && !passive.has_auxiliary
    })
}

/// A further participle of a plain passive, joined by "and".
fn shares_auxiliaries(sentence: &Parse, passive: &Passive, at: usize) -> bool {
    let is_finite = passive.tense.is_some_and(|tense| tense.kind != TenseKind::Infinitive);
    is_finite
        && !sentence.has(passive.group.clone(), List::Negation)
        && sentence.has_child(at, List::And)
        && !sentence.has_dependent(at, Relation::Auxiliary)
        && sentence.subject_of(at).is_none()
        && sentence.is_participle(at)
        && (is_feminine(sentence, at)
            || super::of(sentence.words[at].language).violent_verb(&sentence.words[at]).is_some())
}

fn is_feminine(sentence: &Parse, at: usize) -> bool {
    sentence.is_pos(at, &[Pos::Verb, Pos::Adj]) && sentence.is_feminine(at)
}

fn can_change_subject(sentence: &Parse, passive: &Passive, agent: Option<&Agent>) -> bool {
    let start = passive.subject.words().map_or(passive.group.start, |words| words.start);
    let is_fronted = |at: usize| at < start && leans_on_subject(sentence, at, passive);
    let verbs = passive.group.start + 1..passive.group.end;
    let is_singled_out = sentence
        .has(start.saturating_sub(1)..(start + 1).min(passive.group.start), List::Focus)
        || sentence.has(verbs, List::Focus);
    // Of "è stata seguita e colpita dal marito", half would stay passive.
    let is_unclear =
        passive.is_joined || passive.subject == Subject::Unclear || passive.is_relative(sentence);
    // ", riempita di calci" and "appena è entrata" are hers, though the tree may give them to him.
    let is_hers = |at: usize| {
        is_feminine(sentence, at) && sentence.is_comma(at - 1)
            || may_be_her_clause(sentence, at) && !sentence.has(passive.verb..at, List::Relative)
    };
    let mut leaning = sentence.children(passive.verb).chain(
        sentence.subject_of(passive.verb).into_iter().flat_map(|her| sentence.children(her)),
    );
    !(leaning.any(is_fronted)
        || is_singled_out
        || is_unclear
        || agent.is_some_and(|agent| {
            !stands_plain(sentence, passive, agent) || (agent.phrase.start..agent.end).any(is_hers)
        })
        || sentence.is_any(sentence.len() - 1, &["?"]))
}

/// Not "proprio dal marito", ", forse dal marito,", or with a subject after him that the tree has missed.
fn stands_plain(sentence: &Parse, passive: &Passive, agent: &Agent) -> bool {
    let commas = (passive.group.end..agent.preposition)
        .filter(|&at| sentence.is_comma(at) && !sentence.is_pos(at + 1, &[Pos::Num]));
    let is_followed_by_her = passive.subject == Subject::Understood
        && sentence.is(agent.end, List::OnlyFeminineArticle)
        && !sentence.is(agent.end, List::Preposition)
        && !sentence.is(agent.end + 1, List::TimeNoun);
    !sentence.follows(agent.preposition, List::Focus)
        && commas.count() % 2 == 0
        && !is_followed_by_her
}

/// A verb or a description that takes its subject from another clause: "perché beveva", "incinta".
fn leans_on_subject(sentence: &Parse, at: usize, passive: &Passive) -> bool {
    let token = &sentence.tokens[at];
    let is_finite = sentence.heads_finite_clause(at);
    let describes_noun =
        token.head != at && sentence.is_pos(token.head, &[Pos::Noun, Pos::Propn, Pos::Pron]);
    let is_set_off =
        sentence.before(at).is_some_and(|word| word.is_any(&[","]) || word.is(List::And));
    let is_attribute = describes_noun && !is_finite && !is_set_off && at > passive.verb;
    // "Bruciata viva" and "shot dead" say it of her as an object too.
    let is_result = at == passive.group.end && token.pos == Pos::Adj;
    let is_adverbial = is_result
        || token.pos == Pos::Adj && !is_finite && sentence.has_dependent(at, Relation::Preposition);
    // "Arrestato" is said of him, and "dove vivevano" of both.
    let is_not_hers =
        at > passive.verb && (is_said_of_man(sentence, at) || sentence.has_plural_verb(at));
    // "Che voleva uscire" has its subject in the verb before it.
    let mut own = sentence.ancestors(at).take_while(|&up| up == at || up >= passive.group.end);
    let has_subject = own.any(|up| {
        sentence.subject_of(up).is_some_and(|subject| at < passive.verb || subject > passive.verb)
    });
    // "While in the army".
    let is_clause =
        is_finite || sentence.children(at).any(|child| sentence.is_pos(child, &[Pos::Sconj]));
    (is_clause || sentence.is_pos(at, &[Pos::Verb, Pos::Adj]))
        && !(is_attribute
            || is_adverbial
            || is_not_hers
            || has_subject
            || sentence.is(at, List::Impersonal))
}
