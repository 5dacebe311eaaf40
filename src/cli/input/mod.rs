//! The texts that a command works on: files, folders, standard input and JSONL records.
//!
//! A command flattens [`InputOptions`], calls [`InputOptions::find`], then [`Inputs::process`].

mod configs;
mod records;
mod walk;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};

use super::lines::{Lines, Position};
use super::terminal::{complain, describe, inert, tell};
use super::{Status, parallel};
use crate::Engine;
use crate::common::Language;
use crate::engine::{self, Analysis};
use crate::files::{self, Decoded, FileError};
use crate::markup::Format;
use crate::model::streams;
use crate::settings::{Profile, Settings};

pub use configs::language_at;

const MOST_PROBLEMS: usize = 1000;

#[derive(Debug, Clone, clap::Args)]
pub struct InputOptions {
    /// Files or folders, or `-` for standard input [default: the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// What the paths hold
    #[arg(long, value_enum, default_value_t, value_name = "KIND")]
    pub input: Layout,
    /// The name of standard input, which decides its format and its settings
    #[arg(long, value_name = "NAME")]
    pub stdin_filename: Option<PathBuf>,
    /// Read the named files, standard input and records as this, whatever their names say
    #[arg(long, value_name = "FORMAT", value_parser = formats())]
    pub input_format: Option<Format>,
    /// `strict` adds the rules on which newsrooms differ
    #[arg(long, value_parser = crate::cli::models::one_of::<Profile>())]
    pub profile: Option<Profile>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// One text a file
    #[default]
    Files,
    /// One {"id", "text"} record a line: Markdown, unless a "format" key says otherwise
    Jsonl,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(["markdown", "mdx", "html", "plain", "srt", "vtt"]);
    names.map(|name| Format::of_name(&name).unwrap_or_default())
}

/// One text, decoded, with the settings in force for it.
#[derive(Debug, Clone)]
pub struct Input {
    /// A path as the user would write it, or a record's id. Escape it wherever it is shown.
    pub name: String,
    pub text: String,
    pub format: Format,
    pub settings: Arc<Settings>,
    /// The file on disk that holds this text alone.
    pub path: Option<PathBuf>,
    /// How to encode the text back, unless it came from a record. Its own text is moved out.
    pub encoding: Option<Decoded>,
    /// A record's keys, other than `text`.
    pub keys: serde_json::Map<String, serde_json::Value>,
}

/// The files that were found, not yet read.
pub struct Inputs {
    /// The language in which to speak of the run as a whole.
    pub language: Language,
    layout: Layout,
    sources: Vec<Source>,
    /// The documents in a folder that are in a format which equa does not read.
    left_out: Vec<PathBuf>,
    held_stdin: Option<Arc<[u8]>>,
    tally: Tally,
}

/// A file or standard input.
#[derive(Clone)]
struct Source {
    path: PathBuf,
    is_stdin: bool,
    /// What the user asked for, or the format of pasted copy. Otherwise the name decides.
    format: Option<Format>,
    settings: Arc<Settings>,
}

/// How the reading went.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub read: usize,
    pub skipped: usize,
    /// What the user was told of the first inputs that were skipped or left out.
    pub problems: Vec<String>,
    found_only_foreign: bool,
}

/// An input that has yet to be decoded, which is a worker's job.
type Pending = Box<dyn FnOnce() -> Result<Input> + Send>;

impl InputOptions {
    /// Lists the files, in a stable order, and tells the user of those that cannot be reached.
    pub fn find(&self) -> Inputs {
        let language = language_at(self.home());
        let mut tally = Tally::default();
        let (sources, left_out) =
            walk::sources(self, language, |problem| tally.report(&problem, language));
        tally.found_only_foreign = sources.is_empty() && !left_out.is_empty();
        Inputs { language, layout: self.input, sources, left_out, held_stdin: None, tally }
    }

