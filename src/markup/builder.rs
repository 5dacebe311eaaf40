//! Collects what a format's reader finds into blocks.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::anchors::Anchors;
use super::block::{Block, BlockKind, Piece, PieceKind};
use super::context::{Content, Context, Elements};
use super::draft::Draft;
use super::hole::{self, Hole};
use super::ignore::{self, Directive, Suppressions, Unit};
use super::metadata::{self, Metadata};
use super::sections::{self, Role};
use super::syntax::Syntax;
use super::{Document, MASK, addresses, layout};

pub struct Builder<'s> {
    pub source: &'s str,
    pub language: Option<String>,
    /// As [`Metadata::fields`].
    pub fields: Vec<(String, String)>,
    pub kickers: Vec<Range<usize>>,
    /// The syntax of the prose that comes next.
    pub syntax: Syntax,
    /// How many block quotations the next prose is inside.
    pub quotations: usize,
    /// Whether the next prose is a link's label.
    pub in_label: bool,
    /// What an ignore comment can name: each block with its markup and the images inside it.
    pub units: Vec<Unit>,
    /// The HTML elements around the next prose.
    pub elements: Elements,
    /// Where the code is, in which a comment is only an example.
    pub code: Vec<Range<usize>>,
    pub holes: Vec<Hole>,
    /// How far the constructs that have been entered reach, by what they hold.
    enclosures: BTreeMap<Content, usize>,
    draft: Draft,
    /// The drafts that an image's description has interrupted.
    suspended: Vec<Draft>,
    blocks: Vec<(Block, Role)>,
    has_body: bool,
    rules: Vec<usize>,
    directives: Vec<Directive<'s>>,
}

impl<'s> Builder<'s> {
    pub fn new(source: &'s str, holes: Vec<Hole>) -> Self {
        Self {
            source,
            language: None,
            fields: Vec::new(),
            kickers: Vec::new(),
            syntax: Syntax::Plain,
            quotations: 0,
            in_label: false,
            units: Vec::new(),
            elements: Elements::default(),
            code: Vec::new(),
            holes,
            enclosures: BTreeMap::new(),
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
        hole::fill(self.source, &self.holes)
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
        let draft = &self.draft;
        if let [first, ..] = &draft.pieces[..]
            && let Some(last) = draft.pieces.last()
            && (has_prose || draft.has_aside)
        {
            let range = draft.origin.unwrap_or(first.source.start)..last.source.end;
            self.units.push(Unit { range, syntax: draft.syntax });
        }
        self.draft = Draft::default();
    }

    /// Starts a block inside the current one, such as an image's description.
    pub fn begin_aside(&mut self) {
        self.suspended.push(std::mem::take(&mut self.draft));
        self.draft.role = Role::Aside;
    }

    pub fn end_aside(&mut self) {
        if let Some(outer) = self.suspended.pop() {
            let has_prose = self.keep_draft();
            self.draft = outer;
            self.draft.has_aside |= has_prose;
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

    pub fn pieces(&self) -> &[Piece] {
        &self.draft.pieces
    }

    /// A break that the writer typed. Two in a row end the paragraph.
    pub fn hard_break(&mut self, range: Range<usize>) {
        let mut visible =
            self.draft.pieces.iter().rev().take(3).filter(|p| p.kind != PieceKind::SoftBreak);
        match visible.next().is_some_and(|piece| piece.kind == PieceKind::HardBreak) {
            true => self.end(),
            false => self.space(PieceKind::HardBreak, range),
        }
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
        self.part_at_quotation(source.start, text);
        let context = self.context(source.start);
        if self.draft.pieces.is_empty() {
            self.draft.syntax = self.syntax;
        }
        if context.content != Content::NotProse {
            self.draft.push(kind, source, text, context);
        } else if !self.draft.pieces.is_empty() && !source.is_empty() {
            self.draft.push(PieceKind::Opaque, source, "", context);
        }
    }

    /// Says what the source holds from here up to `end`.
    pub fn enclose(&mut self, content: Content, end: usize) {
        let known = self.enclosures.entry(content).or_default();
        *known = end.max(*known);
    }

    pub fn finish(mut self) -> Document {
        self.blocks.sort_by_key(|(block, _)| block.source_start());
        sections::number(&mut self.blocks, &self.rules);
        let mistyped_comment = ignore::first_slip(self.source, &self.directives, self.code);
        let title = metadata::title(&self.blocks, &self.kickers);
        let anchors = Anchors::of(self.source);
        let blocks = self.blocks.into_iter().map(|(mut block, role)| {
            let is_linked_to = matches!(role, Role::Heading(_)) && anchors.include(&block.text);
            // Nobody can tell which words a mistyped comment was meant to keep.
            if is_linked_to || mistyped_comment.is_some() {
                block.guard();
            }
            block.language = block.language.or_else(|| self.language.clone());
            block
        });
        let labels = addresses::labels(self.source);
        Document {
            blocks: blocks.collect(),
            language: self.language,
            metadata: Metadata { title, fields: self.fields },
            suppressions: Suppressions::new(self.source, &self.directives, &self.units, labels),
            mistyped_comment,
        }
    }

    fn context(&self, offset: usize) -> Context {
        let Context { language, content } = self.elements.context();
        let around = self.enclosures.iter().filter(|&(_, &end)| offset < end);
        let quoted = (self.quotations > 0).then_some(Content::Quotation);
        let content = around.map(|(&content, _)| content).chain(quoted).fold(content, Content::max);
        Context { language, content }
    }

    fn wants_space(&self) -> bool {
        !self.draft.text.is_empty() && !self.draft.text.ends_with(' ')
    }

    pub fn verbatim(&mut self, range: Range<usize>) {
        let mut text = &self.source[range.clone()];
        self.part_at_quotation(range.start, text);
        if !self.wants_space() {
            text = text.trim_ascii_start();
        }
        if !text.is_empty() {
            let kind = if self.in_label { PieceKind::Label } else { PieceKind::Verbatim };
            self.push(kind, range.end - text.len()..range.end, text);
        }
    }

    /// A block is wholly a quotation or not at all, so words that differ in that start a new one.
    fn part_at_quotation(&mut self, offset: usize, text: &str) {
        let content = self.context(offset).content;
        let is_quoted = content == Content::Quotation;
        if content != Content::NotProse && !text.trim().is_empty() {
            if is_quoted != self.draft.is_quoted && !self.draft.text.is_empty() {
                self.end();
            }
            self.draft.is_quoted = is_quoted;
        }
    }

    /// Makes blocks of the draft, and says whether it had any words.
    fn keep_draft(&mut self) -> bool {
        let blocks = self.draft.blocks(self.source);
        let has_prose = !blocks.is_empty();
        for mut block in blocks {
            let mut role = self.draft.role;
            let is_first_line =
                role == Role::Lead && !self.has_body && !block.pieces.iter().any(Piece::is_break);
            self.has_body |= matches!(role, Role::Lead | Role::Body | Role::Heading(_));
            if block.kind != BlockKind::Quotation {
                if is_first_line && layout::is_headline(&block.text) {
                    role = Role::Title;
                }
                if matches!(role, Role::Title | Role::Heading(_)) {
                    block.kind = BlockKind::Headline;
                }
            }
            self.blocks.push((block, role));
        }
        has_prose
    }
}
