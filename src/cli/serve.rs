//! `tiltyard serve`: check the flags, load the world, serve it, and stop cleanly.

mod app_folder;
mod descriptors;
mod welcome;

use std::io::IsTerminal;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;
use std::{io, process, thread};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};

use descriptors::Budget;

use super::{Failure, environment, listen, logging, print, ruleset, signals};
use crate::engine::{Settings, WorldSettings, Worlds, Writer, system_clock};
use crate::http;
use crate::rules::{Access, Game, Luck, Word};
use crate::store::{Intent, Location, Maintenance, Store, WorldStores};
use crate::world::{Lookup, Time, TokenHash, World};

const EVENTS_KEPT_IN_MEMORY: u64 = 100_000;
/// Every acknowledged write is already durable, so shutdown need not wait for a hung store.
const LONGEST_STOP: Duration = Duration::from_millis(2_700);
#[derive(clap::Args)]
#[group(id = "serve-flags")]
pub struct Options {
    #[command(flatten)]
    listen: listen::Options,
    #[command(flatten)]
    world: WorldOptions,

    /// A file that holds the admin's token, 16 characters or more; or set TILTYARD_ADMIN_TOKEN
    #[arg(long, env = "TILTYARD_ADMIN_TOKEN_FILE", value_name = "FILE")]
    admin_token_file: Option<PathBuf>,

    #[command(flatten)]
    http: http::Options,
    #[command(flatten)]
    log: logging::Options,
}

#[derive(clap::Args)]
struct WorldOptions {
    #[command(flatten)]
    store: super::store::Options,

    /// `classic`, `league`, `arena`, `wilds`, or a TOML file [default: the store's own; classic for a new one]
    #[arg(long, env = "TILTYARD_RULES", value_name = "NAME|FILE")]
    rules: Option<String>,

    /// Who may write: open, players, invite or closed [default: the ruleset's]
    #[arg(long, env = "TILTYARD_ACCESS", value_name = "MODE", value_parser = access)]
    access: Option<Access>,

    /// Repeatable luck, for tests and lessons; only with --store memory
    #[arg(long, env = "TILTYARD_SEED", value_name = "N")]
    seed: Option<u64>,

    /// Players, people, creatures, tournaments, entries, metadata, and what is pending or open, together
    #[arg(long, env = "TILTYARD_MAX_ENTITIES", value_name = "N", default_value_t = 2_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    max_entities: u32,

    /// Worlds that the admin may make beside this one
    #[arg(long, env = "TILTYARD_MAX_WORLDS", value_name = "N", default_value_t = 1_000)]
    max_worlds: u32,

    /// Forget events older than this [default: keep them for ever]
    #[arg(long, env = "TILTYARD_KEEP_HISTORY", value_name = "DAYS", value_parser = days_in_seconds)]
    keep_history: Option<u64>,
}

fn access(text: &str) -> Result<Access, String> {
    Access::parse(text).ok_or_else(|| format!("expected one of: {}", Access::choices()))
}

fn days_in_seconds(text: &str) -> Result<u64, &'static str> {
    let days = text.parse().ok().filter(|days: &f64| days.is_finite() && *days > 0.0);
    let seconds = days.map(|days| (days * Time::SECONDS_IN_A_DAY as f64).ceil() as u64);
    seconds.ok_or("expected a number of days above 0; leave the flag out to keep history for ever")
}

pub fn run(
    Options { listen, world, admin_token_file, mut http, log }: Options,
) -> Result<(), Failure> {
    log.start();
    let address = listen.address()?;
    let admin = admin_token(admin_token_file.as_deref())?;
    if let Some(folder) = &mut http.app {
        *folder = app_folder::check(folder, &world.store.location()?, admin_token_file.as_deref())?;
    }
    let wanted = http.max_connections;
    let budget = Budget::of_this_process(wanted, world.max_worlds, http.app.is_some());
    http.max_connections = budget.connections;

    let runtime = runtime().map_err(Failure::new)?;
    let Opened { store, writer, worlds, .. } = runtime.block_on(async {
        let mut stop = pin!(signals::stop().map_err(Failure::new)?);
        // Before the store is opened, so that a port in use leaves it untouched.
        let in_use = |error| Failure::at(address, format_args!("{error}; choose another address with --listen"));
        let listener = bind(address).map_err(in_use)?;
        let opened = tokio::select! {
            opened = tokio::task::spawn_blocking(move || world.open(admin.is_some(), budget.awake_worlds)) => opened.map_err(Failure::new)??,
            () = &mut stop => process::exit(0),
        };
        // Log only now, so that a failed start prints nothing but its error.
        if http.max_connections < wanted - wanted / 10 {
            let possible = http.max_connections;
            tracing::warn!("the limit on open files allows only {possible} connections; raise it with `ulimit -n`");
        }
        let address = listener.local_addr().unwrap_or(address);
        _ = print(format_args!("Tiltyard is listening on http://{address}"));
        if io::stdout().is_terminal() {
            _ = print(welcome::text(address, &opened.game, &opened.location));
        }
        let stop = async {
            stop.await;
            tracing::info!("stopping");
            thread::spawn(|| {
                thread::sleep(LONGEST_STOP);
                process::exit(0)
            });
        };
        http::serve(http::new_app(opened.worlds.clone(), http, admin), listener, stop).await;
        Ok(opened)
    })?;
    // In this order: the last handlers let go of the engine, the writer drains, the store closes.
    drop(runtime);
    worlds.close();
    drop(worlds);
    _ = writer.join();
    drop(store);
    Ok(())
}

