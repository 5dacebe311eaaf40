//! The proof that a title is hers, which a fix needs before it may be applied unread.

use std::ops::Range;

use crate::lexicon::{List, THRESHOLDS, names};
use crate::model::{GrammaticalGender, Pos, Relation, VerbForm};
use crate::packs;
use crate::rules::{About, Context};
use crate::story::{Certainty, Mention};
use crate::syntax::Parse;
use crate::text::Word;

pub fn is_hers(context: &Context, phrase: &Range<usize>, mention: &Mention, about: &About) -> bool {
    let sentence = &context.sentence;
    let (title, name) = (phrase.end - 1, &mention.words);
    let link = sentence.tokens[title].referent;
    let is_sure = link.probability >= THRESHOLDS.safe
        && name.clone().all(|at| sentence.tokens[at].person >= THRESHOLDS.safe)
        && mention.is_full_name()
        && about.woman.certainty == Certainty::FullName;
    let next = context.story.around(context.position.index, 0, 1).get(1);
    is_sure
        && [List::PublicOffice, List::MasculineByHabit].iter().any(|&list| sentence.is(title, list))
        && is_one_womans_name(context, name)
        && is_in_apposition(sentence, title, name)
        && is_whole_as_one(sentence, phrase, name)
        // "Vuole essere chiamata ministro".
        && !context.is_near(List::FormOfAddress)
        && !next.is_some_and(|next| goes_on_in_masculine(next.words))
}

/// Whether the words can be nothing but the name of the one who holds the title.
fn is_one_womans_name(context: &Context, name: &Range<usize>) -> bool {
    let sentence = &context.sentence;
    let (first, last) = (&sentence.words[name.start], &sentence.words[name.end - 1]);
    // "Il sindaco Serena Martedì dirà…" has a man's surname and another word.
    let may_be_surname = context.story.people.has_man(&first.lower)
        || names::first_name(&first.lower).is_some_and(|name| name.is_word)
            && (names::is_place_or_body(&last.lower) || sentence.is(name.end, List::Genitive))
        || last.is(List::TimeNoun)
        || last.is(List::NamedThing);
    // "Il presidente Luisa Neri, Marco Riva" may head a firm, and "Marta Neri e…" shares her title or her verb.
    let head = sentence.ancestors(name.start).find(|at| !name.contains(at)).unwrap_or(name.start);
    let has_preposition = sentence.children_by(head, Relation::Preposition).next().is_some();
    let is_joined = sentence.is(name.end, List::And);
    let is_shared = is_joined && !has_preposition
        || (is_joined || sentence.is_comma(name.end)) && sentence.is_name(name.end + 1);
    // "Il prossimo sindaco Marta Neri lo vorrebbe giovane".
    let is_taken_up = sentence.is(name.end, List::MasculineClitic);
    !(may_be_surname || is_shared || is_taken_up)
}

/// The name follows in the title's own phrase, with no verb or other person between.
fn is_in_apposition(sentence: &Parse, title: usize, name: &Range<usize>) -> bool {
    let is_another = |at: usize| {
        sentence.is_name(at)
            || sentence.words[at].noun().is_some() && sentence.follows(at, List::Preposition)
    };
    // Between commas it is hers, unless the commas are those of a list.
    let is_listed = sentence.tokens[title].relation == Relation::Conjunct
        || sentence
            .phrase(title)
            .any(|at| sentence.tokens[at].relation == Relation::Conjunct && !sentence.is_verb(at));
    let is_enclosed =
        !is_listed && (sentence.is_comma(name.end) || name.end == sentence.end_of_words());
    let end =
        name.start - usize::from(is_enclosed && sentence.is_comma(name.start.wrapping_sub(1)));
    let is_break = |at: usize| {
        sentence.is_verb(at)
            || sentence.is(at, List::And)
            || sentence.is_punctuation(at) && !sentence.is_any(at, &["."])
    };
    let head = sentence.head_of(name.clone());
    let is_attached = sentence.ancestors(head).any(|at| at == title)
        || name.contains(&sentence.tokens[title].head);
    // "Il coordinatore del comitato per Marta Neri".
    title < name.start
        && !sentence.follows(name.start, List::Preposition)
        && is_attached
        && !(title + 1..end).any(|at| is_another(at) || is_break(at))
}

