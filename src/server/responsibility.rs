//! The scores of a whole document: as data for a client's own display, and as inlay hints.

use serde_json::{Value, json};
use strum::IntoEnumIterator;
use tower_lsp_server::ls_types::{InlayHint, InlayHintLabel, InlayHintTooltip, Range};

use super::actions::touch;
use super::advice::{self, Advice};
use super::document::Checked;
use crate::engine::Passage;
use crate::model::{Question, Scores};
use crate::presentation::{answers, bar, is_extrapolated};
use crate::voices::Voices;

/// The answer to `equa/responsibility`.
pub fn report(checked: &Checked) -> Value {
    let passages = &checked.analysis.passages;
    let passage = |passage: &Passage| {
        let mut fields = json!({
            "range": checked.draft.text.range(&passage.range),
            "text": passage.text,
            "isHeadline": passage.is_headline,
            "extrapolated": is_extrapolated(passage),
            "frame": passage.frame,
            "construction": passage.construction,
            "intent": passage.intent,
        });
        for question in Question::iter() {
            fields[question.to_string()] = json!(passage.scores.map(|all| answers(&all, question)));
        }
        fields
    };
    let mean = Scores::mean(passages.iter().filter_map(|passage| passage.scores));
    let mut report = json!({
        "version": checked.draft.version,
        "summary": mean.map(by_question),
        "passages": passages.iter().map(passage).collect::<Value>(),
    });
    let excluded = || checked.draft.language().say("server-excluded");
    if let Some(why) = checked.draft.terms.is_excluded.then(excluded).or(checked.notice.clone()) {
        report["unchecked"] = why.into();
    }
    if checked.analysis.voices != Voices::default() {
        report["voices"] = json!(checked.analysis.voices);
    }
    if let Some(mean) = mean {
        report["reading"] = reading(checked, &mean);
    }
    report
}

/// The summary in words. It starts from the gravest finding, and of those from the first.
fn reading(checked: &Checked, mean: &Scores) -> Value {
    let language = checked.draft.language();
    let passages = checked.analysis.passages.iter();
    let findings = passages.filter_map(|passage| advice::finding_in(checked, passage));
    let gravest = findings.min_by_key(|finding| std::cmp::Reverse(finding.severity));
    let Advice { action, reason } = match gravest {
        Some(finding) => advice::on_finding(finding, language),
        None => advice::on_scores(mean, language),
    };
    let answers = Question::iter().map(|question| advice::verdict(mean, question, language));
    json!({
        "advice": action,
        "reason": reason,
        "range": gravest.map(|finding| checked.draft.text.range(&finding.range)),
        "answers": answers.collect::<Value>(),
    })
}

/// The blame on the attacker, after each sentence that ends in the range.
pub fn hints(checked: &Checked, range: Range) -> Vec<InlayHint> {
    let (text, language) = (&checked.draft.text, checked.draft.language());
    let visible = text.offsets(range);
    let hint = |passage: &Passage| {
        let blame = [("bar", bar(passage.scores?.blame_on_attacker()).into())];
        let (mark, note) = if is_extrapolated(passage) {
            ("≈ ", "scores-extrapolated")
        } else {
            ("", "scores-meaning")
        };
        Some(InlayHint {
            position: text.position(passage.range.end),
            label: InlayHintLabel::String(format!(
                "{mark}{}",
                language.say_with("hint-blame", blame)
            )),
            tooltip: Some(InlayHintTooltip::String(language.say(note))),
            padding_left: Some(true),
            padding_right: None,
            kind: None,
            text_edits: None,
            data: None,
        })
    };
    let ends_in_view =
        |passage: &&Passage| touch(&(passage.range.end..passage.range.end), &visible);
    checked.analysis.passages.iter().filter(ends_in_view).filter_map(hint).collect()
}

fn by_question(scores: Scores) -> Value {
    Question::iter().map(|question| (question.to_string(), answers(&scores, question))).collect()
}
