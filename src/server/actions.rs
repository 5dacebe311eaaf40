//! Code actions: fixes, ways to say "I meant it", and the feminine on demand.
//!
//! Each is a plain edit or a command that the server runs, so none needs code in the editor.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tower_lsp_server::jsonrpc::{Error, Result};
use tower_lsp_server::ls_types::{
    CodeAction, CodeActionKind, CodeActionParams, Command, Location, Uri, WorkspaceEdit,
};

use super::commands::{self, failed};
use super::document::Checked;
use super::session::Session;
use super::{diagnostics, dismissals};
use crate::common::{Edit, Finding, Fix, Rule, Safety, Severity, safe_edits};

pub const KINDS: [CodeActionKind; 3] = [QUICK_FIX, FIX_ALL, FEMININE];

const QUICK_FIX: CodeActionKind = CodeActionKind::QUICKFIX;
const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.equa");
const FEMININE: CodeActionKind = CodeActionKind::new("refactor.rewrite.feminine");

/// A selection with more findings than this gets their fixes, but no menu of dismissals.
const MOST_TO_DISMISS: usize = 3;
/// No menu is read further than the fixes of this many findings.
const MOST_TO_FIX: usize = 100;

/// What an action needs for its edit, where that is left for `codeAction/resolve`.
#[derive(Serialize, Deserialize)]
struct Unresolved {
    uri: Uri,
    version: i32,
    /// Of the noun for [`FEMININE`]. None for [`FIX_ALL`].
    offset: Option<usize>,
}

/// Answers from the last analysis, and with nothing while that is of an older text.
pub async fn offer(session: &Session, params: CodeActionParams) -> Vec<CodeAction> {
    let Some(checked) = session.checked_now(&params.text_document.uri) else { return Vec::new() };
    let only = params.context.only.unwrap_or_default();
    let wants = |kind| only.is_empty() || only.iter().any(|asked| is_within(&kind, asked));
    let selection = checked.draft.text.offsets(params.range);
    let findings = checked.analysis.findings.iter();
    let selected: Vec<_> =
        findings.filter(|finding| touch(&finding.range, &selection)).take(MOST_TO_FIX).collect();

    let menu = Menu { session, checked: &checked };
    let mut actions = Vec::new();
    if wants(QUICK_FIX) {
        for finding in &selected {
            actions.extend(menu.about(finding, menu.fixes(finding)));
        }
        for finding in selected.iter().filter(|_| selected.len() <= MOST_TO_DISMISS) {
            actions.extend(menu.about(finding, dismissals::of(session, &checked, finding)));
        }
        let dismissed = checked.draft.dismissed.iter().filter(|(_, at)| touch(at, &selection));
        let dismissed = dismissed.take(MOST_TO_DISMISS);
        actions.extend(dismissed.map(|(rule, at)| dismissals::undoing(&checked, *rule, at)));
    }
    if wants(FEMININE) {
        let flagged = selected.iter().find(|finding| {
            finding.rule == Rule::MasculineTitle
                && touch(&finding.range, &(selection.start..selection.start))
        });
        let known = flagged.and_then(|finding| finding.fixes.first());
        actions.extend(menu.feminine(selection.start, known, actions.is_empty()).await);
    }
    if wants(FIX_ALL) {
        actions.extend(menu.fix_all(!only.is_empty()));
    }
    actions
}

pub async fn resolve(session: &Session, mut action: CodeAction) -> Result<CodeAction> {
    let data = action.data.clone().and_then(|data| serde_json::from_value(data).ok());
    let Some(Unresolved { uri, version, offset }) = data else { return Ok(action) };
    let is_enough = if offset.is_some() { |_: &Checked| true } else { Checked::is_final };
    let checked = session.checked(&uri, is_enough).await.filter(|now| now.draft.version == version);
    let checked = checked.ok_or_else(Error::content_modified)?;
    let menu = Menu { session, checked: &checked };
    let edits = match offset {
        Some(offset) => {
            let fix = menu.rewrite_feminine(offset).await;
            fix.ok_or_else(|| failed(menu.say("action-no-feminine")))?.edits
        }
        None => safe_edits(&checked.analysis.findings),
    };
    action.edit = Some(menu.edit(&edits));
    Ok(action)
}

/// Whether two ranges overlap or meet, as a cursor meets the word that it follows.
pub fn touch(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start <= b.end && b.start <= a.end
}

struct Menu<'a> {
    session: &'a Session,
    checked: &'a Arc<Checked>,
}

