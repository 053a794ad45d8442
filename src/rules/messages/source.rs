//! A game's text, split into entries without parsing it. That is safe on any text.

use std::collections::{HashMap, HashSet};

use super::builtin::TERMS;

/// A message, a term or a comment, with the lines that follow it.
#[derive(Clone, Copy)]
pub(super) struct Chunk<'a> {
    /// From 1.
    pub line: usize,
    pub text: &'a str,
}

impl<'a> Chunk<'a> {
    /// A term's id has its `-`. A comment has no id.
    pub fn id(self) -> Option<&'a str> {
        Some(identifier(self.text)).filter(|id| !id.is_empty())
    }

    /// Works on an entry that does not parse, too.
    fn terms_used(self) -> impl Iterator<Item = &'a str> {
        let placeables = self.text.split('{').skip(1);
        placeables.map(|rest| identifier(rest.trim_start())).filter(|id| id.starts_with('-'))
    }
}

fn identifier(text: &str) -> &str {
    let end = text.find(|c: char| !(c.is_ascii_alphanumeric() || c == '-' || c == '_'));
    &text[..end.unwrap_or(text.len())]
}

/// Drops a byte order mark, and ends every line with a line feed alone.
pub fn clean(text: &str) -> String {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect()
}

/// Splits where Fluent's parser would look for the next entry after an error.
pub(super) fn split(text: &str) -> Vec<Chunk<'_>> {
    let (mut starts, mut offset) = (Vec::new(), 0);
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if index == 0 || line.starts_with(|c: char| c.is_ascii_alphabetic() || "-#".contains(c)) {
            starts.push((index + 1, offset));
        }
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([text.len()]);
    let chunk = |(&(line, start), end)| Chunk { line, text: &text[start..end] };
    starts.iter().zip(ends).map(chunk).collect()
}

/// The terms that are not built in, and that no message or built-in term leads to.
pub(super) fn unused_terms<'a>(chunks: &[Chunk<'a>]) -> HashSet<&'a str> {
    let (mut unused, mut reached) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    for &chunk in chunks {
        match chunk.id() {
            Some(id) if id.starts_with('-') && !TERMS.contains(&id) => {
                unused.entry(id).or_default().push(chunk);
            }
            Some(_) => reached.push(chunk),
            None => {}
        }
    }
    while let Some(chunk) = reached.pop() {
        reached.extend(chunk.terms_used().filter_map(|id| unused.remove(id)).flatten());
    }
    unused.into_keys().collect()
}

/// `given`, and then the entries of `inherited` that it does not replace. So a fault's line is its
/// line in `given`. An inherited term that nothing uses any more is dropped.
pub fn merge(inherited: &str, given: &str) -> String {
    let (old_text, mut text) = (clean(inherited), clean(given));
    let given_text = text.clone();
    let entries = |text| split(text).into_iter().filter(|it| it.id().is_some());
    let (old, new): (Vec<_>, Vec<_>) =
        (entries(&old_text).collect(), entries(&given_text).collect());
    let replaced: HashSet<_> = new.iter().map(|it| it.id()).collect();
    let kept: Vec<_> = old.into_iter().filter(|it| !replaced.contains(&it.id())).collect();
    let unused = unused_terms(&[&new[..], &kept].concat());
    let is_used = |chunk: &&Chunk| chunk.id().is_some_and(|id| !unused.contains(id));
    text.extend(kept.iter().filter(is_used).flat_map(|it| [it.text.trim_end_matches('\n'), "\n"]));
    text
}
