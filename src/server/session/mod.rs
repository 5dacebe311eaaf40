//! One client's documents and settings.
//!
//! Each method makes its change before its first `await`, which keeps changes in order.

mod settings;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use dashmap::DashMap;
use tokio::sync::Notify;
use tower_lsp_server::ls_types::{
    InitializeParams, Range, TextDocumentContentChangeEvent, TextDocumentItem, Uri,
};

use super::budget::Budget;
use super::configs::{Configs, RELOAD_EVERY};
use super::dismissed::Shelf;
use super::document::{self, Checked, Document};
use super::draft::{self, Draft};
use super::editor::Editor;
use super::influences::Influences;
use super::mistakes::Mistake;
use super::preferences::Preferences;
use super::text::Text;
use super::workers::Workers;
use super::{Limits, uris};
use crate::settings::Settings;
pub use settings::Keeping;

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
            return self.editor.publish(&uri, Some(version), notice).await;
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
        if let Some(edited) = changes.iter().flatten().filter_map(|change| change.range).next_back()
        {
            document.look_at(Range::new(edited.start, edited.start));
        }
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

    pub fn look_at(&self, uri: &Uri, view: Range) {
        if let Some(document) = self.documents.get(uri) {
            document.look_at(view);
        }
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
            self.editor.publish(&uri, None, "[]".into()).await;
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

    /// Tries again each document that was not checked, which may have been for want of memory.
    async fn use_freed_memory(&self) {
        for document in &self.documents {
            if document.checked().is_some_and(|checked| checked.notice.is_some()) {
                document.revise(|_| ());
                self.editor.refresh();
            }
        }
        self.workers.run(|_| crate::common::release_freed_memory()).await.ok();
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
