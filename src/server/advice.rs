//! What a writer can do about a sentence on violence, said before any score.

use super::document::Checked;
use crate::common::{Finding, Language};
use crate::engine::Passage;
use crate::model::{Attribute, Question, Scores};
use crate::presentation::clear_answer;

/// Plain text that may quote the draft.
pub struct Advice {
    pub action: String,
    /// The rule's, where a rule has something to say.
    pub reason: Option<String>,
}

/// The gravest finding on how a sentence tells its violence.
pub fn finding_in<'a>(checked: &'a Checked, passage: &Passage) -> Option<&'a Finding> {
    let findings = &checked.analysis.findings;
    let from = findings.partition_point(|finding| finding.range.start < passage.range.start);
    let inside = findings[from..].iter().take_while(|found| found.range.start < passage.range.end);
    let framing = inside.filter(|finding| finding.rule.is_about_violence());
    framing.min_by_key(|finding| std::cmp::Reverse(finding.severity))
}

pub fn on_finding(finding: &Finding, language: Language) -> Advice {
    let action = match finding.fixes.first() {
        Some(fix) => language.say_with("advice-fix", [("fix", fix.title(language).into())]),
        None => finding.message(language),
    };
    Advice { action, reason: Some(language.say(&format!("{}.why", finding.rule))) }
}

pub fn on_scores(scores: &Scores, language: Language) -> Advice {
    let is_clear = clear_answer(scores, Question::Blame) == Some(Attribute::Murderer);
    let id = if is_clear { "advice-clear" } else { "advice-unclear" };
    Advice { action: language.say(id), reason: None }
}

/// A question with its answer, such as "Whom readers will blame: no clear answer".
pub fn verdict(scores: &Scores, question: Question, language: Language) -> String {
    let answer = match clear_answer(scores, question) {
        Some(attribute) => language.say(&format!("attribute-{attribute}")),
        None => language.say("scores-no-clear-answer"),
    };
    format!("{}: {answer}", language.say(&format!("question-{question}")))
}
