//! `helpline`: a report of gender-based violence that does not tell readers where to find help.

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{self, filled, rows};
use crate::packs::phrases::Match;
use crate::rewrite::{Piece, Plan};

/// Whether a sentence gives the number. One anywhere in the text will do, for it is often in a footer.
pub fn gives_helpline(phrases: &[Match]) -> bool {
    phrases.iter().any(|found| found.phrase.rule == Rule::Helpline)
}

pub fn propose(context: &Context) -> Vec<Candidate> {
    let (sentence, position, story) = (&context.sentence, context.position, context.story);
    // A headline by itself is no report.
    if !story.ends_with(position.index)
        || position.is_headline
        || context.settings.severity(Rule::Helpline).is_none()
    {
        return Vec::new();
    }
    let around = (0..=position.index).map(|at| story.violence_near(at));
    let others =
        around.filter(|near| near.is_gender_based()).map(|near| near.share_of_other_causes());
    let Some(others) = others.reduce(f32::min) else { return Vec::new() };

    let phrases = rows(lexicon::files(sentence.words[0].language).phrases);
    let line = phrases
        .filter(|[_, rule, _, _]| *rule == Rule::Helpline.id())
        .find_map(|[.., line]| filled(line));
    // After a byline, or inside somebody's words, the line would be out of place.
    let has_room = sentence.is_any(sentence.len() - 1, &[".", "!", "?"]) && !position.is_speech;
    let plan = |line| Plan::rewording(sentence.len()..sentence.len(), Piece::given(line));
    let candidate =
        Candidate::new(Rule::Helpline, sentence.indices()).with(Sign::OtherCauses, others);
    vec![candidate.with_plans(line.filter(|_| has_room).map(plan))]
}
