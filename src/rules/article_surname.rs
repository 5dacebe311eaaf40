//! `article-surname`: "la Neri", where a man would be plain "Neri".

use super::{About, Alert, Context, Rule};
use crate::common::{Edit, Language};
use crate::grammar::{Sentence, without_article};
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::Pos;
use crate::settings::Gender;
use crate::story::{Certainty, Mention};
use crate::text::Word;

/// What the tagger must give "la" and a name: the less the story knows of it, the more.
const FOR_KNOWN_WOMAN: f32 = 0.1;
const FOR_SHARED_SURNAME: f32 = 0.4;
const FOR_THING_NAME: f32 = 0.8;
const FOR_UNKNOWN_NAME: f32 = 0.9;
const FOR_SAFE_FIX: f32 = 0.9;

/// Whether "la" stands before a name at `at` that ends as feminine things seldom do: "della Bardi".
pub(super) fn looks_like_one(words: &[Word], at: usize) -> bool {
    let name = &words[at];
    // "Della von Keller".
    let at = at
        - usize::from(
            at > 0
                && words[at - 1].is(List::SurnameParticle)
                && !words[at - 1].is(List::FeminineArticle),
        );
    at > 0
        && words[at - 1].is(List::FeminineArticle)
        && !words[at - 1].is_elided()
        && name.is_capitalised()
        && name.text.len() > 3
        && name.text.ends_with(|last: char| last.is_ascii_lowercase() && !"ae".contains(last))
        && !names::is_thing(&name.lower)
}

pub fn detect(context: &Context) -> Vec<Alert> {
    let italian = context.mentions.iter().filter(|_| context.language == Language::Italian);
    italian.filter_map(|mention| alert(context, mention)).collect()
}

fn alert(context: &Context, mention: &Mention) -> Option<Alert> {
    let sentence = &context.sentence;
    let article = mention
        .words
        .start
        .checked_sub(1)
        .filter(|&at| sentence.words[at].is(List::FeminineArticle))?;
    let words = article..mention.words.end;
    let support = context.support(Rule::ArticleSurname, words.clone());
    let about = context.about(mention);
    // In mid-sentence, "Nella Neri" is a first name and a surname.
    let is_first_name = sentence.words[article].is_capitalised() && !sentence.opens_clause(article);
    // "La Neri srl", and "la Neri migliore", which needs its article.
    let is_firm = sentence
        .words
        .get(words.end)
        .is_some_and(|next| next.is(List::Company) || next.is(List::Comparative));
    if is_first_name
        || is_firm
        || !names_woman(context, mention, about.as_ref(), support)
        || is_in_her_style(sentence, article) && support < FOR_SAFE_FIX
    {
        return None;
    }

    let has_namesake = about.as_ref().is_some_and(|about| about.woman.has_namesake);
    let preposition =
        nouns::split_article(&sentence.words[article].lower).map(|(preposition, _)| preposition);
    let stutters = preposition == Some(&sentence.words[mention.words.start].lower);
    let bare = without_article(sentence, article).filter(|_| !would_join_names(context, article));
    // "Di Di Stasio" reads better with her first name.
    let in_full = bare.as_ref().filter(|_| stutters && !has_namesake).and_then(|edits| {
        Some([edits.clone(), vec![first_name(context, mention, about.as_ref()?)?]].concat())
    });
    let is_safe = about.as_ref().is_some_and(|about| about.woman.certainty == Certainty::FullName)
        && support >= FOR_SAFE_FIX
        && !(has_namesake || stutters || is_thing(mention))
        && !sentence.has(sentence.indices(), List::Namesake)
        && !may_be_named_after_her(context)
        && !is_qualified(sentence, mention);
    let alert = Alert::new(Rule::ArticleSurname, words).with_fixes(in_full.into_iter().chain(bare));
    Some(Alert { about, ..alert.safe_if(is_safe) })
}

fn is_thing(mention: &Mention) -> bool {
    names::is_thing(&mention.surname) && !mention.is_full_name()
}

