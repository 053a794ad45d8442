//! `tiltyard rules`, and finding the ruleset that a name or a path means.

use std::fs::File;
use std::io::Read;

use super::{Failure, print};
use crate::rules::{Access, Amendment, Ruleset};
use crate::world::Launch;

/// Far larger than any ruleset. It guards against an endless file such as a device.
const LONGEST_FILE: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// `classic`, `league`, `arena`, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    rules: String,
}

pub fn run(Options { rules }: Options) -> Result<(), Failure> {
    print(load(&rules)?.to_toml().trim_end())
}

pub fn load(name_or_file: &str) -> Result<Ruleset, Failure> {
    read(name_or_file).map(|(rules, _)| rules)
}

/// What `--rules` and `--access` ask for.
pub fn launch(rules: Option<&str>, access: Option<Access>) -> Result<Launch, Failure> {
    let Some(name_or_file) = rules else { return Ok(Launch { access, ..Launch::default() }) };
    let (mut rules, file) = read(name_or_file)?;
    if file.as_ref().is_some_and(|file| file.0.is_empty()) {
        tracing::warn!(
            file = name_or_file,
            "the ruleset file has no key in it, so it means `classic`"
        );
    }
    let names = |key| file.as_ref().is_some_and(|file| file.names(key));
    rules.entry.access = access.unwrap_or(rules.entry.access);
    Ok(Launch {
        access: (access.is_some() || names("entry.access")).then_some(rules.entry.access),
        private: names("entry.private").then_some(rules.entry.private),
        rules: Some(rules.into()),
    })
}

/// Refuses a start that would leave nobody able to run the world, or that contradicts itself.
pub fn check(rules: &Ruleset, has_admin: bool) -> Result<(), Failure> {
    let access = rules.entry.access;
    if access >= Access::Invite && !has_admin {
        return Err(Failure::new(format_args!(
            "access is `{access}`, which needs an admin; set --admin-token-file or TILTYARD_ADMIN_TOKEN"
        )));
    }
    if access < Access::Invite && rules.entry.private {
        return Err(Failure::new(format_args!(
            "the world is private, so access cannot be `{access}`; set entry.private = false in a --rules file"
        )));
    }
    Ok(())
}

/// Warns if this start makes the world more open than it was, or less open than its flags suggest.
pub fn log_access(launch: &Launch, before: &Ruleset, after: &Ruleset) {
    let asked = launch.rules.as_ref().map(|rules| rules.entry);
    let access = after.entry.access;
    if let Some(asked) = launch.access.or(asked.map(|it| it.access)).filter(|&asked| asked < access)
    {
        match launch.access {
            None => tracing::warn!(
                "access stays `{access}`; start with --access {asked} to open the world"
            ),
            Some(_) => tracing::warn!(
                "access stays `{access}`, as it was set while the server ran; PATCH /rules changes it"
            ),
        }
    }
    if after.entry.private && asked.is_some_and(|asked| !asked.private) {
        tracing::warn!(
            "the world stays private; entry.private = false in the --rules file would open it"
        );
    }
    if access < before.entry.access || before.entry.private && !after.entry.private {
        tracing::warn!(%access, private = after.entry.private, "the world is now more open than it was");
    }
}

/// A ruleset, and the keys that it names if it is the user's own file.
fn read(name_or_file: &str) -> Result<(Ruleset, Option<Amendment>), Failure> {
    if let Some(rules) = Ruleset::built_in(name_or_file) {
        return Ok((rules, None));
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
    // Most often it was cut short, as by `tiltyard rules mine.toml >mine.toml`.
    if text.trim_start_matches('\u{FEFF}').trim().is_empty() {
        return Err(refuse(
            &"it is empty; for the default rules, write `extends = \"classic\"` in it",
        ));
    }
    let (rules, amendment) = Ruleset::read(text).map_err(|error| refuse(&error))?;
    Ok((rules, Some(amendment)))
}
