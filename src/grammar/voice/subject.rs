//! Finds the victim's words before a verb.

use std::ops::Range;

use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::model::{Pos, Relation, Role};

/// The parse and the roles each catch what the other misses.
pub(super) fn subject_before(
    sentence: &Sentence,
    group: usize,
    verb: usize,
) -> Option<Range<usize>> {
    let tokens = sentence.tokens;
    let clause = sentence.clause_before(group);
    let is_main_verb = |at: usize| {
        sentence.is_finite(at)
            && !sentence.ancestry(at).take_while(|&head| head < group).any(|head| {
                matches!(tokens[head].relation, Relation::RelativeClause | Relation::Acl)
            })
    };
    let from = clause.clone().rfind(|&at| is_main_verb(at)).map_or(clause.start, |at| at + 1);
    let is_parsed_subject = |at: usize| {
        tokens[at].relation == Relation::Nsubj
            && (group..=verb).contains(&tokens[at].head)
            && !sentence.words[at].is(List::Authority)
    };
    let is_victim = |at: usize| {
        tokens[at].role == Role::Victim
            && (from == clause.start || tokens[at].relation == Relation::Nsubj)
    };
    // One comma never parts a subject from its verb: in "Lodi, uccisa dal marito" it ends a dateline.
    let commas = |from: usize| (from..group).filter(|&at| sentence.has_at(at, &[","])).count();
    let is_cut_off = |at: usize| {
        let precedes_age = tokens.get(at + 2).is_some_and(|token| token.pos == Pos::Num);
        commas(at) % 2 == 1 && sentence.has_at(at + 1, &[","]) && !precedes_age
    };
    let is_nominal = |at: usize| {
        !matches!(tokens[at].pos, Pos::Adv | Pos::Punct)
            && !sentence
                .words
                .get(at + 1)
                .is_some_and(|next| tokens[at].pos == Pos::Num && next.is(List::TimeNoun))
            && !sentence.words[at].is(List::TimeNoun)
    };
    let head = (from..group).find(|&at| {
        (is_victim(at) || is_parsed_subject(at)) && is_nominal(at) && !is_cut_off(at)
    })?;
    // "Una donna di 47 anni, Marta Neri," begins before the name.
    let head = (from..head)
        .find(|&at| {
            sentence.words[at].is(List::WomanNoun)
                && (at == from || matches!(tokens[at - 1].pos, Pos::Det | Pos::Adj))
        })
        .unwrap_or(head);
    let is_modifier = |at: usize| {
        let is_title = tokens[at].pos == Pos::Noun
            && sentence.is_name(head)
            && (head..group).contains(&tokens[at].referent.value)
            && tokens[at].referent.probability > 0.5;
        matches!(tokens[at].pos, Pos::Det | Pos::Adj | Pos::Num)
            || is_title
            || sentence.is_name(at)
            || sentence.is_hyphen(at)
            || sentence.words[at].is(List::TitlePrefix)
            || sentence.has_at(at, &["'s"])
    };
    let widest = (from..head).rev().take_while(|&at| is_modifier(at)).last().unwrap_or(head);
    // A phrase begins at its article, or with the clause: "il 12 marzo scorso Marta Neri" has two.
    let start = match (widest..head)
        .rfind(|&at| tokens[at].pos == Pos::Det && !sentence.words[at].is(List::Possessive))
    {
        Some(article)
            if sentence.is_name(head) && (article..head).any(|at| tokens[at].pos == Pos::Num) =>
        {
            head
        }
        Some(article) => article,
        None if sentence.opens_clause(widest)
            || sentence.has_at(widest - 1, &[","])
            || !sentence.is_name(head) =>
        {
            widest
        }
        None => (widest..head).find(|&at| sentence.is_name(at)).unwrap_or(head),
    };
    let is_complement = sentence.before(start).is_some() && tokens[start - 1].pos == Pos::Adp;
    // "La donna che ieri è stata uccisa": the verb is the relative clause's.
    let mut since_last_verb = (head..group).rev().take_while(|&at| !sentence.is_finite(at));
    let is_pronoun_of_clause = since_last_verb.any(|at| sentence.words[at].is(List::Relative))
        || tokens[group - 1].pos == Pos::Cconj;
    (!is_complement && !is_pronoun_of_clause).then_some(start..group)
}
