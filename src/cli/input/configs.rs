//! The nearest `equa.toml` of each file, read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cli::terminal::{inert, tell};
use crate::common::Language;
use crate::settings::{Config, ConfigError, Lockable, Overrides, Profile, Settings};

pub struct Configs {
    overrides: Overrides,
    /// By the file's path, which is `None` for the defaults. A broken file has no value.
    loaded: HashMap<Option<PathBuf>, Option<(Config, Arc<Settings>)>>,
    pub errors: Vec<ConfigError>,
}

impl Configs {
    pub fn new(profile: Option<Profile>) -> Self {
        let overrides = Overrides { profile, ..Overrides::default() };
        Self { overrides, loaded: HashMap::new(), errors: Vec::new() }
    }

    /// The settings for a path, unless it is excluded or its `equa.toml` is broken.
    pub fn settings_for(&mut self, path: &Path) -> Option<Arc<Settings>> {
        let loaded = self.loaded.entry(Config::find(path)).or_insert_with_key(|file| {
            let config = load(file.as_deref()).map_err(|error| self.errors.push(error)).ok()?;
            let settings = config.settings(&self.overrides, Language::of_system());
            if let Some(file) = file
                && config.locks(Lockable::Profile)
                && self.overrides.profile.is_some_and(|asked| asked != settings.profile)
            {
                let named = [("file", inert(file.display()).into())];
                tell(settings.message_language.say_with("input-profile-locked", named));
            }
            Some((config, Arc::new(settings)))
        });
        let (config, settings) = loaded.as_ref()?;
        (!config.excludes(path)).then(|| Arc::clone(settings))
    }
}

/// The language of equa's messages at a path: by its settings, or else the system's.
pub fn language_at(path: &Path) -> Language {
    let config = load(Config::find(path).as_deref()).unwrap_or_default();
    config.settings(&Overrides::default(), Language::of_system()).message_language
}

fn load(file: Option<&Path>) -> Result<Config, ConfigError> {
    file.map_or_else(|| Ok(Config::default()), Config::load)
}
