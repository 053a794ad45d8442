//! `tiltyard messages`: prints the built-in messages.

use super::{Failure, print};
use crate::rules::messages::{LANGUAGES, file_of};

#[derive(clap::Args)]
pub struct Options {
    /// The built-in translation to print: en or fr
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,
}

pub fn run(Options { language }: Options) -> Result<(), Failure> {
    let file = file_of(&language).ok_or_else(|| {
        Failure::new(format_args!(
            "there are no built-in messages in `{language}`, only in {}. Translate one of those",
            LANGUAGES.join(" and ")
        ))
    })?;
    print(file.trim_end())
}
