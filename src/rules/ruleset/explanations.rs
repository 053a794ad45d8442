//! What each key means, in the words of `rules/classic.toml`.

use super::{CLASSIC, Ruleset};

impl Ruleset {
    /// Each dotted key, with the nearest comment above it.
    pub fn explanations() -> Vec<(&'static str, String)> {
        let (mut table, mut comment, mut after_comment) = ("", String::new(), false);
        let mut explained = Vec::new();
        for line in CLASSIC.lines() {
            if let Some(words) = line.strip_prefix("# ") {
                comment = if after_comment { format!("{comment} {words}") } else { words.into() };
            } else if let Some(name) = line.strip_prefix('[') {
                table = name.trim_end_matches(']');
            } else if let Some((name, _)) = line.split_once(" = ") {
                explained.push((format!("{table}.{name}."), comment.clone()));
            }
            after_comment = line.starts_with('#');
        }
        let explain = |key: &'static str| {
            let (_, comment) =
                explained.iter().find(|(start, _)| format!("{key}.").starts_with(start))?;
            Some((key, comment.clone()))
        };
        Self::default().slots().into_iter().filter_map(|(key, _)| explain(key)).collect()
    }
}
