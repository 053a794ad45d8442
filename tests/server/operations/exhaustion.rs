//! Running out of disk and of file descriptors, by lowering a running server's limits.

use std::fs;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

use super::tools::{Load, Socket, add_person, eventually, everything, metric, populate};
use crate::support::{Folder, Server, run, without_metadata};

/// `None` lifts the limit again.
fn limit(server: &Server, resource: Resource, to: Option<u64>) {
    let ours = getrlimit(resource);
    prlimit(Some(server.pid()), resource, Rlimit { current: to.or(ours.current), ..ours }).unwrap();
}

fn fill_the_disk(folder: &Folder, server: &Server) {
    let used = fs::metadata(folder.path("world.db-wal")).unwrap().len();
    limit(server, Resource::Fsize, Some(used));
}

/// In hundredths of a second.
fn processor_time(server: &Server) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.pid().as_raw_nonzero())).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

#[test]
fn on_a_full_disk_reads_go_on_and_writes_resume_when_there_is_room() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    populate(&server);
    let (guest, before) = (server.guest(), everything(&server));
    let mut stream = guest.stream("");
    fill_the_disk(&folder, &server);

    for answer in [add_person(&guest, "Lost"), add_person(&guest, "Lost"), guest.get("/readyz")] {
        answer.refused(503, "unavailable");
        assert_eq!(answer.header("retry-after"), Some("1"));
    }
    eventually("it has tried again", || metric(&server, "store_failures_total") >= 3.0);
    guest.get("/healthz").expect(200);
    guest.get("/readyz").expect(503);
    assert_eq!(everything(&server), before);
    assert_eq!(server.log().matches("the store failed").count(), 1, "{}", server.log());

    limit(&server, Resource::Fsize, None);
    eventually("it is ready", || guest.get("/readyz").status == 200);
    let made = add_person(&guest, "Found").expect(201);
    assert_eq!(stream.event()["data"]["person"], without_metadata(made));
    let after = everything(&server);
    drop(server);
    assert_eq!(everything(&folder.serve(&[])), after);
}

#[test]
fn a_disk_that_fills_under_load_loses_nothing_and_doubles_nothing() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let load = Load::on([&server]);
    for _ in 0..3 {
        load.run_for(30);
        fill_the_disk(&folder, &server);
        eventually("writes fail", || server.guest().get("/readyz").status == 503);
        limit(&server, Resource::Fsize, None);
    }
    let ledger = load.finish();
    ledger.audit(&server);
    drop(server);
    run(&["check", "--store", &folder.path("world.db")]).succeeds();
    ledger.audit(&folder.serve(&[]));
}

#[test]
fn running_out_of_descriptors_neither_ends_nor_spins_the_accept_loop() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    let early = server.guest();
    early.get("/healthz").expect(200);
    limit(&server, Resource::Nofile, Some(40));
    let crowd: Vec<_> = (0..60).map(|_| Socket::to(&server)).collect();
    let mut late = Socket::to(&server);
    late.ask("/healthz");
    eventually("accepting fails", || server.log().contains("cannot be accepted"));

    let before = processor_time(&server);
    std::thread::sleep(Duration::from_secs(1));
    assert!(processor_time(&server) - before < 10, "it spins");
    assert_eq!(server.log().matches("cannot be accepted").count(), 1);
    add_person(&early, "Served meanwhile").expect(201);
    assert_eq!(early.list("/people").len(), 1);

    drop(crowd);
    late.answer().expect(200);
    assert_eq!(server.events_after(0).len(), 1);
}

#[test]
fn a_low_limit_on_open_files_lowers_the_limit_on_connections() {
    let plain = Server::command();
    let mut shell = std::process::Command::new("/bin/sh");
    shell.env_clear().envs(plain.get_envs().map(|(name, value)| (name, value.unwrap())));
    let server =
        Server::spawn(shell.args(["-c", "ulimit -n 80; exec \"$0\""]).arg(plain.get_program()));
    assert!(server.log().contains("allows only 14 connections"), "{}", server.log());
    let _crowd: Vec<_> = (0..14).map(|_| Socket::to(&server)).collect();
    Socket::to(&server).ask("/").answer().refused(503, "unavailable");
}
