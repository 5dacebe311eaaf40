//! `equa evaluate`: precision and recall of the real engine on a labelled file.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::iter::Sum;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Status;
use super::input::{Input, InputOptions, Layout};
use super::lines::{Lines, overlap, widened};
use super::terminal::{BOLD, emit, inert};
use crate::Engine;
use crate::common::{Finding, Language, Rule, Severity};
use crate::engine::{self, Proposal};
use crate::model::ModelOptions;
use crate::settings::Profile;

const MAIN_WORDING: [Rule; 3] = [Rule::MasculineTitle, Rule::EssaSuffix, Rule::ArticleSurname];
const CONTEXT_CHARS: usize = 70;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// JSONL records of {"text", "labels": [{"rule", "grade", "start", "end"}]}, in characters. Those of victim-identity may be under "identity"
    file: PathBuf,
    /// Print each miss and false alarm
    #[arg(long)]
    list: bool,
    /// `strict` adds the rules on which newsrooms differ
    #[arg(long, value_parser = crate::cli::models::one_of::<Profile>())]
    profile: Option<Profile>,
    /// Leave a part of the models out, to see what it contributes
    #[arg(long, value_enum)]
    without: Option<Stage>,
    /// Print every candidate with its evidence and its grade as JSONL, for fitting the judge
    #[arg(long, conflicts_with_all = ["list", "without"])]
    candidates: bool,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Stage {
    /// The encoder reads every sentence
    Filter,
    /// The judge is one that was fitted without the marker head's evidence
    Tagger,
}

impl Stage {
    fn left_out_of(self, models: ModelOptions) -> ModelOptions {
        match self {
            Self::Filter => ModelOptions { filter_leniency: f32::INFINITY, ..models },
            Self::Tagger => ModelOptions {
                stand_ins: vec![(engine::JUDGE, equa_models::JUDGE_WITHOUT_TAGGER)],
                ..models
            },
        }
    }
}

#[derive(Debug, Deserialize)]
struct Label {
    rule: Rule,
    grade: Grade,
    #[serde(flatten)]
    range: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Grade {
    Sure,
    Maybe,
    Quoted,
}

/// Findings are right or false alarms; sure labels are found or missed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Right,
    FalseAlarm(Severity),
    Found,
    Missed,
}

#[derive(Debug, Clone, Copy, Default)]
struct Counts {
    right: usize,
    false_alarms: usize,
    false_warnings: usize,
    found: usize,
    missed: usize,
}

pub fn run(options: Options, models: ModelOptions) -> Result<Status> {
    let engine = &Engine::new(
        &options.without.into_iter().fold(models, |models, stage| stage.left_out_of(models)),
    )?;
    let (paths, profile) = (vec![options.file], options.profile);
    let inputs = InputOptions {
        paths,
        input: Layout::Jsonl,
        stdin_filename: None,
        input_format: None,
        profile,
    }
    .find();
    let language = inputs.language;
    let mut out = anstream::stdout();
    if options.candidates {
        let work = |input: Input| candidates(engine, &input, language);
        return Ok(inputs
            .process(work, |lines| Ok(emit(&mut out, &lines)?))?
            .status(Status::Clean));
    }
    let (mut counts, mut words) = (BTreeMap::<Rule, Counts>::new(), 0);
    let work = |input: Input| {
        let labels = labels_of(&input, language)?;
        let analysis = input.analyse(engine)?;
        Ok((judge(&analysis.findings, &labels), analysis.words, input))
    };
    let tally = inputs.process(work, |(verdicts, more_words, input)| {
        words += more_words;
        for (rule, verdict, range) in verdicts {
            counts.entry(rule).or_default().add(verdict);
            if let Some(line) = listed(&input, rule, verdict, range).filter(|_| options.list) {
                emit(&mut out, &line)?;
            }
        }
        Ok(())
    })?;
    emit(&mut out, &table(&counts, tally.read, words, language)?)?;
    Ok(tally.status(Status::Clean))
}

