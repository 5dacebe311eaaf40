//! Gives an alert its message, and carries it and its fixes from the prose to the source.

use std::ops::Range;

use super::layout::Placed;
use super::section::{Line, Section};
use crate::common::{self, Edit, Finding, Fix, Language, Safety, Subject};
use crate::markup::MASK;
use crate::rules::{About, Alert};
use crate::text::Word;

/// A message names a fix that is no longer than this, in characters.
const LONGEST_FIX_IN_MESSAGE: usize = 48;
const LONGEST_QUOTE: usize = 160;

fn bytes(words: &[Word]) -> Range<usize> {
    words[0].range.start..words[words.len() - 1].range.end
}

/// `None` where the rule is off.
pub fn finding(section: &Section, line: &Line, alert: &Alert) -> Option<Finding> {
    let severity = section.settings.severity(alert.rule)?.min(alert.ceiling);
    let language = section.settings.message_language;
    let block = &line.placed.block;
    let words = &line.scanned.words;
    let span = bytes(&words[alert.words.clone()]);
    let name = alert.about.as_ref().map_or(span.clone(), |about| bytes(&words[about.name.clone()]));
    let is_plain = block.is_plain(span.start.min(name.start)..span.end.max(name.end))
        && alert.fixes.iter().take(1).flatten().all(|edit| block.is_plain(edit.range.clone()));
    let safety = |rank| if rank == 0 && is_plain { alert.safety } else { Safety::Suggested };
    let ranked = alert.fixes.iter().enumerate();
    let fixes: Vec<_> = ranked
        .filter_map(|(rank, edits)| {
            fix(line.placed, words, span.clone(), edits, safety(rank), language)
        })
        .collect();
    let subject = alert.about.as_ref().map(|about| subject(section, line, about));

    let mut message = vec![language.say_with(
        &format!("{}.message", alert.rule),
        [("found", shortened(&block.text[span.clone()]).into())],
    )];
    let short_fix = fixes.first().filter(|fix| {
        !alert.rule.is_about_violence()
            && fix.title.chars().count() <= LONGEST_FIX_IN_MESSAGE
            && fix.edits.iter().any(|edit| !edit.text.is_empty())
    });
    message.extend(
        short_fix.map(|fix| language.say_with("note-fix", [("fix", fix.title.as_str().into())])),
    );
    let name = subject.as_ref().map_or("", |subject| &subject.name);
    message
        .extend(alert.note.as_ref().map(|note| language.say_with(note, [("name", name.into())])));
    Some(Finding {
        rule: alert.rule,
        severity,
        message: message.join(" "),
        range: block.source_range(span),
        fixes,
        subject,
    })
}

fn subject(section: &Section, line: &Line, about: &About) -> Subject {
    let own = (line, bytes(&line.scanned.words[about.name.clone()]));
    let evidence = about
        .woman
        .evidence
        .as_ref()
        .map(|place| (&section.lines[place.sentence], bytes(section.story.words(place))));
    let (named_in, name) = evidence.clone().unwrap_or(own);
    Subject {
        name: named_in.placed.block.text[name].to_owned(),
        title: about.title.map(|title| line.scanned.words[title].lower.to_string()),
        evidence: evidence.map(|(line, bytes)| line.placed.block.source_range(bytes)),
    }
}

/// Edits of a sentence's prose as a fix, titled with the new wording. `None` where markup forbids it.
pub fn fix(
    placed: &Placed,
    words: &[Word],
    span: Range<usize>,
    edits: &[Edit],
    safety: Safety,
    language: Language,
) -> Option<Fix> {
    let prose = &placed.block.text;
    let in_style = |edit: &Edit| {
        let text = placed.style.apply(&edit.text);
        Edit {
            range: edit.range.clone(),
            text: if words[0].is_shouted { text.to_uppercase() } else { text },
        }
    };
    let edits: Vec<_> = edits.iter().map(in_style).collect();
    if edits.windows(2).any(|pair| pair[0].range.end > pair[1].range.start) {
        return None;
    }
    let shown = span.start.min(edits.first()?.range.start)..span.end.max(edits.last()?.range.end);
    // An elided article is shown with its word.
    let shown = shown.start
        ..words
            .iter()
            .find(|word| word.range.start == shown.end && !word.is_punctuation())
            .map_or(shown.end, |next| next.range.end);
    let relative = |edit: &Edit| Edit {
        range: edit.range.start - shown.start..edit.range.end - shown.start,
        text: edit.text.clone(),
    };
    let result =
        common::apply(&prose[shown.clone()], &edits.iter().map(relative).collect::<Vec<_>>());
    let is_deletion = edits[0].text.is_empty() && edits[0].range.end >= span.end;
    let title = match is_deletion {
        true => language.say_with(
            "fix-delete",
            [("found", prose[edits[0].range.clone()].trim_matches([' ', ',']).into())],
        ),
        false => shortened(result.trim()),
    };
    Some(Fix { title, safety, edits: in_source(placed, &edits)? })
}

/// Neighbouring edits become one where no markup or line end lies between them.
fn in_source(placed: &Placed, edits: &[Edit]) -> Option<Vec<Edit>> {
    let block = &placed.block;
    let mut merged: Vec<Edit> = Vec::new();
    for edit in edits {
        let joined = merged.last().and_then(|last| {
            let (gap, whole) =
                (&block.text[last.range.end..edit.range.start], last.range.start..edit.range.end);
            let is_verbatim = block.source_range(whole.clone()).len() == whole.len();
            let is_plain = matches!(gap, "" | " ") && !last.range.is_empty() && is_verbatim;
            is_plain
                .then(|| Edit { range: whole, text: format!("{}{gap}{}", last.text, edit.text) })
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