    pub fn reads_stdin(&self) -> bool {
        self.paths().iter().any(|path| is_dash(path))
    }

    /// The first place that the user named.
    pub fn home(&self) -> &Path {
        let first = self.paths.iter().find(|path| !is_dash(path));
        first.or(self.stdin_filename.as_ref()).map_or(Path::new("."), PathBuf::as_path)
    }

    fn paths(&self) -> Vec<&Path> {
        let expects_stdin = self.input == Layout::Jsonl || self.stdin_filename.is_some();
        match self.paths.as_slice() {
            [] => vec![Path::new(if expects_stdin { "-" } else { "." })],
            paths => paths.iter().map(PathBuf::as_path).collect(),
        }
    }
}

fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

impl Inputs {
    /// Reads standard input now, as far as any input may go, so that the caller keeps its bytes.
    pub fn hold_stdin(&mut self) -> io::Result<Arc<[u8]>> {
        let mut bytes = Vec::new();
        io::stdin().take(files::MAX_OFFICE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(self.held_stdin.insert(bytes.into()).clone())
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        self.sources.retain(|source| is_wanted(&source.path));
        self.left_out.retain(|path| is_wanted(path));
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(|source| source.path.as_path())
    }

    /// Runs `work` on every input, in parallel and in bounded memory, and `take` on each result,
    /// in order. An error of `work` is told to the user and skips that input; one of `take` ends all.
    pub fn process<T: Send + 'static>(
        self,
        work: impl Fn(Input) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<Tally> {
        let Self { language, layout, sources, left_out, held_stdin, mut tally } = self;
        let progress = progress_bar(layout, &sources);
        let bytes = progress.clone();
        let started = Instant::now();
        let pending = sources.into_iter().flat_map(move |source| match layout {
            Layout::Files => {
                let stdin = held_stdin.clone();
                Box::new(std::iter::once::<Pending>(Box::new(move || {
                    source.read(stdin.as_deref())
                })))
            }
            Layout::Jsonl => records::of(source, &bytes),
        });
        let attempt = |decode: Pending| {
            let input = decode()?;
            let (name, note) = (input.name.clone(), input.encoding_note());
            let outcome = catch_unwind(AssertUnwindSafe(|| work(input)));
            outcome
                .unwrap_or_else(|_| Err(anyhow!(language.say("input-panic"))))
                .map(|value| (value, note))
                .map_err(|error| error.context(name))
        };
        let outcome = parallel::in_order(pending, streams(), attempt, |result| {
            progress.inc((layout == Layout::Files).into());
            progress.suspend(|| match result {
                Ok((value, note)) => {
                    note.into_iter().for_each(tell);
                    tally.read += 1;
                    take(value)
                }
                Err(problem) => {
                    tally.report(&problem, language);
                    Ok(())
                }
            })
        });
        progress.finish_and_clear();
        tracing::debug!(tally.read, tally.skipped, elapsed = ?started.elapsed(), "inputs processed");
        if !left_out.is_empty() {
            tell(describe_left_out(&left_out, language));
        }
        for path in &left_out {
            let reason = || FileError::Foreign(files::foreign_extension(path).unwrap_or_default());
            tally.keep(|| {
                describe(&anyhow!(reason()).context(path.display().to_string()), language)
            });
        }
        if tally.read == 0 {
            tell(language.say(if tally.skipped > 0 { "input-none" } else { "input-none.found" }));
        }
        outcome.map(|()| tally)
    }
}

fn describe_left_out(paths: &[PathBuf], language: Language) -> String {
    let extensions: BTreeSet<_> =
        paths.iter().filter_map(|path| files::foreign_extension(path)).collect();
    let kinds: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
    language.say_with(
        "input-left-out",
        [("count", paths.len().into()), ("kinds", kinds.join(", ").into())],
    )
}

/// Shows on a terminal only, and not while somebody may be typing the input there.
fn progress_bar(layout: Layout, sources: &[Source]) -> ProgressBar {
    let is_typed = sources.iter().any(|source| source.is_stdin) && io::stdin().is_terminal();
    if is_typed || (layout == Layout::Files && sources.len() < 2) {
        return ProgressBar::hidden();
    }
    let size = |source: &Source| {
        let file = source.path.metadata().ok().filter(|file| file.is_file() && !source.is_stdin);
        file.map(|file| file.len())
    };
    let (template, length) = match layout {
        Layout::Files => ("{bar:40} {pos}/{len} {eta}", sources.len() as u64),
        Layout::Jsonl => match sources.iter().map(size).sum() {
            Some(bytes) => ("{bar:40} {percent}% {eta}", bytes),
            None => ("{spinner} {bytes} {elapsed}", 0),
        },
    };
    let style = ProgressStyle::with_template(template).expect("the templates are well formed");
    ProgressBar::new(length).with_style(style)
}

impl Source {
    fn name(&self) -> String {
        self.path.strip_prefix(".").unwrap_or(&self.path).display().to_string()
    }

