//! On parses written out, with no weights.

use super::*;
use crate::common::Language::{self, English, Italian};
use crate::story::mentions;
use crate::syntax::written::Written;

/// What a story of one sentence gives away, and whether it says outright whose that is.
fn exposed(language: Language, notation: &str) -> Vec<(String, bool)> {
    let written = Written::new(language, notation);
    let (words, reading) = (&written.words, Some(&written.reading));
    let sentences = [Told { words, mentions: &mentions(words), reading, cue: Cue::of(words) }];
    let mut shielded = Shielded::new(&sentences, &[]);
    shielded.complete(&sentences);
    let found = shielded.exposures(0).iter();
    let text = |one: &Exposure| written.prose[written.parse().bytes(one.words.clone())].to_owned();
    found.map(|one| (text(one), one.shield.is_stated)).collect()
}

#[test]
fn a_name_in_apposition_is_that_of_the_first_person_in_the_phrase() {
    let told = |head: &str, link: &str, owner: &str| {
        let notation = format!(
            "La/det/det/1 {head}/noun/root/1 {link}/adp/case/3 {owner}/noun/nmod/1 , Marta/propn/appos/3/name Neri/propn/flat/5/name"
        );
        exposed(Italian, &notation)
    };
    assert_eq!(told("vittima", "dello", "stupro"), [("Marta Neri".to_owned(), true)]);
    assert_eq!(told("madre", "della", "violentata"), []);
}

#[test]
fn a_child_is_shielded_unless_killed_too() {
    let told = |link: &str| {
        let notation = format!(
            "Uccide/verb/root/0/fin la/det/det/2 moglie/noun/obj/0 {link} il/det/det/5 figlio/noun/obl/0 Luca/propn/flat/5/name , \
             8/num/nummod/9 anni/noun/nmod/5"
        );
        exposed(Italian, &notation)
    };
    assert_eq!(told("davanti"), [("Luca".to_owned(), true)]);
    assert_eq!(told("e"), []);
}

#[test]
fn a_street_is_a_home_only_where_she_lives_in_it() {
    let told = |verb: &str| {
        let notation = format!(
            "The/det/det/2 rape/noun/compound/2 victim/noun/nsubj/3 {verb}/verb/root/3/fin at/adp/case/7 4/num/nummod/7 \
             Mill/propn/compound/7 Lane/propn/obl/3"
        );
        exposed(English, &notation)
    };
    assert_eq!(told("lives"), [("4 Mill Lane".to_owned(), true)]);
    assert_eq!(told("waited"), []);
}
