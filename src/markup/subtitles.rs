//! SRT and WebVTT. A block is one speaker's sentence, over as many cues as it takes.

use super::block::{PieceKind, Wrapper};
use super::builder::Builder;
use super::layout::{self, Line};
use super::syntax::Syntax;

/// No sentence goes on after a silence of more seconds than this.
const LONGEST_PAUSE: f64 = 4.0;

pub fn read(builder: &mut Builder, start: usize) {
    builder.syntax = Syntax::Subtitles;
    let source = builder.source;
    // The break before the next line of speech, while inside a cue.
    let mut next_break = None;
    let mut last_cue_end = None;
    for line in layout::lines(source, start..source.len()).map(Line::trim) {
        if line.text.is_empty() {
            next_break = None;
        } else if let Some((from, to)) = line.text.split_once("-->")
            && from.starts_with(|c: char| c.is_ascii_digit())
        {
            let pause = seconds(from).zip(last_cue_end).map(|(start, end)| start - end);
            if pause.is_some_and(|pause| pause > LONGEST_PAUSE) {
                builder.end();
            }
            last_cue_end = seconds(to);
            next_break = Some(PieceKind::HardBreak);
        } else if let Some(kind) = next_break {
            let speech = line.suffix(line.text.trim_start_matches(['-', '–', '—', '>', ' ']));
            if speech.start > line.start || names_speaker(line.text, kind == PieceKind::HardBreak) {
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

/// The time that starts `text`, such as `00:01:02,500`.
fn seconds(text: &str) -> Option<f64> {
    let time = text.split_whitespace().next()?.replace(',', ".");
    time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))
}

/// Whether a line starts with `<v Name>`, `[Name]` or `NAME:`. So may a cue, with `Name:`.
fn names_speaker(line: &str, starts_cue: bool) -> bool {
    let is_label = |(name, _): (&str, &str)| {
        layout::is_name(name) && (starts_cue || !name.contains(char::is_lowercase))
    };
    line.starts_with("<v") || line.starts_with('[') || line.split_once(':').is_some_and(is_label)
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
        builder.html_text(&line.text[copied..at], line.start + copied);
        copied = at + length + 2;
        builder.push(kind, line.start + at..line.start + copied, "");
    }
    builder.html_text(&line.text[copied..], line.start + copied);
}
