//! Reading events by the page, and waiting for the next.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{NOBODY, Server, assert_has, column};

#[test]
fn events_count_from_one_without_gaps_and_are_filtered_in_either_order() {
    let server = Server::new();
    let (guest, ada) = (server.guest(), server.player("Ada"));
    let a = ada.fighter("warrior", 500, 5);
    let [b, c] = [(); 2].map(|()| guest.fighter("wizard", 500, 5));
    for (from, to) in [(&a, &b), (&b, &c), (&c, &a), (&b, &a)] {
        from.fight(to);
        to.act("rest").expect(200);
    }
    let all = guest.list("/events");
    assert_eq!(column(&all, "seq"), (1..=server.seq()).collect::<Value>());

    let check = |query: &str, wanted: &dyn Fn(&Value) -> bool| {
        let mut expected: Vec<_> = all.iter().filter(|event| wanted(event)).cloned().collect();
        assert_eq!(guest.list(&format!("/events?limit=2&{query}")), expected, "{query}");
        expected.reverse();
        assert_eq!(
            guest.list(&format!("/events?limit=2&order=newest&{query}")),
            expected,
            "{query}"
        );
    };
    let about =
        |event: &Value, id: &str| event["subjects"].as_array().unwrap().contains(&json!(id));
    let player = ada.me().id;
    check("after=5", &|it| it["seq"].as_u64() > Some(5));
    check(&format!("subject={player}"), &|it| about(it, &player));
    check(&format!("subject={b},{c}"), &|it| about(it, &b.id) || about(it, &c.id));
    check(&format!("subject={NOBODY}"), &|_| false);
    check("type=fighter.rested,player.created", &|it| {
        it["type"] == "fighter.rested" || it["type"] == "player.created"
    });
    check(&format!("type=fight.finished&subject={c}"), &|it| {
        it["type"] == "fight.finished" && about(it, &c.id)
    });
}

#[test]
fn in_oldest_order_next_is_always_a_cursor_to_go_on_from() {
    let server = Server::new();
    let guest = server.guest();
    let empty = guest.get("/events?type=creature.created").expect(200);
    assert_has!(empty, {"items": []});

    let creature = guest.creature(10, 1, 1);
    let cursor = empty["next"].as_str().unwrap();
    let page = guest.get(&format!("/events?type=creature.created&cursor={cursor}")).expect(200);
    assert_has!(page, {"items": [{"data": {"creature": {"id": creature}}}]});
    assert!(page["next"].is_string());
    assert_has!(guest.get("/events?order=newest").expect(200), {"next": null});
}

#[test]
fn events_past_the_last_one_are_unavailable() {
    let server = Server::new();
    server.guest().creature(10, 1, 1);
    let after = |seq: u64| server.guest().get(&format!("/events?after={seq}"));

    assert_has!(after(server.seq()).expect(200), {"items": []});
    after(server.seq() + 1).refused(410, "history_unavailable");
}

#[test]
fn filters_take_up_to_twenty_values_and_a_wait_up_to_a_minute() {
    let server = Server::new();
    server.guest().creature(10, 1, 1);
    let subjects = |count| {
        let ids: Vec<_> = (0..count).map(|n| format!("{}{n:02}", &NOBODY[..34])).collect();
        format!("subject={}", ids.join(","))
    };
    for query in [&subjects(20), "wait=60", "wait=0"] {
        server.guest().get(&format!("/events?{query}")).expect(200);
    }
    for query in
        [&subjects(21), "subject=Ada", "type=fight.begun", "after=-1", "order=random", "wait=61"]
    {
        for route in ["/events", "/events/stream"] {
            server.guest().get(&format!("{route}?{query}")).refused(400, "invalid_query");
        }
    }
}

#[test]
fn a_long_poll_is_held_until_something_that_it_asked_for_happens() {
    let server = Server::new();
    let [mine, other] = [(); 2].map(|()| server.guest().creature(10, 1, 1));
    let poll = format!("/events?after={}&subject={mine}&wait=60", server.seq());
    scope(|scope| {
        let waiting = scope.spawn(|| server.guest().get(&poll));
        for creature in [&other, &mine] {
            sleep(Duration::from_millis(100));
            assert!(!waiting.is_finished());
            creature.act("rest").expect(200);
        }
        let answer = waiting.join().unwrap();
        assert_has!(answer.expect(200), {"items": [{"data": {"creature": {"id": mine}}}]});
        assert_eq!(answer.seq(), server.seq());
    });
}

#[test]
fn a_long_poll_that_hears_nothing_answers_empty_when_its_time_is_up() {
    let server = Server::new();
    let start = Instant::now();
    let page = server.guest().get("/events?type=fight.finished&wait=1").expect(200);

    assert!(start.elapsed() >= Duration::from_secs(1));
    assert_has!(page, {"items": []});
    assert!(page["next"].is_string());
}

#[test]
fn a_long_poll_for_the_newest_gives_the_newest_of_a_burst_and_a_cursor() {
    let server = Server::new();
    let ada = server.player("Ada");
    (0..7).for_each(|_| _ = ada.creature(10, 1, 1));
    let (guest, after) = (server.guest(), server.seq());
    let path = format!("/events?order=newest&after={after}&wait=30&limit=2");
    let page = std::thread::scope(|scope| {
        let poll = scope.spawn(|| guest.get(&path).expect(200));
        while !server.admin().get("/metrics").text.contains("tiltyard_open_streams 1") {}
        ada.delete("/players/me").expect(204);
        poll.join().unwrap()
    });
    crate::support::assert_has!(page, {"items": [{"seq": after + 8}, {"seq": after + 7}]});
    let rest = guest.get(&format!("{path}&cursor={}", page["next"].as_str().unwrap())).expect(200);
    assert_eq!(rest["items"][0]["seq"], after + 6);
}
