//! Finding things to moderate. Each list is also read in pages of one and two.

use serde_json::{Value, json};

use super::tools::{named_creature, set_suspended};
use crate::support::{Server, Thing};

#[track_caller]
fn assert_lists(server: &Server, query: &str, expected: Value) {
    for limit in [1, 2, 50] {
        let query = format!("{query}&limit={limit}");
        assert_eq!(server.guest().ids(&query), expected, "{query}");
    }
}

#[test]
fn players_are_found_by_prefix_standing_and_age() {
    let server = Server::new();
    let [adele, bo, ada, adam, emile] =
        ["Adele", "Bo", "ada", "ＡＤＡＭ", "Émile"].map(|name| server.player(name).me());
    set_suspended(&server, &adam, true);
    set_suspended(&server, &bo, true);
    for (query, expected) in [
        ("order=oldest", json!([adele, bo, ada, adam, emile])),
        ("order=newest", json!([emile, adam, ada, bo, adele])),
        ("name_prefix=AD", json!([ada, adam, adele])),
        ("name_prefix=%C3%A9", json!([emile])),
        ("name_prefix=adm", json!([])),
        ("name_prefix=ad&order=newest", json!([adam, ada, adele])),
        ("name_prefix=ad&suspended=false", json!([ada, adele])),
        ("suspended=true", json!([bo, adam])),
        ("suspended=true&order=newest", json!([adam, bo])),
        ("suspended=false&order=newest", json!([emile, ada, adele])),
        ("name=bo&suspended=false", json!([])),
    ] {
        assert_lists(&server, &format!("/players?{query}"), expected);
    }
    set_suspended(&server, &bo, false);
    assert_lists(&server, "/players?suspended=true", json!([adam]));
}

#[test]
fn a_newcomer_does_not_disturb_paging_from_the_newest() {
    let server = Server::new();
    let [a, b, c] = ["A", "B", "C"].map(|name| server.player(name).me());
    let first = server.guest().get("/players?order=newest&limit=1").expect(200);
    server.player("D");
    c.delete().expect(204);
    let rest = format!("/players?order=newest&cursor={}", first["next"].as_str().unwrap());
    assert_eq!(server.guest().ids(&rest), json!([b, a]));
}

#[test]
fn fights_are_found_by_the_owner_of_either_side() {
    let server = Server::new();
    let (ada, bo) = (server.player("Ada"), server.player("Bo"));
    let [a, aa, b, stray] =
        [&ada, &ada, &bo, &server.guest()].map(|owner| owner.fighter("fighter", 500, 5));
    let [ab, own, _, stray_a] = [(&a, &b), (&a, &aa), (&b, &stray), (&stray, &aa)]
        .map(|(challenger, opponent)| challenger.fight(opponent)["fight"]["id"].take());
    a.delete().expect(204);
    let (ada, bo) = (ada.me(), bo.me());
    assert_lists(&server, &format!("/fights?owner={ada}"), json!([stray_a, own, ab]));
    assert_lists(&server, &format!("/fights?owner={bo}&fighter={a}"), json!([ab]));
    assert_lists(&server, &format!("/fights?owner={b}"), json!([]));
}

#[test]
fn battles_are_listed_as_they_were_proposed_or_as_they_ended() {
    let server = Server::new();
    let (ada, guest) = (server.player("Ada"), server.guest());
    let proposers = [&ada, &guest, &ada, &ada].map(|owner| owner.creature(30, 9, 2));
    let [a, b, c, open] = proposers.each_ref().map(|it| it.proposal(&guest.creature(30, 9, 2)));
    c.act("decline").expect(200);
    a.act("accept").expect(200);
    b.act("cancel").expect(200);
    a.by(&ada).post("forfeit", json!({"side": proposers[0]})).expect(200);
    for (query, expected) in [
        ("order=proposed".to_owned(), json!([open, c, b, a])),
        ("order=ended".to_owned(), json!([a, b, c])),
        ("order=ended&status=declined".to_owned(), json!([c])),
        (format!("order=ended&owner={}", ada.me()), json!([a, c])),
        (format!("order=ended&subject={}", proposers[1]), json!([b])),
    ] {
        assert_lists(&server, &format!("/battles?{query}"), expected);
    }
}

#[test]
fn a_creature_is_found_once_by_its_nickname_or_its_species() {
    let server = Server::new();
    let (ada, guest) = (server.player("Ada"), server.guest());
    let both = named_creature(&ada, "Newt", Some("Ned"));
    let by_species = named_creature(&guest, "Nettle", Some("Pip"));
    let by_nickname = named_creature(&guest, "Asp", Some("NERO"));
    let mut body = Thing::creature_body(30, 9, 2);
    (body["species"], body["evolution"]) = (json!("Nit"), json!({"level": 2, "species": "Moth"}));
    let evolving = guest.create("/creatures", body);
    assert_lists(&server, "/creatures?name_prefix=ne", json!([both, by_nickname, by_species]));
    assert_lists(&server, "/creatures?name_prefix=new", json!([both]));
    assert_lists(&server, &format!("/creatures?name_prefix=n&owner={}", ada.me()), json!([both]));

    by_nickname.patch(json!({"nickname": ""})).expect(200);
    evolving.train(200).expect(200);
    assert_lists(&server, "/creatures?name_prefix=n", json!([both, by_species]));
    assert_lists(&server, "/creatures?name_prefix=mo", json!([evolving]));
}

#[test]
fn a_search_finds_a_word_anywhere_in_a_name_whatever_its_accents() {
    let server = Server::ruled(include_str!("../teams/game.toml"));
    let [zoe, tam] = ["Zoë", "Tam the Miller"].map(|name| server.player(name));
    let make = |path, more: Value| {
        [(&zoe, "Old Zoë"), (&tam, "The Miller’s Own")].map(|(owner, name)| {
            let mut body = more.clone();
            body["name"] = json!(name);
            owner.create(path, body)
        })
    };
    for (list, [first, second]) in [
        ("/players", [zoe.me(), tam.me()]),
        ("/fighters", make("/fighters", json!({"age": 30, "wealth": 50}))),
        ("/teams", make("/teams", json!({}))),
    ] {
        assert_lists(&server, &format!("{list}?search=zoe"), json!([first]));
        assert_lists(&server, &format!("{list}?search=the+M%C3%8DLLER"), json!([second]));
        assert_lists(&server, &format!("{list}?search=zoe&name_prefix=t"), json!([]));
    }
    let by_species = named_creature(&zoe, "Mill Fée", Some("Pip"));
    let by_nickname = named_creature(&tam, "Asp", Some("La Fee"));
    assert_lists(&server, "/creatures?search=fee", json!([by_species, by_nickname]));
    assert_lists(
        &server,
        &format!("/creatures?search=fee&owner={}", tam.me()),
        json!([by_nickname]),
    );
}

#[test]
fn a_filter_with_a_bad_value_is_refused_by_name() {
    let server = Server::new();
    for (list, parameter, value) in [
        ("players", "suspended", "maybe"),
        ("players", "order", "ended"),
        ("players", "external_id", ""),
        ("fights", "owner", "ada"),
        ("battles", "order", "newest"),
        ("creatures", "name_prefix", "a&name_prefix=b"),
    ] {
        let answer = server.admin().get(&format!("/{list}?{parameter}={value}"));
        let problem = answer.refused(400, "invalid_query");
        assert!(problem["detail"].as_str().unwrap().contains(parameter), "{problem}");
    }
}
