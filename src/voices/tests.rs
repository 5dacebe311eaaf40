use super::*;
use crate::common::Language::{self, English, Italian};
use crate::{story, text};

fn voices_with(prose: &str, language: Language, settings: &Settings) -> Voices {
    let mut words = text::words_in(prose, language);
    text::mark_quotations(&mut words);
    let sentences = text::sentences(words);
    let clues: Vec<_> =
        sentences.iter().map(|words| Clues::of(words, &story::mentions(words))).collect();
    Voices::of(&Vec::from_iter(&clues), settings)
}

/// Each case gives the named and the quoted as letters: W for a woman, M for a man, U for unknown.
#[track_caller]
fn check(language: Language, cases: &[(&str, &str, &str)]) {
    let letters = |count: Headcount| {
        "W".repeat(count.women) + &"M".repeat(count.men) + &"U".repeat(count.unknown)
    };
    let wrong = cases.iter().filter_map(|&(prose, named, quoted)| {
        let voices = voices_with(prose, language, &Settings::default());
        let found = (letters(voices.named), letters(voices.quoted));
        (found != (named.into(), quoted.into())).then_some((prose, found))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn a_person_counts_once_under_all_their_names() {
    check(
        Italian,
        &[
            (
                "Neri vince ancora. Marta Neri ha battuto Paolo Riva. Per Marta è la terza volta.",
                "WM",
                "",
            ),
            ("Marta Zurlo ha perso. Viceversa Zurlo non lascia, dice Zurlo.", "W", "W"),
            ("Sono arrivati Marta Neri e Paolo Neri. Neri è poi ripartito.", "WM", ""),
        ],
    );
    check(
        English,
        &[("Judge Helen E. Barr left early. Then Barr came back to see Mr. Barr.", "WM", "")],
    );
}

#[test]
fn gender_comes_from_the_text_or_the_first_name_and_is_never_guessed() {
    check(
        Italian,
        &[
            ("Lo difende l'avvocato Zurlo.", "U", ""),
            ("Lo difende l'avvocata Zurlo.", "W", ""),
            ("Lo ha fermato il maresciallo Zurlo.", "M", ""),
            ("Lo ha fermato Marta Zurlo. Il maresciallo Zurlo era di turno.", "W", ""),
            ("È arrivato il sindaco Elena Bardi con Andrea Riva.", "WM", ""),
        ],
    );
    check(
        English,
        &[
            ("Andrea Neal won the race.", "U", ""),
            ("Andrea Neal won the race. It was her first.", "W", ""),
            ("The seat went to Rep. Tavrin Osk.", "U", ""),
            ("Tavrin Osk, 41, lost his seat.", "M", ""),
        ],
    );
}

#[test]
fn the_settings_know_best() {
    let person = serde_json::json!({"name": "Andrea Riva", "gender": "woman"});
    let settings =
        Settings { people: vec![serde_json::from_value(person).unwrap()], ..Settings::default() };
    assert_eq!(voices_with("Ha vinto Andrea Riva.", Italian, &settings).named.women, 1);
}

#[test]
fn places_bodies_and_signatures_are_nobody() {
    check(
        Italian,
        &[
            ("Il furto è avvenuto in via Marta Neri, a Reggio Emilia. Lo dice l'Ansa.", "", ""),
            ("Il mezzo è stato ritrovato. Marta Neri", "", ""),
            ("«Il mezzo è stato ritrovato» Marta Neri", "", ""),
            ("Marta Zurlo Arriva la stretta contro i bivacchi.", "", ""),
            ("Era su una Dacia Logan, e ora è nel carcere di S. Anna.", "", ""),
        ],
    );
    check(
        English,
        &[
            (
                "Sources said that North Korea warned the Helen Barr Foundation, Reuters wrote.",
                "",
                "",
            ),
            ("The hall was full. Photo: Paul Reeve for the paper.", "", ""),
        ],
    );
}

#[test]
fn words_go_to_the_subject_of_the_verb() {
    check(
        Italian,
        &[
            ("«Paolo Riva sbaglia», spiega la titolare del forno, Marta Neri.", "WM", "W"),
            ("Marta Neri, che ha sconfitto Paolo Riva, ha poi dichiarato che resterà.", "WM", "W"),
            ("Marta Neri ha perso tutto. «Sono stanca – racconta – e ho paura».", "W", "W"),
            (
                "«Non ne possiamo più di queste strade piene di buche», lo sfogo di Paolo Riva.",
                "M",
                "M",
            ),
            ("Secondo Paolo Riva, la colpa è di Marta Neri.", "WM", "M"),
            ("Paolo Riva contro Marta Neri: «Se ne vada».", "WM", "M"),
            ("La casa è di Marta Neri. «Hanno preso tutto», racconta la donna.", "W", "W"),
            ("I carabinieri hanno spiegato che Paolo Riva è stato denunciato.", "M", ""),
        ],
    );
    check(
        English,
        &[
            ("Helen Barr of Ohio told Paul Reeve that the vote was off.", "WM", "W"),
            ("Helen Barr met Paul Reeve. \"It went well,\" he said.", "WM", "M"),
            ("Paul Reeve left. He backed Helen Barr, and has said that she will win.", "WM", "M"),
            ("It is over, lawyers Helen Barr and Paul Reeve wrote.", "WM", "WM"),
            ("\"It is over,\" said Reeve aide Helen Barr. Paul Reeve had left.", "WM", "W"),
            ("According to Helen Barr, Paul Reeve was told to leave.", "WM", "W"),
            ("Paul Reeve's office said that Helen Barr did not say why.", "WM", ""),
        ],
    );
}

#[test]
fn a_rare_first_name_or_a_title_may_be_part_of_a_name() {
    check(
        Italian,
        &[
            ("È stato fermato il 38enne Zubin Tarlo.", "M", ""),
            ("Erano in casa di Zelvira Tarlo, 52enne. Zelvira era fuori.", "U", ""),
            ("Ha firmato Marta Neri Zurlo. Per Marta Neri è il primo contratto.", "W", ""),
            ("Ha parlato con la titolare Zurlo.", "W", ""),
        ],
    );
    check(
        English,
        &[
            ("The prize went to Paul \"Tiny\" Reeve and Helen May.", "WM", ""),
            ("Ben Osk lost to Paul King. Mr. King said that it was close.", "MM", "M"),
            ("Sens. Helen Barr, D-N.J., and Paul Reeve, R-S.C., were away.", "WM", ""),
        ],
    );
}

#[test]
fn what_is_named_after_somebody_is_nobody() {
    check(
        Italian,
        &[
            ("Il furto è avvenuto all'istituto tecnico Zurlo, in via Don Tarlo.", "", ""),
            ("L'auto era della concessionaria Zurlo e andava ad Alvezza.", "", ""),
            ("Hanno svaligiato il negozio «Marta» in piena notte.", "", ""),
            ("Lo sostiene Paolo Riva, dirigente Zetapol.", "M", "M"),
        ],
    );
    check(
        English,
        &[
            ("The bill, known as Helen's Law, passed in Port Helen.", "", ""),
            ("Zentrix said that sales rose. Paul Reeve contributed to this story.", "", ""),
        ],
    );
}

#[test]
fn words_go_to_somebody_without_a_plain_verb_of_saying() {
    check(
        Italian,
        &[
            ("Ferri: «Vergogna»", "U", "U"),
            ("Ponte chiuso, Zurletti: «Vergogna»", "U", "U"),
            ("Lodi, la promessa di Marta Neri: «Il ponte si farà».", "W", "W"),
            ("«Non ci arrendiamo – sbuffa l'ispettrice Marta Neri – e si va avanti».", "W", "W"),
            ("«Basta così». Sono le parole di Paolo Riva.", "M", "M"),
            ("Il ponte è chiuso, come spiegato dal sindaco Paolo Riva.", "M", "M"),
            ("Il forno è di Paolo Riva. «Riapro domani», dice il fornaio.", "M", "M"),
            ("Il forno è di Paolo Riva. «Ho visto tutto», dice un vicino.", "M", ""),
            ("Marta Neri ha chiesto un rinvio.", "W", ""),
        ],
    );
    check(
        English,
        &[
            ("Helen Barr called the plan \"absurd\" last week.", "W", "W"),
            ("Helen Barr called her lawyer last week.", "W", ""),
            ("The vote is off, and I am glad. — Helen Barr (@hbarr) May 2, 2020", "W", "W"),
            ("Paul Reeve flew home. \"It went badly,\" the official said.", "M", ""),
        ],
    );
}
