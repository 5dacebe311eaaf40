//! One writer's keystrokes while two others point at one long sentence after another.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::json;

use crate::articles::{Articles, FLAGGED, renumber};
use crate::client::{Client, Listener, server};
use crate::percentiles;

const SENTENCE: &str = "Anna Bardi è stata uccisa dal marito nella tarda serata di domenica, al termine di una \
    lunga giornata trascorsa con i figli e alcuni amici nella casa di campagna della famiglia, poco \
    lontano dal centro del paese, al civico ";

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let edits = if is_full_size { 200 } else { 3 };
    let listener = Listener::start(&mut server());
    let mut writer = listener.client();
    let mut draft = writer.open("cms:writer", &articles.next(60));
    writer.diagnostics(&draft);
    let mut keystrokes = |from: usize| {
        percentiles(
            (from..from + edits).map(|n| renumber(&mut writer, &mut draft, FLAGGED, n)).collect(),
        )
    };
    println!("one writer\n  edit         {}", keystrokes(0));

    let is_done = &AtomicBool::new(false);
    thread::scope(|scope| {
        let others = [0, 1].map(|n| {
            let client = listener.client();
            scope.spawn(move || hover(client, n, is_done))
        });
        let times = keystrokes(edits);
        is_done.store(true, Ordering::Relaxed);
        let hovers: usize = others.into_iter().map(|other| other.join().unwrap()).sum();
        println!("one writer, while two others hover {hovers} times\n  edit         {times}");
    });
}

fn hover(mut client: Client, writer: usize, is_done: &AtomicBool) -> usize {
    let mut hovers = 0;
    while hovers == 0 || !is_done.load(Ordering::Relaxed) {
        hovers += 1;
        let draft = client.open("cms:hover", &format!("{SENTENCE}{hovers}{writer}."));
        let at = json!({"position": draft.position_of("uccisa")});
        assert!(client.about(&draft, "textDocument/hover", at).is_object());
    }
    hovers
}
