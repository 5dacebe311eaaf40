//! An open document, and the task that keeps its analysis up with its text.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::task::JoinHandle;
use tower_lsp_server::ls_types::{DiagnosticSeverity, Range};

use super::budget::Share;
use super::diagnostics;
use super::draft::Draft;
use super::editor::Editor;
use super::slices::{Failure, Slicer};
use super::workers::Workers;
use crate::Engine;
use crate::common::{Language, Safety, release_freed_memory};
use crate::engine::Analysis;

/// How often a long check shows what it has so far, once the part in view is shown.
const SHOW_EVERY: Duration = Duration::from_millis(500);
/// Past this, what a slice has freed is worth handing back: each worker's heap would keep its own.
const MANY_FINDINGS: usize = 4000;

/// What is known of a draft.
pub struct Checked {
    pub draft: Arc<Draft>,
    pub source: String,
    pub analysis: Analysis,
    /// Says that the text was not checked, and why.
    pub notice: Option<String>,
    /// Written by a worker, to spare the thread that every client shares. Too large to keep once sent.
    prepared: Mutex<Option<String>>,
}

pub struct Document {
    state: watch::Sender<State>,
    checker: JoinHandle<()>,
}

#[derive(Clone)]
struct State {
    draft: Arc<Draft>,
    /// Only ever of `draft`: positions in an older text would damage this one.
    checked: Option<Arc<Checked>>,
    /// Where the writer was last known to be looking.
    view: Range,
}

/// What one slice of a check is for.
#[derive(Clone, Copy)]
enum Aim {
    View(Range),
    Rest { show_at: Instant },
}

impl Aim {
    fn is_reached_by(self, checked: &Checked) -> bool {
        match self {
            Self::View(_) => !checked.analysis.is_cut_short,
            Self::Rest { show_at } => checked.is_final() || Instant::now() >= show_at,
        }
    }

    fn focus(self, draft: &Draft) -> Option<usize> {
        let Self::View(view) = self else { return None };
        let offsets = draft.text.offsets(view);
        Some(offsets.start.midpoint(offsets.end))
    }
}

impl Document {
    pub fn open(draft: Draft, editor: Arc<Editor>, workers: Workers, memory: Share) -> Self {
        let (draft, view) = (Arc::new(draft), Range::default());
        let state = watch::Sender::new(State { draft, checked: None, view });
        let slicer = Slicer::new(workers.load(), memory);
        let checker = Checker { state: state.clone(), editor, workers, slicer };
        Self { checker: tokio::spawn(checker.keep_up()), state }
    }

    pub fn draft(&self) -> Arc<Draft> {
        Arc::clone(&self.state.borrow().draft)
    }

    pub fn revise(&self, change: impl FnOnce(&mut Draft)) {
        let mut draft = Draft::clone(&self.draft());
        change(&mut draft);
        self.state.send_modify(|state| (state.draft, state.checked) = (Arc::new(draft), None));
    }

