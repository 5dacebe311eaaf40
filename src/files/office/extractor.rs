//! Reads the XML of a document into lines of text.

use std::collections::{HashMap, HashSet};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use crate::files::error::FileError::{self, BrokenDocument};
use crate::markup::{LINE_BREAK, MAX_NESTING, MAX_SOURCE_BYTES, MarkupError};

/// Deleted and moved-away text, comments, a note's number, field codes, former styles, headers,
/// and the second copy of a text box that Word keeps for older versions.
const LEFT_OUT: [&str; 14] = [
    "del",
    "moveFrom",
    "instrText",
    "pPrChange",
    "tabs",
    "Fallback",
    "tracked-changes",
    "annotation",
    "note-citation",
    "rPrChange",
    "master-styles",
    "posOffset",
    "desc",
    "title",
];

/// The two formats are alike enough, and their names distinct enough, to share one reader.
#[derive(Default)]
pub struct Extractor {
    is_word: bool,
    text: String,
    /// A text box puts paragraphs inside a paragraph.
    open: Vec<Paragraph>,
    /// The marks of the styles that have one, by id.
    marks: HashMap<String, &'static str>,
    /// The id of the style that is being defined.
    style: String,
    /// The ids of OpenDocument's styles that strike text out.
    struck_styles: HashSet<String>,
    in_word_text: bool,
    in_paragraph_properties: bool,
    /// Whether Word's current run is struck out.
    is_struck: bool,
    /// A paragraph whose end is a tracked deletion, and which the next one continues.
    joined: Option<String>,
    /// OpenDocument keeps a note inside its paragraph.
    notes: String,
    in_note: bool,
    /// A spreadsheet under another name has none.
    has_body: bool,
}

struct Paragraph {
    mark: &'static str,
    text: String,
    joins_next: bool,
}

impl Extractor {
    pub fn new(is_word: bool) -> Self {
        Self { is_word, ..Self::default() }
    }

    pub fn finish(mut self) -> Result<String, FileError> {
        if !self.has_body {
            return Err(BrokenDocument);
        }
        self.text.push_str(&self.notes);
        Ok(self.text)
    }

    pub fn read(&mut self, xml: &str) -> Result<(), FileError> {
        let mut reader = Reader::from_str(xml);
        reader.config_mut().expand_empty_elements = true;
        let (mut depth, mut left_out_at) = (0, None);
        loop {
            match reader.read_event().or(Err(BrokenDocument))? {
                Event::Start(_) if depth == MAX_NESTING => return Err(MarkupError::TooDeep.into()),
                Event::Start(element) => {
                    depth += 1;
                    if left_out_at.is_none() {
                        self.start(&element);
                        left_out_at = self.leaves_out(&element).then_some(depth);
                    }
                }
                Event::End(element) => {
                    if left_out_at.is_none() {
                        self.end(element.local_name().into_inner());
                    }
                    left_out_at = left_out_at.filter(|&at| at < depth);
                    depth -= 1;
                }
                Event::Eof if depth > 0 => return Err(BrokenDocument),
                Event::Eof => {
                    self.text.extend(self.joined.take().map(|text| text + "\n"));
                    return Ok(());
                }
                _ if left_out_at.is_some()
                    || (self.is_word && (!self.in_word_text || self.is_struck)) => {}
                Event::Text(text) => self.write(&text),
                Event::CData(text) => self.write(&text),
                Event::GeneralRef(entity) => {
                    match entity.resolve_char_ref().or(Err(BrokenDocument))? {
                        Some(c) => self.write(c.encode_utf8(&mut [0; 4])),
                        None => self.write(resolve_xml_entity(&entity).unwrap_or(" ")),
                    }
                }
                _ => {}
            }
            if self.text.len() + self.notes.len() > MAX_SOURCE_BYTES {
                return Err(MarkupError::TooLong.into());
            }
        }
    }

    fn start(&mut self, element: &BytesStart) {
        let attribute = |name| attribute(element, name);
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
            "body" => self.has_body |= self.is_word,
            "text" => self.has_body |= !self.is_word,
            "t" => self.in_word_text = true,
            "r" => self.is_struck = false,
            "strike" | "dstrike" => {
                self.is_struck = !matches!(&*attribute("val"), "0" | "false" | "off")
            }
            "text-properties" if !matches!(&*attribute("text-line-through-style"), "" | "none") => {
                self.struck_styles.insert(self.style.clone());
            }
            "pPr" => self.in_paragraph_properties = true,
            "del" | "moveFrom" if self.in_paragraph_properties => {
                self.open.last_mut().into_iter().for_each(|paragraph| paragraph.joins_next = true);
            }
            "note-body" => self.in_note = true,
            "s" | "tab" => self.write(" "),
            "br" | "cr" | "line-break" => {
                self.open
                    .last_mut()
                    .into_iter()
                    .for_each(|paragraph| paragraph.text.push(LINE_BREAK));
            }
            "noBreakHyphen" => self.write("-"),
            _ => {}
        }
    }

    fn leaves_out(&self, element: &BytesStart) -> bool {
        match element.local_name().into_inner() {
            // Those with a type are the lines that Word draws above the notes.
            "footnote" | "endnote" => !matches!(&*attribute(element, "type"), "" | "normal"),
            "span" => self.struck_styles.contains(&attribute(element, "style-name")),
            name => LEFT_OUT.contains(&name),
        }
    }

    fn end(&mut self, name: &str) {
        self.in_word_text = false;
        match name {
            "style" => self.style.clear(),
            "pPr" => self.in_paragraph_properties = false,
            "note-body" => self.in_note = false,
            "p" | "h" => self.close_paragraph(),
            _ => {}
        }
    }

    fn close_paragraph(&mut self) {
        let Some(Paragraph { mark, text, joins_next }) = self.open.pop() else { return };
        if joins_next {
            self.joined = Some(text);
            return;
        }
        // A space keeps a paragraph's own `#` or `>` from being read as a mark.
        let mark = if mark.is_empty() && text.starts_with(['#', '>']) { " " } else { mark };
        let lines = if self.in_note { &mut self.notes } else { &mut self.text };
        lines.extend([mark, &text, "\n"]);
    }

    fn open_paragraph(&mut self, mark: &'static str) {
        let text = self.joined.take().unwrap_or_default();
        self.open.push(Paragraph { mark, text, joins_next: false });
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

pub fn attribute(element: &BytesStart, name: &str) -> String {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).flatten().find(|a| a.key.local_name().into_inner() == name);
    found.map(|found| found.value.into_owned()).unwrap_or_default()
}

/// The title style takes the first level, so that headings under a title do not split the story.
fn heading(level: &str) -> &'static str {
    let level = level.parse().unwrap_or(1).clamp(1, 5);
    &"###### "[5 - level..]
}
