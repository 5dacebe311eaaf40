//! Finds sexist wording, and framing that hides who killed a woman, in Italian and English news.
//!
//! [`Engine::analyse`] takes text and settings and gives findings. The command line and the
//! language server are two front ends to it; `docs/architecture.md` is the map.

pub mod cli;
pub mod engine;
pub mod files;
pub mod finding;
mod grammar;
pub mod house_style;
pub mod language;
mod lexicon;
pub mod markup;
pub mod model;
pub mod presentation;
pub mod rules;
pub mod server;
pub mod settings;
mod story;
pub mod text;

pub use engine::Engine;
