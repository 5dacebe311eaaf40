//! Divides a document into sections, each of which tells one story.

use super::block::{Block, BlockKind};
use super::layout;

/// What a block is to the document around it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    /// The document's own title, which outranks every heading but the first level.
    Title,
    Heading(u8),
    /// A paragraph that is the title if it comes first and looks like one.
    Lead,
    #[default]
    Body,
    /// A description of the document or of an image.
    Aside,
}

/// Numbers the sections of `blocks`. `rules` are the offsets of horizontal rules, in order.
pub fn number(blocks: &mut [(Block, Role)], rules: &[usize]) {
    let level = |(block, role): &(Block, Role)| match role {
        _ if block.kind != BlockKind::Headline => None,
        Role::Heading(level) => Some(*level),
        _ => Some(1),
    };
    let is_entry =
        |entry: &(Block, Role)| level(entry).is_some() && starts_with_time(&entry.0.text);
    let top_level = blocks.iter().filter_map(level).min();
    let is_live_blog = blocks.iter().filter(|entry| is_entry(entry)).count() > 1;

    let mut rules = rules.iter().peekable();
    let (mut section, mut has_body, mut has_heading) = (0, false, false);
    for entry in blocks {
        let mut starts_section = level(entry).is_some_and(|level| Some(level) == top_level)
            || (is_live_blog && is_entry(entry));
        let (block, role) = entry;
        while rules.next_if(|&&rule| rule < block.source_start()).is_some() {
            starts_section = true;
        }
        if starts_section && has_body {
            (section, has_body) = (section + 1, false);
        }
        block.section = section;
        match role {
            Role::Heading(_) => has_heading = true,
            // A kicker or a byline above the first heading belongs with it.
            Role::Lead | Role::Body => has_body |= has_heading || !layout::is_headline(&block.text),
            Role::Title | Role::Aside => {}
        }
    }
}

/// Whether one of the first two words is a time, as in "14:05", "Ore 9.30" or "9.30am".
fn starts_with_time(heading: &str) -> bool {
    let is_time = |word: &str| {
        let digits = word.trim_matches(|c: char| !c.is_ascii_digit());
        digits.split_once([':', '.']).is_some_and(|(hour, minute)| {
            hour.parse::<u8>().is_ok_and(|hour| hour < 24)
                && minute.len() == 2
                && minute.parse::<u8>().is_ok_and(|minute| minute < 60)
        })
    };
    heading.split_whitespace().take(2).any(is_time)
}
