//! Reaching the database: TLS, sockets, and a password that is never shown.

use std::net::TcpListener;
use std::time::Duration;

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
    let usual = "target_session_attrs=primary&gssencmode=disable&client_encoding=UTF8";
    add_person(&world.with_parameter(usual).node().guest(), "Ada").expect(201);
    for (parameter, why) in [
        ("gssencmode=require", "GSSAPI"),
        ("sslcert=client.crt", "client certificates"),
        ("sslnegotiation=direct", "needs sslmode=require"),
        ("sslnegotiation=direct&sslmode=require", "needs PostgreSQL 17"),
    ] {
        world.with_parameter(parameter).run(&[]).fails(&[why]);
    }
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
