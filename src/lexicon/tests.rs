use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::common::Gender;

#[test]
fn keys_are_unique_and_cells_are_in_normal_form() {
    let own = |files: &Files| {
        [files.titles, files.person_nouns, files.phrases, files.violent_verbs, files.tenses]
    };
    for file in Language::iter()
        .map(files)
        .flat_map(own)
        .chain([data!("first-names.tsv"), data!("women.tsv")])
    {
        let mut seen = BTreeSet::new();
        for cells in rows::<5>(file) {
            assert!(seen.insert(cells[0]), "{} stands twice", cells[0]);
            for cell in cells {
                assert!(
                    cell == cell.trim()
                        && !cell.contains('’')
                        && unicode_normalization::is_nfc(cell),
                    "{cell:?}"
                );
            }
        }
    }
}

#[test]
fn columns_hold_known_values() {
    for [name, gender, word] in rows(data!("first-names.tsv")) {
        assert!(["F", "M", "U"].contains(&gender) && ["", "word"].contains(&word), "{name}");
    }
    for [surname, _, bearers] in rows(data!("women.tsv")) {
        assert!(["sure", "shared"].contains(&bearers), "{surname}");
    }
    for [pattern, _, _, fix] in Language::iter().flat_map(|language| rows(files(language).phrases))
    {
        assert!(
            fix.is_empty() || !pattern.contains(['*', '|', '…']),
            "{pattern} has forms that its fix lacks"
        );
    }
}

#[test]
fn no_title_becomes_a_form_that_equa_flags_or_never_suggests() {
    for [masculine, feminine, usage, essa] in rows(files(Language::Italian).titles) {
        let form = Nouns::of(Language::Italian).get(feminine).unwrap().form;
        assert!(["settled", "unsettled"].contains(&usage), "{masculine}");
        assert!(feminine != "capa" && form != NounForm::Suffixed, "{masculine}");
        assert!(essa.is_empty() || essa.ends_with("essa"), "{masculine}");
    }
}

#[test]
fn italian_mens_names_in_a_are_not_womens() {
    for name in ["andrea", "luca", "nicola", "gabriele", "mattia", "elia"] {
        assert_eq!(names::first_name(name).unwrap().gender, Some(Gender::Man));
    }
}
