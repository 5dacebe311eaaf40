//! What HTML's elements mean for their prose.

use super::context::Content;
use super::sections::Role;

/// Parts of the class names that themes give to the line with the writer's name.
const BYLINES: [&str; 4] = ["byline", "author", "autore", "firma"];

/// What an element does to the prose in and around it.
#[derive(Clone, Copy, PartialEq)]
pub enum Element {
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
    pub fn named(name: &[u8]) -> Self {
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
            b"area" | b"base" | b"col" | b"track" | b"embed" | b"img" | b"input" | b"link"
            | b"source" | b"wbr" => Self::Void,
            b"code" | b"kbd" | b"math" | b"samp" | b"tt" | b"var" => Self::Code,
            b"sup" | b"svg" => Self::Mark,
            b"iframe" | b"noscript" | b"pre" | b"script" | b"style" | b"textarea" => Self::Foreign,
            _ => Self::Inline,
        }
    }
}

/// What an element holds, by its name, its classes and its `style`.
pub fn content(name: &[u8], class: &str, style: &str) -> Content {
    // A theme puts a post's tags and its author among the classes of the whole page.
    let is_page = matches!(name, b"html" | b"body" | b"main" | b"article");
    let class = if is_page { String::new() } else { class.to_ascii_lowercase() };
    match name {
        b"s" | b"del" | b"strike" | b"rp" | b"rt" => Content::NotProse,
        _ if style.contains("line-through") => Content::NotProse,
        _ if Content::named(&class) == Content::Quotation => Content::Quotation,
        _ if BYLINES.iter().any(|part| class.contains(part)) => Content::Guarded,
        b"address" | b"q" => Content::Guarded,
        b"a" | b"abbr" | b"audio" | b"b" | b"bdi" | b"big" | b"em" | b"fieldset" | b"font"
        | b"hgroup" | b"i" | b"ins" | b"label" | b"mark" | b"nobr" | b"o:p" | b"picture"
        | b"small" | b"span" | b"strong" | b"sub" | b"sup" | b"tbody" | b"tfoot" | b"thead"
        | b"time" | b"u" | b"video" => Content::Plain,
        _ if Element::named(name) == Element::Inline => {
            Content::named(&String::from_utf8_lossy(name))
        }
        _ => Content::Plain,
    }
}

/// Whether an element needs no end tag before the next of its kind.
pub fn ends_at_sibling(name: &[u8]) -> bool {
    matches!(name, b"li" | b"dt" | b"dd" | b"td" | b"th" | b"tr" | b"option")
}
