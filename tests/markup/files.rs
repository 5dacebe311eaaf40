//! Encodings, and the files of word processors.

use std::io::{Cursor, Write};
use std::path::Path;

use equa::files::{self, Decoded, FileError};
use equa::markup::Format;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::outline;

pub fn decode(bytes: &[u8], name: &str) -> Result<Decoded, FileError> {
    files::from_bytes(bytes, Path::new(name))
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
    assert!(matches!(decode(b"Testo.", "a.docx"), Err(FileError::BrokenDocument(_))));
    let cut_short = archive(&[("content.xml", "<text:p>Uno")]);
    assert!(matches!(decode(&cut_short, "a.odt"), Err(FileError::BrokenDocument(_))));
    assert!(matches!(files::read(Path::new("no/such.md")), Err(FileError::Io(_))));
}

#[test]
fn word_and_opendocument_give_a_paragraph_a_line() {
    let styles = r#"<w:styles><w:style w:styleId="Titolo1"><w:name w:val="heading 1"/>
        <w:basedOn w:val="Title"/></w:style>
        <w:style w:styleId="Citazione"><w:name w:val="Quote"/></w:style></w:styles>"#;
    let word = r#"<w:document><w:body>
        <w:p><w:pPr><w:pStyle w:val="Titolo1"/></w:pPr><w:r><w:t>Titolo.</w:t></w:r></w:p><w:p/>
        <w:p><w:r><w:t>Il mini</w:t></w:r><w:del><w:r><w:delText>no</w:delText></w:r></w:del>
          <w:ins><w:r><w:t>stro</w:t><w:br/><w:t>&amp; l&#8217;altra.</w:t></w:r></w:ins></w:p>
        <w:p><w:r><w:t># uno.</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Citazione"/></w:pPr><w:r><w:t>Due.</w:t></w:r></w:p>
        </w:body></w:document>"#;
    let open = r#"<office:document-content>
        <style:style style:name="P1" style:parent-style-name="Quotations"/><office:text>
        <text:tracked-changes><text:deletion><text:p>no</text:p></text:deletion></text:tracked-changes>
        <text:h text:outline-level="1">Titolo.</text:h><text:p/>
        <text:p>Il mini<text:span>stro</text:span><text:note><text:p>no</text:p></text:note><text:s/>&amp; l’altra.</text:p>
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
        assert!(file.is_read_only() && matches!(file.encode(""), Err(FileError::ReadOnly)));
    }
}
