//! The headings that a link in the same text points to. A link names one by its words, so a fix
//! would break it.

use std::collections::HashSet;

use percent_encoding::percent_decode_str;

pub struct Anchors(HashSet<String>);

impl Anchors {
    /// Takes whatever follows a `#` for a link's target: one too many only costs a safe fix.
    pub fn of(source: &str) -> Self {
        let targets = source.split('#').skip(1).filter(|rest| !rest.starts_with(' '));
        let target = |rest: &str| {
            let end = rest.find([')', ']', '|', '"', '>', '\n']).unwrap_or(rest.len());
            let target = rest[..end].split("' ").next().unwrap_or_default();
            skeleton(&percent_decode_str(target).decode_utf8_lossy())
        };
        Self(targets.map(target).collect())
    }

    pub fn include(&self, heading: &str) -> bool {
        self.0.contains(&skeleton(heading))
    }
}

/// The consonants, on which all generators agree, whatever they do to accents, marks and repeats.
fn skeleton(text: &str) -> String {
    let letters = text.chars().map(|c| c.to_ascii_lowercase());
    letters.filter(|c| c.is_ascii_lowercase() && !"aeiou".contains(*c)).collect()
}
