//! HTML, as a whole page or inside Markdown.
//!
//! No tree is built: a page is read tag by tag, so half-typed markup harms only its own block.

use std::convert::Infallible;
use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Token, Tokenizer};

use super::block::{PieceKind, Wrapper};
use super::builder::Builder;
use super::sections::Role;
use super::syntax::Syntax;

pub fn read(builder: &mut Builder, start: usize) {
    builder.syntax = Syntax::Html;
    let source = builder.filled_source();
    let mut html = Html::default();
    html.read(builder, &source[start..], start);
    html.stop_skipping(builder, source.len());
}

/// Reads text that stands at `start` in the source, decoding entities and collapsing white space.
pub fn text(builder: &mut Builder, text: &str, start: usize) {
    let (mut copied, mut at) = (0, 0);
    while let Some(found) = text.as_bytes()[at..].iter().position(|b| b"&\n\r\t".contains(b)) {
        at += found;
        let rest = &text[at..];
        if !rest.starts_with('&') {
            let from = copied + text[copied..at].trim_ascii_end().len();
            at = text.len() - rest.trim_ascii_start().len();
            builder.prose(start + copied..start + from);
            builder.space(PieceKind::SoftBreak, start + from..start + at);
        } else if let Some((length, decoded)) = entity(rest) {
            builder.prose(start + copied..start + at);
            builder.encoded(start + at..start + at + length, &decoded);
            at += length;
        } else {
            at += 1;
            continue;
        }
        copied = at;
    }
    builder.prose(start + copied..start + text.len());
}

/// The length and the meaning of the entity that starts `text`.
fn entity(text: &str) -> Option<(usize, String)> {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
    let entity = &text[..text.len() - rest.strip_prefix(';').unwrap_or(rest).len()];
    let mut decoded = Tokenizer::new(entity).flatten().find_map(|token| match token {
        Token::String(decoded) => String::from_utf8(decoded.value.0).ok(),
        _ => None,
    })?;
    // With no semicolon of its own, as in "&#32Marta", the letters after it are plain text.
    let first = decoded.ceil_char_boundary(1);
    let own = entity.strip_suffix(&decoded[first..]).unwrap_or(entity);
    decoded.truncate(decoded.len() - (entity.len() - own.len()));
    (decoded != own).then_some((own.len(), decoded))
}

/// What an element does to the prose in and around it.
#[derive(Clone, Copy, PartialEq)]
enum Element {
    Block(Role),
    Blockquote,
    Rule,
    Break,
    Inline,
    Quote,
    /// Has no content, but may have an `alt`.
    Void,
    /// Stands for a word in its sentence.
    Code,
    /// A footnote mark or an icon, which its sentence reads past.
    Mark,
    /// Holds no prose.
    Foreign,
}

impl Element {
    fn named(name: &[u8]) -> Self {
        match name {
            b"title" => Self::Block(Role::Title),
            [b'h', level @ b'1'..=b'6'] => Self::Block(Role::Heading(level - b'0')),
            b"address" | b"article" | b"aside" | b"body" | b"button" | b"caption" | b"center"
            | b"dd" | b"details" | b"div" | b"dl" | b"dt" | b"figcaption" | b"figure"
            | b"footer" | b"form" | b"head" | b"header" | b"html" | b"legend" | b"li" | b"main"
            | b"meta" | b"nav" | b"ol" | b"option" | b"p" | b"section" | b"summary" | b"table"
            | b"td" | b"th" | b"tr" | b"ul" => Self::Block(Role::Body),
            b"blockquote" => Self::Blockquote,
            b"hr" => Self::Rule,
            b"br" => Self::Break,
            b"q" => Self::Quote,
            b"area" | b"embed" | b"img" | b"input" | b"link" | b"source" | b"wbr" => Self::Void,
            b"code" | b"kbd" | b"math" | b"samp" | b"tt" | b"var" => Self::Code,
            b"rt" | b"sup" | b"svg" => Self::Mark,
            b"iframe" | b"noscript" | b"pre" | b"script" | b"style" | b"textarea" => Self::Foreign,
            _ => Self::Inline,
        }
    }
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
                }
                CallbackEvent::EndTag { name } => self.end_tag(builder, name, range),
                _ if self.is_skipping() => {}
                _ => builder.comment(range),
            }
            None::<Infallible>
        });
        emitter.naively_switch_states(true);
        let Ok(()) = Tokenizer::new_with_emitter(html, emitter).finish();
        self.text(builder, &html[read_to..], start + read_to);
    }

    pub fn is_skipping(&self) -> bool {
        self.skipping.is_some()
    }

    pub fn stop_skipping(&mut self, builder: &mut Builder, end: usize) {
        if let Some((name, start)) = self.skipping.take() {
            match Element::named(&name) {
                Element::Code => builder.mask(start..end.max(start)),
                Element::Mark => builder.hidden(start..end.max(start)),
                _ => {}
            }
        }
    }

    fn text(&self, builder: &mut Builder, content: &str, start: usize) {
        if !self.is_skipping() {
            text(builder, content, start);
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
        match element {
            Element::Block(role) => builder.begin(role, range.start),
            Element::Blockquote => {
                builder.begin(Role::Body, range.start);
                builder.quotations += 1;
            }
            Element::Rule => builder.horizontal_rule(range.start),
            Element::Break if builder.follows_hard_break() => builder.end(),
            Element::Break => builder.space(PieceKind::HardBreak, range.clone()),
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
    }
}

impl StartTag<'_> {
    /// Reads the attributes that are prose, or that name the page's language.
    fn describe(&self, builder: &mut Builder) -> bool {
        let get = |name| self.attributes.iter().find(|a| a.name.eq_ignore_ascii_case(name));
        let is_summary = |key: &Attribute| {
            let key = key.value.rsplit(':').next().unwrap_or_default();
            key.eq_ignore_ascii_case("description") || key.eq_ignore_ascii_case("title")
        };
        let prose = match &self.name[..] {
            b"html" => {
                let declared = get("lang").map(|lang| lang.value.to_owned());
                builder.language = builder.language.take().or(declared);
                None
            }
            b"meta" => {
                get("name").or(get("property")).filter(|key| is_summary(key)).and(get("content"))
            }
            _ => get("alt"),
        };
        let Some(prose) = prose else { return false };
        let syntax = std::mem::replace(&mut builder.syntax, Syntax::Attribute(prose.quote));
        builder.begin_aside();
        text(builder, prose.value, prose.start);
        builder.end_aside();
        builder.syntax = syntax;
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
