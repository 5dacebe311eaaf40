//! Why: a rule's explanation, and how readers are predicted to take a sentence about violence.

use strum::IntoEnumIterator;
use tower_lsp_server::ls_types::{
    Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams,
};

use super::session::Session;
use crate::common::Language;
use crate::engine::{Influence, Passage};
use crate::explanation;
use crate::model::{Question, Scores};
use crate::presentation::{bar, is_extrapolated, telling};

pub async fn at(session: &Session, params: TextDocumentPositionParams) -> Option<Hover> {
    let checked = session.checked(&params.text_document.uri, |_| true).await?;
    let (text, language) = (&checked.draft.text, checked.draft.settings.message_language);
    let offset = text.offset(params.position);
    let findings = checked.analysis.findings.iter().filter(|found| found.range.contains(&offset));
    let finding = findings.min_by_key(|finding| finding.range.len());
    let passage = checked.analysis.passages.iter().find(|passage| passage.range.contains(&offset));
    let range = finding.map(|finding| &finding.range).or(passage.map(|passage| &passage.range))?;

    let is_markdown = session.editor.abilities().shows_markdown;
    let mut parts = Vec::new();
    if let Some(passage) = passage {
        let influences = influences(session, passage.clone()).await;
        parts.push(describe(passage, &influences, language, is_markdown));
    }
    if let Some(finding) = finding {
        // An explanation of the wording under the cursor comes first, and one of the framing last.
        let place = if finding.rule.is_about_violence() { parts.len() } else { 0 };
        parts.insert(place, explanation::explain(finding.rule, language));
    }
    let kind = if is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value: parts.join("\n\n---\n\n") }),
        range: Some(text.range(range)),
    })
}

async fn influences(session: &Session, passage: Passage) -> Vec<Influence> {
    if passage.scores.is_none() {
        return Vec::new();
    }
    let influences = session.workers.run(move |engine| engine.influences(&passage)).await;
    influences.ok().and_then(Result::ok).unwrap_or_default()
}

fn describe(
    passage: &Passage,
    influences: &[Influence],
    language: Language,
    is_markdown: bool,
) -> String {
    let mut paragraphs = vec![telling(passage, language)];

    if let Some(scores) = &passage.scores {
        let chart = chart(scores, language);
        paragraphs.push(if is_markdown { format!("```text\n{chart}\n```") } else { chart });
        for (heading, sign) in [("scores-raises", 1.0), ("scores-lowers", -1.0)] {
            let moving = influences.iter().filter(|influence| influence.effect * sign > 0.0);
            let words: Vec<_> = moving.map(|moved| moved.word.as_str()).collect();
            if !words.is_empty() {
                let words = words.join(", ");
                let words = if is_markdown { as_code(&words) } else { words };
                paragraphs.push(format!("{}: {words}", language.say(heading)));
            }
        }
        if is_extrapolated(passage) {
            paragraphs.push(language.say("scores-extrapolated"));
        }
        paragraphs.push(language.say("scores-meaning"));
    }
    paragraphs.join("\n\n")
}

fn chart(scores: &Scores, language: Language) -> String {
    let mut lines = Vec::new();
    for question in Question::iter() {
        lines.push(language.say(&format!("question-{question}")));
        for (attribute, score) in scores.answers(question) {
            let mut line =
                format!("  {} {}", bar(score), language.say(&format!("attribute-{attribute}")));
            if Scores::is_weak(question, attribute) {
                line += &format!(" ({})", language.say("scores-weak"));
            }
            lines.push(line);
        }
    }
    lines.join("\n")
}

/// A draft's words as a code span, inside which Markdown has no links, images or HTML.
fn as_code(words: &str) -> String {
    let longest_run = words.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    format!("{fence} {} {fence}", words.replace(char::is_control, " "))
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser, Tag};

    use super::*;

    #[test]
    fn a_drafts_words_stay_text() {
        let word = "`` ![x](https://example.org/x) <img src=x>\n\n# [a](command:b) `";
        let passage = Passage {
            range: 0..0,
            text: String::new(),
            language: Language::Italian,
            is_headline: false,
            frame: None,
            construction: None,
            intent: None,
            scores: Some(Scores::default()),
        };
        let influences = [Influence { word: word.into(), effect: 1.0 }];
        let markdown = describe(&passage, &influences, Language::English, true);
        let events: Vec<_> = Parser::new(&markdown).collect();
        assert!(events.contains(&Event::Code(word.replace('\n', " ").into())), "{markdown}");
        let is_live = |event: &Event| {
            matches!(
                event,
                Event::InlineHtml(_) | Event::Start(Tag::Link { .. } | Tag::Image { .. })
            )
        };
        assert!(!events.iter().any(is_live), "{markdown}");
    }
}
