//! Cuts text for training, as the product cuts it.
//!
//! Each line of input is a JSON string. Each line of output lists its sentences, whose words are
//! `[start, end, normal form]`, with offsets in characters.

use std::io::{BufWriter, Write, stdin, stdout};

use equa::text::{self, Word};

fn main() -> anyhow::Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    for line in stdin().lines() {
        let prose: String = serde_json::from_str(&line?)?;
        let starts: Vec<_> = prose.char_indices().map(|(at, _)| at).collect();
        let characters = |offset| starts.partition_point(|&start| start < offset);
        let word =
            |word: Word| (characters(word.range.start), characters(word.range.end), word.text);
        let mut words = text::words(&prose);
        let language = text::detection::Votes::count(&words).leader();
        text::classify(&mut words, language);
        let sentences = text::sentences(words).into_iter();
        let sentences = sentences.map(|words| Vec::from_iter(words.into_iter().map(word)));
        writeln!(out, "{}", serde_json::to_string(&Vec::from_iter(sentences))?)?;
    }
    Ok(out.flush()?)
}
