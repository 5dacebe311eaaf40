//! What the rest of the text, and the settings, change about a sentence.

use equa::common::Gender;
use equa::common::{Safety, Severity};
use equa::settings::{Person, Settings};

use crate::{check, check_with, fixed, only};

const BY_SURNAME: &str = "Il ministro Neri ha firmato il decreto.";

#[test]
fn a_surname_takes_the_gender_of_a_later_introduction() {
    let text = format!("{BY_SURNAME}\n\nMarta Neri è in carica da un anno.");
    let finding = only(&text);
    assert_eq!(&text[finding.subject.unwrap().evidence.unwrap()], "Marta Neri");
    assert_eq!(finding.fixes[0].safety, Safety::Suggested);
}

#[test]
fn a_surname_that_a_man_shares_or_another_section_introduces_is_unknown() {
    assert_eq!(check(&format!("{BY_SURNAME} Marta Neri e Paolo Neri sono cugini.")), []);
    assert_eq!(check(&format!("{BY_SURNAME}\n\n---\n\nMarta Neri ha vinto la gara.")), []);
}

#[test]
fn no_fix_is_safe_where_the_name_or_a_later_word_may_be_anothers() {
    for text in [
        "Il presidente della cooperativa Angela Ferri ha firmato l'accordo.",
        "L'avvocato della vittima Anna Ferri ha chiesto i danni.",
        "Il consigliere Marta Gianfranco ha votato contro.",
        "Il sindaco Elena Bardi ha presentato ricorso ma è stato respinto.",
        "Il sindaco Elena Bardi lascia. Eletto nel 2019, guidava una lista civica.",
    ] {
        let is_safe = |finding: &equa::common::Finding| {
            finding.fixes.iter().any(|fix| fix.safety == Safety::Safe)
        };
        assert!(!check(text).iter().any(is_safe), "{text}");
    }
}

#[test]
fn a_fix_is_safe_only_beside_her_full_name_in_settled_usage_and_the_outlets_voice() {
    let safety = |text| only(text).fixes[0].safety;
    assert_eq!(safety("Il ministro Marta Neri è stato ricevuto."), Safety::Safe);
    assert_eq!(safety("Il colonnello Marta Neri ha firmato."), Safety::Suggested);
    assert_eq!(safety("Paolo Riva: il ministro Marta Neri si dimetta."), Safety::Suggested);
}

#[test]
fn an_allowed_phrase_must_hold_the_finding_and_not_merely_touch_it() {
    let count = |phrase: &str| {
        let settings = Settings { allowed: vec![phrase.to_owned()], ..Settings::default() };
        check_with("Il nuovo ministro Marta Neri ha firmato.", &settings).len()
    };
    assert_eq!(["nuovo ministro Marta", "nuovo", ""].map(count), [0, 1, 1]);
}

#[test]
fn a_quotation_gets_a_hint_and_no_fix_but_its_aside_is_the_outlets() {
    for quoted in
        ["«Il ministro Marta Neri si dimetta», ha detto.", "> Il ministro Marta Neri si dimetta."]
    {
        let finding = only(quoted);
        assert_eq!((finding.severity, finding.fixes.len()), (Severity::Hint, 0));
    }
    assert_eq!(
        only("«Resto – ha detto il ministro Marta Neri – al mio posto».").severity,
        Severity::Warning
    );
}

#[test]
fn a_quotation_over_several_paragraphs_is_quoted_and_an_unclosed_one_mutes_nothing() {
    let opened = "Ha detto: «Sono stanco di aspettare.\n\nIl ministro Marta Neri ha firmato.";
    assert_eq!(only(&format!("{opened}\n\nOra basta», ha concluso.")).severity, Severity::Hint);
    let finding = only(opened);
    assert_eq!((finding.severity, finding.fixes[0].safety), (Severity::Warning, Safety::Suggested));
}

#[test]
fn interview_answers_are_quotations() {
    let interview = "Che cosa è successo?\n\nIl ministro Marta Neri ci ha ricevuti.\n\nE adesso?\n\nAspettiamo.";
    assert_eq!(only(interview).severity, Severity::Hint);
}

