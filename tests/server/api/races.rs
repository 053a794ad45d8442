//! Many callers at once, and callers who hang up: each action happens wholly or not at all.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Answer, Folder, Server, assert_has, at_once};

#[test]
fn of_fifty_who_accept_decline_and_withdraw_one_request_exactly_one_succeeds() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    for _ in 0..3 {
        let [a, b, other] =
            ["fighter", "warrior", "fighter"].map(|kind| server.guest().fighter(kind, 500, 5));
        let request = a.request(&b);
        a.fight(&other);
        let seq = server.seq();

        let answers = at_once(50, |n| request.act(["accept", "decline", "withdraw"][n % 3]));
        let outcome = only_success(&answers, "challenge_not_pending");
        assert_eq!(
            [request.get(), a.state(), b.state()],
            ["challenge", "challenger", "opponent"].map(|part| outcome[part].clone())
        );
        assert_eq!(server.seq(), seq + 1);
    }
}

#[test]
fn a_fighter_with_ten_wealth_challenged_by_twenty_at_once_fights_once() {
    let server = Server::new();
    let victim = server.guest().fighter("fighter", 10, 0);
    let mob = [(); 20].map(|()| server.guest().fighter("fighter", 100, 10));

    only_success(&at_once(20, |n| mob[n].challenge(&victim)), "no_wealth");
    assert_has!(victim.get(), {"wealth": 0, "losses": 1});
    assert_eq!(mob.iter().map(|it| it.get()["wealth"].as_u64().unwrap()).sum::<u64>(), 2010);
    assert_eq!(server.guest().list("/fights").len(), 1);
}

#[test]
fn whatever_can_happen_once_happens_once() {
    let server = Server::ruled("entry.creatures_per_player = 1");
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let knight = guest.fighter("knight_errant", 50, 5);
    let (victor, victim) = (guest.evolved("Asp", 10, 99, 5), guest.creature(10, 1, 1));
    let proposals = [(); 20].map(|()| guest.fighter("wizard", 50, 5).proposal(&knight));
    knight.act("travel").expect(200);
    let race =
        |code, call: &(dyn Fn(usize) -> Answer + Sync)| only_success(&at_once(20, call), code);

    race("not_traveling", &|_| knight.act("return"));
    race("insufficient_wealth", &{
        let all = knight.get()["wealth"].as_i64().unwrap();
        let (knight, admin) = (knight.clone(), server.admin());
        move |_| knight.by(&admin).post("grants", json!({"amount": -all}))
    });
    race("in_battle", &|n| proposals[n].act("accept"));
    race("duplicate_person", &|_| guest.post("/people", json!({"name": "Ida"})));
    race("duplicate_player", &|_| guest.post("/players", json!({"name": "Bo"})));
    race("limit_reached", &|_| {
        ada.post("/creatures", crate::support::Thing::creature_body(9, 1, 1))
    });
    race("incapacitated", &|_| victor.hit("special-attack", &victim));
    assert_has!(victor.get(), {"experience": 270});
}

#[test]
fn a_client_that_hangs_up_right_after_sending_fought_wholly_or_not_at_all() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let [a, b] = [10, 0].map(|level| server.guest().fighter("fighter", 5000, level));
    let body = json!({"opponent": b, "skill": "spear"}).to_string();
    let head = format!(
        "POST {}/challenges HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n",
        a.path,
        body.len()
    );
    let keys: Vec<_> = (0..60).map(|n| format!("fight-{n}")).collect();
    for (n, key) in keys.iter().enumerate() {
        let request = format!("{head}Idempotency-Key: {key}\r\n\r\n{body}");
        // Every third one hangs up a byte short.
        let sent = &request[..request.len() - usize::from(n % 3 == 0)];
        TcpStream::connect(server.address()).unwrap().write_all(sent.as_bytes()).unwrap();
    }

    // Retrying with its key completes exactly those that did not happen.
    for key in &keys {
        a.by(&server.guest().with_header("Idempotency-Key", key)).challenge(&b).expect(201);
    }
    let fights = server.guest().list("/fights");
    let wins = fights.iter().filter(|fight| fight["winner"]["id"] == a.id).count();
    let losses = 60 - wins;
    assert_eq!(fights.len(), 60);
    assert_has!(a.get(), {"wins": wins, "losses": losses, "wealth": 5000 + 10 * wins - 10 * losses});
    assert_has!(b.get(), {"wins": losses, "losses": wins, "wealth": 5000 + 10 * losses - 10 * wins});
}

/// The one answer that succeeded. All the others must be the refusal `code`.
#[track_caller]
fn only_success(answers: &[Answer], code: &str) -> Value {
    let (successes, refusals): (Vec<_>, Vec<_>) = answers.iter().partition(|it| it.status < 300);
    assert_eq!(successes.len(), 1, "{code}");
    for refusal in refusals {
        refusal.refused(409, code);
    }
    successes[0].json()
}