/// Whether the sentence still has its subject and its objects when title and name are one person.
fn is_whole_as_one(sentence: &Parse, phrase: &Range<usize>, name: &Range<usize>) -> bool {
    let head = sentence.head_of(phrase.start..name.end);
    let token = &sentence.tokens[head];
    if sentence.is(phrase.start, List::IndefiniteArticle) {
        return false;
    }
    let has_preposition = sentence.is(phrase.start, List::Preposition)
        || sentence.follows(phrase.start, List::Preposition);
    if token.relation.is_subject() && !has_preposition {
        // Where a full stop is lost, as in a headline, the title may end one clause and the name begin the next.
        let follows_verb = phrase.start > 0 && sentence.is_verb(phrase.start - 1);
        let runs_on = token.head > head
            || sentence.is_finite(name.end)
            || sentence.end_of_words() == sentence.len()
                && !sentence.is_punctuation(name.end)
                && name.end < sentence.len();
        return sentence.heads_finite_clause(token.head) && !(follows_verb && runs_on);
    }
    // Were she somebody else, she would be what a verb lacks, or what a feminine word after her describes.
    let clause = sentence.ancestors(head).find(|&at| sentence.heads_finite_clause(at));
    let lacks_subject = sentence.indices().any(|verb| {
        let is_within_reach = Some(verb) == clause
            || verb >= name.end && !sentence.has(name.end..verb, List::Relative);
        is_within_reach && could_have_her_as_subject(sentence, verb)
    });
    let verb = sentence.ancestors(head).find(|&at| sentence.is_verb(at));
    let lacks_object = verb.is_some_and(|verb| {
        let is_passive =
            sentence.tokens[verb].form == VerbForm::Part && !sentence.has_child(verb, List::Have);
        let has = |relation| sentence.children_by(verb, relation).next().is_some();
        !is_passive && !has(Relation::Object) && !has(Relation::Complement)
    });
    let after = (name.end..sentence.len()).find(|&at| !sentence.is_comma(at));
    let is_described = after.is_some_and(|at| {
        sentence.is_pos(at, &[Pos::Num])
            || sentence.is_finite(at) && at == name.end
            || sentence.is_pos(at, &[Pos::Adj, Pos::Verb, Pos::Noun])
                && sentence.tokens[at].gender == GrammaticalGender::Fem
    });
    // "La moglie del sindaco Marta Neri".
    let is_owner = sentence.words[token.head].noun().is_some() && token.head < head
        || sentence
            .before(phrase.start)
            .is_some_and(|word| word.noun().is_some() && has_preposition);
    clause.is_some() && !(lacks_subject || lacks_object || is_described || is_owner)
}

/// A finite verb with no subject, and with no ending that rules one woman out.
fn could_have_her_as_subject(sentence: &Parse, verb: usize) -> bool {
    let token = &sentence.tokens[verb];
    let shares_one = token.relation == Relation::Conjunct;
    sentence.heads_finite_clause(verb)
        && sentence.subject_of(verb).is_none()
        && !shares_one
        && !packs::is_said_of_man(sentence, verb)
        && !sentence.has_plural_verb(verb)
}

/// An adjective or a participle.
fn is_masculine(word: &Word) -> bool {
    !word.is(List::Article)
        && !word.is(List::Preposition)
        && word.noun().is_none()
        && packs::of(word.language).feminine_word(&word.lower).is_some()
}

/// Whether "è" is followed by a masculine word.
pub fn is_followed_by_masculine(words: &[Word]) -> bool {
    words.windows(2).any(|pair| pair[0].is(List::Be) && is_masculine(&pair[1]))
}

/// Whether a sentence may still speak of her in the masculine: "Poi è ripartito", "Lo hanno accolto".
fn goes_on_in_masculine(next: &[Word]) -> bool {
    let opens_subject = |word: &Word| word.is(List::Article) && !word.is(List::Preposition);
    let before_subject = next.iter().position(opens_subject);
    // "Portato in ospedale, …".
    let opens_in_masculine = next.first().is_some_and(is_masculine);
    let is_pronoun = |pair: &[Word]| {
        pair[0].is(List::He)
            || pair[0].is(List::MasculineClitic)
                && pair[1].is(List::Have)
                && !next.iter().any(|word| word.is(List::SpeechVerb))
    };
    opens_in_masculine
        || is_followed_by_masculine(&next[..before_subject.unwrap_or(next.len())])
        || next.windows(2).any(is_pronoun)
}
