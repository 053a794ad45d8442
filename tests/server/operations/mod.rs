//! Running the server: its store, its guards, its signals and its subcommands.
