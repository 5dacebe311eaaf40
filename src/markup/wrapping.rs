//! Pairs the marks of a block's emphasis and links, so that a fix can move them with their words.

use super::block::{Piece, PieceKind, Wrapping};

/// In the order in which they open. There are none unless every mark has its partner, and words.
pub fn of(pieces: &[Piece], source: &str) -> Vec<Wrapping> {
    paired(pieces, source).unwrap_or_default()
}

fn paired(pieces: &[Piece], source: &str) -> Option<Vec<Wrapping>> {
    let (mut wrappings, mut innermost) = (Vec::<Wrapping>::new(), None);
    for piece in pieces {
        let mark = || source.get(piece.source.clone()).map(Box::from);
        match piece.kind {
            PieceKind::Open(kind) => {
                let text = piece.text.clone();
                let outer = innermost.replace(wrappings.len());
                wrappings.push(Wrapping {
                    kind,
                    open: mark()?,
                    close: Box::default(),
                    text,
                    outer,
                });
            }
            PieceKind::Close(kind) => {
                let wrapping = &mut wrappings[innermost?];
                (wrapping.close, wrapping.text.end) = (mark()?, piece.text.end);
                let is_partner = kind == wrapping.kind
                    && element(&wrapping.open).eq_ignore_ascii_case(element(&wrapping.close));
                if !is_partner || wrapping.text.is_empty() {
                    return None;
                }
                innermost = wrapping.outer;
            }
            _ => {}
        }
    }
    innermost.is_none().then_some(wrappings)
}

/// The name in an HTML tag, which other marks do not have.
fn element(mark: &str) -> &str {
    let tag = mark.strip_prefix('<').unwrap_or_default().trim_start_matches('/');
    &tag[..tag.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(tag.len())]
}

impl Wrapping {
    pub fn is_link(&self) -> bool {
        self.open.starts_with('[') || element(&self.open).eq_ignore_ascii_case("a")
    }
}
