//! Input as people send it: what is forgiven, and what is refused by name.

use serde_json::json;

use crate::support::{Server, assert_has};

#[test]
fn a_body_is_json_whatever_its_content_type() {
    let server = Server::new();
    for name in
        ["application/x-www-form-urlencoded", "text/plain;charset=UTF-8", "application/json"]
    {
        let caller = server.guest().with_header("Content-Type", name);
        assert_has!(caller.post("/people", json!({"name": name})).expect(201), {"name": name});
    }
}

#[test]
fn a_body_may_be_saved_by_a_windows_editor() {
    let server = Server::new();
    let body = "\u{feff}\r\n{\r\n\t\"age\": 30,\r\n\r\n\t\"name\": \"Zoë\"\r\n}\r\n";
    let person = server.guest().send("POST", "/people", body.as_bytes()).expect(201);
    assert_has!(person, {"name": "Zoë", "age": 30});
}

#[test]
fn a_body_that_is_not_utf_8_is_refused() {
    let server = Server::new();
    let text = r#"{"name": "Zoë"}"#;
    let marked = format!("\u{feff}{text}");
    let bodies: [Vec<u8>; 4] = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.chars().flat_map(|it| u32::from(it).to_le_bytes()).collect(),
        text.chars().map(|latin1| latin1 as u8).collect(),
    ];
    for body in bodies {
        let problem =
            server.refuses(400, "malformed_json", || server.guest().send("POST", "/people", &body));
        assert!(problem["detail"].to_string().contains("not UTF-8"), "{problem}");
    }
}

#[test]
fn an_action_with_no_parameters_takes_no_body_or_an_empty_object() {
    let server = Server::new();
    let fighter = server.guest().fighter("fighter", 50, 5);
    for body in ["", "{}", "\u{feff}{ }\r\n", "\n"] {
        server.guest().send("POST", &format!("{}/rest", fighter.path), body.as_bytes()).expect(200);
    }
    server.refuses_field("/hours", || fighter.post("rest", json!({"hours": 8})));
    server.refuses_field("/name", || server.guest().act("/people"));
    for body in [json!([]), json!(["Ida", 30, 5]), json!("Ida")] {
        server.refuses(422, "invalid_field", || server.guest().post("/people", body));
    }
}

#[test]
fn skills_and_kinds_ignore_case_spaces_hyphens_and_underscores() {
    let server = Server::new();
    let rival = server.guest().fighter("fighter", 500, 10);
    for (kind, skill) in [
        ("KnightErrant", "Unarmed Combat"),
        ("knight-errant", "unarmedCombat"),
        (" KNIGHT errant", "UNARMED-COMBAT"),
    ] {
        let body =
            json!({"name": skill, "age": 30, "wealth": 5, "kind": kind, "skills": {skill: 10}});
        let knight = server.guest().create("/fighters", body);
        assert_has!(knight.post("challenges", json!({"opponent": rival, "skill": skill})).expect(201), {
            "fight": {"skill": "unarmed_combat", "winner": {"id": knight}},
            "challenger": {"kind": "knight_errant"},
        });
    }
}

