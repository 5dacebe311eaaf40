//! `victim-identity`: the name, the home or the school of somebody whom the law shields. It has no fix.

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::story::{Cue, Detail, Exposure};

pub fn propose(context: &Context) -> Vec<Candidate> {
    let candidate = |Exposure { words, detail, shield }: &Exposure| {
        let is_plot = context.violence.sentences().iter().any(|told| told.cue == Cue::Fiction);
        Candidate::new(Rule::VictimIdentity, words.clone())
            .with(Sign::Stated, shield.is_stated)
            .with(Sign::Minor, shield.is_minor)
            .with(Sign::Whereabouts, *detail != Detail::Name)
            .with(Sign::FullName, shield.has_full_name)
            .with(Sign::Introduced, shield.is_introduced)
            .with(Sign::PoliceNews, shield.is_police_news)
            .with(Sign::Famous, shield.is_public)
            .with(Sign::BySurname, shield.goes_by_surname)
            .with(Sign::Reported, shield.speaks)
            .with(Sign::Ambiguous, is_plot)
    };
    context.story.exposures(context.position.index).iter().map(candidate).collect()
}
