//! Seeded random sources and edits.

use equa::common::{Edit, apply};
use equa::markup::{Format, MASK};
use fastrand::Rng;
use pulldown_cmark::{Event, Options, Parser};

use crate::blocks;
use crate::files::{archive, decode};
use crate::invariants::{self, FORMATS};

const DEBRIS: &[&str] = &[
    "la",
    "Neri",
    "è",
    "😀",
    "e\u{301}",
    "\u{A0}",
    "\u{FEFF}",
    "\u{FFFC}",
    "\0",
    " ",
    " ",
    "  ",
    "\t",
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    ".",
    "*",
    "**",
    "_",
    "~~",
    "`",
    "```",
    "\\",
    "[",
    "]",
    "](a)",
    "![",
    "[^1]",
    "[]",
    "\n[la]: a\n",
    "# ",
    "> ",
    "- ",
    "1. ",
    "|",
    "\n|-|\n",
    "---\n",
    "+++\n",
    "title: ",
    "title = ",
    "'",
    "\"",
    "<",
    ">",
    "<b>",
    "</b>",
    "<p>",
    "</p>",
    "<br>",
    "<q>",
    "<code>",
    "</code>",
    "<title>",
    "<script>",
    "<A>",
    "<img alt=",
    "<img alt=\"",
    "<!--",
    "-->",
    "<!-- equa-disable -->",
    "<!-- equa-ignore-line -->",
    "&",
    "&egrave;",
    "&#10;",
    "&fjlig;",
    "{",
    "}",
    "{{",
    "}}",
    "{/*",
    "*/}",
    "https://a.it",
    "a@b.it",
    "import ",
    "\n0:01 --> 0:02\n",
    "NOTE ",
    "[[",
    "]]",
    "]{.a}",
    "==",
    "\n!!! a\n",
    "\n:::a\n",
    "\n:::\n",
    "\n%%\n",
    "    ",
    "[!a]",
    "<s>",
    "</A>",
    "<title/>",
    "<i lang=a>",
    "{% a %}",
    "{% enda %}",
    "[quote]",
    "[/quote]",
    "{{< a alt=\"",
    "\" >}}",
    "\u{B}",
    "#a",
    "Uno due tre",
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

fn debris(rng: &mut Rng) -> String {
    (0..rng.usize(..24)).map(|_| pick(rng, DEBRIS)).collect()
}

#[test]
fn any_source_maps_back_to_itself() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let source = debris(&mut rng);
        for format in FORMATS {
            invariants::check(&source, format);
        }
    }
}

#[test]
fn any_bytes_give_an_error_or_a_text_that_encodes_back_to_them() {
    let mut rng = Rng::with_seed(2);
    let document =
        archive(&[("content.xml", "<office:text><text:p>Il ministro</text:p></office:text>")]);
    let mut written = 0;
    for _ in 0..500 {
        let mut bytes = [&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE"][rng.usize(..3)].to_vec();
        bytes.extend((0..rng.usize(..20)).map(|_| rng.u8(..)));
        if let Ok(encoded) = decode(&bytes, "a.txt").and_then(|file| file.encode(&file.text)) {
            assert_eq!(encoded, bytes);
            written += 1;
        }
        let mut damaged = document.clone();
        damaged[rng.usize(..document.len())] = rng.u8(..);
        if let Ok(file) = decode(&damaged, "a.odt") {
            assert!(["Il ministro\n", ""].contains(&&*file.text));
        }
    }
    assert!(written > 100);
}

/// Words in well-formed inline markup, joined by spaces, punctuation and `wrap`.
fn sentence(rng: &mut Rng, wrappers: &[(&str, &str)], wrap: &str, depth: usize) -> String {
    let mut text = String::new();
    for index in 0..rng.usize(1..4) {
        if index > 0 {
            text += pick(rng, &[" ", " ", " ", ", ", "'", " - ", wrap]);
        }
        if depth > 0 && rng.bool() {
            let (open, close) = wrappers[rng.usize(..wrappers.len())];
            let others: Vec<_> = wrappers.iter().copied().filter(|other| other.0 != open).collect();
            text.extend([open, &sentence(rng, &others, wrap, depth - 1), close]);
        } else {
            text +=
                pick(rng, &["la", "Neri", "è", "perch&eacute;", "«sì»", "(no)", "1.", "{{ a }}"]);
        }
    }
    text
}

/// Each letter and digit of a source with the markup around it, as an independent reading sees it.
fn styled_letters(source: &str, format: Format) -> Vec<(char, Vec<String>)> {
    let source = source.replace("{{ a }}", "%%%").replace("0:01 --> 0:02\n", "");
    // A word before it makes HTML inline, and so a tag an event of its own.
    let source =
        if format == Format::Markdown { source } else { format!("%{}", source.replace('\n', "")) };
    let (mut letters, mut around) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(&source, Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Start(tag) => around.push(format!("{tag:?}")),
            Event::InlineHtml(tag) if ["<br>", "<p>"].contains(&&*tag) => {}
            Event::InlineHtml(tag) if !tag.starts_with("</") => around.push(tag.to_string()),
            Event::End(_) | Event::InlineHtml(_) => drop(around.pop()),
            Event::Text(text) => {
                letters.extend(
                    text.chars().filter(|c| c.is_alphanumeric()).map(|c| (c, around.clone())),
                );
            }
            _ => {}
        }
    }
    letters
}

