//! `tiltyard rules`, and finding the game that a name or a path means.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Failure, print};
use crate::rules::{Access, Amendment, Fault, Game, Ruleset};
use crate::world::{Launch, World};

#[derive(clap::Args)]
pub struct Options {
    /// `classic`, `league`, `arena`, `wilds`, or a TOML file
    #[arg(value_name = "NAME|FILE")]
    rules: String,
}

pub fn run(Options { rules }: Options) -> Result<(), Failure> {
    print(load(&rules)?.to_toml().trim_end())
}

pub fn load(name_or_file: &str) -> Result<Game, Failure> {
    read(name_or_file).map(|(rules, _)| rules)
}

/// What `--rules` and `--access` ask for.
pub fn launch(rules: Option<&str>, access: Option<Access>) -> Result<Launch, Failure> {
    let Some(name_or_file) = rules else { return Ok(Launch { access, ..Launch::default() }) };
    let (mut game, file) = read(name_or_file)?;
    if file.as_ref().is_some_and(|file| file.is_empty()) {
        tracing::warn!(
            file = name_or_file,
            "the ruleset file has no key in it, so it means `classic`"
        );
    }
    let names = |key| file.as_ref().is_some_and(|file| file.names(key));
    game.rules.entry.access = access.unwrap_or(game.rules.entry.access);
    let entry = game.rules.entry;
    Ok(Launch {
        access: (access.is_some() || names("entry.access")).then_some(entry.access),
        private: names("entry.private").then_some(entry.private),
        ..Launch::of(game)
    })
}

/// The rules after this start. It is refused if the game does not fit the world, would leave nobody
/// able to run it, or contradicts itself.
pub fn check(world: &World, launch: &Launch, has_admin: bool) -> Result<Ruleset, Failure> {
    let rules = world.game_after(launch).map_err(|faults| refuse("--rules", faults))?.rules;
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
    Ok(rules)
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

/// A game, and what its file says if it is the user's own.
fn read(name_or_file: &str) -> Result<(Game, Option<Amendment>), Failure> {
    if let Some(game) = Game::built_in(name_or_file) {
        return Ok((game, None));
    }
    let path = Path::new(name_or_file);
    let text = read_text(path).map_err(|why| match path.is_file() {
        true => Failure::at(name_or_file, why),
        false => {
            let names = Game::BUILT_IN.join(", ");
            Failure::at(name_or_file, format_args!("{why}; a ruleset is {names}, or a TOML file"))
        }
    })?;
    // Most often it was cut short, as by `tiltyard rules mine.toml >mine.toml`.
    if text.trim_start_matches('\u{FEFF}').trim().is_empty() {
        let why = "it is empty; for the default rules, write `extends = \"classic\"` in it";
        return Err(Failure::at(name_or_file, why));
    }
    let game = Amendment::from_toml(&text).and_then(|mut amendment| {
        amendment.load_messages(|name| read_text(&path.with_file_name("").join(name)))?;
        Ok((amendment.new_game()?, Some(amendment)))
    });
    game.map_err(|faults| refuse(name_or_file, faults))
}

/// The limit also guards against an endless file, such as a device.
fn read_text(path: &Path) -> Result<String, String> {
    let (mut bytes, most) = (Vec::new(), Game::MAX_BYTES as u64 + 1);
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    if read.map_err(|error| error.to_string())? > Game::MAX_BYTES {
        return Err("it is too large: a game file may be 2 MiB".into());
    }
    String::from_utf8(bytes).map_err(|_| "it is not UTF-8; save it as UTF-8".into())
}

/// Prints each fault on a line of its own. The last is the failure.
fn refuse(file: &str, faults: Vec<Fault>) -> Failure {
    let failures = faults.into_iter().map(|fault| Failure::at(file, fault));
    let last = failures.reduce(|earlier, later| {
        earlier.report();
        later
    });
    last.unwrap_or_else(|| Failure::at(file, "it is not a game"))
}