    fn read(self, held_stdin: Option<&[u8]>) -> Result<Input> {
        let mut decoded = self.decode(held_stdin).map_err(|error| self.problem(error))?;
        Ok(Input {
            name: self.name(),
            text: std::mem::take(&mut decoded.text),
            format: decoded.format,
            settings: self.settings,
            path: (!self.is_stdin).then_some(self.path),
            encoding: Some(decoded),
            keys: serde_json::Map::new(),
        })
    }

    fn decode(&self, held_stdin: Option<&[u8]>) -> Result<Decoded, FileError> {
        let format = self.format.map_or_else(|| files::format_of(&self.path), Ok)?;
        match held_stdin {
            _ if !self.is_stdin => files::read(&self.path, format),
            Some(bytes) => files::read_from(bytes, format),
            None => files::read_from(io::stdin(), format),
        }
    }

    fn problem(&self, cause: impl Into<anyhow::Error>) -> anyhow::Error {
        cause.into().context(self.name())
    }
}

impl Input {
    pub fn analyse(&self, engine: &Engine) -> Result<Analysis, engine::Error> {
        engine.analyse(&self.text, self.format, &self.settings)
    }

    /// A wrong guess garbles every accent, so the user is told which was made.
    fn encoding_note(&self) -> Option<String> {
        let encoding = self.encoding.as_ref()?.guessed_encoding()?;
        let named = [("name", inert(&self.name).into()), ("encoding", encoding.into())];
        Some(self.settings.message_language.say_with("input-guessed-encoding", named))
    }

    pub fn lines(&self) -> Lines {
        Lines::of(&self.text)
    }

    /// Whether this is a word processor's file, whose text has a paragraph a line.
    pub fn is_document(&self) -> bool {
        self.format == Format::Paragraphs
    }

    pub fn paragraph(&self, position: Position) -> Option<usize> {
        self.is_document().then_some(position.line)
    }

    /// A position as a terminal shows it.
    pub fn place(&self, position: Position) -> String {
        let name = inert(&self.name);
        match self.paragraph(position) {
            None => format!("{name}:{}:{}", position.line, position.column),
            Some(number) => {
                let named = [("name", name.into()), ("number", number.into())];
                self.settings.message_language.say_with("input-paragraph", named)
            }
        }
    }
}

impl Tally {
    /// The run's exit status, which is `otherwise` if everything could be read.
    pub fn status(&self, otherwise: Status) -> Status {
        if self.skipped > 0 || self.found_only_foreign { Status::Error } else { otherwise }
    }

    fn report(&mut self, problem: &anyhow::Error, language: Language) {
        complain(problem, language);
        self.skipped += 1;
        self.keep(|| describe(problem, language));
    }

    fn keep(&mut self, problem: impl FnOnce() -> String) {
        self.problems.extend((self.problems.len() < MOST_PROBLEMS).then(problem));
    }
}
