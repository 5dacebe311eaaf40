//! The prose of a paragraph while it is collected, and the blocks that it makes.

use std::ops::Range;

use super::block::{Block, BlockKind, Piece, PieceKind};
use super::context::{Content, Context};
use super::sections::Role;
use super::syntax::Syntax;
use super::{layout, plainness, wrapping};

#[derive(Default)]
pub struct Draft {
    pub role: Role,
    /// Where the block's own markup starts.
    pub origin: Option<usize>,
    pub syntax: Syntax,
    pub is_quoted: bool,
    pub has_aside: bool,
    pub text: String,
    pub pieces: Vec<Piece>,
    /// The stretches of `text`, each with a context other than that of the one before.
    runs: Vec<(Range<usize>, Context)>,
}

impl Draft {
    pub fn push(&mut self, kind: PieceKind, source: Range<usize>, text: &str, context: Context) {
        match self.pieces.last_mut() {
            // Parsers report some half-typed markup twice.
            Some(last) if source.start < last.source.end => return,
            Some(last) if last.is_break() => last.source.end = source.start,
            _ => {}
        }
        let range = self.text.len()..self.text.len() + text.len();
        self.text.push_str(text);
        match self.runs.last_mut() {
            Some((run, same)) if *same == context || range.is_empty() => run.end = range.end,
            _ => self.runs.push((range.clone(), context)),
        }
        match self.pieces.last_mut() {
            Some(last)
                if (last.kind, kind) == (PieceKind::Verbatim, PieceKind::Verbatim)
                    && last.source.end == source.start =>
            {
                (last.text.end, last.source.end) = (range.end, source.end);
            }
            _ => self.pieces.push(Piece { kind, text: range, source }),
        }
    }

    /// One block, or one for each line that stands alone. Those without words are left out.
    pub fn blocks(&mut self, source: &str) -> Vec<Block> {
        while self.pieces.pop_if(|piece| piece.is_break()).is_some() {}
        let lines: Vec<_> = self.pieces.split_inclusive(Piece::is_break).collect();
        let (mut blocks, mut first, mut end) = (Vec::new(), 0, 0);
        for (index, line) in lines.iter().enumerate() {
            end += line.len();
            let is_last = index + 2 == lines.len();
            if lines.get(index + 1).is_none_or(|next| self.parts(line, next, is_last)) {
                blocks.extend(self.block(&self.pieces[first..end], source));
                first = end;
            }
        }
        blocks
    }

    /// Whether a line is a subheading over the next, or a headline over a byline.
    fn parts(&self, line: &[Piece], next: &[Piece], next_is_last: bool) -> bool {
        let (text, next) = (self.text[span(line)].trim(), self.text[span(next)].trim());
        if matches!(self.syntax, Syntax::Subtitles | Syntax::FrontMatter(_))
            || matches!(self.role, Role::Heading(_) | Role::Title)
            || !layout::may_stand_over(text, next)
        {
            return false;
        }
        let is_styled = matches!(
            line,
            [
                Piece { kind: PieceKind::Open(_), .. },
                ..,
                Piece { kind: PieceKind::Close(_), .. },
                _
            ]
        );
        let is_broken = line.last().is_some_and(|piece| piece.kind == PieceKind::HardBreak);
        let is_byline = next_is_last && layout::is_name(next);
        is_styled || ((is_broken || is_byline) && !layout::ends_in_name(text))
    }

    fn block(&self, pieces: &[Piece], source: &str) -> Option<Block> {
        let start = pieces.first()?.text.start;
        let text = self.text[span(pieces)].trim_ascii_end();
        if !text.contains(char::is_alphanumeric) {
            return None;
        }
        let end = start + text.len();
        let own = |range: &Range<usize>| {
            range.start.clamp(start, end) - start..range.end.clamp(start, end) - start
        };
        let mut pieces: Vec<_> =
            pieces.iter().map(|piece| Piece { text: own(&piece.text), ..piece.clone() }).collect();
        while pieces.pop_if(|piece| piece.is_break()).is_some() {}
        for piece in &mut pieces {
            if matches!(piece.kind, PieceKind::Verbatim | PieceKind::Label) {
                piece.source.end = piece.source.start + piece.text.len();
            }
        }

        let runs = &self.runs[self.runs.partition_point(|(run, _)| run.end <= start)..];
        let runs = runs.iter().take_while(|(run, _)| run.start < end);
        let language = &runs.clone().max_by_key(|(run, _)| own(run).len())?.1.language;
        let guarded = runs.filter(|(_, context)| {
            context.content != Content::Plain || context.language != *language
        });
        let mut block = Block {
            kind: if self.is_quoted { BlockKind::Quotation } else { BlockKind::Paragraph },
            section: 0,
            text: text.to_owned(),
            language: language.as_deref().map(str::to_owned),
            wrappings: wrapping::of(&pieces, source),
            guarded: guarded.map(|(run, _)| own(run)).collect(),
            pieces,
            syntax: self.syntax,
        };
        if plainness::has_foreign_markup(text) {
            block.guard();
        }
        Some(block)
    }
}

/// The range of a draft's text that some of its pieces cover.
fn span(pieces: &[Piece]) -> Range<usize> {
    pieces.first().map_or(0, |piece| piece.text.start)
        ..pieces.last().map_or(0, |piece| piece.text.end)
}
