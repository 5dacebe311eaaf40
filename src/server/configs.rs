//! Which `equa.toml` a document obeys, kept current. The server touches no other file.
//!
//! The files are polled. That works in every editor and outside any workspace, and spares
//! clients from watching a whole tree for the sake of one file.

use std::collections::BTreeMap;
use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tower_lsp_server::ls_types::Uri;

use super::uris;
use crate::files;
use crate::settings::{self, Amendment, Config, ConfigError};

pub const RELOAD_EVERY: Duration = Duration::from_secs(1);

pub enum Configs {
    /// An editor on this machine, whose documents have their own files above them.
    Local(Local),
    /// A client over the network. Nothing that it sends is ever taken as a path.
    Remote(watch::Receiver<Arc<Config>>),
}

#[derive(Default)]
pub struct Local {
    pub folders: Vec<PathBuf>,
    files: BTreeMap<PathBuf, ConfigFile>,
}

/// What applies to one document.
#[derive(Default)]
pub struct Found {
    pub config: Arc<Config>,
    pub path: Option<PathBuf>,
    pub is_excluded: bool,
    pub is_incomplete: bool,
}

/// The last good settings of one file, or what is good of it where there never were any.
#[derive(Default)]
pub struct ConfigFile {
    pub config: Arc<Config>,
    pub mistakes: Vec<ConfigError>,
    has_been_good: bool,
    last_read: Option<Result<String, ConfigError>>,
}

impl ConfigFile {
    /// Says whether the file has changed. A mistake is returned once.
    pub fn reload(&mut self, path: &Path) -> Result<bool, ConfigError> {
        let read = Config::read(path);
        if self.last_read.as_ref() == Some(&read) {
            return Ok(false);
        }
        let (config, mistakes) = match self.last_read.insert(read) {
            Ok(text) => Config::parse(text, path)
                .map_or_else(|_| Config::salvage(text, path), |config| (config, Vec::new())),
            Err(unreadable) => (Config::default(), vec![unreadable.clone()]),
        };
        if mistakes.is_empty() || !self.has_been_good {
            self.config = Arc::new(config);
        }
        self.has_been_good |= mistakes.is_empty();
        self.mistakes = mistakes;
        self.mistakes.first().cloned().map_or(Ok(true), Err)
    }

    pub fn is_incomplete(&self) -> bool {
        !self.has_been_good
    }

    pub fn text(&self) -> &str {
        self.last_read.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }
}

impl Configs {
    pub fn local() -> Self {
        Self::Local(Local::default())
    }

    pub fn as_local(&mut self) -> Option<&mut Local> {
        match self {
            Self::Local(local) => Some(local),
            Self::Remote(_) => None,
        }
    }

    pub fn of(&mut self, uri: &Uri) -> Found {
        self.of_document(Some(uri))
    }

    pub fn of_workspace(&mut self) -> Found {
        self.of_document(None)
    }

    fn of_document(&mut self, uri: Option<&Uri>) -> Found {
        match self {
            Self::Local(local) => local.of(uri).unwrap_or_default(),
            Self::Remote(desk) => Found { config: desk.borrow().clone(), ..Found::default() },
        }
    }

    /// Says whether any document's settings may have changed.
    pub fn reload(&mut self) -> bool {
        match self {
            Self::Local(Local { files, .. }) => {
                files.retain(|path, _| path.is_file());
                files.iter_mut().for_each(|(path, file)| drop(file.reload(path)));
                // A new file may have appeared above any document.
                true
            }
            Self::Remote(desk) => desk.borrow_and_update().has_changed(),
        }
    }
}

impl Local {
    pub fn broken_files(&self) -> impl Iterator<Item = (&PathBuf, &ConfigFile)> {
        self.files.iter().filter(|(_, file)| !file.mistakes.is_empty())
    }

    /// The file that records decisions on a document: its own, or else where one should be made.
    pub fn file_to_amend(&self, uri: &Uri) -> Option<PathBuf> {
        let place = self.place_of(Some(uri))?;
        Config::find(&place).or_else(|| {
            let around = self.folders.iter().filter(|folder| place.starts_with(folder));
            let innermost = around.max_by_key(|folder| folder.as_os_str().len());
            let folder = innermost.map(PathBuf::as_path).or(place.parent())?;
            folder.is_dir().then(|| folder.join(settings::FILE_NAME))
        })
    }

    fn of(&mut self, uri: Option<&Uri>) -> Option<Found> {
        let place = self.place_of(uri)?;
        let path = Config::find(&place)?;
        let file = self.files.entry(path.clone()).or_default();
        if file.last_read.is_none() {
            file.reload(&path).ok();
        }
        Some(Found {
            config: Arc::clone(&file.config),
            path: Some(path),
            is_excluded: file.config.excludes(&place),
            is_incomplete: file.is_incomplete(),
        })
    }

    /// A text that is no file belongs to the first workspace folder.
    fn place_of(&self, uri: Option<&Uri>) -> Option<PathBuf> {
        uri.and_then(uris::file_path).or_else(|| self.folders.first().cloned())
    }
}

pub fn amend_file(path: &Path, amendment: Amendment) -> Result<(), ConfigError> {
    let failure = |error| ConfigError::of_file(path, &error);
    let text = match path.exists() {
        true => check_writable(path).map_err(failure).and_then(|()| Config::read(path))?,
        false => settings::TEMPLATE.to_owned(),
    };
    files::replace(path, settings::amend(&text, amendment)?.as_bytes()).map_err(failure)
}

/// Replacing a file takes only its folder's permission, so the file's own must be asked.
fn check_writable(path: &Path) -> io::Result<()> {
    if path.metadata()?.permissions().readonly() {
        return Err(ErrorKind::ReadOnlyFilesystem.into());
    }
    OpenOptions::new().write(true).open(path).map(drop)
}
