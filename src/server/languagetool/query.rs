//! What a request to `/v2/check` asks for.

use axum::http::StatusCode;
use strum::IntoEnumIterator;

use super::Refusal;
use super::annotated::Annotated;
use super::form::Form;
use super::matches::category;
use crate::common::{Finding, Language, Rule, Severity};
use crate::settings::{Config, Level, Overrides, Profile, Settings};
use crate::text::{self, detection::Votes};

/// The start of a text is enough to name its language.
const BYTES_TO_DETECT: usize = 4000;

pub struct Query {
    pub text: Annotated,
    pub settings: Settings,
    /// The language that the client named, unless it said `auto`.
    pub tag: Option<String>,
    pub detected: Language,
    is_picky: bool,
}

impl Query {
    pub fn new(form: &Form, desk: &Config) -> Result<Self, Refusal> {
        let bad = |why: &str| (StatusCode::BAD_REQUEST, format!("Error: {why}\n"));
        let text = match (form.get("text"), form.get("data")) {
            (Some(text), None) => Annotated::plain(text),
            (None, Some(data)) => Annotated::from_json(&data).ok_or_else(|| {
                bad("`data` must be JSON, with `text` or an `annotation` list of `text` and `markup`.")
            })?,
            _ => return Err(bad("send one of `text` and `data`.")),
        };
        let tag = form.get("language").filter(|tag| tag != "auto");
        let named = tag.as_deref().map(|tag| {
            Language::from_tag(tag)
                .ok_or_else(|| bad("`language` must be Italian, English or `auto`."))
        });
        let start = &text.prose[..text.prose.floor_char_boundary(BYTES_TO_DETECT)];
        // A word processor names its default language for any text, so that only settles a doubt.
        let votes = Votes::count(&text::words(start));
        let detected = votes.language(named.transpose()?).unwrap_or(votes.leader());
        let mother_tongue = form.get("motherTongue").as_deref().and_then(Language::from_tag);
        let spoken = mother_tongue.unwrap_or(detected);

        let is_picky = form.get("level").is_some_and(|level| level == "picky");
        let mut overrides =
            Overrides { profile: is_picky.then_some(Profile::Strict), ..Overrides::default() };
        overrides.rules = Some(levels(form, &desk.settings(&overrides, spoken)).collect());
        Ok(Self { settings: desk.settings(&overrides, spoken), text, tag, detected, is_picky })
    }

    /// These clients draw every match alike, so a hint would pass for a fault.
    pub fn shows(&self, finding: &Finding) -> bool {
        self.is_picky || finding.severity != Severity::Hint
    }
}

/// The rules that the request turns on or off, by their id or their category's.
fn levels(form: &Form, usual: &Settings) -> impl Iterator<Item = (Rule, Level)> {
    let named_in = |keys: [&str; 2]| {
        let lists = keys.map(|key| form.get(key).unwrap_or_default()).join(",");
        move |rule: Rule| {
            let is_its = |name: &str| name == rule.id() || name == category(rule);
            lists.split(',').map(str::trim).any(is_its)
        }
    };
    let is_enabled = named_in(["enabledRules", "enabledCategories"]);
    let is_disabled = named_in(["disabledRules", "disabledCategories"]);
    let is_only = form.get("enabledOnly").is_some_and(|only| only == "true");
    Rule::iter().filter_map(move |rule| match is_enabled(rule) {
        is_enabled if is_disabled(rule) || is_only && !is_enabled => Some((rule, Level::Off)),
        true if usual.severity(rule).is_none() => Some((rule, Level::Info)),
        _ => None,
    })
}
