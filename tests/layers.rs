//! No module imports one above it, and the core knows nothing of files, clap or the interface's languages.

use std::path::{Path, PathBuf};

/// Lowest first. Each may import only those before it.
const CORE: [&str; 14] = [
    "common", "lexicon", "markup", "text", "model", "syntax", "rewrite", "packs", "policy",
    "story", "voices", "judge", "rules", "engine",
];
const FRONT: [&str; 7] =
    ["messages", "explanation", "presentation", "settings", "files", "server", "cli"];

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// Each file of a module with its code, less its comments.
fn sources(module: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let sources = files(&Path::new("src").join(module)).into_iter().filter(|path| path.exists());
    sources.map(|path| {
        let text = std::fs::read_to_string(&path).unwrap();
        (path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())
    })
}

fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let paths = rest
            .strip_prefix('{')
            .map_or(vec![rest], |group| group.split(';').next().unwrap().split(',').collect());
        paths
            .into_iter()
            .filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next())
    })
}

#[test]
fn every_module_has_its_layer_and_imports_none_above_it() {
    let layers = [&CORE[..], &FRONT].concat();
    for entry in Path::new("src").read_dir().unwrap() {
        let module = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        if module == "lib" || module == "main" {
            continue;
        }
        let layer = layers.iter().position(|name| *name == module).expect(&module);
        for (path, code) in sources(&module) {
            let is_above =
                |name: &&str| layers[layer + 1..].contains(&name.to_lowercase().as_str());
            assert_eq!(imports(&code).find(is_above), None, "{path:?}");
        }
    }
}

#[test]
fn the_core_has_no_command_line_no_translation_and_no_file_but_the_models() {
    for (path, code) in CORE.into_iter().flat_map(sources) {
        for name in ["clap", ".say(", ".say_with(", "tower_lsp"] {
            assert!(!code.contains(name), "{path:?} has {name}");
        }
        assert!(path.starts_with("src/model") || !code.contains("fs::"), "{path:?} reads files");
    }
}

#[test]
fn only_the_packs_know_which_language_they_are_in() {
    for (path, code) in ["syntax", "rewrite", "story", "voices", "judge", "rules", "engine"]
        .into_iter()
        .flat_map(sources)
    {
        let code = code.split("mod tests {").next().unwrap();
        let names_one = code.contains("Language::Italian") || code.contains("Language::English");
        assert!(path.ends_with("tests.rs") || !names_one, "{path:?}");
    }
}
