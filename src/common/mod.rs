//! The types that every other module shares. It imports none of them.

mod finding;
mod language;
mod rule;

pub use finding::{Edit, Finding, Fix, Safety, Severity, Subject, apply, safe_edits};
pub use language::Language;
pub use rule::Rule;
