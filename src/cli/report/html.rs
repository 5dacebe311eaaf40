//! Fills the templates, which escape all that they are given.

use std::collections::BTreeMap;

use fluent_bundle::FluentValue;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};
use strum::IntoEnumIterator;

use super::audit::Audit;
use super::data::Summary;
use super::quantity::{Quantity, answers};
use super::trends::Trends;
use super::{precision, talk};
use crate::common::{Language, Rule};
use crate::model::{Construction, Frame, Intent, Scores};

/// How every report starts. The comment keeps equa from checking the findings that it quotes.
pub const OPENING: &str = "<!doctype html>\n<!-- equa-ignore-file -->\n<!-- equa report -->\n";

const TEMPLATES: [(&str, &str); 8] = [
    ("report.html", include_str!("templates/report.html")),
    ("article.html", include_str!("templates/article.html")),
    ("charts.html", include_str!("templates/charts.html")),
    ("trends.html", include_str!("templates/trends.html")),
    ("talk.html", include_str!("templates/talk.html")),
    ("method.html", include_str!("templates/method.html")),
    ("report.css", include_str!("templates/report.css")),
    ("theme.css", include_str!("../../../editors/web/page/theme.css")),
];

pub fn render(audit: &Audit, language: Language) -> Result<String, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_trim_blocks(true);
    templates.set_lstrip_blocks(true);
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    templates.add_function("say", move |id: &str, named: Kwargs| {
        let argument = |name| {
            let value: Option<Value> = named.get(name)?;
            let text = || value.as_ref().map(Value::to_string).unwrap_or_default().into();
            let count = value.as_ref().and_then(Value::as_usize).map(FluentValue::from);
            Ok::<_, Error>((name, count.unwrap_or_else(text)))
        };
        let version = ("version", env!("CARGO_PKG_VERSION").into());
        let arguments = [argument("count")?, argument("shown")?, argument("names")?, version];
        Ok::<_, Error>(language.say_with(id, arguments))
    });
    templates.add_filter("number", move |value: f64, decimals: Option<usize>| {
        number(value, decimals.unwrap_or(0), language)
    });
    let html = templates.get_template("report.html")?.render(contents(audit, language))?;
    Ok(OPENING.to_owned() + &html)
}

fn contents(audit: &Audit, language: Language) -> Value {
    let (groups, totals) = (&audit.groups, &audit.groups.total);
    let summary = Summary::of(&groups.whole(), groups);
    let mut figures = BTreeMap::<_, BTreeMap<_, _>>::new();
    for figure in &summary.figures {
        figures.entry(&figure.measure).or_default().insert(figure.part.to_string(), figure);
    }
    let mut rules: Vec<_> = totals.rules().collect();
    rules.sort_by_key(|&rule| std::cmp::Reverse(totals.count(Quantity::Rule(rule))));
    let rule = |id: Rule| context! { id, is_about_violence => id.is_about_violence() };
    let answer = |(question, to)| {
        let is_weak = Scores::is_weak(question, to);
        context! { question => format!("{question}"), attribute => format!("{to}"), is_weak }
    };
    context! {
        language => language.code(),
        total => summary,
        figures,
        flagged_articles => totals.articles_with(Quantity::Findings),
        rules => Vec::from_iter(rules.into_iter().map(rule)),
        precision => precision::of(audit),
        answers => Vec::from_iter(answers().into_iter().map(answer)),
        kinds => context! {
            frame => Vec::from_iter(Frame::iter()),
            construction => Vec::from_iter(Construction::iter()),
            intent => Vec::from_iter(Intent::iter()),
        },
        is_extrapolated => audit.is_extrapolated,
        trends => Trends::of(groups),
        portraits => audit.talk.portraits(totals),
        observations => talk::observations(totals),
        articles => audit.shortlist(),
        duplicates => audit.duplicates,
        copies => audit.copies,
        skipped => audit.skipped,
        unreadable => audit.unreadable,
    }
}

/// A number as the language writes it.
fn number(value: f64, decimals: usize, language: Language) -> String {
    let (thousands, point) = if language == Language::Italian { ('.', ",") } else { (',', ".") };
    let mut text = format!("{:.decimals$}", value.abs()).replace('.', point);
    let whole_digits = text.find(point).unwrap_or(text.len());
    for at in (1..whole_digits.saturating_sub(2)).rev().step_by(3) {
        text.insert(at, thousands);
    }
    if value < 0.0 && text.contains(|digit| matches!(digit, '1'..='9')) {
        format!("−{text}")
    } else {
        text
    }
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
