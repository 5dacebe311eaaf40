//! HTML, as a whole page or inside Markdown.
//!
//! No tree is built: a page is read tag by tag, so half-typed markup harms only its own block.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Token, Tokenizer, naive_next_state};

use super::block::{PieceKind, Wrapper};
use super::builder::Builder;
use super::context::Context;
use super::element::{self, Element};
use super::sections::Role;
use super::syntax::Syntax;

pub fn read(builder: &mut Builder, start: usize) {
    builder.syntax = Syntax::Html;
    let source = builder.filled_source();
    let mut html = Html::default();
    html.read(builder, &source[start..], start);
    html.stop_skipping(builder, source.len());
}

/// The state that lasts from one stretch of HTML to the next.
#[derive(Default)]
pub struct Html {
    /// The element whose content is being passed over, and where it starts.
    skipping: Option<(Vec<u8>, usize)>,
}

#[derive(Default)]
struct StartTag<'a> {
    name: Vec<u8>,
    range: Range<usize>,
    is_self_closing: bool,
    attributes: Vec<Attribute<'a>>,
}

struct Attribute<'a> {
    name: &'a str,
    value: &'a str,
    start: usize,
    quote: Option<char>,
}

impl Html {
    /// Reads `html`, which stands at `start` in the source.
    pub fn read(&mut self, builder: &mut Builder, html: &str, start: usize) {
        let mut at = 0;
        while at < html.len() {
            at += self.read_some(builder, &html[at..], start + at);
        }
    }

    /// Stops after a `<title/>` or a `<script/>`, whose end tag the tokenizer would wait for, and
    /// says how much it has read.
    fn read_some(&mut self, builder: &mut Builder, html: &str, start: usize) -> usize {
        let mut tag = StartTag::default();
        let mut read_to = 0;
        // Text is what lies between tags: the tokenizer's own has lost its entities' places.
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent, span: Span<usize>| {
            let end = html.floor_char_boundary(span.end).max(read_to);
            let from = html.floor_char_boundary(span.start).clamp(read_to, end);
            let range = start + from..start + end;
            match event {
                CallbackEvent::String { .. }
                | CallbackEvent::Error(_)
                | CallbackEvent::AttributeValue { .. } => return None,
                CallbackEvent::AttributeName { .. } => {
                    tag.attributes.extend(Attribute::read(html, from..end, start));
                    return None;
                }
                CallbackEvent::CloseStartTag { .. } => {}
                _ => self.text(builder, &html[read_to..from], start + read_to),
            }
            read_to = end;
            match event {
                CallbackEvent::OpenStartTag { name } => {
                    name.clone_into(&mut tag.name);
                    tag.attributes.clear();
                    tag.range = range;
                    read_to = from;
                }
                CallbackEvent::CloseStartTag { self_closing } => {
                    (tag.range.end, tag.is_self_closing) = (range.end, self_closing);
                    self.start_tag(builder, &tag);
                    return (self_closing && naive_next_state(&tag.name).is_some()).then_some(end);
                }
                CallbackEvent::EndTag { name } => self.end_tag(builder, name, range),
                _ if self.is_skipping() => {}
                _ => builder.comment(range),
            }
            None
        });
        emitter.naively_switch_states(true);
        let stop = Tokenizer::new_with_emitter(html, emitter).flatten().next();
        stop.unwrap_or_else(|| {
            self.text(builder, &html[read_to..], start + read_to);
            html.len()
        })
    }

    pub fn is_skipping(&self) -> bool {
        self.skipping.is_some()
    }

    pub fn stop_skipping(&mut self, builder: &mut Builder, end: usize) {
        if let Some((name, start)) = self.skipping.take() {
            builder.code.push(start..end);
            match Element::named(&name) {
                Element::Code => builder.mask(start..end.max(start)),
                Element::Mark => builder.hidden(start..end.max(start)),
                _ => {}
            }
        }
    }

    fn text(&self, builder: &mut Builder, content: &str, start: usize) {
        if !self.is_skipping() {
            builder.html_text(content, start);
        }
    }

    /// Whether a tag is passed over. An unclosed `<code>` or `<sup>` ends with its paragraph.
    fn skips(&mut self, builder: &mut Builder, element: Element, at: usize) -> bool {
        let is_inline = |(name, _): &(Vec<u8>, usize)| Element::named(name) != Element::Foreign;
        if element == Element::Block(Role::Body) && self.skipping.as_ref().is_some_and(is_inline) {
            self.stop_skipping(builder, at);
        }
        self.is_skipping()
    }

    fn start_tag(&mut self, builder: &mut Builder, tag: &StartTag) {
        let range = tag.range.clone();
        // Raised letters end a word, as in "prof.<sup>ssa</sup>".
        let is_suffix =
            tag.name == b"sup" && builder.source[range.end..].starts_with(char::is_alphabetic);
        let element = if is_suffix { Element::Inline } else { Element::named(&tag.name) };
        if self.skips(builder, element, range.start) {
            return;
        }
        tag.open(builder, element);
        builder.fields.extend(tag.field(builder.source));
        match element {
            Element::Block(role) => builder.begin(role, range.start),
            Element::Blockquote => {
                builder.begin(Role::Body, range.start);
                builder.quotations += 1;
            }
            Element::Rule => builder.horizontal_rule(range.start),
            Element::Break => builder.hard_break(range.clone()),
            Element::Foreign => builder.end(),
            _ => {}
        }
        let is_described = tag.describe(builder);
        match element {
            Element::Block(_) if is_described => {
                builder.hidden(range);
                builder.end();
            }
            Element::Block(_) | Element::Blockquote | Element::Rule | Element::Break => {}
            _ if tag.is_self_closing || element == Element::Void => builder.hidden(range),
            Element::Quote => builder.push(PieceKind::Opaque, range, "“"),
            Element::Inline => builder.push(PieceKind::Open(Wrapper::Tag), range, ""),
            _ => self.skipping = Some((tag.name.clone(), range.start)),
        }
    }

    fn end_tag(&mut self, builder: &mut Builder, name: &[u8], range: Range<usize>) {
        if self.skipping.as_ref().is_some_and(|(skipped, _)| skipped == name) {
            return self.stop_skipping(builder, range.end);
        }
        let element = Element::named(name);
        match element {
            _ if self.skips(builder, element, range.start) => {}
            Element::Block(_) => builder.end(),
            Element::Blockquote => {
                builder.end();
                builder.quotations = builder.quotations.saturating_sub(1);
            }
            Element::Quote => builder.push(PieceKind::Opaque, range, "”"),
            _ => builder.push(PieceKind::Close(Wrapper::Tag), range, ""),
        }
        if !self.is_skipping() {
            builder.elements.close(name);
        }
    }
}

