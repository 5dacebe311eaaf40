//! Code actions: fixes, ways to say "I meant it", and the feminine on demand.
//!
//! Each is a plain edit or a command that the server runs, so none needs code in the editor.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tower_lsp_server::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp_server::ls_types::{
    CodeAction, CodeActionKind, CodeActionParams, Command, Diagnostic, ExecuteCommandParams, Uri,
    WorkspaceEdit,
};

use super::document::Checked;
use super::session::Session;
use crate::common::{Edit, Finding, Fix, Rule, Safety, safe_edits};
use crate::markup;
use crate::settings::Amendment;

pub const AMEND: &str = "equa.amend";
pub const KINDS: [CodeActionKind; 3] = [QUICK_FIX, FIX_ALL, FEMININE];

const QUICK_FIX: CodeActionKind = CodeActionKind::QUICKFIX;
const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.equa");
const FEMININE: CodeActionKind = CodeActionKind::new("refactor.rewrite.feminine");

/// A selection with more findings than this gets their fixes, but no menu of dismissals.
const MOST_TO_DISMISS: usize = 3;
/// The code for "request failed" that the protocol adds to JSON-RPC's.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

/// The argument of [`AMEND`].
#[derive(Serialize, Deserialize)]
struct Decision {
    uri: Uri,
    amendment: Amendment,
}

/// The noun that an unresolved [`FEMININE`] action is about.
#[derive(Serialize, Deserialize)]
struct Noun {
    uri: Uri,
    version: i32,
    offset: usize,
}

/// Answers from the last analysis, and with nothing while that is of an older text.
pub async fn offer(session: &Session, params: CodeActionParams) -> Vec<CodeAction> {
    let Some(checked) = session.checked_now(&params.text_document.uri) else { return Vec::new() };
    let only = params.context.only.unwrap_or_default();
    let wants = |kind| only.is_empty() || only.iter().any(|asked| is_within(&kind, asked));
    let selection = checked.draft.text.offsets(params.range);
    let selected: Vec<_> = (checked.analysis.findings.iter().zip(&checked.diagnostics))
        .filter(|(finding, _)| touch(&finding.range, &selection))
        .collect();

    let menu = Menu { session, checked: &checked };
    let mut actions = Vec::new();
    if wants(QUICK_FIX) {
        for (finding, diagnostic) in &selected {
            actions.extend(menu.fixes(finding).map(|action| about(action, diagnostic)));
        }
        for (finding, diagnostic) in selected.iter().filter(|_| selected.len() <= MOST_TO_DISMISS) {
            actions.extend(menu.dismissals(finding).map(|action| about(action, diagnostic)));
        }
    }
    if wants(FEMININE) {
        let flagged = selected.iter().find(|(finding, _)| {
            finding.rule == Rule::MasculineTitle
                && touch(&finding.range, &(selection.start..selection.start))
        });
        let known = flagged.and_then(|(finding, _)| finding.fixes.first());
        actions.extend(menu.feminine(selection.start, known, actions.is_empty()).await);
    }
    if wants(FIX_ALL) {
        actions.extend(menu.fix_all());
    }
    actions
}

pub async fn resolve(session: &Session, mut action: CodeAction) -> Result<CodeAction> {
    let noun = action.data.clone().and_then(|data| serde_json::from_value(data).ok());
    let Some(Noun { uri, version, offset }) = noun else { return Ok(action) };
    let checked = session.checked(&uri, |_| true).await.filter(|now| now.draft.version == version);
    let checked = checked.ok_or_else(Error::content_modified)?;
    let menu = Menu { session, checked: &checked };
    let fix = menu
        .rewrite_feminine(offset)
        .await
        .ok_or_else(|| failed(menu.say("action-no-feminine")))?;
    action.edit = Some(menu.edit(&fix.edits));
    Ok(action)
}

