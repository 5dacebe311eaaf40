//! Collects what a format's reader finds into blocks.

use std::borrow::Cow;
use std::ops::Range;

use super::block::{Block, BlockKind, Piece, PieceKind};
use super::holes::{self, Hole};
use super::ignore::{Directive, Suppressions};
use super::sections::{self, Role};
use super::syntax::Syntax;
use super::{Document, MASK, layout};

pub struct Builder<'s> {
    pub source: &'s str,
    pub language: Option<String>,
    /// The syntax of the prose that comes next.
    pub syntax: Syntax,
    /// How many block quotations the next prose is inside.
    pub quotations: usize,
    /// Whether the next prose is a link's label.
    pub in_label: bool,
    /// What an ignore comment can name: each block with its markup and the images inside it.
    pub units: Vec<Unit>,
    holes: Vec<Hole>,
    draft: Draft,
    /// The drafts that an image's description has interrupted.
    suspended: Vec<Draft>,
    blocks: Vec<(Block, Role)>,
    has_body: bool,
    rules: Vec<usize>,
    directives: Vec<Directive<'s>>,
}

pub struct Unit {
    pub range: Range<usize>,
    pub syntax: Syntax,
}

#[derive(Default)]
struct Draft {
    role: Role,
    /// Where the block's own markup starts.
    origin: Option<usize>,
    syntax: Syntax,
    is_quoted: bool,
    has_aside: bool,
    text: String,
    pieces: Vec<Piece>,
}

impl<'s> Builder<'s> {
    pub fn new(source: &'s str, holes: Vec<Hole>) -> Self {
        Self {
            source,
            language: None,
            syntax: Syntax::Plain,
            quotations: 0,
            in_label: false,
            units: Vec::new(),
            holes,
            draft: Draft::default(),
            suspended: Vec::new(),
            blocks: Vec::new(),
            has_body: false,
            rules: Vec::new(),
            directives: Vec::new(),
        }
    }

