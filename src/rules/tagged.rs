//! The stretches that the tagger marks or a phrase list holds, with the evidence that both give.

use std::ops::Range;

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::THRESHOLDS;
use crate::packs::phrases::{Match, Standing};
use crate::syntax::{Parse, overlap};

/// The candidates of a family of rules, between which the tagger may waver. A listed phrase sets span and rule.
pub fn spans<'a>(context: &Context<'a>, family: &[Rule]) -> Vec<(Candidate, Option<&'a Match>)> {
    let is_listed = |found: &&Match| {
        found.phrase.standing != Standing::Never && family.contains(&found.phrase.rule)
    };
    let mut listed: Vec<_> = context.phrases.iter().filter(is_listed).collect();
    listed.sort_by_key(|found| {
        (
            found.phrase.standing != Standing::Sure,
            found.phrase.fix.is_none(),
            usize::MAX - found.words.len(),
        )
    });
    let listed =
        listed.into_iter().map(|found| (found.phrase.rule, found.words.clone(), Some(found)));
    let marked =
        runs(&context.sentence, family).into_iter().map(|(rule, words)| (rule, words, None));
    let mut spans: Vec<(Candidate, Option<&Match>)> = Vec::new();
    for (rule, words, found) in listed.chain(marked) {
        if !spans.iter().any(|(other, _)| overlap(&other.words, &words)) {
            spans.push((candidate(context, family, rule, words, found), found));
        }
    }
    spans
}

fn candidate(
    context: &Context,
    family: &[Rule],
    rule: Rule,
    words: Range<usize>,
    found: Option<&Match>,
) -> Candidate {
    let sentence = &context.sentence;
    let content: Vec<_> = words.clone().filter(|&at| sentence.words[at].is_content()).collect();
    let marked =
        content.iter().map(|&at| sentence.reading.marked(at, |rule| family.contains(&rule)));
    let standing = found.map(|found| found.phrase.standing);
    let candidate = context
        .tagged(rule, words)
        .with(Sign::Marked, marked.sum::<f32>() / content.len().max(1) as f32)
        .with(Sign::Sure, standing == Some(Standing::Sure))
        .with(Sign::Listed, standing.is_some_and(|standing| standing != Standing::Tagged))
        .with(Sign::OneWord, content.len() <= 1);
    Candidate {
        is_strict_only: standing == Some(Standing::Strict) && !rule.is_strict(),
        ..candidate
    }
}

/// The stretches of marked words, each under the rule that most of its probability is for.
fn runs(sentence: &Parse, family: &[Rule]) -> Vec<(Rule, Range<usize>)> {
    let reading = sentence.reading;
    let is_marked =
        |&at: &usize| reading.marked(at, |rule| family.contains(&rule)) >= THRESHOLDS.candidate;
    let marked: Vec<_> = sentence.indices().filter(is_marked).collect();
    // A preposition or a comma inside a phrase does not break it.
    let continues = |&at: &usize, &next: &usize| {
        next == at + 1 || next == at + 2 && !sentence.words[at + 1].is_content()
    };
    let run = |run: &[usize]| {
        let weight = |rule: &&Rule| {
            run.iter().map(|&at| reading.marked(at, |other| other == **rule)).sum::<f32>()
        };
        let rule = family.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let first = run.iter().find(|&&at| !sentence.is_punctuation(at))?;
        let last = run
            .iter()
            .rfind(|&&at| sentence.words[at].is_content() || *rule == Rule::MasculineAgreement)?;
        Some((*rule, *first..last + 1)).filter(|(_, words)| !words.is_empty())
    };
    marked.chunk_by(continues).filter_map(run).collect()
}
