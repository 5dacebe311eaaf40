//! From the paths that the user gave to the files to read.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use ignore::WalkBuilder;

use super::configs::Configs;
use super::{InputOptions, Layout, Source, is_dash};
use crate::common::Language;
use crate::markup::Format;

/// Named paths in the user's order, a folder's files by name, and no file twice.
pub fn sources(
    options: &InputOptions,
    language: Language,
    mut report: impl FnMut(anyhow::Error),
) -> Vec<Source> {
    let configs = Arc::new(Mutex::new(Configs::new(options.profile)));
    let (mut sources, mut seen) = (Vec::new(), HashSet::new());
    let mut add = |path: &Path| {
        let is_stdin = is_dash(path);
        let path = options.stdin_filename.as_deref().filter(|_| is_stdin).unwrap_or(path);
        let identity = (!is_stdin).then(|| path.canonicalize().unwrap_or_else(|_| path.to_owned()));
        if let Some(settings) = lock(&configs).settings_for(path)
            && seen.insert(identity)
        {
            sources.push(Source { path: path.to_owned(), is_stdin, settings });
        }
    };
    for named in options.paths() {
        if !is_dash(named) && named.is_dir() {
            for found in files_in(named, options.input, Arc::clone(&configs)) {
                found.map_or_else(&mut report, |path| add(&path));
            }
        } else if options.input == Layout::Files && is_jsonl(named) {
            let error =
                anyhow!(language.say("input-is-jsonl")).context(named.display().to_string());
            report(error);
        } else {
            add(named);
        }
    }
    for error in lock(&configs).errors.drain(..) {
        report(error.into());
    }
    sources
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
        Layout::Files => Format::of_path(path).is_some() && !is_word_lock(path),
        Layout::Jsonl => is_jsonl(path),
    };
    // A dangling link is kept, to be named as unreadable. A pipe would never end.
    let is_file = |path: &Path| path.is_file() || !path.exists();
    walk.filter_map(move |entry| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| is_text(path) && is_file(path)).map(Ok),
        Err(error) => Some(Err(error.into())),
    })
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
