//! The figures of `equa report`.

use serde_json::{Value, json};

use crate::{DRAFT, Desk, MENDED};

/// A sentence with no finding, unlike that of any other seed.
pub fn filler(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let numbers: Vec<_> = (0..12).map(|_| random.u16(..).to_string()).collect();
    format!("Sono usciti i numeri {}.\n", numbers.join(" "))
}

fn archive(records: impl IntoIterator<Item = Value>) -> Desk {
    let lines: String = records.into_iter().map(|record| format!("{record}\n")).collect();
    Desk::with(&[("all.jsonl", &lines)])
}

fn report(desk: &Desk, arguments: &str) -> Value {
    desk.equa(&format!("report {arguments} --format json -o out")).exits(0);
    serde_json::from_str(&desk.read("out")).unwrap()
}

fn page(desk: &Desk, arguments: &str) -> String {
    desk.equa(&format!("report {arguments} -o out")).exits(0);
    desk.read("out")
}

/// Each group as `key:articles`.
fn groups(report: &Value) -> Vec<String> {
    let named = |group: &Value| format!("{}:{}", group["key"].as_str().unwrap(), group["articles"]);
    report["groups"].as_array().unwrap().iter().map(named).collect()
}

fn figure<'a>(group: &'a Value, measure: &str, part: &str) -> &'a Value {
    let mut figures = group["figures"].as_array().unwrap().iter();
    figures.find(|figure| figure["measure"] == measure && figure["part"] == part).unwrap()
}

/// Twelve articles in each of three years: all flagged in the first, and none afterwards.
fn three_years() -> Desk {
    archive((0..36).map(|n| {
        let (lead, section) = if n < 12 { (DRAFT, "Cronaca") } else { (MENDED, "Sport") };
        json!({"text": format!("{lead}\n{}", filler(n)), "date": format!("{}-03-01", 2024 + n / 12), "section": section})
    }))
}

#[test]
fn dates_and_sections_come_from_front_matter_and_html() {
    let files = [
        ("a.md", "---\ndate: 2026-01-05T10:00:00+01:00\ncategories: [Cronaca, Modena]\n---\n"),
        (
            "b.md",
            "---\ndate: \"5 febbraio 2026\"\ncategories:\n  - cronaca\nauthor: Gino Valli\n---\n",
        ),
        ("c.md", "+++\ndate = 2025-12-31\nsection = 'Arte & moda'\n+++\n"),
        (
            "d.html",
            "<meta property='article:published_time' content='2026-01-09'><meta property='article:section' content='Arte &amp; moda'>",
        ),
        (
            "e.html",
            r#"<script type="application/ld+json">{"@graph":[{"datePublished":"03/02/2026","articleSection":["Sport"]}]}</script>"#,
        ),
        ("f.md", "---\ndate: presto\ncategory:\nlayout: post\n---\n"),
    ];
    let desk = Desk::with(&[]);
    (0..)
        .zip(files)
        .for_each(|(n, (name, head))| desk.write(name, format!("{head}{MENDED}\n{}", filler(n))));

    assert_eq!(
        groups(&report(&desk, ". --by month")),
        ["2025-12:1", "2026-01:2", "2026-02:2", "undated:1"]
    );
    assert_eq!(groups(&report(&desk, ". --by year")), ["2025:1", "2026:4", "undated:1"]);
    assert_eq!(
        groups(&report(&desk, ". --by section")),
        ["Arte & moda:2", "Cronaca:2", "Sport:1", "no section:1"]
    );
    assert_eq!(groups(&report(&desk, "a.md b.md --by article")), ["a.md:1", "b.md:1"]);
    assert_eq!(groups(&report(&desk, ".")), ["all:6"]);
    assert!(page(&desk, ". --by month").contains("in no month: 1."));
    assert!(!page(&desk, ". --by article").contains("Valli"));
}

