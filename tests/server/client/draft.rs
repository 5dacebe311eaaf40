//! The editor's copy of a text, with position arithmetic that shares nothing with the server's.

use std::ops::Range;

use fastrand::Rng;
use serde_json::{Value, json};

/// What random edits insert: each can make, break, split or join a sentence or a finding.
const SNIPPETS: [&str; 22] = [
    "",
    "",
    " ",
    ". ",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\r\n\r\n",
    "😀",
    "👩‍⚖️",
    "è",
    "e\u{301}",
    "\u{2028}",
    "**",
    "«",
    "»",
    "\n\n# ",
    " la Neri ",
    " l'avvocatessa Marta Neri ",
    " Marta Neri è stata uccisa dal marito. ",
    "\n\n<!-- equa-ignore-next -->\n",
];

pub struct Draft {
    pub uri: String,
    pub text: String,
    pub version: i32,
    width: fn(char) -> usize,
}

impl Draft {
    pub fn new(uri: &str, text: &str, encoding: &str) -> Self {
        let width = match encoding {
            "utf-8" => char::len_utf8,
            "utf-16" => char::len_utf16,
            _ => |_| 1,
        };
        Self { uri: uri.into(), text: text.into(), version: 1, width }
    }

    pub fn position_of(&self, words: &str) -> Value {
        self.position(self.text.find(words).unwrap())
    }

    pub fn words_at(&self, range: &Value) -> &str {
        &self.text[self.offsets(range)]
    }

    /// Changes the text, and gives the change as the protocol has it.
    pub fn replace(&mut self, range: Range<usize>, text: &str) -> Value {
        let positions =
            json!({"start": self.position(range.start), "end": self.position(range.end)});
        self.text.replace_range(range, text);
        json!({"range": positions, "text": text})
    }

    /// Makes a random edit, after which a text of over `most` bytes is shorter.
    pub fn replace_at_random(&mut self, rng: &mut Rng, most: usize) -> Value {
        let is_long = self.text.len() > most;
        let start = self.boundary(rng.usize(..=self.text.len()));
        let end = self.boundary(start + if is_long { 40 } else { rng.usize(..8) });
        self.replace(start..end, if is_long { "" } else { SNIPPETS[rng.usize(..SNIPPETS.len())] })
    }

    /// The text with the edits of a code action, or of a fix in a diagnostic's data.
    pub fn after(&self, action: &Value) -> String {
        let edit = &action["edit"];
        let places =
            [&action["edits"], &edit["changes"][&self.uri], &edit["documentChanges"][0]["edits"]];
        let edits = places.into_iter().find_map(Value::as_array).expect("the action has edits");
        edits.iter().rev().fold(self.text.clone(), |mut text, edit| {
            text.replace_range(self.offsets(&edit["range"]), edit["newText"].as_str().unwrap());
            text
        })
    }

    /// No position lies inside a character, or between the two of a line end.
    fn boundary(&self, offset: usize) -> usize {
        let offset = self.text.floor_char_boundary(offset);
        offset
            - usize::from(
                self.text[..offset].ends_with('\r') && self.text[offset..].starts_with('\n'),
            )
    }

    fn position(&self, offset: usize) -> Value {
        let before = &self.text[..offset];
        let line = before.matches('\n').count() + before.matches('\r').count()
            - before.matches("\r\n").count();
        let last_line = before.rsplit(['\n', '\r']).next().unwrap();
        json!({"line": line, "character": last_line.chars().map(self.width).sum::<usize>()})
    }

    fn offsets(&self, range: &Value) -> Range<usize> {
        let offset = |position: &Value| {
            let mut all = (0..=self.text.len()).filter(|&at| self.boundary(at) == at);
            all.find(|&at| self.position(at) == *position).expect("the position is in the text")
        };
        offset(&range["start"])..offset(&range["end"])
    }
}
