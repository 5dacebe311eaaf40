//! What introduces a name: "la figlia dodicenne, Asia".

use super::{Figure, Sentence};
use crate::common::Gender;
use crate::lexicon::List;
use crate::model::Pos;
use crate::story::Mention;
use crate::text::Word;

impl<'a> Sentence<'a> {
    /// Where a noun phrase that introduces the name would end: "la vittima, …", "la vittima si chiama …".
    pub(super) fn lead_end(&self, name: &Mention) -> Option<usize> {
        let (words, start) = (self.0.words, name.words.start);
        let before = words[..start].last()?;
        if !before.is_any(&[",", "("]) && !before.is_dash() {
            let is_naming = |at: &usize| self.is(*at, List::Naming) || self.is(*at, List::Be);
            return Some(start - (0..start).rev().take_while(is_naming).count());
        }
        let is_closed = words.get(name.words.end).is_none_or(|next| {
            next.is_punctuation() || next.is(List::And) || next.is(List::Genitive)
        });
        is_closed.then_some(start - 1)
    }

    /// Whether a phrase and the name after its comma are two people after all.
    pub(super) fn is_apart(&self, lead: &Figure, name: &Mention) -> bool {
        let (words, tail) = (self.0.words, self.tail(name.words.end));
        // "Dopo lo stupro della ragazza, Marta Neri, 50 anni, ha chiesto più luce".
        let resumes = |at: usize| {
            words[at - 1].is_any(&[",", ")"]) && self.0.is_finite(at) || words[at].is_any(&[":"])
        };
        // A headline goes on from "su una minorenne" to anybody.
        let is_open = self.is(lead.words.start, List::IndefiniteArticle) && tail.age.is_none();
        let is_subject = (is_open || (name.words.end..words.len()).any(resumes))
            && !(0..name.words.start).any(|at| self.0.is_finite(at));
        let is_governed =
            words[..lead.words.start].last().is_some_and(|word| word.is(List::Preposition));
        // "Alla figlia minorenne, Sara Neri, andrà un risarcimento".
        let is_childs = lead.words.start == 1 && lead.is(List::Offspring) && tail.age.is_none();
        words[name.words.start - 1].is_punctuation()
            && is_governed
            && is_subject
            && !tail.is_minor()
            && !is_childs
    }

    /// A noun that a clause parts from its name: "La donna violentata sabato nel parco, Marta Neri, 37 anni".
    pub(super) fn distant_lead(&self, name: &Mention) -> Option<Figure<'a>> {
        let words = self.0.words;
        let link = self.lead_end(name).filter(|&end| end < name.words.start)?;
        let start = words[..link].iter().rposition(Word::is_punctuation).map_or(0, |at| at + 1);
        let end = (start + 1..link).find(|&at| !self.is_nominal(at))?;
        let is_plain = self.is_determiner(start)
            && self.has_person(start..end)
            && (self.is(end, List::AssaultVerb) || self.is(end, List::Relative))
            && !(end + 1..link)
                .any(|at| self.has_person(at..at + 1) && !self.is(at - 1, List::Have))
            && !(end..link).any(|at| self.is(at, List::AgentPreposition))
            && (self.is(link, List::Naming) || self.tail(name.words.end).age.is_some())
            && name.first_name.is_none_or(|first| first.gender != Some(Gender::Man));
        is_plain.then(|| self.phrase(start..end))
    }

    /// The person in the noun phrase that ends at `end`: in "la madre della vittima", the mother.
    pub(super) fn lead(&self, end: usize, is_adjacent: bool) -> Option<Figure<'a>> {
        let nearest = self.phrase_start(end)..end;
        // Another name, with no comma between, ends the phrase.
        if nearest.is_empty()
            || is_adjacent
                && self.0.is_pos(end - 1, &[Pos::Propn])
                && !self.has_person(nearest.clone())
        {
            return None;
        }
        let mut head = self.has_person(nearest.clone()).then(|| self.phrase(nearest.clone()));
        // "La madre della piccola Sara".
        let is_settled = is_adjacent && head.as_ref().is_some_and(Figure::is_minor);
        let mut right = nearest.clone();
        while let Some(link) =
            right.start.checked_sub(1).filter(|&at| self.is_link(at) && !is_settled)
        {
            let left = self.phrase_start(link)..link;
            if left.is_empty() || head.is_some() && !self.is(link, List::Genitive) {
                break;
            }
            let is_possessive = !self.is(link, List::Preposition);
            match &mut head {
                Some(head) if is_possessive => {
                    head.owner.extend(&self.0.words[left.clone()]);
                    head.words.start = left.start;
                }
                _ if self.has_person(left.clone()) => {
                    let age = self.tail(link).age;
                    let owner = self.0.words[link..end].iter().collect();
                    let phrase = self.phrase(left.clone());
                    head = Some(Figure { owner, age: phrase.age.max(age), ..phrase });
                }
                Some(_) => break,
                None => {}
            }
            right = left;
        }
        // "His tenant, Marta Neri".
        head.or_else(|| self.is_determiner(nearest.start).then(|| self.phrase(nearest)))
    }
}
