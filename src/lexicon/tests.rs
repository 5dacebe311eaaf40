use std::collections::BTreeSet;

use super::*;
use crate::common::Rule;

const TABLES: [(&str, &str); 8] = [
    ("first names", data!("first-names.tsv")),
    ("women", data!("women.tsv")),
    ("titles", data!("it/titles.tsv")),
    ("person nouns", data!("it/person-nouns.tsv")),
    ("Italian phrases", data!("it/phrases.tsv")),
    ("English phrases", data!("en/phrases.tsv")),
    ("Italian verbs", data!("it/violent-verbs.tsv")),
    ("English verbs", data!("en/violent-verbs.tsv")),
];

#[test]
fn keys_are_unique_and_cells_are_in_normal_form() {
    for (name, file) in TABLES {
        let mut seen = BTreeSet::new();
        for cells in rows::<4>(file) {
            assert!(seen.insert(cells[0]), "{name}: {} stands twice", cells[0]);
            for cell in cells {
                assert!(
                    cell == cell.trim()
                        && !cell.contains('’')
                        && unicode_normalization::is_nfc(cell),
                    "{name}: {cell:?}"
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
    for phrase in phrases::PHRASES.values().flatten() {
        assert!(phrase.rule_id.parse::<Rule>().is_ok(), "{phrase:?}");
    }
}

#[test]
fn no_title_becomes_a_form_that_equa_flags_or_never_suggests() {
    for [masculine, feminine, usage, essa] in rows(data!("it/titles.tsv")) {
        assert!(["settled", "unsettled"].contains(&usage), "{masculine}");
        assert!(
            !feminine.is_empty() && feminine != "capa" && nouns::essa_form(feminine).is_none(),
            "{masculine}"
        );
        assert!(essa.is_empty() || essa.ends_with("essa"), "{masculine}");
    }
}

#[test]
fn italian_mens_names_in_a_are_not_womens() {
    for name in ["andrea", "luca", "nicola", "gabriele", "mattia", "elia"] {
        assert_eq!(names::first_name(name).unwrap().gender, Some(crate::settings::Gender::Man));
    }
}
