//! Logs, on standard error.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[group(id = "log-flags")]
pub struct Options {
    /// Lines for people, or one JSON object on each
    #[arg(long, env = "TILTYARD_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,

    /// off, error, warn, info or debug
    #[arg(long, env = "TILTYARD_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

impl Options {
    pub fn start(&self) {
        // Only our own lines: a library's debug output may quote what it sends, rows included.
        let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), self.log_level);
        let lines = tracing_subscriber::fmt::layer()
            .with_writer(io::stderr)
            .with_target(false)
            .log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines
                .with_ansi(io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none())
                .boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        _ = tracing::subscriber::set_global_default(
            tracing_subscriber::registry().with(ours).with(lines),
        );
    }
}
