//! All that a report says, gathered an article at a time.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use super::article::{self, Article};
use super::filing::Filing;
use super::groups::{By, Groups};
use super::measurement::Measurement;
use super::packed::Packed;
use super::similarity::Seen;
use super::talk::Talk;
use crate::cli::input::Input;
use crate::cli::veil::Veil;
use crate::common::Language;
use crate::{Engine, markup};

/// Only this many texts and names of copies are kept, so the page does not grow with the archive.
const MOST_LISTED: usize = 100;

/// One article, read and ready to be counted.
pub struct Entry {
    name: String,
    filing: Filing,
    measurement: Measurement,
    gravity: u32,
    article: Article,
}

pub struct Audit {
    pub groups: Groups,
    pub talk: Talk,
    pub duplicates: usize,
    /// The first of the duplicates.
    pub copies: Vec<Duplicate>,
    pub languages: Vec<Language>,
    pub is_extrapolated: bool,
    /// The inputs that could not be read, each with the reason.
    pub unreadable: Vec<String>,
    pub skipped: usize,
    shortlist: BTreeMap<(Reverse<u32>, usize), Article>,
    seen: Seen,
    /// Of the texts in `seen`.
    names: Packed<u8>,
}

#[derive(Serialize)]
pub struct Duplicate {
    copy: String,
    original: String,
}

impl Entry {
    pub fn of(input: Input, engine: &Engine) -> Result<Self> {
        let analysis = input.analyse(engine)?;
        let document = markup::parse(&input.text, input.format)?;
        let veil = Veil::of(&analysis);
        let measurement = Measurement::of(&analysis, &veil);
        Ok(Self {
            filing: Filing::of(&input, &document, measurement.language),
            gravity: article::gravity(&analysis.findings),
            article: Article::of(&input, &document, &analysis.findings, &measurement.counts, &veil),
            measurement,
            name: input.name,
        })
    }
}

impl Audit {
    pub fn new(by: Option<By>) -> Self {
        Self {
            groups: Groups::new(by),
            talk: Talk::default(),
            duplicates: 0,
            copies: Vec::new(),
            languages: Vec::new(),
            is_extrapolated: false,
            unreadable: Vec::new(),
            skipped: 0,
            shortlist: BTreeMap::new(),
            seen: Seen::default(),
            names: Packed::default(),
        }
    }

    pub fn add(&mut self, Entry { name, filing, measurement, gravity, article }: Entry) {
        let Measurement { counts, sketch, language, remarks, is_extrapolated } = measurement;
        match sketch.map(|sketch| self.seen.original_of(sketch)) {
            Some(Some(original)) => return self.add_duplicate(name, original),
            Some(None) => self.names.push(name.as_bytes()),
            None => {}
        }
        self.groups.add(&name, filing, &counts);
        remarks.into_iter().for_each(|(intent, remark)| self.talk.add(intent, remark));
        self.is_extrapolated |= is_extrapolated;
        self.languages.extend(language.filter(|language| !self.languages.contains(language)));
        self.shortlist.insert((Reverse(gravity), self.groups.total.articles), article);
        if self.shortlist.len() > MOST_LISTED {
            self.shortlist.pop_last();
        }
    }

    fn add_duplicate(&mut self, copy: String, original: usize) {
        self.duplicates += 1;
        if self.copies.len() < MOST_LISTED {
            self.copies.push(Duplicate { copy, original: self.names.text(original).to_owned() });
        }
    }

    /// The articles to reread, the gravest first; or the only one, even if it is clean.
    pub fn shortlist(&self) -> Vec<&Article> {
        let is_alone = self.groups.total.articles == 1;
        let listed =
            self.shortlist.iter().filter(|((Reverse(gravity), _), _)| is_alone || *gravity > 0);
        listed.map(|(_, article)| article).collect()
    }
}
