//! Files as writers have them: decoded for checking, and encoded back as they were.

mod error;
mod foreign;
mod office;
mod replace;

use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::markup::{Format, MAX_SOURCE_BYTES};
pub use error::{FileError, cause};
pub use foreign::by_name as foreign_extension;
pub use office::MAX_UNPACKED_BYTES;
pub use replace::{finish_writes, replace, replace_if, replace_with, shared_inode};

/// The largest .docx or .odt, whose bulk is its pictures.
pub const MAX_OFFICE_BYTES: usize = 256 << 20;

/// A file's text, without its byte order mark.
#[derive(Debug, Clone)]
pub struct Decoded {
    pub text: String,
    pub format: Format,
    storage: Storage,
}

#[derive(Debug, Clone, Copy)]
enum Storage {
    Text {
        encoding: &'static Encoding,
        has_bom: bool,
    },
    /// An encoding with two ways to write a character, of which the file has the rarer.
    Lossy(&'static Encoding),
    Office,
}

/// The format of a file that the user named: Markdown, unless the name says otherwise.
pub fn format_of(name: &Path) -> Result<Format, FileError> {
    match foreign::by_name(name) {
        Some(extension) => Err(FileError::Foreign(extension)),
        None => Ok(Format::of_path(name).unwrap_or_default()),
    }
}

pub fn read(path: &Path, format: Format) -> Result<Decoded, FileError> {
    read_from(std::fs::File::open(path)?, format)
}

/// Reads a file or a stream to its end, unless it passes the limit for its format.
pub fn read_from(reader: impl Read, format: Format) -> Result<Decoded, FileError> {
    let limit = if format == Format::Paragraphs { MAX_OFFICE_BYTES } else { MAX_SOURCE_BYTES };
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(FileError::TooLarge { limit });
    }
    match foreign::by_content(&bytes) {
        Some(extension) => Err(FileError::Foreign(extension)),
        None => decode(&bytes, format),
    }
}

fn decode(bytes: &[u8], format: Format) -> Result<Decoded, FileError> {
    if format == Format::Paragraphs {
        return Ok(Decoded { text: office::text(bytes)?, format, storage: Storage::Office });
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles short texts, whose few accents fit several alphabets.
    let (text, encoding, is_malformed) =
        detector.guess(Some(b"it"), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(FileError::Binary);
    }
    if is_malformed {
        return Err(FileError::Undecodable(encoding.name()));
    }
    let has_bom = Encoding::for_bom(bytes).is_some();
    let storage = match encode(&text, encoding, has_bom) == bytes {
        true => Storage::Text { encoding, has_bom },
        false => Storage::Lossy(encoding),
    };
    Ok(Decoded { text: text.into_owned(), format, storage })
}

impl Decoded {
    /// The encoding, where nothing in the file says which it is and it is not UTF-8.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        match self.storage {
            Storage::Text { encoding, has_bom: false } | Storage::Lossy(encoding) => {
                (encoding != UTF_8).then(|| encoding.name())
            }
            Storage::Text { .. } | Storage::Office => None,
        }
    }

    /// The bytes of this file with `text` as its text, in the same encoding and with the same BOM.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, FileError> {
        match self.storage {
            Storage::Office => Err(FileError::ReadOnly),
            Storage::Lossy(encoding) => Err(FileError::Unencodable(encoding.name())),
            Storage::Text { encoding, has_bom } => {
                let bytes = encode(text, encoding, has_bom);
                let reads_back = encoding.decode(&bytes).0 == text;
                reads_back.then_some(bytes).ok_or(FileError::Unencodable(encoding.name()))
            }
        }
    }
}

fn encode(text: &str, encoding: &'static Encoding, has_bom: bool) -> Vec<u8> {
    let text = [if has_bom { "\u{FEFF}" } else { "" }, text].concat();
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(&text).0.into_owned()
    }
}
