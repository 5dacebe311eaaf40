//! Parses written out in a test, so that grammar is tested with no weights.
//!
//! Each word is `text/pos/relation/head`, with its head counted from 0, then any of these:
//! `/fin`, `/part`, `/inf`, `/fem`, `/masc`, `/plur`, `/name`, `/attacker`, `/victim`, and `/=N` for
//! following the gender of word N (`/~N` where that is in doubt). A mark stands alone.

use super::Parse;
use crate::common::Language;
use crate::model::{Agreement, Reading, Role, Token};
use crate::text::{self, Word};

pub struct Written {
    pub prose: String,
    pub words: Vec<Word>,
    pub reading: Reading,
}

impl Written {
    pub fn new(language: Language, notation: &str) -> Self {
        let (mut prose, mut reading) = (String::new(), Reading::default());
        let root = notation.split_whitespace().position(|word| word.contains("/root/")).unwrap();
        for (at, word) in notation.split_whitespace().enumerate() {
            let parts: Vec<_> = word.split('/').collect();
            let hugs = prose.is_empty() || prose.ends_with('\'') || ",.;:".contains(parts[0]);
            prose.extend([if hugs { "" } else { " " }, parts[0]]);
            let mut token = Token { head: root, ..Token::default() };
            if let [_, pos, relation, head, features @ ..] = &parts[..] {
                (token.pos, token.head) = (pos.parse().unwrap(), head.parse().unwrap());
                token.relation = relation.parse().unwrap_or_default();
                features.iter().for_each(|feature| add(feature, at, &mut token, &mut reading));
            }
            reading.tokens.push(token);
        }
        let words = text::words_in(&prose, language);
        assert_eq!(words.len(), reading.tokens.len(), "{prose}");
        Self { prose, words, reading }
    }

    pub fn parse(&self) -> Parse<'_> {
        Parse::new(&self.prose, &self.words, &self.reading)
    }
}

fn add(feature: &str, word: usize, token: &mut Token, reading: &mut Reading) {
    match (feature, feature.split_at(1)) {
        ("plur", _) => token.is_plural = true,
        ("name", _) => (token.person, token.woman) = (1.0, 1.0),
        ("attacker", _) => token.role = Role::Attacker,
        ("victim", _) => token.role = Role::Victim,
        ("fem" | "masc", _) => token.gender = feature.parse().unwrap(),
        (_, (sign @ ("=" | "~"), noun)) => {
            let probability = if sign == "=" { 1.0 } else { 0.4 };
            reading.agreements.push(Agreement { noun: noun.parse().unwrap(), word, probability });
        }
        _ => token.form = feature.parse().unwrap(),
    }
}
