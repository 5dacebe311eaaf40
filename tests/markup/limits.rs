//! Past a limit the refusal names it. Below it, even absurd input is read to its end.

use equa::files::{self, MAX_UNPACKED_BYTES};
use equa::markup::{Format, MAX_NESTING, MAX_SOURCE_BYTES, parse};

use crate::files::{archive, decode};
use crate::invariants::FORMATS;
use crate::outline;

#[test]
fn too_long_a_text_or_an_endless_stream_is_refused() {
    let error = parse(&"a".repeat(MAX_SOURCE_BYTES + 1), Format::Plain).unwrap_err();
    assert_eq!(error.to_string(), "the text is over the limit of 16 MiB");
    let error = files::read_from(std::io::repeat(b'a'), Format::Plain).unwrap_err();
    assert_eq!(error.to_string(), "the file is over the limit of 16 MiB");
}

#[test]
fn too_deep_a_nesting_is_refused() {
    let quoted = |depth| format!("{} Testo.", ">".repeat(depth));
    assert_eq!(outline(&quoted(MAX_NESTING - 1), Format::Markdown), ["> Testo."]);
    let error = parse(&quoted(MAX_NESTING), Format::Markdown).unwrap_err();
    assert!(error.to_string().contains("1000 levels"));
    let document = archive(&[("content.xml", &"<a>".repeat(MAX_NESTING + 1))]);
    assert!(decode(&document, "a.odt").unwrap_err().to_string().contains("1000 levels"));
}

#[test]
fn an_archive_is_not_unpacked_past_the_limit_or_its_own_claim() {
    let claiming = |size: usize| {
        let mut bytes = archive(&[("content.xml", &format!("{:1000}", "<office:text/>"))]);
        let directory = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&(size as u32).to_le_bytes());
        decode(&bytes, "a.odt").map(|file| file.text).map_err(|error| error.to_string())
    };
    assert_eq!(claiming(1000), Ok(String::new()));
    assert!(claiming(MAX_UNPACKED_BYTES + 1).unwrap_err().contains("limit of 128 MiB"));
    assert!(claiming(10).unwrap_err().contains("not a readable"));
}

#[test]
fn a_flood_of_unclosed_markup_does_not_hide_what_follows() {
    for opener in [
        "a",
        "«",
        "{{ ",
        "{",
        "[a ",
        "< ",
        "&",
        "a@",
        "<b>",
        "a\n",
        "<A ",
        "[a]",
        "==a",
        ":::a\n",
        "a.",
        "#a ",
        "<!-- equa-ignore-line -->",
    ] {
        let source = format!("0:01 --> 0:02\n{}\n\n0:02 --> 0:03\nFine.", opener.repeat(5000));
        for format in FORMATS {
            assert!(
                outline(&source, format).last().unwrap().ends_with("Fine."),
                "{format:?} {opener}"
            );
        }
    }
}
