//! The one gate that every fix passes. What fails it is not offered.

use std::ops::Range;

use super::{Piece, Plan, Purpose, Spelling};
use crate::common::Edit;
use crate::lexicon::{List, Lists, THRESHOLDS};
use crate::model::{Reading, Relation, Role};
use crate::syntax::Parse;
use crate::text::Word;

/// A realised plan, which has yet to be read again.
#[derive(Debug, Clone)]
pub struct Draft {
    /// The new sentence. Its words have no ranges yet.
    pub words: Vec<Word>,
    /// For each new word, the old one that it stands for.
    pub origins: Vec<Option<usize>>,
    /// In bytes of the prose, in order, and never touching.
    pub edits: Vec<Edit>,
    pub(super) purpose: Purpose,
    /// The old words that the first reading took for the victim.
    pub(super) victims: Vec<usize>,
}

pub(super) fn admits(sentence: &Parse, plan: &Plan, spelling: &dyn Spelling) -> bool {
    let is_in_order = plan.steps.is_sorted_by(|(a, _), (b, _)| a.end <= b.start)
        && plan
            .steps
            .iter()
            .all(|(words, _)| words.start <= words.end && words.end <= sentence.len());
    let language = sentence.words[0].language;
    let is_allowed = |piece: &Piece| match piece {
        Piece::Form(_, form) => spelling.knows(&form.to_lowercase()),
        Piece::Grammar(word) => {
            !word.contains(char::is_alphanumeric)
                || Lists::of(word, language).contains(List::Connective)
        }
        Piece::Moved(_) | Piece::Chosen(..) | Piece::Given(_) => true,
    };
    let is_accounted_for = |at: usize| {
        let word = &sentence.words[at];
        let uses = plan.pieces().filter(|piece| piece.origin() == Some(at)).count();
        let is_dispensable =
            word.is_punctuation() || word.is(List::Connective) || word.is(List::Dispensable);
        uses == 1 || uses == 0 && (is_dispensable || plan.purpose == Purpose::Rewording)
    };
    // A word that is moved and also left would be said twice.
    let is_taken_out = |at: usize| plan.touched().any(|touched| touched == at);
    is_in_order
        && plan.pieces().all(is_allowed)
        && plan.touched().all(is_accounted_for)
        && plan.pieces().filter_map(Piece::origin).all(is_taken_out)
}

/// It changes something, and nothing inside a quotation.
pub(super) fn is_well_formed(sentence: &Parse, draft: &Draft) -> bool {
    let alters_quotation = |edit: &Edit| {
        let mut quoted = sentence.words.iter().filter(|word| word.is_quoted);
        quoted.any(|word| edit.range.start <= word.range.end && word.range.start <= edit.range.end)
    };
    !draft.words.is_empty() && !draft.edits.is_empty() && !draft.edits.iter().any(alters_quotation)
}

impl Draft {
    fn place_of(&self, old: usize) -> Option<usize> {
        self.origins.iter().position(|&origin| origin == Some(old))
    }

    /// The new words that stand for some old ones.
    pub fn places_of(&self, old: Range<usize>) -> impl Iterator<Item = usize> {
        old.filter_map(|at| self.place_of(at))
    }

    /// Whether the new sentence, read again, says what the plan meant it to.
    pub fn reads_as_meant(&self, reading: &Reading, spelling: &dyn Spelling) -> bool {
        let has_role = |old: Option<usize>, role| {
            old.and_then(|old| self.place_of(old)).is_some_and(|at| reading.tokens[at].role == role)
        };
        match self.purpose {
            Purpose::Feminine { noun } => self.place_of(noun).is_none_or(|noun| {
                let left = spelling.disagreeing(&Parse::new("", &self.words, reading), noun);
                left.iter().all(|&(_, probability)| probability < 1.0 - THRESHOLDS.doubt)
            }),
            Purpose::Voice { victim, attacker } => {
                // "L'ex" is taken for a victim by the word alone, so its place in the tree counts too.
                let relation = attacker
                    .and_then(|old| self.place_of(old))
                    .map(|at| reading.tokens[at].relation);
                let mut victims = self.victims.iter().copied().map(Some).chain([victim]);
                !victims.any(|victim| has_role(victim, Role::Attacker))
                    && (!has_role(attacker, Role::Victim) || relation == Some(Relation::Subject))
                    && relation != Some(Relation::Agent)
            }
            Purpose::Rewording => true,
        }
    }
}
