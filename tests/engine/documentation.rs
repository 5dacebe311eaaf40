//! The rule pages are generated from the messages that `equa explain` shows.

use equa::common::{Language, Rule};
use equa::explanation;
use strum::IntoEnumIterator;

#[test]
fn the_rule_pages_are_current() {
    for (language, path) in
        [(Language::English, "docs/rules.md"), (Language::Italian, "docs/regole.md")]
    {
        let sections = Rule::iter()
            .map(|rule| format!("\n## {rule}\n\n{}", explanation::explain(rule, language)));
        let page = format!(
            "# {}\n\n{}\n{}",
            language.say("rules-page"),
            language.say("rules-page.introduction"),
            String::from_iter(sections)
        );
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == page,
            "run `UPDATE_DOCS=1 cargo test rule_pages`"
        );
    }
}
