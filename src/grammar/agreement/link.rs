//! Whether a noun and a name can be one person.

use std::ops::Range;

use crate::grammar::Sentence;
use crate::lexicon::lists::List;
use crate::lexicon::nouns;
use crate::model::Pos;

/// The grammar's check on a link: the title is in apposition to the name, or is said of it.
pub fn could_denote(sentence: &Sentence, title: Range<usize>, name: &Range<usize>) -> bool {
    let between = if title.start < name.start {
        title.end..name.start
    } else {
        name.end..title.start.max(name.end)
    };
    let has_verb = between.clone().any(|at| sentence.is_finite(at));
    let is_fused = sentence.tokens[title.start].pos == Pos::Adp
        || sentence.words[title.start].is(List::FusedPreposition);
    let brackets = |mark| between.clone().filter(|&at| sentence.has_at(at, &[mark])).count();
    if brackets(")") > brackets("(") {
        return false;
    }
    if title.start > name.start {
        let has_article = sentence.words[title.start].is(List::MasculineArticle)
            || sentence.words[title.start].is_elided();
        let follows_copula =
            (0..title.start).rfind(|&at| sentence.tokens[at].pos != Pos::Adv).is_some_and(|at| {
                let word = &sentence.words[at];
                word.is(List::Essere)
                    || word.is(List::LinkingVerb)
                    || word.is_any(&["fa", "faceva", "fare", ","])
            });
        return !is_fused && (!has_article || !has_verb || follows_copula);
    }
    let last = &sentence.words[name.start - 1];
    // "Il legale di Marta Neri" is somebody else, and so is the minister of "la portavoce del ministro, Marta Neri".
    let is_complement = last.is(List::Preposition) || last.is_any(&["e", "ed"]);
    let depends_on_title = is_fused
        && sentence.before(title.start).is_some_and(|word| nouns::title(&word.lower).is_some());
    let is_in_list = sentence.has_at(name.end, &["e", "ed"])
        && sentence.words.get(name.end + 1).is_some()
        && !sentence.is_verb(name.end + 1);
    let is_copular = !has_verb || between.clone().any(|at| sentence.words[at].is(List::Essere));
    // "Il difensore, sostituito dall'avvocata Marta Neri".
    let has_nearer_title = between.len() > 1
        && sentence.tokens[name.start - 2].pos == Pos::Adp
        && !last.is_capitalised()
        && (nouns::title(&last.lower).is_some() || nouns::essa_form(&last.lower).is_some());
    !is_complement
        && !has_nearer_title
        && is_copular
        && !(last.is_any(&[","]) && (depends_on_title || is_in_list && between.len() == 1))
}