    /// A long check goes there first.
    pub fn look_at(&self, view: Range) {
        self.state.send_modify(|state| state.view = view);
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

    /// As a JSON list.
    pub fn diagnostics(&self) -> String {
        let prepared = self.prepared.lock().ok().and_then(|mut prepared| prepared.take());
        prepared.unwrap_or_else(|| self.write_diagnostics(1))
    }

    fn write_diagnostics(&self, cores: usize) -> String {
        match &self.notice {
            Some(notice) => notice_at_top(notice),
            None => diagnostics::all(&self.analysis.findings, &self.draft, &self.source, cores),
        }
    }

    fn new(draft: Arc<Draft>, source: String, mut analysis: Analysis) -> Self {
        analysis.findings.retain(|finding| !draft.dismissed.has(finding));
        if draft.terms.is_incomplete {
            let fixes = analysis.findings.iter_mut().flat_map(|finding| &mut finding.fixes);
            fixes.for_each(|fix| fix.safety = Safety::Suggested);
        }
        Self { draft, source, analysis, notice: None, prepared: Mutex::default() }
    }

    fn skipped(draft: Arc<Draft>, why: Option<&str>) -> Self {
        let notice = why.map(|why| not_checked(why, draft.language()));
        Self { notice, ..Self::new(draft, String::new(), Analysis::default()) }
    }

    fn percentage(&self) -> u32 {
        let Analysis { unread, sentences, .. } = self.analysis;
        100_usize.saturating_sub(100 * unread / sentences.max(1)) as u32
    }
}

pub fn not_checked(why: &str, language: Language) -> String {
    language.say_with("server-not-checked", [("why", why.into())])
}

/// The diagnostics of a text that was not checked, for silence would pass for approval.
pub fn notice_at_top(notice: &str) -> String {
    diagnostics::notices(DiagnosticSeverity::WARNING, [(Range::default(), notice)])
}

struct Checker {
    state: watch::Sender<State>,
    editor: Arc<Editor>,
    workers: Workers,
    slicer: Arc<Slicer>,
}

impl Checker {
    async fn keep_up(self) {
        let mut changes = self.state.subscribe();
        let mut previous = None;
        // Waiting for the models does not make a check a long one.
        self.workers.loaded().await.ok();
        while changes.wait_for(|state| state.checked.is_none()).await.is_ok() {
            let start = Instant::now();
            let (mut show_at, mut progress) = (start, None);
            // Each is shown once, for a client may answer new diagnostics by asking about another.
            let mut views_shown = Vec::new();
            loop {
                if self.state.borrow().checked.is_none() {
                    views_shown.clear();
                }
                let State { draft, view, .. } = self.state.borrow().clone();
                let aim = if views_shown.contains(&view) {
                    Aim::Rest { show_at }
                } else {
                    Aim::View(view)
                };
                let checked = Arc::new(self.advance(draft, previous.take(), aim).await);
                previous = Some(Arc::clone(&checked));
                let is_outdated = !Arc::ptr_eq(&checked.draft, &self.state.borrow().draft);
                if is_outdated || !aim.is_reached_by(&checked) {
                    continue;
                }
                if !checked.is_final() {
                    let title = checked.draft.language().say("server-checking");
                    progress
                        .get_or_insert_with(|| self.editor.progress(title))
                        .send_replace(checked.percentage());
                }
                views_shown.push(view);
                self.show(&checked).await;
                show_at = Instant::now() + SHOW_EVERY;
                if checked.is_final() {
                    let (bytes, findings) = (checked.source.len(), checked.analysis.findings.len());
                    tracing::debug!(bytes, findings, elapsed = ?start.elapsed(), "checked a document");
                    break;
                }
            }
        }
    }

    async fn show(&self, checked: &Arc<Checked>) {
        let mut follows_partial = false;
        self.state.send_modify(|state| {
            follows_partial = state.checked.replace(Arc::clone(checked)).is_some()
        });
        if !self.editor.abilities().pulls_diagnostics {
            let Draft { uri, version, .. } = &*checked.draft;
            self.editor.publish(uri, Some(*version), checked.diagnostics()).await;
        } else if follows_partial {
            self.editor.refresh();
        }
    }

    /// Checks a draft for one slice of time. A failure is this document's result, and no other's.
    async fn advance(
        &self,
        draft: Arc<Draft>,
        previous: Option<Arc<Checked>>,
        aim: Aim,
    ) -> Checked {
        let why = if draft.terms.is_excluded {
            None
        } else if let Some(why) = draft.obstacle() {
            Some(why)
        } else {
            let job = self.job(Arc::clone(&draft), previous, aim);
            match self.workers.run(job).await.unwrap_or(Err(Failure::Panic)) {
                Ok(checked) => return checked,
                Err(failure) => Some(failure.explain(draft.language())),
            }
        };
        self.slicer.free_memory();
        Checked::skipped(draft, why.as_deref())
    }

    fn job(
        &self,
        draft: Arc<Draft>,
        mut previous: Option<Arc<Checked>>,
        aim: Aim,
    ) -> impl FnOnce(&Engine) -> Result<Checked, Failure> + use<> {
        let (slicer, load) = (Arc::clone(&self.slicer), self.workers.load());
        move |engine| {
            // Only its paragraphs are reused, and the new findings can take the room of the old.
            if let Some(unshown) = previous.as_mut().and_then(Arc::get_mut) {
                unshown.analysis.findings = Vec::new();
            }
            let (source, nothing) = (draft.text.to_string(), Analysis::default());
            let known = previous.as_ref().map_or(&nothing, |previous| &previous.analysis);
            let settings = (&*draft.terms.settings, draft.terms.entry_bytes);
            let analysis = slicer.advance(
                engine,
                &source,
                draft.format,
                settings,
                known,
                aim.focus(&draft),
            )?;
            drop(previous);
            if analysis.findings.len() > MANY_FINDINGS {
                release_freed_memory();
            }
            let mut checked = Checked::new(draft, source, analysis);
            if aim.is_reached_by(&checked) {
                checked.prepared = Some(checked.write_diagnostics(load.cores_each())).into();
            }
            Ok(checked)
        }
    }
}
