//! The commands that code actions carry, which the server runs itself.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp_server::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp_server::ls_types::{self, Command, ExecuteCommandParams, Location, Uri};

use super::session::Session;
use crate::common::Rule;
use crate::settings::Amendment;

pub const AMEND: &str = "equa.amend";
pub const DISMISS: &str = "equa.dismiss";
pub const RESTORE: &str = "equa.restore";
pub const SELECT: &str = "equa.select";
pub const ALL: [&str; 4] = [AMEND, DISMISS, RESTORE, SELECT];

/// The code for "request failed" that the protocol adds to JSON-RPC's.
const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);

/// The argument of [`AMEND`].
#[derive(Serialize, Deserialize)]
pub struct Decision {
    pub uri: Uri,
    pub amendment: Amendment,
}

/// The argument of [`DISMISS`] and [`RESTORE`].
#[derive(Serialize, Deserialize)]
pub struct Spot {
    pub uri: Uri,
    pub version: i32,
    pub rule: Rule,
    pub range: ls_types::Range,
}

pub fn command(title: &str, name: &str, argument: impl Serialize) -> Command {
    Command::new(title.into(), name.into(), Some(vec![json!(argument)]))
}

/// A placeholder is a hole in the text, and no matter of taste.
pub fn may_dismiss(rule: Rule) -> bool {
    rule != Rule::UnfilledPlaceholder
}

pub async fn execute(session: &Session, params: ExecuteCommandParams) -> Result<()> {
    let given = params.arguments.into_iter().next().unwrap_or_default();
    match params.command.as_str() {
        AMEND => amend(session, argument(given)?).await,
        DISMISS => {
            let spot: Spot = argument(given)?;
            let range = offsets(session, &spot)?;
            session.revise(&spot.uri, |draft| draft.dismissed.add(spot.rule, range));
            Ok(())
        }
        RESTORE => {
            let spot: Spot = argument(given)?;
            let range = offsets(session, &spot)?;
            session.revise(&spot.uri, |draft| draft.dismissed.remove(spot.rule, &range));
            Ok(())
        }
        SELECT => {
            let location: Location = argument(given)?;
            session.draft(&location.uri).ok_or_else(not_open)?;
            session.editor.select(location);
            Ok(())
        }
        _ => Err(Error::invalid_params(format!("the commands are {}", ALL.join(", ")))),
    }
}

pub fn failed(message: String) -> Error {
    Error { code: REQUEST_FAILED, message: message.into(), data: None }
}

pub fn not_open() -> Error {
    Error::invalid_params("the document is not open")
}

async fn amend(session: &Session, Decision { uri, amendment }: Decision) -> Result<()> {
    let draft = session.draft(&uri).ok_or_else(not_open)?;
    let hides_placeholder = match &amendment {
        Amendment::TurnOff(rule) => !may_dismiss(*rule),
        Amendment::AllowPhrase(phrase) => phrase.contains(['⟦', '⟧']),
        Amendment::PrefersMasculine { .. } => false,
    };
    if hides_placeholder {
        return Err(failed(draft.language().say("action-fill-placeholder")));
    }
    session.amend(&draft, amendment).await.map_err(failed)
}

fn offsets(session: &Session, spot: &Spot) -> Result<Range<usize>> {
    let draft = session.draft(&spot.uri).ok_or_else(not_open)?;
    if !may_dismiss(spot.rule) {
        return Err(failed(draft.language().say("action-fill-placeholder")));
    }
    let is_current = draft.version == spot.version;
    is_current.then(|| draft.text.offsets(spot.range)).ok_or_else(Error::content_modified)
}

fn argument<T: DeserializeOwned>(given: Value) -> Result<T> {
    serde_json::from_value(given).map_err(|error| Error::invalid_params(error.to_string()))
}
