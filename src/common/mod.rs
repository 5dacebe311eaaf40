//! What every other module shares. It imports none of them.

pub mod cores;
mod finding;
mod gender;
mod language;
mod memory;
mod rule;

pub use finding::{
    Edit, Finding, Fix, Note, Safety, Severity, Subject, Wording, apply, safe_edits,
};
pub use gender::Gender;
pub use language::Language;
pub use memory::release_freed_memory;
pub use rule::Rule;
