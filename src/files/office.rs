//! The text of a Word (.docx) or OpenDocument (.odt) file, one paragraph a line.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::FileError;
use crate::markup::{MAX_NESTING, MAX_SOURCE_BYTES, MarkupError};

/// The most that one XML part of a document may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 128 << 20;

/// Deleted and moved-away text, comments, footnotes, field codes, a paragraph's former style,
/// and the second copy of a text box that Word keeps for older versions.
const LEFT_OUT: [&str; 12] = [
    "del",
    "moveFrom",
    "instrText",
    "pPrChange",
    "tabs",
    "Fallback",
    "tracked-changes",
    "annotation",
    "note",
    "posOffset",
    "desc",
    "title",
];

pub fn text(bytes: &[u8]) -> Result<String, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    let is_word = archive.index_for_name("word/document.xml").is_some();
    let mut extractor = Extractor { is_word, ..Extractor::default() };
    // Word keeps the names of styles apart, under ids that change with its language.
    if archive.index_for_name("word/styles.xml").is_some() {
        extractor.read(&unpack(&mut archive, "word/styles.xml")?)?;
    }
    extractor
        .read(&unpack(&mut archive, if is_word { "word/document.xml" } else { "content.xml" })?)?;
    Ok(extractor.text)
}

fn unpack(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<String, FileError> {
    let part = archive.by_name(name).map_err(broken)?;
    let size = part.size();
    if size > MAX_UNPACKED_BYTES as u64 {
        return Err(FileError::UnpacksTooLarge);
    }
    // An archive may lie about the size. One byte more lets the checksum be reached and tested.
    let mut xml = String::new();
    part.take(size + 1).read_to_string(&mut xml).map_err(broken)?;
    if xml.len() as u64 > size {
        return Err(broken("a part is larger than it claims to be"));
    }
    Ok(xml)
}

fn broken(cause: impl Display) -> FileError {
    FileError::BrokenDocument(cause.to_string())
}

/// The two formats are alike enough, and their names distinct enough, to share one reader.
#[derive(Default)]
struct Extractor {
    is_word: bool,
    text: String,
    /// A text box puts paragraphs inside a paragraph.
    open: Vec<Paragraph>,
    /// The marks of the styles that have one, by id.
    marks: HashMap<String, &'static str>,
    /// The id of the style that is being defined.
    style: String,
    in_word_text: bool,
}

struct Paragraph {
    mark: &'static str,
    text: String,
}

impl Extractor {
    fn read(&mut self, xml: &str) -> Result<(), FileError> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        let (mut depth, mut left_out_at) = (0, None);
        loop {
            match reader.read_event().map_err(broken)? {
                Event::Start(_) if depth == MAX_NESTING => return Err(MarkupError::TooDeep.into()),
                Event::Start(element) => {
                    depth += 1;
                    if left_out_at.is_none()
                        && LEFT_OUT.contains(&element.local_name().into_inner())
                    {
                        left_out_at = Some(depth);
                    } else if left_out_at.is_none() {
                        self.start(&element);
                    }
                }
                Event::End(element) => {
                    if left_out_at.is_none() {
                        self.end(element.local_name().into_inner());
                    }
                    left_out_at = left_out_at.filter(|&at| at < depth);
                    depth -= 1;
                }
                Event::Eof if depth > 0 => return Err(broken("its text is cut short")),
                Event::Eof => return Ok(()),
                _ if left_out_at.is_some() || (self.is_word && !self.in_word_text) => {}
                Event::Text(text) => self.write(&text),
                Event::CData(text) => self.write(&text),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(broken)? {
                    Some(c) => self.write(c.encode_utf8(&mut [0; 4])),
                    None => self.write(resolve_xml_entity(&entity).unwrap_or(" ")),
                },
                _ => {}
            }
            if self.text.len() > MAX_SOURCE_BYTES {
                return Err(MarkupError::TooLong.into());
            }
        }
    }

    fn start(&mut self, element: &BytesStart) {
        let attribute = |name: &str| {
            let mut attributes = element.attributes();
            let found = attributes
                .with_checks(false)
                .flatten()
                .find(|a| a.key.local_name().into_inner() == name);
            found.map(|found| found.value.into_owned()).unwrap_or_default()
        };
        match element.local_name().into_inner() {
            "p" => self.open_paragraph(self.mark(&attribute("style-name"))),
            "h" => self.open_paragraph(heading(&attribute("outline-level"))),
            "pStyle" => {
                let mark = self.mark(&attribute("val"));
                if let Some(paragraph) = self.open.last_mut() {
                    paragraph.mark = mark;
                }
            }
            "style" if self.is_word => self.style = attribute("styleId"),
            "style" => {
                self.style = attribute("name");
                self.inherit(&attribute("parent-style-name"));
            }
            "name" | "basedOn" if self.is_word => self.inherit(&attribute("val")),
            "t" => self.in_word_text = true,
            "s" | "tab" | "br" | "cr" | "line-break" => self.write(" "),
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        self.in_word_text = false;
        if name == "style" {
            self.style.clear();
        }
        if let Some(Paragraph { mark, text }) = self.open.pop_if(|_| matches!(name, "p" | "h")) {
            // A space keeps a paragraph's own `#` or `>` from being read as a mark.
            let mark = if mark.is_empty() && text.starts_with(['#', '>']) { " " } else { mark };
            self.text.extend([mark, &text, "\n"]);
        }
    }

    fn open_paragraph(&mut self, mark: &'static str) {
        self.open.push(Paragraph { mark, text: String::new() });
    }

    fn write(&mut self, text: &str) {
        if let Some(paragraph) = self.open.last_mut() {
            paragraph.text.extend(text.chars().map(|c| if c.is_control() { ' ' } else { c }));
        }
    }

    fn inherit(&mut self, parent: &str) {
        let mark = self.mark(parent);
        if !mark.is_empty() && !self.style.is_empty() {
            self.marks.insert(std::mem::take(&mut self.style), mark);
        }
    }

    /// What starts the line of a paragraph with this style's id or built-in name.
    fn mark(&self, style: &str) -> &'static str {
        if let Some(mark) = self.marks.get(style) {
            return mark;
        }
        match style.to_ascii_lowercase().replace("_20_", "").replace(' ', "").as_str() {
            "title" => "# ",
            "subtitle" => "## ",
            "quote" | "intensequote" | "quotations" | "blocktext" => "> ",
            name => name.strip_prefix("heading").map_or("", heading),
        }
    }
}

/// The title style takes the first level, so that headings under a title do not split the story.
fn heading(level: &str) -> &'static str {
    let level = level.parse().unwrap_or(1).clamp(1, 5);
    &"###### "[5 - level..]
}
