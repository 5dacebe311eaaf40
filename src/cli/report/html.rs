//! Fills the templates, which escape all that they are given.

use minijinja::value::Kwargs;
use minijinja::{Environment, Error, UndefinedBehavior, context};

use super::article::Article;
use super::totals::Totals;
use crate::common::Language;

/// How every report starts. The comment keeps equa from checking the findings that it quotes.
pub const OPENING: &str = "<!doctype html>\n<!-- equa-ignore-file -->\n<!-- equa report -->\n";

const TEMPLATES: [(&str, &str); 5] = [
    ("report.html", include_str!("templates/report.html")),
    ("article.html", include_str!("templates/article.html")),
    ("charts.html", include_str!("templates/charts.html")),
    ("report.css", include_str!("templates/report.css")),
    ("theme.css", include_str!("../../../editors/web/page/theme.css")),
];

pub fn render(
    totals: &Totals,
    articles: &[Article],
    skipped: usize,
    language: Language,
) -> Result<String, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    templates.add_function("say", move |id: &str, named: Kwargs| {
        let number = |name| named.get::<Option<usize>>(name).map(|number| (name, number.into()));
        let version = ("version", env!("CARGO_PKG_VERSION").into());
        Ok::<_, Error>(language.say_with(id, [number("count")?, number("shown")?, version]))
    });
    templates.add_filter("number", move |value: f64, decimals: Option<usize>| {
        number(value, decimals.unwrap_or(0), language)
    });
    let html = templates.get_template("report.html")?.render(context! {
        language => language.code(),
        charts => totals.charts(),
        articles,
        skipped,
        totals,
    })?;
    Ok(OPENING.to_owned() + &html)
}

/// A number as the language writes it.
fn number(value: f64, decimals: usize, language: Language) -> String {
    let (thousands, point) = if language == Language::Italian { ('.', ",") } else { (',', ".") };
    let mut text = format!("{:.decimals$}", value.abs()).replace('.', point);
    let whole_digits = text.find(point).unwrap_or(text.len());
    for at in (1..whole_digits.saturating_sub(2)).rev().step_by(3) {
        text.insert(at, thousands);
    }
    if value < 0.0 { format!("−{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!(number(1_234_567.891, 2, Language::Italian), "1.234.567,89");
        assert_eq!(number(123_456.0, 0, Language::English), "123,456");
        assert_eq!(number(-999.25, 2, Language::English), "−999.25");
    }
}
