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
    let document = archive(&[("content.xml", "<text:p>Il ministro</text:p>")]);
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

/// The markup of a source as an independent reading sees it: all but text and line wraps.
fn skeleton(source: &str, format: Format) -> Vec<String> {
    if format != Format::Markdown {
        let tags = source.split('<').skip(1).map(|tag| tag.split('>').next().unwrap().to_owned());
        return tags.chain(source.matches("-->").map(str::to_owned)).collect();
    }
    let events = Parser::new_ext(source, Options::ENABLE_STRIKETHROUGH);
    let markup = events.filter(|event| !matches!(event, Event::Text(_) | Event::SoftBreak));
    markup.map(|event| format!("{event:?}")).collect()
}

#[test]
fn an_accepted_edit_changes_its_words_and_nothing_else() {
    let markdown =
        [("*", "*"), ("**", "**"), ("_", "_"), ("~~", "~~"), ("[", "](a)"), ("<b>", "</b>")];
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
        let Some(edits) = block.source_edits(&edit) else { continue };
        let edited = apply(&source, &edits);
        let context = format!("{source:?} {edit:?} {edited:?}");
        let texts: Vec<_> = blocks(&edited, format).into_iter().map(|block| block.text).collect();
        assert_eq!(words(&texts.join(" ")), words(&apply(&block.text, &[edit])), "{context}");
        assert_eq!(skeleton(&edited, format), skeleton(&source, format), "{context}");
        accepted += 1;
    }
    assert!(accepted > 1500, "{accepted}");
}
