//! Mistakes in a game, each with its place and a way to fix it.

use std::cell::RefCell;
use std::fmt;

use itertools::Itertools;

/// More would help nobody, and finding the nearest id for each takes time.
const MOST_FAULTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Set if the line is in a file of messages, and not in the game file.
    pub file: Option<String>,
    /// 0 if it did not come from a file.
    pub line: usize,
    /// Dotted, as `fights.stake`.
    pub key: String,
    /// A whole sentence, which usually starts with the key.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{file}, ")?;
        }
        if self.line != 0 {
            write!(f, "line {}: ", self.line)?;
        }
        f.write_str(&self.message)
    }
}

/// Collects faults, so that a reader can go on after each and report them all at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faults(RefCell<Vec<Fault>>);

impl Faults {
    /// `message` is not called once the list is full.
    pub fn add(&self, line: usize, key: &str, message: impl FnOnce() -> String) {
        if self.0.borrow().len() < MOST_FAULTS {
            let fault = Fault { file: None, line, key: key.into(), message: message() };
            self.0.borrow_mut().push(fault);
        }
    }

    pub fn has_any_under(&self, table: &str) -> bool {
        self.0.borrow().iter().any(|fault| fault.key.split('.').next() == Some(table))
    }

    /// `read` if there was no fault, and otherwise the faults in the order of their lines.
    pub fn or<T>(self, read: T) -> Result<T, Vec<Fault>> {
        let faults = self.0.into_inner();
        if faults.is_empty() {
            return Ok(read);
        }
        Err(faults.into_iter().sorted_by_key(|fault| fault.line).collect())
    }
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(64).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, name)| name)
}
