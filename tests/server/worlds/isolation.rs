//! What belongs to one world shows and changes nothing in another, on every route.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Value, json};

use super::site::Site;
use super::tools::{World, add_person, contents, eventually};
use crate::support::{ADMIN_TOKEN, Answer, Client, NOBODY, Server, Thing};
use crate::teams::tools::{GAME, Trainer};

on_stores!([memory, sqlite, postgres] [
    a_token_is_nothing_in_another_world,
    an_id_is_nothing_in_another_world,
    a_cursor_shows_nothing_of_the_world_that_gave_it,
    a_key_is_another_key_in_another_world,
    a_stream_carries_only_its_own_world,
]);

/// With a world's number, it is in every name there.
const MARK: &str = "Marked";

/// A world with two of everything.
struct Furnished {
    admin: Client,
    ada: Client,
    /// By the collection that each is in, and by the name of any other path parameter.
    ids: BTreeMap<&'static str, String>,
}

fn furnish(admin: Client, url: &str, mark: &str) -> Furnished {
    admin.patch("/rules", json!({"file": GAME})).expect(200);
    let mut furnished = None;
    for round in 0..2 {
        let name = |what: &str| format!("{mark} {what} {round}");
        let signed_up = admin.post("/players", json!({"name": name("Ada")})).expect(201);
        let ada = Client::new(url).with_token(signed_up["token"].as_str().unwrap());
        let [squire, knight] = ["fighter", "knight_errant"].map(|kind| {
            ada.create(
                "/fighters",
                json!({"name": name(kind), "age": 30, "wealth": 90, "kind": kind}),
            )
        });
        let creature = || {
            let mut body = Thing::creature_body(30, 9, 2);
            body["species"] = name("Newt").into();
            ada.create("/creatures", body)
        };
        let cup = json!({"name": name("Cup"), "format": "knockout", "entrants": [squire, knight], "entries_per_player": 0});
        let cup = admin.create("/tournaments", cup);
        cup.act("start").expect(200);
        let first = |list: &str| ada.ids(list)[0].as_str().unwrap().to_owned();
        squire.fight(&knight);
        let ids = [
            ("players", ada.me().id),
            ("token_id", first("/players/me/tokens")),
            ("people", ada.create("/people", json!({"name": name("Bo")})).id),
            ("challenges", squire.request(&knight).id),
            ("fights", first("/fights")),
            ("creatures", creature().id),
            ("battles", creature().proposal(&creature()).id),
            ("matches", first("/matches")),
            ("erasures", admin.create("/erasures", json!({"subject": creature()})).id),
            ("tournaments", cup.id),
            ("fighters", knight.id),
            ("entrant", squire.id),
            ("leaderboards", "rating".into()),
            ("worlds", "north".into()),
            ("teams", Trainer::of(&ada, &name("Reds"), &["hare", "toad"]).team.id),
        ];
        let erasure = format!("/erasures/{}", ids[8].1);
        eventually("it is erased", || admin.get(&erasure).json()["status"] == "done");
        furnished = Some(Furnished { admin: admin.clone(), ada, ids: ids.into() });
    }
    furnished.unwrap()
}

/// The home world and two listed ones, each with its address and its own mark.
fn three_worlds(server: &Server) -> [(String, Furnished); 3] {
    let [north, south] = ["north", "south"].map(|name| World::make(server, name));
    let all = [
        (server.admin(), server.url.clone()),
        (north.admin(), north.url),
        (south.admin(), south.url),
    ];
    let mut number = 0;
    all.map(|(admin, url)| {
        number += 1;
        (url.clone(), furnish(admin, &url, &format!("{MARK}{number}")))
    })
}

/// From a listed world to another, to the home world, and back.
const CROSSINGS: [(usize, usize); 3] = [(1, 2), (1, 0), (0, 1)];

struct Route {
    method: String,
    template: String,
    operation: Value,
}

static DESCRIPTION: LazyLock<Value> =
    LazyLock::new(|| yaml_serde::from_str(include_str!("../../../openapi.yaml")).unwrap());

fn routes() -> Vec<Route> {
    let mut routes = Vec::new();
    for (template, methods) in DESCRIPTION["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let (method, template) = (method.to_uppercase(), template.clone());
            routes.push(Route { method, template, operation: operation.clone() });
        }
    }
    assert!(routes.iter().any(|route| route.template == "/worlds"));
    // This one leaves the world that it is sent to: it is the named world's `GET /`.
    routes.retain(|route| (&*route.method, &*route.template) != ("GET", "/worlds/{name}"));
    routes
}