#[test]
fn a_change_is_told_from_chance() {
    let desk = three_years();
    let years = report(&desk, "--input jsonl all.jsonl --by year");
    let [first, second, third] =
        [0, 1, 2].map(|at| figure(&years["groups"][at], "findings", "all"));
    assert_eq!(years["groups"][0]["findings"], json!({"essa-suffix": 12}));
    assert_eq!((&first["count"], &first["of"]), (&json!(12), &years["groups"][0]["words"]));
    assert!(
        first["low"].as_f64() < first["value"].as_f64()
            && first["value"].as_f64() < first["high"].as_f64()
    );
    assert_eq!(
        [first, second, third].map(|rate| rate["change"].as_str()),
        [None, Some("lower"), Some("chance")]
    );

    let by_year = page(&desk, "--input jsonl all.jsonl --by year");
    assert!(by_year.contains("Lower, by more than chance.") && by_year.contains("could be chance"));
    let by_section = page(&desk, "--input jsonl all.jsonl --by section");
    assert!(by_section.contains("Higher than the others, by more than chance: Cronaca."));
}

#[test]
fn csv_has_the_figures_of_json() {
    let desk = three_years();
    let years = report(&desk, "--input jsonl all.jsonl --by year");
    desk.equa("report --input jsonl all.jsonl --by year -o years.csv").exits(0);
    let table = desk.read("years.csv").replace('"', "");
    for group in years["groups"].as_array().unwrap() {
        let key = group["key"].as_str().unwrap();
        assert!(table.contains(&format!("\n{key},words,all,count,{},", group["words"])));
        for figure in group["figures"].as_array().unwrap() {
            let cells =
                ["measure", "part", "kind", "count", "of", "value", "low", "high", "change"];
            let row = cells
                .map(|cell| figure[cell].to_string().replace("null", "").replace('"', ""))
                .join(",");
            assert!(table.contains(&format!("\n{key},{row}\n")), "no {row}");
        }
    }
}

#[test]
fn a_section_stays_text_in_a_spreadsheet_and_on_the_page() {
    let sections = ["=1+1", "@SUM(A1)", "-2,\"3\"", "<b>Sport", "0012", "12e3", "2026"];
    let desk = archive(
        (0..).zip(sections).map(|(n, section)| json!({"text": filler(n), "section": section})),
    );
    let table = page(&desk, "--input jsonl all.jsonl --by section --format csv");
    for cell in
        ["\"'=1+1\"", "\"'@SUM(A1)\"", "\"'-2,\"\"3\"\"\"", "\"'0012\"", "\"'12e3\"", "2026"]
    {
        assert!(table.contains(&format!("\n{cell},\"articles\"")), "no {cell}");
    }
    let page = page(&desk, "--input jsonl all.jsonl --by section");
    assert!(page.contains("&lt;b&gt;Sport") && !page.contains("<b>Sport"));
}

#[test]
fn agency_copy_counts_once() {
    let copy: String = [DRAFT.to_owned()].into_iter().chain((0..6).map(filler)).collect();
    let texts = [
        ("ansa", copy.clone()),
        ("web", format!("# Dal tribunale\n\n{copy}")),
        ("own", format!("{DRAFT}{}", filler(9))),
    ];
    let desk = archive(texts.map(|(id, text)| json!({"id": id, "text": text})));
    let report = report(&desk, "--input jsonl all.jsonl --by article");
    assert_eq!(groups(&report), ["ansa:1", "own:1"]);
    assert_eq!(
        (&report["duplicates"], &report["copies"]),
        (&json!(1), &json!([{"copy": "web", "original": "ansa"}]))
    );
}

#[test]
fn a_standfirst_counts_once_and_a_headline_apart() {
    let told = "Marta Neri è stata uccisa dal marito nella loro casa di Valbruna";
    let text = format!(
        "---\ntitle: Parla l'avvocatessa Serra\ndescription: {told}.\n---\n{told}, ieri.\n\n{DRAFT}"
    );
    let group = &report(&Desk::with(&[("a.md", &text)]), "a.md")["groups"][0];
    let count = |measure, part| figure(group, measure, part)["count"].as_u64().unwrap();
    assert_eq!(
        ["all", "headlines", "bodies"].map(|part| count("findings.essa-suffix", part)),
        [2, 1, 1]
    );
    assert_eq!((count("blame.murderer", "all"), count("findings.passive-violence", "all")), (1, 1));
    assert_eq!(group["words"], 3 + 12 + 6);
}

