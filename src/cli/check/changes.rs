//! Which lines are new since a git revision.
//!
//! git names the files, but the lines are compared here, after decoding: to git, UTF-16 and Word
//! files are binary.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use similar::{Algorithm, DiffTag, DiffableStr, capture_diff_slices_deadline};

use super::git::{Tree, root_of};
use crate::cli::input::Input;
use crate::common::{Finding, Language};
use crate::files;

/// A comparison is quadratic at worst. Past this it is coarser: more lines count as changed.
pub const DIFF_PATIENCE: Duration = Duration::from_secs(2);

/// The working trees that the inputs lie in, by their roots.
pub struct Changes(HashMap<PathBuf, Tree>);

impl Changes {
    /// The changes since `revision` of the repository around `home`, and of those around `paths`.
    pub fn since<'a>(
        revision: &str,
        home: &'a Path,
        paths: impl Iterator<Item = &'a Path>,
        language: Language,
    ) -> Result<Self> {
        let mut changes = Self(HashMap::new());
        for path in std::iter::once(home).chain(paths) {
            // A file that is missing is named when it is read.
            let Some(real) = locate(path) else { continue };
            let root = root_of(&real).with_context(|| language.say("changes-no-repository"));
            let added = root.and_then(|root| changes.add(root, revision, language));
            added.with_context(|| path.display().to_string())?;
        }
        Ok(changes)
    }

    /// A submodule of a known tree has no such revision of its own, but a commit in that tree's.
    fn add(&mut self, root: &Path, revision: &str, language: Language) -> Result<()> {
        if self.0.contains_key(root) {
            return Ok(());
        }
        let is_inside_known = self.0.keys().any(|known| root.starts_with(known));
        let mut submodule = None;
        if let Some(outer) = root.parent().and_then(root_of).filter(|_| is_inside_known) {
            self.add(outer, revision, language)?;
            submodule = self.0[outer].submodule(root, language);
        }
        let tree = submodule.unwrap_or_else(|| Tree::since(root, revision, language))?;
        self.0.insert(root.to_owned(), tree);
        Ok(())
    }

    pub fn may_have_changed(&self, path: &Path) -> bool {
        !self.tree_of(path).is_some_and(|(tree, real)| tree.is_unchanged(&real))
    }

    /// The input's text at the base revision: empty if it is new, or could not be read then.
    pub fn old_text(&self, input: &Input) -> Result<String> {
        let tree = input.path.as_deref().and_then(|path| self.tree_of(path));
        let bytes = tree.map(|(tree, real)| tree.old_bytes(&real)).transpose()?.flatten();
        let file = bytes.and_then(|bytes| files::read_from(&bytes[..], input.format).ok());
        Ok(file.map(|file| file.text).unwrap_or_default())
    }

    fn tree_of(&self, path: &Path) -> Option<(&Tree, PathBuf)> {
        let real = locate(path)?;
        Some((self.0.get(root_of(&real)?)?, real))
    }
}

/// Where a file really is. A link that leads out of every repository is judged by its own history.
fn locate(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    let link = || {
        Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    if root_of(&real).is_some() { Some(real) } else { link().or(Some(real)) }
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