impl Route {
    fn path(&self, of: &Furnished) -> String {
        let collection = self.template.split('/').nth(1).unwrap();
        let fill = |part: &str| match part.strip_prefix('{') {
            Some(name) => {
                of.ids.get(name.trim_end_matches('}')).unwrap_or(&of.ids[collection]).clone()
            }
            None => part.to_owned(),
        };
        self.template.split('/').map(fill).collect::<Vec<_>>().join("/")
    }

    /// The names of its query's fields.
    fn query(&self) -> Vec<String> {
        let all = self.operation["parameters"].as_array().into_iter().flatten();
        let resolved = all
            .map(|it| it["$ref"].as_str().map_or(it, |to| DESCRIPTION.pointer(&to[1..]).unwrap()));
        resolved
            .filter(|it| it["in"] == "query")
            .map(|it| it["name"].as_str().unwrap().into())
            .collect()
    }

    /// A well-formed request, all of whose ids are those of `of`.
    fn send(&self, caller: &Client, of: &Furnished) -> Answer {
        let rival =
            &of.ids[if self.template.starts_with("/creatures") { "creatures" } else { "entrant" }];
        let team = &of.ids["teams"];
        let body = match (self.method.as_str(), self.template.rsplit('/').next().unwrap()) {
            ("GET", "damage") => return caller.get(&format!("{}?target={rival}", self.path(of))),
            ("GET", "turn") => return caller.get(&format!("{}?team={team}", self.path(of))),
            ("POST", "choices") => json!({"team": team, "turn": 1, "choice": "move:tap"}),
            ("POST", "purchases" | "items") => json!({"item": "lure", "quantity": 1}),
            ("POST", "explore") if self.template.starts_with("/teams") => {
                json!({"region": "field"})
            }
            ("POST", "challenges") => json!({"opponent": rival, "skill": "spear"}),
            ("POST", "strike" | "attack" | "special-attack") => json!({"target": rival}),
            ("POST", "grants" | "experience") => json!({"amount": 1}),
            ("POST", "entries" | "matches") => json!({"entrant": rival}),
            ("POST", "play") | ("PATCH", "{entrant}") => json!({"skill": "mace"}),
            ("POST", "forfeit") => json!({"side": rival}),
            ("POST", "enlist") => json!({"skills": {}}),
            ("POST", "erasures") => json!({"subject": rival}),
            ("POST", "battles") => json!({"challenger": of.ids["fighters"], "opponent": rival}),
            ("PATCH", _) if self.template.starts_with("/creatures") => json!({"nickname": "Pip"}),
            ("PATCH", _) => json!({"name": "Pip"}),
            _ => return caller.send(&self.method, &self.path(of), b""),
        };
        caller.send(&self.method, &self.path(of), body.to_string().as_bytes())
    }
}

/// Runs `attempt` for each crossing, with the giver, the other's address and the other.
fn changes_nothing(site: Site, attempt: impl Fn(usize, &Furnished, &str, &Furnished)) {
    let server = site.serve(&[]);
    let worlds = three_worlds(&server);
    let all = || worlds.each_ref().map(|(_, world)| contents(&world.admin));
    let before = all();
    for (from, to) in CROSSINGS {
        attempt(from, &worlds[from].1, &worlds[to].0, &worlds[to].1);
    }
    assert!(all() == before, "a world has changed");
}

#[track_caller]
fn assert_tells_nothing(answer: &Answer, from: usize, what: &str) {
    let mark = format!("{MARK}{}", from + 1);
    assert!(answer.status < 500 && !answer.text.contains(&mark), "{what}: {answer:?}");
}

fn a_token_is_nothing_in_another_world(site: Site) {
    changes_nothing(site, |from, giver, url, other| {
        // The home world's admin is the server's, and so is admin everywhere.
        let callers = [&giver.ada, &giver.admin].into_iter().take(if from == 0 { 1 } else { 2 });
        for caller in callers.map(|it| it.at(url)) {
            for route in routes() {
                let answer = route.send(&caller, other);
                assert_eq!(answer.status, 401, "{} {}: {answer:?}", route.method, route.template);
            }
        }
    });
}

