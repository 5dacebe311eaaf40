//! The proof that a title is hers, which a fix needs before it may be applied unread.

use std::ops::Range;

use crate::lexicon::{List, THRESHOLDS, names};
use crate::model::{Pos, Relation};
use crate::packs;
use crate::rules::{About, Context};
use crate::story::{Certainty, Mention};
use crate::syntax::Parse;
use crate::text::Word;

pub fn is_hers(context: &Context, phrase: &Range<usize>, mention: &Mention, about: &About) -> bool {
    let sentence = &context.sentence;
    let (title, name) = (phrase.end - 1, &mention.words);
    let is_sure = sentence.tokens[title].referent.probability >= THRESHOLDS.safe
        && name.clone().all(|at| sentence.tokens[at].woman >= THRESHOLDS.safe)
        && mention.is_full_name()
        && about.woman.certainty == Certainty::FullName;
    let has_preposition =
        sentence.has(phrase.start.saturating_sub(1)..phrase.start + 1, List::Preposition);
    // What follows with no subject goes on about this sentence's subject, and not about a bystander.
    let next =
        context.story.around(context.position.index, 0, 1).get(1).filter(|_| !has_preposition);
    is_sure
        && sentence.is_in(title, &[List::PublicOffice, List::MasculineByHabit])
        && sentence.is(phrase.start, List::Article)
        && !sentence.is(phrase.start, List::IndefiniteArticle)
        && is_one_womans_name(context, name, has_preposition)
        && is_in_apposition(sentence, phrase, name)
        && !is_needed_elsewhere(sentence, phrase.start..name.end, has_preposition)
        // "Vuole essere chiamata ministro".
        && !context.is_near(List::FormOfAddress)
        && !next.is_some_and(|next| goes_on_in_masculine(next.words))
}

/// Whether the words can be nothing but the name of the one who holds the title.
fn is_one_womans_name(context: &Context, name: &Range<usize>, has_preposition: bool) -> bool {
    let sentence = &context.sentence;
    let (first, last) = (&sentence.words[name.start], &sentence.words[name.end - 1]);
    // "Il sindaco Serena Martedì dirà…" has a man's surname and another word, and "Rosa Antonio" is a man.
    let is_no_surname =
        names::is_place_or_body(&last.lower) || names::first_name(&last.lower).is_some();
    let may_be_surname = context.story.people.has_man(&first.lower)
        || names::first_name(&first.lower).is_some_and(|name| name.is_word)
            && (is_no_surname || sentence.is(name.end, List::Genitive))
        || names::is_mans(&last.lower) && !last.is(List::AlsoSurname)
        || last.is_in(&[List::TimeNoun, List::NamedThing]);
    // "Il presidente Luisa Neri, Marco Riva" may head a firm, and "Marta Neri e…" shares her title or her verb.
    let is_joined = sentence.is(name.end, List::And);
    let is_shared = is_joined && !has_preposition
        || (is_joined || sentence.is_comma(name.end)) && sentence.is_name(name.end + 1);
    // "Il prossimo sindaco Marta Neri lo vorrebbe giovane".
    !(may_be_surname || is_shared || sentence.is(name.end, List::MasculineClitic))
}

/// The name follows in the title's own phrase, with nothing between that it could be the name of.
fn is_in_apposition(sentence: &Parse, phrase: &Range<usize>, name: &Range<usize>) -> bool {
    let title = phrase.end - 1;
    // Between commas it is hers, unless the commas are those of a list.
    let is_listed = sentence.is_a(title, Relation::Conjunct)
        || sentence
            .phrase(title)
            .any(|at| sentence.is_a(at, Relation::Conjunct) && !sentence.is_verb(at));
    let is_enclosed =
        !is_listed && (sentence.is_comma(name.end) || name.end == sentence.end_of_words());
    let end =
        name.start - usize::from(is_enclosed && sentence.is_comma(name.start.wrapping_sub(1)));
    // "Della cooperativa Marta Neri" and "della vittima Marta Neri" have the name for themselves.
    let is_nameless = |at: usize| match sentence.tokens[at].pos {
        _ if sentence.is_in(at, &[List::Remit, List::WomansAddress]) => true,
        Pos::Noun | Pos::Propn if sentence.is_name(at) => false,
        Pos::Noun | Pos::Propn => {
            let bare_preposition = (title..at).rfind(|&at| !sentence.is_pos(at, &[Pos::Propn]));
            sentence.is(at, List::TitleModifier)
                || sentence.is(title, List::HasPortfolio) && sentence.words[at].noun().is_none()
                || sentence.is_pos(at, &[Pos::Propn])
                    && bare_preposition.is_some_and(|at| sentence.is(at, List::OfficePreposition))
        }
        pos => matches!(pos, Pos::Adj | Pos::Adp | Pos::Det),
    };
    let is_attached =
        sentence.ancestors(sentence.head_of(name.clone())).any(|at| phrase.contains(&at))
            || name.contains(&sentence.head(title));
    // "Il coordinatore del comitato per Marta Neri".
    title < name.start
        && !sentence.follows(name.start, List::Preposition)
        && is_attached
        && (title + 1..end).all(is_nameless)
}

