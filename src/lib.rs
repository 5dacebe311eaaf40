//! Finds sexist wording, and framing that hides who killed a woman, in Italian and English news.
//!
//! [`Engine::analyse`] takes text and settings and gives findings. The command line and the
//! language server are two front ends to it; `docs/architecture.md` is the map.

pub mod cli;
pub mod common;
pub mod engine;
pub mod explanation;
pub mod files;
pub mod judge;
mod lexicon;
pub mod markup;
mod messages;
pub mod model;
mod packs;
pub mod policy;
pub mod presentation;
mod rewrite;
mod rules;
pub mod server;
pub mod settings;
mod story;
mod syntax;
pub mod text;
pub mod voices;

pub use engine::Engine;
