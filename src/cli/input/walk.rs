//! From the paths that the user gave to the files to read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use ignore::WalkBuilder;

use super::configs::Configs;
use super::{InputOptions, Layout, Source, is_dash};
use crate::common::Language;
use crate::files;
use crate::markup::Format;

/// What two names of one file have in common.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Stdin,
    Inode((u64, u64)),
    Path(PathBuf),
}

/// Named paths in the user's order, a folder's files by name, and no file twice. With them come the
/// documents of a folder whose format equa does not read.
pub fn sources(
    options: &InputOptions,
    language: Language,
    mut report: impl FnMut(anyhow::Error),
) -> (Vec<Source>, Vec<PathBuf>) {
    let configs = Arc::new(Mutex::new(Configs::new(options.profile)));
    let (mut sources, mut left_out, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut add = |path: &Path, is_named: bool| {
        let (identity, is_stdin) = (Identity::of(path), is_dash(path));
        let path = options.stdin_filename.as_deref().filter(|_| is_stdin).unwrap_or(path);
        let Some(settings) = lock(&configs).settings_for(path) else { return };
        let asked = options.input_format.filter(|_| is_named || options.input == Layout::Jsonl);
        let format = asked.or(is_dash(path).then_some(Format::Pasted));
        if !is_named && files::foreign_extension(path).is_some() {
            left_out.push(path.to_owned());
        } else if seen.insert(identity) {
            sources.push(Source { path: path.to_owned(), is_stdin, format, settings });
        }
    };
    for named in options.paths() {
        if !is_dash(named) && named.is_dir() {
            for found in files_in(named, options.input, Arc::clone(&configs)) {
                found.map_or_else(&mut report, |path| add(&path, false));
            }
        } else if options.input == Layout::Files && is_jsonl(named) {
            report(anyhow!(language.say("input-is-jsonl")).context(named.display().to_string()));
        } else {
            add(named, true);
        }
    }
    for error in lock(&configs).errors.drain(..) {
        report(error.into());
    }
    (sources, left_out)
}

impl Identity {
    fn of(path: &Path) -> Self {
        match path.metadata().ok().as_ref().and_then(files::shared_inode) {
            _ if is_dash(path) => Self::Stdin,
            Some(inode) => Self::Inode(inode),
            None => Self::Path(path.canonicalize().unwrap_or_else(|_| path.to_owned())),
        }
    }
}

/// Leaves out what is hidden, ignored by git or excluded, and follows no link to a folder.
fn files_in(
    folder: &Path,
    layout: Layout,
    configs: Arc<Mutex<Configs>>,
) -> impl Iterator<Item = anyhow::Result<PathBuf>> {
    let walk = WalkBuilder::new(folder)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(move |entry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            !is_folder || lock(&configs).settings_for(entry.path()).is_some()
        })
        .build();
    let is_text = move |path: &Path| match layout {
        Layout::Files => {
            (Format::of_path(path).is_some() || files::foreign_extension(path).is_some())
                && !is_word_lock(path)
        }
        Layout::Jsonl => is_jsonl(path),
    };
    // A dangling link is kept, to be named as unreadable. A pipe would never end.
    let is_file = |path: &Path| path.is_file() || !path.exists();
    walk.filter_map(move |entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| is_text(path) && is_file(path)).map(Ok),
        Err(error) => Some(Err(unreadable(error))),
    })
}

/// Parts the path from the cause, which can then be told in the user's language.
fn unreadable(error: ignore::Error) -> anyhow::Error {
    match error {
        ignore::Error::WithPath { path, err } => {
            unreadable(*err).context(path.display().to_string())
        }
        ignore::Error::WithDepth { err, .. } => unreadable(*err),
        ignore::Error::Io(error) => error.into(),
        other => other.into(),
    }
}

fn is_jsonl(path: &Path) -> bool {
    let is = |extension| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension));
    is("jsonl") || is("ndjson")
}

/// Word keeps a `~$` file beside each open document.
fn is_word_lock(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"~$"))
}

fn lock(configs: &Mutex<Configs>) -> MutexGuard<'_, Configs> {
    configs.lock().unwrap_or_else(PoisonError::into_inner)
}
