//! Why: a rule's explanation, and how readers are predicted to take a sentence about violence.

use strum::IntoEnumIterator;
use tower_lsp_server::ls_types::{
    Hover, HoverContents, MarkupContent, MarkupKind, TextDocumentPositionParams,
};

use super::advice::{self, Advice};
use super::session::Session;
use crate::common::Language;
use crate::engine::{Influence, Passage};
use crate::explanation;
use crate::model::{Question, Scores};
use crate::presentation::{bar, is_extrapolated, telling};

pub async fn at(session: &Session, params: TextDocumentPositionParams) -> Option<Hover> {
    let checked = session.checked(&params.text_document.uri, |_| true).await?;
    let (text, language) = (&checked.draft.text, checked.draft.language());
    let offset = text.offset(params.position);
    let findings = checked.analysis.findings.iter().filter(|found| found.range.contains(&offset));
    let finding = findings.min_by_key(|finding| finding.range.len());
    let passage = checked.analysis.passages.iter().find(|passage| passage.range.contains(&offset));
    let range = finding.map(|finding| &finding.range).or(passage.map(|passage| &passage.range))?;

    let page = Page { language, is_markdown: session.editor.abilities().shows_markdown };
    let explained = finding.map(|finding| explanation::explain(finding.rule, language));
    let mut parts = Vec::from_iter(explained);
    if let Some(passage) = passage {
        let framing = finding.filter(|finding| finding.rule.is_about_violence());
        let advice = match framing.or_else(|| advice::finding_in(&checked, passage)) {
            Some(finding) => Some(advice::on_finding(finding, language)),
            None => passage.scores.map(|scores| advice::on_scores(&scores, language)),
        };
        if let Some(reason) = advice.as_ref().and_then(|advice| advice.reason.as_deref()) {
            parts.iter_mut().for_each(|explained| *explained = without(explained, reason));
        }
        let influences = match passage.scores {
            Some(_) => session.influences.of(passage).await,
            None => Some([].into()),
        };
        // An explanation of the wording under the cursor comes first, and one of the framing last.
        let place = if framing.is_some() { 0 } else { parts.len() };
        parts.insert(place, page.describe(passage, advice, influences.as_deref()));
    }
    let kind = if page.is_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value: parts.join("\n\n---\n\n") }),
        range: Some(text.range(range)),
    })
}

#[derive(Clone, Copy)]
struct Page {
    language: Language,
    is_markdown: bool,
}

impl Page {
    fn describe(
        self,
        passage: &Passage,
        advice: Option<Advice>,
        influences: Option<&[Influence]>,
    ) -> String {
        let Self { language, is_markdown } = self;
        let mut paragraphs = Vec::new();
        if let Some(Advice { action, reason }) = advice {
            paragraphs.push(if is_markdown { format!("**{}**", as_text(&action)) } else { action });
            paragraphs.extend(reason);
        }
        if let Some(scores) = &passage.scores {
            let chart = chart(scores, language);
            paragraphs.push(if is_markdown { format!("```text\n{chart}\n```") } else { chart });
            match influences {
                Some(influences) => paragraphs.extend(self.moving_words(influences)),
                None => paragraphs.push(language.say("hover-words-later")),
            }
            if is_extrapolated(passage) {
                paragraphs.push(language.say("scores-extrapolated"));
            }
            paragraphs.push(language.say("scores-meaning"));
        }
        paragraphs.push(telling(passage, language));
        paragraphs.join("\n\n")
    }

    fn moving_words(self, influences: &[Influence]) -> impl Iterator<Item = String> {
        let headings = [("scores-raises", 1.0), ("scores-lowers", -1.0)];
        headings.into_iter().filter_map(move |(heading, sign)| {
            let moving = influences.iter().filter(|influence| influence.effect * sign > 0.0);
            let words: Vec<_> = moving.map(|moved| moved.word.as_str()).collect();
            let words = (!words.is_empty()).then(|| words.join(", "))?;
            let words = if self.is_markdown { as_code(&words) } else { words };
            Some(format!("{}: {words}", self.language.say(heading)))
        })
    }
}

/// An explanation less the paragraph that has been said already.
fn without(explanation: &str, said: &str) -> String {
    let paragraphs = explanation.split("\n\n").filter(|paragraph| !paragraph.ends_with(said));
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

fn chart(scores: &Scores, language: Language) -> String {
    let mut lines = vec![language.say("hover-scale")];
    for question in Question::iter() {
        lines.push(advice::verdict(scores, question, language));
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

/// Words that may be a draft's, as one line in which Markdown finds no markup.
fn as_text(words: &str) -> String {
    let escaped = |c| r"\`*_[]<>&~$@".contains(c).then_some('\\').into_iter().chain([c]);
    words.replace(char::is_control, " ").trim().chars().flat_map(escaped).collect()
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
        let advice = Advice { action: word.into(), reason: None };
        let page = Page { language: Language::English, is_markdown: true };
        let markdown = page.describe(&passage, Some(advice), Some(&influences));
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
