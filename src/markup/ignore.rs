//! The comments with which a writer says "I meant it".

use std::collections::HashMap;
use std::ops::Range;

use super::syntax::Syntax;
use super::{Format, layout};
use crate::common::Edit;

/// Stands for the rule in a comment that names none.
const EVERY_RULE: &str = "";
/// Tags this long may lie between a comment and the first word of its block.
const LONGEST_OPENING_MARKUP: usize = 1000;

/// What a writer may put after "equa" when she means one of its comments.
const COMMAND_WORDS: [&str; 6] = ["ignore", "disable", "enable", "off", "skip", "allow"];

/// What an ignore comment can name: a paragraph with its markup and the images inside it.
pub struct Unit {
    pub range: Range<usize>,
    pub syntax: Syntax,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Command {
    IgnoreNext,
    IgnoreThis,
    IgnoreLine,
    IgnoreFile,
    Disable,
    Enable,
}

pub(super) struct Directive<'s> {
    command: Command,
    rules: Vec<&'s str>,
    range: Range<usize>,
}

impl<'s> Directive<'s> {
    /// Reads the comment at `range`, in whatever delimiters. A reason may follow `--`.
    pub fn read(source: &'s str, range: Range<usize>) -> Option<Self> {
        let comment = source[range.clone()].trim_matches(|c: char| !c.is_alphanumeric());
        let mut words = comment
            .strip_prefix("equa-")?
            .split(|c: char| c.is_whitespace() || matches!(c, ',' | ':'))
            .filter(|word| !word.is_empty())
            .take_while(|word| word.starts_with(char::is_alphanumeric));
        let command = words.next()?.parse().ok()?;
        let mut rules: Vec<_> = words.collect();
        if rules.is_empty() {
            rules.push(EVERY_RULE);
        }
        Some(Self { command, rules, range })
    }
}

#[derive(Debug, Default)]
pub struct Suppressions {
    by_rule: HashMap<String, Silences>,
}

#[derive(Debug, Default)]
struct Silences {
    /// In order, and never overlapping.
    ignored: Vec<Range<usize>>,
    /// The offsets at which the rule is turned off (`true`) or on again, in order.
    switches: Vec<(usize, bool)>,
}

impl Suppressions {
    /// `labels` are silenced too: words that are not the writer's to change.
    pub(super) fn new(
        source: &str,
        directives: &[Directive],
        units: &[Unit],
        labels: impl Iterator<Item = Range<usize>>,
    ) -> Self {
        let mut by_rule = HashMap::<_, Silences>::new();
        for label in labels {
            by_rule.entry(EVERY_RULE.to_owned()).or_default().ignored.push(label);
        }
        let mut line = 0..0;
        for Directive { command, rules, range } in directives {
            let next = units.partition_point(|unit| unit.range.start < range.start);
            let ignored = match command {
                Command::IgnoreNext => units.get(next).map(|unit| unit.range.clone()),
                Command::IgnoreThis => unit_of(source, range, &units[..next], units.get(next)),
                Command::IgnoreLine => {
                    if !line.contains(&range.start) {
                        line = layout::line_around(source, range.start).range();
                    }
                    Some(line.clone())
                }
                Command::IgnoreFile => Some(0..usize::MAX),
                Command::Disable | Command::Enable => None,
            };
            for &rule in rules {
                let silences = by_rule.entry(rule.to_owned()).or_default();
                silences.ignored.extend(ignored.clone());
                if matches!(command, Command::Disable | Command::Enable) {
                    silences.switches.push((range.start, *command == Command::Disable));
                }
            }
        }
        for Silences { ignored, .. } in by_rule.values_mut() {
            ignored.sort_by_key(|range| range.start);
            ignored.dedup_by(|next, kept| {
                let overlaps = next.start <= kept.end;
                if overlaps {
                    kept.end = kept.end.max(next.end);
                }
                overlaps
            });
        }
        Self { by_rule }
    }

    pub fn is_empty(&self) -> bool {
        self.by_rule.is_empty()
    }

