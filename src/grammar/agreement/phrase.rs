//! Agreement inside the noun phrase: articles, possessives, adjectives and compound titles.

use super::Referent;
use crate::grammar::Sentence;
use crate::grammar::inflection::Titles;
use crate::lexicon::lists::List;
use crate::model::{GrammaticalGender, Number, Pos, Relation, VerbForm};
use crate::text::Word;

/// The first word of a noun's phrase: its article, or the first of the modifiers before it.
pub fn phrase_start(sentence: &Sentence, titles: Titles, noun: usize) -> usize {
    let mut start = noun;
    for at in (0..noun).rev() {
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        if word.is(List::MasculineArticle)
            || word.is(List::FeminineArticle)
            || word.is_any(&["una", "un'"])
        {
            return if token.pos == Pos::Pron { start } else { at };
        }
        let depends_on_noun =
            sentence.is_under(at, noun) || token.head == sentence.tokens[noun].head;
        let is_modifier = match token.pos {
            Pos::Adj | Pos::Det => token.number != Number::Plur && depends_on_noun,
            Pos::Noun => token.relation == Relation::Amod || word.is_any(&["giovane"]),
            Pos::Verb => {
                token.form == VerbForm::Part
                    && token.head == noun
                    && token.relation == Relation::Amod
            }
            Pos::Adv | Pos::Cconj => sentence.tokens[start].pos == Pos::Adj && token.head == start,
            _ => false,
        };
        let is_part_of_title = word.is(List::Possessive)
            || word.is(List::TitlePrefix)
            || word.is(List::TitleModifier)
            || (titles.get(word).is_some() && word.is_any(&["candidato"]));
        if is_modifier || is_part_of_title {
            start = at;
        } else if !sentence.is_hyphen(at) && !word.is_any(&["«", "“"]) {
            break;
        }
    }
    start
}

pub(super) fn ends_as_participle(word: &Word) -> bool {
    ["ato", "uto", "ito", "letto"].iter().any(|ending| word.lower.ends_with(ending))
}

impl Referent<'_> {
    pub(super) fn is_masculine_modifier(&self, at: usize) -> bool {
        let (word, token) = (&self.sentence.words[at], &self.sentence.tokens[at]);
        // The parse often takes "il più amato" and ", bresciano," for nouns.
        let follows = |words| self.sentence.before(at).is_some_and(|before| before.is_any(words));
        let is_placed_as_adjective = matches!(token.pos, Pos::Noun | Pos::Propn)
            && !word.is_capitalised()
            && self.titles.get(word).is_none()
            && (follows(&["più", "meno"]) && at > 1 && self.sentence.has_at(at - 2, &["il"])
                || follows(&[","]) && self.sentence.has_at(at + 1, &[","]));
        let is_adjectival = token.pos == Pos::Adj
            || is_placed_as_adjective
            || (self.sentence.is_verb(at)
                && (token.form == VerbForm::Part
                    || ends_as_participle(word)
                    || follows(&["stato"])));
        is_adjectival
            && word.lower.ends_with('o')
            && !(token.pos == Pos::Verb && word.lower.ends_with("ndo"))
            && !word.is(List::Invariable)
            && !word.is(List::TitlePrefix)
    }

    pub(super) fn gather_phrase(&mut self, head: usize) {
        let sentence = self.sentence;
        let is_noun = self.is_person_noun(head);
        if is_noun || sentence.tokens[head].pos == Pos::Noun {
            let before = phrase_start(sentence, self.titles, head)..head;
            self.agreeing.extend(
                before.filter(|&at| !matches!(sentence.tokens[at].pos, Pos::Adv | Pos::Cconj)),
            );
            self.gather_following(head);
        }
        for child in sentence.children(head) {
            let is_modifier = matches!(
                sentence.tokens[child].relation,
                Relation::Amod | Relation::Acl | Relation::Appos
            );
            if is_modifier
                && self.is_masculine_modifier(child)
                && !self.agreeing.contains(&child)
                && !self.follows_own_noun(child)
                && !self.takes_avere(child)
            {
                self.add_distant(self.with_coordinated(child));
            }
        }
    }

    /// The modifiers straight after a noun, as in "amministratore delegato uscente".
    fn gather_following(&mut self, noun: usize) {
        let sentence = self.sentence;
        for at in noun + 1..sentence.words.len() {
            let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
            let is_adjective = token.pos == Pos::Adj && token.number != Number::Plur;
            let is_participle = self.is_masculine_modifier(at);
            let is_second_noun = word.is(List::TitleModifier) || word.is(List::Invariable);
            let joins_adjectives = at > noun + 1
                && token.pos == Pos::Cconj
                && sentence.tokens.get(at + 1).is_some_and(|next| next.pos == Pos::Adj);
            if sentence.is_name(at) {
                break;
            } else if is_adjective || is_participle || is_second_noun {
                self.agreeing.insert(at);
            } else if !joins_adjectives
                && !sentence.is_hyphen(at)
                && !word.is_any(&["più", "molto"])
            {
                break;
            }
        }
    }

    /// Whether an adjective stands straight after another masculine noun: "del governo italiano".
    pub(super) fn follows_own_noun(&self, at: usize) -> bool {
        let tokens = self.sentence.tokens;
        let noun = (0..at).rfind(|&before| !matches!(tokens[before].pos, Pos::Adj | Pos::Adv));
        noun.is_some_and(|noun| {
            let token = &tokens[noun];
            token.pos == Pos::Noun
                && token.gender != GrammaticalGender::Fem
                && token.number != Number::Plur
                && !self.heads.contains(&noun)
        })
    }

    pub(super) fn with_coordinated(&self, first: usize) -> Vec<usize> {
        let is_coordinated = |&at: &usize| {
            self.sentence.tokens[at].relation == Relation::Conj
                && self.is_masculine_modifier(at)
                && self.sentence.child(at, Relation::Nsubj).is_none()
                && !self.takes_avere(at)
        };
        [first].into_iter().chain(self.sentence.children(first).filter(is_coordinated)).collect()
    }
}
