//! What an operator has at hand: a socket, the metrics, and some traffic.

mod load;
mod socket;

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub use load::Load;
pub use socket::Socket;

use crate::support::{Answer, Client, Server};

/// Waits for `condition`, for far longer than it should need.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(40), "gave up waiting until {what}");
        sleep(Duration::from_millis(5));
    }
}

/// The value of one series, named with its labels and without `tiltyard_`.
#[track_caller]
pub fn metric(server: &Server, series: &str) -> f64 {
    let (text, start) = (server.admin().get("/metrics").text, format!("tiltyard_{series} "));
    let value = text.lines().find_map(|line| line.strip_prefix(&start));
    value.unwrap_or_else(|| panic!("no {series} in {text}")).parse().unwrap()
}

/// The smallest write.
pub fn add_person(caller: &Client, name: &str) -> Answer {
    caller.post("/people", json!({"name": name}))
}

/// The write that [`populate`] makes with a key, so that a test can repeat it.
pub fn keyed_write(caller: &Client) -> Answer {
    add_person(&caller.with_header("Idempotency-Key", "first"), "Zoë 🛡")
}

/// Makes one of everything, live and ended, and gives the client of the player who owns it.
pub fn populate(server: &Server) -> Client {
    let ada = server.player("Ada");
    keyed_write(&ada).expect(201);
    let (squire, knight) = (ada.fighter("fighter", 100, 7), ada.fighter("knight_errant", 100, 3));
    squire.fight(&knight);
    squire.request(&knight);
    ada.creature(30, 9, 2).auto_battle(&ada.creature(30, 8, 2));
    ada.creature(40, 5, 5).proposal(&ada.creature(40, 5, 5));
    ada
}

/// All that a client can read of a world.
pub fn everything(server: &Server) -> Value {
    let guest = server.guest();
    let lists =
        ["players", "people", "fighters", "challenges", "fights", "creatures", "battles", "events"];
    let lists = lists.map(|list| guest.list(&format!("/{list}?limit=500")));
    json!([guest.get("/").expect(200), guest.get("/rules").expect(200), lists])
}