#[test]
fn a_whole_number_may_be_written_as_a_float_but_not_as_a_string() {
    let server = Server::new();
    let create = |age: &str| {
        let body = format!(r#"{{"name": "Aged {}", "age": {age}}}"#, age.replace('"', ""));
        server.guest().send("POST", "/people", body.as_bytes())
    };
    for age in ["30.0", "3e1", "300E-1"] {
        assert_has!(create(age).expect(201), {"age": 30});
    }
    for age in ["\"30\"", "30.5", "true", "[30]", "-1", "10001"] {
        server.refuses_field("/age", || create(age));
    }
}

#[test]
fn null_is_the_same_as_leaving_an_optional_field_out() {
    let server = Server::new();
    let guest = server.guest();
    let person = guest.create("/people", json!({"name": "Ida", "age": null, "wealth": null}));
    assert_has!(person.get(), {"age": 0, "wealth": 0});
    for (name, skills) in [("Jo", json!(null)), ("Kit", json!({"spear": null}))] {
        let body = json!({"name": name, "age": 30, "wealth": 5, "kind": null, "skills": skills});
        assert_has!(guest.create("/fighters", body).get(), {"kind": "fighter"});
    }
    server.refuses_field("/name", || guest.post("/people", json!({"name": null})));
}

#[test]
fn ids_may_be_upper_case_and_a_trailing_slash_is_ignored() {
    let server = Server::new();
    let [a, b] = [(); 2].map(|()| server.guest().fighter("fighter", 50, 5));
    let [upper_a, upper_b] = [&a, &b].map(|fighter| fighter.id.to_uppercase());

    let body = json!({"opponent": upper_b, "skill": "mace"});
    let outcome =
        server.guest().post(&format!("/fighters/{upper_a}/challenges/"), body).expect(201);
    assert_has!(outcome, {"challenger": {"id": a}, "opponent": {"id": b}});
    assert_eq!(
        server.guest().list(&format!("/fights/?fighter={upper_b}")),
        [outcome["fight"].clone()]
    );
}

#[test]
fn an_unknown_field_is_named_beside_the_known_ones() {
    let server = Server::new();
    for (pointer, known, body) in [
        ("/welth", "wealth", json!({"name": "Ida", "age": 30, "wealth": 5, "welth": 5})),
        (
            "/skills/sword",
            "broadsword",
            json!({"name": "Ida", "age": 30, "wealth": 5, "skills": {"sword": 5}}),
        ),
        ("/a~1b~0", "skills", json!({"name": "Ida", "age": 30, "wealth": 5, "a/b~": 5})),
    ] {
        let problem = server.refuses_field(pointer, || server.guest().post("/fighters", body));
        assert!(problem.to_string().contains(known), "{problem}");
    }
}

#[test]
fn a_repeated_field_is_refused_however_it_is_spelled() {
    let server = Server::new();
    for (field, rest) in [
        ("age", r#""age": 31"#),
        ("mace", r#""skills": {"mace": 1, "mace": 2}"#),
        ("mace", r#""skills": {"mace": 1, "Mace": 2}"#),
    ] {
        let body = format!(r#"{{"name": "Ida", "age": 30, "wealth": 5, {rest}}}"#);
        let send = || server.guest().send("POST", "/fighters", body.as_bytes());
        let problem = server.refuses(422, "invalid_field", send);
        assert!(problem["errors"].to_string().to_lowercase().contains(field), "{problem}");
    }
}

#[test]
fn an_unknown_repeated_or_ill_formed_query_parameter_is_named() {
    let server = Server::new();
    for (query, named) in [
        ("/fighters?knd=wizard", ["knd", "name_prefix"]),
        ("/fighters?kind=bard", ["kind", "knight_errant"]),
        ("/fighters?age=1&age=2", ["age", "age"]),
        ("/people?age=old", ["age", "age"]),
        ("/creatures?owner=Ada", ["owner", "owner"]),
        ("/rules?verbose=1", ["verbose", "verbose"]),
    ] {
        let detail = server.guest().get(query).refused(400, "invalid_query")["detail"].to_string();
        assert!(named.iter().all(|word| detail.contains(word)), "{query}: {detail}");
    }
    server.refuses(400, "invalid_query", || {
        server.guest().post("/people?age=30", json!({"name": "Ida"}))
    });
}

#[test]
fn a_name_is_up_to_64_visible_characters_of_any_script() {
    let server = Server::new();
    let create = |name: &str| server.guest().post("/people", json!({"name": name}));
    for name in
        ["李小龍", "می\u{200c}خواهم", "👩\u{200d}🌾", "O'Brien \"the <Bold>\"", &"𝔄".repeat(64)]
    {
        assert_has!(create(name).expect(201), {"name": name});
    }
    for name in [
        "",
        "  ",
        "\u{200b}",
        "a\0b",
        "a\nb",
        "a\u{1b}[0m",
        "a\u{202e}b",
        "a\u{2066}b",
        &"a".repeat(65),
    ] {
        server.refuses_field("/name", || create(name));
    }
}

#[test]
fn extreme_amounts_are_handled_or_refused_and_lists_still_work() {
    let server = Server::new();
    let admin = server.admin();
    let (fighter, creature) = (admin.fighter("fighter", 50, 5), admin.creature(10, 1, 1));
    let (grants, experience) =
        (format!("{}/grants", fighter.path), format!("{}/experience", creature.path));
    let amounts = [
        "-1",
        "2147483648",
        "9007199254740993",
        "18446744073709551616",
        "-9223372036854775808",
        "1e308",
    ];
    let figures = r#""species": "Newt", "max_hit_points": 1, "defense": 1, "experience_value": 1,"#;
    for (path, others, field, allowed) in [
        ("/people", r#""name": "Ida","#, "wealth", &["2147483648"][..]),
        ("/people", r#""name": "Jo","#, "age", &[]),
        ("/creatures", figures, "attack", &[]),
        (&grants, "", "amount", &["-1", "2147483648"]),
        (&experience, "", "amount", &[]),
    ] {
        for amount in amounts {
            let send = || {
                admin.send("POST", path, format!(r#"{{{others} "{field}": {amount}}}"#).as_bytes())
            };
            if allowed.contains(&amount) {
                assert!((200..300).contains(&send().status), "{path} {amount}");
            } else {
                server.refuses_field(&format!("/{field}"), send);
            }
        }
    }
    assert_has!(json!(admin.list("/people")), [{"wealth": 2_147_483_697_u64}, {"wealth": 2_147_483_648_u64}]);
    assert_has!(json!(admin.list("/leaderboards/wealth")), [{"score": 2_147_483_697_u64}]);
}
