//! The methods that the server answers, each handed to the module that knows how.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp_server::jsonrpc::Result;
use tower_lsp_server::ls_types::*;
use tower_lsp_server::{Client, ClientSocket, LanguageServer, LspService};
use xxhash_rust::xxh3::Xxh3Default;

use super::commands::{self, not_open};
use super::document::Checked;
use super::editor::Abilities;
use super::session::Session;
use super::{actions, hover, message, responsibility};
use crate::Engine;
use crate::common::Rule;
use crate::explanation;

pub struct Backend(pub Arc<Session>);

pub fn service(session: impl FnOnce(Client) -> Session) -> (LspService<Backend>, ClientSocket) {
    LspService::build(|client| Backend(Arc::new(session(client))))
        .custom_method(message::CHANGE, Backend::change)
        .custom_method(message::PULL, Backend::pull)
        .custom_method("equa/responsibility", Backend::responsibility)
        .custom_method("equa/explain", Backend::explain)
        .custom_method("equa/status", Backend::status)
        .custom_method("equa/visibleRange", Backend::visible_range)
        .finish()
}

impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        self.0.start(params);
        let version = Some(env!("CARGO_PKG_VERSION").into());
        Ok(InitializeResult {
            capabilities: capabilities(self.0.editor.abilities()),
            server_info: Some(ServerInfo { name: "equa".into(), version }),
            offset_encoding: None,
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.0.configure(&Value::Null).await;
    }

    async fn shutdown(&self) -> Result<()> {
        self.0.close_all();
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        self.0.open(params.text_document).await;
    }

    async fn did_save(&self, _: DidSaveTextDocumentParams) {}

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.close(params.text_document.uri).await;
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        self.0.configure(&params.settings).await;
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.0.reload().await;
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        self.0.move_folders(&params.event.added, &params.event.removed).await;
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        self.0.look_at(&params.text_document.uri, params.range);
        let actions = actions::offer(&self.0, params).await;
        Ok(Some(actions.into_iter().map(Into::into).collect()))
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        actions::resolve(&self.0, action).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.0, params).await.map(|()| None)
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        self.0.look_at(&at.text_document.uri, Range::new(at.position, at.position));
        Ok(hover::at(&self.0, at).await)
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        self.0.look_at(&params.text_document.uri, params.range);
        if !self.0.shows_inlay_hints() {
            return Ok(Some(Vec::new()));
        }
        let checked = self.0.checked(&params.text_document.uri, Checked::is_final).await;
        Ok(checked.map(|checked| responsibility::hints(&checked, params.range)))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DocumentParams {
    text_document: TextDocumentIdentifier,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ChangeParams {
    text_document: VersionedTextDocumentIdentifier,
    #[serde(default)]
    content_changes: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RangeParams {
    text_document: TextDocumentIdentifier,
    range: Range,
}

#[derive(Deserialize)]
struct RuleParams {
    rule: Rule,
}

impl Backend {
    /// tower-lsp would drop changes that it cannot read, and later fixes would land elsewhere.
    async fn change(&self, params: ChangeParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.0.change(&uri, version, serde_json::from_value(params.content_changes).ok());
    }

    async fn visible_range(&self, params: RangeParams) {
        self.0.look_at(&params.text_document.uri, params.range);
    }

    async fn pull(&self, params: DocumentDiagnosticParams) -> Result<String> {
        // A partial result is only for a client that can be told to ask again.
        let asks_again = self.0.editor.abilities().pulls_diagnostics;
        let is_enough = if asks_again { |_: &Checked| true } else { Checked::is_final };
        let Some(checked) = self.0.checked(&params.text_document.uri, is_enough).await else {
            return Ok(json!({"kind": "full", "items": []}).to_string());
        };
        // New settings count as a change, by which a client learns that its summary is stale.
        let mut hasher = Xxh3Default::new();
        let items = checked.diagnostics();
        (&items, &checked.draft.terms).hash(&mut hasher);
        let id = format!("{:x}", hasher.finish());
        if params.previous_result_id.as_ref() == Some(&id) {
            return Ok(json!({"kind": "unchanged", "resultId": id}).to_string());
        }
        let report = json!({"kind": "full", "resultId": id});
        Ok(message::with_field(&report, "items", items))
    }

    async fn responsibility(&self, params: DocumentParams) -> Result<Value> {
        let checked = self.0.checked(&params.text_document.uri, Checked::is_final).await;
        checked.map(|checked| responsibility::report(&checked)).ok_or_else(not_open)
    }

    async fn explain(&self, params: RuleParams) -> Result<Value> {
        Ok(json!({"markdown": explanation::explain(params.rule, self.0.language())}))
    }

    async fn status(&self, params: DocumentParams) -> Result<Value> {
        let draft = self.0.draft(&params.text_document.uri).ok_or_else(not_open)?;
        let file = self.0.config_of(&draft.uri).path;
        Ok(json!({
            "configFile": file.map(|path| path.display().to_string()),
            "excluded": draft.terms.is_excluded,
            "settings": *draft.terms.settings,
            "encoderRuns": self.0.workers.run(Engine::encoder_runs).await.ok(),
        }))
    }
}

fn capabilities(client: Abilities) -> ServerCapabilities {
    let pull = DiagnosticOptions { identifier: Some("equa".into()), ..Default::default() };
    let actions = CodeActionOptions {
        code_action_kinds: Some(actions::KINDS.into()),
        resolve_provider: Some(true),
        ..Default::default()
    };
    let commands = commands::ALL.map(String::from).into();
    let folders = WorkspaceFoldersServerCapabilities {
        supported: Some(true),
        change_notifications: Some(OneOf::Left(true)),
    };
    ServerCapabilities {
        position_encoding: Some(client.encoding.kind()),
        text_document_sync: Some(TextDocumentSyncCapability::Options(TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            ..Default::default()
        })),
        diagnostic_provider: client
            .pulls_diagnostics
            .then_some(DiagnosticServerCapabilities::Options(pull)),
        code_action_provider: Some(actions.into()),
        execute_command_provider: Some(ExecuteCommandOptions { commands, ..Default::default() }),
        hover_provider: Some(true.into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        workspace: Some(WorkspaceServerCapabilities {
            workspace_folders: Some(folders),
            file_operations: None,
        }),
        ..Default::default()
    }
}
