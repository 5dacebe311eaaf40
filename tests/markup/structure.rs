//! Headlines, paragraphs and sections.

use equa::markup::Format::{self, Html, Markdown, Plain, Subtitles};

use crate::{blocks, reads};

#[track_caller]
fn has_sections(format: Format, source: &str, expected: &[usize]) {
    let sections: Vec<_> = blocks(source, format).iter().map(|block| block.section).collect();
    assert_eq!(sections, expected);
}

#[test]
fn a_short_first_line_without_a_stop_is_a_headline() {
    for format in [Markdown, Plain] {
        reads(
            format,
            "Uccisa in casa\n\nTesto\n\nAltro.",
            &["# Uccisa in casa", "Testo", "Altro."],
        );
        reads(format, "Uccisa in casa", &["# Uccisa in casa"]);
        reads(format, "Disse: «Basta.»\n\nTesto.", &["Disse: «Basta.»", "Testo."]);
        reads(
            format,
            "Uccisa in casa\ndal marito\n\nTesto.",
            &["Uccisa in casa dal marito", "Testo."],
        );
    }
}

#[test]
fn a_headline_does_not_merge_with_the_line_under_it() {
    for format in [Markdown, Plain] {
        for body in ["Marta Neri è stata uccisa dal marito.", "Il marito è fuggito."] {
            reads(format, &format!("Tragedia a Roma\n{body}\n"), &["# Tragedia a Roma", body]);
        }
        for (line, next) in [
            ("Il ministro", "Marta Neri è stato ricevuto al Quirinale."),
            (
                "Ieri mattina a Palazzo Chigi è arrivato il ministro",
                "Ada Neri, che ha parlato a lungo con i cronisti presenti.",
            ),
        ] {
            reads(format, &format!("{line}\n{next}\n"), &[&format!("{line} {next}")]);
        }
    }
}

#[test]
fn plain_text_with_a_paragraph_a_line_keeps_them_apart() {
    reads(
        Plain,
        "Uccisa in casa\nFermato il marito\nMarta aveva 40 anni.\nLascia due figli.\n",
        &["# Uccisa in casa", "Fermato il marito", "Marta aveva 40 anni.", "Lascia due figli."],
    );
    reads(
        Plain,
        "Parla la dott.\nNeri, che\nha visto tutto.",
        &["Parla la dott. Neri, che ha visto tutto."],
    );
    reads(
        Plain,
        "PARLA IL MINISTRO\nMARTA NERI, CHE\nHA VISTO.",
        &["PARLA IL MINISTRO MARTA NERI, CHE HA VISTO."],
    );
    reads(
        Plain,
        "Ecco:\n- uno\n- due\n\n> Tre\n> e via.",
        &["Ecco:", "- uno", "- due", "> Tre e via."],
    );
}

#[test]
fn top_level_headings_and_rules_start_sections() {
    has_sections(
        Markdown,
        "# A\n\nUno.\n\n## B\n\nDue.\n\n# C\n\nTre.\n\n---\n\nQuattro.",
        &[0, 0, 0, 0, 1, 1, 2],
    );
    has_sections(Markdown, "## A\n\nUno.\n\n---\n\n## B\n\nDue.", &[0, 0, 1, 1]);
    has_sections(Html, "<title>A</title><h1>A</h1><p>Uno.<hr><p>Due.<h1>B</h1>", &[0, 0, 0, 1, 2]);
    has_sections(Plain, "Titolo\n======\n\nUno.\n\n* * *\n\nDue.", &[0, 0, 1]);
}

#[test]
fn a_kicker_a_title_and_the_first_heading_share_a_section() {
    let source = "---\ntitle: A\ndescription: B.\n---\nCronaca\n\ndi Ada Neri\n\n# C\n\nUno.";
    has_sections(Markdown, source, &[0; 6]);
    has_sections(Markdown, "---\ntitle: A\n---\nUno.\n\n## B\n\nDue.", &[0; 4]);
}

#[test]
fn the_entries_of_a_live_blog_are_sections() {
    let source = "# Diretta\n\nUno.\n\n## 14:05 A\n\nDue.\n\n## Chi è\n\nTre.\n\n## Ore 9.30 - B\n\nQuattro.";
    has_sections(Markdown, source, &[0, 0, 1, 1, 1, 1, 2, 2]);
    has_sections(Markdown, "# A\n\nUno.\n\n## Ore 9.30, lo sparo\n\nDue.", &[0; 4]);
}

#[test]
fn a_subheading_or_a_headline_does_not_merge_with_a_name_under_it() {
    let (line, next) = ("Le scuse del prefetto", "Marta Neri le accetta.");
    reads(Html, &format!("<p>{line}<br>{next}"), &[line, next]);
    reads(Markdown, &format!("Uno.\n\n**{line}**\n{next}"), &["Uno.", line, next]);
    reads(
        Plain,
        &format!("{line}\nMarta Neri\n\nUno."),
        &[&format!("# {line}"), "Marta Neri", "Uno."],
    );
    reads(Html, &format!("<h1>{line}<br>Marta Neri</h1>"), &[&format!("# {line} Marta Neri")]);
}

#[test]
fn cues_part_at_a_speaker_s_label_and_at_a_long_pause() {
    let cues = |time: &str, words: &str| {
        format!(
            "00:00:01,000 --> 00:00:03,000\nParla il sindaco\n\n{time} --> 00:20:00,000\n{words}"
        )
    };
    reads(
        Subtitles,
        &cues("00:00:04,000", "ADA NERI: Sì."),
        &["Parla il sindaco", "ADA NERI: Sì."],
    );
    reads(Subtitles, &cues("00:10:04,000", "Ada Neri."), &["Parla il sindaco", "Ada Neri."]);
    reads(Subtitles, &cues("00:00:04,000", "Ada Neri."), &["Parla il sindaco Ada Neri."]);
}