/// Whether the name after the article is a woman's, by the story and the tagger's `support`.
fn names_woman(context: &Context, mention: &Mention, about: Option<&About>, support: f32) -> bool {
    let sentence = &context.sentence;
    let name = mention.words.clone();
    let article = &sentence.words[name.start - 1];
    let is_person = name.clone().any(|at| sentence.is_name(at));
    let is_first_name = name.len() == 1
        && mention
            .first_name
            .is_some_and(|name| about.is_none() || name.gender != Some(Gender::Man));
    match (about, is_thing(mention)) {
        // Schools and ships bear women's full names.
        (Some(_), false) if mention.is_full_name() => {
            support >= FOR_SHARED_SURNAME
                && !(article.is_elided() && names::is_thing(&sentence.words[name.start].lower))
        }
        (Some(_), false) if may_be_named_after_her(context) => {
            is_person && support >= FOR_SHARED_SURNAME
        }
        // The story or her fame settles it, and the tagger knows few surnames.
        (Some(about), false) if about.woman.certainty != Certainty::Inference && !is_first_name => {
            true
        }
        (Some(_), false) => is_person || support >= FOR_KNOWN_WOMAN || article.is_shouted,
        (Some(about), true) if about.woman.certainty == Certainty::FullName => {
            support >= FOR_SHARED_SURNAME
        }
        (Some(_), true) => support >= FOR_THING_NAME,
        // The article itself tells a well-known woman from the man who shares her surname.
        (None, false) if names::public_woman(&mention.surname).is_some() => {
            support >= FOR_SHARED_SURNAME
        }
        // No firm has a husband.
        (None, false)
            if name.len() == 1
                && !is_first_name
                && sentence.before(name.start - 1).is_some_and(|word| word.is_any(&["marito"])) =>
        {
            true
        }
        // "L'Anm" shows no gender, and a name of two unknown words is a firm's as often as a woman's.
        (None, false) => {
            let particles = &sentence.words[name.start..name.end - 1];
            is_person
                && !is_first_name
                && !article.is_elided()
                && particles.iter().all(|word| word.is(List::SurnameParticle))
                && !context.story.is_near(context.position, List::Workplace)
                && context.support(Rule::ArticleSurname, name) >= FOR_UNKNOWN_NAME
        }
        (None, true) => false,
    }
}

/// A law, a school or a firm may go by her surname.
fn may_be_named_after_her(context: &Context) -> bool {
    context.story.is_near(context.position, List::Eponym)
}

/// Without its article, "secondo Paolo la Neri" and "al sindaco la Neri" would each name one person.
fn would_join_names(context: &Context, article: usize) -> bool {
    let sentence = &context.sentence;
    sentence.has_at(article, &["la", "l'"])
        && sentence.before(article).is_some_and(|word| {
            sentence.is_name(article - 1)
                || word.is_capitalised() && names::first_name(&word.lower).is_some()
                || sentence.tokens[article - 1].pos == Pos::Noun
                    && context.titles().get(word).is_some()
        })
}

/// "Una rimonta alla Neri".
fn is_in_her_style(sentence: &Sentence, article: usize) -> bool {
    sentence.has_at(article, &["alla"])
        && article >= 2
        && sentence.tokens[article - 1].pos == Pos::Noun
        && sentence.has_at(article - 2, &["un", "una", "un'", "uno", "solita", "solito"])
}

/// "La Neri di un tempo" and "la Neri ministra" need their article.
fn is_qualified(sentence: &Sentence, mention: &Mention) -> bool {
    let next = mention.words.end;
    let describes_her =
        |at: usize| at == next && matches!(sentence.tokens[at].pos, Pos::Adj | Pos::Noun);
    sentence.children(mention.words.start).any(describes_her)
        || sentence.has_at(next, &["di", "che", "più"])
        || sentence.words.get(next).is_some_and(|word| word.is(List::Genitive))
}

/// Puts her first name before the surname, where the story gives it and a fix may insert a name.
fn first_name(context: &Context, mention: &Mention, about: &About) -> Option<Edit> {
    let name = &context.story.words(about.woman.evidence.as_ref()?)[0];
    (names::first_name(&name.lower).is_some()
        && !mention.is_full_name()
        && !context.violence().protects_names())
    .then(|| context.sentence.insert_before(mention.words.start, format!("{} ", name.text)))
}
