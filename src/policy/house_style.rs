//! The desk's own phrases, and where a sentence has them.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::common::Severity;
use crate::text;

/// Where a phrase is flagged.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Anywhere,
    Headline,
    Violence,
}

/// What the desk says of a phrase.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entry {
    /// Best first. An empty one deletes the phrase.
    pub replacements: Vec<String>,
    pub message: Option<String>,
    /// `None` for the level of the rule itself.
    pub level: Option<Severity>,
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub phrases: Vec<String>,
    pub entry: Entry,
    /// Its phrases are left alone, whatever an earlier listing says.
    pub is_off: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match<'a> {
    pub words: Range<usize>,
    pub entry: &'a Entry,
}

/// Cheap to clone, to join and to compare with a clone: each list is shared, and indexed once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HouseStyle {
    lists: Vec<Arc<List>>,
}

impl HouseStyle {
    pub fn new(listings: Vec<Listing>) -> Self {
        let list = (!listings.is_empty()).then(|| List { listings, index: OnceLock::new() });
        Self { lists: list.map(Arc::new).into_iter().collect() }
    }

    /// Both styles. Where they have the same phrase, `later` wins.
    pub fn and(&self, later: &Self) -> Self {
        Self { lists: [&self.lists[..], &later.lists].concat() }
    }

    /// How many phrases there are.
    pub fn len(&self) -> usize {
        self.lists.iter().flat_map(|list| &list.listings).map(|one| one.phrases.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.lists.is_empty()
    }

    /// The phrases in a sentence, in order: the longest at each word, and none inside another.
    ///
    /// `words` are in lower case, as [`text::words`] cuts them. `is_in` says whether the sentence
    /// stands in a place; it is asked only about a phrase that is there.
    pub fn find<'w>(
        &self,
        words: impl IntoIterator<Item = &'w str>,
        is_in: impl Fn(Place) -> bool,
    ) -> Vec<Match<'_>> {
        let mut matches = Vec::new();
        if self.is_empty() {
            return matches;
        }
        let words: Vec<_> = words.into_iter().collect();
        let mut start = 0;
        while start < words.len() {
            let found = self.lists.iter().filter_map(|list| list.longest(&words[start..], &is_in));
            let (length, entry) = found.max_by_key(|&(length, _)| length).unwrap_or((1, None));
            matches.extend(entry.map(|entry| Match { words: start..start + length, entry }));
            start += length;
        }
        matches
    }
}

impl Hash for HouseStyle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lists.iter().for_each(|list| list.listings.len().hash(state));
    }
}

#[derive(Debug)]
struct List {
    listings: Vec<Listing>,
    /// Built at first use, for settings are also read only to learn their language.
    index: OnceLock<Trie>,
}

impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        self.listings == other.listings
    }
}

impl Eq for List {}

impl List {
    /// How many of the first words are a phrase, and its entry unless it is to be left alone.
    fn longest(
        &self,
        words: &[&str],
        is_in: impl Fn(Place) -> bool,
    ) -> Option<(usize, Option<&Entry>)> {
        let trie = self.index.get_or_init(|| Trie::of(&self.listings));
        let applies = |one: &&Listing| one.entry.place == Place::Anywhere || is_in(one.entry.place);
        let phrases = trie.path(words).zip(1..).filter_map(|(node, length)| {
            let ending = trie.listings.get(&node).into_iter().flatten();
            match ending.map(|&at| &self.listings[at]).rfind(applies) {
                Some(listing) => Some((length, (!listing.is_off).then_some(&listing.entry))),
                None => trie.replacements.contains(&node).then_some((length, None)),
            }
        });
        phrases.last()
    }
}

type Node = usize;
const ROOT: Node = 0;

/// Phrases word by word, so that a look-up costs the same however many there are.
#[derive(Debug, Default)]
struct Trie {
    vocabulary: FxHashMap<Box<str>, usize>,
    next: FxHashMap<(Node, usize), Node>,
    /// The listings of the phrase that ends at a node.
    listings: FxHashMap<Node, Vec<usize>>,
    /// Replacements that hold their own phrase, which would else be flagged again after its fix.
    replacements: FxHashSet<Node>,
}

impl Trie {
    fn of(listings: &[Listing]) -> Self {
        let mut trie = Self::default();
        for (at, Listing { phrases, entry, .. }) in listings.iter().enumerate() {
            for phrase in phrases {
                let end = trie.insert(phrase);
                trie.listings.entry(end).or_default().push(at);
            }
            for replacement in &entry.replacements {
                let lower = replacement.to_lowercase();
                if phrases.iter().any(|phrase| lower.contains(&phrase.to_lowercase())) {
                    let end = trie.insert(replacement);
                    trie.replacements.insert(end);
                }
            }
        }
        trie
    }

    fn insert(&mut self, phrase: &str) -> Node {
        text::words(phrase).into_iter().fold(ROOT, |node, word| {
            let (new_word, new_node) = (self.vocabulary.len(), self.next.len() + 1);
            let word = *self.vocabulary.entry(word.lower).or_insert(new_word);
            *self.next.entry((node, word)).or_insert(new_node)
        })
    }

    /// The node after each word, for as long as the words begin a phrase.
    fn path(&self, words: &[&str]) -> impl Iterator<Item = Node> {
        words.iter().scan(ROOT, |node, &word| {
            *node = *self.next.get(&(*node, *self.vocabulary.get(word)?))?;
            Some(*node)
        })
    }
}
