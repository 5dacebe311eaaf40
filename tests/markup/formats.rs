//! What each format reads as prose.

use equa::markup::Format::{Html, Markdown, Mdx, Plain, Subtitles};
use equa::markup::parse;

use crate::{blocks, reads};

#[test]
fn inline_markup_and_wraps_never_split_a_sentence() {
    let sentence = "Il ministro Marta Neri è qui.";
    reads(Markdown, "Il *ministro* [Marta\n**Neri**](a.html \"t\")[^1] &egrave; qui.", &[sentence]);
    reads(Markdown, "- Il ministro\n  Marta Neri è qui.\n- [x] Altro.", &[sentence, "Altro."]);
    reads(Markdown, "> Il ministro  \n> Marta <b>Neri</b> è qui.", &[&format!("> {sentence}")]);
    reads(
        Html,
        "<p>Il <em>ministro</em>\n  Marta<br>Neri<sup>1</sup> &#232; qui.</p>",
        &[sentence],
    );
    reads(Html, "La prof.<sup>ssa</sup> Neri", &["La prof.ssa Neri"]);
    reads(Plain, "Il ministro\nMarta Neri\nè qui.\n", &[sentence]);
    let cues = "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}Il <i>ministro</i>\nMarta\n\n\
                2\n00:00:02,000 --> 00:00:03,000\nNeri è qui.\n";
    reads(Subtitles, cues, &[sentence]);
}

#[test]
fn a_word_maps_to_itself_and_not_to_its_twin_in_a_url() {
    let source = "® 😀 [vedi](https://x.it/ministro) il ministro.";
    let block = &blocks(source, Markdown)[0];
    let at = block.text.find("ministro").unwrap();
    let start = source.rfind("ministro").unwrap();
    assert_eq!(block.source_range(at..at + 8), start..start + 8);
    assert_eq!(block.text_offset(start + 3), Some(at + 3));
    assert_eq!(block.text_offset(source.len() + 1), None);
}

#[test]
fn code_addresses_and_template_tags_are_masked() {
    for format in [Markdown, Html, Plain] {
        reads(
            format,
            "Vedi https://x.it/a_b_(c)?d=*e*f, www.x.it o a_b@x.it.",
            &["Vedi □, □ o □."],
        );
        reads(
            format,
            "Ecco {{< figure src=\"il_ministro_\" >}} e {% if a < b %}.",
            &["Ecco □ e □."],
        );
        reads(format, "Ecco [caption id=\"a\"]Neri[/caption] [sic].", &["Ecco □Neri□ [sic]."]);
        reads(
            format,
            "Apre {{ qui.\n\n<!-- -->\nChiude }} qui.",
            match format {
                Html => &["Apre {{ qui. Chiude }} qui."],
                _ => &["Apre {{ qui.", "Chiude }} qui."],
            },
        );
    }
    reads(
        Markdown,
        "Usa `il ministro` e <code>x</code>.\n\n```\nil ministro\n```\n\n    altro",
        &["Usa □ e □."],
    );
    reads(Markdown, "{{% note %}}\nVedi <https://x.it>.", &["Vedi □."]);
    reads(
        Html,
        "<style>p{}</style><script>a<b</script><pre>x</pre><p>Usa <code>x</code>.",
        &["Usa □."],
    );
}

#[test]
fn front_matter_gives_titles_descriptions_and_the_language() {
    let yaml = "---\nslug: il-ministro\ntitle: 'L''avvocata' # bozza\nlang: \"it\"\nauthor:\n  title: dott\n\
                description: >-\n  Prima riga\n  e seconda.\nsummary: \"\\u00c8 \\\"lei\\\"\"\n---\nTesto.\n";
    for format in [Markdown, Mdx, Html, Plain] {
        reads(format, yaml, &["# L'avvocata", "Prima riga e seconda.", "È \"lei\"", "Testo."]);
        assert_eq!(parse(yaml, format).unwrap().language.as_deref(), Some("it"));
    }
    let toml =
        "+++\ntitle = 'Uno'\ndescription = \"\"\"\nDue\ntre\"\"\"\n[params]\ntitle = 'no'\n+++\n";
    reads(Markdown, toml, &["# Uno", "Due tre"]);
    reads(Markdown, "---\n\nSolo testo.\n\n---\n\nAltro.", &["Solo testo.", "Altro."]);
}

