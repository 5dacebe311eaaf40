//! `hidden-agent`: a headline or an opening that leaves out the attacker whom the text knows.

use std::ops::Range;

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, THRESHOLDS, Wording};
use crate::model::{Construction, Fact, Relation, Role, sigmoid};
use crate::packs;
use crate::packs::unnamed::{Charge, with_placeholder};
use crate::rewrite::{PLACEHOLDER_MARKS, Piece, Plan, Purpose};
use crate::story::Attacker;
use crate::syntax::Parse;

/// A death's cause is told within this many sentences of its news.
const SENTENCES_THAT_EXPLAIN: usize = 2;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let Context { sentence, violence, position, .. } = context;
    let reading = sentence.reading;
    let is_marked =
        |at: usize| reading.support(Rule::HiddenAgent, at..at + 1) >= THRESHOLDS.candidate;
    let is_trigger = |at: usize| sentence.has_role(at, Role::Trigger);
    let leads = position.is_headline || position.is_opening;
    let telling: Vec<_> =
        sentence.indices().filter(|&at| is_marked(at) || leads && is_trigger(at)).collect();
    if telling.is_empty()
        || !violence.is_gender_based()
        || names_him(context)
        || telling.iter().any(|&at| is_his_deed(sentence, at))
        || is_natural_death(context)
    {
        return Vec::new();
    }
    let charge = match violence.attacker() {
        Attacker::Unknown => return Vec::new(),
        Attacker::Accused => Charge::Alleged,
        Attacker::Established => Charge::Established,
    };
    let active = telling
        .iter()
        .rev()
        .find_map(|&at| with_placeholder(sentence, at, charge, violence.is_killing()));
    let custody = (charge == Charge::Alleged).then(|| with_custody(context)).flatten();
    let unseen = -reading.scores.blame_on_attacker().min(reading.scores.focus_on_attacker());
    // "La morte di Marta" looks back on what readers know.
    let looks_back = sentence.says(List::FollowUp)
        || telling.iter().any(|&at| {
            is_trigger(at)
                && !telling.iter().any(|&verb| verb != at && verb == sentence.head(at))
                && sentence.has_dependent(at, Relation::Determiner)
        });
    let explained = position.index + 1..position.index + 2 + SENTENCES_THAT_EXPLAIN;
    let candidate = context
        .in_its_story(context.tagged(Rule::HiddenAgent, span(context, &telling)))
        .with(Sign::Unseen, sigmoid(unseen))
        .with(Sign::FollowUp, looks_back)
        .with(Sign::Attacker, context.story.names_attacker(explained));
    vec![Candidate {
        is_strict_only: !leads,
        ..candidate.with_plans(custody.into_iter().chain(active))
    }]
}

/// A headline of two sentences is read as one.
fn names_him(context: &Context) -> bool {
    let Context { sentence, position, .. } = context;
    position.is_headline && context.story.names_attacker(position.block.clone())
        || sentence.reading.names_attacker()
        || sentence.words.iter().any(|word| word.is_any(&PLACEHOLDER_MARKS))
}

/// "Riduce in fin di vita la moglie" leaves him to be understood, and hides nothing.
fn is_his_deed(sentence: &Parse, at: usize) -> bool {
    sentence.reading.construction == Construction::Active
        && sentence.is_finite(at)
        && sentence.subject_of(at).is_none()
        && sentence.children(at).any(|child| sentence.has_role(child, Role::Victim))
}

/// An obituary may recall another's killing.
fn is_natural_death(context: &Context) -> bool {
    let explaining = context.story.around(context.position.index, 0, SENTENCES_THAT_EXPLAIN).iter();
    let is_killing = |told: &&crate::story::Told| {
        told.reading
            .is_some_and(|reading| reading.facts.says(Fact::Tie) && reading.names_attacker())
    };
    explaining.take_while(|told| !is_killing(told)).any(|told| told.has(List::NaturalCause))
}

/// A headline often tells it twice, as "Tragedia in villa, muore una donna" does: that is one finding.
fn span(context: &Context, telling: &[usize]) -> Range<usize> {
    let first = telling.chunk_by(|at, next| at + 1 == *next).next().unwrap_or(telling);
    let whole = if context.position.is_headline { telling } else { first };
    whole[0]..whole[whole.len() - 1] + 1
}

/// Adds that he is held, in the text's own words: "Trovata morta in casa, fermato il marito".
fn with_custody(context: &Context) -> Option<Plan> {
    let (held, relation) = context.violence.arrests().find_map(|(told, reading)| {
        let arrest = Parse::new("", told.words, reading);
        let held = arrest.indices().find(|&at| arrest.is(at, List::Custody))?;
        Some((&told.words[held].lower, relation_held(&arrest, held)?))
    })?;
    let wording = Wording::of(context.sentence.words[0].language);
    let clause =
        if context.position.is_headline { &wording.held_in_headline } else { &wording.held };
    let pieces = Piece::given(&clause.replace("{held}", held).replace("{him}", &relation));
    Some(Plan::new(Purpose::Rewording).insert(context.sentence.end_of_words(), pieces))
}

/// What the man of whom the participle at `held` speaks is to her: "marito", "ex compagno".
fn relation_held(arrest: &Parse, held: usize) -> Option<String> {
    let token = &arrest.tokens[held];
    let is_active = arrest.has_child(held, List::Have) && !arrest.has_child(held, List::Be);
    let is_him = |&at: &usize| match arrest.tokens[at].relation {
        Relation::Object => true,
        relation => relation.is_subject() && !is_active,
    };
    let described = (token.relation == Relation::Participial).then_some(token.head);
    let him = arrest.children(held).find(is_him).or(described)?;
    let is_relation = |at: usize| arrest.words.get(at).and_then(packs::converse).is_some();
    let him = him + usize::from(arrest.is(him, List::Prefix) && is_relation(him + 1));
    // "Fermato un amico", "fermato il marito della vicina", "the neighbour's husband".
    let is_anothers = |child: usize| {
        arrest.is(child, List::IndefiniteArticle)
            || arrest.has_child(child, List::Genitive)
                && !arrest.is(child, List::VictimNoun)
                && !arrest.is(child, List::TimeNoun)
    };
    let start = him - usize::from(arrest.follows(him, List::Prefix));
    let words = arrest.words[start..=him].iter().map(|word| &*word.lower);
    (is_relation(him) && !arrest.children(him).any(is_anothers))
        .then(|| Vec::from_iter(words).join(" "))
}
