//! The active that names her by what she is to him.

use std::ops::Range;

use super::{Clause, active_verb, missing_article};
use crate::common::{Edit, Language};
use crate::grammar::inflection::with_article;
use crate::grammar::voice::{join, put_before, put_instead};
use crate::lexicon::lists::List;
use crate::model::Pos;

impl Clause<'_> {
    /// "Uccide la moglie", "Un uomo ha ucciso la moglie".
    pub(super) fn by_converse(&self, subject: Option<Range<usize>>) -> Option<Vec<Edit>> {
        let Self { sentence, passive, agent } = self;
        let (relation, hers) =
            agent.relation(sentence, Language::Italian).filter(|(_, hers)| !hers.is_empty())?;
        let are_several = sentence.words[passive.participles[0].0].lower.ends_with('e');
        if agent.is_feminine || agent.is_plural || are_several {
            return None;
        }
        let is_ex =
            hers != "ex" && (agent.words.start..relation).any(|at| sentence.has_at(at, &["ex"]));
        let victim = with_article(true, &join([if is_ex { "ex" } else { "" }, hers]));
        let attacker = self.attacker_beside_converse(relation)?;
        let opening = join([&*attacker, &active_verb(sentence, passive, false, false)?, &victim]);
        let Some(subject) = subject else {
            return Some(vec![
                put_instead(sentence, passive.group.clone(), &opening),
                self.delete_agent(),
            ]);
        };
        let is_generic = |at: usize| {
            sentence.has_at(at, &["una", "un'", "donna", "ragazza", "signora", "moglie"])
        };
        let kept = subject.clone().find(|&at| !is_generic(at)).unwrap_or(subject.end);
        let is_attribute = kept == subject.end
            || sentence.is_name(kept)
            || sentence.words[kept].is_punctuation()
            || sentence.words[kept].lower.ends_with("enne")
            || (kept + 1 == subject.end
                && sentence.has_at(kept, &["anziana", "giovane", "incinta"]))
            || (kept > subject.start
                && matches!(sentence.tokens[kept].pos, Pos::Adp | Pos::Adj)
                && !(kept..subject.end).any(|at| sentence.has_at(at, &["donna", "ragazza"])));
        let mut edits = match (is_attribute, kept == subject.start) {
            (true, false) => vec![put_instead(sentence, subject.start..kept, &opening)],
            (true, true) => put_before(sentence, kept, &format!("{opening} ")),
            (false, _) => put_before(
                sentence,
                subject.start,
                &format!("{opening}, {}", missing_article(sentence, &subject)),
            ),
        };
        let mut deletions = self.delete_group_and_agent();
        let after = if passive.group.end == agent.words.start {
            self.agent_end()
        } else {
            passive.group.end
        };
        let is_followed = sentence.words.get(after).is_some_and(|next| !next.is_punctuation());
        if !is_attribute && is_followed && !sentence.has_at(subject.end - 1, &[","]) {
            deletions[0].text.push(',');
        }
        edits.extend(deletions);
        Some(edits)
    }

    /// What is left to say of the attacker once the victim's noun tells their relation.
    fn attacker_beside_converse(&self, relation: usize) -> Option<String> {
        let Self { sentence, passive, agent } = self;
        let is_redundant = |at: usize| {
            sentence.words[at].is(List::Possessive) || sentence.has_at(at, &["ex", "-"])
        };
        if !(agent.words.start + 1..relation).all(is_redundant) || !self.can_come_first() {
            return None;
        }
        let comma = if agent.ends_set_off(sentence) { "," } else { "" };
        let rest = relation + 1..agent.words.end;
        Some(match agent.name(sentence) {
            // "Dal figlio 36enne Paolo Riva" would lose his age.
            Some(name) if (rest.start..name.start).any(|at| !sentence.has_at(at, &[","])) => {
                return None;
            }
            Some(name) if name.end == agent.words.end => sentence.typed(name).to_owned(),
            Some(name) => format!("{}{comma}", sentence.typed(name.start..rest.end)),
            // "Uccide la moglie, il sindaco ai funerali" would accuse the mayor.
            None if rest.is_empty()
                && passive.tense.is_none()
                && !self.is_followed_by_noun()
                && !(0..passive.group.start).any(|at| sentence.is_finite(at)) =>
            {
                String::new()
            }
            None if !rest.is_empty()
                && sentence.has_at(rest.start, &["di"])
                && sentence.tokens[rest.start + 1].pos != Pos::Num =>
            {
                return None;
            }
            None => join([
                if passive.tense.is_some() { "un uomo" } else { "uomo" },
                sentence.typed(rest),
                comma,
            ]),
        })
    }
}
