//! One client's documents and settings.
//!
//! Each method makes its change before its first `await`, which keeps changes in order.

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use dashmap::DashMap;
use serde_json::Value;
use tokio::sync::Notify;
use tokio::time::timeout;
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::{
    ConfigurationItem, InitializeParams, MessageType, TextDocumentContentChangeEvent,
    TextDocumentItem, Uri, WorkspaceFolder,
};

use super::configs::{self, Configs, Found, Local, RELOAD_EVERY};
use super::document::{Checked, Document, Draft};
use super::editor::{Editor, PATIENCE};
use super::preferences::{Preferences, SECTION};
use super::text::Text;
use super::workers::Workers;
use super::{Limits, diagnostics, uris};
use crate::common::Language;
use crate::markup::Format;
use crate::settings::{Amendment, Config, Settings};

pub struct Session {
    pub editor: Arc<Editor>,
    pub workers: Workers,
    limits: Limits,
    documents: DashMap<Uri, Document>,
    configs: Mutex<Configs>,
    preferences: Mutex<Preferences>,
    preferences_changed: Notify,
    /// The editor's process, where it is the one that started this server.
    parent: OnceLock<u32>,
}

impl Session {
    pub fn new(client: Client, workers: Workers, configs: Configs, limits: Limits) -> Self {
        Self {
            editor: Arc::new(Editor::new(client)),
            workers,
            limits,
            documents: DashMap::new(),
            configs: Mutex::new(configs),
            preferences: Mutex::default(),
            preferences_changed: Notify::new(),
            parent: OnceLock::new(),
        }
    }

    pub fn start(&self, params: InitializeParams) {
        self.editor.introduce(&params);
        lock(&self.preferences).start_with(params.initialization_options.unwrap_or_default());
        if let Some(local) = lock(&self.configs).as_local() {
            let folders = params.workspace_folders.into_iter().flatten().map(|folder| folder.uri);
            #[expect(deprecated, reason = "it is all that some editors send")]
            let roots = folders.chain(params.root_uri);
            local.folders = roots.filter_map(|uri| uris::file_path(&uri)).collect();
            if let Some(parent) = parent_process().filter(|&id| params.process_id == Some(id)) {
                self.parent.get_or_init(|| parent);
            }
        }
    }

    /// Does what no message asks for. It returns only if the editor has died.
    pub async fn attend(&self) {
        let watch = async {
            while self.parent.get().is_none_or(|&editor| parent_process() == Some(editor)) {
                tokio::time::sleep(RELOAD_EVERY).await;
                self.reload().await;
            }
        };
        tokio::select! {
            () = watch => {}
            () = self.editor.keep_fresh() => {}
            () = self.fetch_preferences() => {}
        }
    }

    pub async fn open(&self, item: TextDocumentItem) {
        let TextDocumentItem { uri, language_id, version, text } = item;
        let found = self.config_of(&uri);
        let settings = Arc::new(self.settings(&found.config));
        if self.documents.len() >= self.limits.documents && !self.documents.contains_key(&uri) {
            let language = settings.message_language;
            let why =
                language.say_with("server-too-many", [("most", self.limits.documents.into())]);
            let notice = diagnostics::not_checked(&why, language);
            return self.editor.client.publish_diagnostics(uri, vec![notice], Some(version)).await;
        }
        let draft = Draft {
            format: format_of(&uri, &language_id),
            uri: uri.clone(),
            version,
            text: Text::new(&text, self.editor.abilities().encoding),
            settings,
            is_excluded: found.is_excluded,
            refusal: None,
        };
        self.documents
            .insert(uri, Document::open(draft, self.editor.clone(), self.workers.clone()));
        self.tell_mistakes().await;
    }

    pub fn change(&self, uri: &Uri, version: i32, changes: Vec<TextDocumentContentChangeEvent>) {
        let Some(document) = self.documents.get(uri) else { return };
        document.revise(|draft| {
            draft.version = version;
            for change in changes {
                // Once a text has been let go, only a whole new one can follow it.
                if draft.refusal.is_none() || change.range.is_none() {
                    draft.text.replace(change.range, &change.text);
                    draft.refusal = None;
                }
            }
            if draft.text.bytes() > self.limits.bytes {
                let most = [("most", self.limits.bytes.into())];
                draft.refusal =
                    Some(draft.settings.message_language.say_with("server-too-long", most));
                draft.text.replace(None, "");
            }
        });
    }