impl StartTag<'_> {
    fn get(&self, name: &str) -> Option<&Attribute<'_>> {
        self.attributes.iter().find(|attribute| attribute.name.eq_ignore_ascii_case(name))
    }

    /// Ends the elements that this tag implies the end of, and enters its own.
    fn open(&self, builder: &mut Builder, element: Element) {
        let (name, elements) = (&self.name[..], &mut builder.elements);
        if matches!(element, Element::Block(_) | Element::Blockquote | Element::Rule) {
            elements.close(b"p");
        }
        if element::ends_at_sibling(name) && elements.innermost() == Some(name) {
            elements.close(name);
        }
        let value = |name| self.get(name).map_or("", |attribute| attribute.value);
        let mut languages = ["lang", "xml:lang"].into_iter().map(value);
        let language = languages.find(|tag| tag.starts_with(char::is_alphabetic));
        let has_content = matches!(
            element,
            Element::Block(_) | Element::Blockquote | Element::Inline | Element::Quote
        );
        if name == b"html" {
            // Front matter knows its text better than the template around it does.
            builder.language = builder.language.take().or(language.map(str::to_owned));
        } else if has_content && !self.is_self_closing && name != b"meta" {
            let content = element::content(name, value("class"), value("style"));
            elements.open(name, Context { language: language.map(Into::into), content });
        }
    }

    /// What this tag declares of the page.
    fn field(&self, source: &str) -> Option<(String, String)> {
        let value = |name| self.get(name).map(|attribute| attribute.value);
        let key = || value("itemprop").or(value("property")).or(value("name"));
        let (key, value) = match &self.name[..] {
            b"meta" => (key()?, value("content")?),
            b"time" => (key().unwrap_or("time"), value("datetime")?),
            b"script" if !self.is_self_closing && value("type")?.ends_with("ld+json") => {
                let (json, _) = source[self.range.end..].split_once("</")?;
                return Some(("script".to_owned(), json.to_owned()));
            }
            _ => return None,
        };
        let decoded = Tokenizer::new(value).flatten().filter_map(|token| match token {
            Token::String(text) => Some(String::from_utf8_lossy(&text).into_owned()),
            _ => None,
        });
        Some((key.to_owned(), decoded.collect()))
    }

    /// Reads the attribute that is prose, if there is one.
    fn describe(&self, builder: &mut Builder) -> bool {
        let get = |name| self.get(name);
        let is_summary = |key: &Attribute| {
            let key = key.value.rsplit(':').next().unwrap_or_default();
            key.eq_ignore_ascii_case("description") || key.eq_ignore_ascii_case("title")
        };
        let prose = match &self.name[..] {
            b"meta" => {
                get("name").or(get("property")).filter(|key| is_summary(key)).and(get("content"))
            }
            _ => get("alt"),
        };
        let Some(prose) = prose else { return false };
        builder.caption(prose.value, prose.start, Syntax::Attribute(prose.quote));
        true
    }
}

impl<'a> Attribute<'a> {
    /// The attribute whose name is at `name` in `html`, with its value as it was typed.
    fn read(html: &'a str, name: Range<usize>, start: usize) -> Option<Self> {
        let rest = html[name.end..].trim_ascii_start().strip_prefix('=')?.trim_ascii_start();
        let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
        let rest = &rest[usize::from(quote.is_some())..];
        let length = match quote {
            Some(quote) => rest.find(quote)?,
            None => rest.find(|c: char| c == '>' || c.is_ascii_whitespace())?,
        };
        let start = start + html.len() - rest.len();
        Some(Self { name: &html[name], value: &rest[..length], start, quote })
    }
}
