//! What the markup around some prose says of it: its language, and whose words it is.

use std::collections::HashMap;
use std::rc::Rc;

use super::MAX_NESTING;

/// Parts of the names that templates, components and style sheets give to somebody else's words.
const QUOTATIONS: [&str; 8] = [
    "quote",
    "quotation",
    "citazione",
    "virgolettat",
    "epigraph",
    "testimonial",
    "tweet",
    "pullout",
];

/// Of two constructs around the same words, the later in this order decides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    #[default]
    Plain,
    /// Prose that is checked, but never fixed unread.
    Guarded,
    Quotation,
    /// Code, a comment, struck-out text.
    NotProse,
}

impl Content {
    /// What a construct holds, when its name is all that is known of it.
    pub fn named(name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        if QUOTATIONS.iter().any(|part| name.contains(part)) {
            Self::Quotation
        } else {
            Self::Guarded
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Context {
    pub language: Option<Rc<str>>,
    pub content: Content,
}

/// The HTML elements that are open, each with the context inside it.
#[derive(Default)]
pub struct Elements {
    open: Vec<(Vec<u8>, Context)>,
    /// Spares a stray end tag the search of the whole stack.
    counts: HashMap<Vec<u8>, usize>,
}

impl Elements {
    pub fn context(&self) -> Context {
        self.open.last().map(|(_, context)| context.clone()).unwrap_or_default()
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn innermost(&self) -> Option<&[u8]> {
        self.open.last().map(|(name, _)| &name[..])
    }

    pub fn open(&mut self, name: &[u8], own: Context) {
        if let Some((_, deepest)) = self.open.get_mut(MAX_NESTING) {
            // What lies deeper is not followed, and so could be anything.
            deepest.content = deepest.content.max(Content::Guarded);
            return;
        }
        let outer = self.context();
        let language = own.language.or(outer.language);
        let context = Context { language, content: own.content.max(outer.content) };
        *self.counts.entry(name.to_owned()).or_default() += 1;
        self.open.push((name.to_owned(), context));
    }

    /// Closes the innermost element of this name, with all that was left open inside it.
    pub fn close(&mut self, name: &[u8]) {
        if self.counts.get(name).is_some_and(|&count| count > 0) {
            self.truncate(self.open.iter().rposition(|(open, _)| open == name).unwrap_or(0));
        }
    }

    pub fn truncate(&mut self, depth: usize) {
        for (name, _) in self.open.drain(depth.min(self.open.len())..) {
            self.counts.entry(name).and_modify(|count| *count -= 1);
        }
    }
}
