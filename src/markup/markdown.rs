//! Markdown and MDX.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::block::{PieceKind, Wrapper};
use super::builder::Builder;
use super::context::Content;
use super::html::Html;
use super::sections::Role;
use super::syntax::Syntax;
use super::{Format, MAX_NESTING, MarkupError, dialects, hole, indentation, layout};

/// Front matter is read apart: the parser would also find it between two rules of a live blog.
const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_WIKILINKS);

pub fn read(builder: &mut Builder, start: usize, format: Format) -> Result<(), MarkupError> {
    // The parser takes a lone CR for a line end in some places only.
    let source = builder.filled_source();
    let bytes = source.as_bytes();
    let lone_returns =
        memchr::memchr_iter(b'\r', bytes).filter(|at| bytes.get(at + 1) != Some(&b'\n'));
    let lone_returns: Vec<_> = lone_returns.map(|at| at..at + 1).collect();
    let mut source = hole::overwrite(source, lone_returns, '\n');
    if format == Format::Mdx {
        source = indentation::without_scripts(source, start);
    }
    let source = indentation::outdent(source, builder.source, start, format);
    builder.syntax = Syntax::Markdown;
    let mut reader = Reader {
        builder,
        source: &source,
        format,
        callouts: Vec::new(),
        open_elements: 0,
        html: Html::default(),
        html_block: String::new(),
        depth: 0,
        read_to: start,
        opening: None,
        in_code: false,
    };
    for (event, range) in Parser::new_ext(&source[start..], EXTENSIONS).into_offset_iter() {
        reader.read(event, start + range.start..start + range.end);
        if reader.depth > MAX_NESTING {
            return Err(MarkupError::TooDeep);
        }
    }
    Ok(())
}

struct Reader<'a, 's> {
    builder: &'a mut Builder<'s>,
    source: &'a str,
    format: Format,
    /// For each `>` around the next prose, whether it is a callout rather than a quotation.
    callouts: Vec<bool>,
    /// How many elements the blocks of HTML have left open. Inline ones end with their paragraph.
    open_elements: usize,
    html: Html,
    /// The HTML block so far, with spaces for the marks of the list or quotation around it.
    html_block: String,
    depth: usize,
    /// The end of the last event. The parser gives no range for a mark such as `**` alone.
    read_to: usize,
    /// Inline markup that runs up to the next event.
    opening: Option<(Wrapper, usize)>,
    in_code: bool,
}

impl Reader<'_, '_> {
    fn read(&mut self, event: Event, range: Range<usize>) {
        let is_escaped = matches!(event, Event::Text(_))
            && range.start > self.read_to
            && self.source[..range.start].ends_with('\\');
        let start = range.start - usize::from(is_escaped);
        if let Some((wrapper, from)) = self.opening.take() {
            self.builder.push(PieceKind::Open(wrapper), from..start.max(from), "");
        }
        let end = range.end;
        match event {
            Event::Start(tag) => return self.start(&tag, range),
            Event::End(tag) => self.end(tag, range),
            Event::Html(_) => self.html_line(range),
            Event::InlineHtml(_) => self.html.read(self.builder, &self.source[range], start),
            Event::Rule => self.builder.horizontal_rule(start),
            _ if self.in_code || self.html.is_skipping() => {}
            Event::Text(text) if *text != self.source[range.clone()] => {
                self.builder.encoded(range, &text)
            }
            Event::Text(text) if is_escaped && !text.is_empty() => {
                let after = self.source.ceil_char_boundary(range.start + 1);
                self.builder.encoded(start..after, &self.source[range.start..after]);
                self.builder.prose(after..end);
            }
            // The parser gives a wikilink's words as they were typed, even over two lines.
            Event::Text(text) if text.contains('\n') => self.builder.html_text(&text, start),
            Event::Text(_) => self.builder.prose(range),
            Event::SoftBreak => self.line_break(PieceKind::SoftBreak, end),
            // The spaces may be the next line's indentation.
            // The spaces before the line's end may be the next line's indentation.
            Event::HardBreak
                if !["  ", "\\"]
                    .iter()
                    .any(|mark| self.builder.source[start..].starts_with(mark)) =>
            {
                self.line_break(PieceKind::SoftBreak, end)
            }
            Event::HardBreak => self.line_break(PieceKind::HardBreak, end),
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => {
                self.builder.code.push(range.clone());
                self.builder.mask(range)
            }
            Event::FootnoteReference(_) => self.builder.hidden(range),
            Event::TaskListMarker(_) => {}
        }
        self.read_to = end;
    }

