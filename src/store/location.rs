//! Where a store is, as `--store` and `--world` name it.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::backends::postgres;
use super::error::Result;

#[derive(Clone, PartialEq)]
pub enum Location {
    Memory,
    File(PathBuf),
    /// The URL may hold a password.
    Postgres(String),
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const KINDS: &str = "a store is a file's path, `memory`, or a postgres:// URL";
        if let Some(problem) = stray_characters(text).filter(|_| !Path::new(text).exists()) {
            return Err(format!("--store (TILTYARD_STORE) {problem}; take that off"));
        }
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.to_owned())),
            Some((scheme, _)) => {
                Err(format!("{}:// is not supported: {KINDS}", scheme.escape_debug()))
            }
            None if text.is_empty() => Err(format!("--store (TILTYARD_STORE) is empty: {KINDS}")),
            // If this were taken as a path, a password would end up in a file's name and in the
            // log.
            None if ["postgres:", "postgresql:"].iter().any(|scheme| text.starts_with(scheme))
                || text.contains("password=") =>
            {
                Err("name a database as postgres://USER:PASSWORD@HOST/DATABASE".into())
            }
            None if text == "memory" => Ok(Self::Memory),
            None => Ok(Self::File(text.into())),
        }
    }
}

/// Describes white space or quotes that an env file left on a value. As part of a path, they would
/// silently create a new world in another file.
fn stray_characters(text: &str) -> Option<&'static str> {
    let at_an_end = |is: fn(char) -> bool| text.starts_with(is) || text.ends_with(is);
    if text.ends_with(['\r', '\n']) {
        Some("ends in a line break or a carriage return, as a file saved on Windows leaves")
    } else if at_an_end(char::is_whitespace) {
        Some("starts or ends with a space")
    } else if at_an_end(|c| matches!(c, '"' | '\'')) {
        Some("has a quote at its start or its end")
    } else {
        None
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("memory"),
            Self::File(path) => path.display().fmt(f),
            // Shown from its parsed parts, since a password can stand in more than one place.
            Self::Postgres(url) => f.write_str(&postgres::describe(url)),
        }
    }
}
