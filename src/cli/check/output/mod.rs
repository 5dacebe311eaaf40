//! Findings as people, scripts, GitHub and code-scanning services read them.

pub mod github;
mod json;
mod sarif;
mod text;

use std::io::{self, Write};

use anyhow::Result;

use crate::cli::input::Input;
use crate::cli::terminal::emit;
use crate::cli::veil::Veil;
use crate::common::{Finding, Language};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum OutputFormat {
    /// The source line and the fix
    #[default]
    Text,
    /// One finding a line
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

impl OutputFormat {
    /// The findings of one input, ready for a [`Printer`]. What a CI service keeps goes under the veil.
    pub fn render(self, input: &Input, findings: &[Finding], veil: &Veil) -> Result<String> {
        if findings.is_empty() {
            return Ok(String::new());
        }
        let lines = input.lines();
        let each = findings.iter().map(|finding| match self {
            Self::Text => Ok(text::render(input, &lines, finding)),
            Self::Json => json::render(input, &lines, finding),
            Self::Github => Ok(github::render(input, &lines, finding, veil)),
            Self::Sarif => Ok(sarif::result(input, &lines, finding, veil).to_string()),
        });
        let each = each.collect::<Result<Vec<_>>>()?;
        Ok(if self == Self::Sarif { each.join(",\n") } else { each.join("\n") + "\n" })
    }
}

/// Streams rendered findings, with whatever their format puts around them.
pub struct Printer {
    out: Box<dyn Write>,
    format: OutputFormat,
    is_empty: bool,
    is_closed: bool,
}

impl Printer {
    pub fn start(
        format: OutputFormat,
        out: Box<dyn Write>,
        language: Language,
    ) -> io::Result<Self> {
        let mut printer = Self { out, format, is_empty: true, is_closed: false };
        if format == OutputFormat::Sarif {
            printer.write(&sarif::opening(language))?;
        }
        Ok(printer)
    }

    pub fn print(&mut self, rendered: &str) -> io::Result<()> {
        if rendered.is_empty() {
            return Ok(());
        }
        if !std::mem::take(&mut self.is_empty) && self.format == OutputFormat::Sarif {
            self.write(",\n")?;
        }
        self.write(rendered)
    }

    pub fn finish(mut self, is_complete: bool) -> io::Result<()> {
        if self.format == OutputFormat::Sarif {
            self.write(&sarif::closing(is_complete))?;
        }
        Ok(())
    }

    /// Whether the reader has gone.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        match emit(&mut self.out, text) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
            outcome => outcome?,
        }
        Ok(())
    }
}
