//! `equa report`: one self-contained HTML file on an article or an archive.
//!
//! It reads nothing of a record but its id and its text, so it cannot rank authors.

mod article;
mod html;
mod totals;
mod typical;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Status;
use super::input::{Input, InputOptions};
use super::terminal::{inert, tell};
use crate::common::Language;
use crate::{Engine, files};
use article::Article;
use totals::Totals;

/// Only this many texts are kept, so the file's size does not grow with the archive's.
const MOST_ARTICLES: usize = 100;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    inputs: InputOptions,
    /// The HTML file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(options: &Options, engine: &Engine) -> Result<Status> {
    let output = &options.output;
    let mut inputs = options.inputs.find();
    let language = inputs.language;
    check_output(output, language)?;
    if let Ok(earlier) = output.canonicalize() {
        inputs.retain(|path| path.canonicalize().ok().is_none_or(|path| path != earlier));
    }

    let (mut totals, mut shortlist) = (Totals::default(), BTreeMap::new());
    let work = |input: Input| {
        let analysis = input.analyse(engine)?;
        Ok((Article::of(&input, &analysis)?, analysis))
    };
    let tally = inputs.process(work, |(article, analysis)| {
        totals.add(&analysis);
        shortlist.insert((Reverse(article::gravity(&analysis.findings)), totals.articles), article);
        if shortlist.len() > MOST_ARTICLES {
            shortlist.pop_last();
        }
        Ok(())
    })?;
    if tally.read == 0 {
        return Ok(Status::Error);
    }

    let is_shown = |article: &Article| tally.read == 1 || !article.rules.is_empty();
    let articles: Vec<_> = shortlist.into_values().filter(is_shown).collect();
    let html = html::render(&totals, &articles, tally.skipped, language)?;
    files::replace(output, html.as_bytes()).with_context(|| output.display().to_string())?;
    tell(say_of(output, "report-written", language));
    Ok(tally.status(Status::Clean))
}

/// Fails before the work rather than after it, and keeps a slip from overwriting an article.
fn check_output(output: &Path, language: Language) -> Result<()> {
    let has_folder = std::path::absolute(output)?.parent().is_some_and(Path::is_dir);
    ensure!(has_folder, say_of(output, "report-no-folder", language));
    let mut start = Vec::new();
    if output.is_file() {
        File::open(output)
            .and_then(|file| file.take(html::OPENING.len() as u64).read_to_end(&mut start))
            .with_context(|| output.display().to_string())?;
    }
    let is_ours = start.is_empty() || start == html::OPENING.as_bytes();
    ensure!(is_ours && !output.is_dir(), say_of(output, "report-not-ours", language));
    Ok(())
}

fn say_of(path: &Path, message: &str, language: Language) -> String {
    language.say_with(message, [("path", inert(path.display()).into())])
}