#[test]
fn a_sources_words_do_not_count_and_the_source_does() {
    let quoted = "«Ieri ha parlato l'avvocatessa Marta Neri», ha detto Paolo Riva.";
    let desk = Desk::with(&[("a.md", quoted), ("b.md", &filler(0))]);
    let group = &report(&desk, ".")["groups"][0];
    assert_eq!((&group["findings"], &group["hints"]), (&json!({}), &json!(1)));
    assert_eq!(group["named"], json!({"women": 1, "men": 1, "unknown": 0}));
    assert_eq!(group["quoted"], json!({"women": 0, "men": 1, "unknown": 0}));
    assert!(!page(&desk, ".").contains("<details"));
}

#[test]
fn each_intent_has_a_profile_and_the_same_themes_in_every_run() {
    let posts = [
        "She is lying about the rape because she wants money.",
        "Women make up rape stories for money, always.",
        "Another false rape claim by a liar who is after money.",
        "Her rape accusation is fake and she only wants his money.",
    ];
    let desk = archive(posts.map(|text| json!({"text": text})));
    let first = report(&desk, "--input jsonl all.jsonl");
    let doubting = first["intents"]
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["intent"] == "accusational")
        .unwrap();
    let theme = &doubting["themes"][0];
    assert!(theme["words"].as_array().unwrap().contains(&json!("money")));
    assert!(posts.contains(&theme["example"].as_str().unwrap()));
    let tones =
        doubting["profile"].as_array().unwrap().iter().map(|tone| tone["count"].as_u64().unwrap());
    assert_eq!(tones.collect::<Vec<_>>(), [2, 1, 0, 0]);
    assert_eq!(report(&desk, "--input jsonl all.jsonl"), first);
    assert!(
        page(&desk, "--input jsonl all.jsonl")
            .contains("Themes of the intent “doubts the accuser”")
    );
}

#[test]
fn articles_are_listed_by_title_with_their_text_in_the_open_and_rules_by_name() {
    let heads = [
        ("a.md", "---\nkicker: Il caso\ntitle: Titolo uno\n---\n"),
        ("b.md", "### Il caso di cui tutti parlano in città\n\n# Titolo due\n\n"),
        ("c.txt", "IL CASO\n\nTitolo tre, più lungo\n\n"),
        ("d.md", "---\nocchiello: Il caso\n---\n## Titolo quattro\n\n"),
    ];
    let desk = Desk::with(&[("equa.toml", "language = 'it'"), ("e.pdf", "%PDF-1.4")]);
    (0..)
        .zip(heads)
        .for_each(|(n, (name, head))| desk.write(name, format!("{head}{DRAFT}\n{}", filler(n))));
    let page = page(&desk, ".");
    let listed: Vec<_> =
        page.split("<details").skip(1).map(|rest| rest.split_once("</details>").unwrap()).collect();
    assert_eq!(listed.len(), 4);
    for (summary, after) in listed {
        assert!(summary.contains("<b>Titolo") && summary.contains("Forma in -essa"), "{summary}");
        assert!(after.contains("avvocatessa</mark>"));
    }
    assert!(page.contains("e.pdf"));
}

#[test]
fn a_rule_comes_with_its_measured_precision() {
    let desk = Desk::with(&[("a.md", "Ieri ha parlato il sindaco Elena Bardi.")]);
    let [measured] = &report(&desk, "a.md")["precision"].as_array().unwrap().clone()[..] else {
        panic!()
    };
    let (right, findings) = (&measured["right"], &measured["findings"]);
    let table = include_str!("../../models/precision.tsv");
    assert!(table.contains(&format!("\nmasculine-title\tit\t{right}\t{findings}\n")));
    assert!(page(&desk, "a.md").contains(&format!("{right}/{findings}")));
}