pub async fn execute(session: &Session, params: ExecuteCommandParams) -> Result<()> {
    if params.command != AMEND {
        return Err(Error::invalid_params(format!("the only command is {AMEND}")));
    }
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    let Decision { uri, amendment } = serde_json::from_value(argument)
        .map_err(|error| Error::invalid_params(error.to_string()))?;
    session.amend(&uri, amendment).await.map_err(|error| failed(format!("{error:#}")))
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
            ..self.editing(QUICK_FIX, fix.title.clone(), &fix.edits)
        })
    }

    fn dismissals(&self, finding: &Finding) -> impl Iterator<Item = CodeAction> {
        let Checked { draft, source, analysis, .. } = &**self.checked;
        let language = draft.settings.message_language;
        let rule = || [("rule", finding.rule.id().into())];
        let ignore =
            markup::ignore_comment(source, draft.format, finding.range.start, finding.rule.id())
                .map(|edit| {
                    self.editing(QUICK_FIX, language.say_with("action-ignore", rule()), &[edit])
                });

        let allow = analysis.prose(&finding.range).map(str::to_owned).map(|phrase| {
            let title = language.say_with("action-allow", [("phrase", phrase.as_str().into())]);
            (title, Amendment::AllowPhrase(phrase))
        });
        let prefers = finding.subject.clone().and_then(|subject| {
            let (name, title) = (subject.name, subject.title?);
            let words = [("name", name.as_str().into()), ("title", title.as_str().into())];
            Some((
                language.say_with("action-prefers", words),
                Amendment::PrefersMasculine { name, title },
            ))
        });
        let turn_off =
            (language.say_with("action-turn-off", rule()), Amendment::TurnOff(finding.rule));

        let config = self.session.config_of(&draft.uri).config;
        let amendments = (prefers.into_iter().chain(allow).chain([turn_off]))
            .filter(move |(_, amendment)| !config.locks(amendment.setting()))
            .map(|(title, amendment)| {
                let decision = json!(Decision { uri: draft.uri.clone(), amendment });
                let command = Command::new(title.clone(), AMEND.into(), Some(vec![decision]));
                CodeAction { command: Some(command), ..titled(QUICK_FIX, title) }
            });
        ignore.into_iter().chain(amendments)
    }

    /// A fix is safe only in the light of the whole text.
    fn fix_all(&self) -> Option<CodeAction> {
        let edits = safe_edits(&self.checked.analysis.findings);
        (self.checked.is_final() && !edits.is_empty())
            .then(|| self.editing(FIX_ALL, self.say("action-fix-all"), &edits))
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
        if !analysis.has_masculine_noun_at(offset, &draft.settings) {
            return None;
        }
        if self.session.editor.abilities().resolves_edits {
            let noun = Noun { uri: draft.uri.clone(), version: draft.version, offset };
            return Some(CodeAction { data: Some(json!(noun)), ..titled(FEMININE, title) });
        }
        let fix = may_wait.then(|| self.rewrite_feminine(offset))?.await?;
        Some(self.editing(FEMININE, title, &fix.edits))
    }

    /// Gives nothing if the text has changed meanwhile.
    async fn rewrite_feminine(&self, offset: usize) -> Option<Fix> {
        let checked = Arc::clone(self.checked);
        let fix = self.session.workers.run(move |engine| {
            engine.feminine_at(&checked.analysis, offset, &checked.draft.settings)
        });
        let fix = fix.await.ok()?.ok()??;
        (self.session.draft(&self.checked.draft.uri)?.version == self.checked.draft.version)
            .then_some(fix)
    }

    fn editing(&self, kind: CodeActionKind, title: String, edits: &[Edit]) -> CodeAction {
        CodeAction { edit: Some(self.edit(edits)), ..titled(kind, title) }
    }

    fn edit(&self, edits: &[Edit]) -> WorkspaceEdit {
        let draft = &self.checked.draft;
        self.session.editor.workspace_edit(&draft.uri, draft.version, draft.text.edits(edits))
    }

    fn say(&self, id: &str) -> String {
        self.checked.draft.settings.message_language.say(id)
    }
}

fn titled(kind: CodeActionKind, title: String) -> CodeAction {
    CodeAction { title, kind: Some(kind), ..CodeAction::default() }
}

fn about(action: CodeAction, diagnostic: &Diagnostic) -> CodeAction {
    CodeAction { diagnostics: Some(vec![diagnostic.clone()]), ..action }
}

/// Kinds nest at their dots: asking for `refactor` asks for `refactor.rewrite.feminine`.
fn is_within(kind: &CodeActionKind, asked: &CodeActionKind) -> bool {
    let rest = kind.as_str().strip_prefix(asked.as_str());
    asked.as_str().is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn failed(message: String) -> Error {
    Error { code: REQUEST_FAILED, message: message.into(), data: None }
}
