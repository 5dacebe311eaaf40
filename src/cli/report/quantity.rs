//! Everything that the report counts, and what each count is set against.

use std::fmt::{self, Display};

use serde::Serialize;
use strum::{Display, EnumIter, IntoEnumIterator};

use super::statistics::Kind;
use crate::common::{Gender, Rule};
use crate::lexicon::Tone;
use crate::model::{Attribute, Construction, Frame, Intent, Question, Scores};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Display, EnumIter)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    All,
    Headlines,
    Bodies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Quantity {
    Words,
    /// Of every rule, but never a hint.
    Findings,
    FindingsOnViolence,
    Rule(Rule),
    Hints,
    /// `None` where the gender is unknown.
    People(Presence, Option<Gender>),
    PeopleOfKnownGender(Presence),
    /// Sentences about violence.
    Passages,
    Scored,
    /// By its place in [`answers`].
    Score(u8),
    Framed,
    Told(Telling),
    Blame(Telling),
    TalkOfAssault,
    Intent(Intent),
    WordsAmong(Among),
    Tone(Tone, Among),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    Named,
    Quoted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Telling {
    Frame(Frame),
    Construction(Construction),
}

/// Some of the sentences on sexual assault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Among {
    Intent(Intent),
    /// Those of the [`marked_intents`] for a tone.
    Marked(Tone),
    Others(Tone),
}

pub const BLAME_ON_ATTACKER: Quantity = Quantity::Score(0);

/// What each of a sentence's scores answers, in their order.
pub fn answers() -> Vec<(Question, Attribute)> {
    let scores = Scores::default();
    let of = |question| scores.answers(question).map(move |(to, _)| (question, to));
    Question::iter().flat_map(of).collect()
}

/// The intents in which Pandey et al. (2018) found more of a tone.
pub fn marked_intents(tone: Tone) -> &'static [Intent] {
    match tone {
        Tone::Causation => &[Intent::Accusational, Intent::Validational],
        Tone::Certainty => &[Intent::Validational],
        Tone::Power | Tone::NegativeEmotion => &[Intent::Sensational],
    }
}

impl Telling {
    pub fn all() -> impl Iterator<Item = Self> {
        Frame::iter().map(Self::Frame).chain(Construction::iter().map(Self::Construction))
    }
}

impl Quantity {
    /// What this is a rate, a share or a mean of, unless it is a plain count.
    pub fn base(self) -> Option<(Kind, Self)> {
        Some(match self {
            Self::Findings | Self::FindingsOnViolence | Self::Rule(_) => (Kind::Rate, Self::Words),
            Self::People(presence, Some(_)) => (Kind::Share, Self::PeopleOfKnownGender(presence)),
            Self::Score(_) => (Kind::Mean, Self::Scored),
            Self::Told(Telling::Frame(_)) => (Kind::Share, Self::Framed),
            Self::Told(Telling::Construction(_)) => (Kind::Share, Self::Scored),
            Self::Blame(telling) => (Kind::Mean, Self::Told(telling)),
            Self::Intent(_) => (Kind::Share, Self::TalkOfAssault),
            Self::Tone(_, among) => (Kind::Share, Self::WordsAmong(among)),
            _ => return None,
        })
    }

    /// Those that a group has figures for.
    pub fn of_groups(rules: impl Iterator<Item = Rule>) -> impl Iterator<Item = Self> {
        [Self::Findings, Self::FindingsOnViolence]
            .into_iter()
            .chain(rules.map(Self::Rule))
            .chain(Presence::iter().map(|presence| Self::People(presence, Some(Gender::Woman))))
            .chain((0..).zip(answers()).map(|(at, _)| Self::Score(at)))
            .chain(Telling::all().flat_map(|telling| [Self::Told(telling), Self::Blame(telling)]))
            .chain(Intent::iter().map(Self::Intent))
    }
}

/// The names in JSON and CSV, which programs rely on.
impl Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Words | Self::WordsAmong(_) => write!(f, "words"),
            Self::Findings => write!(f, "findings"),
            Self::FindingsOnViolence => write!(f, "findings.violence"),
            Self::Rule(rule) => write!(f, "findings.{rule}"),
            Self::Hints => write!(f, "hints"),
            Self::People(presence, Some(Gender::Woman)) => write!(f, "{presence}.women"),
            Self::People(presence, Some(Gender::Man)) => write!(f, "{presence}.men"),
            Self::People(presence, None) => write!(f, "{presence}.unknown"),
            Self::PeopleOfKnownGender(presence) => write!(f, "{presence}.known"),
            Self::Passages => write!(f, "passages"),
            Self::Scored => write!(f, "scored"),
            Self::Score(at) => {
                let (question, attribute) = answers()[usize::from(at)];
                write!(f, "{question}.{attribute}")
            }
            Self::Framed => write!(f, "frame"),
            Self::Told(Telling::Frame(frame)) => write!(f, "frame.{frame}"),
            Self::Told(Telling::Construction(kind)) => write!(f, "construction.{kind}"),
            Self::Blame(telling) => write!(f, "{}.blame", Self::Told(telling)),
            Self::TalkOfAssault => write!(f, "intent"),
            Self::Intent(intent) => write!(f, "intent.{intent}"),
            Self::Tone(tone, Among::Intent(intent)) => write!(f, "{tone}.{intent}"),
            Self::Tone(tone, Among::Marked(_)) => write!(f, "{tone}.marked"),
            Self::Tone(tone, Among::Others(_)) => write!(f, "{tone}.others"),
        }
    }
}
