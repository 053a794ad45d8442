//! Each route, what it needs, and a request that succeeds for a caller who has that.

use serde_json::{Value, json};

use super::policy::Need::{self, *};
use super::scene::{Request, Scene, name, on, plain};
use crate::hosting::tools::wait_until_done;
use crate::support::Thing;

type Arrange = fn(&Scene) -> Request;

#[derive(Clone, Copy)]
pub struct Row {
    pub route: &'static str,
    pub need: Need,
    pub arrange: Arrange,
}

impl Row {
    pub fn method(&self) -> &str {
        self.route.split_once(' ').unwrap().0
    }
}

pub fn rows() -> Vec<Row> {
    let table = [
        SERVICE,
        PLAYERS,
        PEOPLE,
        FIGHTERS,
        CHALLENGES,
        CREATURES,
        BATTLES,
        TEAMS,
        ITEMS,
        TOURNAMENTS,
        WORLDS,
    ]
    .concat();
    table.into_iter().map(|(route, need, arrange)| Row { route, need, arrange }).collect()
}

type Rows = &'static [(&'static str, Need, Arrange)];

const SERVICE: Rows = &[
    ("GET /", Public, |_| plain()),
    ("GET /openapi.json", Public, |_| plain()),
    ("GET /openapi.yaml", Public, |_| plain()),
    ("GET /healthz", Public, |_| plain()),
    ("GET /readyz", Public, |_| plain()),
    ("GET /metrics", Read, |_| plain()),
    ("GET /rules", Read, |_| plain()),
    ("GET /actions", Read, |_| plain()),
    ("GET /rules/explanations", Read, |_| plain()),
    ("GET /rules/book", Read, |_| plain()),
    ("GET /llms.txt", Public, |_| plain()),
    ("GET /catalog", Read, |_| plain()),
    ("POST /rules/preview", Admin, |_| plain().with(json!({"rules": "league"}))),
    ("PATCH /rules", Admin, |_| plain().with(json!({"fights": {"stake": 11}}))),
    ("GET /events", Read, |_| plain()),
    ("GET /events/stream", Read, |_| plain()),
    ("GET /leaderboards/{board}", Read, |_| on("rating")),
    ("POST /erasures", Erase, |it| plain().with(json!({"subject": it.player}))),
    ("POST /erasures", Reserved, |it| plain().with(json!({"subject": it.creature()}))),
    ("GET /erasures/{id}", Public, |it| {
        let erasure = it.admin.create("/erasures", json!({"subject": it.creature()}));
        // Its end is an event, which must not come among the refusals.
        wait_until_done(&erasure);
        on(erasure)
    }),
];

const PLAYERS: Rows = &[
    ("POST /players", SignUp, |_| plain().with(json!({"name": name()}))),
    ("POST /players/import", Admin, |_| plain().with(json!(name()))),
    ("GET /players", Read, |_| plain()),
    ("GET /players/{id}", Read, |it| on(&it.player)),
    ("PATCH /players/{id}", Own, |it| on(&it.player).with(json!({"name": name()}))),
    ("PATCH /players/{id}", Admin, |it| on(&it.player).with(json!({"suspended": true}))),
    ("GET /players/{id}/allowance", Read, |it| on(&it.player)),
    ("DELETE /players/{id}", Own, |it| on(&it.player)),
    ("POST /players/{id}/tokens", Own, |it| on(&it.player)),
    ("POST /players/{id}/devices", SignIn, |it| on(&it.player)),
    ("POST /players/{id}/recovery-link", Revoke, |it| on(&it.player)),
    ("GET /players/{id}/tokens", ReadOwn, |it| on(&it.player)),
    ("DELETE /players/{id}/tokens", Revoke, |it| on(&it.player)),
    ("DELETE /players/{id}/tokens/{token_id}", Revoke, |it| {
        on(&it.player).and(it.owner.ids("/players/me/tokens")[0].as_str().unwrap())
    }),
];

const PEOPLE: Rows = &[
    ("POST /people", Create, |_| plain().with(json!({"name": name()}))),
    ("GET /people", Read, |_| plain()),
    ("GET /people/{id}", Read, |it| on(it.person())),
    ("PATCH /people/{id}", Own, |it| on(it.person()).with(json!({"name": name()}))),
    ("DELETE /people/{id}", Own, |it| on(it.person())),
    ("POST /people/{id}/enlist", Own, |it| on(it.person()).with(json!({"skills": {}}))),
    ("POST /people/{id}/grants", Admin, |it| on(it.person()).with(json!({"amount": 1}))),
];

