//! Turning a referent feminine on demand.

use equa::common::apply;
use equa::markup::Format;
use equa::settings::Settings;

use crate::ENGINE;

/// Makes feminine the noun after the `^`.
#[track_caller]
fn assert_feminine(marked: &str, expected: &str) {
    let (text, settings) = (marked.replace('^', ""), Settings::default());
    let analysis = ENGINE.analyse(&text, Format::Markdown, &settings).unwrap();
    let fix = ENGINE.feminine_at(&analysis, marked.find('^').unwrap(), &settings).unwrap().unwrap();
    assert_eq!(apply(&text, &fix.edits), expected);
}

#[test]
fn articles_fuse_and_elide() {
    assert_feminine("Ha scritto a un ^avvocato esperto.", "Ha scritto a un'avvocata esperta.");
    assert_feminine("È la scelta dello ^psicologo.", "È la scelta della psicologa.");
    assert_feminine("Parla con il suo nuovo ^direttore.", "Parla con la sua nuova direttrice.");
}

#[test]
fn predicates_and_relative_clauses_follow() {
    assert_feminine("Il ^sindaco era stanco e deluso.", "La sindaca era stanca e delusa.");
    assert_feminine(
        "Il ^senatore, che è arrivato ieri, è stato accolto bene.",
        "La senatrice, che è arrivata ieri, è stata accolta bene.",
    );
}

#[test]
fn other_masculine_words_stay() {
    assert_feminine(
        "Il ^ministro ha firmato il nuovo decreto e lo ha inviato al prefetto.",
        "La ministra ha firmato il nuovo decreto e lo ha inviato al prefetto.",
    );
    assert_feminine(
        "Il fratello del ^giudice è arrivato.",
        "Il fratello della giudice è arrivato.",
    );
}

#[test]
fn what_comes_before_her_and_superlatives_follow() {
    assert_feminine(
        "Stanco e deluso, il ^sindaco ha lasciato l'aula.",
        "Stanca e delusa, la sindaca ha lasciato l'aula.",
    );
    assert_feminine(
        "Il ^sindaco Marta Neri è il più amato.",
        "La sindaca Marta Neri è la più amata.",
    );
    assert_feminine(
        "Il ^sindaco Marta Neri ha deciso da solo.",
        "La sindaca Marta Neri ha deciso da sola.",
    );
}

#[test]
fn a_preposition_that_looks_like_an_adjective_stays() {
    assert_feminine(
        "Secondo il ^pm Marta Neri, è fuggito.",
        "Secondo la pm Marta Neri, è fuggito.",
    );
}

#[test]
fn a_man_in_another_clause_stays_a_man() {
    assert_feminine(
        "L'uomo si è costituito parte civile: l'^avvocato Marta Neri si è associato alle richieste.",
        "L'uomo si è costituito parte civile: l'avvocata Marta Neri si è associata alle richieste.",
    );
}

#[test]
fn a_man_after_her_stays_a_man() {
    for rest in ["; lui sarà difeso da un collega.", " per M. N., accusato di furto."] {
        assert_feminine(
            &format!("Lo ha deciso il ^giudice Marta Neri{rest}"),
            &format!("Lo ha deciso la giudice Marta Neri{rest}"),
        );
    }
}

#[test]
fn asides_and_fixed_adverbials_stay() {
    assert_feminine(
        "Il ^ministro Marta Neri, a quanto si è appreso, sarà ricevuto oggi stesso.",
        "La ministra Marta Neri, a quanto si è appreso, sarà ricevuta oggi stesso.",
    );
}
