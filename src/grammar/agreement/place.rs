//! Agreement that word order shows, wherever the parse hangs the words.

use std::ops::Range;

use super::{Referent, phrase_start};
use crate::lexicon::lists::List;
use crate::model::{GrammaticalGender, Number, Pos};

impl Referent<'_> {
    /// "Neri rieletto", "Neri si è detto pronto", "Neri, nato e cresciuto a Lodi", "Neri, al quale".
    pub(super) fn gather_following_name(&mut self, name: &Range<usize>) {
        let sentence = self.sentence;
        let is_set_off = sentence.has_at(name.end, &[","]);
        let start = name.end + usize::from(is_set_off);
        if sentence.has_at(start + 1, &["quale"]) {
            self.add_distant([start]);
        }
        let is_subject = self.is_subject(name);
        let mut has_auxiliary = false;
        for at in start..sentence.words.len() {
            let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
            let follows_modifier = at > start && self.agreeing.contains(&(at - 1));
            let is_adverbial = word
                .is_any(&["solo", "subito", "molto", "poco", "tanto", "proprio", "certo"])
                && !(follows_modifier
                    && sentence.words[at - 1].is(List::LinkingVerb)
                    && sentence.tokens.get(at + 1).is_none_or(|next| next.pos != Pos::Num));
            let has_own_noun = !has_auxiliary
                && sentence.words.get(at + 1).is_some_and(|next| {
                    next.is(List::MasculineArticle)
                        && !next.is(List::FusedPreposition)
                        && sentence.tokens[at + 1].pos == Pos::Det
                });
            let describes_next = token.pos == Pos::Adj
                && sentence.tokens.get(at + 1).is_some_and(|next| next.pos == Pos::Noun)
                && !self.heads.contains(&(at + 1));
            if (self.is_masculine_modifier(at) || word.is_any(&["solo"]))
                && !is_adverbial
                && !has_own_noun
                && !describes_next
            {
                self.agreeing.insert(at);
                self.distant.extend((is_set_off || !has_auxiliary).then_some(at));
            } else if is_subject && (word.is(List::Essere) || word.is_any(&["si"])) {
                has_auxiliary = true;
            } else if token.pos != Pos::Adv
                && !word.is_any(&["né"])
                && !(follows_modifier && word.is_any(&["e", "ed"]))
            {
                break;
            }
        }
    }

    /// "Il ministro degli Esteri tedesco Anna Neri", but not "del Consiglio europeo".
    pub(super) fn gather_before_name(&mut self, noun: usize, name: &Range<usize>) {
        let sentence = self.sentence;
        let Some(owner) = name.start.checked_sub(2).filter(|&at| at > noun) else { return };
        let token = &sentence.tokens[owner];
        let cannot_own_it = token.number == Number::Plur
            || token.gender == GrammaticalGender::Fem
            || sentence.has_at(owner, &["interno", "tesoro", "lavoro"]);
        if cannot_own_it
            && sentence.words[owner].is_capitalised()
            && self.is_masculine_modifier(owner + 1)
        {
            self.add_distant([owner + 1]);
        }
    }

    /// What opens her clause describes her: "Stanco e provato, il ministro", "Si è detto pronto il ministro".
    pub(super) fn gather_opening(&mut self, noun: usize) {
        let sentence = self.sentence;
        let opening = sentence.clause_before(phrase_start(sentence, self.titles, noun));
        let Some(last) = opening.clone().next_back().filter(|_| !self.is_complement(noun)) else {
            return;
        };
        let is_link = |at: usize| {
            sentence.tokens[at].pos == Pos::Adv
                || sentence.has_at(at, &["e", "ed", "si"])
                || sentence.words[at].is(List::Essere)
        };
        let is_predicate =
            |at: usize| self.is_masculine_modifier(at) || sentence.tokens[at].pos == Pos::Adj;
        let end =
            opening.clone().find(|&at| !is_link(at) && !is_predicate(at)).unwrap_or(opening.end);
        let is_inverted = end == opening.end && sentence.has(opening.clone(), List::Essere);
        // "Finito il vertice" has a noun of its own.
        let is_set_off = sentence.has_at(last, &[","])
            && !opening.clone().any(|at| sentence.is_finite(at))
            && !matches!(sentence.tokens[end].pos, Pos::Det | Pos::Noun | Pos::Pron | Pos::Sconj);
        if is_inverted || is_set_off {
            let agreeing: Vec<_> =
                (opening.start..end).filter(|&at| self.is_masculine_modifier(at)).collect();
            self.add_distant(agreeing);
        }
    }

    /// What can only be said of her clause's subject: "da solo", "per primo", "di essere stato frainteso".
    pub(super) fn gather_subject_phrases(&mut self, name: &Range<usize>) {
        let sentence = self.sentence;
        let is_another = |at: usize| {
            !self.heads.contains(&at)
                && (sentence.is_name(at)
                    || self.is_person_noun(at)
                    || sentence.has_at(at, &["che", ",", ":"]))
        };
        let describes_subject = |&at: &usize| match &*sentence.words[at].lower {
            "solo" => sentence.has_at(at - 1, &["da"]),
            "primo" | "ultimo" => sentence.has_at(at - 1, &["per"]),
            _ => {
                self.is_masculine_modifier(at)
                    && self.auxiliaries(at).iter().any(|&verb| {
                        sentence.has_at(verb, &["essere", "essersi"])
                            && sentence.has_at(verb - 1, &["di"])
                    })
            }
        };
        let clause = (name.end..sentence.words.len()).take_while(|&at| !is_another(at));
        let found: Vec<_> = clause.filter(describes_subject).collect();
        if self.is_subject(name) {
            self.add_distant(found);
        }
    }

    /// A participle takes its "stato" with it, and an adjective its article: "è stato eletto", "è il più amato".
    pub(super) fn complete_predicates(&mut self) {
        let sentence = self.sentence;
        for predicate in self.agreeing.clone() {
            let is_between = |at: &usize| {
                sentence.tokens[*at].pos == Pos::Adv || sentence.has_at(*at, &["più", "meno"])
            };
            let Some(at) = (0..predicate).rfind(|at| !is_between(at)) else { continue };
            let is_predicates_article = sentence.has_at(at, &["il", "lo"])
                && sentence.before(at).is_some_and(|word| word.is(List::Essere));
            if (sentence.has_at(at, &["stato"]) || is_predicates_article)
                && self.is_masculine_modifier(predicate)
                && !self.agreeing.contains(&at)
            {
                self.add_distant([at]);
            }
        }
    }

    fn is_subject(&self, name: &Range<usize>) -> bool {
        let sentence = self.sentence;
        let follows_verb = |&first: &usize| {
            (0..first)
                .rev()
                .take(3)
                .any(|at| sentence.tokens[at].pos == Pos::Verb || sentence.has_at(at, &["e", "ed"]))
        };
        !self.is_in_complement(name.start) && !self.heads.first().is_some_and(follows_verb)
    }
}
