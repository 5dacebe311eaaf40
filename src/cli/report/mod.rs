//! `equa report`: the figures of an article or an archive, as one page, as JSON or as CSV.

mod article;
mod audit;
mod data;
mod date;
mod filing;
mod groups;
mod html;
mod measurement;
mod packed;
mod precision;
mod quantity;
mod sentences;
mod similarity;
mod statistics;
mod talk;
mod themes;
mod totals;
mod trends;
mod typical;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::Status;
use super::input::InputOptions;
use super::terminal::{inert, tell};
use crate::common::Language;
use crate::{Engine, files};
use audit::{Audit, Entry};
use groups::{By, MOST_GROUPS};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    inputs: InputOptions,
    /// Give the figures for each period, section or article
    #[arg(long, value_enum, value_name = "GROUP")]
    by: Option<By>,
    /// What to write [default: what the file's name says, or html]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// The file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    /// One page, to read or print
    #[default]
    Html,
    /// One object, with every figure
    Json,
    /// A row for each figure
    Csv,
}

impl Format {
    fn of_path(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    fn write(self, audit: &Audit, language: Language, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Html => {
                out.write_all(html::render(audit, language).map_err(io::Error::other)?.as_bytes())
            }
            Self::Json => data::write_json(audit, out),
            Self::Csv => data::write_csv(audit, out),
        }
    }
}

pub fn run(options: &Options, engine: &Engine) -> Result<Status> {
    let output = &options.output;
    let mut inputs = options.inputs.find();
    let language = inputs.language;
    check_output(output, language)?;
    if let Ok(earlier) = output.canonicalize() {
        inputs.retain(|path| path.canonicalize().ok().is_none_or(|path| path != earlier));
    }

    let mut audit = Audit::new(options.by);
    let take = |entry| {
        audit.add(entry);
        let too_many =
            || language.say_with("report-too-many-groups", [("count", MOST_GROUPS.into())]);
        ensure!(!audit.groups.are_too_many(), too_many());
        Ok(())
    };
    let mut tally = inputs.process(|input| Entry::of(input, engine), take)?;
    if tally.read == 0 {
        return Ok(Status::Error);
    }
    (audit.skipped, audit.unreadable) = (tally.skipped, std::mem::take(&mut tally.problems));

    let format = options.format.or(Format::of_path(output)).unwrap_or_default();
    files::replace_with(output, |out| format.write(&audit, language, out))
        .with_context(|| output.display().to_string())?;
    tell(say_of(output, "report-written", language));
    Ok(tally.status(Status::Clean))
}

/// Fails before the work rather than after it, and keeps a slip from overwriting an article.
fn check_output(output: &Path, language: Language) -> Result<()> {
    let has_folder = std::path::absolute(output)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, say_of(output, "report-no-folder", language));
    let openings = [html::OPENING, data::JSON_OPENING, data::CSV_OPENING];
    let mut start = Vec::new();
    if output.is_file() {
        File::open(output)
            .and_then(|file| file.take(openings.concat().len() as u64).read_to_end(&mut start))
            .with_context(|| output.display().to_string())?;
    }
    let is_ours = start.is_empty() || openings.iter().any(|one| start.starts_with(one.as_bytes()));
    ensure!(is_ours && !output.is_dir(), say_of(output, "report-not-ours", language));
    Ok(())
}

fn say_of(path: &Path, message: &str, language: Language) -> String {
    language.say_with(message, [("path", inert(path.display()).into())])
}
