//! The findings that an archive already had when it adopted equa.
//!
//! An entry holds neither a position nor a message, so it survives moved lines and new wording,
//! and only hashes of the text. A hash would confirm a guess at a name, so shielded words go into none.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::cli::Status;
use crate::cli::input::{Input, Inputs};
use crate::cli::lines::widened;
use crate::cli::terminal::{inert, tell};
use crate::cli::veil::Veil;
use crate::common::{Finding, Language};
use crate::{Engine, files};

const CONTEXT_CHARS: usize = 40;
/// A sentence is searched for names this far on either side of a finding.
const SENTENCE_BYTES: usize = 300;

pub struct Baseline {
    path: PathBuf,
    folder: PathBuf,
    entries: BTreeMap<String, Vec<Entry>>,
}

/// One line of the file.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    path: String,
    rule: String,
    words: String,
    context: String,
    /// Whom the finding is about. Without it, an entry excuses its words whoever that is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<String>,
}

/// Records the inputs' findings, and keeps the entries of what was not checked.
pub fn write(path: &Path, inputs: Inputs, engine: &Engine) -> Result<Status> {
    let language = inputs.language;
    // Loading first also refuses to overwrite a file that is no baseline.
    let baseline =
        if path.exists() { Baseline::load(path, language) } else { Baseline::empty(path) }?;
    let work = |input: Input| {
        let analysis = input.analyse(engine)?;
        let entries = baseline.entries_for(&input, &Veil::of(&analysis), &analysis.findings);
        Ok((baseline.key(&input), entries))
    };
    let mut checked = BTreeMap::<String, Vec<Entry>>::new();
    let tally = inputs.process(work, |(key, entries)| {
        checked.entry(key).or_default().extend(entries);
        Ok(())
    })?;
    let count = checked.values().map(Vec::len).sum::<usize>();
    baseline.save(checked)?;
    let named = [("count", count.into()), ("file", inert(path.display()).into())];
    tell(language.say_with("baseline-written", named));
    Ok(tally.status(Status::Clean))
}

impl Baseline {
    pub fn load(path: &Path, language: Language) -> Result<Self> {
        let named = || path.display().to_string();
        let mut baseline = Self::empty(path)?;
        let bytes = fs::read(path).with_context(named)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        for entry in serde_json::Deserializer::from_str(&text).into_iter::<Entry>() {
            let entry = entry.context(language.say("baseline-invalid")).with_context(named)?;
            baseline.entries.entry(entry.path.clone()).or_default().push(entry);
        }
        Ok(baseline)
    }

    fn empty(path: &Path) -> Result<Self> {
        let folder = std::path::absolute(path)?.parent().map(fs::canonicalize).transpose();
        let folder = folder.with_context(|| path.display().to_string())?.unwrap_or_default();
        Ok(Self { path: path.to_owned(), folder, entries: BTreeMap::new() })
    }

    /// A file's path from the baseline's folder, alike on every system; or a record's id.
    fn key(&self, input: &Input) -> String {
        // Standard input stands for the file that it is named after.
        let real = input.encoding.as_ref().and_then(|_| fs::canonicalize(&input.name).ok());
        let relative = real.and_then(|path| pathdiff::diff_paths(path, &self.folder));
        let name = relative.as_deref().map_or(input.name.as_str().into(), Path::to_string_lossy);
        name.replace(std::path::MAIN_SEPARATOR, "/")
    }

    fn entries_for(&self, input: &Input, veil: &Veil, findings: &[Finding]) -> Vec<Entry> {
        let (path, text) = (self.key(input), &veil.blanked(&input.text, findings));
        let entry = |finding: &Finding| Entry {
            path: path.clone(),
            rule: finding.rule.to_string(),
            words: hash(&text[finding.range.clone()]),
            context: hash(&text[widened(text, &finding.range, CONTEXT_CHARS)]),
            about: Some(hash(&veil.over(&about(text, finding)))),
        };
        findings.iter().map(entry).collect()
    }

    /// Drops the findings that are in the baseline. Each entry excuses one.
    pub fn keep_new(&self, input: &Input, veil: &Veil, findings: &mut Vec<Finding>) {
        let Some(known) = self.entries.get(&self.key(input)) else { return };
        let found = self.entries_for(input, veil, findings);
        let mut new: Vec<_> = found.iter().zip(findings.drain(..)).collect();
        // Same context first, so that of two like findings it is the added one that is shown.
        let unused = cancel(&mut new, known.iter(), |e| (&e.rule, &e.words, &e.context));
        let unused = cancel(&mut new, unused.into_iter(), |e| (&e.rule, &e.words, &e.about));
        // Entries that are about anyone were hashed with nothing hidden.
        let about_anyone = unused.into_iter().filter(|entry| entry.about.is_none());
        let rest = Vec::from_iter(new.into_iter().map(|(_, finding)| finding));
        let found = self.entries_for(input, &Veil::default(), &rest);
        let mut new: Vec<_> = found.iter().zip(rest).collect();
        cancel(&mut new, about_anyone, |e| (&e.rule, &e.words));
        findings.extend(new.into_iter().map(|(_, finding)| finding));
    }

    /// Saves the baseline with new entries for the inputs that were checked.
    fn save(mut self, checked: BTreeMap<String, Vec<Entry>>) -> Result<()> {
        self.entries.extend(checked);
        let mut entries: Vec<_> = self.entries.values().flatten().collect();
        entries.sort();
        let lines = entries.into_iter().map(|entry| Ok(serde_json::to_string(entry)? + "\n"));
        let text = lines.collect::<Result<String>>()?;
        files::replace(&self.path, text.as_bytes()).with_context(|| self.path.display().to_string())
    }
}

/// Drops a finding for each entry with its key, and returns the entries that found none.
fn cancel<'a, K: Eq + Hash>(
    findings: &mut Vec<(&'a Entry, Finding)>,
    entries: impl Iterator<Item = &'a Entry>,
    key: impl Fn(&'a Entry) -> K,
) -> Vec<&'a Entry> {
    let mut unused = HashMap::<K, Vec<&Entry>>::new();
    entries.for_each(|entry| unused.entry(key(entry)).or_default().push(entry));
    findings.retain(|(entry, _)| unused.get_mut(&key(entry)).and_then(Vec::pop).is_none());
    unused.into_values().flatten().collect()
}

/// The woman whom a finding names, or else the capitalised words inside its sentence.
fn about(text: &str, finding: &Finding) -> String {
    if let Some(subject) = &finding.subject {
        return subject.name.clone();
    }
    let (before, after) = text.split_at(finding.range.start);
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(SENTENCE_BYTES))..];
    let after = &after[..after.floor_char_boundary(SENTENCE_BYTES)];
    let stops = || [".", "!", "?", "\n\n", "\n\r\n"].into_iter();
    let start = stops().filter_map(|stop| before.rfind(stop)).max().unwrap_or(0);
    let end = stops().filter_map(|stop| after.find(stop)).min().unwrap_or(after.len());
    let sentence = [&before[start..], &after[..end]].concat();
    let words = sentence.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.skip(1).filter(|word| word.starts_with(char::is_uppercase)).collect()
}

/// Blind to spacing, so that rewrapping a paragraph revives nothing.
fn hash(text: &str) -> String {
    format!("{:016x}", xxh3_64(text.split_whitespace().collect::<String>().as_bytes()))
}
