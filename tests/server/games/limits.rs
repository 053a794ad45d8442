//! The size of a game, and games that are made to be costly.

use serde_json::{Value, json};

use super::pirates::catalog;
use crate::support::{Folder, Server, keys, run};

const MOST: usize = 2 << 20;

#[test]
fn only_the_admin_may_send_2_mib_and_only_to_a_route_that_takes_a_game() {
    let server = Server::new();
    let padded = |body: &str, size: usize| body.to_owned() + &" ".repeat(size - body.len());
    for (method, path, body, status) in [
        ("PATCH", "/rules", r#"{"fights": {"stake": 3}}"#, 200),
        ("POST", "/rules/preview", r#"{"rules": "league"}"#, 200),
        ("POST", "/worlds", r#"{"name": "sea", "rules": "classic"}"#, 201),
        ("PATCH", "/worlds/sea/rules", r#"{"fights": {"stake": 3}}"#, 200),
    ] {
        let [fits, too_large] = [MOST, MOST + 1].map(|size| padded(body, size).into_bytes());
        server.admin().send(method, path, &too_large).refused(413, "body_too_large");
        server.guest().send(method, path, &fits).refused(413, "body_too_large");
        server.admin().send(method, path, &fits).expect(status);
    }
    let person = padded(r#"{"name": "Ada"}"#, 70_000);
    server.admin().send("POST", "/people", person.as_bytes()).refused(413, "body_too_large");

    let folder = Folder::new();
    let file = |size| folder.write("mine.toml", padded("extends = 'arena'", size));
    run(&["rules", &file(MOST)]).succeeds();
    run(&["rules", &file(MOST + 1)]).fails(&["2 MiB"]);
}

fn table(count: usize, entry: impl Fn(usize) -> Value) -> Value {
    (0..count).map(|number| (format!("e{number}"), entry(number))).collect()
}

/// Every table is full, and the species are one line of evolution. Each refers to `a_move`.
fn at_every_limit(a_move: &str) -> Value {
    let named = |_| json!({"name": "N"});
    let species = |number: usize| {
        let next = (number > 0).then(|| json!({"level": 2, "into": format!("e{}", number - 1)}));
        json!({
            "name": "N", "type": "e0", "hit_points": 1, "attack": 1, "defense": 1, "speed": 1,
            "moves": {a_move: 1}, "evolves": next,
        })
    };
    let region = |_| json!({"name": "N", "levels": [1, 2], "species": table(200, |_| json!(1))});
    json!({
        "skills": table(12, named), "types": table(24, named), "moves": table(2_000, named),
        "species": table(2_000, species), "items": table(500, named), "regions": table(200, region),
    })
}

#[test]
fn a_catalog_may_be_at_every_limit_and_its_faults_are_bounded() {
    let server = Server::new();
    let make = |rules| server.admin().post("/worlds", json!({"name": "sea", "rules": rules}));
    let problem = make(at_every_limit("nothing")).refused(422, "invalid_field");
    assert!((20..=200).contains(&problem["errors"].as_array().unwrap().len()));
    make(at_every_limit("e1999")).expect(201);

    let admin = server.admin().at(&format!("{}/worlds/sea", server.url));
    assert_eq!(keys(&catalog(&admin)["species"]).len(), 2_000);
    admin
        .patch("/rules", json!({"moves": {"one_more": {"name": "N"}}}))
        .refused(422, "invalid_field");
    let renamed = json!({"moves": table(2_000, |_| json!({"name": "M"}))});
    assert_eq!(
        admin.patch("/rules", renamed).expect(200)["changes"].as_array().unwrap().len(),
        2_000
    );
    assert!(admin.get("/events?type=catalog.changed").text.len() < 16_000);
}

#[test]
fn deep_and_wide_input_is_refused_briefly_and_the_server_goes_on() {
    let server = Server::new();
    let dotted = |parts| vec!["a"; parts].join(".");
    let files = [
        format!("a = {}", "[".repeat(500_000)),
        format!("a = {}", "{a=".repeat(200_000)),
        format!("{} = 1", dotted(200_000)),
        format!("[{}]", dotted(200_000)),
        // Each nesting is within the parser's limits, and they multiply.
        format!(
            "[{0}]\nb = {1}1{2}",
            dotted(79),
            format!("{{{} = ", dotted(79)).repeat(79),
            "}".repeat(79)
        ),
        "=\n".repeat(300_000),
        "[[types]]\n".repeat(50_000),
        String::from_iter((0..50_000).map(|it| format!("k{it} = 1\n"))),
        format!("types.{}.name = 1", "x".repeat(1_000_000)),
        format!("types.t = {{ name = 'T', letters = 'a{}' }}", "\u{301}\u{323}".repeat(200_000)),
        format!("theme.title = 'a{}'", "\u{301}\u{323}".repeat(200_000)),
    ];
    let bodies = [
        format!("{{\"types\": {}{}}}", "[".repeat(500_000), "]".repeat(500_000)),
        format!("{}1{}", "{\"types\":".repeat(100_000), "}".repeat(100_000)),
        json!({"types": table(50_000, |_| json!({}))}).to_string(),
        table(50_000, |_| json!(1)).to_string(),
        json!({"theme": {"house_names": vec![0; 400_000]}}).to_string(),
    ];
    for body in files.map(|file| json!({"file": file}).to_string()).into_iter().chain(bodies) {
        let answer = server.admin().send("PATCH", "/rules", body.as_bytes());
        assert!([400, 422].contains(&answer.status), "{body:.60}: {answer:?}");
        assert!(answer.text.len() < 128 << 10, "{body:.60}: {} bytes", answer.text.len());
    }
    assert_eq!(server.seq(), 0);
}
