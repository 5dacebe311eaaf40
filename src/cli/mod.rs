//! The command line: its commands, its logs and its exit status.

mod check;
mod evaluate;
mod help;
mod input;
mod interruption;
mod lines;
mod models;
mod parallel;
mod report;
mod score;
mod terminal;
mod veil;

use std::io;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use crate::Engine;
use crate::model::ModelOptions;
use crate::server::{self, ServerOptions};
use terminal::{complain, emit, is_closed_pipe};

const EXAMPLES: &str = "\
Examples:
  equa check article.md          Check one article
  equa check --fix content/      Apply the safe fixes in a folder
  equa score article.md          See whom readers will blame
  equa explain hidden-agent      Read why a rule exists

Exit status: 0 all was read and nothing is at or above --fail-on, 1 findings, 2 an error.
Logs go to standard error, at the level in EQUA_LOG: off, error, warn, info, debug or trace.";

const CHECK_EXAMPLES: &str = "\
Examples:
  equa check article.docx
  equa check --diff content/
  equa check --changed-since origin/main --format github
  equa check --write-baseline equa-baseline.jsonl
  equa check --input jsonl --format json < export.jsonl";

const SCORE_EXAMPLES: &str = "\
Examples:
  equa score --why article.md
  echo 'Marta Neri è stata uccisa dal marito' | equa score --all -
  equa score --input jsonl --format json archive.jsonl";

const REPORT_EXAMPLES: &str = "\
Examples:
  equa report article.docx --output report.html
  equa report archive/ --by month --output report.html
  equa report --input jsonl export.jsonl --by section --format csv --output sections.csv";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    models: models::Options,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Find sexist wording, and framing that hides who killed a woman
    #[command(after_help = CHECK_EXAMPLES)]
    Check(check::Options),
    /// Show whom readers will hold responsible, for each sentence about violence
    #[command(after_help = SCORE_EXAMPLES)]
    Score(score::Options),
    /// Audit an article or an archive: one page, JSON or CSV
    #[command(after_help = REPORT_EXAMPLES)]
    Report(report::Options),
    /// Run the language server, for editors
    Server(ServerOptions),
    /// Measure precision and recall on labelled texts
    Evaluate(evaluate::Options),
    /// List the rules, at their levels in this folder
    Rules,
    /// Say what a rule flags, why, and what it leaves alone
    Explain {
        /// A rule's id, such as masculine-title
        rule: String,
    },
    /// Write a commented equa.toml in this folder
    Init,
    /// Show the settings, models and runtime in use, and try them
    Doctor,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Clean = 0,
    Findings = 1,
    Error = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    start_logs();
    match std::panic::catch_unwind(|| run(cli)) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) if is_closed_pipe(&error) => Status::Clean.into(),
        Ok(Err(error)) => {
            complain(&error, input::language_at(Path::new(".")));
            Status::Error.into()
        }
        Err(_) => Status::Error.into(),
    }
}

fn run(Cli { command, models }: Cli) -> Result<ExitCode> {
    // The process ends with the command, and freeing the vocabulary would only delay that.
    let models = ModelOptions::from(models);
    let engine = || Engine::new(&models).map(ManuallyDrop::new);
    let language = || input::language_at(Path::new("."));
    let clean = |()| Status::Clean;
    if matches!(&command, Command::Check(options) if options.writes_files())
        || matches!(command, Command::Report(_))
    {
        interruption::wait_for_writes()?;
    }
    let status = match command {
        Command::Check(options) => check::run(&options, &*engine()?),
        Command::Score(options) => score::run(&options, &*engine()?),
        Command::Report(options) => report::run(&options, &*engine()?),
        Command::Server(options) => return server::run(options, models),
        Command::Evaluate(options) => evaluate::run(options, models.clone()),
        Command::Rules => help::rules().map(clean),
        Command::Explain { rule } => help::explain(&rule, language()).map(clean),
        Command::Init => help::init(language()).map(clean),
        Command::Doctor => help::doctor(&models, language()).map(clean),
        Command::Completions { shell } => completions(shell).map(clean),
    };
    status.map(ExitCode::from)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    // Straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    Ok(emit(&mut io::stdout(), &script)?)
}

/// Logs equa's own events alone: libraries log whole messages, and so drafts.
fn start_logs() {
    let level = std::env::var("EQUA_LOG").ok().filter(|level| !level.is_empty());
    let level = level.map(|level| level.parse::<LevelFilter>()).transpose();
    let filter = level.clone().ok().flatten().unwrap_or(LevelFilter::WARN);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), filter);
    tracing_subscriber::registry().with(lines).with(own).init();
    if let Err(error) = level {
        tracing::warn!("EQUA_LOG: {error}");
    }
    // A panic's message can quote the text that it was slicing, so only its place is told.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("internal error at {place}: please report it");
    }));
}
