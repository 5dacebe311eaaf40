//! The rules on parses written out, with no weights.

use super::*;
use crate::common::Language::Italian;
use crate::model::{Likely, Mark};
use crate::packs::phrases;
use crate::policy::Settings;
use crate::story::{self, Cue, Story, Told};
use crate::syntax::written::Written;

fn candidates(written: &Written) -> Vec<Candidate> {
    let (words, settings) = (&written.words, &Settings::default());
    let mentions = &story::mentions(words);
    let told = Told { words, mentions, reading: Some(&written.reading), cue: Cue::of(words) };
    let story = &Story::new(vec![told], settings);
    let (phrases, position) = (&phrases::find(words), &Position::default());
    propose(&Context {
        sentence: written.parse(),
        mentions,
        phrases,
        story,
        violence: story.violence_near(0),
        position,
        settings,
    })
}

/// Whether the title's fix is proven, however sure the encoder is that the name after it is its holder's.
fn is_proven(notation: &str, title: usize) -> bool {
    let mut written = Written::new(Italian, notation);
    written.reading.tokens[title].referent = Likely { value: title + 1, probability: 1.0 };
    let [candidate] = &candidates(&written)[..] else { panic!("{}", written.prose) };
    candidate.is_proven
}

#[test]
fn a_title_is_proven_hers_where_the_two_are_the_subject_or_the_agent() {
    assert!(is_proven(
        "Il/det/det/1 sindaco/noun/nsubj/4 Marta/propn/flat/1/name Neri/propn/flat/2/name parla/verb/root/4/fin",
        1
    ));
    let agent = "Riva/propn/nsubj:pass/2/name è/aux/aux/2/fin difeso/verb/root/2/part dall'/adp/case/4 \
        avvocato/noun/obl:agent/2 Marta/propn/flat/4/name Neri/propn/flat/5/name";
    assert!(is_proven(agent, 4));
}

#[test]
fn it_is_not_where_taking_them_as_one_leaves_a_verb_without_its_subject_or_its_object() {
    let no_subject = "Con/adp/case/2 il/det/det/2 ministro/noun/obl/5 Marta/propn/flat/2/name Neri/propn/flat/3/name parla/verb/root/5/fin";
    let no_object = "Loro/pron/nsubj/1 portano/verb/root/1/fin dal/adp/case/3 giudice/noun/obl/1 Marta/propn/flat/3/name Neri/propn/flat/4/name";
    assert_eq!([is_proven(no_subject, 2), is_proven(no_object, 3)], [false; 2]);
}

#[test]
fn a_surname_used_as_a_noun_is_no_candidate_however_sure_the_tagger_is() {
    let count = |verb: &str| {
        let mut written = Written::new(
            Italian,
            &format!("{verb}/verb/root/0/fin la/det/det/2 Neri/propn/obj/0/name"),
        );
        written.reading.marks.push(Mark { word: 2, rule: Rule::ArticleSurname, probability: 1.0 });
        candidates(&written).len()
    };
    assert_eq!(["Incontra", "Fa"].map(count), [1, 0]);
}

#[test]
fn a_masculine_word_that_may_follow_a_feminine_title_stays_underlined() {
    let written = Written::new(
        Italian,
        "La/det/det/1 ministra/noun/nsubj/2 appare/verb/root/2/fin piccato/adj/xcomp/2/~1",
    );
    let found: Vec<_> = candidates(&written).into_iter().map(|one| (one.words, one.note)).collect();
    assert_eq!(found, [(3..4, Some(Note::MayAgree))]);
}

#[test]
fn each_mark_of_a_placeholder_is_found_with_or_without_its_partner() {
    let words = crate::text::words("⟦il marito?⟧ e ⟦chi ⟦lui⟧ ⟧");
    let found: Vec<_> = unfilled_placeholders(&words).into_iter().map(|one| one.words).collect();
    assert_eq!(found, [0..5, 6..7, 8..11, 11..12]);
}
