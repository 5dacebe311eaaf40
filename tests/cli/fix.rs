use std::fs;
use std::io::Write;

use crate::{DRAFT, Desk, MENDED, Run};

const PASSIVE: &str = "\nMarta Neri è stata uccisa dal marito.\n";

#[test]
fn keeps_encodings_and_line_ends_and_a_second_run_changes_nothing() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{FEFF}{text}").into_bytes(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|latin| u8::try_from(latin).unwrap()).collect(),
    ];
    let [before, after] =
        [DRAFT, MENDED].map(|text| [text, PASSIVE].concat().replace('\n', "\r\n"));
    let desk = Desk::with(&[]);
    let files = || ["a.md", "b.md", "c.md"].into_iter().zip(encodings);
    files().for_each(|(name, encode)| desk.write(name, encode(&before)));

    desk.equa("check --fix --fail-on never").exits(0).tells("Fixed 3.");
    assert!(!desk.equa("check --fix --fail-on never").exits(0).err.contains("Fixed"));
    for (name, encode) in files() {
        assert_eq!(fs::read(desk.path(name)).unwrap(), encode(&after), "{name}");
    }
}

#[test]
fn standard_input_comes_back_fixed() {
    assert_eq!(Desk::with(&[]).pipe(DRAFT, "check --fix -").exits(0).out, MENDED);
}

#[test]
fn excluded_standard_input_comes_back_as_it_was() {
    let run = Desk::with(&[]).pipe(DRAFT, "check --fix --stdin-filename archive/a.md");
    assert_eq!(run.exits(0).out, DRAFT);
}

#[test]
fn refused_standard_input_comes_back_as_it_was() {
    for refused in [format!("{DRAFT}\0"), format!("{} {DRAFT}", ">".repeat(2000))] {
        assert_eq!(Desk::with(&[]).pipe(&refused, "check --fix -").exits(2).out, refused);
    }
}

#[test]
fn silenced_words_are_not_fixed_for_a_finding_nearby_or_under_a_mistyped_rule() {
    let nearby = "Il ministro Marta Neri\nè stato ricevuto. <!-- equa-ignore-line -->\n";
    for draft in [nearby, &format!("<!-- equa-ignore-next essa-sufix -->\n{DRAFT}")] {
        assert_eq!(Desk::with(&[]).pipe(draft, "check --fix -").exits(1).out, draft);
    }
}

#[test]
fn a_diff_changes_nothing_until_git_applies_it() {
    let [before, after] = [DRAFT, MENDED].map(|text| format!("\u{FEFF}{}\r\n", text.trim()));
    let desk = Desk::with(&[("news/a.md", &before)]);
    desk.write("fixes.patch", desk.equa("check --diff --fix").exits(1).out);
    assert_eq!(desk.read("news/a.md"), before);
    desk.git("apply fixes.patch");
    assert_eq!(desk.read("news/a.md"), after);
}

#[cfg(unix)]
#[test]
fn keeps_links_and_permissions_and_leaves_a_read_only_file_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::with(&[("real.md", DRAFT), ("locked.md", DRAFT)]);
    symlink("real.md", desk.path("link.md")).unwrap();
    for (name, mode) in [("real.md", 0o640), ("locked.md", 0o444)] {
        fs::set_permissions(desk.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    let run = desk.equa("check --fix --format json").exits(2);
    assert_eq!(run.tells("locked.md: left as it was").places(), ["locked.md:1"]);
    assert_eq!([desk.read("real.md"), desk.read("locked.md")], [MENDED, DRAFT]);
    assert!(desk.path("link.md").is_symlink());
    assert_eq!(desk.path("real.md").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_failed_write_loses_nothing_and_leaves_nothing_behind() {
    let desk = Desk::with(&[("a.md", DRAFT)]);
    desk.on_a_full_disk("check --fix").exits(2).tells("a.md: left as it was");
    assert_eq!(desk.read("a.md"), DRAFT);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
fn a_closed_pipe_stops_no_fix_and_hides_no_finding() {
    let names: Vec<_> = (0..100).map(|number| format!("{number}.md")).collect();
    let desk = Desk::with(&[("z.md", &[DRAFT, PASSIVE].concat())]);
    let unread = |arguments| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        Run::end_of(desk.command(crate::EQUA, arguments).stdout(writer).spawn().unwrap())
    };
    names.iter().for_each(|name| desk.write(name, [DRAFT, PASSIVE].concat()));
    unread("check --fix --fail-on never").exits(0);
    assert!(names.iter().all(|name| desk.read(name).starts_with(MENDED)));
    unread("check --format sarif --fail-on hint").exits(1);
}

#[test]
fn it_says_why_it_leaves_a_document_or_a_mistyped_comment_alone() {
    let commented = format!("Piove.\n\n<!-- equa-disable-next-line -->\n{DRAFT}");
    let desk = Desk::with(&[("a.md", &commented)]);
    let mut document = zip::ZipWriter::new(fs::File::create(desk.path("b.odt")).unwrap());
    document.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(document, "<office:text><text:p>{DRAFT}</text:p></office:text>").unwrap();
    document.finish().unwrap();
    let run = desk.equa("check --fix").exits(1);
    run.tells("a.md:3:6: this looks like an ignore comment").tells("b.odt: nothing was changed");
    assert_eq!(desk.read("a.md"), commented);
}

#[cfg(unix)]
#[test]
fn hard_links_stay_one_file() {
    let desk = Desk::with(&[("a.md", DRAFT)]);
    fs::hard_link(desk.path("a.md"), desk.path("b.md")).unwrap();
    desk.on_a_full_disk("check --fix").exits(2);
    assert_eq!(desk.read("a.md"), DRAFT);
    desk.equa("check --fix").exits(0).tells("Fixed 1.");
    assert_eq!(desk.read("b.md"), MENDED);
    desk.write("a.md", "Altro.");
    assert_eq!(desk.read("b.md"), "Altro.");
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_whole_files_and_nothing_else() {
    let desk = Desk::with(&[]);
    let names: Vec<_> = (0..300).map(|number| format!("{number:03}.md")).collect();
    names.iter().for_each(|name| desk.write(name, DRAFT));
    // It cannot end by itself while it waits for this pipe.
    Run::of(&mut desk.command("mkfifo", ".endless"), "").exits(0);
    let mut child = desk.start("check --fix . .endless");
    while desk.read(&names[0]) == DRAFT {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    Run::of(desk.command("sh", "-c").arg(format!("kill -TERM {}", child.id())), "").exits(0);
    Run::end_of(child).exits(143);
    assert!(names.iter().all(|name| [DRAFT, MENDED].contains(&&*desk.read(name))));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), names.len() + 2);
}
