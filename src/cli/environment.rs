//! Flags that are set by environment variables, which Compose and env files often leave empty.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command, Error, Parser};

use super::Failure;

/// Treating this variable as unset when it is empty would start a new, empty world.
const NEVER_EMPTY: &str = "TILTYARD_STORE";

/// As `T::parse`, but an empty variable is an unset one, and an error names the variable at fault.
pub fn parse<T: Parser>() -> T {
    let mut command = without_empty_variables(T::command());
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    let parsed = matches.and_then(|matches| T::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| name_the_variable(error, &command).exit())
}

/// Adds `variable` to an error about `value`, if the value came from it.
pub fn blame(variable: &str, value: Option<&str>, failure: Failure) -> Failure {
    let from_there = value.is_some() && std::env::var(variable).ok().as_deref() == value;
    if from_there { Failure::at(variable, failure.0) } else { failure }
}

fn value_of(argument: &Arg) -> Option<OsString> {
    std::env::var_os(argument.get_env()?)
}

fn without_empty_variables(command: Command) -> Command {
    command.mut_subcommands(without_empty_variables).mut_args(|argument| {
        let blank =
            value_of(&argument).is_some_and(|it| it.as_encoded_bytes().trim_ascii().is_empty());
        if blank && argument.get_env() != Some(NEVER_EMPTY.as_ref()) {
            argument.env(None)
        } else {
            argument
        }
    })
}

fn name_the_variable(mut error: Error, command: &Command) -> Error {
    let Some(ContextValue::String(usage)) = error.get(ContextKind::InvalidArg).cloned() else {
        return error;
    };
    let flag = usage.split([' ', '=', '[']).next().unwrap_or_default();
    let typed = std::env::args_os().any(|it| it.to_string_lossy().split('=').next() == Some(flag));
    let mut arguments = command.get_subcommands().flat_map(Command::get_arguments);
    let source =
        arguments.find(|it| it.get_long() == flag.strip_prefix("--") && value_of(it).is_some());
    if let Some(variable) = source.and_then(Arg::get_env).filter(|_| !typed) {
        let named = format!("{} ({flag})", variable.display());
        error.insert(ContextKind::InvalidArg, ContextValue::String(named));
    }
    error
}