/// A line for each candidate that could be a default finding, with offsets in bytes.
fn candidates(engine: &Engine, input: &Input, language: Language) -> Result<String> {
    let labels = labels_of(input, language)?;
    let mut proposals = engine.proposals(&input.text, input.format, &input.settings)?;
    proposals.retain(|proposal| proposal.could_count && !proposal.rule.is_strict());
    let line = |Proposal { rule, language, range, evidence, probability, .. }: Proposal| {
        let grade = match best_grade(rule, &range, &labels) {
            Some(Grade::Sure) => "right",
            Some(Grade::Maybe | Grade::Quoted) => "arguable",
            None => "wrong",
        };
        let evidence: BTreeMap<_, _> =
            evidence.features().map(|(sign, value)| (sign.to_string(), value)).collect();
        let record = serde_json::json!({
            "id": input.keys.get("id"), "rule": rule, "language": language, "start": range.start, "end": range.end,
            "probability": probability, "grade": grade, "evidence": evidence,
        });
        format!("{record}\n")
    };
    Ok(proposals.into_iter().map(line).collect())
}

fn best_grade(rule: Rule, range: &Range<usize>, labels: &[Label]) -> Option<Grade> {
    let met = labels.iter().filter(|label| label.rule == rule && overlap(range, &label.range));
    met.map(|label| label.grade).min_by_key(|&grade| grade != Grade::Sure)
}

/// A record's labels, with their offsets in bytes. A record with none is taken to be clean.
fn labels_of(input: &Input, language: Language) -> Result<Vec<Label>> {
    let mut labels = Vec::new();
    for listed in ["labels", "identity"].into_iter().filter_map(|key| input.keys.get(key)) {
        labels.extend(Vec::<Label>::deserialize(listed)?);
    }
    let lines = Lines::of(&input.text);
    let in_bytes = |label: Label| {
        let Range { start, end } = label.range;
        let range = lines.offset_of_char(start)?..lines.offset_of_char(end)?;
        (start < end).then_some(Label { range, ..label })
    };
    let labels: Option<_> = labels.into_iter().map(in_bytes).collect();
    labels.with_context(|| language.say("evaluate-bad-label"))
}

/// A hint, or a finding on a doubtful or quoted label, counts neither way.
fn judge(findings: &[Finding], labels: &[Label]) -> Vec<(Rule, Verdict, Range<usize>)> {
    let counted = || findings.iter().filter(|finding| finding.severity > Severity::Hint);
    let meet = |finding: &Finding, label: &Label| {
        finding.rule == label.rule && overlap(&finding.range, &label.range)
    };
    let sure = || labels.iter().filter(|label| label.grade == Grade::Sure);
    let of_findings = counted().filter_map(|finding| {
        let verdict = match best_grade(finding.rule, &finding.range, labels) {
            Some(Grade::Sure) => Verdict::Right,
            Some(Grade::Maybe | Grade::Quoted) => return None,
            None => Verdict::FalseAlarm(finding.severity),
        };
        Some((finding.rule, verdict, finding.range.clone()))
    });
    let of_labels = sure().map(|label| {
        let is_found = counted().any(|finding| meet(finding, label));
        (label.rule, if is_found { Verdict::Found } else { Verdict::Missed }, label.range.clone())
    });
    of_findings.chain(of_labels).collect()
}

fn listed(input: &Input, rule: Rule, verdict: Verdict, range: Range<usize>) -> Option<String> {
    let kind = match verdict {
        Verdict::FalseAlarm(_) => "false-alarm",
        Verdict::Missed => "miss",
        Verdict::Right | Verdict::Found => return None,
    };
    let (text, around) = (&input.text, widened(&input.text, &range, CONTEXT_CHARS));
    let (before, after) = (&text[around.start..range.start], &text[range.end..around.end]);
    let excerpt = inert(format_args!("{before}[{}]{after}", &text[range]));
    Some(format!("{kind}\t{rule}\t{}\t{excerpt}\n", inert(&input.name)))
}

