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
        assert!(crate::expected(path, &page) == page, "{path}: run `UPDATE_EXPECT=1 cargo test`");
    }
}
