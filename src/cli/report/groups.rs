//! The archive's articles by period, by section or one by one, and what each group is compared with.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::filing::Filing;
use super::packed::Packed;
use super::quantity::{Part, Quantity};
use super::totals::{Count, Counts, Figure, Reference, Totals};

/// More sections than this are something else, and would fill the memory.
pub const MOST_GROUPS: usize = 5000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum By {
    Year,
    Month,
    Section,
    Article,
}

pub struct Groups {
    pub by: Option<By>,
    pub total: Totals,
    /// Each with its name as it was first typed.
    placed: BTreeMap<Place, (String, Totals)>,
    /// The articles with no date, or no section.
    unplaced: Totals,
    /// By article, the name and the counts of each.
    names: Packed<u8>,
    counts: Packed<Count>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// In years or months from the year 0.
    Period(u32),
    /// In lower case.
    Section(String),
}

pub struct Group<'a> {
    pub key: &'a str,
    pub totals: Cow<'a, Totals>,
    pub period: Option<u32>,
    pub is_unplaced: bool,
    /// The period before, or all the other sections.
    reference: Option<Cow<'a, Totals>>,
    comparisons: usize,
}

impl Groups {
    pub fn new(by: Option<By>) -> Self {
        let (total, unplaced, names, counts) = Default::default();
        Self { by, total, placed: BTreeMap::new(), unplaced, names, counts }
    }

    pub fn add(&mut self, name: &str, filing: Filing, counts: &Counts) {
        self.total.add(counts);
        let place = match self.by {
            None => return,
            Some(By::Article) => {
                self.names.push(name.as_bytes());
                return self.counts.push(&counts.0);
            }
            Some(By::Year) => {
                filing.date.map(|date| (Place::Period(date.year), date.year.to_string()))
            }
            Some(By::Month) => filing.date.and_then(|date| {
                let (year, month) = (date.year, date.month?);
                Some((Place::Period(12 * year + month), format!("{year}-{month:02}")))
            }),
            Some(By::Section) => {
                filing.section.map(|name| (Place::Section(name.to_lowercase()), name))
            }
        };
        match place {
            Some((place, name)) => {
                self.placed.entry(place).or_insert((name, Totals::default())).1.add(counts)
            }
            None => self.unplaced.add(counts),
        }
    }

    pub fn are_too_many(&self) -> bool {
        self.placed.len() > MOST_GROUPS
    }

    pub fn whole(&self) -> Group<'_> {
        Group::alone("all", Cow::Borrowed(&self.total))
    }

    /// Periods in their order, sections by name and articles as they were read; the unplaced last.
    pub fn iter(&self) -> impl Iterator<Item = Group<'_>> {
        let placed = self.placed.iter().map(|(place, (key, totals))| {
            let group = Group::alone(key, Cow::Borrowed(totals));
            let count = self.placed.len();
            match *place {
                Place::Period(period) => {
                    let before = self.placed.range(..place).next_back();
                    let reference = before.map(|(_, (_, totals))| Cow::Borrowed(totals));
                    Group { period: Some(period), reference, comparisons: count - 1, ..group }
                }
                Place::Section(_) => {
                    let others = || self.total.clone().without(&self.unplaced).without(totals);
                    // Two sections make one comparison.
                    let comparisons = if count == 2 { 1 } else { count };
                    Group {
                        reference: (count > 1).then(|| Cow::Owned(others())),
                        comparisons,
                        ..group
                    }
                }
            }
        });
        let key = if self.by == Some(By::Section) { "no section" } else { "undated" };
        let unplaced =
            Group { is_unplaced: true, ..Group::alone(key, Cow::Borrowed(&self.unplaced)) };
        let articles = self.counts.iter().enumerate().map(|(at, counts)| {
            Group::alone(self.names.text(at), Cow::Owned(Totals::of(&Counts(counts.to_vec()))))
        });
        let groups =
            placed.chain([unplaced]).chain(articles).chain(self.by.is_none().then(|| self.whole()));
        groups.filter(|group| group.totals.articles > 0)
    }
}

impl<'a> Group<'a> {
    fn alone(key: &'a str, totals: Cow<'a, Totals>) -> Self {
        Self { key, totals, period: None, is_unplaced: false, reference: None, comparisons: 0 }
    }

    pub fn figure(&self, part: Part, quantity: Quantity) -> Option<Figure> {
        let reference = self
            .reference
            .as_deref()
            .map(|totals| Reference { totals, comparisons: self.comparisons });
        self.totals.figure(part, quantity, reference)
    }
}
