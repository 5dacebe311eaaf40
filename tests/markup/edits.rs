//! Edits of a block's text, carried over to the source.

use equa::common::{Edit, apply};
use equa::markup::Format::{self, Html, Markdown, Plain, Subtitles};

use crate::blocks;

/// Applies an edit written as `context[old>new]context`.
fn edited(format: Format, source: &str, edit: &str) -> Option<String> {
    let (before, rest) = edit.split_once('[').unwrap();
    let (old, rest) = rest.split_once('>').unwrap();
    let (new, after) = rest.rsplit_once(']').unwrap();
    let blocks = blocks(source, format);
    let found = blocks.iter().find_map(|b| Some((b, b.text.find(&[before, old, after].concat())?)));
    let (block, at) = found.expect("the edit's words are in the text");
    let start = at + before.len();
    let edits = block.source_edits(&Edit { range: start..start + old.len(), text: new.into() })?;
    Some(apply(source, &edits))
}

#[track_caller]
fn gives(format: Format, source: &str, edit: &str, expected: &str) {
    assert_eq!(edited(format, source, edit).as_deref(), Some(expected));
}

#[track_caller]
fn refuses(format: Format, source: &str, edit: &str) {
    assert_eq!(edited(format, source, edit), None);
}

#[test]
fn a_replacement_stays_inside_its_markup() {
    gives(Markdown, "Il **ministro** Neri", "[ministro>ministra]", "Il **ministra** Neri");
    gives(Markdown, "Parla l'_avvocatessa_.", "[avvocatessa>avvocata]", "Parla l'_avvocata_.");
    gives(Markdown, "Vedi [la Neri](a)", "[la >]", "Vedi [Neri](a)");
    gives(Markdown, "La **Neri** parla.", "[La >]", "**Neri** parla.");
    gives(Markdown, "Parla la *Neri*.", " [la >]", "Parla *Neri*.");
    gives(
        Html,
        "<img alt=\"Il ministro\">",
        "[Il ministro>La ministra]",
        "<img alt=\"La ministra\">",
    );
}

#[test]
fn a_replacement_keeps_line_ends_and_entities() {
    gives(Markdown, "> Il\r\n> ministro", "[Il ministro>La ministra]", "> La\r\n> ministra");
    gives(Markdown, "> Parla la\n> Neri", " [la >]", "> Parla Neri");
    gives(Html, "l&rsquo;avvocatessa", "[l’avvocatessa>l’avvocata]", "l&rsquo;avvocata");
    gives(Html, "Lei &egrave; qui", "[è>era]", "Lei era qui");
    let cues = "0:01 --> 0:02\nParla il\n\n0:02 --> 0:03\nministro.";
    gives(
        Subtitles,
        cues,
        "[il ministro>la ministra]",
        "0:01 --> 0:02\nParla la\n\n0:02 --> 0:03\nministra.",
    );
    refuses(Subtitles, cues, "[il >]");
}

#[test]
fn an_insertion_goes_outside_emphasis_and_links() {
    gives(
        Markdown,
        "**[Neri](a)** è morta.",
        "[>A uccidere ]Neri",
        "A uccidere **[Neri](a)** è morta.",
    );
    gives(Markdown, "Fu *uccisa*.", "uccisa[> dal marito]", "Fu *uccisa* dal marito.");
    gives(Html, "<p><b>Neri</b></p>", "[>Marta ]Neri", "<p>Marta <b>Neri</b></p>");
    gives(Plain, "Fu uccisa", "uccisa[> dal marito]", "Fu uccisa dal marito");
}

#[test]
fn markup_is_never_covered_emptied_or_broken() {
    refuses(Markdown, "Il *ministro* Neri", "[Il ministro>La ministra]");
    refuses(Markdown, "Il `x` Neri", "[Il \u{FFFC}>La]");
    refuses(Markdown, "Il[^1] ministro", "[Il ministro>La ministra]");
    refuses(Markdown, "Un *raptus* ieri", "[raptus>]");
    refuses(Html, "Un <i>raptus</i> ieri", "[raptus>]");
    refuses(Markdown, "Un *folle raptus* ieri", "[raptus>]");
    refuses(Markdown, "Vedi [la Neri].\n\n[la Neri]: a.html", "[la >]");
    refuses(Markdown, "Un\nraptus\nieri", "[raptus>]");
    refuses(Markdown, "Raptus - disse", "[Raptus >]");
    refuses(Markdown, "40 anni. Uccisa", "[ anni>]");
}

#[test]
fn new_words_are_escaped_or_refused() {
    gives(Markdown, "Cari tutti", "[tutti>tutt*]", "Cari tutt\\*");
    gives(Html, "Cari tutti", "[tutti>a<b&c]", "Cari a&lt;b&amp;c");
    gives(Html, "<img alt='Il legale'>", "[Il legale>L'avvocata]", "<img alt='L&#39;avvocata'>");
    gives(
        Markdown,
        "---\ntitle: 'Il legale'\n---",
        "[Il legale>L'avvocata]",
        "---\ntitle: 'L''avvocata'\n---",
    );
    refuses(Markdown, "+++\ntitle = 'Il legale'\n+++", "[Il legale>L'avvocata]");
    refuses(Markdown, "---\ntitle: Il legale\n---", "[legale>legale: lei]");
    refuses(Html, "<img alt=ministro>", "[ministro>la ministra]");
    refuses(Plain, "Il legale", "[legale>\u{FFFC}]");
}
