//! The rules' public ids and default levels.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::Severity;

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
    Deserialize,
    JsonSchema,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    MasculineTitle,
    EssaSuffix,
    ArticleSurname,
    FirstNameOnly,
    IdentifiedByMan,
    IdentifiedByRole,
    PhysicalDescription,
    GenericMan,
    AsymmetricNoun,
    AsymmetricAdjective,
    Diminutive,
    SexistTrope,
    Misgendering,
    AsymmetricVerb,
    MasculinePlural,
    MasculineFirst,
    WomenApart,
    MasculineAgreement,
    StereotypedFeminine,
    GenderedTerm,
    PassiveViolence,
    HiddenAgent,
    ExcusingCause,
    VictimBlaming,
    OffenderSympathy,
    Euphemism,
    VictimIdentity,
    Helpline,
    UnfilledPlaceholder,
    AccuserDoubt,
    Sensationalism,
    HouseStyle,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The severity of the rule's findings when it is on.
    pub fn default_severity(self) -> Severity {
        match self {
            Self::UnfilledPlaceholder => Severity::Error,
            Self::MasculineTitle
            | Self::EssaSuffix
            | Self::ArticleSurname
            | Self::HiddenAgent
            | Self::ExcusingCause
            | Self::VictimBlaming
            | Self::Euphemism
            | Self::VictimIdentity
            | Self::AccuserDoubt
            | Self::HouseStyle => Severity::Warning,
            _ => Severity::Info,
        }
    }

    /// Whether the rule is off until the `strict` profile, or a level of its own, turns it on.
    pub fn is_strict(self) -> bool {
        matches!(
            self,
            Self::AsymmetricVerb
                | Self::MasculinePlural
                | Self::MasculineFirst
                | Self::WomenApart
                | Self::MasculineAgreement
                | Self::StereotypedFeminine
                | Self::Helpline
        )
    }

    /// Whether the rule is about how violence is told, rather than about wording.
    pub fn is_about_violence(self) -> bool {
        matches!(
            self,
            Self::PassiveViolence
                | Self::HiddenAgent
                | Self::ExcusingCause
                | Self::VictimBlaming
                | Self::OffenderSympathy
                | Self::Euphemism
                | Self::VictimIdentity
                | Self::Helpline
                | Self::UnfilledPlaceholder
                | Self::AccuserDoubt
                | Self::Sensationalism
        )
    }
}
