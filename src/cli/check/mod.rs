//! `equa check`: findings, fixes and the exit status.

mod baseline;
mod changes;
mod fix;
mod git;
mod output;
mod summary;

use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Status;
use super::input::{Input, InputOptions, Inputs, Layout};
use super::terminal::{complain, emit, inert, tell};
use super::veil::Veil;
use crate::Engine;
use crate::common::{Finding, Severity};
use crate::files::FileError;
use baseline::Baseline;
use changes::Changes;
use output::{OutputFormat, Printer};
use summary::Summary;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    inputs: InputOptions,
    /// How the findings are written
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    /// Apply the safe fixes, and report what remains. Standard input goes, fixed, to standard output
    #[arg(long)]
    fix: bool,
    /// Show the safe fixes as a diff, in place of the findings, and change no file
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// The lowest severity that makes the exit status 1
    #[arg(long, value_name = "LEVEL", default_value = "warning", value_parser = threshold())]
    fail_on: Threshold,
    /// Report only the lines changed since this git revision, or since the branch left it
    #[arg(long, value_name = "REV")]
    changed_since: Option<String>,
    /// Report only the findings that this file does not hold
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record the findings in this file, for --baseline, in place of reporting them
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["baseline", "changed_since", "fix", "diff", "format"])]
    write_baseline: Option<PathBuf>,
}

/// `None` for never.
#[derive(Debug, Clone, Copy)]
struct Threshold(Option<Severity>);

fn threshold() -> impl TypedValueParser<Value = Threshold> {
    let levels = PossibleValuesParser::new(["error", "warning", "info", "hint", "never"]);
    levels.map(|level| Threshold(level.parse().ok()))
}

struct Checker<'a> {
    options: &'a Options,
    engine: &'a Engine,
    baseline: Option<Baseline>,
    changes: Option<Changes>,
}

/// All that is left to do for one input, in its turn.
#[derive(Default)]
struct Checked {
    rendered: String,
    /// What `--fix` makes of standard input.
    fixed_stdin: Option<Vec<u8>>,
    unsaved: Option<anyhow::Error>,
    /// Why `--fix` left something that it could have been expected to change.
    note: Option<String>,
    summary: Summary,
}

/// Ends a check whose reader has gone, as `head` does.
#[derive(Debug, thiserror::Error)]
#[error("abandoned")]
struct Abandoned;

pub fn run(options: &Options, engine: &Engine) -> Result<Status> {
    let mut inputs = options.inputs.find();
    if !options.fixes_stdin() {
        return check_all(options, inputs, engine, &mut false);
    }
    // An editor that filters a draft through equa must get it back, even excluded or refused.
    let draft = inputs.hold_stdin()?;
    let mut is_returned = false;
    let status = check_all(options, inputs, engine, &mut is_returned);
    if !is_returned {
        io::copy(&mut draft.chain(io::stdin()), &mut io::stdout()).map_err(FileError::from)?;
    }
    status
}

fn check_all(
    options: &Options,
    mut inputs: Inputs,
    engine: &Engine,
    is_stdin_returned: &mut bool,
) -> Result<Status> {
    let language = inputs.language;
    if let Some(path) = &options.write_baseline {
        return baseline::write(path, inputs, engine);
    }
    let checker = Checker::new(options, engine, &inputs)?;
    if let Some(changes) = &checker.changes {
        inputs.retain(|path| changes.may_have_changed(path));
    }

    let mut printer = Printer::start(options.format, options.destination(), language)?;
    let (mut summary, mut is_all_saved) = (Summary::default(), true);
    let status = |summary: &Summary| match options.fail_on {
        Threshold(Some(level)) if summary.reaches(level) => Status::Findings,
        Threshold(_) => Status::Clean,
    };
    let outcome = inputs.process(
        |input| checker.check(&input),
        |checked| {
            summary.add(&checked.summary);
            checked.note.into_iter().for_each(tell);
            is_all_saved &= checked.unsaved.inspect(|error| complain(error, language)).is_none();
            if let Some(fixed) = &checked.fixed_stdin {
                *is_stdin_returned = true;
                emit(&mut io::stdout(), fixed).map_err(FileError::from)?;
            }
            printer.print(&checked.rendered)?;
            // With nobody reading, the work goes on while it can change a file or the status.
            let is_settled = !options.saves_fixes() && status(&summary) == Status::Findings;
            let may_never_end = options.inputs.input == Layout::Jsonl;
            ensure!(!(printer.is_closed() && (is_settled || may_never_end)), Abandoned);
            Ok(())
        },
    );
    let status = if is_all_saved { status(&summary) } else { Status::Error };
    let tally = match outcome {
        Err(error) if error.is::<Abandoned>() => {
            return Ok(if status == Status::Clean { Status::Error } else { status });
        }
        outcome => outcome?,
    };
    printer.finish(tally.status(status) != Status::Error)?;
    if tally.read > 0 && matches!(options.format, OutputFormat::Text | OutputFormat::Github) {
        tell(summary.describe(&tally, language));
    }
    if options.format == OutputFormat::Github {
        output::github::unshown(summary.by_severity(), language).into_iter().for_each(tell);
    }
    Ok(tally.status(status))
}

