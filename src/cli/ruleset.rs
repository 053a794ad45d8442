//! `tiltyard rules`, and finding the ruleset that a name or a path means.

use std::fs::File;
use std::io::Read;

use super::{Failure, print};
use crate::rules::Ruleset;

/// Far more than any ruleset takes, in case the path is that of something endless.
const LONGEST_FILE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// `classic`, `league`, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    rules: String,
}

pub fn run(Options { rules }: Options) -> Result<(), Failure> {
    print(load(&rules)?.to_toml().trim_end())
}

pub fn load(name_or_file: &str) -> Result<Ruleset, Failure> {
    if let Some(rules) = Ruleset::built_in(name_or_file) {
        return Ok(rules);
    }
    let refuse = |why: &dyn std::fmt::Display| Failure::at(name_or_file, why);
    let mut bytes = Vec::new();
    File::open(name_or_file)
        .and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes))
        .map_err(|error| {
            refuse(&format_args!(
                "{error}; a ruleset is {}, or a TOML file",
                Ruleset::BUILT_IN.join(", ")
            ))
        })?;
    if bytes.len() as u64 == LONGEST_FILE {
        return Err(refuse(&"it is too large to be a ruleset"));
    }
    let text = str::from_utf8(&bytes).map_err(|_| refuse(&"it is not UTF-8; save it as UTF-8"))?;
    Ruleset::from_toml(text).map_err(|error| refuse(&error))
}
