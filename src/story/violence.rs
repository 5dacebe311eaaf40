//! What the sentences around one say of an act of violence and of the attacker.

use super::Told;
use crate::lexicon::{List, THRESHOLDS};
use crate::model::{Fact, Facts, Frame, Reading};
use crate::text::Word;

/// Evidence counts from this many sentences away. A headline is explained by what follows it.
const SENTENCES_BEFORE: usize = 15;
const SENTENCES_AFTER: usize = 20;
const NEGATION_REACH: usize = 3;

/// The sentences, out of `count`, that are near one.
pub(super) fn window(at: usize, count: usize) -> std::ops::Range<usize> {
    at.saturating_sub(SENTENCES_BEFORE)..count.min(at + SENTENCES_AFTER + 1)
}

/// What a sentence's words alone suggest of harm in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    None,
    PartnerSuspected,
    PartnerAttacked,
    OtherCause,
    /// "Nel film…": the models take a plot for news.
    Fiction,
}

impl Cue {
    pub fn of(words: &[Word]) -> Self {
        // "L'ex sindaco" is nobody's partner.
        let qualifies_next = |at: usize| {
            words[at].is(List::Prefix) && words.get(at + 1).is_some_and(|next| next.is_content())
        };
        let has = |list| (0..words.len()).any(|at| words[at].is(list) && !qualifies_next(at));
        if words.windows(2).any(|pair| pair[0].is(List::BeforeFiction) && pair[1].is(List::Fiction))
        {
            Self::Fiction
        } else if has(List::OtherCause) {
            Self::OtherCause
        } else if has(List::Partner) && has(List::Suspicion) {
            Self::PartnerSuspected
        } else if has(List::FemalePartner) && has(List::Attack) {
            Self::PartnerAttacked
        } else {
            Self::None
        }
    }
}

/// What one sentence says of harm.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    /// It is of an accident, an illness, a war, a robbery or a plot, and its facts do not count.
    is_other: bool,
    facts: Facts,
    is_sexual: bool,
    suspects_partner: bool,
}

impl Harm {
    pub fn of_each(sentences: &[Told]) -> Vec<Self> {
        let tells = |reading: &Reading| {
            [Fact::Woman, Fact::Sexual, Fact::OtherCause, Fact::Held]
                .iter()
                .any(|&fact| reading.facts.says(fact))
        };
        let is_needed = sentences.iter().filter_map(|told| told.reading).any(tells);
        sentences.iter().take_while(|_| is_needed).map(Self::of).collect()
    }

    fn of(told: &Told) -> Self {
        let facts = told.reading.map(|reading| reading.facts).unwrap_or_default();
        let is_about_her = facts.says(Fact::Woman) || facts.says(Fact::Sexual);
        if facts.says(Fact::OtherCause)
            || told.cue == Cue::Fiction
            || told.cue == Cue::OtherCause && !is_about_her
        {
            return Self { is_other: true, ..Self::default() };
        }
        let is_sexual = facts.says(Fact::Sexual) && told.has(List::SexualAssault);
        Self {
            is_other: false,
            facts,
            is_sexual,
            suspects_partner: told.cue == Cue::PartnerSuspected,
        }
    }
}

/// What the text says of the attacker, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attacker {
    Unknown,
    Accused,
    /// He confessed or was convicted.
    Established,
}

pub struct Violence<'a> {
    near: &'a [Told<'a>],
    harms: &'a [Harm],
    /// What the sentences that tell of no other cause say between them.
    all: Harm,
    /// How many sentences tell of harm to a woman, and how many of harm from another cause.
    against_woman: usize,
    from_other_cause: usize,
}

