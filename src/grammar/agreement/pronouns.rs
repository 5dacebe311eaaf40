//! The pronouns that stand for her.

use super::Referent;
use crate::model::{GrammaticalGender, Number, Pos, Relation};

impl Referent<'_> {
    /// A later "lui", "gli" or "lo" is hers where the sentence has nobody else for it to stand for.
    pub(super) fn gather_pronouns(&mut self) {
        let sentence = self.sentence;
        let Some(&first) = self.heads.first() else { return };
        let is_hers = |at: usize| self.heads.contains(&at) || self.agreeing.contains(&at);
        let others = || sentence.indices().filter(|&at| !is_hers(at));
        let has_other_man = others().any(|at| {
            sentence.is_name(at) || self.is_person_noun(at) && sentence.tokens[at].pos == Pos::Noun
        });
        let has_other_masculine = others().any(|at| {
            let token = &sentence.tokens[at];
            token.pos == Pos::Noun
                && token.gender == GrammaticalGender::Masc
                && token.number == Number::Sing
        });
        let mut found = Vec::new();
        for at in others()
            .filter(|&at| at > first && sentence.tokens[at].pos == Pos::Pron && !has_other_man)
        {
            let verb = sentence.tokens[at].head;
            let subject = sentence.child(verb, Relation::Nsubj).filter(|&subject| subject != at);
            // The object of her own verb is somebody else.
            let is_plural_verb = sentence
                .children(verb)
                .chain([verb])
                .any(|at| sentence.is_finite(at) && sentence.tokens[at].number == Number::Plur);
            let has_other_subject =
                subject.is_some_and(|subject| !is_hers(subject)) || is_plural_verb;
            let is_object =
                sentence.has_at(at, &["lo", "l'"]) && !has_other_masculine && has_other_subject;
            if sentence.has_at(at, &["lui", "egli"])
                || (sentence.has_at(at, &["gli"]) && has_other_subject)
                || is_object
            {
                found.push(at);
                found.extend(
                    Some(verb).filter(|&verb| is_object && self.is_masculine_modifier(verb)),
                );
            }
        }
        self.add_distant(found);
    }
}
