//! What every command needs to write to a terminal safely.

use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};

use crate::common::Language;
use crate::files;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const ERROR: Style = AnsiColor::BrightRed.on_default().bold();

/// Whether a terminal would obey this character, or reorder a line for it, instead of showing it.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's text as one line that can only be displayed.
pub fn inert(text: impl Display) -> String {
    text.to_string().replace(['\n', '\r', '\t'], " ").replace(is_command, "\u{FFFD}")
}

/// Tells the user something beside the results. With standard error closed, nobody can be told.
pub fn tell(message: impl Display) {
    writeln!(anstream::stderr(), "{message}").ok();
}

pub fn complain(error: &anyhow::Error, language: Language) {
    tell(format_args!("{ERROR}equa:{ERROR:#} {}", describe(error, language)));
}

/// An error and its causes, on one line.
pub fn describe(error: &anyhow::Error, language: Language) -> String {
    let causes: Vec<_> = error.chain().map(|cause| files::cause(cause, language)).collect();
    inert(causes.join(": "))
}

/// Writes at once, so that a reader at the end of a pipe never waits for later input.
pub fn emit(out: &mut impl Write, text: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<()> {
    out.write_all(text.as_ref())?;
    out.flush()
}

/// Whether the reader of the output has gone, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
