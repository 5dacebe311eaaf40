//! Files as writers have them: decoded for checking, and encoded back as they were.

mod office;
mod replace;

use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::markup::{Format, MAX_SOURCE_BYTES, MarkupError};
pub use office::MAX_UNPACKED_BYTES;
pub use replace::replace;

/// The largest .docx or .odt, whose bulk is its pictures.
pub const MAX_OFFICE_BYTES: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Markup(#[from] MarkupError),
    #[error("the file is over the limit of {} MiB", .limit >> 20)]
    TooLarge { limit: usize },
    #[error("the document unpacks to more than the limit of {} MiB", MAX_UNPACKED_BYTES >> 20)]
    UnpacksTooLarge,
    #[error("this is a binary file, not text")]
    Binary,
    #[error("the file is not valid {0}")]
    Undecodable(&'static str),
    #[error("this is not a readable .docx or .odt document: {0}")]
    BrokenDocument(String),
    #[error(".docx and .odt documents are read-only")]
    ReadOnly,
    #[error("the text cannot be written back unharmed in the file's encoding, {0}")]
    Unencodable(&'static str),
}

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

pub fn read(path: &Path) -> Result<Decoded, FileError> {
    from_bytes(&read_bytes(std::fs::File::open(path)?, path)?, path)
}

/// Reads a file or a stream to its end, unless it passes the limit for a file of this name.
pub fn read_bytes(reader: impl Read, name: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    reader.take(limit(name) as u64 + 1).read_to_end(&mut bytes)?;
    check_size(&bytes, name).map(|()| bytes)
}

/// Decodes a file. The name gives the format, which is Markdown if the name does not say.
pub fn from_bytes(bytes: &[u8], name: &Path) -> Result<Decoded, FileError> {
    check_size(bytes, name)?;
    let format = Format::of_path(name).unwrap_or_default();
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
    pub fn is_read_only(&self) -> bool {
        matches!(self.storage, Storage::Office)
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

fn limit(name: &Path) -> usize {
    match Format::of_path(name) {
        Some(Format::Paragraphs) => MAX_OFFICE_BYTES,
        _ => MAX_SOURCE_BYTES,
    }
}

fn check_size(bytes: &[u8], name: &Path) -> Result<(), FileError> {
    let limit = limit(name);
    if bytes.len() > limit { Err(FileError::TooLarge { limit }) } else { Ok(()) }
}