const FIGHTERS: Rows = &[
    ("POST /fighters", Create, |_| {
        plain().with(json!({"name": name(), "age": 30, "wealth": 5, "skills": {}}))
    }),
    ("GET /fighters", Read, |_| plain()),
    ("GET /fighters/{id}", Read, |it| on(it.knight())),
    ("PATCH /fighters/{id}", Own, |it| on(it.knight()).with(json!({"name": name()}))),
    ("GET /fighters/{id}/opponents", Read, |it| on(it.knight())),
    ("DELETE /fighters/{id}", Own, |it| on(it.knight())),
    ("POST /fighters/{id}/travel", Own, |it| on(it.knight())),
    ("POST /fighters/{id}/return", Own, |it| {
        let knight = it.knight();
        knight.act("travel").expect(200);
        on(knight)
    }),
    ("POST /fighters/{id}/prepare-spell", Own, |it| on(it.fighter("wizard"))),
    ("GET /fighters/{id}/damage", Read, |it| {
        on(it.knight()).asking(format!("?target={}", it.rival()))
    }),
    ("POST /fighters/{id}/strike", Own, |it| on(it.knight()).with(json!({"target": it.rival()}))),
    ("POST /fighters/{id}/rest", Own, |it| on(it.knight())),
    ("POST /fighters/{id}/grants", Admin, |it| on(it.knight()).with(json!({"amount": 1}))),
];

const CHALLENGES: Rows = &[
    ("POST /fighters/{id}/challenges", Own, |it| {
        on(it.knight()).with(json!({"opponent": it.rival(), "skill": "mace"}))
    }),
    ("GET /fighters/{id}/challenges", Read, |it| on(it.knight())),
    ("POST /fighters/{id}/challenges/accept-first", Own, |it| on(it.challenged())),
    ("POST /fighters/{id}/challenges/accept-random", Own, |it| on(it.challenged())),
    ("POST /fighters/{id}/challenges/decline-first", Own, |it| on(it.challenged())),
    ("POST /fighters/{id}/challenges/decline-random", Own, |it| on(it.challenged())),
    ("GET /challenges", Read, |_| plain()),
    ("GET /challenges/{id}", Read, |it| on(it.rival().request(&it.knight()))),
    ("POST /challenges/{id}/accept", Own, |it| on(it.rival().request(&it.knight()))),
    ("POST /challenges/{id}/decline", Own, |it| on(it.rival().request(&it.knight()))),
    ("POST /challenges/{id}/withdraw", Own, |it| {
        let knight = it.knight();
        let request = knight.request(&it.rival());
        knight.fight(&it.fighter("fighter"));
        on(request)
    }),
    ("GET /fights", Read, |_| plain()),
    ("GET /fights/{id}", Read, |it| {
        on(it.rival().fight(&it.fighter("fighter"))["fight"]["id"].as_str().unwrap())
    }),
];

const CREATURES: Rows = &[
    ("POST /creatures", Create, |_| plain().with(Thing::creature_body(30, 9, 2))),
    ("POST /creatures", Create, |_| plain().with(json!({"species_id": "hare"}))),
    ("POST /creatures", Admin, |_| plain().with(json!({"species_id": "hare", "level": 2}))),
    ("GET /creatures", Read, |_| plain()),
    ("GET /creatures/{id}", Read, |it| on(it.creature())),
    ("PATCH /creatures/{id}", Own, |it| on(it.creature()).with(json!({"nickname": "Pip"}))),
    ("GET /creatures/{id}/opponents", Read, |it| on(it.creature())),
    ("POST /creatures/{id}/explore", Own, |it| on(it.creature())),
    ("DELETE /creatures/{id}", Own, |it| on(it.creature())),
    ("POST /creatures/{id}/attack", Own, |it| on(it.creature()).with(json!({"target": it.prey()}))),
    ("POST /creatures/{id}/special-attack", Own, |it| {
        on(it.owner.evolved("Asp", 30, 9, 5)).with(json!({"target": it.prey()}))
    }),
    ("POST /creatures/{id}/experience", Own, |it| on(it.creature()).with(json!({"amount": 1}))),
    ("POST /creatures/{id}/rest", Own, |it| on(it.creature())),
];

const BATTLES: Rows = &[
    ("POST /battles", Own, |it| {
        plain().with(json!({"challenger": it.creature(), "opponent": it.prey()}))
    }),
    ("GET /battles", Read, |_| plain()),
    ("GET /battles/{id}", Read, |it| on(it.prey().proposal(&it.creature()))),
    ("POST /battles/{id}/accept", Own, |it| on(it.prey().proposal(&it.creature()))),
    ("POST /battles/{id}/decline", Own, |it| on(it.prey().proposal(&it.creature()))),
    ("POST /battles/{id}/cancel", Own, |it| on(it.creature().proposal(&it.prey()))),
    ("POST /battles/{id}/forfeit", Own, |it| {
        let creature = it.creature();
        on(creature.battle(&it.prey()).0).with(json!({"side": creature}))
    }),
];

