//! How new words are written so that the source reads them as words.

use super::MASK;

/// The language that a block's prose is embedded in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Syntax {
    #[default]
    Plain,
    Markdown,
    Html,
    /// An HTML attribute's value, with the quotation mark around it.
    Attribute(Option<char>),
    /// An argument of a shortcode or a component, with the character that opens it.
    Argument(Option<char>),
    Subtitles,
    FrontMatter(Scalar),
}

/// The ways in which YAML and TOML write a string.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    Bare,
    /// YAML's indented lines after `|` or `>`.
    Indented,
    DoubleQuoted,
    /// YAML's single quotes, in which an apostrophe is doubled.
    SingleQuoted,
    /// TOML's single quotes, which have no escapes.
    Literal,
}

impl Syntax {
    /// `text` as source, or `None` where this syntax has no way to write it.
    pub fn escape(self, text: &str) -> Option<String> {
        let mut escaped = String::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            match (self, c) {
                (_, MASK | '{' | '}') => return None,
                _ if c.is_control() => return None,
                (Self::Attribute(None), _) if !c.is_alphanumeric() => return None,
                (Self::Argument(quote), _) if Some(c) == quote || "\\<>[]".contains(c) => {
                    return None;
                }
                (_, '&') if text[at..].starts_with("& ") => escaped.push(c),
                (
                    Self::Markdown,
                    '\\' | '*' | '_' | '`' | '[' | ']' | '<' | '&' | '~' | '|' | '#',
                )
                | (Self::FrontMatter(Scalar::DoubleQuoted), '\\' | '"') => {
                    escaped.extend(['\\', c])
                }
                (Self::Html | Self::Attribute(_), '&') => escaped.push_str("&amp;"),
                (Self::Html | Self::Attribute(_), '<') => escaped.push_str("&lt;"),
                (Self::Attribute(Some('"')), '"') => escaped.push_str("&quot;"),
                (Self::Attribute(Some('\'')), '\'') => escaped.push_str("&#39;"),
                (Self::FrontMatter(Scalar::SingleQuoted), '\'') => escaped.push_str("''"),
                (Self::Subtitles, '<' | '>' | '&')
                | (Self::FrontMatter(Scalar::Bare), ':' | '#')
                | (Self::FrontMatter(Scalar::Literal), '\'') => return None,
                _ => escaped.push(c),
            }
        }
        Some(escaped)
    }

    /// Whether a character that is now prose could become markup if its neighbour changed.
    pub fn is_volatile(self, c: char) -> bool {
        match self {
            Self::Markdown => "\\*_`<&~".contains(c),
            Self::Html | Self::Attribute(_) | Self::Argument(_) | Self::Subtitles => {
                "<&".contains(c)
            }
            Self::FrontMatter(Scalar::Bare) => ":#".contains(c),
            Self::FrontMatter(_) | Self::Plain => false,
        }
    }

    /// Whether a line that starts with these characters is still read as the same prose.
    pub fn may_start_line(self, mut line: impl Iterator<Item = char>) -> bool {
        let Some(first) = line.next() else { return true };
        let is_marker = match self {
            Self::Html | Self::Attribute(_) | Self::Argument(_) => return true,
            Self::Markdown if first.is_ascii_digit() => {
                line.take(10).find(|c| !c.is_ascii_digit()).is_some_and(|c| ".)".contains(c))
            }
            Self::FrontMatter(Scalar::Bare) => first.is_ascii_punctuation(),
            Self::FrontMatter(_) => false,
            Self::Markdown | Self::Plain | Self::Subtitles => "-+#>=|:".contains(first),
        };
        !is_marker && first != ' '
    }
}
