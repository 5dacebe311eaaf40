//! Where a fix may be applied unread.

use equa::markup::Format::{self, Html, Markdown, Mdx, Pasted, Plain};

use crate::blocks;

const WORDS: &str = "il ministro Marta Neri";

/// Puts the words in the place of `@@`.
fn is_plain(format: Format, source: &str) -> bool {
    let blocks = blocks(&source.replace("@@", WORDS), format);
    let found = blocks.iter().find_map(|block| Some((block, block.text.find(WORDS)?)));
    let (block, at) = found.unwrap_or_else(|| panic!("{source:?} is not read"));
    block.is_plain(at..at + WORDS.len())
}

#[test]
fn prose_is_plain_through_emphasis_links_and_entities() {
    for (format, source) in [
        (Markdown, "Ieri\nparla @@, con `x`."),
        (Markdown, "Parla il *ministro* [Marta Neri](a.html)."),
        (Markdown, "{{< a >}}\nPrima.\n{{< /a >}}\nParla @@."),
        (Markdown, "[Su](#altro)\n\n## Parla @@"),
        (Markdown, "Si scrive `<!-- equa-ignore -->`.\n\nUna paga equa, dice @@."),
        (Pasted, "\tParla @@."),
        (
            Html,
            "<body class='author-ada tag-quote'><div><p class=byline>Ada<p>Parla <span>@@</span>.",
        ),
        (Html, "<p>Parla il&#32;ministro <b>Marta Neri</b>."),
    ] {
        assert!(is_plain(format, source), "{source}");
    }
}

#[test]
fn two_lines_a_quotation_a_label_and_unknown_markup_are_not() {
    for (format, source) in [
        (Plain, "Parla il ministro\nMarta Neri, oggi."),
        (Markdown, "> Parla @@."),
        (Markdown, "Vedi [@@].\n\n[@@]: a.html"),
        (Markdown, "Vedi \\textquote{@@}."),
    ] {
        assert!(!is_plain(format, source), "{source}");
    }
}

#[test]
fn nothing_is_plain_inside_a_construct_that_is_not_understood() {
    for (format, source) in [
        (Markdown, "Vedi [[Parla @@]]."),
        (Markdown, "{{% letter %}}\n\nPrima.\n\nParla @@.\n\n{{% /letter %}}"),
        (Markdown, "{% capture a %}Parla @@.{% endcapture %}"),
        (Markdown, "{{< figure caption=\"Parla @@.\" >}}"),
        (Markdown, "::: lettera\nParla @@.\n:::"),
        (Markdown, "!!! note\n    Parla @@."),
        (Markdown, "Parla [@@]{lang=it}, e ==altro==."),
        (Markdown, "Parla %% @@ %% oggi."),
        (Markdown, "<div class=byline>\n\nCon @@.\n\n</div>"),
        (Mdx, "<Letter from={a > b}>\n\nParla @@.\n\n</Letter>"),
        (Pasted, "Prima.\n\n    Parla @@."),
        (Html, "<p>[box]Parla @@.[/box]"),
        (Html, "<my-letter><p>Parla @@.</p></my-letter>"),
        (Html, "<p>Da <cite>Parla @@</cite>."),
        (Html, "<address>Con @@</address>"),
        (Html, "<p>Ecco un testo lungo, e un titolo: <i lang=es>con @@</i>."),
    ] {
        assert!(!is_plain(format, source), "{source}");
    }
}

#[test]
fn a_heading_that_is_linked_to_is_not_plain() {
    for link in [
        "[Su](#lunita-con-il-ministro-marta-neri)",
        "<a href='#l-unit%C3%A0-con-il-ministro-marta-neri-1' class=x>Su</a>",
        "[[#L'unità con il ministro Marta Neri|su]]",
    ] {
        assert!(!is_plain(Markdown, &format!("{link}\n\n## L'unità con @@")), "{link}");
    }
}

#[test]
fn a_mistyped_ignore_comment_leaves_nothing_plain() {
    for comment in [
        "<!-- equa-disable-next-line -->",
        "<!-- Equa: ignore -->",
        "<!-- equa-ingore-next -->",
        "<!– equa-ignore-next –>",
        "[//]: # (equa-ignore-next)",
    ] {
        assert!(!is_plain(Markdown, &format!("{comment}\n\nParla @@.")), "{comment}");
    }
}