fn an_id_is_nothing_in_another_world(site: Site) {
    changes_nothing(site, |from, giver, url, other| {
        let admin = Client::new(url).with_token(ADMIN_TOKEN);
        for route in routes() {
            let what = format!("{} {}", route.method, route.template);
            if route.template.contains("{id}") {
                let answer = route.send(&admin, giver);
                assert_eq!(answer.status, 404, "{what}: {answer:?}");
                assert_tells_nothing(&answer, from, &what);
            }
            if route.method != "GET" || route.template == "/events/stream" {
                continue;
            }
            for field in route.query() {
                let ask = |id: &str| admin.get(&format!("{}?{field}={id}", route.path(other)));
                let unknown = ask(NOBODY);
                // A field that takes no id says so.
                if unknown.text.contains("invalid_query") {
                    continue;
                }
                for sort in ["players", "fighters", "teams", "tournaments"] {
                    let (id, what) = (&giver.ids[sort], format!("{what}?{field}="));
                    assert_eq!(ask(id).text.replace(id, NOBODY), unknown.text, "{what}");
                }
            }
        }
        let (ours, theirs) = (&other.ids["fighters"], &giver.ids["fighters"]);
        for (path, body) in [
            (format!("/fighters/{ours}/challenges"), json!({"opponent": theirs, "skill": "mace"})),
            (format!("/fighters/{ours}/strike"), json!({"target": theirs})),
            ("/battles".into(), json!({"challenger": ours, "opponent": theirs})),
            (
                "/battles".into(),
                json!({"challenger": other.ids["teams"], "opponent": giver.ids["teams"]}),
            ),
            (
                "/teams".into(),
                json!({"name": "Reds", "members": [{"creature": giver.ids["creatures"]}]}),
            ),
            (
                "/tournaments".into(),
                json!({"name": "Cup", "format": "ladder", "entrants": [theirs]}),
            ),
            ("/erasures".into(), json!({"subject": theirs})),
        ] {
            admin.post(&path, body).refused(422, "unknown_reference");
        }
        let acting = admin.with_header("Act-As", &giver.ids["players"]);
        assert_eq!(add_person(&acting, "Pip").json()["code"], "invalid_header");
    });
}

fn a_cursor_shows_nothing_of_the_world_that_gave_it(site: Site) {
    changes_nothing(site, |from, giver, _, other| {
        let mut tried = 0;
        for route in routes().iter().filter(|it| it.query().contains(&"cursor".into())) {
            let page = giver.admin.get(&format!("{}?limit=1", route.path(giver))).json();
            let Some(cursor) = page["next"].as_str() else { continue };
            let answer = other.admin.get(&format!("{}?cursor={cursor}", route.path(other)));
            assert_tells_nothing(&answer, from, &route.template);
            tried += 1;
        }
        assert!(tried >= 10, "only {tried} lists gave a cursor");
    });
}

fn a_key_is_another_key_in_another_world(site: Site) {
    let server = site.serve(&[]);
    let [north, south] = ["north", "south"].map(|name| World::make(&server, name).url);
    for (name, caller) in [("Ada", server.guest()), ("Bo", server.admin())] {
        let keyed = caller.with_header("Idempotency-Key", "once");
        let write = || [&north, &south, &server.url].map(|url| add_person(&keyed.at(url), name));
        for (first, again) in write().iter().zip(write()) {
            assert_eq!(first.header("idempotent-replayed"), None);
            assert_eq!(again.header("idempotent-replayed"), Some("true"));
            assert_eq!(again.expect(201), first.expect(201));
            assert_eq!(again.header("location"), first.header("location"));
        }
    }
}

fn a_stream_carries_only_its_own_world(site: Site) {
    let server = site.serve(&[]);
    let [north, south] = ["north", "south"].map(|name| World::make(&server, name).guest());
    let guests = [north, south, server.guest()];
    let mut streams = guests.each_ref().map(|guest| guest.stream(""));
    for round in 1..=3 {
        let made = guests
            .each_ref()
            .map(|it| it.create("/people", json!({"name": format!("Ada {round}")})));
        for (stream, person) in streams.iter_mut().zip(made) {
            let event = stream.event();
            assert_eq!((&event["seq"], &event["subjects"]), (&json!(round), &json!([person])));
        }
    }
    server.admin().delete("/worlds/north").expect(204);
    assert_eq!(streams[0].data(), None);
    add_person(&guests[1], "Bo").expect(201);
    assert_eq!(streams[1].event()["seq"], 4);
}
