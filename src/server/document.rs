//! An open document, and the task that keeps its analysis up with its text.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::task::JoinHandle;
use tower_lsp_server::ls_types::{Diagnostic, Uri};

use super::diagnostics;
use super::editor::Editor;
use super::text::Text;
use super::workers::Workers;
use crate::Engine;
use crate::engine::Analysis;
use crate::markup::Format;
use crate::settings::Settings;

/// How long one document keeps a worker before the next has its turn.
const SLICE: Duration = Duration::from_millis(30);
/// Each turn begins by reading the markup again, so a huge text is given longer ones.
const BYTES_A_SLICE: usize = 400_000;
/// How often a long check shows what it has so far. A quicker one is published only once.
const SHOW_EVERY: Duration = Duration::from_millis(500);

/// All that an analysis depends on.
#[derive(Clone)]
pub struct Draft {
    pub uri: Uri,
    pub version: i32,
    pub text: Text,
    pub format: Format,
    pub settings: Arc<Settings>,
    pub is_excluded: bool,
    /// Why the text is not kept.
    pub refusal: Option<String>,
}

/// What is known of a draft.
pub struct Checked {
    pub draft: Arc<Draft>,
    pub source: String,
    pub analysis: Analysis,
    pub diagnostics: Vec<Diagnostic>,
}

pub struct Document {
    state: watch::Sender<State>,
    checker: JoinHandle<()>,
}

struct State {
    draft: Arc<Draft>,
    /// Only ever of `draft`: positions in an older text would damage this one.
    checked: Option<Arc<Checked>>,
}

impl Document {
    pub fn open(draft: Draft, editor: Arc<Editor>, workers: Workers) -> Self {
        let state = watch::Sender::new(State { draft: Arc::new(draft), checked: None });
        Self { checker: tokio::spawn(keep_checked(state.clone(), editor, workers)), state }
    }

    pub fn draft(&self) -> Arc<Draft> {
        Arc::clone(&self.state.borrow().draft)
    }

    pub fn revise(&self, change: impl FnOnce(&mut Draft)) {
        let mut draft = Draft::clone(&self.draft());
        change(&mut draft);
        self.state.send_replace(State { draft: Arc::new(draft), checked: None });
    }

    /// What is known of the newest text right now.
    pub fn checked(&self) -> Option<Arc<Checked>> {
        self.state.borrow().checked.clone()
    }

    /// Waits for a good enough result on the newest text, or for the document to be closed.
    pub fn when(
        &self,
        is_enough: fn(&Checked) -> bool,
    ) -> impl Future<Output = Option<Arc<Checked>>> + use<> {
        let mut state = self.state.subscribe();
        async move {
            let ready = state.wait_for(|state| state.checked.as_deref().is_some_and(is_enough));
            ready.await.ok()?.checked.clone()
        }
    }
}

impl Drop for Document {
    fn drop(&mut self) {
        self.checker.abort();
    }
}

impl Checked {
    pub fn is_final(&self) -> bool {
        self.analysis.unread == 0
    }

    fn without_findings(draft: Arc<Draft>, diagnostics: Vec<Diagnostic>) -> Self {
        Self { draft, source: String::new(), analysis: Analysis::default(), diagnostics }
    }

    fn failed(draft: Arc<Draft>, why: &str) -> Self {
        let notice = diagnostics::not_checked(why, draft.settings.message_language);
        Self::without_findings(draft, vec![notice])
    }

    fn percentage(&self) -> u32 {
        let Analysis { unread, sentences, .. } = self.analysis;
        100_usize.saturating_sub(100 * unread / sentences.max(1)) as u32
    }
}

async fn keep_checked(state: watch::Sender<State>, editor: Arc<Editor>, workers: Workers) {
    let mut changes = state.subscribe();
    let mut previous = None;
    // Waiting for the models does not make a check a long one.
    workers.loaded().await.ok();
    while changes.wait_for(|state| state.checked.is_none()).await.is_ok() {
        let start = Instant::now();
        let (mut shown_at, mut progress) = (start, None);
        loop {
            let draft = Arc::clone(&state.borrow().draft);
            let checked = Arc::new(advance(&workers, draft, previous.take()).await);
            previous = Some(Arc::clone(&checked));
            if !Arc::ptr_eq(&checked.draft, &state.borrow().draft) {
                continue;
            }
            if !checked.is_final() {
                if shown_at.elapsed() < SHOW_EVERY {
                    continue;
                }
                let title = checked.draft.settings.message_language.say("server-checking");
                progress
                    .get_or_insert_with(|| editor.progress(title))
                    .send_replace(checked.percentage());
            }
            show(&checked, &state, &editor).await;
            shown_at = Instant::now();
            if checked.is_final() {
                let (bytes, findings) = (checked.source.len(), checked.diagnostics.len());
                tracing::debug!(bytes, findings, elapsed = ?start.elapsed(), "checked a document");
                break;
            }
        }
    }
}

async fn show(checked: &Arc<Checked>, state: &watch::Sender<State>, editor: &Editor) {
    let mut follows_partial = false;
    state.send_modify(|state| {
        follows_partial = state.checked.replace(Arc::clone(checked)).is_some()
    });
    if !editor.abilities().pulls_diagnostics {
        let Draft { uri, version, .. } = &*checked.draft;
        let diagnostics = checked.diagnostics.clone();
        editor.client.publish_diagnostics(uri.clone(), diagnostics, Some(*version)).await;
    } else if follows_partial {
        editor.refresh();
    }
}

/// Checks a draft for one slice of time. A failure is this document's result, and no other's.
async fn advance(workers: &Workers, draft: Arc<Draft>, previous: Option<Arc<Checked>>) -> Checked {
    if draft.is_excluded {
        return Checked::without_findings(draft, Vec::new());
    }
    if let Some(why) = draft.refusal.clone() {
        return Checked::failed(draft, &why);
    }
    let job = {
        let draft = Arc::clone(&draft);
        move |engine: &Engine| {
            let source = draft.text.to_string();
            let nothing = Analysis::default();
            let known = previous.as_ref().map_or(&nothing, |previous| &previous.analysis);
            let deadline = Instant::now() + SLICE * (1 + source.len() / BYTES_A_SLICE) as u32;
            match engine.reanalyse(&source, draft.format, &draft.settings, known, deadline) {
                Ok(analysis) => {
                    let diagnostics = analysis.findings.iter().map(|f| diagnostics::of(f, &draft));
                    Checked { diagnostics: diagnostics.collect(), draft, source, analysis }
                }
                Err(error) => Checked::failed(draft, &error.to_string()),
            }
        }
    };
    workers.run(job).await.unwrap_or_else(|panic| Checked::failed(draft, &panic.to_string()))
}
