//! Which lines are new since a git revision.
//!
//! git names the files, but the lines are compared here, after decoding: to git, UTF-16 and Word
//! files are binary.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use similar::{Algorithm, DiffTag, DiffableStr, capture_diff_slices_deadline};

use crate::cli::input::Input;
use crate::common::{Finding, Language};
use crate::files;

/// A comparison is quadratic at worst. Past this it is coarser: more lines count as changed.
pub const DIFF_PATIENCE: Duration = Duration::from_secs(2);

pub struct Changes {
    root: PathBuf,
    base: String,
    unchanged: HashSet<PathBuf>,
    /// The name that each edited or renamed file had at `base`.
    old_names: HashMap<PathBuf, String>,
}

impl Changes {
    /// The changes of the working tree around `path`, since its history parted from `revision`.
    pub fn since(revision: &str, path: &Path, language: Language) -> Result<Self> {
        let ask = |folder: &Path, arguments: &[&str]| -> Result<String> {
            Ok(String::from_utf8_lossy(&git(folder, arguments)?).trim_end_matches('\n').to_owned())
        };
        let folder = path.ancestors().find(|path| path.is_dir()).unwrap_or(Path::new("."));
        let root = fs::canonicalize(ask(folder, &["rev-parse", "--show-toplevel"])?)?;
        let commit = format!("{revision}^{{commit}}");
        let commit = ask(&root, &["rev-parse", "--verify", "--end-of-options", &commit]).ok();
        let named = [("revision", revision.into())];
        let commit = commit.with_context(|| language.say_with("changes-no-revision", named))?;
        // A shallow clone may not reach the fork.
        let base = ask(&root, &["merge-base", &commit, "HEAD"]).unwrap_or(commit);

        let tracked = ask(&root, &["ls-files", "-z"])?;
        let mut unchanged: HashSet<_> = tracked.split('\0').map(|name| root.join(name)).collect();
        let mut old_names = HashMap::new();
        let changes = ask(&root, &["diff", "--name-status", "--find-renames", "-z", &base, "--"])?;
        let mut fields = changes.split('\0');
        while let (Some(status), Some(old)) = (fields.next(), fields.next()) {
            let new = if status.starts_with(['R', 'C']) { fields.next() } else { None };
            let path = root.join(new.unwrap_or(old));
            unchanged.remove(&path);
            if status.starts_with(['M', 'R']) {
                old_names.insert(path, old.to_owned());
            }
        }
        Ok(Self { root, base, unchanged, old_names })
    }

    pub fn may_have_changed(&self, path: &Path) -> bool {
        !fs::canonicalize(path).is_ok_and(|path| self.unchanged.contains(&path))
    }

    /// The input's text at the base revision: empty if it is new, or could not be read then.
    pub fn old_text(&self, input: &Input) -> Result<String> {
        let Some(name) = input.real_path().and_then(|path| self.old_names.get(&path)) else {
            return Ok(String::new());
        };
        let bytes = git(&self.root, &["cat-file", "blob", &format!("{}:{name}", self.base)])?;
        Ok(files::from_bytes(&bytes, Path::new(name)).map(|file| file.text).unwrap_or_default())
    }
}

/// Drops the findings that touch no line added or changed since `old_text`.
pub fn keep_changed(old_text: &str, input: &Input, findings: &mut Vec<Finding>) {
    if findings.is_empty() {
        return;
    }
    let (old, new) = (bare_lines(old_text), bare_lines(&input.text));
    let deadline = Some(Instant::now() + DIFF_PATIENCE);
    let steps = capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline);
    let changed = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
    let changed: HashSet<_> = changed.flat_map(|step| step.new_range()).collect();
    let lines = input.lines();
    let index = |offset| lines.position(offset).line - 1;
    findings.retain(|finding| {
        (index(finding.range.start)..=index(finding.range.end)).any(|line| changed.contains(&line))
    });
}

/// Without their ends, which git may have converted.
fn bare_lines(text: &str) -> Vec<&str> {
    text.tokenize_lines().into_iter().map(str::trim_end).collect()
}

fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    let output = command.current_dir(folder).args(arguments).stdin(Stdio::null()).output();
    let output = output.context("git")?;
    ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}