impl Options {
    pub fn writes_files(&self) -> bool {
        self.saves_fixes() || self.write_baseline.is_some()
    }

    fn saves_fixes(&self) -> bool {
        self.fix && !self.diff
    }

    fn fixes_stdin(&self) -> bool {
        self.saves_fixes() && self.inputs.reads_stdin()
    }

    /// Where the findings go. Only text for people passes through the colour filter.
    fn destination(&self) -> Box<dyn Write> {
        if self.fixes_stdin() {
            Box::new(anstream::stderr())
        } else if self.format == OutputFormat::Text && !self.diff {
            Box::new(anstream::stdout())
        } else {
            Box::new(io::stdout())
        }
    }
}

impl<'a> Checker<'a> {
    fn new(options: &'a Options, engine: &'a Engine, found: &Inputs) -> Result<Self> {
        let (inputs, language) = (&options.inputs, found.language);
        let has_records = inputs.input == Layout::Jsonl;
        ensure!(!(has_records && options.saves_fixes()), language.say("fix-no-records"));
        let changes = options.changed_since.as_ref().map(|revision| {
            ensure!(!has_records && !inputs.reads_stdin(), language.say("changes-need-files"));
            Changes::since(revision, inputs.home(), found.paths(), language)
        });
        let baseline = options.baseline.as_ref().map(|path| Baseline::load(path, language));
        Ok(Self { options, engine, baseline: baseline.transpose()?, changes: changes.transpose()? })
    }

    fn check(&self, input: &Input) -> Result<Checked> {
        let options = self.options;
        let old_text = self.changes.as_ref().map(|changes| changes.old_text(input)).transpose()?;
        let find = |input: &Input| Ok(self.findings(input, old_text.as_deref())?.0);
        let (findings, veil) = self.findings(input, old_text.as_deref())?;
        let wants_fixes = options.fix || options.diff;
        let mut fixed = if wants_fixes { fix::settle(input, &findings, find)? } else { None };

        let note = (wants_fixes && !findings.is_empty()).then(|| fix::obstacle(input)).flatten();
        let mut checked = Checked { note, ..Checked::default() };
        if options.diff {
            checked.summary = Summary::of(input, &findings, findings.len());
            checked.rendered.extend(fixed.map(|fixed| shown(fix::diff(input, &fixed.input))));
            return Ok(checked);
        }
        if let (Some(new), Some(path)) = (&fixed, &input.path)
            && let Err(error) = fix::save(path, input, &new.input)
        {
            let unsaved = input.settings.message_language.say("fix-unsaved");
            checked.unsaved = Some(error.context(unsaved).context(input.name.clone()));
            fixed = None;
        }
        let (now, remaining) =
            fixed.as_ref().map_or((input, &findings), |f| (&f.input, &f.remaining));
        if options.fix && input.path.is_none() {
            checked.fixed_stdin = Some(fix::encoded(now)?);
        }
        checked.summary = Summary::of(now, remaining, findings.len());
        checked.rendered = options.format.render(now, remaining, &veil)?;
        Ok(checked)
    }

    /// The findings that the user asked to hear of. Only these are ever fixed.
    fn findings(&self, input: &Input, old_text: Option<&str>) -> Result<(Vec<Finding>, Veil)> {
        let analysis = input.analyse(self.engine)?;
        let (veil, mut findings) = (Veil::of(&analysis), analysis.findings);
        if let Some(baseline) = &self.baseline {
            baseline.keep_new(input, &veil, &mut findings);
        }
        if let Some(old_text) = old_text {
            changes::keep_changed(old_text, input, &mut findings);
        }
        Ok((findings, veil))
    }
}

/// A diff is exact for `patch`, and disarmed for a terminal.
fn shown(diff: String) -> String {
    if io::stdout().is_terminal() {
        diff.lines().map(|line| inert(line) + "\n").collect()
    } else {
        diff
    }
}
