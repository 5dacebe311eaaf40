//! How a passage and its scores are put, whichever front end shows them.

use serde_json::Value;

use crate::common::Language;
use crate::engine::Passage;
use crate::model::{Attribute, Question, Scores};

/// An answer that leads the next by less than this, in standard deviations, is a near tie.
const CLEAR_LEAD: f32 = 0.25;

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

/// The answer that stands out: above the average, and well above every other.
pub fn clear_answer(scores: &Scores, question: Question) -> Option<Attribute> {
    let mut ranked: Vec<_> = scores.answers(question).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [(first, highest), (_, next), ..] = ranked[..] else { return None };
    (highest > 0.0 && highest - next >= CLEAR_LEAD).then_some(first)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_tie_is_no_answer() {
        let blamed = |blame: [f32; 5]| {
            let mut scores = Scores::default();
            scores.0[..5].copy_from_slice(&blame);
            clear_answer(&scores, Question::Blame)
        };
        assert_eq!(blamed([0.10, -0.08, 0.16, -0.3, -0.3]), None);
        assert_eq!(blamed([-0.1, -0.9, -0.9, -0.9, -0.9]), None);
        assert_eq!(blamed([0.9, -0.08, 0.16, -0.3, -0.3]), Some(Attribute::Murderer));
    }
}
