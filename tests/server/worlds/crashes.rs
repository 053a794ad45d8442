//! `kill -9` while worlds are made and deleted.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use super::site::Site;
use super::tools::{World, add_person, eventually, listed, try_to_make};
use crate::support::{Client, Server};

on_stores!([sqlite, postgres][each_world_is_wholly_there_or_wholly_gone]);

/// What the server last said of a world.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Said {
    /// It died before it answered.
    Nothing,
    Made,
    WrittenTo,
    Deleted,
}

/// Makes worlds, writes to each and deletes every other, until the server dies.
fn churn(admin: &Client, prefix: &str, said: &Mutex<BTreeMap<String, Said>>) -> Option<()> {
    for number in 0.. {
        let name = format!("{prefix}-{number}");
        let note = |it| said.lock().unwrap().insert(name.clone(), it);
        let send =
            |method, path: &str, body: String| admin.try_send(method, path, body.as_bytes()).ok();
        note(Said::Nothing);
        send(
            "POST",
            "/worlds",
            json!({"name": name, "rules": {"fights": {"stake": 17}}}).to_string(),
        )?
        .expect(201);
        note(Said::Made);
        send("POST", &format!("/worlds/{name}/people"), json!({"name": "Ada"}).to_string())?
            .expect(201);
        note(Said::WrittenTo);
        if number % 2 == 0 {
            note(Said::Nothing);
            send("DELETE", &format!("/worlds/{name}"), String::new())?.expect(204);
            note(Said::Deleted);
        }
    }
    None
}

fn assert_whole(site: &Site, server: &Server, said: BTreeMap<String, Said>) {
    let there = listed(server);
    eventually("every store is a listed world's", || site.stored() == there);
    for (name, said) in said {
        let guest = World::named(server, &name, "").guest();
        if there.contains(&name) {
            assert_ne!(said, Said::Deleted, "{name}");
            assert_eq!(guest.get("/rules").expect(200)["fights"]["stake"], 17);
            assert!(said != Said::WrittenTo || guest.list("/people").len() == 1, "{name}");
        } else {
            assert!(matches!(said, Said::Nothing | Said::Deleted), "{name} was {said:?}");
            guest.get("/rules").refused(404, "not_found");
            try_to_make(server, &name).expect(201);
            assert!(guest.list("/people").is_empty());
        }
        add_person(&guest, "Bo").expect(201);
        server.admin().delete(&format!("/worlds/{name}")).expect(204);
    }
}

fn each_world_is_wholly_there_or_wholly_gone(site: Site) {
    let mut server = site.serve(&[]);
    for round in 0..8 {
        let said = Mutex::<BTreeMap<_, Said>>::default();
        thread::scope(|scope| {
            for maker in 0..4 {
                let (admin, said) = (server.admin(), &said);
                scope.spawn(move || churn(&admin, &format!("w{round}-{maker}"), said));
            }
            let has_reached =
                [Said::Nothing, Said::Made, Said::WrittenTo, Said::Deleted][round % 4];
            eventually("it is at work", || {
                said.lock().unwrap().values().any(|&it| it >= has_reached)
            });
            thread::sleep(Duration::from_millis(3 * round as u64));
            server.stop(Signal::KILL);
        });
        server = site.serve(&[]);
        assert_whole(&site, &server, said.into_inner().unwrap());
    }
    site.run(&["check", "--all-worlds"]).succeeds();
}