    /// The names that the comments give as rules.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_rule.keys().map(String::as_str).filter(|&name| name != EVERY_RULE)
    }

    /// Whether an ignore comment silences this rule at this source offset.
    pub fn silences(&self, rule_id: &str, source_offset: usize) -> bool {
        let relevant = || [EVERY_RULE, rule_id].into_iter().filter_map(|id| self.by_rule.get(id));
        let is_ignored = relevant().any(|Silences { ignored, .. }| {
            let next = ignored.partition_point(|range| range.end <= source_offset);
            ignored.get(next).is_some_and(|range| range.start <= source_offset)
        });
        let last_switch = relevant().filter_map(|Silences { switches, .. }| {
            switches[..switches.partition_point(|&(at, _)| at <= source_offset)].last()
        });
        is_ignored || last_switch.max().is_some_and(|&(_, is_off)| is_off)
    }
}

/// The offset of the first thing that looks like an ignore comment, but is none, nor in `code`.
pub(super) fn first_slip(
    source: &str,
    directives: &[Directive],
    mut code: Vec<Range<usize>>,
) -> Option<usize> {
    code.extend(directives.iter().map(|directive| directive.range.clone()));
    code.sort_by_key(|range| range.start);
    let is_explained = |at| {
        code[..code.partition_point(|range| range.start <= at)]
            .last()
            .is_some_and(|r| r.contains(&at))
    };
    let looks_like_comment = |at: usize| {
        let rest = source.get(at..at + 4).filter(|name| name.eq_ignore_ascii_case("equa"));
        let rest = rest.map(|name| &source[at + name.len()..])?;
        let command =
            Some(rest.trim_start_matches(['-', '_', ':', ' '])).filter(|c| c.len() < rest.len())?;
        let word = command.split(|c: char| !c.is_alphabetic()).next()?.to_lowercase();
        // After a space it may be the Italian adjective, so only the very words count.
        let slips = usize::from(word.len() > 4 && !rest.starts_with(' '));
        let is_command = |known: &&str| strsim::osa_distance(known, &word) <= slips;
        let starts_word = !source[..at].ends_with(char::is_alphanumeric);
        Some(starts_word && !word.is_empty() && COMMAND_WORDS.iter().any(is_command))
    };
    let starts =
        memchr::memchr2_iter(b'q', b'Q', source.as_bytes()).filter_map(|q| q.checked_sub(1));
    starts.filter(|&at| looks_like_comment(at) == Some(true)).find(|&at| !is_explained(at))
}

/// The block that a comment stands in, at either end, or else the one before it.
fn unit_of(
    source: &str,
    comment: &Range<usize>,
    before: &[Unit],
    next: Option<&Unit>,
) -> Option<Range<usize>> {
    let previous = before.last();
    let ends_previous = previous.is_some_and(|unit| {
        source[..comment.start].trim_end_matches(' ').len() <= unit.range.end
            && !source[..comment.start].ends_with('\n')
    });
    let opens = |unit: &&Unit| {
        let gap = source.get(comment.end..unit.range.start).unwrap_or_default();
        !ends_previous && gap.len() <= LONGEST_OPENING_MARKUP && !gap.contains('\n')
    };
    next.filter(opens).or(previous).map(|unit| unit.range.clone())
}

/// The edit that silences a rule for the block at `source_offset`, where the format has comments.
pub fn ignore_comment(
    source: &str,
    format: Format,
    source_offset: usize,
    rule_id: &str,
) -> Option<Edit> {
    if !format.is_markdown() && format != Format::Html {
        return None;
    }
    let units = super::read(source, format).ok()?.units;
    let Unit { range, syntax } =
        units.into_iter().find(|unit| unit.range.contains(&source_offset))?;
    let comment = |command: Command| match (syntax, format) {
        (Syntax::FrontMatter(_), _) => format!("# equa-{command} {rule_id}"),
        (_, Format::Mdx) => format!("{{/* equa-{command} {rule_id} */}}"),
        _ => format!("<!-- equa-{command} {rule_id} -->"),
    };
    let line = layout::line_around(source, range.start);
    let indentation = &source[line.start.min(range.start)..range.start];
    let (at, text) = if indentation.trim().is_empty() {
        let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
        (range.start, format!("{}{newline}{indentation}", comment(Command::IgnoreNext)))
    } else if syntax == Syntax::Markdown {
        // A line above would split the list, table or quotation that the block is in.
        (range.end, format!(" {}", comment(Command::IgnoreThis)))
    } else {
        (range.start, comment(Command::IgnoreNext))
    };
    Some(Edit { range: at..at, text })
}
