//! `article-surname`: "la Neri", where a man would be plain "Neri".

use super::{Alert, Context, Rule};

use crate::grammar::without_article;
use crate::language::Language;
use crate::lexicon::lists::List;
use crate::lexicon::{names, nouns};
use crate::model::Pos;
use crate::story::{Certainty, Mention};
use crate::text::Word;

/// What the tagger must give "la" and a name: the less the story knows of it, the more.
const FOR_KNOWN_WOMAN: f32 = 0.1;
const FOR_SHARED_SURNAME: f32 = 0.4;
const FOR_UNKNOWN_NAME: f32 = 0.8;
const FOR_SAFE_FIX: f32 = 0.9;

/// Whether "la" stands before a name at `at` that ends as feminine things seldom do: "della Bardi".
pub(super) fn looks_like_one(words: &[Word], at: usize) -> bool {
    let name = &words[at];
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
    // In mid-sentence, "Nella Neri" is a first name and a surname.
    if sentence.words[article].is_capitalised() && !sentence.opens_clause(article) {
        return None;
    }
    let words = article..mention.words.end;
    let support = context.support(Rule::ArticleSurname, words.clone());
    let is_person = mention.words.clone().any(|at| sentence.is_name(at));
    let is_thing = names::is_thing(&mention.surname) && !mention.is_full_name();
    let is_first_name = mention.words.len() == 1 && mention.first_name.is_some();
    let about = context.about(mention);
    let is_firm = sentence.words.get(words.end).is_some_and(|next| next.is(List::Company));
    let is_flagged = match (&about, is_thing) {
        // Schools and ships bear women's full names.
        (Some(_), false) if mention.is_full_name() => support >= FOR_SHARED_SURNAME,
        (Some(about), false) if about.woman.certainty == Certainty::FullName && !is_first_name => {
            true
        }
        (Some(_), false) => {
            is_person || support >= FOR_KNOWN_WOMAN || sentence.words[article].is_shouted
        }
        (Some(_), true) => support >= FOR_UNKNOWN_NAME,
        // The article itself tells a well-known woman from the man who shares her surname.
        (None, false) if names::public_woman(&mention.surname).is_some() => {
            support >= FOR_SHARED_SURNAME
        }
        // "L'Anm" shows no gender, and a name of two unknown words is a firm's as often as a woman's.
        (None, false) => {
            let is_surname = !is_first_name
                && !sentence.words[article].is_elided()
                && sentence.words[mention.words.start..words.end - 1]
                    .iter()
                    .all(|word| word.is(List::SurnameParticle));
            let is_at_work = context.story.is_near(context.position, List::Workplace);
            is_person && is_surname && !is_at_work && support >= FOR_UNKNOWN_NAME
        }
        (None, true) => false,
    };
    // "Una rimonta alla Neri" is in her style.
    let is_in_her_style = sentence.has_at(article, &["alla"])
        && article >= 2
        && sentence.tokens[article - 1].pos == Pos::Noun
        && sentence.has_at(article - 2, &["un", "una", "un'", "uno"])
        && support < FOR_SAFE_FIX;
    if !is_flagged || is_firm || is_in_her_style {
        return None;
    }

    let mut fixes = Vec::from_iter(without_article(sentence, article));
    let has_namesake = about.as_ref().is_some_and(|about| about.woman.has_namesake);
    let preposition =
        nouns::split_article(&sentence.words[article].lower).map(|(preposition, _)| preposition);
    // "Di Di Stasio" stutters, and a shared surname needs her first name.
    let is_awkward =
        has_namesake || preposition == Some(&sentence.words[mention.words.start].lower);
    let first_name = about
        .as_ref()
        .and_then(|about| about.woman.evidence.as_ref())
        .map(|place| &context.story.words(place)[0]);
    let first_name = first_name.filter(|word| {
        names::first_name(&word.lower).is_some() && !mention.is_full_name() && !has_namesake
    });
    if let (true, Some(first_name), Some(edits)) =
        (is_awkward && !context.violence().protects_names(), first_name, fixes.first())
    {
        let named = sentence.insert_before(mention.words.start, format!("{} ", first_name.text));
        fixes.insert(0, [edits.clone(), vec![named]].concat());
    }
    let is_certain =
        about.as_ref().is_some_and(|about| about.woman.certainty == Certainty::FullName);
    let has_relatives = context.sentence.has(sentence.indices(), List::Namesake);
    // "La Neri di un tempo" and "la Neri ministra" need their article.
    let is_qualified = sentence.children(mention.words.start).any(|at| {
        at == mention.words.end && matches!(sentence.tokens[at].pos, Pos::Adj | Pos::Noun)
    }) || sentence
        .has_at(mention.words.end, &["di", "del", "della", "dei", "che", "più"]);
    let is_safe = is_certain
        && !is_awkward
        && !is_thing
        && !has_relatives
        && !is_qualified
        && support >= FOR_SAFE_FIX;
    Some(Alert {
        about,
        ..Alert::new(Rule::ArticleSurname, words).with_fixes(fixes).safe_if(is_safe)
    })
}
