//! What git knows of one working tree, against the commit that it is compared with.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::common::Language;

/// A hook inherits these. They describe the repository that ran it, as seen from its own folder.
const INHERITED: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX"];

pub struct Tree {
    root: PathBuf,
    base: String,
    unchanged: HashSet<PathBuf>,
    /// The name that each edited or renamed file had at `base`.
    old_names: HashMap<PathBuf, String>,
}

/// The top of the repository, worktree or submodule that a real path lies in.
pub fn root_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

impl Tree {
    /// Compares with the commit at which its history parted from `revision`.
    pub fn since(root: &Path, revision: &str, language: Language) -> Result<Self> {
        let say = |id| language.say_with(id, [("revision", revision.into())]);
        // A repository that git refuses must not pass for a missing revision.
        ask(root, &["rev-parse", "--git-dir"])?;
        let commit = commit(root, revision).with_context(|| say("changes-no-revision"))?;
        let base = ask(root, &["merge-base", &commit, "HEAD"]).ok();
        Self::at(root, base.with_context(|| say("changes-no-fork"))?)
    }

    /// The submodule at `root`, against the commit that it was at in this tree's base.
    pub fn submodule(&self, root: &Path, language: Language) -> Option<Result<Self>> {
        let name =
            root.strip_prefix(&self.root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
        let entry = ask(&self.root, &["ls-tree", &self.base, "--", &name]).ok()?;
        let recorded = entry.strip_prefix("160000 commit ")?.split('\t').next()?;
        let missing = || language.say_with("changes-no-revision", [("revision", recorded.into())]);
        Some(commit(root, recorded).with_context(missing).and_then(|base| Self::at(root, base)))
    }

    fn at(root: &Path, base: String) -> Result<Self> {
        let tracked = ask(root, &["ls-files", "-z"])?;
        let mut unchanged: HashSet<_> = tracked.split('\0').map(|name| root.join(name)).collect();
        let mut old_names = HashMap::new();
        let changes = ask(root, &["diff", "--name-status", "--find-renames", "-z", &base, "--"])?;
        let mut fields = changes.split('\0');
        while let (Some(status), Some(old)) = (fields.next(), fields.next()) {
            let new = if status.starts_with(['R', 'C']) { fields.next() } else { None };
            let path = root.join(new.unwrap_or(old));
            unchanged.remove(&path);
            if status != "A" && !status.starts_with('C') {
                old_names.insert(path, old.to_owned());
            }
        }
        Ok(Self { root: root.to_owned(), base, unchanged, old_names })
    }

    pub fn is_unchanged(&self, path: &Path) -> bool {
        self.unchanged.contains(path)
    }

    /// A file's bytes at the base, unless it is new.
    pub fn old_bytes(&self, path: &Path) -> Result<Option<Vec<u8>>> {
        let read = |name| run(&self.root, &["cat-file", "blob", &format!("{}:{name}", self.base)]);
        self.old_names.get(path).map(read).transpose()
    }
}

fn commit(root: &Path, revision: &str) -> Option<String> {
    ask(root, &["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")])
        .ok()
}

fn ask(root: &Path, arguments: &[&str]) -> Result<String> {
    Ok(String::from_utf8_lossy(&run(root, arguments)?).trim_end_matches('\n').to_owned())
}

fn run(root: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    for variable in INHERITED {
        command.env_remove(variable);
    }
    let output = command.current_dir(root).args(arguments).stdin(Stdio::null()).output();
    let output = output.context("git")?;
    ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}
