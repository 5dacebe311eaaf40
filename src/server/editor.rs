//! The client: what it said it can do, and the ways to tell it something.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

use serde_json::json;
use tokio::sync::{Notify, mpsc, watch};
use tower_lsp_server::Client;
use tower_lsp_server::ls_types::{
    DocumentChanges, InitializeParams, Location, MarkupKind, MessageType, OneOf,
    OptionalVersionedTextDocumentIdentifier, ProgressToken, ShowDocumentParams, TextDocumentEdit,
    Uri, WorkspaceEdit,
};

use super::draft::Draft;
use super::text::Encoding;
use super::{message, uris};
use crate::common::{Edit, Language};

/// How long a client has to answer one of the server's requests.
pub const PATIENCE: Duration = Duration::from_secs(5);

pub struct Editor {
    pub client: Client,
    /// For messages that are JSON already. It holds one, so they leave in the order of their calls.
    outbox: mpsc::Sender<String>,
    abilities: OnceLock<Abilities>,
    outdated: Notify,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Abilities {
    pub encoding: Encoding,
    pub language: Language,
    pub pulls_diagnostics: bool,
    pub answers_configuration: bool,
    pub resolves_edits: bool,
    pub shows_markdown: bool,
    pub shows_documents: bool,
    /// Whether it takes `equa/mistakes`, in place of messages that cannot be taken back.
    pub shows_mistakes: bool,
    refreshes_hints: bool,
    shows_progress: bool,
    takes_versioned_edits: bool,
}

impl Editor {
    pub fn new(client: Client, outbox: mpsc::Sender<String>) -> Self {
        Self { client, outbox, abilities: OnceLock::new(), outdated: Notify::new() }
    }

    pub fn introduce(&self, params: &InitializeParams) {
        self.abilities.get_or_init(|| Abilities::of(params));
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities.get().copied().unwrap_or_default()
    }

    pub async fn tell(&self, kind: MessageType, message: &str) {
        // VS Code would make a link of `[…](…)`.
        self.client.show_message(kind, message.replace("](", "] (")).await;
    }

    /// `params` is JSON.
    pub async fn notify(&self, method: &str, params: String) {
        let envelope = json!({"jsonrpc": "2.0", "method": method});
        self.outbox.send(message::with_field(&envelope, "params", params)).await.ok();
    }

    /// `diagnostics` is a JSON list.
    pub async fn publish(&self, uri: &Uri, version: Option<i32>, diagnostics: String) {
        let mut params = json!({"uri": uris::as_written(uri.as_str())});
        if let Some(version) = version {
            params["version"] = version.into();
        }
        let params = message::with_field(&params, "diagnostics", diagnostics);
        self.notify("textDocument/publishDiagnostics", params).await;
    }

    /// Does not wait, for the client may itself be waiting for the command that asks this.
    pub fn select(&self, Location { uri, range }: Location) {
        let shown = ShowDocumentParams {
            uri,
            external: None,
            take_focus: Some(true),
            selection: Some(range),
        };
        let client = self.client.clone();
        tokio::spawn(
            async move { tokio::time::timeout(PATIENCE, client.show_document(shown)).await },
        );
    }

    /// Edits for one version of a document, which the client then refuses for any other.
    pub fn workspace_edit(&self, draft: &Draft, source: &str, edits: &[Edit]) -> WorkspaceEdit {
        let (uri, version) = (&draft.uri, draft.version);
        let edits = draft.text.locator(source).edits(edits);
        if !self.abilities().takes_versioned_edits {
            return WorkspaceEdit::new(HashMap::from([(uri.clone(), edits)]));
        }
        let change = TextDocumentEdit {
            text_document: OptionalVersionedTextDocumentIdentifier::new(uri.clone(), version),
            edits: edits.into_iter().map(OneOf::Left).collect(),
        };
        WorkspaceEdit {
            document_changes: Some(DocumentChanges::Edits(vec![change])),
            ..WorkspaceEdit::default()
        }
    }

    /// Has the client pull again, where results changed although the text did not.
    pub fn refresh(&self) {
        self.outdated.notify_one();
    }

    /// Sends the refresh requests, one for each burst.
    pub async fn keep_fresh(&self) {
        loop {
            self.outdated.notified().await;
            let can = self.abilities();
            let refresh = async {
                if can.pulls_diagnostics {
                    self.client.workspace_diagnostic_refresh().await.ok();
                }
                if can.refreshes_hints {
                    self.client.inlay_hint_refresh().await.ok();
                }
            };
            tokio::time::timeout(PATIENCE, refresh).await.ok();
        }
    }

    /// Shows the percentages that are sent, until the sender is dropped.
    pub fn progress(&self, title: String) -> watch::Sender<u32> {
        let (sender, mut percentage) = watch::channel(0);
        if !self.abilities().shows_progress {
            return sender;
        }
        let client = self.client.clone();
        tokio::spawn(async move {
            let token = ProgressToken::String(format!("equa/{}", client.next_request_id()));
            let creation = client.create_work_done_progress(token.clone());
            if let Ok(Ok(())) = tokio::time::timeout(PATIENCE, creation).await {
                let progress = client.progress(token, title).with_percentage(0).begin().await;
                while percentage.changed().await.is_ok() {
                    let done = *percentage.borrow();
                    progress.report(done).await;
                }
                progress.finish().await;
            }
        });
        sender
    }
}

impl Abilities {
    fn of(params: &InitializeParams) -> Self {
        let offered = params.capabilities.clone();
        let workspace = offered.workspace.unwrap_or_default();
        let document = offered.text_document.unwrap_or_default();
        let encodings = offered.general.and_then(|general| general.position_encodings);
        let resolved = document.code_action.and_then(|actions| actions.resolve_support);
        let formats = document.hover.and_then(|hover| hover.content_format);
        let window = offered.window.unwrap_or_default();
        let locale = params.locale.as_deref().and_then(Language::from_tag);
        Self {
            encoding: Encoding::negotiate(&encodings.unwrap_or_default()),
            language: locale.unwrap_or_else(Language::of_system),
            // One that cannot be told to pull again would keep a finding that the settings took away.
            pulls_diagnostics: document.diagnostic.is_some()
                && workspace.diagnostics.and_then(|d| d.refresh_support) == Some(true),
            answers_configuration: workspace.configuration == Some(true),
            resolves_edits: resolved
                .is_some_and(|lazy| lazy.properties.iter().any(|p| p == "edit")),
            shows_markdown: formats.is_none_or(|formats| formats.contains(&MarkupKind::Markdown)),
            refreshes_hints: workspace.inlay_hint.and_then(|h| h.refresh_support) == Some(true),
            shows_documents: window.show_document.is_some_and(|shows| shows.support),
            shows_mistakes: offered.experimental.is_some_and(|own| own["equaMistakes"] == true),
            shows_progress: window.work_done_progress == Some(true),
            takes_versioned_edits: workspace.workspace_edit.and_then(|e| e.document_changes)
                == Some(true),
        }
    }
}
