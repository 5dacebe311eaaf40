//! What the encoder makes of a sentence.

use strum::EnumString;

use super::{Construction, Frame, Intent, Scores};

#[derive(Debug, Clone)]
pub struct Reading {
    /// One for each word.
    pub tokens: Vec<Token>,
    /// `None` where the sentence tells of no death.
    pub frame: Option<Frame>,
    /// The frame that fits best, even where none fits well.
    pub nearest_frame: Frame,
    /// Whether it tells of an assault that the victim survived.
    pub is_assault: bool,
    pub construction: Construction,
    pub intent: Likely<Intent>,
    /// The probability that the intent is accusational, whichever is likeliest.
    pub doubt: f32,
    pub facts: Facts,
    pub scores: Scores,
}

impl Reading {
    /// Whether the sentence says who did it, or that somebody is held for it.
    pub fn names_attacker(&self) -> bool {
        [Fact::AttackerNamed, Fact::Held, Fact::Confessed, Fact::Convicted]
            .into_iter()
            .any(|fact| self.facts.says(fact))
    }
}

/// A head's choice, and the probability that it gives it.
#[derive(Debug, Clone, Copy)]
pub struct Likely<T> {
    pub value: T,
    pub probability: f32,
}

#[derive(Debug, Clone, Copy)]
pub struct Token {
    pub pos: Pos,
    pub gender: GrammaticalGender,
    pub number: Number,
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
    /// The likeliest marker, by its id, however unlikely it is.
    pub marker: Likely<&'static str>,
    /// The probability that it has any marker at all.
    pub marked: f32,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Pos {
    X,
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
    Punct,
    Sconj,
    Verb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum GrammaticalGender {
    None,
    Masc,
    Fem,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Number {
    None,
    Sing,
    Plur,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum VerbForm {
    None,
    Fin,
    Part,
    Inf,
    Ger,
}

/// The relations of Universal Dependencies that the encoder tells apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Relation {
    Dep,
    Root,
    Nsubj,
    Obj,
    Iobj,
    Obl,
    Nmod,
    Amod,
    Appos,
    Det,
    #[strum(serialize = "det:poss")]
    Possessive,
    Case,
    Flat,
    Compound,
    Conj,
    Cc,
    #[strum(serialize = "aux", serialize = "aux:pass")]
    Aux,
    Cop,
    Mark,
    Advmod,
    Advcl,
    Acl,
    #[strum(serialize = "acl:relcl")]
    RelativeClause,
    Xcomp,
    Ccomp,
    Parataxis,
    Nummod,
    Expl,
    Punct,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    None,
    /// The word that names the death or the assault.
    Trigger,
    Killer,
    Victim,
    Weapon,
}

/// What a sentence may say of an act of violence, in the encoder's order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
pub struct Facts(pub(super) [f32; Fact::Open as usize + 1]);

impl Facts {
    pub fn probability(&self, fact: Fact) -> f32 {
        self.0[fact as usize]
    }

    pub fn says(&self, fact: Fact) -> bool {
        self.probability(fact) > 0.5
    }

    /// What either says.
    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|fact| self.0[fact].max(other.0[fact])))
    }
}
