//! The files of the page at `/`.

/// The content type and the bytes of the file at a URL's path.
pub fn asset(_path: &str) -> Option<(&'static str, &'static [u8])> {
    None
}
