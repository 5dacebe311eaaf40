use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{DRAFT, Desk, Run};

#[test]
fn a_bad_record_is_reported_with_its_line_and_the_stream_goes_on() {
    let lines = [
        format!("\u{FEFF}{}", json!({"id": 7, "text": DRAFT})),
        String::new(),
        "{\"id\": ".to_owned(),
        json!({"id": "a"}).to_string(),
        json!({"text": DRAFT, "format": "pdf"}).to_string(),
        "x".repeat(33 << 20),
        json!({"text": format!("<p>\n\n    {DRAFT}"), "format": "html"}).to_string(),
    ];
    let desk = Desk::with(&[("x.jsonl", &lines.join("\r\n"))]);
    let run = desk.equa("check --input jsonl --format json x.jsonl").exits(2);
    assert_eq!(run.places(), ["7:1", "x.jsonl:7:3"]);
    let run = run.tells("x.jsonl:3: the line is not one JSON").tells("x.jsonl:4: the record");
    run.tells("x.jsonl:5: \"format\"").tells("x.jsonl:6: the line is over the limit of 32 MiB");
}

#[test]
fn a_record_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let desk = Desk::with(&[]);
    let mut child = desk.start("check --input jsonl --format json");
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{}", json!({"id": "first", "text": DRAFT})).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert!(answer.starts_with(r#"{"path":"first""#), "{answer}");

    // A process that another test is starting may hold the pipe open for a moment longer.
    while writeln!(input, "{}", json!({"id": "later", "text": DRAFT})).is_ok() {}
    assert_eq!(Run::end_of(child).exits(1).err, "");
}

#[test]
fn evaluation_counts_offsets_in_characters() {
    let text = format!("{}\n\n{DRAFT}", "Però è così. ".repeat(10));
    let label =
        |rule, start, end| json!({"rule": rule, "grade": "sure", "start": start, "end": end});
    let labels = [label("essa-suffix", 150, 161), label("euphemism", 0, 4)];
    let records = [json!({"id": "a", "text": text, "labels": labels}), json!({"text": DRAFT})];
    let desk = Desk::with(&[("x.jsonl", &format!("{}\n{}", records[0], records[1]))]);
    let run = desk.equa("evaluate x.jsonl --list").exits(0);
    let run =
        run.prints("miss\teuphemism\ta\t[Però] è").prints("false-alarm\tessa-suffix\tx.jsonl:2");
    let row = run.out.lines().find_map(|line| line.strip_prefix("main wording rules")).unwrap();
    assert_eq!(row.split_whitespace().collect::<Vec<_>>()[..5], ["1", "1", "1", "0.500", "1.000"]);
}

#[test]
fn precision_and_recall_on_the_written_cases_keep_above_their_floors() {
    let desk = Desk::with(&[("written.jsonl", include_str!("../../benches/written.jsonl"))]);
    let table = desk.equa("evaluate written.jsonl").exits(0).out;
    for (group, least_precision, least_recall) in [
        ("main wording rules", 0.97, 0.85),
        ("other wording rules", 0.93, 0.48),
        ("violence rules", 0.88, 0.6),
    ] {
        let row = table.lines().find_map(|line| line.strip_prefix(group)).unwrap();
        let cells: Vec<f32> = row.split_whitespace().map(|cell| cell.parse().unwrap()).collect();
        assert!(cells[3] >= least_precision && cells[4] >= least_recall, "{group}{row}");
    }
}