#[test]
fn html_gives_its_title_description_and_alt() {
    let page = "<!doctype html><html lang=it-IT><head><title>Uno &amp; due</title>\n\
                <meta name=\"description\" content=\"L&rsquo;ha detto\"><meta name=robots content=all></head>\n\
                <body><h1>Tre</h1><p>Prima <img src=\"a.png\" alt='La foto'> dopo <q>sì</q>.<br><br>Poi.\n\
                <blockquote><p>Citata.</p></blockquote><p>Fine.";
    let expected = [
        "# Uno & due",
        "L’ha detto",
        "# Tre",
        "Prima dopo “sì”.",
        "La foto",
        "Poi.",
        "> Citata.",
        "Fine.",
    ];
    reads(Html, page, &expected);
    assert_eq!(parse(page, Html).unwrap().language.as_deref(), Some("it-IT"));
}

#[test]
fn markdown_gives_images_tables_notes_and_embedded_html() {
    reads(Markdown, "Prima ![La *foto*](a.png) dopo.", &["Prima dopo.", "La foto"]);
    reads(
        Markdown,
        "| Uno | Due |\n|--|--|\n| a \\| b | c |\n\n[^1]: Nota.",
        &["Uno", "Due", "a | b", "c", "Nota."],
    );
    reads(Markdown, "> <div>\n> Uno\n> due.</div>\n\n<h2>Tre</h2>", &["> Uno due.", "# Tre"]);
}

#[test]
fn mdx_gives_the_prose_in_components_but_no_script() {
    let source = "import A from './a'\nexport const b = {\n  c: 'il ministro' }\n\n# Uno\n\n\
                  <Callout kind={{ a: 1 }}>\n    Il **ministro** {props.name} parla.\n</Callout>\n\n\
                  <Image src={a} alt=\"La foto\" />\n";
    reads(Mdx, source, &["# Uno", "Il ministro □ parla.", "La foto"]);
}

#[test]
fn subtitles_part_at_sentence_ends_and_speakers() {
    let source = "WEBVTT\n\nNOTE il ministro\n\nSTYLE\n::cue { color: red }\n\nuno\n00:01.000 --> 00:02.000 line:0\n\
                  <v Ada>Uno &amp; due.\n\n00:02.000 --> 00:03.000\n- Tre\n- Quattro...\n\n00:03.000 --> 00:04.000\ncinque.\n";
    reads(Subtitles, source, &["Uno & due.", "Tre", "Quattro... cinque."]);
}

#[test]
fn half_typed_markup_harms_only_its_own_block() {
    reads(
        Markdown,
        "Uno.\n\nUno <code>due.\n\nTre <script> no.\n\nQuattro *e [cinque.",
        &["Uno.", "Uno □", "Tre", "Quattro *e [cinque."],
    );
    reads(
        Html,
        "<p>Uno <code>due<p>Tre < 4 & 5.<p>Sei <a href=\"x",
        &["Uno □", "Tre < 4 & 5.", "Sei <a href=\"x"],
    );
}

#[test]
fn apostrophes_accents_and_no_break_spaces_stay_as_typed() {
    let text = "L’avvocata e' l'on.\u{A0}Neri, perche\u{301} sì.";
    for format in [Markdown, Mdx, Html, Plain] {
        reads(format, text, &[text]);
    }
}

#[test]
fn an_entity_without_its_semicolon_takes_no_letters_with_it() {
    let blocks = crate::blocks("<p>&#32Marta&nbspNeri &fjlig;ord R&D", Html);
    assert_eq!(blocks[0].text, "Marta\u{A0}Neri fjord R&D");
    assert_eq!(blocks[0].source_range(0..1), 7..8);
}
