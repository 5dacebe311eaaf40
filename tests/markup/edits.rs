//! Edits of a block's text, carried over to the source.

use equa::common::{Edit, apply};
use equa::markup::Format::{self, Html, Markdown, Plain, Subtitles};

use crate::blocks;

/// Applies a fix written as `context[old>new]context[old>new]context`.
fn edited(format: Format, source: &str, fix: &str) -> Option<String> {
    let mut parts = fix.split('[');
    let (mut words, mut edits) = (parts.next().unwrap().to_owned(), Vec::new());
    for part in parts {
        let (old, rest) = part.split_once('>').unwrap();
        let (new, after) = rest.rsplit_once(']').unwrap();
        edits.push(Edit { range: words.len()..words.len() + old.len(), text: new.into() });
        words.extend([old, after]);
    }
    let blocks = blocks(source, format);
    let found = blocks.iter().find_map(|block| Some((block, block.text.find(&words)?)));
    let (block, at) = found.expect("the fix's words are in the text");
    for Edit { range, .. } in &mut edits {
        *range = at + range.start..at + range.end;
    }
    Some(apply(source, &block.source_edits(&edits)?))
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
fn a_link_is_never_lost_nor_markup_broken() {
    refuses(Markdown, "Il `x` Neri", "[Il \u{FFFC}>La]");
    refuses(Markdown, "Il[^1] ministro", "[Il ministro>La ministra]");
    refuses(Markdown, "Un [raptus](a) ieri", "[raptus >]");
    refuses(Html, "Un <a href=a>raptus</a> ieri", "[raptus >]");
    refuses(Html, "Il <b><i>ministro</b></i> Neri", "[Il ministro>La ministra]");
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

#[test]
fn emphasis_stays_on_a_word_that_changes_and_goes_with_one_that_is_deleted() {
    gives(Markdown, "Il *ministro* Neri", "[Il ministro>La ministra]", "La *ministra* Neri");
    gives(Html, "<b>Il</b> capo Neri", "[Il capo>La prima]", "<b>La</b> prima Neri");
    gives(Markdown, "Un *raptus* ieri", "Un[ raptus>]", "Un ieri");
    gives(Markdown, "Un *folle raptus* ieri", "[ raptus>]", "Un *folle* ieri");
}

#[test]
fn emphasis_and_links_move_with_their_words_however_the_fix_is_cut() {
    let fixes = [
        "[Marta Neri è stata uccisa dal marito>Il marito ha ucciso Marta Neri]",
        "[>Il marito ha ucciso ]Marta Neri[ è stata uccisa dal marito>]",
        "[Marta Neri>Il marito] [è stata uccisa>ha ucciso] [dal marito>Marta Neri]",
        "[Marta>Il] [Neri>marito] [è stata >ha ][uccisa>ucciso] [dal>Marta] [marito>Neri]",
    ];
    for (format, before, after) in [
        (
            Markdown,
            "**Marta Neri** è stata uccisa dal marito.",
            "Il marito ha ucciso **Marta Neri**.",
        ),
        (
            Markdown,
            "[Marta Neri](a) è stata _uccisa_ dal [marito](b).",
            "Il [marito](b) ha _ucciso_ [Marta Neri](a).",
        ),
        (
            Markdown,
            "**Marta Neri è stata uccisa dal marito**.",
            "**Il marito ha ucciso Marta Neri**.",
        ),
        (
            Html,
            "<p><a href=a><b>Marta Neri</b></a> è stata uccisa dal <i>marito</i>.",
            "<p>Il <i>marito</i> ha ucciso <a href=a><b>Marta Neri</b></a>.",
        ),
    ] {
        fixes.iter().for_each(|fix| gives(format, before, fix, after));
    }
}

#[test]
fn a_caption_in_a_shortcode_is_fixed_within_its_quotation_marks() {
    let figure = |caption| format!("{{{{< figure caption={caption} >}}}}");
    let fix = "[Il legale>L'avvocata]";
    gives(Markdown, &figure("\"Il legale\""), fix, &figure("\"L'avvocata\""));
    refuses(Markdown, &figure("'Il legale'"), fix);
}
