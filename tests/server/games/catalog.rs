//! Playing a game with its own catalog, and keeping it.

use serde_json::{Value, json};

use super::pirates::*;
use crate::support::{
    Client, Folder, Run, Server, assert_has, keys, refused_to_serve, run, tiltyard,
};

/// The admin of a new listed world.
fn listed(server: &Server, rules: Value) -> Client {
    let made = server.admin().post("/worlds", json!({"name": "sea", "rules": rules})).expect(201);
    Client::new(&format!("{}/worlds/sea", server.url)).with_token(made["token"].as_str().unwrap())
}

#[test]
fn the_game_is_played_in_the_home_world_and_in_a_listed_one() {
    let (home, host) = (Server::ruled(PIRATES), Server::new());
    for admin in [home.admin(), listed(&host, json!({"file": PIRATES}))] {
        let shown = catalog(&admin);
        assert_eq!(keys(&shown["skills"]), ["laser", "sabre", "ruse"]);
        assert_eq!(keys(&shown["types"]), ["plasma", "glace"]);
        assert_has!(shown, {
            "theme": {"title": "Corsaires", "language": "fr", "color": "#14345a", "cup_name": "The Cup"},
            "kinds": {"knight_errant": {"name": "Explorateur"}, "wizard": {"name": "Wizard"}},
            "types": {"plasma": {"color": "#e4572e", "resists": ["glace"], "retired": false}},
        });
        assert!(admin.get("/rules").expect(200).get("skills").is_none());

        let strong = pirate(&admin, "Anne", json!({"RUSE": 9}));
        let weak = pirate(&admin, "Jack", json!({"laser": 10, "sabre": 10}));
        let refusal = challenge(&weak, &strong, "spear").refused(422, "invalid_field");
        assert_eq!(refusal["errors"][0]["detail"], "must be one of: laser, sabre, ruse");
        let fight = challenge(&weak, &strong, " Ruse").expect(201)["fight"].take();
        assert_has!(fight, {"skill": "ruse", "winner": {"name": "Anne"}});
        let body = json!({"name": "Mary", "age": 30, "wealth": 1, "skills": {"spear": 1}});
        admin.post("/fighters", body).refused(422, "invalid_field");

        let creature = hatch(&admin, json!({"level": 2, "species": "Étoile"})).expect(201);
        let grown = admin.thing("/creatures", &creature).train(1_000).expect(200);
        assert_eq!(grown["creature"]["type"], "plasma");
    }
    assert_eq!(
        keys(&catalog(&host.guest())["skills"]),
        ["spear", "unarmed_combat", "mace", "broadsword"]
    );
}

#[test]
fn twelve_skills_each_keep_their_own_level_through_a_restart() {
    let ids = ["z", "mace", "a", "9", "spear", "k", "b", "y", "c", "x", "d", "w"];
    let folder = Folder::new();
    let server = folder.serve_ruled(&ids.map(|id| format!("skills.{id}.name = 'N'\n")).concat());
    let masters = ids.map(|id| pirate(&server.admin(), id, json!({id: 10})));
    drop(server);
    let server = folder.serve(&[]);
    for (place, id) in ids.into_iter().enumerate() {
        let outcome = challenge(&masters[(place + 1) % 12].at(&server), &masters[place], id);
        assert_eq!(outcome.expect(201)["fight"]["winner"]["name"], id);
    }
}

#[test]
fn a_restart_an_import_and_a_backup_all_keep_the_catalog_and_what_uses_it() {
    let (folder, imported) = (Folder::new(), Folder::new());
    let (store, copy) = (folder.path("world.db"), folder.path("copy.db"));
    let file = PIRATES.replace("arena", "classic");
    let server = folder.serve_ruled(&file);
    let worlds = [server.admin(), listed(&server, sandbox())];
    let read =
        |admin: &Client| json!([catalog(admin), admin.list("/creatures"), admin.list("/events")]);
    let before = worlds.each_ref().map(|admin| {
        admin.patch("/rules", json!({"types": {"vide": {"name": "Vide"}}})).expect(200);
        hatch(admin, json!({"level": 2, "species": "9", "type": "vide"})).expect(201);
        let masters = masters(admin);
        assert_each_master_wins(&masters);
        (read(admin), masters)
    });
    run(&["backup", "--store", &store, &copy]).succeeds();
    drop(server);
    let export = run(&["export", "--store", &store]).succeeds();
    let mut import = tiltyard();
    Run::fed(import.args(["import", "--store", &imported.path("world.db")]), export.as_bytes())
        .succeeds();
    run(&["check", "--store", &imported.path("world.db")]).succeeds();

    // The same file again does not undo what was changed while the server ran.
    for server in
        [folder.serve_ruled(&file), imported.serve(&[]), Server::with(&["--store", &copy])]
    {
        for ((admin, path), (expected, masters)) in
            worlds.iter().zip(["", "/worlds/sea"]).zip(&before)
        {
            let admin = admin.at(&format!("{}{path}", server.url));
            assert_eq!(read(&admin), *expected);
            assert_each_master_wins(&masters.each_ref().map(|it| it.by(&admin)));
        }
    }
}

#[test]
fn other_skills_are_refused_at_a_start_and_by_a_patch_and_nothing_changes() {
    let folder = Folder::new();
    let server = folder.serve_ruled(PIRATES);
    let (admin, other) = (server.admin(), PIRATES.replace("ruse =", "canon ="));
    let read = |admin: &Client| (catalog(admin), admin.get("/rules").text);
    let before = read(&admin);
    for (body, differs) in [
        (json!({"skills": {"canon": {"name": "Canon"}}, "fights": {"stake": 1}}), "adds canon;"),
        (json!({"file": other}), "adds canon and lacks ruse;"),
        (json!({"extends": "league"}), "lacks laser, sabre, ruse;"),
    ] {
        let problem = server.refuses(422, "invalid_field", || admin.patch("/rules", body));
        let said = problem["errors"][0]["detail"].as_str().unwrap();
        assert!(said.contains(differs) && said.contains("--store"), "{said}");
    }
    assert_eq!(read(&admin), before);
    drop(server);

    let store = folder.path("world.db");
    let export = || run(&["export", "--store", &store]).succeeds();
    let stored = export();
    let flags = ["--store", &store, "--rules", &folder.write("other.toml", other)];
    refused_to_serve(&flags, &["adds canon and lacks ruse", "another --store"]);
    refused_to_serve(&["--store", &store, "--rules", "classic"], &["adds spear"]);
    assert_eq!(export(), stored);
    assert_eq!(read(&folder.serve(&[]).admin()), before);
}

#[test]
fn each_world_documents_its_own_skills_and_types() {
    let server = Server::new();
    let admin = listed(&server, json!({"file": PIRATES}));
    admin.patch("/rules", json!({"types": {"vide": {"name": "Vide"}}})).expect(200);
    let document = admin.get("/openapi.json").expect(200);
    assert_eq!(
        document["components"]["schemas"]["Skill"]["enum"],
        json!(["laser", "sabre", "ruse"])
    );
    for path in ["/openapi.json", "/openapi.yaml"] {
        let text = admin.get(path).text;
        assert!(
            text.contains(r#"["plasma","glace","vide"]"#) && text.contains(r#""ruse":{"#),
            "{path}"
        );
        assert!(
            !text.contains("-ids\"") && !text.contains("@level") && !text.contains("@skill"),
            "{path}"
        );
        assert!(!text.contains(r#""unarmed_combat","#), "{path}");
        assert!(!server.guest().get(path).text.contains("sabre"), "{path}");
    }
}
