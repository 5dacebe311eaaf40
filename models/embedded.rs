//! The trained models, in a crate of their own so that they are compiled in once.

/// The classes of each head, which a newsroom's own models must share.
pub const HEADS: &str = include_str!("heads.tsv");

/// A judge that was fitted without the tagger's evidence, to measure what that is worth.
pub const JUDGE_WITHOUT_TAGGER: &[u8] = include_bytes!("judge-without-tagger.tsv");

macro_rules! files {
    ($($name:literal),+) => {
        [$(($name, include_bytes!($name))),+]
    };
}

static FILES: [(&str, &[u8]); 7] = files![
    "heads.tsv",
    "judge.tsv",
    "pieces.tsv",
    "filter.onnx",
    "encoder.onnx",
    "encoder-float.onnx",
    "encoder.data"
];

/// A file of the model folder, by name.
pub fn file(name: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(known, _)| *known == name).map(|(_, bytes)| *bytes)
}