impl Menu<'_> {
    fn fixes(&self, finding: &Finding) -> impl Iterator<Item = CodeAction> {
        finding.fixes.iter().enumerate().map(|(rank, fix)| CodeAction {
            // Editors apply a preferred fix at one keystroke, unread.
            is_preferred: Some(rank == 0 && fix.safety == Safety::Safe),
            command: self.selecting_placeholder(&fix.edits),
            ..self.editing(QUICK_FIX, fix.title(self.checked.draft.language()), &fix.edits)
        })
    }

    /// Selects the first placeholder that a fix writes, so that her next key fills it.
    fn selecting_placeholder(&self, edits: &[Edit]) -> Option<Command> {
        let draft = &self.checked.draft;
        let at = edits.iter().position(|edit| edit.text.contains('⟦'))?;
        let Edit { range, text } = &edits[at];
        let moved = |start, earlier: &Edit| start + earlier.text.len() - earlier.range.len();
        let start = edits[..at].iter().fold(range.start, moved);
        let placeholder = start + text.find('⟦')?..start + text.find('⟧')? + '⟧'.len_utf8();
        let location =
            Location::new(draft.uri.clone(), draft.text.edited(edits).range(&placeholder));
        let can_select = self.session.editor.abilities().shows_documents;
        can_select
            .then(|| commands::command(&self.say("action-select"), commands::SELECT, location))
    }

    fn about(
        &self,
        finding: &Finding,
        actions: impl IntoIterator<Item = CodeAction>,
    ) -> impl Iterator<Item = CodeAction> {
        let diagnostic = diagnostics::one(finding, &self.checked.draft, &self.checked.source);
        let diagnostics = diagnostic.map(|diagnostic| vec![diagnostic]);
        actions
            .into_iter()
            .map(move |action| CodeAction { diagnostics: diagnostics.clone(), ..action })
    }

    /// A fix is safe only in the light of the whole text.
    fn fix_all(&self, is_asked_for: bool) -> Option<CodeAction> {
        let findings = &self.checked.analysis.findings;
        let is_safe =
            |finding: &Finding| finding.fixes.first().is_some_and(|fix| fix.safety == Safety::Safe);
        if !self.checked.is_final() || !findings.iter().any(is_safe) {
            return None;
        }
        let needs_choice =
            |finding: &&Finding| finding.severity != Severity::Hint && !is_safe(finding);
        let left = [("left", findings.iter().filter(needs_choice).count().into())];
        let title = self.checked.draft.language().say_with("action-fix-all", left);
        // Editors ask at every move of the cursor, and these edits grow with the text.
        Some(match self.session.editor.abilities().resolves_edits && !is_asked_for {
            true => self.unresolved(FIX_ALL, title, None),
            false => self.editing(FIX_ALL, title, &safe_edits(findings)),
        })
    }

    /// `may_wait` is false where quick fixes would be waiting for the encoder too.
    async fn feminine(
        &self,
        offset: usize,
        known: Option<&Fix>,
        may_wait: bool,
    ) -> Option<CodeAction> {
        let Checked { draft, analysis, .. } = &**self.checked;
        let title = self.say("action-feminine");
        if let Some(fix) = known {
            return Some(self.editing(FEMININE, title, &fix.edits));
        }
        if !analysis.has_masculine_noun_at(offset, &draft.terms.settings) {
            return None;
        }
        if self.session.editor.abilities().resolves_edits {
            return Some(self.unresolved(FEMININE, title, Some(offset)));
        }
        let fix = may_wait.then(|| self.rewrite_feminine(offset))?.await?;
        Some(self.editing(FEMININE, title, &fix.edits))
    }

    /// Gives nothing if the text has changed meanwhile.
    async fn rewrite_feminine(&self, offset: usize) -> Option<Fix> {
        let checked = Arc::clone(self.checked);
        let fix = self.session.workers.run(move |engine| {
            engine.feminine_at(&checked.analysis, offset, &checked.draft.terms.settings)
        });
        let fix = fix.await.ok()?.ok()??;
        (self.session.draft(&self.checked.draft.uri)?.version == self.checked.draft.version)
            .then_some(fix)
    }

    fn unresolved(&self, kind: CodeActionKind, title: String, offset: Option<usize>) -> CodeAction {
        let draft = &self.checked.draft;
        let data = Unresolved { uri: draft.uri.clone(), version: draft.version, offset };
        CodeAction { data: Some(json!(data)), ..titled(kind, title) }
    }

    fn editing(&self, kind: CodeActionKind, title: String, edits: &[Edit]) -> CodeAction {
        CodeAction { edit: Some(self.edit(edits)), ..titled(kind, title) }
    }

    fn edit(&self, edits: &[Edit]) -> WorkspaceEdit {
        self.session.editor.workspace_edit(&self.checked.draft, &self.checked.source, edits)
    }

    fn say(&self, id: &str) -> String {
        self.checked.draft.language().say(id)
    }
}

fn titled(kind: CodeActionKind, title: String) -> CodeAction {
    CodeAction { title, kind: Some(kind), ..CodeAction::default() }
}

/// Kinds nest at their dots: asking for `refactor` asks for `refactor.rewrite.feminine`.
fn is_within(kind: &CodeActionKind, asked: &CodeActionKind) -> bool {
    let rest = kind.as_str().strip_prefix(asked.as_str());
    asked.as_str().is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
