//! `[[phrases]]`, from the settings to the words that they match.

use equa::common::Severity;
use equa::policy::house_style::{Entry, Place};
use equa::settings::{Settings, TEMPLATE};
use equa::text;
use serde_json::json;

use crate::settings;

fn desk(toml: &str) -> Settings {
    settings(toml, json!({}))
}

/// Each match as it is typed, with its entry.
fn matches<'a>(settings: &Settings, sentence: &'a str, place: Place) -> Vec<(&'a str, Entry)> {
    let words = text::words(sentence);
    let found = settings.house_style.find(words.iter().map(|word| &*word.lower), |at| at == place);
    let typed = |at: &[text::Word]| &sentence[at[0].range.start..at[at.len() - 1].range.end];
    found.into_iter().map(|found| (typed(&words[found.words]), found.entry.clone())).collect()
}

fn flagged<'a>(settings: &Settings, sentence: &'a str) -> Vec<&'a str> {
    matches(settings, sentence, Place::Anywhere).into_iter().map(|(typed, _)| typed).collect()
}

#[test]
fn the_templates_example_works() {
    let example = &TEMPLATE[TEMPLATE.find("# [[phrases]]").unwrap()..];
    let entry = Entry {
        replacements: vec!["gruppo di minorenni".into()],
        message: Some("Stile della casa: niente etichette.".into()),
        level: Some(Severity::Warning),
        place: Place::Anywhere,
    };
    let found = matches(&desk(&example.replace("# ", "")), "Una baby gang.", Place::Headline);
    assert_eq!(found, [("baby gang", entry)]);
}

#[test]
fn whole_words_match_however_they_are_typed() {
    let desk = desk("[[phrases]]\nmatch = ['Baby gang', \"l'orco\", 'città eterna', 'gang']");
    assert_eq!(
        flagged(&desk, "L’orco, la BABY\u{A0}GANG, i gangster e la gang della citta' eterna."),
        ["L’orco", "BABY\u{A0}GANG", "gang", "citta' eterna"]
    );
    assert!(flagged(&desk, "Una baby sitter in città").is_empty());
}

#[test]
fn a_phrase_for_one_place_hides_no_other_elsewhere() {
    let desk = desk("phrases = [{match = 'orco'}, {match = 'orco cattivo', where = 'headline'}]");
    assert_eq!(matches(&desk, "Un orco cattivo", Place::Headline)[0].0, "orco cattivo");
    assert_eq!(matches(&desk, "Un orco cattivo", Place::Violence)[0].0, "orco");
}

#[test]
fn a_phrase_is_not_flagged_inside_its_own_replacement() {
    let desk = desk("[[phrases]]\nmatch = 'disabile'\nreplace = ['persona disabile', '']");
    assert!(flagged(&desk, "Una persona disabile").is_empty());
    assert_eq!(flagged(&desk, "Un disabile"), ["disabile"]);
}

#[test]
fn an_editors_entry_wins_for_the_same_phrase() {
    let editor = json!({"phrases": [
        {"match": "orco", "level": "error"}, {"match": "branco", "level": "off"},
    ]});
    let settings = settings("[[phrases]]\nmatch = ['orco', 'branco', 'mostro']", editor);
    let found = matches(&settings, "orco branco mostro", Place::Anywhere);
    let levels: Vec<_> = found.into_iter().map(|(typed, entry)| (typed, entry.level)).collect();
    assert_eq!(levels, [("orco", Some(Severity::Error)), ("mostro", None)]);
}

#[test]
fn each_of_twenty_thousand_phrases_keeps_its_entry() {
    let entry = |n| format!("[[phrases]]\nmatch = 'la frase {n}'\nreplace = 'r{n}'\n");
    let desk = desk(&(0..20_000).map(entry).collect::<String>());
    let found = matches(&desk, "la frase 7, la frase 20000, la frase 19999", Place::Anywhere);
    let replacements: Vec<_> = found.iter().map(|(_, entry)| &entry.replacements[0]).collect();
    assert_eq!(replacements, ["r7", "r19999"]);
}
