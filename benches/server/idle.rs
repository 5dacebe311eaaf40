//! What the server costs while an article is open and nobody types.

use std::thread::sleep;
use std::time::Duration;

use crate::articles::Articles;
use crate::client::{Client, Listener, Process, server};

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let (words, writers, seconds) = if is_full_size { (1_000, 100, 5.0) } else { (60, 2, 0.05) };
    let mut with_article = |mut client: Client| {
        let draft = client.open("untitled:article", &articles.next(words));
        client.diagnostics(&draft);
        client
    };
    let mut client = with_article(Client::start());
    println!("idle\n  stdio        {}", share_of_core(client.process(), seconds));

    let listener = Listener::start(&mut server());
    let _writers = Vec::from_iter((0..writers).map(|_| with_article(listener.client())));
    println!("  {writers} writers  {}", share_of_core(&listener.process, seconds));
}

fn share_of_core(process: &Process, seconds: f64) -> String {
    let before = process.cpu_time();
    sleep(Duration::from_secs_f64(seconds));
    let used = process.cpu_time().zip(before).map(|(after, before)| after.saturating_sub(before));
    used.map_or("not measured here".into(), |used| {
        format!("{:.3}% of a core", 100.0 * used.as_secs_f64() / seconds)
    })
}
