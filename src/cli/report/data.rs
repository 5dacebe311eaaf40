//! The report for programs and spreadsheets. Groups are written one at a time, as they may be many.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use strum::IntoEnumIterator;

use super::audit::{Audit, Duplicate};
use super::groups::{By, Group, Groups};
use super::precision::{self, Precision};
use super::quantity::{Part, Presence, Quantity};
use super::talk::{self, Observation, Portrait};
use super::totals::{Figure, Totals};
use crate::cli::terminal::inert;
use crate::common::{Gender, Rule};
use crate::voices::Headcount;

pub const JSON_OPENING: &str = "{\"duplicates\":";
/// Without the byte order mark, Excel garbles accents.
pub const CSV_OPENING: &str = "\u{FEFF}key,measure,part,kind,count,of,value,low,high,change\n";

#[derive(Serialize)]
struct Report<'a> {
    duplicates: usize,
    #[serde(serialize_with = "each_group")]
    groups: &'a Groups,
    by: Option<By>,
    total: Summary<'a>,
    intents: Vec<Portrait>,
    observations: Vec<Observation>,
    precision: Vec<Precision>,
    copies: &'a [Duplicate],
    skipped: usize,
    unreadable: &'a [String],
}

#[derive(Serialize)]
pub struct Summary<'a> {
    key: &'a str,
    articles: usize,
    words: usize,
    findings: BTreeMap<Rule, usize>,
    named: Headcount,
    quoted: Headcount,
    hints: usize,
    passages: usize,
    pub figures: Vec<Figure>,
}

impl<'a> Summary<'a> {
    pub fn of(group: &Group<'a>, groups: &Groups) -> Self {
        let totals = &*group.totals;
        let count = |quantity| totals.count(quantity);
        let people = |presence| Headcount {
            women: count(Quantity::People(presence, Some(Gender::Woman))),
            men: count(Quantity::People(presence, Some(Gender::Man))),
            unknown: count(Quantity::People(presence, None)),
        };
        // That a period has no finding of a rule is a figure; that one article has none is not.
        let is_article = groups.by == Some(By::Article);
        let rules = if is_article { totals } else { &groups.total }.rules();
        let in_parts = |quantity| Part::iter().filter_map(move |part| group.figure(part, quantity));
        Self {
            key: group.key,
            articles: totals.articles,
            words: count(Quantity::Words),
            findings: totals.rules().map(|rule| (rule, count(Quantity::Rule(rule)))).collect(),
            named: people(Presence::Named),
            quoted: people(Presence::Quoted),
            hints: count(Quantity::Hints),
            passages: count(Quantity::Passages),
            figures: Quantity::of_groups(rules).flat_map(in_parts).collect(),
        }
    }
}

fn each_group<S: Serializer>(groups: &Groups, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(groups.iter().map(|group| Summary::of(&group, groups)))
}

pub fn write_json(audit: &Audit, out: &mut dyn Write) -> io::Result<()> {
    let groups = &audit.groups;
    let report = Report {
        duplicates: audit.duplicates,
        groups,
        by: groups.by,
        total: Summary::of(&groups.whole(), groups),
        intents: audit.talk.portraits(&groups.total),
        observations: talk::observations(&groups.total),
        precision: precision::of(audit),
        copies: &audit.copies,
        skipped: audit.skipped,
        unreadable: &audit.unreadable,
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

/// A row for each number. Those of the whole archive come last, with no key.
pub fn write_csv(audit: &Audit, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(CSV_OPENING.as_bytes())?;
    let mut builder = csv::WriterBuilder::new();
    let mut table =
        builder.has_headers(false).quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let mut write = |key: &str, counts: Vec<(String, usize)>, figures: Vec<Figure>| {
        let key = as_text(key);
        for (measure, count) in counts {
            table.serialize((&key, measure, Part::All, "count", count, [""; 5]))?;
        }
        figures.iter().try_for_each(|figure| table.serialize((&key, figure)))
    };
    let groups = &audit.groups;
    for group in groups.iter() {
        write(group.key, counts(&group.totals), Summary::of(&group, groups).figures)?;
    }
    let profiles = audit.talk.portraits(&groups.total).into_iter().flat_map(|one| one.profile);
    let observed =
        talk::observations(&groups.total).into_iter().flat_map(|one| [one.marked, one.others]);
    let left_out = vec![("duplicates".into(), audit.duplicates), ("skipped".into(), audit.skipped)];
    write("", left_out, profiles.chain(observed).collect())?;
    table.flush()
}

fn counts(totals: &Totals) -> Vec<(String, usize)> {
    let genders = [Some(Gender::Woman), Some(Gender::Man), None];
    let people =
        Presence::iter().flat_map(|presence| genders.map(|one| Quantity::People(presence, one)));
    let quantities =
        [Quantity::Words, Quantity::Hints, Quantity::Passages].into_iter().chain(people);
    let counts = quantities.map(|quantity| (quantity.to_string(), totals.count(quantity)));
    [("articles".to_owned(), totals.articles)].into_iter().chain(counts).collect()
}

/// A spreadsheet runs a formula, and reads "0012" and "12e3" as other numbers, unless an apostrophe stands before them.
fn as_text(text: &str) -> String {
    let text = inert(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let would_change = text.starts_with(|first: char| first.is_ascii_digit())
        && text
            .parse::<f64>()
            .is_ok_and(|number| number.to_string() != text || text.len() > f64::DIGITS as usize);
    if is_formula || would_change { format!("'{text}") } else { text }
}
