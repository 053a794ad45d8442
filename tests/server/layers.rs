//! Keeps the map in `docs/architecture.md` true.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 9] =
    ["rules", "world", "simulator", "view", "store", "fair", "engine", "http", "cli"];

/// Words that a layer's source must not contain.
const NEVER: [(&str, &[&str]); 7] = [
    ("rules", &["tokio", "async ", "std::fs", "std::io", "SystemTime", "uuid"]),
    ("world", &["tokio", "async ", "std::fs", "std::io", "SystemTime", "axum"]),
    ("simulator", &["Dossier", "dossier("]),
    ("view", &["Skills", "Dossier", "TokenHash"]),
    ("store", &["axum"]),
    ("engine", &["axum", "hyper", "rusqlite", "tokio_postgres"]),
    ("http", &["rusqlite", "tokio_postgres", "Dossier", "dossier("]),
];

/// The source of a layer, without its tests.
fn sources(layer: &str) -> Vec<(PathBuf, String)> {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)];
    let mut found = Vec::new();
    while let Some(path) = paths.pop() {
        if path.file_stem().unwrap() == "tests" {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            found.push((path, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()));
        }
    }
    assert!(!found.is_empty(), "{layer}");
    found
}

#[test]
fn a_layer_uses_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in sources(layer) {
            for used in text.split("crate::").skip(1) {
                let names = match used.strip_prefix('{') {
                    Some(group) => group.split('}').next().unwrap().split(',').collect(),
                    None => vec![used],
                };
                for later in &LAYERS[index + 1..] {
                    assert!(
                        !names.iter().any(|name| name.trim_start().starts_with(later)),
                        "{path:?} uses {later}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_layer_keeps_clear_of_what_is_not_its_job() {
    for (layer, words) in NEVER {
        for (path, text) in sources(layer) {
            for word in words {
                assert!(!text.contains(word), "{path:?} has {word}");
            }
        }
    }
}

#[test]
fn only_a_stored_fighter_takes_skill_levels_out() {
    let all = LAYERS.into_iter().flat_map(sources);
    let callers: Vec<_> = all
        .filter(|(_, text)| text.contains(".reveal_for_storage()"))
        .map(|(path, _)| path)
        .collect();
    assert!(
        matches!(&callers[..], [only] if only.ends_with("world/entities/person.rs")),
        "{callers:?}"
    );
}

#[test]
fn only_one_file_reads_format_1() {
    for (path, text) in sources("store") {
        let may = path.ends_with("formats/read.rs") || path.ends_with("fuzzing.rs");
        assert!(may || !text.contains("format_1::"), "{path:?}");
    }
}
