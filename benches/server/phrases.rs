//! What a house style of 20,000 phrases costs: to load, and on each word.

use std::path::Path;
use std::time::Instant;

use equa::common::Language;
use equa::settings::{Config, Overrides};
use equa::text;

use crate::articles::Articles;

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let (phrases, words) = if is_full_size { (20_000, 100_000) } else { (200, 1_000) };
    let words = text::words(&articles.next(words));
    // Each begins with a word of the text, which is the costly case.
    let entry = |n: usize| {
        let phrase = format!("{} frase{n}", words[n % words.len()].lower);
        format!(
            "[[phrases]]\nmatch = {phrase:?}\nreplace = \"altra {n}\"\nmessage = \"Stile della casa.\"\n"
        )
    };
    let file: String = (0..phrases).map(entry).collect();

    let start = Instant::now();
    let config = Config::parse(&file, Path::new("equa.toml")).unwrap();
    let style = config.settings(&Overrides::default(), Language::English).house_style;
    assert_eq!(style.find([&*words[0].lower, "frase0"], |_| true).len(), 1);
    println!("{phrases} phrases\n  load         {:.1?}", start.elapsed());

    let start = Instant::now();
    let matches = style.find(words.iter().map(|word| &*word.lower), |_| true).len();
    println!("  match        {:.1?} for {} words, {matches} matches", start.elapsed(), words.len());
}
