//! A player who leaves their names everywhere, and the search for those afterwards.

use std::cell::RefCell;

use serde_json::{Value, json};

use crate::hosting::tools::{member, named_creature, named_fighter};
use crate::support::{Answer, Client, Folder, Server, Thing, run};

/// Long enough that no hash or id spells it by chance.
pub const MARK: &str = "Qzxjv";

pub struct Trail {
    pub player: Thing,
    /// What the rival and the admin sent with keys, about the player's things.
    keyed: Vec<(Client, &'static str, String, Value)>,
}

impl Trail {
    /// Plays nearly every action against the rival Bo, whose names begin with `Kept`.
    pub fn leave(server: &Server) -> Self {
        let (troll, bo) =
            (member(server, "Qzxjv Player", "Qzxjv-chat-1"), server.player("Kept Bo"));
        let (player, admin, keyed) = (troll.me(), server.admin(), RefCell::new(Vec::new()));
        let send = |caller: &Client, method, path: String, body: Value| {
            let caller = caller.with_header("Idempotency-Key", &keyed.borrow().len().to_string());
            let answer = caller.send(method, &path, body.to_string().as_bytes());
            assert!(answer.status < 300 && answer.text.contains(MARK), "{answer:?}");
            keyed.borrow_mut().push((caller, method, path, body));
        };
        let post = |caller, thing: &Thing, action, body| {
            send(caller, "POST", format!("{}/{action}", thing.path), body);
        };
        troll.post("/players/me/tokens", json!({"label": "Qzxjv Phone"})).expect(201);
        troll.post("/players/me/devices", json!({"label": "Qzxjv Tablet"})).expect(201);

        let knight = named_fighter(&troll, "Qzxjv Knight", "knight_errant");
        let wizard = named_fighter(&troll, "Qzxjv Wizard", "wizard");
        let rival = named_fighter(&bo, "Kept Rival", "warrior");
        knight.fight(&rival);
        post(&bo, &rival, "challenges", json!({"opponent": wizard, "skill": "mace"}));
        post(&bo, &knight.request(&rival), "decline", json!({}));
        post(&bo, &rival, "strike", json!({"target": wizard}));
        for (fighter, action) in [
            (&knight, "travel"),
            (&knight, "return"),
            (&wizard, "prepare-spell"),
            (&wizard, "rest"),
        ] {
            post(&admin, fighter, action, json!({}));
        }
        post(&admin, &knight, "grants", json!({"amount": 5, "reason": "Qzxjv reason"}));
        wizard.auto_battle(&rival);
        wizard.delete().expect(204);

        let person = troll.create("/people", json!({"name": "Qzxjv Person", "age": 30}));
        post(&admin, &person, "grants", json!({"amount": 5, "reason": "Qzxjv alms"}));
        send(&admin, "PATCH", person.path.clone(), json!({"name": "Qzxjv Squire"}));
        post(&admin, &person, "enlist", json!({"skills": {}}));
        troll.create("/people", json!({"name": "Qzxjv Gone"})).delete().expect(204);

        let mut body = Thing::creature_body(90, 9, 2);
        body["species"] = "Qzxjv Grub".into();
        body["evolution"] = json!({"level": 2, "species": "Qzxjv Moth"});
        let (beast, pet) =
            (troll.create("/creatures", body), named_creature(&bo, "Kept Pet", None));
        post(&bo, &pet, "attack", json!({"target": beast}));
        post(&admin, &beast, "experience", json!({"amount": 200}));
        send(&admin, "PATCH", beast.path.clone(), json!({"nickname": "Qzxjv Nick"}));
        beast.hit("special-attack", &pet).expect(200);
        post(&admin, &beast, "rest", json!({}));
        named_creature(&troll, "Qzxjv Mayfly", Some("Qzxjv Brief")).delete().expect(204);

        // Left open: a battle in which the server replies for the player, a proposal and a request.
        let body = json!({"challenger": beast, "opponent": pet, "auto": true});
        post(&bo, &troll.create("/battles", body), "accept", json!({}));
        post(&bo, &pet, "attack", json!({"target": beast}));
        send(&bo, "POST", "/battles".into(), json!({"challenger": rival, "opponent": knight}));
        rival.request(&knight);

        send(&admin, "PATCH", knight.path.clone(), json!({"name": "Qzxjv Sir"}));
        let change = json!({"name": "Qzxjv Renamed", "external_id": "Qzxjv-chat-2"});
        send(&admin, "PATCH", player.path.clone(), change);
        Self { player, keyed: keyed.into_inner() }
    }

    /// The answer to each keyed request, sent again.
    pub fn replays(&self, server: &Server) -> Vec<Answer> {
        let again = |(caller, method, path, body): &(Client, &str, String, Value)| {
            let answer = caller.at(&server.url).send(method, path, body.to_string().as_bytes());
            assert_eq!(answer.header("idempotent-replayed"), Some("true"), "{answer:?}");
            answer
        };
        self.keyed.iter().map(again).collect()
    }

    #[track_caller]
    pub fn assert_is_not_told(&self, server: &Server) {
        self.replays(server).iter().for_each(|answer| assert_lacks(&answer.text, MARK));
        assert_lacks(&all_that_is_told(server), MARK);
    }
}

/// Every list, each contest by its id, and the stream from its start: an item on each line.
pub fn all_that_is_told(server: &Server) -> String {
    let admin = server.admin();
    let lists = "players people fighters creatures teams challenges fights battles events \
                 leaderboards/wealth leaderboards/creatures leaderboards/teams";
    let mut told = Vec::new();
    for list in lists.split(' ') {
        let items = admin.list(&format!("/{list}?limit=500"));
        for contest in items.iter().filter(|_| ["fights", "battles"].contains(&list)) {
            told.push(admin.thing(&format!("/{list}"), contest).get());
        }
        told.extend(items);
    }
    for event in admin.list("/events?type=challenge.declined,challenge.cancelled") {
        told.push(admin.thing("/challenges", &event["data"]["challenge"]).get());
    }
    let mut stream = admin.stream("?after=0");
    told.extend((0..server.seq()).map(|_| stream.event()));
    told.iter().map(|item| format!("{item}\n")).collect()
}

#[track_caller]
pub fn assert_lacks(text: &str, word: &str) {
    assert_eq!(text.lines().find(|line| line.contains(word)), None);
}

pub fn export(store: &str) -> String {
    run(&["export", "--store", store]).succeeds()
}

/// Whether these bytes are in a store, or in any file beside it that is named after it.
pub fn files_hold(folder: &Folder, store: &str, word: &str) -> bool {
    let files = std::fs::read_dir(folder.path("")).unwrap().map(Result::unwrap);
    let mut files = files.filter(|file| file.file_name().to_str().unwrap().starts_with(store));
    files.any(|file| String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(word))
}

/// Rows of events are compressed, so the bytes of the files are not evidence enough.
#[track_caller]
pub fn assert_is_not_stored(folder: &Folder, words: &[&str]) {
    let (store, copy) = (folder.path("world.db"), folder.path("copy.db"));
    run(&["backup", "--store", &store, &copy]).succeeds();
    run(&["check", "--store", &store]).succeeds();
    let exports = [export(&store), export(&copy)];
    for word in words {
        exports.iter().for_each(|text| assert_lacks(text, word));
        for name in ["world.db", "copy.db"] {
            assert!(!files_hold(folder, name, word), "{name} holds {word}");
        }
    }
    std::fs::remove_file(copy).unwrap();
}
