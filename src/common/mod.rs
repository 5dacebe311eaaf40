//! The types that every other module shares. It imports none of them.

mod finding;
mod gender;
mod language;
mod rule;

pub use finding::{
    Edit, Finding, Fix, Note, Safety, Severity, Subject, Wording, apply, safe_edits,
};
pub use gender::Gender;
pub use language::Language;
pub use rule::Rule;