    fn start(&mut self, tag: &Tag, range: Range<usize>) {
        let (at, typed) = (range.start, self.builder.source);
        self.depth += 1;
        self.read_to = at;
        match *tag {
            Tag::Emphasis | Tag::Strong | Tag::Strikethrough => {
                // A single tilde strikes out in some dialects only.
                match typed.as_bytes()[at..] {
                    [b'~', b'~', ..] => self.builder.enclose(Content::NotProse, range.end),
                    [b'~', ..] => self.builder.enclose(Content::Guarded, range.end),
                    _ => {}
                }
                self.opening = Some((Wrapper::Emphasis, at));
            }
            Tag::Link { link_type, .. } => {
                self.opening = Some((Wrapper::Tag, at));
                self.builder.in_label = is_label(link_type);
            }
            Tag::Image { link_type, .. } => {
                self.builder.begin_aside();
                self.builder.in_label = is_label(link_type);
            }
            Tag::Heading { level, .. } => self.builder.begin(Role::Heading(level as u8), at),
            Tag::Paragraph if self.depth == 1 => {
                // Whoever pipes Markdown may have meant this as code.
                if self.format == Format::Pasted && typed[..at].ends_with("    ") {
                    self.builder.enclose(Content::Guarded, range.end);
                }
                self.builder.begin(Role::Lead, at);
            }
            Tag::BlockQuote(_) => {
                self.builder.end();
                let label =
                    typed[at..].strip_prefix('>').unwrap_or_default().trim_start_matches(' ');
                let callout = dialects::callout(typed, typed.len() - label.len());
                match callout {
                    Some(kind) => self.builder.enclose(Content::named(kind), range.end),
                    None => self.builder.quotations += 1,
                }
                self.callouts.push(callout.is_some());
            }
            Tag::CodeBlock(_) => {
                self.builder.end();
                self.builder.code.push(range);
                self.in_code = true;
            }
            _ => self.builder.end(),
        }
    }

    fn end(&mut self, tag: TagEnd, range: Range<usize>) {
        self.depth -= 1;
        let mark = self.read_to.min(range.end)..range.end;
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough => {
                self.builder.push(PieceKind::Close(Wrapper::Emphasis), mark, "");
            }
            TagEnd::Link => {
                // The parser leaves the `[]` of a collapsed link out of its range.
                let suffix = if self.source[mark.end..].starts_with("[]") && self.builder.in_label {
                    2
                } else {
                    0
                };
                self.builder.push(
                    PieceKind::Close(Wrapper::Tag),
                    mark.start..mark.end + suffix,
                    "",
                );
                self.builder.in_label = false;
            }
            TagEnd::Image => {
                self.builder.end_aside();
                self.builder.hidden(range);
                self.builder.in_label = false;
            }
            _ => {
                if tag == TagEnd::HtmlBlock {
                    self.builder.syntax = Syntax::Html;
                    let start = self.read_to - self.html_block.len();
                    self.html.read(self.builder, &self.html_block, start);
                    self.html_block.clear();
                    self.builder.syntax = Syntax::Markdown;
                    self.builder.elements.close(b"p");
                    self.open_elements = self.builder.elements.depth();
                }
                self.builder.elements.truncate(self.open_elements);
                self.open_elements = self.builder.elements.depth();
                self.html.stop_skipping(self.builder, self.read_to);
                self.builder.end();
                if matches!(tag, TagEnd::BlockQuote(_)) && self.callouts.pop() == Some(false) {
                    self.builder.quotations = self.builder.quotations.saturating_sub(1);
                }
                self.in_code = false;
            }
        }
    }

    fn html_line(&mut self, line: Range<usize>) {
        if !self.html_block.is_empty() {
            self.html_block
                .extend(std::iter::repeat_n(' ', line.start.saturating_sub(self.read_to)));
        }
        self.html_block.push_str(&self.source[line]);
    }

    /// Markdown would join a headline to the paragraph under it, but its writer would not.
    fn line_break(&mut self, kind: PieceKind, next_line: usize) {
        let is_headline = self.depth == 1
            && !self.builder.text().is_empty()
            && self.builder.is_on_first_line()
            && layout::lines(self.source, next_line..self.source.len()).next().is_some_and(
                |next| {
                    !layout::ends_sentence(self.builder.text())
                        && layout::is_headline_over(self.builder.text(), next.trim().text)
                },
            );
        match is_headline {
            true => self.builder.end(),
            false => self.builder.line_break(kind),
        }
    }
}

/// Whether a link's words also say where it leads.
fn is_label(link: LinkType) -> bool {
    !matches!(
        link,
        LinkType::Inline | LinkType::Reference | LinkType::WikiLink { has_pothole: true }
    )
}
