//! LanguageTool's HTTP API, which LibreOffice and many other editors speak with no plugin of equa's.

mod annotated;
mod form;
mod matches;
mod query;

use std::sync::Arc;

use axum::http::StatusCode;
use serde_json::{Value, json};

use super::budget::Budget;
use super::message;
use super::slices::{Failure, Slicer};
use super::workers::Workers;
use crate::engine::Analysis;
use crate::markup::Format;
use crate::settings::Config;
pub use form::Form;
use matches::Matches;
use query::Query;

/// LibreOffice asks only about the variants that are listed.
const VARIANTS: [(&str, &str); 11] = [
    ("it", "Italian"),
    ("it-IT", "Italian (Italy)"),
    ("it-CH", "Italian (Switzerland)"),
    ("en", "English"),
    ("en-US", "English (US)"),
    ("en-GB", "English (GB)"),
    ("en-AU", "English (Australian)"),
    ("en-CA", "English (Canadian)"),
    ("en-IE", "English (Irish)"),
    ("en-NZ", "English (New Zealand)"),
    ("en-ZA", "English (South African)"),
];

/// A status, and its cause in plain text.
pub type Refusal = (StatusCode, String);

/// The JSON of `/v2/languages`.
pub fn languages() -> String {
    let variant =
        |(tag, name): (&str, &str)| json!({"name": name, "code": tag[..2], "longCode": tag});
    Value::from_iter(VARIANTS.map(variant)).to_string()
}

/// The JSON of `/v2/check`.
pub async fn check(
    form: Form,
    desk: Arc<Config>,
    workers: Workers,
    memory: Budget,
) -> Result<String, Refusal> {
    let slicer = Slicer::new(workers.load(), memory.share());
    let query = workers.run(move |_| Query::new(&form, &desk)).await;
    let query = Arc::new(query.map_err(|_| (StatusCode::INTERNAL_SERVER_ERROR, String::new()))??);
    let refusal = |failure: Failure| {
        let status = match failure {
            Failure::OutOfMemory => StatusCode::PAYLOAD_TOO_LARGE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let language = query.settings.message_language;
        (status, super::document::not_checked(&failure.explain(language), language))
    };

    let mut known = Analysis::default();
    loop {
        let (query, slicer) = (Arc::clone(&query), slicer.clone());
        let slice = workers.run(move |engine| {
            let text = &query.text.prose;
            let analysis =
                slicer.advance(engine, text, Format::Plain, (&query.settings, 0), &known, None)?;
            Ok(((analysis.unread == 0).then(|| response(&query, &analysis)), analysis))
        });
        match slice.await.unwrap_or(Err(Failure::Panic)).map_err(refusal)? {
            (Some(response), _) => return Ok(response),
            (None, analysis) => known = analysis,
        }
    }
}

fn response(query: &Query, analysis: &Analysis) -> String {
    let named = |tag: &str| {
        let variant = VARIANTS.iter().find(|(known, _)| known.eq_ignore_ascii_case(tag));
        json!({"code": tag, "name": variant.map_or(tag, |(_, name)| name)})
    };
    let detected = query.detected.code();
    let mut language = named(query.tag.as_deref().unwrap_or(detected));
    language["detectedLanguage"] = named(detected);
    let version = env!("CARGO_PKG_VERSION");
    let fields = json!({
        "software": {
            "name": "equa", "version": version, "buildDate": "", "apiVersion": 1,
            "premium": false, "status": "",
        },
        "warnings": {"incompleteResults": false},
        "language": language,
    });
    let mut matches = Matches::new(&query.text, query.settings.message_language);
    let shown = analysis.findings.iter().filter(|finding| query.shows(finding));
    let listed: Vec<_> = shown.map(|finding| matches.of(finding).to_string()).collect();
    message::with_field(&fields, "matches", format!("[{}]", listed.join(",")))
}
