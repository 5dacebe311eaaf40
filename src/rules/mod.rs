//! The rules: pure functions from a read sentence, its story and the settings to findings.

mod rule;

pub use rule::Rule;
