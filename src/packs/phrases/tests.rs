use super::*;
use crate::text;

fn rules(language: Language, prose: &str) -> Vec<Rule> {
    let words = text::words_in(prose, language);
    let mut rules: Vec<_> = find(&words).iter().map(|found| found.phrase.rule).collect();
    rules.dedup();
    rules
}

#[test]
fn an_idiom_is_found_in_every_tense_and_across_a_gap_but_not_across_a_comma() {
    for prose in ["ha perso la testa", "perse completamente la testa", "perdendo la testa"] {
        assert_eq!(rules(Language::Italian, prose), [Rule::ExcusingCause], "{prose}");
    }
    assert_eq!(rules(Language::Italian, "ha perso, la testa"), []);
    assert_eq!(rules(Language::English, "crimes of passion"), [Rule::ExcusingCause]);
}

#[test]
fn a_phrase_belongs_to_its_language() {
    assert_eq!(rules(Language::English, "ha perso la testa"), []);
}