#[test]
fn an_accepted_edit_changes_its_words_and_nothing_else() {
    let markdown =
        [("*", "*"), ("**", "**"), ("_", "_"), ("~", "~"), ("[", "](a)"), ("<b>", "</b>")];
    let html = [("<b>", "</b>"), ("<i>", "</i>"), ("<a href='a'>", "</a>")];
    let cases = [
        (Format::Markdown, "> Ecco ", &markdown[..], "\n> "),
        (Format::Markdown, "- ", &markdown, "\r\n  "),
        (Format::Html, "<p>", &html, "\n  "),
        (Format::Html, "<p>", &html, "<br>"),
        (Format::Subtitles, "0:01 --> 0:02\n", &html, "\nma "),
    ];
    let words =
        |text: &str| text.replace(MASK, "").split_whitespace().collect::<Vec<_>>().join(" ");
    let (mut rng, mut accepted) = (Rng::with_seed(3), 0);
    for _ in 0..4000 {
        let (format, start, wrappers, wrap) = cases[rng.usize(..cases.len())];
        let source = format!("{start}{} fine", sentence(&mut rng, wrappers, wrap, 2));
        let [block] = &blocks(&source, format)[..] else { continue };
        let edges: Vec<_> = block.text.char_indices().map(|(at, _)| at).collect();
        let first = rng.usize(..edges.len());
        let range = edges[first]..edges[(first + rng.usize(..6)).min(edges.len() - 1)];
        let text = pick(
            &mut rng,
            &["", "", "una", "la sua ", " da lui", "l'", "a*b", "<i>", "!", "(a)", "2. "],
        );
        let edit = Edit { range, text: text.into() };
        let Some(edits) = block.source_edits(std::slice::from_ref(&edit)) else { continue };
        let edited = apply(&source, &edits);
        let context = format!("{source:?} {edit:?} {edited:?}");
        let texts: Vec<_> = blocks(&edited, format).into_iter().map(|block| block.text).collect();
        let count = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        let (head, tail) =
            (count(&block.text[..edit.range.start]), count(&block.text[edit.range.end..]));
        assert_eq!(words(&texts.join(" ")), words(&apply(&block.text, &[edit])), "{context}");
        let [before, after] = [&source, &edited].map(|source| styled_letters(source, format));
        assert_eq!(before[..head], after[..head], "{context}");
        assert_eq!(before[before.len() - tail..], after[after.len() - tail..], "{context}");
        accepted += 1;
    }
    assert!(accepted > 1500, "{accepted}");
}

#[test]
fn a_moved_phrase_keeps_its_emphasis_and_links() {
    let markdown = [("*", "*"), ("**", "**"), ("_", "_"), ("[", "](a)"), ("<b>", "</b>")];
    let html = [("<b>", "</b>"), ("<i>", "</i>"), ("<a href='a'>", "</a>")];
    let (mut rng, mut accepted) = (Rng::with_seed(4), 0);
    for _ in 0..1000 {
        let (format, wrappers) =
            if rng.bool() { (Format::Markdown, &markdown[..]) } else { (Format::Html, &html[..]) };
        // Each word is a digit of its own, so it can be told wherever it goes.
        let (mut source, mut free) = ("Ecco 0 1 2 3 4 5.".to_owned(), 0..6);
        for &(open, close) in rng.choose_multiple(wrappers, 2) {
            let first = rng.usize(free.clone());
            free = first..rng.usize(first..free.end) + 1;
            let last = free.end - 1;
            source = source.replace(&first.to_string(), &format!("{open}{first}"));
            source = source.replace(&last.to_string(), &format!("{last}{close}"));
        }
        let [block] = &blocks(&source, format)[..] else { panic!("{source}") };
        if block.text != "Ecco 0 1 2 3 4 5." {
            continue;
        }
        let mut cuts = rng.choose_multiple((0..=6).map(|word| 4 + 2 * word), 3);
        cuts.sort_unstable();
        let moved = cuts[1]..cuts[2];
        let fix = [
            Edit { range: cuts[0]..cuts[0], text: block.text[moved.clone()].to_owned() },
            Edit { range: moved, text: String::new() },
        ];
        let Some(edits) = block.source_edits(&fix) else { continue };
        let edited = apply(&source, &edits);
        let context = format!("{source:?} {fix:?} {edited:?}");
        assert_eq!(blocks(&edited, format)[0].text, apply(&block.text, &fix), "{context}");
        let [mut before, mut after] = [&source, &edited].map(|text| styled_letters(text, format));
        before.sort();
        after.sort();
        assert_eq!(before, after, "{context}");
        accepted += 1;
    }
    assert!(accepted > 700, "{accepted}");
}
