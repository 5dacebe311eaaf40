//! How a writer types, so that a fix can be typed the same way.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    /// `None` until the writer has typed one.
    apostrophe: Option<char>,
    /// Whether "è" is typed "e'".
    types_accent_as_apostrophe: bool,
}

impl Style {
    pub fn of(prose: &str) -> Self {
        let mut marks = prose.match_indices(['\'', '’']).map(|(at, _)| prose.split_at(at));
        let follows_lone_e = |before: &str| {
            before
                .strip_suffix(['e', 'E'])
                .is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
        };
        Self {
            apostrophe: marks
                .clone()
                .find(|(before, _)| before.ends_with(char::is_alphabetic))
                .and_then(|(_, rest)| rest.chars().next()),
            types_accent_as_apostrophe: !prose.contains('è')
                && marks.any(|(before, _)| follows_lone_e(before)),
        }
    }

    /// This style, with what it does not show taken from the `wider` text's.
    pub fn or(self, wider: Self) -> Self {
        Self { apostrophe: self.apostrophe.or(wider.apostrophe), ..self }
    }

    pub fn apply(self, text: &str) -> String {
        let text = match self.types_accent_as_apostrophe {
            true => text.replace('è', "e'").replace('È', "E'"),
            false => text.to_owned(),
        };
        text.replace('\'', self.apostrophe.unwrap_or('\'').encode_utf8(&mut [0; 4]))
    }
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// `text` with the capitals of the word that it replaces.
pub fn in_case_of(replaced: &str, text: &str) -> String {
    let capitals = replaced.chars().filter(|c| c.is_uppercase()).count();
    if capitals > 1 && !replaced.contains(char::is_lowercase) {
        text.to_uppercase()
    } else if replaced.starts_with(char::is_uppercase) {
        capitalised(text)
    } else {
        text.to_owned()
    }
}
