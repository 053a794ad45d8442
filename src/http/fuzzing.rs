//! Cursors and requests, for the fuzzers.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::Body;
use axum::http::Request;
use bytes::Bytes;
use tokio::runtime::{Builder, Runtime};
use tower::Service;

use super::api::cursor::Cursor;
use super::api::request::context::RequestContext;
use super::api::request::prefix::Prefix;
use super::api::request::target::Target;
use super::app::App;
use super::new_app;
use super::options::Options;
use crate::engine::{Settings, WorldSettings, Worlds, Writer, system_clock};
use crate::fair::Client;
use crate::rules::Luck;
use crate::store::{Intent, Location, Maintenance, Store, WorldName, WorldStores};
use crate::world::{Caller, Launch};

/// A cursor that parses must survive a round trip through text.
pub fn cursor(bytes: &[u8]) {
    if let Some(cursor) = Cursor::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Cursor::parse(&cursor.to_text()), Some(cursor));
    }
}

/// The requests that fill a new world. In a request, `@0` stands for the id that the first one
/// created, and so on.
const SETUP: [&str; 8] = [
    r#"POST /players {"name": "Ada"}"#,
    r#"POST /people {"name": "Bo", "age": 30, "wealth": 9, "metadata": {"a": [1]}}"#,
    r#"POST /fighters {"name": "Cy", "age": 30, "wealth": 99, "kind": "wizard"}"#,
    r#"POST /fighters {"name": "Di", "age": 30, "wealth": 99, "kind": "knight_errant"}"#,
    r#"POST /creatures {"species": "Egg", "max_hit_points": 9, "attack": 5, "defense": 1, "experience_value": 300, "evolution": {"level": 2, "species": "Hen"}}"#,
    r#"POST /creatures {"species": "Fox", "max_hit_points": 9, "attack": 5, "defense": 1, "experience_value": 300}"#,
    r#"POST /fighters/@2/challenges {"opponent": "@3", "skill": "mace"}"#,
    r#"POST /battles {"challenger": "@4", "opponent": "@5"}"#,
];
const REQUESTS_IN_A_WORLD: usize = 500;

struct Harness {
    app: Arc<App>,
    ids: Vec<String>,
    requests: usize,
}

/// Sends `METHOD TARGET BODY` through the routes to a real engine.
pub fn request(bytes: &[u8]) {
    thread_local!(static HARNESS: RefCell<Harness> = RefCell::new(Harness::new()));
    HARNESS.with_borrow_mut(|harness| {
        if harness.requests == REQUESTS_IN_A_WORLD {
            *harness = Harness::new();
        }
        harness.requests += 1;
        harness.send(bytes);
    });
}

fn worlds() -> Arc<Worlds> {
    let store = Store::open(&Location::Memory, &WorldName::default(), Intent::Write);
    let (luck, maintenance, clock) = (Luck::seeded(0), Maintenance::default(), system_clock());
    let settings = Settings { luck, max_entities: 1_000, maintenance, clock };
    let (mut writer, engine) = Writer::load(store.expect("memory").into(), settings).expect("new");
    writer.launch(Launch::default()).expect("memory has room");
    writer.spawn().expect("a thread starts");
    let stores = WorldStores::beside(&Location::Memory, &WorldName::default()).expect("memory");
    Worlds::new(
        engine,
        stores,
        WorldSettings { max_worlds: 0, seed: Some(0), maintenance, max_awake: 1 },
    )
}

impl Harness {
    fn new() -> Self {
        let options = Options {
            rate_limit: 0,
            trusted_proxy: Vec::new(),
            cors_origin: Vec::new(),
            max_connections: 100,
            app: None,
            log_requests: false,
        };
        let mut harness =
            Self { app: new_app(worlds(), options, None), ids: Vec::new(), requests: 0 };
        for request in SETUP {
            let location = harness.send(request.as_bytes()).expect("it is created");
            harness.ids.extend(location.rsplit('/').next().map(String::from));
        }
        harness
    }

    /// Returns the response's `Location`.
    fn send(&self, mut bytes: &[u8]) -> Option<String> {
        static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
            Builder::new_current_thread().enable_time().build().expect("a runtime")
        });
        let mut request = Vec::new();
        while let Some(&byte) = bytes.split_off_first() {
            let digit = bytes.first().filter(|_| byte == b'@');
            match digit.and_then(|digit| self.ids.get(usize::from(digit.wrapping_sub(b'0')))) {
                Some(id) => {
                    request.extend(id.bytes());
                    bytes = &bytes[1..];
                }
                None => request.push(byte),
            }
        }
        let mut parts = request.splitn(3, |&byte| byte == b' ');
        let head = Request::builder().method(parts.next()?).uri(parts.next()?);
        let body = Ok(Bytes::copy_from_slice(parts.next().unwrap_or_default()));
        let (app, share) = (self.app.clone(), self.app.limits.share(Client::ADMIN));
        let prefix = Prefix::default();
        let context = RequestContext {
            input_ended: Default::default(),
            app,
            target: Target::Home,
            caller: Caller::Admin,
            share,
            prefix,
            body,
        };
        let request = head.extension(context).body(Body::empty()).ok()?;

        // Cut long polls short.
        let response = RUNTIME.block_on(async {
            let limit = Duration::from_secs(if request.method() == "GET" { 1 } else { 60 });
            tokio::time::timeout(limit, self.app.router.clone().call(request)).await
        });
        let Ok(response) = response.ok()?;
        assert!(!response.status().is_server_error());
        Some(response.headers().get("location")?.to_str().ok()?.to_owned())
    }
}