const TEAMS: Rows = &[
    ("POST /teams", CreateOwned, |_| plain().with(json!({"name": name()}))),
    ("GET /teams", Read, |_| plain()),
    ("GET /teams/{id}", Read, |it| on(it.team())),
    ("PATCH /teams/{id}", Own, |it| on(it.team()).with(json!({"name": name()}))),
    ("DELETE /teams/{id}", Own, |it| on(it.team())),
    ("GET /teams/{id}/opponents", Read, |it| on(it.team())),
    ("GET /teams/{id}/moves", ReadSecret, |it| on(it.team())),
    ("GET /teams/{id}/turns", ReadSecret, |it| on(it.team())),
    ("POST /teams/{id}/spar", Own, |it| on(it.team())),
    ("POST /teams/{id}/explore", Own, |it| on(it.team()).with(json!({"region": "field"}))),
    ("GET /battles/{id}/turn", ReadTurn, |it| {
        let (battle, team) = it.sparring();
        on(battle).asking(format!("?team={team}"))
    }),
    ("POST /battles/{id}/choices", WriteSecret, |it| {
        let (battle, team) = it.sparring();
        on(battle).with(json!({"team": team, "turn": 1, "choice": "move:tap"}))
    }),
];

const ITEMS: Rows = &[
    ("POST /fighters/{id}/purchases", Own, |it| {
        let knight = it.knight();
        knight.by(&it.admin).post("grants", json!({"amount": 20})).expect(200);
        on(knight).with(json!({"item": "lure"}))
    }),
    ("GET /players/{id}/items", Read, |it| on(&it.player)),
    ("POST /players/{id}/items", Admin, |it| {
        on(&it.player).with(json!({"item": "lure", "quantity": 1}))
    }),
    ("GET /players/{id}/collection", Read, |it| on(&it.player)),
];

const TOURNAMENTS: Rows = &[
    ("POST /tournaments", Create, |_| plain().with(json!({"name": name(), "format": "ladder"}))),
    ("POST /tournaments", Admin, |_| {
        plain().with(json!({"name": name(), "format": "ladder", "prizes": [5]}))
    }),
    ("GET /tournaments", Read, |_| plain()),
    ("GET /tournaments/{id}", Read, |it| on(it.hosted().0)),
    ("DELETE /tournaments/{id}", Own, |it| on(it.hosted().0)),
    ("POST /tournaments/{id}/start", Own, |it| on(it.hosted().0)),
    ("POST /tournaments/{id}/cancel", Own, |it| on(it.hosted().0)),
    ("POST /tournaments/{id}/finish", Own, |it| {
        let (ladder, _) = it.hosted();
        ladder.act("start").expect(200);
        on(ladder)
    }),
    ("POST /tournaments/{id}/entries", Own, |it| {
        on(it.entered().0).with(json!({"entrant": it.knight()}))
    }),
    ("GET /tournaments/{id}/entries/{entrant}", Read, |it| entry(it.hosted())),
    ("PATCH /tournaments/{id}/entries/{entrant}", Own, |it| {
        entry(it.entered()).with(json!({"skill": "mace"}))
    }),
    ("DELETE /tournaments/{id}/entries/{entrant}", Own, |it| entry(it.entered())),
    ("GET /tournaments/{id}/standings", Read, |it| on(it.hosted().0)),
    ("GET /tournaments/{id}/standings.csv", Read, |it| on(it.hosted().0)),
    ("POST /tournaments/{id}/matches", Own, |it| {
        let (ladder, entrant) = it.climbing();
        on(ladder).with(json!({"entrant": entrant}))
    }),
    ("POST /matches/{id}/play", Own, |it| on(it.drawn()).with(json!({"skill": "mace"}))),
    ("GET /matches", Read, |_| plain()),
    ("GET /matches/{id}", Read, |it| on(it.drawn())),
];

fn entry((tournament, entrant): (Thing, Thing)) -> Request {
    on(tournament).and(entrant)
}

const WORLDS: Rows = &[
    ("POST /worlds", Reserved, |_| plain().with(new_world())),
    ("GET /worlds", Reserved, |_| plain()),
    ("GET /world-changes", Reserved, |_| plain()),
    ("POST /worlds/{name}/admin-token", Reserved, on_a_world),
    ("PATCH /worlds/{name}", Reserved, |scene| on_a_world(scene).with(json!({"max_entities": 9}))),
    ("GET /worlds/{name}", Elsewhere, on_a_world),
    ("DELETE /worlds/{name}", Reserved, on_a_world),
];

fn new_world() -> Value {
    json!({"name": name().to_lowercase().replace(' ', "-"), "rules": "classic"})
}

fn on_a_world(scene: &Scene) -> Request {
    let world = new_world();
    scene.admin.post("/worlds", world.clone()).expect(201);
    on(world["name"].as_str().unwrap())
}
