//! What the sentences around one say of an act of violence and of the attacker.

use super::{Cue, Evidence};
use crate::lexicon::lists::List;
use crate::model::{Fact, Facts, Frame, Reading};
use crate::text::Word;

/// Evidence counts from this many sentences away. A headline is explained by what follows it.
const SENTENCES_BEFORE: usize = 15;
const SENTENCES_AFTER: usize = 20;
/// A fact that makes a rewrite accuse somebody needs more than an even chance.
const SURE: f32 = 0.85;
const NEGATION_REACH: usize = 3;

/// What the text says of the attacker, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attacker {
    Unknown,
    Accused,
    Held,
    Confessed,
    Convicted,
}

pub struct Violence<'a> {
    near: &'a [Evidence<'a>],
    /// What the sentences that tell of no accident, war or robbery say between them.
    facts: Facts,
    /// How many sentences tell of harm to a woman, and how many of harm from another cause.
    harms: usize,
    other_causes: usize,
    is_sexual: bool,
}

impl<'a> Violence<'a> {
    pub(super) fn near(sentences: &'a [Evidence<'a>], at: usize) -> Self {
        let near = &sentences
            [at.saturating_sub(SENTENCES_BEFORE)..sentences.len().min(at + SENTENCES_AFTER + 1)];
        let mut violence =
            Self { near, facts: Facts::default(), harms: 0, other_causes: 0, is_sexual: false };
        for sentence in near {
            if sentence.tells_other_cause() {
                violence.other_causes += 1;
            } else if let Some(reading) = sentence.reading {
                violence.facts = violence.facts.or(reading.facts);
                violence.is_sexual |= reading.facts.says(Fact::Sexual)
                    && sentence
                        .words
                        .iter()
                        .any(|word| word.is(List::SexualAssault) || word.is(List::Assault));
                violence.harms += usize::from(reading.facts.says(Fact::Woman));
            }
        }
        violence
    }

    fn says(&self, fact: Fact) -> bool {
        self.facts.says(fact)
    }

    /// The words of each sentence that counts as near.
    pub fn sentences(&self) -> impl Iterator<Item = &'a [Word]> + use<'a> {
        self.near.iter().map(|sentence| sentence.words)
    }

    pub fn is_sexual(&self) -> bool {
        self.is_sexual
    }

    /// Whether a woman was killed or attacked, by whomever.
    pub fn harms_woman(&self) -> bool {
        self.harms > self.other_causes
    }

    /// Whether the story is of any death, injury or crime.
    pub fn tells_of_harm(&self) -> bool {
        self.harms + self.other_causes > 0 || self.says(Fact::Held)
    }

    /// Whether the violence is sexual, or by a partner, an ex, a relative, a stalker or a client.
    pub fn is_gender_based(&self) -> bool {
        // A killer may stage an accident, and a headline read like one, so once he is known those count for less.
        let is_attributed = self.facts.probability(Fact::Tie) > SURE
            && (self.says(Fact::Held) || self.facts.probability(Fact::AttackerNamed) > SURE)
            && 2 * self.harms > self.other_causes;
        is_attributed
            || ((self.says(Fact::Tie) || self.suspects_partner()) && self.harms_woman())
            || self.is_sexual
    }

    /// A man killed a woman, and nothing tells of a robbery, a feud or an accident: most such men knew her.
    pub fn is_unexplained_killing(&self) -> bool {
        let tells_it = |reading: &Reading| {
            reading.frame == Some(Frame::Killing)
                && [Fact::Woman, Fact::AttackerNamed]
                    .into_iter()
                    .all(|fact| reading.facts.probability(fact) > SURE)
        };
        self.other_causes == 0 && self.readings().any(|(_, reading)| tells_it(reading))
    }

    /// "Fermato il marito" tells of no violence by itself, so the encoder sees no tie in it.
    fn suspects_partner(&self) -> bool {
        self.near
            .iter()
            .any(|sentence| sentence.cue == Cue::PartnerSuspected && !sentence.tells_other_cause())
    }

    /// Whether no fix may insert a name.
    pub fn protects_names(&self) -> bool {
        self.says(Fact::Sexual) || self.says(Fact::Minor)
    }

    pub fn attacker(&self) -> Attacker {
        let is_affirmed = |fact| {
            self.readings().any(|(words, reading)| {
                reading.facts.probability(fact) > SURE
                    && is_settled(words)
                    && words.iter().any(|word| word.is(List::Admission))
            })
        };
        if is_affirmed(Fact::Convicted) {
            Attacker::Convicted
        } else if is_affirmed(Fact::Confessed) {
            Attacker::Confessed
        } else if self.sentences().any(clears_suspect) {
            Attacker::Unknown
        } else if self.says(Fact::Held) {
            Attacker::Held
        } else if self.says(Fact::AttackerNamed) || self.suspects_partner() {
            Attacker::Accused
        } else {
            Attacker::Unknown
        }
    }

    /// Whether the text calls the death a killing, and no longer leaves its cause open.
    pub fn is_killing(&self) -> bool {
        let has = |words: &[Word], list| words.iter().any(|word| word.is(list));
        // "Non si esclude il suicidio".
        let is_open = self.sentences().any(|words| {
            has(words, List::OpenCause) && (self.says(Fact::Open) || has(words, List::Negation))
        });
        self.readings().any(|(_, reading)| reading.frame == Some(Frame::Killing))
            && (!is_open || self.attacker() >= Attacker::Confessed)
    }

    /// The text's own word for the attacker's custody, and the sentence that has it.
    pub fn custody(&self) -> impl Iterator<Item = (usize, &'a [Word], &'a Reading)> {
        let held = self
            .readings()
            .filter(|(words, reading)| reading.facts.says(Fact::Held) && is_settled(words));
        held.filter_map(|(words, reading)| {
            Some((words.iter().position(|word| word.is(List::Custody))?, words, reading))
        })
    }

    fn readings(&self) -> impl Iterator<Item = (&'a [Word], &'a Reading)> + use<'a> {
        let on_topic = self.near.iter().filter(|sentence| !sentence.tells_other_cause());
        on_topic.filter_map(|sentence| Some((sentence.words, sentence.reading?)))
    }
}

/// An arrest, a confession or a conviction counts unless it is denied, doubted, asked for or dated to another year.
fn is_settled(words: &[Word]) -> bool {
    let is_year =
        |word: &Word| word.text.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
    !words.iter().any(|word| word.casts_doubt() || is_year(word))
}

/// "È stato scagionato", "il marito non è indagato".
fn clears_suspect(words: &[Word]) -> bool {
    let is_denied = |at: usize| {
        words[at.saturating_sub(NEGATION_REACH)..at].iter().any(|word| word.is(List::Negation))
    };
    (0..words.len())
        .any(|at| words[at].is(List::Cleared) || words[at].is(List::Custody) && is_denied(at))
}
