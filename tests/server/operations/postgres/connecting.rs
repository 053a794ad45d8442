//! Reaching the database: TLS, sockets, and a password that is never shown.

use std::net::TcpListener;
use std::time::Duration;

use serde_json::json;

use super::World;
use super::cluster::{Cluster, PASSWORD};
use crate::operations::tools::{add_person, eventually};
use crate::support::Run;

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_checks_as_much_as_sslmode_asks() {
    let cluster = Cluster::new();
    let world = World::at(&cluster.url());
    let [ours, theirs] = ["ours.crt", "theirs.crt"].map(|name| cluster.folder.path(name));
    let misnamed = cluster.url().replace("127.0.0.1", "other.invalid") + "?hostaddr=127.0.0.1";
    let misnamed = world.via(&misnamed);

    let accepted = [
        (&world, "sslmode=disable".to_owned(), "f"),
        (&world, "connect_timeout=5".to_owned(), "t"),
        (&misnamed, "sslmode=require".to_owned(), "t"),
        (&world, "sslmode=require&channel_binding=require".to_owned(), "t"),
        (&misnamed, format!("sslmode=verify-ca&sslrootcert={ours}"), "t"),
        (&world, format!("sslmode=verify-full&sslrootcert={ours}"), "t"),
    ];
    for (n, (way, query, encrypted)) in accepted.into_iter().enumerate() {
        let node = way.with_parameter(&format!("{query}&application_name=node{n}")).node();
        add_person(&node.guest(), &format!("Person {n}")).expect(201);
        let seen = world.sql(&format!(
            "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
             WHERE application_name = 'node{n}'"
        ));
        assert_eq!(seen, encrypted, "{query}");
    }

    for (way, query, why) in [
        (&world, format!("sslmode=require&sslrootcert={theirs}"), "UnknownIssuer"),
        (&misnamed, format!("sslmode=verify-ca&sslrootcert={theirs}"), "UnknownIssuer"),
        (&world, format!("sslmode=verify-full&sslrootcert={theirs}"), "UnknownIssuer"),
        (&world, "sslmode=verify-full".to_owned(), "UnknownIssuer"),
        (&misnamed, format!("sslmode=verify-full&sslrootcert={ours}"), "not valid for name"),
        (&misnamed, "sslrootcert=system".to_owned(), "UnknownIssuer"),
        (&misnamed, "sslrootcert=system&sslmode=require".to_owned(), "needs sslmode=verify-full"),
        (&misnamed, "sslrootcert=system&sslmode=prefer".to_owned(), "needs sslmode=verify-full"),
        (&world, "sslmode=verify-ca".to_owned(), "needs sslrootcert"),
        (&world, format!("sslmode=verify-full&sslrootcert={ours}.gone"), "cannot be read"),
    ] {
        let error = way.with_parameter(&query).run(&[]).fails(&[why]);
        assert!(!error.contains(PASSWORD), "{error}");
    }

    world.sql("ALTER SYSTEM SET ssl = off");
    cluster.stop("fast");
    cluster.start();
    world.with_parameter("sslmode=require").run(&["check"]).fails(&["does not support TLS"]);
    world.with_parameter("ssl=true").run(&["check"]).fails(&["does not support TLS"]);
    world.run(&["check"]).succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_password_works_wherever_it_stands_and_is_never_shown() {
    let cluster = Cluster::new();
    let (world, port) = (World::at(&cluster.url()), cluster.port);
    world.sql(&format!(
        "CREATE USER odd PASSWORD '{PASSWORD}@/?'; GRANT CREATE ON DATABASE postgres TO odd"
    ));
    let sockets = cluster.folder.path("");
    for url in [
        format!("postgres://odd:{PASSWORD}%40%2F%3F@127.0.0.1:{port}/postgres"),
        format!("postgresql://127.0.0.1:{port}/postgres?user=game&password={PASSWORD}"),
        format!("postgres://game:{PASSWORD}@/postgres?host={sockets}&port={port}"),
    ] {
        let world = world.via(&url);
        let shown = world.node().log() + &world.run(&["check"]).succeeds();
        assert!(shown.contains("/postgres") && !shown.contains(PASSWORD), "{shown}");
    }
    for (url, why) in [
        (cluster.url().replace(PASSWORD, &format!("{PASSWORD}x")), "authentication failed"),
        (cluster.url() + "_gone", "does not exist"),
    ] {
        for arguments in [&[][..], &["check"], &["export"], &["import"]] {
            let error = world.via(&url).run(arguments).fails(&[why, &format!("127.0.0.1:{port}")]);
            assert!(!error.contains(PASSWORD), "{error}");
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn libpq_s_variables_fill_in_the_url_and_never_choose_the_database() {
    let cluster = Cluster::new();
    let world = World::at(&cluster.url());
    drop(world.node());
    let [ours, theirs] = ["ours.crt", "theirs.crt"].map(|name| cluster.folder.path(name));
    let check = |world: &World, variables: &[(&str, &str)]| {
        Run::of(world.command(&["check"]).envs(variables.iter().copied()))
    };
    check(&world, &[("PGSSLMODE", "verify-full")]).fails(&["UnknownIssuer"]);
    check(&world, &[("PGSSLMODE", "verify-full"), ("PGSSLROOTCERT", &ours)]).succeeds();
    check(&world, &[("PGSSLMODE", "require"), ("PGSSLROOTCERT", &theirs)])
        .fails(&["UnknownIssuer"]);
    check(&world, &[("PGSSLMODE", "yes")]).fails(&["PGSSLMODE"]);
    check(&world.with_parameter("sslmode=require"), &[("PGSSLMODE", "verify-full")]).succeeds();
    check(&world, &[("PGSSLMODE", "require"), ("PGSSLROOTCERT", "system")]).fails(&["verify-full"]);

    let no_port = world.via(&cluster.url().replace(&format!(":{}", cluster.port), ""));
    check(&no_port, &[("PGPORT", &cluster.port.to_string())]).fails(&["PGPORT"]);
    let no_database = world.via(cluster.url().trim_end_matches("postgres"));
    check(&no_database, &[("PGDATABASE", "postgres")]).fails(&["PGDATABASE"]);
    check(&no_database, &[("PGSERVICE", "game")]).fails(&["PGSERVICE"]);
    check(&world, &[("PGHOSTADDR", "127.0.0.2")]).fails(&["PGHOSTADDR"]);

    let bare = world.via(&cluster.url().replace(&format!(":{PASSWORD}"), ""));
    check(&bare, &[]).fails(&["password"]);
    check(&bare, &[("PGPASSWORD", PASSWORD)]).succeeds();
    check(&world, &[("PGPASSWORD", "wrong"), ("PGDATABASE", "other"), ("PGUSER", "other")])
        .succeeds();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn libpq_s_other_parameters_work_or_are_refused_by_name() {
    let world = World::new();
    let usual = "target_session_attrs=primary&gssencmode=disable&client_encoding=UTF8\
                 &keepalives_count=3&fallback_application_name=game&sslsni=1";
    add_person(&world.with_parameter(usual).node().guest(), "Ada").expect(201);
    for (parameter, why) in [
        ("gssencmode=require", "GSSAPI"),
        ("service=game", "service"),
        ("passfile=passwords", "passfile"),
        ("sslcrl=revoked.pem", "sslcrl"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("target_session_attrs=prefer-standby", "target_session_attrs"),
        ("port=1,2", "one for each host"),
        ("hostaddr=localhost", "hostaddr"),
        ("host=", "host is missing"),
        ("sslcert=client.crt", "client certificates"),
        ("sslnegotiation=direct", "needs sslmode=require"),
        ("sslnegotiation=direct&sslmode=require", "needs PostgreSQL 17"),
    ] {
        world.with_parameter(parameter).run(&[]).fails(&[why]);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_url_leads_to_the_database_that_psql_finds_with_it() {
    let cluster = Cluster::new();
    let (port, sockets) = (cluster.port, cluster.folder.path(""));
    World::at(&cluster.url()).sql("CREATE DATABASE other");
    let decoy = TcpListener::bind("127.0.0.1:0").unwrap();
    decoy.set_nonblocking(true).unwrap();
    let wrong = decoy.local_addr().unwrap().port();
    for rest in [
        format!("127.0.0.1:{wrong}/postgres?port={port}"),
        format!("127.0.0.1:{wrong}/postgres?host={sockets}&port={port}&sslmode=require"),
        format!("/postgres?host=127.0.0.1,127.0.0.1&port={port},{wrong}"),
        format!("/postgres?hostaddr=127.0.0.1&port={port}"),
        format!("127.0.0.1:{port}/postgres?dbname=other"),
    ] {
        let world = World::at(&format!("postgres://game:{PASSWORD}@{rest}"));
        drop(world.node());
        assert_eq!(world.sql(&format!("SELECT count(*) FROM tiltyard_{}.head", world.name)), "1");
        assert!(decoy.accept().is_err(), "{rest}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_work_behind_a_pooler_in_transaction_mode() {
    let cluster = Cluster::new();
    let world = World::at(&cluster.pooler());
    let nodes = [world.node(), world.node()];
    nodes[0].admin().post("/worlds", json!({"name": "north", "rules": "classic"})).expect(201);
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let node = &nodes[writer % 2];
            let path = if writer < 4 { "/people" } else { "/worlds/north/people" };
            scope.spawn(move || {
                for n in 0..10 {
                    let person = json!({"name": format!("Person {writer} {n}"), "age": 30});
                    node.admin().post(path, person).expect(201);
                }
            });
        }
    });
    for node in &nodes {
        for path in ["/people?limit=100", "/worlds/north/people?limit=100"] {
            assert_eq!(node.admin().get(path).expect(200)["items"].as_array().unwrap().len(), 40);
        }
    }
    world.run(&["check"]).succeeds();
    assert!(world.run(&["export"]).succeeds().contains("Person 0 9"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_host_that_hangs_is_passed_over() {
    let (world, silent) = (World::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let both = world.url.replace('@', &format!("@{},", silent.local_addr().unwrap()));
    let node = world.via(&both).with_parameter("connect_timeout=1").node();
    add_person(&node.guest(), "Ada").expect(201);
    assert_eq!(node.events_after(0).len(), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_leaves_the_database_alone_until_someone_listens() {
    let world = World::new();
    let node = world.with_parameter(&format!("application_name={}", world.name)).node();
    let last_query = || {
        let own = format!("application_name = '{}'", world.name);
        world.sql(&format!("SELECT max(query_start) FROM pg_stat_activity WHERE {own}"))
    };
    let is_quiet = || {
        let before = last_query();
        std::thread::sleep(Duration::from_millis(1_500));
        last_query() == before
    };
    eventually("it is quiet", is_quiet);
    let mut stream = node.guest().stream("");
    add_person(&world.node().guest(), "Ada").expect(201);
    assert_eq!(stream.event()["seq"], 1);
    assert!(!is_quiet());
    drop(stream);
    eventually("it is quiet again", is_quiet);
}
