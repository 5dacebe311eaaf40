use serde_json::json;

use crate::Desk;

const PASSIVE: &str = "Marta Neri è stata uccisa dal marito.";

#[test]
fn json_has_a_line_for_each_sentence_about_violence() {
    let run =
        Desk::with(&[]).pipe(&format!("Piove.\n\n{PASSIVE}"), "score - --format json").exits(0);
    let [line] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!((&line["start"], &line["end"]), (&json!(8), &json!(8 + PASSIVE.len())));
    assert_eq!((&line["frame"], &line["construction"]), (&json!("Killing"), &json!("passive")));
    assert_eq!(line["weak"], json!(["blame.victim", "cause.none"]));
    assert_eq!(line["extrapolated"], false);
    assert!(line["blame"]["murderer"].is_f64() && line.get("influences").is_none());
}

#[test]
fn all_fills_every_part_of_any_text_and_marks_english() {
    let record = json!({"id": "a", "text": "It is raining in the city. Nobody minds the weather."});
    let run = Desk::with(&[]).pipe(&record.to_string(), "score --all --input jsonl --format json");
    let line = &run.exits(0).json()[0];
    assert_eq!(line["extrapolated"], true);
    let answers = ["blame", "cause", "focus"].map(|key| line[key].as_object().unwrap().len());
    assert_eq!(answers, [5, 4, 4]);
    assert!(line["intent"].is_string());
}

#[test]
fn the_terminal_view_has_bars_words_and_a_summary() {
    let article = format!("{PASSIVE}\n\nIl marito ha ucciso Marta Neri.");
    let run = Desk::with(&[("a.md", &article)]).equa("score a.md --why").exits(0);
    let run = run.prints("a.md:3:1").prints("frame: a killing · construction: passive").prints("█");
    let run = run.prints("(weak prediction)").prints("Raises blame").prints("nothing of guilt");
    assert!(!run.prints("the mean of 2 sentences").out.contains("murderer"));
}

#[test]
fn all_scores_the_prose_and_not_the_markup() {
    let page = format!("<style>p {{ color: red }}</style><p class=lead>{PASSIVE}</p>");
    let desk = Desk::with(&[("a.html", &page), ("b.txt", PASSIVE)]);
    let lines = desk.equa("score --all --format json").exits(0).json();
    assert_eq!((&lines[0]["blame"], &lines[0]["end"]), (&lines[1]["blame"], &json!(page.len())));
}
