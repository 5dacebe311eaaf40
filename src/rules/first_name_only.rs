//! `first-name-only`: a woman whom the outlet calls "Elena", where a man would be "Rossi".

use super::{Alert, Context, Rule};
use crate::common::Language;
use crate::lexicon::names;
use crate::story::Mention;

/// What the tagger must give a first name whose surname the story has, and one whose it has not.
const WITH_SURNAME: f32 = 0.3;
const WITHOUT_SURNAME: f32 = 0.95;

pub fn detect(context: &Context) -> Vec<Alert> {
    let alone = context
        .mentions
        .iter()
        .filter(|mention| mention.words.len() == 1 && mention.first_name.is_some());
    alone
        .filter(|_| context.language == Language::Italian)
        .filter_map(|mention| alert(context, mention))
        .collect()
}

fn alert(context: &Context, mention: &Mention) -> Option<Alert> {
    let name = &context.sentence.words[mention.words.start];
    let surname = context.story.people.surname_of(name);
    let people = &context.story.people;
    let support = context.support(Rule::FirstNameOnly, mention.words.clone());
    // "Paolo ed Elena Bardi" gives her no less than him.
    let shares_surname = context.sentence.has_at(mention.words.end, &["e", "ed"]);
    let is_flagged = match surname {
        Some(place) => support >= WITH_SURNAME || people.has_title(context.story.words(place)),
        None => support >= WITHOUT_SURNAME,
    };
    if !is_flagged
        || shares_surname
        || surname.is_some_and(|place| place.sentence == context.position && support < WITH_SURNAME)
        || people.is_on_first_name_terms
        || (names::is_stage_name(&name.lower) && support < WITH_SURNAME)
    {
        return None;
    }
    let violence = context.violence();
    let surname = surname.filter(|_| !violence.protects_names()).map(|place| {
        let words = context.story.words(place).iter();
        words
            .map(|word| format!("{}{}", word.text, if word.is_elided() { "" } else { " " }))
            .collect::<String>()
            .replace(" - ", "-")
    });
    let follows_elision = context
        .sentence
        .before(mention.words.start)
        .is_some_and(|word| word.is_elided() || word.is_any(&["ad", "ed"]));
    let fix = surname
        .filter(|_| !follows_elision)
        .map(|surname| vec![context.sentence.replace(mention.words.clone(), surname.trim_end())]);
    let is_victim = violence.tells_of_harm();
    Some(Alert {
        is_strict_only: is_victim,
        ..Alert::new(Rule::FirstNameOnly, mention.words.clone()).with_fixes(fix)
    })
}
