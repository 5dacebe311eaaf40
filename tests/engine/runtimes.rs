//! ONNX Runtime and the embedded runtime agree.

use equa::markup::Format;
use equa::model::RuntimeChoice;
use equa::settings::Settings;

use crate::{ARTICLES, ENGINE, engine};

#[test]
#[ignore = "needs ONNX Runtime: set ORT_DYLIB_PATH, as .ci/run does"]
fn both_runtimes_give_the_same_findings_and_close_scores() {
    let onnxruntime = engine(RuntimeChoice::Onnxruntime);
    assert!(onnxruntime.runtime_report().library.is_some());
    for article in ARTICLES {
        let [theirs, ours] = [&onnxruntime, &*ENGINE]
            .map(|engine| engine.analyse(article, Format::Markdown, &Settings::default()).unwrap());
        assert_eq!(theirs.findings, ours.findings);
        let scores = |analysis: &equa::engine::Analysis| {
            Vec::from_iter(analysis.passages.iter().filter_map(|p| p.scores).flat_map(|s| s.0))
        };
        assert_eq!(scores(&theirs).len(), scores(&ours).len());
        assert!(scores(&theirs).iter().zip(scores(&ours)).all(|(a, b)| (a - b).abs() < 0.1));
    }
}
