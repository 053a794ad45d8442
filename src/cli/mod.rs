//! The command line, in one file for each subcommand.

mod backup;
mod check;
mod environment;
mod export;
mod healthcheck;
mod import;
mod list;
mod listen;
mod logging;
mod messages;
mod restore;
mod rotation;
mod ruleset;
mod serve;
mod signals;
mod simulate;
mod store;
mod unlisted;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::store::CopyError;

const EXAMPLES: &str = "\
Examples:
  Serve on 127.0.0.1:8080, keeping the world in tiltyard.db:
    tiltyard
  A throwaway world with repeatable luck, for a lesson:
    tiltyard --store memory --seed 7
  A public game:
    tiltyard --rules arena --listen 0.0.0.0:8080 --admin-token-file admin.token
  One of several nodes:
    tiltyard --store postgres://game@db/game
  A backup, while the server runs:
    tiltyard backup --store tiltyard.db copy.db
  What a ruleset would do:
    tiltyard simulate --rules my-rules.toml --plot wealth.svg";

/// A combat world served over HTTP as JSON. With no subcommand, it serves.
#[derive(Parser)]
#[command(name = "tiltyard", version = env!("VERSION_WITH_COMMIT"))]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the world over HTTP
    Serve(serve::Options),
    /// Check a ruleset, and print it with every key resolved
    Rules(ruleset::Options),
    /// Print the messages that a game may replace, in Fluent
    Messages(messages::Options),
    /// Let bots play a ruleset, and report what it rewards
    Simulate(simulate::Options),
    /// Copy a SQLite store and its listed worlds, also while a server uses them
    Backup(backup::Options),
    /// Replace a stopped SQLite store and its listed worlds with a backup
    Restore(restore::Options),
    /// Load every world of a store and audit it
    Check(check::Options),
    /// Write every world as JSON Lines. It holds skill levels and token hashes: keep it secret
    Export(export::Options),
    /// Fill an empty store from an export, wholly or not at all
    Import(import::Options),
    /// List a world again whose store is there, as after the home world was restored
    Relist(unlisted::RelistOptions),
    /// Remove for good the store of a world that is not listed
    Discard(unlisted::Options),
    /// Exit with 0 if the server at an address is alive
    Healthcheck(healthcheck::Options),
}

/// Why a subcommand stopped, as the one line that it prints.
pub struct Failure(String);

impl Failure {
    fn new(why: impl Display) -> Self {
        Self(why.to_string())
    }

    fn report(self) -> ExitCode {
        _ = writeln!(io::stderr(), "error: {}", self.0.replace(char::is_control, " "));
        ExitCode::FAILURE
    }

    /// A failure that is about one file or store.
    fn at(place: impl Display, why: impl Display) -> Self {
        Self(format!("{place}: {why}"))
    }

    fn copying(error: CopyError, source: &Path, target: &Path) -> Self {
        match error {
            CopyError::Source(error) => Self::at(source.display(), error),
            CopyError::Target(error) => Self::at(target.display(), error),
        }
    }
}

/// Runs the `tiltyard` program on this process's arguments and environment.
pub fn main() -> ExitCode {
    let Arguments { command, serve } = environment::parse();
    let ran = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Rules(options) => ruleset::run(options),
        Command::Messages(options) => messages::run(options),
        Command::Simulate(options) => simulate::run(options),
        Command::Backup(options) => backup::run(options),
        Command::Restore(options) => restore::run(options),
        Command::Check(options) => check::run(options),
        Command::Export(options) => export::run(options),
        Command::Import(options) => import::run(options),
        Command::Relist(options) => unlisted::relist(options),
        Command::Discard(options) => unlisted::discard(options),
        Command::Healthcheck(options) => healthcheck::run(options),
    };
    ran.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Visits every world even if some fail, so that the rest are still checked or copied.
fn for_each_world(worlds: impl IntoIterator<Item = Result<(), Failure>>) -> Result<(), Failure> {
    let failed = worlds.into_iter().filter_map(Result::err).map(Failure::report).count();
    match failed {
        0 => Ok(()),
        _ => {
            Err(Failure::new(format_args!("{} failed", crate::view::count(failed as u64, "world"))))
        }
    }
}

/// Prints a line. A closed pipe, as with `head`, is not an error.
fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::at("standard output", error))
        }
        _ => Ok(()),
    }
}

/// It draws on standard error, and only where that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::new(length).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
