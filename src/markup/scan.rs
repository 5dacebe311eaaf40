//! Finds the holes of a source before it is parsed, as a parser would take the `_` or `<` inside
//! them for markup.

use memchr::memchr3_iter;

use super::hole::{Hole, HoleKind};
use super::{Format, addresses, dialects, tags};

/// In order, and never overlapping.
pub fn holes(source: &str, start: usize, format: Format) -> Vec<Hole> {
    let bytes = source.as_bytes();
    let mut holes = each(memchr3_iter(b'{', b'<', b'[', bytes), |at| tags::at(source, at, format));
    tags::pair(source, &mut holes);
    holes.extend(each(memchr3_iter(b':', b'@', b'.', bytes), |at| {
        Some(Hole::new(addresses::around(source, at)?, HoleKind::Word))
    }));
    if format.is_markdown() {
        holes.extend(dialects::holes(source, start));
    }
    holes.sort_by_key(|hole| (hole.range.start, std::cmp::Reverse(hole.range.end)));
    holes.dedup_by(|next, kept| next.range.start < kept.range.end);
    holes
}

fn each(
    candidates: impl Iterator<Item = usize>,
    read: impl Fn(usize) -> Option<Hole>,
) -> Vec<Hole> {
    let mut found: Vec<Hole> = Vec::new();
    for at in candidates {
        if found.last().is_none_or(|last| at >= last.range.end) {
            found.extend(read(at));
        }
    }
    found
}
