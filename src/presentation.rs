//! How a passage and its scores are put, whichever front end shows them.

use serde_json::Value;

use crate::common::Language;
use crate::engine::Passage;
use crate::model::{Question, Scores};

/// The frame, construction and intent, where they apply.
pub fn telling(passage: &Passage, language: Language) -> String {
    let parts = [
        ("frame", passage.frame.map(|frame| frame.to_string())),
        ("construction", passage.construction.map(|construction| construction.to_string())),
        ("intent", passage.intent.map(|intent| intent.to_string())),
    ];
    let said = parts.into_iter().filter_map(|(part, value)| {
        Some(format!("{}: {}", language.say(part), language.say(&format!("{part}-{}", value?))))
    });
    said.collect::<Vec<_>>().join(" · ")
}

/// The ratings behind the scores are of Italian text alone.
pub fn is_extrapolated(passage: &Passage) -> bool {
    passage.scores.is_some() && passage.language != Language::Italian
}

/// Empty at -1.5 and full at 1.5, which is about the range of readers' ratings.
pub fn bar(score: f32) -> String {
    let filled = ((score + 1.5) / 3.0 * 10.0).round().clamp(0.0, 10.0) as usize;
    "█".repeat(filled) + &"░".repeat(10 - filled)
}

/// One question's scores as a JSON object, by attribute.
pub fn answers(scores: &Scores, question: Question) -> Value {
    scores.answers(question).map(|(to, score)| (to.to_string(), rounded(score))).collect()
}

pub fn rounded(score: f32) -> f64 {
    (f64::from(score) * 1000.0).round() / 1000.0
}