#[test]
fn mentions_and_other_languages_are_silent() {
    assert_eq!(check("Il termine «avvocatessa» è ormai superato."), []);
    assert_eq!(check("El ministro Marta Neri fue recibido por el presidente y los diputados."), []);
}

#[test]
fn a_known_wish_for_the_masculine_is_the_newsrooms_call() {
    let text = "Il presidente Giorgia Meloni ha aperto i lavori.";
    let finding = only(text);
    assert_eq!((finding.severity, finding.fixes[0].safety), (Severity::Info, Safety::Suggested));
    let asks = Person { name: "Giorgia Meloni".into(), gender: None, titles: "presidente".into() };
    assert_eq!(check_with(text, &Settings { people: vec![asks], ..Settings::default() }), []);
}

#[test]
fn settings_supply_people_titles_and_allowed_phrases() {
    let woman =
        Person { name: "Kim Neri".into(), gender: Some(Gender::Woman), titles: Default::default() };
    let titles = [("ministro".to_owned(), "ministressa".to_owned())].into();
    let mut settings = Settings { people: vec![woman], titles, ..Settings::default() };
    let findings = check_with(BY_SURNAME, &settings);
    assert_eq!(fixed(BY_SURNAME, &findings[0]), ["La ministressa Neri ha firmato il decreto."]);
    settings.allowed.push("Ministro Neri".into());
    assert_eq!(check_with(BY_SURNAME, &settings), []);
}

#[test]
fn no_fix_is_safe_where_it_could_leave_a_masculine_or_alter_a_name() {
    for text in [
        "Il ministro Marta Neri è arrivato alle nove. Poi è ripartito.",
        "Domani esce il film Il prefetto Marta Neri.",
        "Marta Neri ha vinto. Secondo Paolo la Neri ha barato.",
    ] {
        let mut fixes = check(text).into_iter().flat_map(|finding| finding.fixes);
        assert!(fixes.all(|fix| fix.safety != Safety::Safe), "{text}");
    }
    let text = "Il ministro Marta Neri ha risposto piccato alle critiche.";
    assert_eq!(
        fixed(text, &only(text)),
        ["La ministra Marta Neri ha risposto piccata alle critiche."]
    );
}

#[test]
fn a_well_known_woman_needs_no_introduction_but_a_law_named_after_one_is_no_woman() {
    for text in ["# La Egonu trascina l'Italia in finale", "# Dazi, il piano della von der Leyen"] {
        assert_eq!(only(text).rule, equa::common::Rule::ArticleSurname);
    }
    assert_eq!(check("Il governo vuole abolire la Fornero."), []);
    assert_eq!(check("Marta Neri firmò la riforma. Il governo vuole abolire la Neri."), []);
}

#[test]
fn fix_leaves_a_title_that_may_be_a_mans_or_be_shared() {
    let safe = |text: &str| {
        let fixes = check(text).into_iter().flat_map(|finding| finding.fixes);
        fixes.filter(|fix| fix.safety == Safety::Safe).count()
    };
    assert_eq!(safe("Il sindaco Laura Benassi è stato ricevuto in Regione."), 1);
    for text in [
        "Il cantante Laura Benassi è atteso a Milano.",
        "Marco Serena è il nuovo sindaco. Il sindaco Serena Martedì incontrerà i commercianti.",
        "Il presidente Laura Benassi, Marco Fanti, ha presentato il bilancio della casa di moda.",
        "Il sindaco Laura Benassi e l'assessore Marco Fanti sono stati ricevuti.",
        "Il sindaco Laura Benassi, fatto insolito, ha votato contro.",
        "Arrestato a marzo, il giudice Laura Benassi lo ha rimesso in libertà ieri.",
        "Lo difende l'avvocato Silvia Ferrante, è accusato di rapina e si è detto innocente.",
        "Lo ha deciso il giudice Laura Benassi resta in carcere.",
    ] {
        assert_eq!(safe(text), 0, "{text}");
    }
}
