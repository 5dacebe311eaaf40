//! Keeps a client's documents under the settings in force, and records her decisions.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::Value;
use tokio::time::sleep;
use tower_lsp_server::ls_types::{ConfigurationItem, MessageType, Uri, WorkspaceFolder};

use super::{Session, lock};
use crate::common::Language;
use crate::server::configs::{self, Found, Local};
use crate::server::draft::{Draft, Terms};
use crate::server::editor::PATIENCE;
use crate::server::mistakes::{self, Mistake};
use crate::server::preferences::SECTION;
use crate::server::uris;
use crate::settings::{Amendment, Config, Settings};

/// Where a writer's decision would be kept.
pub enum Keeping {
    File(PathBuf),
    Session,
    /// In the session too, for her editor's settings would overrule the file.
    OverOwnSettings,
    Locked,
}

impl Session {
    pub fn config_of(&self, uri: &Uri) -> Found {
        lock(&self.configs).of(uri)
    }

    /// The language of messages that concern no one document.
    pub fn language(&self) -> Language {
        let found = lock(&self.configs).of_workspace();
        self.settings(&found.config).message_language
    }

    pub fn shows_inlay_hints(&self) -> bool {
        lock(&self.preferences).shows_inlay_hints()
    }

    /// Takes the settings that an editor sent, or asks for them where it sent none of equa's.
    pub async fn configure(&self, settings: &Value) {
        if settings.get(SECTION).is_none() && self.editor.abilities().answers_configuration {
            self.preferences_changed.notify_one();
        } else {
            self.prefer(settings).await;
        }
    }

    pub async fn move_folders(&self, added: &[WorkspaceFolder], removed: &[WorkspaceFolder]) {
        if let Some(Local { folders, .. }) = lock(&self.configs).as_local() {
            let path = |folder: &WorkspaceFolder| uris::file_path(&folder.uri);
            folders.retain(|kept| removed.iter().filter_map(path).all(|gone| gone != *kept));
            folders.extend(added.iter().filter_map(path));
        }
        self.reload().await;
    }

    pub async fn reload(&self) {
        if lock(&self.configs).reload() {
            self.apply_settings();
            self.tell_mistakes().await;
        }
    }

    pub fn keeping(&self, uri: &Uri, amendment: &Amendment) -> Keeping {
        if self.config_of(uri).config.locks(amendment.setting()) {
            return Keeping::Locked;
        }
        if lock(&self.preferences).overrules(amendment) {
            return Keeping::OverOwnSettings;
        }
        let file = lock(&self.configs).as_local().and_then(|local| local.file_to_amend(uri));
        file.map_or(Keeping::Session, Keeping::File)
    }

    /// Records a writer's decision on a document, or says why it cannot.
    pub async fn amend(&self, draft: &Draft, amendment: Amendment) -> Result<(), String> {
        let language = draft.language();
        let keeping = self.keeping(&draft.uri, &amendment);
        match &keeping {
            Keeping::Locked => return Err(language.say("server-locked")),
            Keeping::File(path) => configs::amend_file(path, amendment).map_err(|mistake| {
                language.say_with("server-not-saved", [("why", mistake.explain(language).into())])
            })?,
            Keeping::Session | Keeping::OverOwnSettings => {
                if !lock(&self.preferences).decide(amendment) {
                    return Err(language.say("server-too-many-decisions"));
                }
                self.apply_settings();
            }
        }
        self.reload().await;
        if matches!(keeping, Keeping::OverOwnSettings) {
            self.editor.tell(MessageType::INFO, &language.say("server-off-for-now")).await;
        }
        Ok(())
    }

    fn settings(&self, config: &Config) -> Arc<Settings> {
        let overrides = lock(&self.preferences).overrides();
        let settings = config.settings(&overrides, self.editor.abilities().language);
        let mut last = lock(&self.settings);
        if **last != settings {
            *last = Arc::new(settings);
        }
        Arc::clone(&last)
    }

    pub(super) fn terms(&self, uri: &Uri) -> Terms {
        let found = self.config_of(uri);
        let settings = self.settings(&found.config);
        let entry_bytes = lock(&self.preferences).entry_bytes();
        let Found { is_excluded, is_incomplete, .. } = found;
        Terms { settings, is_excluded, is_incomplete, entry_bytes }
    }

    pub(super) async fn fetch_preferences(&self) {
        loop {
            self.preferences_changed.notified().await;
            let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.into()) };
            // A busy editor's answer counts however late it is, unless the settings change again.
            let outdated = async {
                sleep(PATIENCE).await;
                self.preferences_changed.notified().await;
            };
            tokio::select! {
                answer = self.editor.client.configuration(vec![item]) => if let Ok(sections) = answer {
                    self.prefer(sections.first().unwrap_or_default()).await;
                },
                () = outdated => self.preferences_changed.notify_one(),
            }
        }
    }

    async fn prefer(&self, settings: &Value) {
        let had_hints = self.shows_inlay_hints();
        let foreign_keys = lock(&self.preferences).set(settings);
        self.apply_settings();
        if had_hints != self.shows_inlay_hints() {
            self.editor.refresh();
        }
        self.tell_mistakes().await;
        for key in foreign_keys {
            let note = format!("the server does not use the setting `{key}`");
            self.editor.client.log_message(MessageType::WARNING, note).await;
        }
    }

    /// Checks again each document whose settings have changed.
    fn apply_settings(&self) {
        for document in &self.documents {
            let terms = self.terms(document.key());
            if terms != document.draft().terms {
                document.revise(|draft| draft.terms = terms);
                self.editor.refresh();
            }
        }
    }

    pub(super) async fn tell_mistakes(&self) {
        let now = self.mistakes();
        let before = std::mem::replace(&mut *lock(&self.told), now.clone());
        if before != now {
            mistakes::tell(&self.editor, &before, &now).await;
        }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let faults = lock(&self.preferences).faults.clone();
        let mut mistakes: Vec<_> =
            faults.iter().map(|fault| Mistake::in_editor(fault, self.language())).collect();
        let mut configs = lock(&self.configs);
        for (path, file) in configs.as_local().into_iter().flat_map(|local| local.broken_files()) {
            let language = self.settings(&file.config).message_language;
            mistakes.extend(Mistake::in_file(
                path,
                file,
                language,
                self.editor.abilities().encoding,
            ));
        }
        mistakes
    }
}