/// Whether the sentence has a place for the name as somebody else: as a subject or an object that a verb lacks.
fn is_needed_elsewhere(sentence: &Parse, both: Range<usize>, has_preposition: bool) -> bool {
    let (head, after) = (sentence.head_of(both.clone()), both.end);
    let token = &sentence.tokens[head];
    if token.relation.is_subject() && !has_preposition {
        // Where a full stop is lost, as in a headline, the title may end one clause and the name begin the next.
        let follows_verb = sentence.is_verb(both.start.wrapping_sub(1));
        let runs_on = token.head > head
            || sentence.is_finite(after)
            || sentence.end_of_words() == sentence.len() && after < sentence.len();
        return !sentence.heads_finite_clause(token.head) || follows_verb && runs_on;
    }
    let clause = sentence.ancestors(head).find(|&at| sentence.heads_finite_clause(at));
    let later = (after..sentence.len()).take_while(|&at| !sentence.is(at, List::Relative));
    let lacks_subject = later.chain(clause).any(|verb| {
        !sentence.is_a(verb, Relation::Conjunct) && packs::may_be_her_clause(sentence, verb)
    });
    let verb = sentence.verb_above(head);
    // An age or a verb straight after shows a subject, whatever the tree has.
    let is_taken_up = sentence.is_finite(after)
        || sentence.is_pos(after + usize::from(sentence.is_comma(after)), &[Pos::Num]);
    // "La moglie del sindaco Marta Neri".
    let may_be_her = |at: usize| {
        let is_person = at < head && sentence.words[at].noun().is_some();
        is_person && sentence.is_pos(at, &[Pos::Noun]) && !sentence.words[at].is_masculine_noun()
    };
    let is_owner = may_be_her(token.head) || may_be_her(both.start.wrapping_sub(1));
    let lacks_object = verb.is_some_and(|verb| lacks_object(sentence, verb));
    clause.is_none() || lacks_subject || lacks_object || is_taken_up || is_owner
}

/// Whether a verb is active and has no object, clause or clitic, as "si affida" has.
fn lacks_object(sentence: &Parse, verb: usize) -> bool {
    let is_active = !sentence.is_participle(verb) || sentence.has_child(verb, List::Have);
    let completes = |at: usize| {
        matches!(sentence.tokens[at].relation, Relation::Object | Relation::Complement)
            || at < verb && sentence.is_pos(at, &[Pos::Pron]) && !sentence.is_subject(at)
    };
    is_active && !sentence.is(verb, List::Be) && !sentence.children(verb).any(completes)
}

/// An adjective or a participle.
fn is_masculine(word: &Word) -> bool {
    !word.is_in(&[List::Article, List::Preposition])
        && word.noun().is_none()
        && packs::of(word.language).feminine_word(&word.lower).is_some()
}

/// Whether "è" is followed by a masculine word.
pub fn is_followed_by_masculine(words: &[Word]) -> bool {
    words.windows(2).any(|pair| pair[0].is(List::Be) && is_masculine(&pair[1]))
}

/// Whether a sentence may still speak of her in the masculine: "Poi è ripartito", "Lo hanno accolto", "Eletto a maggio".
fn goes_on_in_masculine(words: &[Word]) -> bool {
    let own = Vec::from_iter(words.iter().filter(|word| !word.is_quoted));
    let opens_subject = |word: &&Word| word.is(List::Article) && !word.is(List::Preposition);
    // After "ha" a participle is masculine whoever did it, and after a preposition stands a noun.
    let is_said_of_him = |at: usize| {
        let mut before = own[at.saturating_sub(2)..at].iter();
        (is_masculine(own[at]) || at == 0 && own[0].is_masculine_noun())
            && !before.any(|word| word.is_in(&[List::Have, List::Preposition]))
    };
    let is_pronoun = |pair: &[&Word]| {
        pair[0].is(List::He)
            || pair[0].is(List::MasculineClitic)
                && pair[1].is(List::Have)
                && !own.iter().any(|word| word.is(List::SpeechVerb))
    };
    let subject = own.iter().position(opens_subject).unwrap_or(own.len());
    (0..subject).any(is_said_of_him) || own.windows(2).any(is_pronoun)
}