fn table(
    counts: &BTreeMap<Rule, Counts>,
    texts: usize,
    words: usize,
    language: Language,
) -> Result<String> {
    let row = |name: &str, cells: [String; 6]| {
        cells.iter().fold(format!("{name:<26}"), |row, cell| format!("{row}{cell:>12}"))
    };
    let total = |belongs: fn(Rule) -> bool| -> Counts {
        counts.iter().filter(|(rule, _)| belongs(**rule)).map(|(_, counts)| *counts).sum()
    };
    let heads = ["right", "false", "sure", "precision", "recall", "rate"];
    let heads = heads.map(|head| language.say(&format!("evaluate-head.{head}")));
    let mut table = format!("{BOLD}{}{BOLD:#}\n", row(&language.say("evaluate-head"), heads));
    for (rule, counts) in counts {
        writeln!(table, "{}", row(rule.id(), counts.cells(words)))?;
    }
    let all = total(|_| true);
    table.push('\n');
    for (group, counts) in [
        ("main", total(|rule| MAIN_WORDING.contains(&rule))),
        ("other", total(|rule| !MAIN_WORDING.contains(&rule) && !rule.is_about_violence())),
        ("violence", total(|rule| rule.is_about_violence() && rule != Rule::VictimIdentity)),
        ("identity", total(|rule| rule == Rule::VictimIdentity)),
        ("all", all),
    ] {
        let name = language.say(&format!("evaluate-group.{group}"));
        writeln!(table, "{}", row(&name, counts.cells(words)))?;
    }
    let rates = [
        ("texts", texts.into()),
        ("words", words.into()),
        ("alarms", ratio(all.false_alarms * 10_000, words).into()),
        ("warnings", ratio(all.false_warnings * 10_000, words).into()),
    ];
    Ok(format!("{table}\n{}\n", language.say_with("evaluate-summary", rates)))
}

fn ratio(part: usize, whole: usize) -> String {
    if whole == 0 { "-".to_owned() } else { format!("{:.3}", part as f64 / whole as f64) }
}

impl Counts {
    fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Right => self.right += 1,
            Verdict::Found => self.found += 1,
            Verdict::Missed => self.missed += 1,
            Verdict::FalseAlarm(severity) => {
                self.false_alarms += 1;
                self.false_warnings += usize::from(severity >= Severity::Warning);
            }
        }
    }

    fn cells(self, words: usize) -> [String; 6] {
        let sure = self.found + self.missed;
        [
            self.right.to_string(),
            self.false_alarms.to_string(),
            sure.to_string(),
            ratio(self.right, self.right + self.false_alarms),
            ratio(self.found, sure),
            ratio(self.false_alarms * 10_000, words),
        ]
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            right: a.right + b.right,
            false_alarms: a.false_alarms + b.false_alarms,
            false_warnings: a.false_warnings + b.false_warnings,
            found: a.found + b.found,
            missed: a.missed + b.missed,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(severity: Severity, rule: Rule, grade: Grade, at: Range<usize>) -> Vec<Verdict> {
        let finding = Finding {
            rule: Rule::Euphemism,
            severity,
            found: String::new(),
            note: None,
            range: 5..10,
            fixes: Vec::new(),
            subject: None,
        };
        let judged = judge(&[finding], &[Label { rule, grade, range: at }]);
        judged.into_iter().map(|(_, verdict, _)| verdict).collect()
    }

    #[test]
    fn a_finding_needs_an_overlapping_label_of_its_own_rule() {
        let (info, sure) = (Severity::Info, Grade::Sure);
        let wrong = [Verdict::FalseAlarm(info), Verdict::Missed];
        assert_eq!(verdicts(info, Rule::Euphemism, sure, 9..12), [Verdict::Right, Verdict::Found]);
        assert_eq!(verdicts(info, Rule::Euphemism, sure, 10..12), wrong);
        assert_eq!(verdicts(info, Rule::Diminutive, sure, 5..10), wrong);
    }

    #[test]
    fn hints_and_doubtful_labels_count_neither_way() {
        assert_eq!(verdicts(Severity::Info, Rule::Euphemism, Grade::Maybe, 5..10), []);
        assert_eq!(verdicts(Severity::Info, Rule::Euphemism, Grade::Quoted, 5..10), []);
        assert_eq!(verdicts(Severity::Hint, Rule::Euphemism, Grade::Sure, 5..9), [Verdict::Missed]);
    }
}
