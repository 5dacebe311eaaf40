//! SRT and WebVTT. A block is one speaker's sentence, over as many cues as it takes.

use super::block::{PieceKind, Wrapper};
use super::builder::Builder;
use super::html;
use super::layout::{self, Line};
use super::syntax::Syntax;

pub fn read(builder: &mut Builder, start: usize) {
    builder.syntax = Syntax::Subtitles;
    let source = builder.source;
    // The break before the next line of speech, while inside a cue.
    let mut next_break = None;
    for line in layout::lines(source, start..source.len()).map(Line::trim) {
        if line.text.is_empty() {
            next_break = None;
        } else if line.text.contains("-->") && line.text.starts_with(|c: char| c.is_ascii_digit()) {
            next_break = Some(PieceKind::HardBreak);
        } else if let Some(kind) = next_break {
            let speech = line.suffix(line.text.trim_start_matches(['-', '–', '—', '>', ' ']));
            if speech.start > line.start || line.text.starts_with("<v") {
                builder.end();
            }
            builder.line_break(kind);
            read_speech(builder, speech);
            next_break = Some(PieceKind::SoftBreak);
        } else if let Some(note) = line.text.strip_prefix("NOTE") {
            builder.end();
            builder.comment(line.suffix(note).range());
        }
        if next_break.is_none() && layout::ends_sentence(builder.text()) {
            builder.end();
        }
    }
}

/// Reads a line with its tags: `<i>`, `<v Name>`, `<00:01.000>`, `{\an8}`.
fn read_speech(builder: &mut Builder, line: Line) {
    let mut copied = 0;
    for (at, opener) in line.text.match_indices(['<', '{']) {
        let inside = &line.text[at + 1..];
        let Some(length) = inside.find(['<', '{', '>', '}']) else { break };
        let (tag, closer) = (&inside[..length], &inside[length..=length]);
        let kind = match (opener, tag.chars().next(), closer) {
            ("<", Some('/'), ">") => PieceKind::Close(Wrapper::Tag),
            ("<", Some('a'..='z' | 'A'..='Z'), ">") => PieceKind::Open(Wrapper::Tag),
            ("<", Some('0'..='9'), ">") | ("{", Some('\\'), "}") => PieceKind::Opaque,
            _ => continue,
        };
        html::text(builder, &line.text[copied..at], line.start + copied);
        copied = at + length + 2;
        builder.push(kind, line.start + at..line.start + copied, "");
    }
    html::text(builder, &line.text[copied..], line.start + copied);
}
