//! Encodings, and the files of word processors.

use std::io::{Cursor, Write};
use std::path::Path;

use equa::files::{self, Decoded, FileError};
use equa::markup::Format;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::outline;

pub fn decode(bytes: &[u8], name: &str) -> Result<Decoded, FileError> {
    files::read_from(bytes, files::format_of(Path::new(name))?)
}

pub fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_file_is_written_back_in_its_own_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    for text in ["Il ministro è qui.\r\n", "«L’avvocatessa» andò più in là, perché sì."] {
        for encode in encodings {
            let file = decode(&encode(text), "a.txt").unwrap();
            assert_eq!((&*file.text, file.format), (text, Format::Plain));
            assert_eq!(file.encode("È già qui.").unwrap(), encode("È già qui."));
        }
    }
}

#[test]
fn a_character_that_the_encoding_lacks_is_refused() {
    let file = decode(b"Il ministro \xE8 qui.", "a.md").unwrap();
    assert!(matches!(file.encode("tuttə"), Err(FileError::Unencodable("windows-1252"))));
}

#[test]
fn a_file_that_is_not_text_is_refused_with_the_cause() {
    assert!(matches!(decode(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "a.md"), Err(FileError::Binary)));
    assert!(matches!(decode(b"\xEF\xBB\xBFa\xFF", "a.md"), Err(FileError::Undecodable("UTF-8"))));
    assert!(matches!(decode(b"Testo.", "a.docx"), Err(FileError::BrokenDocument)));
    let cut_short = archive(&[("content.xml", "<text:p>Uno")]);
    assert!(matches!(decode(&cut_short, "a.odt"), Err(FileError::BrokenDocument)));
    assert!(matches!(files::read(Path::new("no/such.md"), Format::Plain), Err(FileError::Io(_))));
}

#[test]
fn word_and_opendocument_give_a_paragraph_a_line() {
    let styles = r#"<w:styles><w:style w:styleId="Titolo1"><w:name w:val="heading 1"/>
        <w:basedOn w:val="Title"/></w:style>
        <w:style w:styleId="Citazione"><w:name w:val="Quote"/></w:style></w:styles>"#;
    let word = r#"<w:document><w:body>
        <w:p><w:pPr><w:pStyle w:val="Titolo1"/></w:pPr><w:r><w:t>Titolo.</w:t></w:r></w:p><w:p/>
        <w:p><w:r><w:t>Il mini</w:t></w:r><w:del><w:r><w:delText>no</w:delText></w:r></w:del>
          <w:ins><w:r><w:t>stro</w:t><w:tab/><w:t>&amp; l&#8217;altra.</w:t></w:r></w:ins></w:p>
        <w:p><w:r><w:t># uno.</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Citazione"/></w:pPr><w:r><w:t>Due.</w:t></w:r></w:p>
        </w:body></w:document>"#;
    let open = r#"<office:document-content>
        <style:style style:name="P1" style:parent-style-name="Quotations"/><office:text>
        <text:tracked-changes><text:deletion><text:p>no</text:p></text:deletion></text:tracked-changes>
        <text:h text:outline-level="1">Titolo.</text:h><text:p/>
        <text:p>Il mini<text:span>stro</text:span><office:annotation><text:p>no</text:p></office:annotation><text:s/>&amp; l’altra.</text:p>
        <text:p># uno.</text:p><text:p text:style-name="P1">Due.</text:p>
        </office:text></office:document-content>"#;
    let docx = archive(&[("word/styles.xml", styles), ("word/document.xml", word)]);
    for (bytes, name) in [(docx, "a.DOCX"), (archive(&[("content.xml", open)]), "a.odt")] {
        let file = decode(&bytes, name).unwrap();
        assert_eq!(file.text, "## Titolo.\n\nIl ministro & l’altra.\n # uno.\n> Due.\n");
        assert_eq!(
            outline(&file.text, file.format),
            ["# Titolo.", "Il ministro & l’altra.", "# uno.", "> Due."]
        );
        assert!(matches!(file.encode(""), Err(FileError::ReadOnly)));
    }
}

#[test]
fn only_an_encoding_that_was_guessed_is_named() {
    let guess = |bytes: &[u8]| decode(bytes, "a.md").unwrap().guessed_encoding();
    assert_eq!(guess(b"Lei \xE8 qui."), Some("windows-1252"));
    assert_eq!([guess("Lei è qui.".as_bytes()), guess(b"Qui."), guess(b"\xFF\xFEa\0")], [None; 3]);
}

#[test]
fn another_format_is_refused_by_its_name_or_by_how_it_starts() {
    assert!(matches!(decode(b"Testo.", "a.TeX"), Err(FileError::Foreign("tex"))));
    assert!(matches!(decode(b"{\\rtf1 Testo.}", "a.txt"), Err(FileError::Foreign("rtf"))));
    assert!(matches!(decode(b"\xD0\xCF\x11\xE0", "a.docx"), Err(FileError::LockedDocument)));
    let sheet = archive(&[("content.xml", "<office:body><office:spreadsheet/></office:body>")]);
    assert!(matches!(decode(&sheet, "a.odt"), Err(FileError::BrokenDocument)));
}

#[test]
fn word_is_read_as_it_shows_with_its_changes_accepted_and_then_its_notes() {
    let relationship = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Type="http://a/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let body = r#"<w:document><w:body>
        <w:p><w:r><w:t>Le scuse del prefetto</w:t><w:br/><w:t>Marta Neri le accetta.</w:t></w:r></w:p>
        <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>Parla il ministro </w:t></w:r></w:p>
        <w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>Ugo Riva</w:t></w:r><w:r><w:t>Ada Neri.</w:t></w:r></w:p>
        </w:body></w:document>"#;
    let notes = r#"<w:footnotes><w:footnote w:type="separator"><w:p/></w:footnote>
        <w:footnote w:id="1"><w:p><w:r><w:t>Nota.</w:t></w:r></w:p></w:footnote></w:footnotes>"#;
    let docx = archive(&[
        ("_rels/.rels", &relationship("officeDocument", "/word/document2.xml")),
        ("word/_rels/document2.xml.rels", &relationship("footnotes", "notes.xml")),
        ("word/document2.xml", body),
        ("word/notes.xml", notes),
    ]);
    let content = r#"<office:text>
        <text:p>Le scuse del prefetto<text:line-break/>Marta Neri le accetta.<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Nota.</text:p></text:note-body></text:note></text:p>
        <text:p>Parla il ministro <text:span text:style-name="T1">Ugo Riva</text:span>Ada Neri.</text:p>
        </office:text>"#;
    let styles = r#"<a><style:style style:name="T1">
        <style:text-properties style:text-line-through-style="solid"/></style:style>
        <office:master-styles><text:p>Pagina 1</text:p></office:master-styles></a>"#;
    let odt = archive(&[("styles.xml", styles), ("content.xml", content)]);
    for (bytes, name) in [(docx, "a.docx"), (odt, "a.odt")] {
        let file = decode(&bytes, name).unwrap();
        let expected = [
            "# Le scuse del prefetto",
            "Marta Neri le accetta.",
            "Parla il ministro Ada Neri.",
            "Nota.",
        ];
        assert_eq!(outline(&file.text, file.format), expected);
        assert_eq!(file.text.lines().count(), 3);
    }
}