struct Opened {
    store: Arc<Store>,
    writer: thread::JoinHandle<()>,
    worlds: Arc<Worlds>,
    game: Game,
    location: Location,
}

impl WorldOptions {
    fn open(self, has_admin: bool, max_awake: usize) -> Result<Opened, Failure> {
        self.store.must_be_a_home()?;
        self.store.refuse_to_pass_over_a_database()?;
        let location = self.store.location()?;
        let in_memory = location == Location::Memory;
        if self.seed.is_some() && !in_memory {
            return Err(Failure::new(
                "--seed needs --store memory, since luck would repeat after every restart",
            ));
        }
        let rules = self.rules.as_deref();
        let launch = ruleset::launch(rules, self.access)
            .map_err(|failure| environment::blame("TILTYARD_RULES", rules, failure))?;
        // Check before creating a store, and again once the stored rules are known.
        ruleset::check(&World::default(), &launch, has_admin)?;

        let store = Arc::new(self.store.open(&location, Intent::Write)?);
        let maintenance = Maintenance {
            keep_seconds: self.keep_history,
            keep_events: in_memory.then_some(EVENTS_KEPT_IN_MEMORY),
            ..Maintenance::default()
        };
        let seed = self.seed;
        let settings = Settings {
            luck: seed.map_or_else(Luck::from_os, Luck::seeded),
            max_entities: self.max_entities as usize,
            maintenance,
            clock: system_clock(),
        };
        let blame = |error| Failure::at(&location, error);
        let (mut writer, engine) = Writer::load(store.clone(), settings).map_err(blame)?;
        let is_new = !engine.blocking_peek(World::is_founded);
        let stored = engine.blocking_peek(|world| *world.rules());
        let rules = engine.blocking_peek(|world| ruleset::check(world, &launch, has_admin))?;
        for difference in writer.launch(launch.clone()).map_err(blame)? {
            tracing::info!("the rules change: {difference}");
        }
        ruleset::log_access(&launch, &stored, &rules);
        if is_new && !in_memory {
            tracing::warn!(
                store = location.to_string(),
                "there was no world here, so a new one is made"
            );
        }
        let (entities, access) =
            engine.blocking_peek(|world| (world.room_taken(), world.rules().entry.access));
        tracing::info!(store = location.to_string(), entities, %access, admin = has_admin, "the world is loaded");
        let game = Game { rules, catalog: engine.catalog() };
        let settings =
            WorldSettings { max_worlds: self.max_worlds as usize, seed, maintenance, max_awake };
        let worlds = Worlds::new(
            engine,
            WorldStores::beside(&location, &self.store.world_name()).map_err(blame)?,
            settings,
        );
        Ok(Opened { store, writer: writer.spawn().map_err(Failure::new)?, worlds, game, location })
    }
}

fn admin_token(file: Option<&Path>) -> Result<Option<TokenHash>, Failure> {
    const VARIABLE: &str = "TILTYARD_ADMIN_TOKEN";
    let (source, bytes) = match (file, std::env::var_os(VARIABLE).filter(|token| !token.is_empty()))
    {
        (Some(file), _) => (
            file.display().to_string(),
            std::fs::read(file).map_err(|error| {
                let failure = Failure::at(file.display(), error);
                environment::blame("TILTYARD_ADMIN_TOKEN_FILE", file.to_str(), failure)
            })?,
        ),
        (None, Some(token)) => (VARIABLE.to_owned(), token.into_encoded_bytes()),
        (None, None) => return Ok(None),
    };
    let token = str::from_utf8(&bytes).unwrap_or_default().trim_start_matches('\u{FEFF}').trim();
    if token.chars().count() < 16 || token.contains(char::is_control) {
        return Err(Failure::at(
            source,
            "the admin's token must be one line of UTF-8, with 16 characters or more",
        ));
    }
    if ['"', '\''].iter().any(|&quote| token.starts_with(quote) && token.ends_with(quote)) {
        tracing::warn!("{source}: the admin's token is in quotes, and they count as part of it");
    }
    Ok(Some(TokenHash::of(token.as_bytes())))
}

fn runtime() -> io::Result<Runtime> {
    // One core is left to the writer.
    match thread::available_parallelism().map_or(0, |cores| cores.get() - 1) {
        // With one thread, the current-thread scheduler is faster.
        0 | 1 => Builder::new_current_thread().enable_all().build(),
        workers => Builder::new_multi_thread().worker_threads(workers).enable_all().build(),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4_096)
}
