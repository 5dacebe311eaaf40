//! The signs that a rule may bring for or against a candidate.

use strum::{Display, EnumCount, EnumIter, EnumString, IntoEnumIterator};

/// Below and above this, one probability is as good as another.
const LEAST_PROBABILITY: f32 = 0.02;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, EnumCount, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    /// The most that the tagger gives the rule on any of the words.
    Tagger,
    /// The mean that it gives the rule's family on the content words.
    Marked,
    /// What the encoder gives the rule's intent.
    Intent,
    /// What it gives the link from a title to her name.
    Link,
    /// What it gives the words' being a person's name.
    Person,
    /// The wording is in a phrase list, and is there as having hardly an innocent use.
    Listed,
    Sure,
    OneWord,
    Headline,
    /// The story knows the name for a woman's; by a first name beside her surname; by her fame.
    Named,
    FullName,
    Famous,
    /// The tree has the name in apposition to the title.
    Apposed,
    /// A feminine word stands beside the title: "eletta sindaco".
    FeminineBeside,
    Noun,
    /// A woman holds the office in the story; nobody else does; she was named with it before; nearby.
    Holder,
    OnlyHolder,
    Introduced,
    Recent,
    /// Further words narrow the noun, so that it may be somebody or something else.
    Qualified,
    /// The words have another reading here, which each rule names.
    Ambiguous,
    /// They are said of, or name, a thing, a child or a man.
    Thing,
    SaidOfWoman,
    NoWoman,
    /// The story is of gender-based violence, and how much of it is of harm from other causes.
    GenderBased,
    OtherCauses,
    /// The sentence tells of another cause, of harm to a woman, of sexual assault.
    OtherCause,
    WomanHarmed,
    OnTopic,
    /// The wording is criticised or denied, or given as somebody's.
    Criticised,
    Reported,
    /// The sentences around voice doubt too.
    Opinion,
    /// The participle is its clause's own verb, and does not merely identify her.
    MainClause,
    /// The encoder sees an attacker: in the agent, or in the sentences that follow a headline.
    Attacker,
    /// Readers are predicted to get no attacker from the sentence.
    Unseen,
    FollowUp,
    /// The text says, and does not merely imply, that the person is a victim or a victim's child.
    Stated,
    Minor,
    /// The words are a home or a school.
    Whereabouts,
    PoliceNews,
    /// She is also called by her surname alone, as people in public life are.
    BySurname,
    /// It follows from an earlier decision, and is not weighed.
    Settled,
}

impl Sign {
    fn is_probability(self) -> bool {
        matches!(self, Self::Tagger | Self::Marked | Self::Intent | Self::Link | Self::Person)
    }
}

/// The strength of each sign, between 0 and 1.
#[derive(Debug, Clone)]
pub struct Evidence([Option<f32>; Sign::COUNT]);

impl Default for Evidence {
    fn default() -> Self {
        Self([None; Sign::COUNT])
    }
}

impl Evidence {
    pub fn set(&mut self, sign: Sign, strength: f32) {
        self.0[sign as usize] = Some(strength);
    }

    pub fn withdraw(&mut self, sign: Sign) {
        self.0[sign as usize] = None;
    }

    pub fn get(&self, sign: Sign) -> f32 {
        self.0[sign as usize].unwrap_or_default()
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.get(sign) > 0.0
    }

    /// What the judge multiplies by its weights: log-odds for a probability, and else the strength.
    pub fn features(&self) -> impl Iterator<Item = (Sign, f32)> {
        let given = Sign::iter().filter_map(|sign| Some((sign, self.0[sign as usize]?)));
        given.map(|(sign, strength)| match sign.is_probability() {
            true => {
                let probability = strength.clamp(LEAST_PROBABILITY, 1.0 - LEAST_PROBABILITY);
                (sign, (probability / (1.0 - probability)).ln())
            }
            false => (sign, strength),
        })
    }
}
