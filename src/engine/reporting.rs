//! Carries an accepted candidate and its fixes from the prose to the source.

use std::ops::Range;

use super::layout::Paragraph;
use super::section::Accepted;
use crate::common::{self, Edit, Finding, Fix, Rule, Safety, Subject, Wording};
use crate::markup::MASK;
use crate::rewrite::{Plan, Purpose};
use crate::rules::About;
use crate::text::{self, Word};

/// In characters.
const LONGEST_QUOTE: usize = 160;

pub fn finding(accepted: &Accepted) -> Finding {
    let Accepted { member, candidate, .. } = accepted;
    let (paragraph, words) = (member.paragraph, &member.sentence.words);
    let span = text::bytes(&words[candidate.words.clone()]);
    let name = candidate.about.as_ref().and_then(|about| about.name.clone());
    let with_name = name.map_or(span.clone(), |name| covering(&span, &text::bytes(&words[name])));
    let is_proven = candidate.is_proven && paragraph.block.is_plain(with_name);
    let fix = |rank: usize, plan: &Plan, edits: &[Edit]| {
        let safety = if rank == 0
            && is_proven
            && plan.is_certain
            && edits.iter().all(|edit| paragraph.block.is_plain(edit.range.clone()))
        {
            Safety::Safe
        } else {
            Safety::Suggested
        };
        // A new clause is shown from her to him.
        let people = match plan.purpose {
            Purpose::Voice { victim, attacker } => [victim, attacker],
            _ => [None; 2],
        };
        let shown = people
            .into_iter()
            .flatten()
            .fold(span.clone(), |shown, at| covering(&shown, &words[at].range));
        fix(paragraph, words, shown, edits, safety)
    };
    let verified = |(rank, plan): (usize, &Plan)| {
        member.sentence.verified.get(plan, paragraph.style, |edits| fix(rank, plan, edits?))?
    };
    let mut fixes = Vec::with_capacity(candidate.plans.len());
    fixes.extend(candidate.plans.iter().enumerate().filter_map(verified));
    Finding {
        rule: candidate.rule,
        severity: accepted.severity,
        found: match candidate.rule {
            Rule::VictimIdentity => String::new(),
            _ => shortened(&paragraph.block.text[span.clone()]),
        },
        note: candidate.note.clone(),
        range: paragraph.block.source_range(span.clone()),
        fixes,
        subject: candidate.about.as_ref().and_then(|about| subject(accepted, about)),
    }
}

fn covering(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

fn subject(Accepted { section, member, .. }: &Accepted, about: &About) -> Option<Subject> {
    let own = about
        .name
        .clone()
        .map(|name| (member.paragraph, text::bytes(&member.sentence.words[name])));
    let place = about.woman.evidence.as_ref();
    let evidence = place.map(|place| {
        (section.members[place.sentence].paragraph, text::bytes(section.story.words(place)))
    });
    let (named_in, name) = evidence.clone().or(own)?;
    Some(Subject {
        name: named_in.block.text[name].to_owned(),
        title: about.title.map(|title| member.sentence.words[title].lower.to_string()),
        evidence: evidence.map(|(paragraph, bytes)| paragraph.block.source_range(bytes)),
    })
}

/// Edits of a sentence's prose as a fix, with the new wording around `span`. `None` where markup forbids it.
pub fn fix(
    paragraph: &Paragraph,
    words: &[Word],
    span: Range<usize>,
    edits: &[Edit],
    safety: Safety,
) -> Option<Fix> {
    let prose = &paragraph.block.text;
    let (first, last) = (edits.first()?, edits.last()?);
    let shown = covering(&span, &(first.range.start..last.range.end));
    // An elided article is shown with its word.
    let next = words.iter().find(|word| word.range.start == shown.end && !word.is_punctuation());
    let shown = shown.start..next.map_or(shown.end, |next| next.range.end);
    let relative = |edit: &Edit| Edit {
        range: edit.range.start - shown.start..edit.range.end - shown.start,
        text: edit.text.clone(),
    };
    let new = common::apply(&prose[shown.clone()], &Vec::from_iter(edits.iter().map(relative)));
    // A deletion may hand its capital on to the next word.
    let deleted = |edit: &Edit| {
        let old = &prose[edit.range.clone()];
        let (gone, kept) = old.split_at_checked(old.len().checked_sub(edit.text.len())?)?;
        (gone.contains(&prose[span.clone()]) && kept.to_lowercase() == edit.text.to_lowercase())
            .then_some(gone)
    };
    let adds_words = edits.iter().any(|edit| edit.text.len() > edit.range.len());
    let wording = match edits.iter().find_map(deleted).filter(|_| !adds_words) {
        Some(gone) => Wording::Without(shortened(gone.trim_matches([' ', ',']))),
        None => Wording::New(shortened(new.trim_matches([' ', ',']))),
    };
    Some(Fix { wording, safety, edits: in_source(paragraph, edits)? })
}

/// Neighbouring edits become one where no markup or line end lies between them.
fn in_source(paragraph: &Paragraph, edits: &[Edit]) -> Option<Vec<Edit>> {
    let block = &paragraph.block;
    let mut merged: Vec<Edit> = Vec::new();
    for edit in edits {
        let joined = merged.last().and_then(|last| {
            let (gap, whole) =
                (&block.text[last.range.end..edit.range.start], last.range.start..edit.range.end);
            let is_verbatim = block.source_range(whole.clone()).len() == whole.len();
            let is_plain = matches!(gap, "" | " ") && !last.range.is_empty() && is_verbatim;
            is_plain.then(|| Edit { range: whole, text: [&last.text, gap, &edit.text].concat() })
        });
        if joined.is_some() {
            merged.pop();
        }
        merged.push(joined.unwrap_or_else(|| edit.clone()));
    }
    block.source_edits(&merged)
}

/// Prose as a message shows it.
fn shortened(text: &str) -> String {
    let text = text.replace(MASK, "…");
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}
