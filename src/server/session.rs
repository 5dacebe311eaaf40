//! One client's documents and settings.
//!
//! Each method makes its change before its first `await`, which keeps changes in order.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use dashmap::DashMap;
use serde_json::Value;
use tokio::sync::Notify;
use tokio::time::timeout;
use tower_lsp_server::ls_types::{
    ConfigurationItem, InitializeParams, MessageType, TextDocumentContentChangeEvent,
    TextDocumentItem, Uri, WorkspaceFolder,
};

use super::budget::{self, Budget};
use super::configs::{self, Configs, Found, Local, RELOAD_EVERY};
use super::dismissed::Shelf;
use super::document::{self, Checked, Document};
use super::draft::{self, Draft, Terms};
use super::editor::{Editor, PATIENCE};
use super::influences::Influences;
use super::mistakes::{self, Mistake};
use super::preferences::{Preferences, SECTION};
use super::text::Text;
use super::workers::Workers;
use super::{Limits, uris};
use crate::common::Language;
use crate::settings::{Amendment, Config, Settings};

pub struct Session {
    pub editor: Arc<Editor>,
    pub workers: Workers,
    pub influences: Influences,
    limits: Limits,
    memory: Budget,
    documents: DashMap<Uri, Document>,
    shelf: Mutex<Shelf>,
    has_closed_one: AtomicBool,
    configs: Mutex<Configs>,
    preferences: Mutex<Preferences>,
    preferences_changed: Notify,
    /// The last settings that were worked out, which most documents then share.
    settings: Mutex<Arc<Settings>>,
    told: Mutex<Vec<Mistake>>,
    /// The editor's process, where it is the one that started this server.
    parent: OnceLock<u32>,
}

/// Where a writer's decision would be kept.
pub enum Keeping {
    File(PathBuf),
    Session,
    /// In the session too, for her editor's settings would overrule the file.
    OverOwnSettings,
    Locked,
}

impl Session {
    pub fn new(editor: Editor, workers: Workers, configs: Configs, limits: Limits) -> Self {
        let memory = Budget::new(limits.memory_for_documents());
        Self {
            editor: Arc::new(editor),
            influences: Influences::new(&workers),
            workers,
            limits,
            documents: DashMap::new(),
            shelf: Mutex::default(),
            has_closed_one: AtomicBool::new(false),
            configs: Mutex::new(configs),
            preferences: Mutex::new(Preferences::new(memory.share())),
            preferences_changed: Notify::new(),
            settings: Mutex::default(),
            told: Mutex::default(),
            parent: OnceLock::new(),
            memory,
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
                if self.has_closed_one.swap(false, Ordering::Relaxed) {
                    self.use_freed_memory().await;
                }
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
        let terms = self.terms(&uri);
        if self.documents.len() >= self.limits.documents && !self.documents.contains_key(&uri) {
            let language = terms.settings.message_language;
            let why =
                language.say_with("server-too-many", [("most", self.limits.documents.into())]);
            let notice = document::notice_at_top(&document::not_checked(&why, language));
            return self.editor.publish(&uri, Some(version), &notice).await;
        }
        let draft = Draft {
            format: draft::format_of(&uri, &language_id),
            foreign: draft::foreign_extension(&uri, &language_id),
            uri: uri.clone(),
            version,
            text: Text::new(&text, self.editor.abilities().encoding),
            terms,
            dismissed: lock(&self.shelf).take(&text),
            refusal: None,
        };
        let (editor, workers) = (self.editor.clone(), self.workers.clone());
        self.documents.insert(uri, Document::open(draft, editor, workers, self.memory.share()));
        self.tell_mistakes().await;
    }

    /// `None` for changes that could not be read, after which the text is no longer the editor's.
    pub fn change(
        &self,
        uri: &Uri,
        version: i32,
        changes: Option<Vec<TextDocumentContentChangeEvent>>,
    ) {
        let Some(document) = self.documents.get(uri) else { return };
        document.revise(|draft| {
            draft.version = version;
            match changes {
                Some(changes) => changes.iter().for_each(|change| draft.apply(change)),
                None => draft.refuse(draft.language().say("server-lost-track")),
            }
            if draft.text.bytes() > self.limits.bytes {
                let most = [("most", self.limits.bytes.into())];
                draft.refuse(draft.language().say_with("server-too-long", most));
            }
        });
    }

    /// Changes anything of a document but its text.
    pub fn revise(&self, uri: &Uri, change: impl FnOnce(&mut Draft)) {
        if let Some(document) = self.documents.get(uri) {
            document.revise(change);
            self.editor.refresh();
        }
    }

    pub async fn close(&self, uri: Uri) {
        let draft = self.documents.remove(&uri).map(|(_, document)| document.draft());
        if let Some(draft) = draft.as_ref().filter(|draft| !draft.dismissed.is_empty()) {
            lock(&self.shelf).put(&draft.text.to_string(), draft.dismissed.clone());
        }
        self.has_closed_one.store(true, Ordering::Relaxed);
        // A document that was refused has its notice to clear, even in a client that pulls.
        if draft.is_none() || !self.editor.abilities().pulls_diagnostics {
            self.editor.publish(&uri, None, "[]").await;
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

    fn terms(&self, uri: &Uri) -> Terms {
        let found = self.config_of(uri);
        let settings = self.settings(&found.config);
        let entry_bytes = lock(&self.preferences).entry_bytes();
        let Found { is_excluded, is_incomplete, .. } = found;
        Terms { settings, is_excluded, is_incomplete, entry_bytes }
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

    /// Tries again each document that was not checked, which may have been for want of memory.
    async fn use_freed_memory(&self) {
        for document in &self.documents {
            if document.checked().is_some_and(|checked| checked.notice.is_some()) {
                document.revise(|_| ());
                self.editor.refresh();
            }
        }
        self.workers.run(|_| budget::release_freed_memory()).await.ok();
    }

    async fn tell_mistakes(&self) {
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