    /// The source with its holes filled in, so that a parser finds no markup in them.
    pub fn filled_source(&self) -> Cow<'s, str> {
        holes::fill(self.source, &self.holes)
    }

    /// Ends the current block, and starts one whose markup begins at `origin`.
    pub fn begin(&mut self, role: Role, origin: usize) {
        if self.suspended.is_empty() {
            self.end();
            self.draft.role = role;
            self.draft.origin = Some(origin);
        }
    }

    pub fn end(&mut self) {
        if !self.suspended.is_empty() {
            return;
        }
        let has_prose = self.keep_draft();
        let draft = &mut self.draft;
        if let [first, ..] = &draft.pieces[..]
            && let Some(last) = draft.pieces.last()
            && (has_prose || draft.has_aside)
        {
            let range = draft.origin.unwrap_or(first.source.start)..last.source.end;
            self.units.push(Unit { range, syntax: draft.syntax });
        }
        (draft.role, draft.origin, draft.has_aside) = (Role::Body, None, false);
        draft.text.clear();
        draft.pieces.clear();
    }

    /// Starts a block inside the current one, such as an image's description.
    pub fn begin_aside(&mut self) {
        let aside = Draft { role: Role::Aside, ..Draft::default() };
        self.suspended.push(std::mem::replace(&mut self.draft, aside));
    }

    pub fn end_aside(&mut self) {
        if let Some(outer) = self.suspended.pop() {
            let has_prose = self.keep_draft();
            self.draft = Draft { has_aside: outer.has_aside || has_prose, ..outer };
        }
    }

    pub fn horizontal_rule(&mut self, offset: usize) {
        self.end();
        self.rules.push(offset);
    }

    /// Whether the current block is the first of the body, and still on its first line.
    pub fn is_on_first_line(&self) -> bool {
        self.draft.role == Role::Lead
            && !self.has_body
            && !self.draft.pieces.iter().rev().any(Piece::is_break)
    }

    pub fn text(&self) -> &str {
        &self.draft.text
    }

    pub fn follows_hard_break(&self) -> bool {
        let mut visible =
            self.draft.pieces.iter().rev().take(3).filter(|p| p.kind != PieceKind::SoftBreak);
        visible.next().is_some_and(|piece| piece.kind == PieceKind::HardBreak)
    }

    /// Source that reads as itself, apart from its holes.
    pub fn prose(&mut self, range: Range<usize>) {
        let mut at = range.start;
        let mut index = self.holes.partition_point(|hole| hole.range.end <= at);
        while let Some(hole) = self.holes.get(index).filter(|hole| hole.range.start < range.end) {
            let (hole, is_comment) = (hole.range.clone(), hole.is_comment);
            if hole.start >= at {
                self.verbatim(at..hole.start);
                let inside = hole.start..hole.end.min(range.end);
                // A tag on a line of its own wraps the paragraph, and is no word of it.
                let is_wrapper =
                    self.draft.pieces.is_empty() && layout::ends_line(self.source, hole.end);
                if is_comment {
                    self.comment(inside);
                } else if !is_wrapper {
                    self.mask(inside);
                }
            }
            at = hole.end.min(range.end);
            index += 1;
        }
        self.verbatim(at..range.end);
    }

    pub fn encoded(&mut self, range: Range<usize>, text: &str) {
        match text.chars().all(|c| c == ' ' || c.is_control()) {
            true => self.space(PieceKind::Encoded, range),
            false => self.push(PieceKind::Encoded, range, text),
        }
    }

    pub fn mask(&mut self, range: Range<usize>) {
        self.push(PieceKind::Opaque, range, MASK.encode_utf8(&mut [0; 4]));
    }

    pub fn hidden(&mut self, range: Range<usize>) {
        self.push(PieceKind::Opaque, range, "");
    }

    pub fn comment(&mut self, range: Range<usize>) {
        self.directives.extend(Directive::read(self.source, range.clone()));
        if self.draft.pieces.is_empty() {
            // The block starts after the comment, and so is the next one.
            self.draft.origin = None;
        } else {
            self.hidden(range);
        }
    }

    /// Joins the next line to this one. The break takes in all that lies between their prose.
    pub fn line_break(&mut self, kind: PieceKind) {
        if let Some(last) = self.draft.pieces.last() {
            self.space(kind, last.source.end..last.source.end);
        }
    }

    /// White space of any kind, which reads as one space however much there is.
    pub fn space(&mut self, kind: PieceKind, range: Range<usize>) {
        if !self.draft.pieces.is_empty() {
            self.push(kind, range, if self.wants_space() { " " } else { "" });
        }
    }

    pub fn push(&mut self, kind: PieceKind, source: Range<usize>, text: &str) {
        let draft = &mut self.draft;
        let start = draft.text.len();
        match draft.pieces.last_mut() {
            // Parsers report some half-typed markup twice.
            Some(last) if source.start < last.source.end => return,
            Some(last) if last.is_break() => last.source.end = source.start,
            Some(_) => {}
            None => (draft.syntax, draft.is_quoted) = (self.syntax, self.quotations > 0),
        }
        draft.text.push_str(text);
        match draft.pieces.last_mut() {
            Some(last)
                if (last.kind, kind) == (PieceKind::Verbatim, PieceKind::Verbatim)
                    && last.source.end == source.start =>
            {
                (last.text.end, last.source.end) = (draft.text.len(), source.end);
            }
            _ => draft.pieces.push(Piece { kind, text: start..draft.text.len(), source }),
        }
    }

    pub fn finish(mut self) -> Document {
        self.blocks.sort_by_key(|(block, _)| block.source_start());
        sections::number(&mut self.blocks, &self.rules);
        Document {
            blocks: self.blocks.into_iter().map(|(block, _)| block).collect(),
            language: self.language,
            suppressions: Suppressions::new(self.source, &self.directives, &self.units),
        }
    }

    fn wants_space(&self) -> bool {
        !self.draft.text.is_empty() && !self.draft.text.ends_with(' ')
    }

    fn verbatim(&mut self, range: Range<usize>) {
        let mut text = &self.source[range.clone()];
        if !self.wants_space() {
            text = text.trim_ascii_start();
        }
        if !text.is_empty() {
            let kind = if self.in_label { PieceKind::Label } else { PieceKind::Verbatim };
            self.push(kind, range.end - text.len()..range.end, text);
        }
    }

    /// Makes a block of the draft, if it has words.
    fn keep_draft(&mut self) -> bool {
        if !self.draft.text.contains(char::is_alphanumeric) {
            return false;
        }
        self.draft.trim_end();
        let Draft { mut role, syntax, is_quoted, ref text, ref pieces, .. } = self.draft;
        if !is_quoted && self.is_on_first_line() && layout::is_headline(text) {
            role = Role::Title;
        }
        self.has_body |= matches!(self.draft.role, Role::Lead | Role::Body | Role::Heading(_));
        let kind = match role {
            _ if is_quoted => BlockKind::Quotation,
            Role::Title | Role::Heading(_) => BlockKind::Headline,
            Role::Lead | Role::Body | Role::Aside => BlockKind::Paragraph,
        };
        let block = Block {
            kind,
            section: 0,
            language: self.language.clone(),
            text: text.clone(),
            pieces: pieces.clone(),
            syntax,
        };
        self.blocks.push((block, role));
        true
    }
}

impl Draft {
    fn trim_end(&mut self) {
        let end = self.text.trim_ascii_end().len();
        self.text.truncate(end);
        while self.pieces.pop_if(|piece| piece.is_break()).is_some() {}
        for piece in self.pieces.iter_mut().rev().take_while(|piece| piece.text.end > end) {
            piece.text = piece.text.start.min(end)..end;
            if matches!(piece.kind, PieceKind::Verbatim | PieceKind::Label) {
                piece.source.end = piece.source.start + piece.text.len();
            }
        }
    }
}
