//! The documents that equa cannot read. Taken for Markdown, they would pass as clean, or have their
//! quotations rewritten.

use std::path::Path;

const EXTENSIONS: [&str; 39] = [
    "adoc", "asciidoc", "ass", "atom", "csv", "doc", "docm", "dotx", "eml", "epub", "fodt", "icml",
    "idml", "indd", "ipynb", "json", "latex", "ltx", "mbox", "mht", "mhtml", "msg", "odp", "ods",
    "org", "pages", "pdf", "ppt", "pptx", "rss", "rst", "rtf", "tex", "textile", "tsv", "ttml",
    "typ", "xlsx", "xml",
];

/// How the formats start that reach a pipe, or a file of another name, looking like text.
const SIGNATURES: [(&[u8], &str); 2] = [(b"{\\rtf", "rtf"), (b"%PDF-", "pdf")];

/// The extension of a name, if it is that of such a document.
pub fn by_name(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    EXTENSIONS.into_iter().find(|known| extension.eq_ignore_ascii_case(known))
}

pub fn by_content(bytes: &[u8]) -> Option<&'static str> {
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, extension)| extension)
}
