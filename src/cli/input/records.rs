//! JSONL, a line at a time. A bad record is reported with its line, and the stream goes on.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use indicatif::ProgressBar;
use serde_json::Value;

use super::{Input, Pending, Source};
use crate::markup::{Format, MAX_SOURCE_BYTES};

/// Leaves room for the longest text, with escapes.
const MAX_LINE_BYTES: usize = 2 * MAX_SOURCE_BYTES;

/// `bytes` counts what has been read.
pub fn of(source: Source, bytes: &ProgressBar) -> Box<dyn Iterator<Item = Pending> + Send> {
    let opened: io::Result<Box<dyn Read + Send>> = if source.is_stdin {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(&source.path).map(|file| Box::new(file) as _)
    };
    let reader = match opened {
        Ok(reader) => BufReader::new(bytes.wrap_read(reader)),
        Err(error) => return Box::new(std::iter::once(failure(source.problem(error)))),
    };
    let source = Arc::new(source);
    let numbered = lines(reader).zip(1_usize..);
    Box::new(numbered.filter_map(move |(line, number)| match line {
        Err(error) => Some(failure(source.problem(error))),
        Ok(line) if line.len() <= MAX_LINE_BYTES && line.trim_ascii().is_empty() => None,
        Ok(line) => {
            let source = Arc::clone(&source);
            Some(Box::new(move || {
                let place = format!("{}:{number}", source.name());
                parse(&line, &place, &source).context(place)
            }))
        }
    }))
}

fn failure(problem: anyhow::Error) -> Pending {
    Box::new(|| Err(problem))
}

/// Cuts a line just past the limit, and ends at the first error.
fn lines(reader: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let (mut open, mut was_cut) = (Some(reader), false);
    std::iter::from_fn(move || {
        let reader = open.as_mut()?;
        let mut line = Vec::new();
        let skipped = if was_cut { reader.skip_until(b'\n') } else { Ok(0) };
        let most = MAX_LINE_BYTES as u64 + 1;
        match skipped.and_then(|_| reader.take(most).read_until(b'\n', &mut line)) {
            Ok(0) => None,
            Ok(length) => {
                was_cut = length > MAX_LINE_BYTES && !line.ends_with(b"\n");
                Some(Ok(line))
            }
            Err(error) => {
                open = None;
                Some(Err(error))
            }
        }
    })
}

/// No error quotes the record, which is a draft.
fn parse(line: &[u8], place: &str, source: &Source) -> Result<Input> {
    let language = source.settings.message_language;
    if line.len() > MAX_LINE_BYTES {
        bail!(language.say_with("record-too-long", [("limit", (MAX_LINE_BYTES >> 20).into())]));
    }
    let line = str::from_utf8(line).ok().with_context(|| language.say("record-not-utf8"))?;
    let record = serde_json::from_str(line.trim_start_matches('\u{FEFF}').trim_end());
    let record = record.map_err(|error| {
        anyhow!(language.say_with("record-not-json", [("column", error.column().into())]))
    })?;
    let Value::Object(mut keys) = record else { bail!(language.say("record-no-text")) };
    let Some(Value::String(text)) = keys.remove("text") else {
        bail!(language.say("record-no-text"))
    };
    let name = match keys.get("id") {
        None | Some(Value::Null) => place.to_owned(),
        Some(Value::String(id)) => id.clone(),
        Some(id) => id.to_string(),
    };
    let format = match keys.get("format") {
        None | Some(Value::Null) => source.format.or(Some(Format::Pasted)),
        Some(format) => format.as_str().and_then(Format::of_name),
    };
    let format = format.with_context(|| language.say("record-bad-format"))?;
    let settings = Arc::clone(&source.settings);
    Ok(Input { name, text, format, settings, path: None, encoding: None, keys })
}
