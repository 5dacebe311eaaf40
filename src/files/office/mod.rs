//! The text of a Word (.docx) or OpenDocument (.odt) file: one paragraph a line, then its notes.

mod extractor;

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::error::FileError::{self, BrokenDocument};
use extractor::{Extractor, attribute};

/// The most that one XML part of a document may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 128 << 20;

const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub fn text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(FileError::LockedDocument);
    }
    let mut package = Package(ZipArchive::new(Cursor::new(bytes)).or(Err(BrokenDocument))?);
    let main = package.related("", "officeDocument", "word/document.xml")?;
    let mut extractor = Extractor::new(main.is_some());
    let parts = match main {
        None => {
            let styles = Some("styles.xml").filter(|name| package.has(name));
            vec![styles.map(str::to_owned), Some("content.xml".to_owned())]
        }
        Some(main) => {
            let mut related = |kind| package.related(&main, kind, &format!("{kind}.xml"));
            // Word keeps the names of styles apart, under ids that change with its language.
            let [styles, footnotes, endnotes] =
                ["styles", "footnotes", "endnotes"].map(&mut related);
            vec![styles?, Some(main), footnotes?, endnotes?]
        }
    };
    for part in parts.into_iter().flatten() {
        extractor.read(&package.unpack(&part)?)?;
    }
    extractor.finish()
}

impl Package<'_> {
    /// The part that `owner` names as its part of this kind, or else the one with the usual name.
    fn related(
        &mut self,
        owner: &str,
        kind: &str,
        usual: &str,
    ) -> Result<Option<String>, FileError> {
        let (folder, name) = owner.split_at(owner.rfind('/').map_or(0, |slash| slash + 1));
        let list = format!("{folder}_rels/{name}.rels");
        let list = if self.has(&list) { self.unpack(&list)? } else { String::new() };
        let target = target(&list, kind)?.unwrap_or_else(|| usual.to_owned());
        let part = match target.strip_prefix('/') {
            Some(absolute) => absolute.to_owned(),
            None => format!("{folder}{}", target.trim_start_matches("./")),
        };
        Ok(self.has(&part).then_some(part))
    }

    fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    fn unpack(&mut self, name: &str) -> Result<String, FileError> {
        let part = self.0.by_name(name).or(Err(BrokenDocument))?;
        let size = part.size();
        if size > MAX_UNPACKED_BYTES as u64 {
            return Err(FileError::UnpacksTooLarge { limit: MAX_UNPACKED_BYTES });
        }
        // An archive may lie about the size. One byte more lets the checksum be reached and tested.
        let mut xml = String::new();
        part.take(size + 1).read_to_string(&mut xml).or(Err(BrokenDocument))?;
        if xml.len() as u64 > size { Err(BrokenDocument) } else { Ok(xml) }
    }
}

fn target(relationships: &str, kind: &str) -> Result<Option<String>, FileError> {
    let mut reader = Reader::from_str(relationships);
    loop {
        match reader.read_event().or(Err(BrokenDocument))? {
            Event::Start(element) | Event::Empty(element)
                if attribute(&element, "Type").rsplit('/').next() == Some(kind) =>
            {
                return Ok(Some(attribute(&element, "Target")));
            }
            Event::Eof => return Ok(None),
            _ => {}
        }
    }
}