    pub async fn close(&self, uri: Uri) {
        let was_open = self.documents.remove(&uri).is_some();
        // A document that was refused has its notice to clear, even in a client that pulls.
        if !was_open || !self.editor.abilities().pulls_diagnostics {
            self.editor.client.publish_diagnostics(uri, Vec::new(), None).await;
        }
    }

    pub fn close_all(&self) {
        self.documents.clear();
    }

    pub fn draft(&self, uri: &Uri) -> Option<Arc<Draft>> {
        Some(self.documents.get(uri)?.draft())
    }

    pub fn checked_now(&self, uri: &Uri) -> Option<Arc<Checked>> {
        self.documents.get(uri)?.checked()
    }

    pub async fn checked(
        &self,
        uri: &Uri,
        is_enough: fn(&Checked) -> bool,
    ) -> Option<Arc<Checked>> {
        let waiting = self.documents.get(uri)?.when(is_enough);
        waiting.await
    }

    pub fn config_of(&self, uri: &Uri) -> Found {
        lock(&self.configs).of(uri)
    }

    pub fn settings(&self, config: &Config) -> Settings {
        config.settings(&lock(&self.preferences).overrides(), self.editor.abilities().language)
    }

    /// The language of messages that concern no one document.
    pub fn language(&self) -> Language {
        let config = lock(&self.configs).of_workspace().config;
        self.settings(&config).message_language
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

    /// Records a writer's decision on an open document: in a file, if there is a place for one.
    pub async fn amend(&self, uri: &Uri, amendment: Amendment) -> anyhow::Result<()> {
        anyhow::ensure!(self.documents.contains_key(uri), "the document is not open");
        let config = self.config_of(uri).config;
        let language = self.settings(&config).message_language;
        anyhow::ensure!(!config.locks(amendment.setting()), language.say("server-locked"));

        let file = lock(&self.configs).as_local().and_then(|local| local.file_to_amend(uri));
        match file {
            Some(path) => configs::amend_file(&path, amendment)?,
            None => {
                lock(&self.preferences).decide(amendment)?;
                self.apply_settings();
            }
        }
        self.reload().await;
        Ok(())
    }

    async fn fetch_preferences(&self) {
        loop {
            self.preferences_changed.notified().await;
            let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.into()) };
            let answer = timeout(PATIENCE, self.editor.client.configuration(vec![item])).await;
            if let Ok(Ok(sections)) = answer {
                self.prefer(sections.first().unwrap_or_default()).await;
            }
        }
    }

    async fn prefer(&self, settings: &Value) {
        let had_hints = self.shows_inlay_hints();
        let complaints = lock(&self.preferences).set(settings);
        self.apply_settings();
        if had_hints != self.shows_inlay_hints() {
            self.editor.refresh();
        }
        for mistake in complaints.mistakes {
            self.warn_of(&mistake.explain(self.language())).await;
        }
        for key in complaints.foreign_keys {
            let note = format!("the server does not use the setting `{key}`");
            self.editor.client.log_message(MessageType::WARNING, note).await;
        }
    }

    /// Checks again each document whose settings have changed.
    fn apply_settings(&self) {
        for document in &self.documents {
            let draft = document.draft();
            let Found { config, is_excluded, .. } = self.config_of(&draft.uri);
            let settings = Arc::new(self.settings(&config));
            if (&settings, is_excluded) != (&draft.settings, draft.is_excluded) {
                document
                    .revise(|draft| (draft.settings, draft.is_excluded) = (settings, is_excluded));
                self.editor.refresh();
            }
        }
    }

    async fn tell_mistakes(&self) {
        let mistakes = lock(&self.configs).as_local().map(Local::take_mistakes);
        for mistake in mistakes.into_iter().flatten() {
            self.warn_of(&mistake.explain(self.language())).await;
        }
    }

    async fn warn_of(&self, mistake: &str) {
        let warning = self.language().say_with("server-bad-settings", [("why", mistake.into())]);
        self.editor.warn(&warning).await;
    }
}

/// Where the editor calls a text plain, its extension may know better, as for subtitles.
fn format_of(uri: &Uri, language_id: &str) -> Format {
    let named = Format::of_name(language_id);
    let by_extension = || Format::of_path(Path::new(&uris::as_written(uri.as_str())));
    named
        .filter(|&format| format != Format::Plain)
        .or_else(by_extension)
        .or(named)
        .unwrap_or_default()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn parent_process() -> Option<u32> {
    Some(std::os::unix::process::parent_id())
}

#[cfg(not(unix))]
fn parent_process() -> Option<u32> {
    None
}
