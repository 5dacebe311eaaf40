//! Whether the holder of a title is a woman.

use super::{follows_feminine_word, is_tagged};
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::{GrammaticalGender, Pos, Relation, VerbForm};
use crate::rules::{About, Context};
use crate::settings::Gender;
use crate::story::{Certainty, Mention};
use crate::text::Word;

/// The woman whom the mention names, where it can be she who holds the title.
pub fn named_woman(context: &Context, title: &Word, mention: &Mention) -> Option<About> {
    let about = context.about(mention)?;
    let is_hers = match about.woman.certainty {
        Certainty::Fame => {
            title.is(List::PublicOffice)
                || names::public_woman(&mention.surname)
                    .is_some_and(|woman| woman.has_held(&title.lower))
        }
        // Abroad a wife takes her husband's surname, and he may never be named in full.
        _ => mention.is_full_name() || !context.story.people.has_couple,
    };
    is_hers.then_some(about)
}

/// Whether agreement or the story shows a woman, where no name does.
pub fn is_womans_without_name(context: &Context, title: usize, mention: Option<&Mention>) -> bool {
    let words = context.sentence.words;
    let is_shown = is_tagged(context, title) && has_feminine_evidence(context, title)
        || follows_feminine_word(words, title) && !words[title].is_capitalised();
    match mention {
        Some(mention) => is_shown && !is_known_man(context, mention),
        None => is_shown || can_only_be_hers(context, title),
    }
}

/// "Il sindaco ha detto", in a story whose only mayor is a woman.
fn can_only_be_hers(context: &Context, title: usize) -> bool {
    let sentence = &context.sentence;
    let is_definite = sentence
        .before(title)
        .is_some_and(|word| word.is_elided() || word.is(List::MasculineArticle))
        && !sentence.has_at(title - 1, &["un", "uno", "un'", "quel", "questo"]);
    // "Il ministro dell'Interno" and "il sindaco uscente" may be somebody else.
    let is_unqualified = sentence.words.get(title + 1).is_none_or(|next| {
        next.is_punctuation() || sentence.is_finite(title + 1) || next.is_any(&["si", "non"])
    });
    let holder = context.story.people.only_holder(&sentence.words[title]);
    // Beside her name, as in "Neri ha incontrato il ministro", it is another's.
    let names_woman = context.mentions.iter().any(|mention| context.about(mention).is_some());
    is_definite
        && sentence.words[title].is(List::PublicOffice)
        && is_unqualified
        && !names_woman
        && holder.is_some_and(|woman| woman.certainty == Certainty::FullName)
}

fn is_known_man(context: &Context, mention: &Mention) -> bool {
    let gender = context
        .story
        .people
        .listed(context.sentence.words, mention)
        .and_then(|person| person.gender);
    let by_first_name = mention.first_name.and_then(|name| name.gender);
    gender.or(by_first_name) == Some(Gender::Man) || context.story.people.has_man(mention)
}

/// The tagger's word is checked against the grammar: a feminine word must be tied to the title.
fn has_feminine_evidence(context: &Context, title: usize) -> bool {
    let sentence = &context.sentence;
    let token = &sentence.tokens[title];
    let is_womans = |at: usize| {
        let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
        let agrees = (token.form == VerbForm::Part || token.pos == Pos::Adj)
            && word.lower.ends_with('a')
            && token.gender == GrammaticalGender::Fem
            // In "se l'è sentita" it agrees with the clitic.
            && !(at.saturating_sub(2)..at).any(|clitic| sentence.has_at(clitic, &["l'", "la"]));
        let is_subject = matches!(token.relation, Relation::Nsubj | Relation::Appos);
        agrees
            || (is_subject
                && (word.is(List::AboutWomen)
                    || nouns::masculine_of(&word.lower).is_some()
                    || token.woman > 0.9))
    };
    // The title is the subject or the predicate of that word, or is described by it.
    let is_predicate = matches!(token.relation, Relation::Xcomp | Relation::Appos)
        || sentence.before(title).is_some_and(|word| word.is_any(&["da", "come"]));
    let governs = (is_predicate || token.relation == Relation::Nsubj).then_some(token.head);
    let of_verb = governs.into_iter().flat_map(|verb| {
        sentence.children(verb).filter(|&at| is_predicate || sentence.is_verb(at)).chain([verb])
    });
    sentence.children(title).chain(of_verb).any(|at| at != title && is_womans(at))
}
