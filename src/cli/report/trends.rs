//! The main figures of each group, and what the page says of their differences.

use std::cmp::Reverse;

use serde::Serialize;

use super::groups::{By, Group, Groups};
use super::quantity::{BLAME_ON_ATTACKER, Part, Presence, Quantity};
use super::statistics::Change;
use super::totals::{Figure, Reference, Totals};
use crate::common::Gender;

const MOST_ROWS: usize = 500;
const MOST_SECTIONS_IN_CHART: usize = 20;
/// With fewer periods, their two halves say no more than the last two do.
const FEWEST_PERIODS_TO_HALVE: usize = 3;

/// Each with the name of its heading.
const MAIN: [(&str, Part, Quantity); 7] = [
    ("findings", Part::All, Quantity::Findings),
    ("headlines", Part::Headlines, Quantity::Findings),
    ("bodies", Part::Bodies, Quantity::Findings),
    ("violence", Part::All, Quantity::FindingsOnViolence),
    ("named", Part::All, Quantity::People(Presence::Named, Some(Gender::Woman))),
    ("quoted", Part::All, Quantity::People(Presence::Quoted, Some(Gender::Woman))),
    ("blame", Part::All, BLAME_ON_ATTACKER),
];

#[derive(Serialize)]
pub struct Trends {
    by: By,
    charts: Vec<Chart>,
    rows: Vec<Row>,
    groups: usize,
    unplaced: usize,
}

#[derive(Serialize)]
struct Chart {
    name: &'static str,
    /// Periods in their order, or the largest sections from the highest down.
    points: Vec<Point>,
    comparisons: Vec<Comparison>,
    higher: Vec<String>,
    lower: Vec<String>,
    is_compared: bool,
}

#[derive(Serialize)]
struct Point {
    key: String,
    period: Option<u32>,
    figure: Figure,
}

/// Of a later stretch of time with an earlier one, each named by its first and last period.
#[derive(Serialize)]
struct Comparison {
    earlier: [String; 2],
    later: [String; 2],
    before: Figure,
    after: Figure,
}

#[derive(Serialize)]
struct Row {
    key: String,
    is_unplaced: bool,
    articles: usize,
    words: usize,
    /// One for each chart.
    figures: Vec<Option<Figure>>,
}

impl Trends {
    pub fn of(groups: &Groups) -> Option<Self> {
        let by = groups.by?;
        let is_measured =
            |&(_, part, quantity): &_| groups.total.figure(part, quantity, None).is_some();
        let main: Vec<_> = MAIN.into_iter().filter(is_measured).collect();
        let is_charted = |group: &Group| by != By::Article && !group.is_unplaced;
        let mut charted: Vec<_> = groups.iter().take_while(is_charted).collect();
        if by == By::Section {
            charted.sort_by_key(|group| Reverse(group.totals.articles));
        }
        let row = |group: Group| Row {
            key: group.key.to_owned(),
            is_unplaced: group.is_unplaced,
            articles: group.totals.articles,
            words: group.totals.count(Quantity::Words),
            figures: main.iter().map(|&(_, part, quantity)| group.figure(part, quantity)).collect(),
        };
        Some(Self {
            by,
            charts: main.iter().map(|&measure| Chart::of(measure, &charted, by)).collect(),
            rows: groups.iter().take(MOST_ROWS).map(row).collect(),
            groups: groups.iter().count(),
            unplaced: groups
                .iter()
                .find(|group| group.is_unplaced)
                .map_or(0, |group| group.totals.articles),
        })
    }
}

impl Chart {
    fn of(
        (name, part, quantity): (&'static str, Part, Quantity),
        groups: &[Group],
        by: By,
    ) -> Self {
        let point = |group: &Group| {
            Some(Point {
                key: group.key.to_owned(),
                period: group.period,
                figure: group.figure(part, quantity)?,
            })
        };
        let mut points: Vec<_> = groups.iter().filter_map(point).collect();
        let with = |change| -> Vec<_> {
            let changed = points.iter().filter(|point| point.figure.change == Some(change));
            changed.map(|point| point.key.clone()).collect()
        };
        let (higher, lower) = (with(Change::Higher), with(Change::Lower));
        let is_compared = higher.len() + lower.len() + with(Change::Chance).len() > 0;
        let mut comparisons = Vec::new();
        if by == By::Section {
            points.truncate(MOST_SECTIONS_IN_CHART);
            points.sort_by(|a, b| b.figure.value.total_cmp(&a.figure.value));
        } else if let [.., before, last] = groups {
            let figures = before.figure(part, quantity).zip(last.figure(part, quantity));
            let [earlier, later] = [before, last].map(|group| span(std::slice::from_ref(group)));
            comparisons.extend(figures.map(|(before, after)| Comparison {
                earlier,
                later,
                before,
                after,
            }));
            comparisons.extend(Comparison::of_halves(groups, part, quantity));
        }
        Self { name, points, comparisons, higher, lower, is_compared }
    }
}

impl Comparison {
    fn of_halves(periods: &[Group], part: Part, quantity: Quantity) -> Option<Self> {
        if periods.len() < FEWEST_PERIODS_TO_HALVE {
            return None;
        }
        let (earlier, later) = periods.split_at(periods.len() / 2);
        let [before, after] = [earlier, later].map(|half| {
            half.iter().fold(Totals::default(), |sum, period| sum.with(&period.totals))
        });
        Some(Self {
            earlier: span(earlier),
            later: span(later),
            before: before.figure(part, quantity, None)?,
            after: after.figure(
                part,
                quantity,
                Some(Reference { totals: &before, comparisons: 1 }),
            )?,
        })
    }
}

fn span(periods: &[Group]) -> [String; 2] {
    [periods[0].key, periods[periods.len() - 1].key].map(str::to_owned)
}
