//! Which `equa.toml` a document obeys, kept current. The server touches no other file.
//!
//! The files are polled. That works in every editor and outside any workspace, and spares
//! clients from watching a whole tree for the sake of one file.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use tokio::sync::watch;
use tower_lsp_server::ls_types::Uri;

use super::uris;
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
    files: HashMap<PathBuf, ConfigFile>,
    /// Found, and not yet told to the writer.
    mistakes: Vec<ConfigError>,
}

/// What applies to one document.
#[derive(Default)]
pub struct Found {
    pub config: Arc<Config>,
    pub path: Option<PathBuf>,
    pub is_excluded: bool,
}

/// The last good settings of one file.
#[derive(Default)]
pub struct ConfigFile {
    pub config: Arc<Config>,
    last_read: Option<Result<String, ConfigError>>,
}

impl ConfigFile {
    /// Says whether the file has changed. A mistake is returned once, and changes nothing.
    pub fn reload(&mut self, path: &Path) -> Result<bool, ConfigError> {
        let read = Config::read(path);
        if self.last_read.as_ref() == Some(&read) {
            return Ok(false);
        }
        self.last_read = Some(read.clone());
        self.config = Arc::new(Config::parse(&read?, path)?);
        Ok(true)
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
            Self::Local(Local { files, mistakes, .. }) => {
                files.retain(|path, _| path.is_file());
                mistakes
                    .extend(files.iter_mut().filter_map(|(path, file)| file.reload(path).err()));
                // A new file may have appeared above any document.
                true
            }
            Self::Remote(desk) => desk.borrow_and_update().has_changed(),
        }
    }
}

impl Local {
    pub fn take_mistakes(&mut self) -> Vec<ConfigError> {
        std::mem::take(&mut self.mistakes)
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
            self.mistakes.extend(file.reload(&path).err());
        }
        let is_excluded = file.config.excludes(&place);
        Some(Found { config: Arc::clone(&file.config), path: Some(path), is_excluded })
    }

    /// A text that is no file belongs to the first workspace folder.
    fn place_of(&self, uri: Option<&Uri>) -> Option<PathBuf> {
        uri.and_then(uris::file_path).or_else(|| self.folders.first().cloned())
    }
}

pub fn amend_file(path: &Path, amendment: Amendment) -> anyhow::Result<()> {
    let text = if path.exists() { Config::read(path)? } else { settings::TEMPLATE.to_owned() };
    let amended = settings::amend(&text, amendment)?;
    let write = || -> io::Result<()> {
        // Where the file is a link, it stays one.
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(amended.as_bytes())?;
        file.commit()
    };
    write().with_context(|| path.display().to_string())
}
