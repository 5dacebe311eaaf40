//! Which words a comment silences, and where a new comment goes.

use equa::common::apply;
use equa::markup::Format::{self, Html, Markdown, Mdx, Plain, Subtitles};
use equa::markup::{ignore_comment, parse};

use crate::outline;

/// Which of the words `W1`, `W2`… are silenced for a rule.
fn silenced(format: Format, source: &str, rule: &str) -> String {
    let suppressions = parse(source, format).unwrap().suppressions;
    let words = source.match_indices('W').filter(|(at, _)| suppressions.silences(rule, *at));
    words.map(|(at, _)| &source[at + 1..at + 2]).collect()
}

#[test]
fn ignore_next_covers_one_block_and_the_rules_it_names() {
    let source = "W1.\n\n<!-- equa-ignore-next a, b -- not c -->\n\nW2 ![W3](x)\nW4.\n\nW5.";
    assert_eq!(["a", "b", "c"].map(|rule| silenced(Markdown, source, rule)), ["234", "234", ""]);
    assert_eq!(silenced(Html, "<p>W1<p><!--equa-ignore-next-->W2<p>W3", "a"), "2");
    assert_eq!(silenced(Plain, "W1.\n<!-- equa-ignore-next -->\nW2.\n\nW3.", "a"), "2");
    assert_eq!(silenced(Mdx, "W1.\n\n{/* equa-ignore-next */}\nW2.\n\nW3.", "a"), "2");
    assert_eq!(
        silenced(Markdown, "{% comment %}equa-ignore-next{% endcomment %}\nW1.\n\nW2.", "a"),
        "1"
    );
    assert_eq!(silenced(Html, "<!-- equa-ignore-next --><p>W1 e poi altro<br>W2.<p>W3", "a"), "12");
    let cues =
        "0:01 --> 0:02\nW1.\n\nNOTE equa-ignore-next\n\n0:02 --> 0:03\nW2.\n\n0:03 --> 0:04\nW3.";
    assert_eq!(silenced(Subtitles, cues, "a"), "2");
}

#[test]
fn a_trailing_comment_covers_its_line_or_its_block() {
    assert_eq!(silenced(Markdown, "W1,\nW2 <!-- equa-ignore-line -->\nW3.", "a"), "2");
    assert_eq!(silenced(Markdown, "- W1\n  W2 <!-- equa-ignore-this -->\n- W3", "a"), "12");
}

#[test]
fn ignore_this_at_the_start_of_a_block_covers_that_block() {
    let this = "<!-- equa-ignore-this -->";
    assert_eq!(silenced(Markdown, &format!("W1\n\n{this} W2\n\nW3"), "a"), "2");
    assert_eq!(silenced(Markdown, &format!("- W1\n- {this} W2\n- W3"), "a"), "2");
    assert_eq!(silenced(Html, &format!("<p>W1</p><p>{this}W2</p><p>W3{this}</p><p>W4"), "a"), "23");
}

#[test]
fn the_latest_disable_or_enable_decides() {
    let source = "W1 <!-- equa-disable --> W2 <!-- equa-enable a --> W3 <!-- equa-enable --> W4 \
                  <!-- equa-disable b --> W5";
    assert_eq!(["a", "b", "c"].map(|rule| silenced(Markdown, source, rule)), ["2", "235", "23"]);
}

#[test]
fn ignore_file_works_from_anywhere_but_code() {
    assert_eq!(silenced(Markdown, "W1\n\n<!-- equa-ignore-file -->\n\nW2", "a"), "12");
    for code in
        ["`<!-- equa-ignore-file -->`", "```\n{/* equa-ignore-file */}\n```", "equa-ignore-file"]
    {
        assert_eq!(silenced(Mdx, &format!("W1\n\n{code}\n\nW2"), "a"), "");
    }
}

#[test]
fn a_new_comment_silences_its_block_alone_and_changes_no_prose() {
    let markdown = "---\ntitle: W1\n---\nW2\n\nW3\ne poi.\n## W4\n\n- W5\n- W6\n\n> W7\n\n| W8 | x |\n|-|-|\n\n![W9](a)\n\n!!! note\n\n    W0\n";
    let html = "<head>\n  <title>W1</title><meta name=description content='W2'></head>\n\
                <ul><li>W3<li><b>W4</b></ul><img alt=W5><blockquote>\n<p>W6</p></blockquote>W7";
    for (format, source) in [(Markdown, markdown), (Mdx, markdown), (Html, html)] {
        for (at, _) in source.match_indices('W') {
            let edited = apply(source, &[ignore_comment(source, format, at, "a").unwrap()]);
            assert_eq!(silenced(format, &edited, "a"), source[at + 1..at + 2], "{edited}");
            assert_eq!(silenced(format, &edited, "b"), "");
            assert_eq!(outline(&edited, format), outline(source, format), "{edited}");
        }
    }
}

#[test]
fn a_new_comment_keeps_the_line_ends_and_needs_a_format_with_comments() {
    let edit = ignore_comment("Uno.\r\n\r\nDue.", Markdown, 9, "a").unwrap();
    assert_eq!((edit.range, &*edit.text), (8..8, "<!-- equa-ignore-next a -->\r\n"));
    assert_eq!(ignore_comment("Uno.", Plain, 0, "a"), None);
}
