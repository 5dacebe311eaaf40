use super::*;

fn options(device: DeviceChoice) -> ModelOptions {
    ModelOptions { runtime: RuntimeChoice::Embedded, device, ..ModelOptions::default() }
}

#[test]
fn cuda_is_chosen_for_long_work_unless_a_device_is_named() {
    assert!(!is_for_cuda(DeviceChoice::Auto, 1));
    assert!(is_for_cuda(DeviceChoice::Auto, 5_000));
    assert!(!is_for_cuda(DeviceChoice::Cpu, 5_000));
    assert!(is_for_cuda(DeviceChoice::Cuda, 1));
}

#[test]
fn asking_for_cuda_without_it_fails_with_the_reason() {
    let error = Model::load(&options(DeviceChoice::Cuda)).err().unwrap();
    assert_eq!(error.to_string(), "cannot use CUDA: the embedded runtime runs on the CPU only");
}

#[test]
fn the_graph_for_cuda_reads_batches_as_the_cpu_reads_single_sentences() {
    let model = Model::load(&options(DeviceChoice::Cpu)).unwrap();
    let sentences: Vec<Words> = [
        "La donna è stata uccisa dal marito .",
        "Il sindaco ha parlato .",
        "Il marito ha ucciso la donna ieri .",
        "La città ha votato .",
    ]
    .map(|sentence| sentence.split(' ').collect())
    .into();
    let float = model.runtime.load(model.float_graph().unwrap()).unwrap();
    let batched = model.read_in_batches(&*float, &sentences).unwrap();
    for (words, batched) in sentences.iter().zip(batched) {
        let single = model.read(words).unwrap();
        let syntax =
            |reading: &Reading| Vec::from_iter(reading.tokens.iter().map(|t| (t.pos, t.head)));
        assert_eq!(syntax(&single), syntax(&batched));
        assert!(single.scores.0.iter().zip(batched.scores.0).all(|(a, b)| (a - b).abs() < 0.15));
    }
}

#[test]
fn a_model_folder_for_another_version_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("heads.tsv"), "pos\tNOUN\n").unwrap();
    let options = ModelOptions { models: Some(folder.path().into()), ..ModelOptions::default() };
    let message = Model::load(&options).err().unwrap().to_string();
    assert!(message.contains("heads.tsv") && message.contains("another version"), "{message}");
}
