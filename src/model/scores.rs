//! What the encoder says of a whole sentence: frame, intent and perceived responsibility.

use serde::Serialize;
use strum::{Display, EnumIter, EnumString};

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Display,
    EnumIter,
    EnumString,
    Default,
)]
pub enum Frame {
    #[default]
    Killing,
    Death,
    #[serde(rename = "Dead_or_alive")]
    #[strum(serialize = "Dead_or_alive")]
    DeadOrAlive,
    Event,
    Catastrophe,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Display,
    EnumIter,
    EnumString,
    Default,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Construction {
    #[default]
    Active,
    Passive,
    Intransitive,
    Impersonal,
    Nonverbal,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Display,
    EnumIter,
    EnumString,
    Default,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Intent {
    #[default]
    None,
    Accusational,
    Validational,
    Sensational,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Question {
    Blame,
    Cause,
    Focus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Attribute {
    Murderer,
    Victim,
    Human,
    Object,
    Concept,
    None,
}

/// What each of the thirteen scores answers, in the encoder's order.
const ANSWERS: [(Question, Attribute); 13] = [
    (Question::Blame, Attribute::Murderer),
    (Question::Blame, Attribute::Victim),
    (Question::Blame, Attribute::Object),
    (Question::Blame, Attribute::Concept),
    (Question::Blame, Attribute::None),
    (Question::Cause, Attribute::Human),
    (Question::Cause, Attribute::Object),
    (Question::Cause, Attribute::Concept),
    (Question::Cause, Attribute::None),
    (Question::Focus, Attribute::Murderer),
    (Question::Focus, Attribute::Victim),
    (Question::Focus, Attribute::Object),
    (Question::Focus, Attribute::Concept),
];

/// How readers are predicted to share out responsibility, as z-scores: mostly within ±1.5.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Scores(pub [f32; ANSWERS.len()]);

impl Scores {
    pub fn answers(&self, question: Question) -> impl Iterator<Item = (Attribute, f32)> {
        let all = ANSWERS.into_iter().zip(self.0);
        all.filter(move |((asked, _), _)| *asked == question).map(|((_, to), score)| (to, score))
    }

    pub fn most_salient(&self, question: Question) -> Attribute {
        let highest = self.answers(question).max_by(|a, b| a.1.total_cmp(&b.1));
        highest.map_or(Attribute::None, |(attribute, _)| attribute)
    }

    pub fn blame_on_attacker(&self) -> f32 {
        self.0[0]
    }

    pub fn focus_on_attacker(&self) -> f32 {
        self.0[9]
    }

    pub fn mean(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (mut sum, mut count) = (Self::default().0, 0_usize);
        for scores in all {
            sum.iter_mut().zip(scores.0).for_each(|(total, score)| *total += score);
            count += 1;
        }
        (count > 0).then(|| Self(sum.map(|total| total / count as f32)))
    }

    /// Whether readers' ratings of this answer are barely predictable, so that it is shown as weak.
    pub fn is_weak(question: Question, attribute: Attribute) -> bool {
        matches!(
            (question, attribute),
            (Question::Blame, Attribute::Victim) | (Question::Cause, Attribute::None)
        )
    }
}
