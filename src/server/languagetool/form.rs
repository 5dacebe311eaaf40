//! The body of a request, as a browser's form would encode it, or as LibreOffice 7.4 fails to.

use axum::body::Bytes;
use memchr::memmem;

/// The API's other fields, by which a text that is written out plainly is seen to end.
const FIELDS: [&str; 14] = [
    "language",
    "data",
    "username",
    "apiKey",
    "dicts",
    "motherTongue",
    "preferredVariants",
    "level",
    "enabledRules",
    "disabledRules",
    "enabledCategories",
    "disabledCategories",
    "enabledOnly",
    "mode",
];

pub struct Form {
    /// A text that came with no encoding. Decoded, it would end at an `&` and shrink at a `%`.
    bare_text: Option<Bytes>,
    encoded: Bytes,
}

impl Form {
    pub fn new(mut body: Bytes) -> Self {
        let text = body.strip_prefix(b"text=").map(|rest| {
            let ends = FIELDS
                .iter()
                .filter_map(|field| memmem::find(rest, format!("&{field}=").as_bytes()));
            &rest[..ends.min().unwrap_or(rest.len())]
        });
        // No encoder leaves a space as it is.
        let bare_text = text.filter(|text| text.contains(&b' ')).map(|text| body.slice_ref(text));
        if let Some(text) = &bare_text {
            body = body.slice("text=".len() + text.len()..);
        }
        Self { bare_text, encoded: body }
    }

    pub fn get(&self, name: &str) -> Option<String> {
        if let Some(text) = self.bare_text.as_ref().filter(|_| name == "text") {
            return Some(String::from_utf8_lossy(text).into_owned());
        }
        let mut fields = form_urlencoded::parse(&self.encoded);
        fields.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_decoded_only_if_it_was_encoded() {
        for (body, text) in [
            ("text=A & B+C 20%25 ?a=1&b=2&language=it&apiKey=k", "A & B+C 20%25 ?a=1&b=2"),
            ("text=A+%26+B&other=a&language=it&apiKey=k", "A & B"),
            ("apiKey=k&text=A%20B", "A B"),
        ] {
            let form = Form::new(body.into());
            assert_eq!(
                [form.get("text"), form.get("apiKey")],
                [text, "k"].map(|is| Some(is.into()))
            );
        }
    }
}
