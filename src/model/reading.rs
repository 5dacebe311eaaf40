//! What the encoder makes of a sentence.

use std::ops::Range;

use strum::{EnumCount, EnumString};

use super::{Construction, Frame, Intent, Scores};
use crate::common::Rule;

#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// One for each word. Their heads make a tree in which every phrase is a run of words.
    pub tokens: Vec<Token>,
    /// Every marker that the tagger gives any chance, by word.
    pub marks: Vec<Mark>,
    /// Every word that has any chance of following a noun's gender, by noun.
    pub agreements: Vec<Agreement>,
    /// `None` where the sentence tells of no death.
    pub frame: Option<Frame>,
    /// The frame that fits best, even where none fits well.
    pub nearest_frame: Frame,
    /// Whether it tells of an assault that the victim survived.
    pub is_assault: bool,
    pub construction: Construction,
    pub intent: Intent,
    /// The probability that the intent is accusational, whichever is likeliest.
    pub accusational: f32,
    pub sensational: f32,
    pub facts: Facts,
    pub scores: Scores,
}

#[derive(Debug, Clone, Copy)]
pub struct Mark {
    pub word: usize,
    pub rule: Rule,
    pub probability: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Agreement {
    pub noun: usize,
    pub word: usize,
    pub probability: f32,
}

impl Reading {
    /// For words that no model has read. A capital past the first word is taken for a name's.
    pub fn blank(words: &[&str]) -> Self {
        let token = |(at, word): (usize, &&str)| {
            let is_name = word.starts_with(char::is_uppercase) && at > 0;
            Token { pos: if is_name { Pos::Propn } else { Pos::Other }, ..Token::default() }
        };
        Self { tokens: words.iter().enumerate().map(token).collect(), ..Self::default() }
    }

    /// Whether the sentence says who did it, or that somebody is held for it.
    pub fn names_attacker(&self) -> bool {
        [Fact::AttackerNamed, Fact::Held, Fact::Confessed, Fact::Convicted]
            .into_iter()
            .any(|fact| self.facts.says(fact))
    }

    pub fn tells_of_violence(&self) -> bool {
        self.frame.is_some() || self.is_assault
    }

    /// The most that the tagger gives a rule on any of these words.
    pub fn support(&self, rule: Rule, words: Range<usize>) -> f32 {
        words.map(|word| self.marked(word, |other| other == rule)).fold(0.0, f32::max)
    }

    /// The probability that a word has the marker of any of some rules.
    pub fn marked(&self, word: usize, is_counted: impl Fn(Rule) -> bool) -> f32 {
        let marks = self.marks.iter().filter(|mark| mark.word == word && is_counted(mark.rule));
        marks.map(|mark| mark.probability).sum()
    }

    /// The probability that a word follows the gender of the person whom a noun denotes.
    pub fn agrees(&self, noun: usize, word: usize) -> f32 {
        let found = self.agreements.iter().find(|one| (one.noun, one.word) == (noun, word));
        found.map_or(0.0, |one| one.probability)
    }
}

/// Whether a yes is likelier than a no.
pub fn is_likely(probability: f32) -> bool {
    probability > 0.5
}

/// A head's choice, and the probability that it gives it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Likely<T> {
    pub value: T,
    pub probability: f32,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Token {
    pub pos: Pos,
    pub gender: GrammaticalGender,
    pub is_plural: bool,
    pub form: VerbForm,
    pub relation: Relation,
    /// The word that this one depends on; the root depends on itself.
    pub head: usize,
    /// The likeliest other word to begin the name of the person whom this noun denotes.
    pub referent: Likely<usize>,
    /// The probability that the word is part of a person's name.
    pub person: f32,
    /// The probability that it is part of a woman's.
    pub woman: f32,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Pos {
    Adj,
    Adp,
    Adv,
    Aux,
    Cconj,
    Det,
    Noun,
    Num,
    Pron,
    Propn,
    Sconj,
    Verb,
    #[default]
    Other,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum GrammaticalGender {
    Masc,
    Fem,
    #[default]
    None,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum VerbForm {
    Fin,
    Part,
    Inf,
    Ger,
    #[default]
    None,
}

/// The relations of Universal Dependencies that anything here reads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString)]
pub enum Relation {
    #[strum(serialize = "root")]
    Root,
    #[strum(serialize = "nsubj")]
    Subject,
    #[strum(serialize = "nsubj:pass")]
    PassiveSubject,
    #[strum(serialize = "obj")]
    Object,
    #[strum(serialize = "obl")]
    Oblique,
    #[strum(serialize = "obl:agent")]
    Agent,
    #[strum(serialize = "nmod")]
    NounModifier,
    #[strum(serialize = "amod")]
    Adjective,
    #[strum(serialize = "appos", serialize = "flat", serialize = "compound")]
    Apposition,
    #[strum(serialize = "det", serialize = "det:poss")]
    Determiner,
    #[strum(serialize = "case")]
    Preposition,
    #[strum(serialize = "conj")]
    Conjunct,
    #[strum(serialize = "aux", serialize = "cop")]
    Auxiliary,
    #[strum(serialize = "acl")]
    Participial,
    #[strum(serialize = "acl:relcl")]
    RelativeClause,
    #[strum(serialize = "xcomp", serialize = "ccomp")]
    Complement,
    #[default]
    Other,
}

impl Relation {
    pub fn is_subject(self) -> bool {
        matches!(self, Self::Subject | Self::PassiveSubject)
    }

    /// Whether no verb can be its head.
    pub(super) fn needs_noun(self) -> bool {
        matches!(
            self,
            Self::NounModifier | Self::Adjective | Self::Apposition | Self::RelativeClause
        )
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The word that names the death or the assault.
    Trigger,
    #[strum(serialize = "killer")]
    Attacker,
    Victim,
    #[default]
    None,
}

/// What a sentence may say of an act of violence, in the encoder's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumCount)]
pub enum Fact {
    /// A woman or a girl was killed or attacked.
    Woman,
    /// By a partner, an ex, a relative, a stalker or a client.
    Tie,
    Sexual,
    Minor,
    /// The harm is from a crash, an illness, a war or a robbery, or is fiction.
    OtherCause,
    /// Somebody in particular did it, or is suspected.
    AttackerNamed,
    Held,
    Confessed,
    Convicted,
    /// The cause or the attacker is still unknown.
    Open,
}

/// The probability of each [`Fact`].
#[derive(Debug, Clone, Copy, Default)]
pub struct Facts(pub [f32; Fact::COUNT]);

impl Facts {
    pub fn probability(&self, fact: Fact) -> f32 {
        self.0[fact as usize]
    }

    pub fn says(&self, fact: Fact) -> bool {
        is_likely(self.probability(fact))
    }

    /// What either says.
    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|fact| self.0[fact].max(other.0[fact])))
    }
}
