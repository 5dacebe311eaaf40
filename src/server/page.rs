//! The files of the page at `/`, and of the module that it shares with any CMS, from `editors/web`.

use std::sync::LazyLock;

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::common::Language;
use crate::model::{Question, Scores};

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../editors/web", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = &embed![
    "/client/alignment.js",
    "/client/article.js",
    "/client/card-styles.js",
    "/client/card.js",
    "/client/connection.js",
    "/client/difference.js",
    "/client/dismissals.js",
    "/client/dom.js",
    "/client/equa.js",
    "/client/fields/bare.js",
    "/client/fields/ckeditor.js",
    "/client/fields/editable.js",
    "/client/fields/editors.js",
    "/client/fields/field.js",
    "/client/fields/lexical.js",
    "/client/fields/prosemirror.js",
    "/client/fields/quill.js",
    "/client/fields/textbox.js",
    "/client/fields/tinymce.js",
    "/client/findings.js",
    "/client/fingerprints.js",
    "/client/gestures.js",
    "/client/graft.js",
    "/client/guard.js",
    "/client/history.js",
    "/client/markdown.js",
    "/client/mend.js",
    "/client/notice.js",
    "/client/plan.js",
    "/client/prose.js",
    "/client/scores.js",
    "/client/session.js",
    "/client/shelf.js",
    "/client/underlines.js",
    "/client/words.js",
    "/client/wrapping.js",
    "/page/clipboard.js",
    "/page/draft.js",
    "/page/icon.svg",
    "/page/index.html",
    "/page/layout.js",
    "/page/page.css",
    "/page/page.js",
    "/page/panel.js",
    "/page/paragraphs.js",
    "/page/tab.js",
    "/page/theme.css",
    "/page/voices.js",
    "/page/words.js",
];

/// The content type and the bytes of the file at a URL's path.
pub fn asset(path: &str) -> Option<(&'static str, &'static [u8])> {
    static WORDS: LazyLock<String> = LazyLock::new(|| words().to_string());
    let path = if path == "/" { "/page/index.html" } else { path };
    let text = match path {
        "/page/words.json" => WORDS.as_str(),
        _ => FILES.iter().find(|(name, _)| *name == path)?.1,
    };
    let content_type = match path.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((content_type, text.as_bytes()))
}

/// The page's messages in both languages, and the answers that its panel shows.
fn words() -> Value {
    let ids_in = |file: &'static str| {
        let unindented = file.lines().filter(|line| line.starts_with(char::is_alphabetic));
        unindented.filter_map(|line| Some(line.split_once(" =")?.0))
    };
    let messages = |language: Language| {
        let own = ids_in(include_str!("../../locales/en/report.ftl"));
        let ids = own.filter(|id| id.starts_with("page-"));
        let ids = ids.chain(ids_in(include_str!("../../locales/en/scores.ftl")));
        let ids = ids.chain(["scores-no-clear-answer"]);
        (language.code(), ids.map(|id| (id, language.say(id))).collect::<Value>())
    };
    let question = |question: Question| {
        let scores = Scores::default();
        let answers = scores.answers(question).map(
            |(to, _)| json!({"attribute": to.to_string(), "isWeak": Scores::is_weak(question, to)}),
        );
        json!({"question": question.to_string(), "answers": answers.collect::<Value>()})
    };
    json!({
        "messages": Value::from_iter([Language::Italian, Language::English].map(messages)),
        "questions": Question::iter().map(question).collect::<Value>(),
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_file_of_the_page_and_of_the_module_is_served() {
        for folder in ["client", "client/fields", "page"] {
            let entries = fs::read_dir(format!("editors/web/{folder}")).unwrap();
            for file in entries.map(Result::unwrap).filter(|entry| entry.path().is_file()) {
                let path = format!("/{folder}/{}", file.file_name().display());
                let bytes = fs::read(file.path()).unwrap();
                assert_eq!(asset(&path).map(|(_, bytes)| bytes), Some(&bytes[..]), "{path}");
            }
        }
        assert_eq!(asset("/page/../package.json"), None);
    }

    #[test]
    fn the_words_come_in_both_languages() {
        let messages = &words()["messages"];
        assert_eq!(messages["it"]["page-headline"], "Titolo");
        assert_eq!(messages["en"]["attribute-murderer"], "alleged attacker");
    }
}
