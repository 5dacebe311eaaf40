//! Verbs of violence, and the tenses of the passive.

use rustc_hash::FxHashMap;
use strum::EnumString;

use super::{ByLanguage, Files, filled, rows};
use crate::common::Language;

#[derive(Debug, Clone, Copy)]
pub struct Verb {
    pub participle: &'static str,
    pub infinitive: &'static str,
    pub present: &'static str,
    imperfect: &'static str,
    past: &'static str,
    subjunctive: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TenseKind {
    /// Auxiliaries and a participle.
    Compound,
    Present,
    Imperfect,
    Past,
    Subjunctive,
    /// "Di essere stata": the active needs a finite clause in its place.
    Infinitive,
    /// A passive to which no active is fitted.
    Other,
}

/// The active counterpart of a run of passive auxiliaries.
#[derive(Debug, Clone, Copy)]
pub struct Tense {
    pub kind: TenseKind,
    pub singular: &'static str,
    pub plural: Option<&'static str>,
    /// The copula of "a uccidere … è stato", in the tenses where that is idiomatic.
    pub cleft: Option<&'static str>,
    pub plural_cleft: Option<&'static str>,
}

impl Verb {
    /// The form that follows a tense's auxiliaries, if it has any.
    pub fn form(self, kind: TenseKind) -> Option<&'static str> {
        match kind {
            TenseKind::Compound | TenseKind::Infinitive => Some(self.participle),
            TenseKind::Present => Some(self.present),
            TenseKind::Imperfect => Some(self.imperfect),
            TenseKind::Past => Some(self.past),
            TenseKind::Subjunctive => filled(self.subjunctive),
            TenseKind::Other => None,
        }
    }
}

pub struct Verbs {
    by_participle: FxHashMap<&'static str, Verb>,
    tenses: FxHashMap<&'static str, Tense>,
}

impl Verbs {
    pub fn of(language: Language) -> &'static Self {
        static VERBS: ByLanguage<Verbs> = ByLanguage::unbuilt();
        VERBS.get(language, Self::read)
    }

    fn read(files: &'static Files) -> Self {
        let verb = |[participle, infinitive, present, imperfect, past, subjunctive]: [&'static str;
                        6]| {
            (participle, Verb { participle, infinitive, present, imperfect, past, subjunctive })
        };
        let tense = |[passive, kind, singular, plural, cleft, plural_cleft]: [&'static str; 6]| {
            let kind = kind.parse().expect("the kind of tense is known");
            (
                passive,
                Tense {
                    kind,
                    singular,
                    plural: filled(plural).map(|words| words.trim_matches('-')),
                    cleft: filled(cleft),
                    plural_cleft: filled(plural_cleft),
                },
            )
        };
        Self {
            by_participle: rows(files.violent_verbs).map(verb).collect(),
            tenses: rows(files.tenses).map(tense).collect(),
        }
    }

    pub fn get(&self, participle: &str) -> Option<Verb> {
        self.by_participle.get(participle).copied()
    }

    pub fn tense(&self, auxiliaries: &str) -> Option<Tense> {
        self.tenses.get(auxiliaries).copied()
    }

    pub fn has_form(&self, word: &str) -> bool {
        self.by_participle.values().any(|verb| {
            [
                verb.participle,
                verb.infinitive,
                verb.present,
                verb.imperfect,
                verb.past,
                verb.subjunctive,
            ]
            .contains(&word)
        })
    }
}