impl<'a> Violence<'a> {
    pub(super) fn near(sentences: &'a [Told<'a>], harms: &'a [Harm], at: usize) -> Self {
        let window = window(at, sentences.len());
        let (near, harms) = (&sentences[window.clone()], harms.get(window).unwrap_or_default());
        let mut violence =
            Self { near, harms, all: Harm::default(), against_woman: 0, from_other_cause: 0 };
        for harm in harms {
            violence.from_other_cause += usize::from(harm.is_other);
            violence.against_woman += usize::from(harm.facts.says(Fact::Woman));
            violence.all.facts = violence.all.facts.or(harm.facts);
            violence.all.is_sexual |= harm.is_sexual;
            violence.all.suspects_partner |= harm.suspects_partner;
        }
        violence
    }

    fn says(&self, fact: Fact) -> bool {
        self.all.facts.says(fact)
    }

    fn is_sure_of(&self, fact: Fact) -> bool {
        self.all.facts.probability(fact) > THRESHOLDS.sure
    }

    /// The sentences that count as near.
    pub fn sentences(&self) -> &'a [Told<'a>] {
        self.near
    }

    pub fn is_sexual(&self) -> bool {
        self.all.is_sexual
    }

    /// Whether a woman was killed or attacked, by whomever.
    pub fn harms_woman(&self) -> bool {
        self.against_woman > self.from_other_cause
    }

    /// Whether the story is of any death, injury or crime.
    pub fn tells_of_harm(&self) -> bool {
        self.against_woman + self.from_other_cause > 0 || self.says(Fact::Held) || self.is_sexual()
    }

    /// The share of the sentences about harm that tell of another cause.
    pub fn share_of_other_causes(&self) -> f32 {
        self.from_other_cause as f32 / (self.from_other_cause + self.against_woman + 1) as f32
    }

    /// Whether the violence is sexual, or by a partner, an ex, a relative, a stalker or a client.
    pub fn is_gender_based(&self) -> bool {
        // A killer may stage an accident, and a headline read like one, so once he is known those count for less.
        let is_attributed = self.is_sure_of(Fact::Tie)
            && (self.says(Fact::Held) || self.is_sure_of(Fact::AttackerNamed))
            && 2 * self.against_woman > self.from_other_cause;
        // "Fermato il marito" tells of no violence by itself, so the encoder sees no tie in it.
        let has_tie = self.says(Fact::Tie) || self.all.suspects_partner;
        is_attributed || has_tie && self.harms_woman() || self.is_sexual()
    }

    /// Whether the rules on violence may apply at all.
    pub fn may_be_gender_based(&self) -> bool {
        self.harms_woman() || self.is_gender_based()
    }

    /// Whether the unread sentences may yet show that they do.
    pub fn is_worth_reading(&self) -> bool {
        self.may_be_gender_based() || self.all.suspects_partner
    }

    /// Whether no fix may insert a name.
    pub fn protects_names(&self) -> bool {
        self.says(Fact::Sexual) || self.says(Fact::Minor)
    }

    pub fn attacker(&self) -> Attacker {
        let is_established = self.readings().any(|(told, reading)| {
            let probability = |fact| reading.facts.probability(fact);
            probability(Fact::Confessed).max(probability(Fact::Convicted)) > THRESHOLDS.sure
                && is_settled(told.words)
                && told.has(List::Admission)
        });
        let is_accused =
            self.says(Fact::Held) || self.says(Fact::AttackerNamed) || self.all.suspects_partner;
        if is_established {
            Attacker::Established
        } else if is_accused && !self.near.iter().any(|told| clears_suspect(told.words)) {
            Attacker::Accused
        } else {
            Attacker::Unknown
        }
    }

    /// Whether the text calls the death a killing, and no longer leaves its cause open.
    pub fn is_killing(&self) -> bool {
        // "Non si esclude il suicidio".
        let is_open = |told: &Told| {
            told.has(List::OpenCause) && (self.says(Fact::Open) || told.has(List::Negation))
        };
        self.readings().any(|(_, reading)| reading.frame == Some(Frame::Killing))
            && (!self.near.iter().any(is_open) || self.attacker() == Attacker::Established)
    }

    /// The sentences that say, as plain fact, that somebody is held.
    pub fn arrests(&self) -> impl Iterator<Item = (&'a Told<'a>, &'a Reading)> + use<'a> {
        self.readings()
            .filter(|(told, reading)| reading.facts.says(Fact::Held) && is_settled(told.words))
    }

    fn readings(&self) -> impl Iterator<Item = (&'a Told<'a>, &'a Reading)> + use<'a> {
        let on_topic = self.near.iter().zip(self.harms).filter(|(_, harm)| !harm.is_other);
        on_topic.filter_map(|(told, _)| Some((told, told.reading?)))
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
