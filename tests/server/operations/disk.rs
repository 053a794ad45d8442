//! What a store takes of its disk, and a small disk that really fills.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use rustix::process::Signal;
use serde_json::json;

use super::tools::{add_person, eventually};
use crate::hosting::tools::{FORMAT_1, erase, wait_until_done};
use crate::support::{Client, Folder, Run, Server, column, tiltyard};

const MOST_FILES: usize = 64;

/// A file system in memory, which only those who enter its holder's namespaces can see.
struct SmallDisk {
    holder: Child,
    folder: Folder,
}

impl SmallDisk {
    fn of(size: &str) -> Self {
        let folder = Folder::new();
        let options = format!("size={size},nr_inodes={MOST_FILES}");
        let script =
            format!("mount -t tmpfs -o {options} none {} && echo && exec cat", folder.path(""));
        let mut unshare = Command::new("unshare");
        unshare.args(["-rm", "sh", "-c", &script]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut holder = unshare.spawn().unwrap();
        let mounted = BufReader::new(holder.stdout.as_mut().unwrap()).read_line(&mut String::new());
        assert_eq!(mounted.unwrap(), 1, "the disk could not be mounted");
        Self { holder, folder }
    }

    fn enter(&self, program: &str) -> Command {
        let (mut command, settings) = (Command::new("nsenter"), Server::command());
        command.envs(settings.get_envs().map(|(name, value)| (name, value.unwrap())));
        command.args([
            "-U",
            "-m",
            "--preserve-credentials",
            "-t",
            &self.holder.id().to_string(),
            program,
        ]);
        command
    }

    fn tiltyard(&self, arguments: &[&str]) -> Command {
        let mut command = self.enter(tiltyard().get_program().to_str().unwrap());
        command.args(arguments);
        command
    }

    fn fill(&self) {
        let target = format!("of={}", self.folder.path("junk"));
        assert!(
            Run::of(self.enter("dd").args(["if=/dev/zero", &target])).stderr.contains("No space")
        );
    }

    /// Leaves room for bytes, and none for another file.
    fn use_up_inodes(&self) {
        let files = (0..MOST_FILES).map(|number| self.folder.path(&format!("junk-{number}")));
        assert!(Run::of(self.enter("touch").args(files)).stderr.contains("No space"));
    }

    fn make_room(&self) {
        let script = format!("rm {}*", self.folder.path("junk"));
        Run::of(self.enter("sh").args(["-c", &script])).succeeds();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        drop(self.holder.stdin.take());
        _ = self.holder.wait();
    }
}

/// Grants of about 1 KB of history each, until one is refused or there have been `most`.
fn make_history(admin: &Client, most: usize) -> usize {
    let person = admin.list("/people")[0]["id"].as_str().unwrap().to_owned();
    let grant = || {
        let reason =
            String::from_iter((0..200).map(|_| rand::random_range('\u{20000}'..'\u{2A000}')));
        admin
            .post(&format!("/people/{person}/grants"), json!({"amount": 1, "reason": reason}))
            .status
    };
    let share = || (0..most / 8).take_while(|_| grant() == 200).count();
    thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(share)).map(|it| it.join().unwrap()).iter().sum()
    })
}

#[test]
#[ignore = "needs to mount a file system"]
fn a_full_disk_is_served_from_and_pruned_and_then_takes_writes_again() {
    let disk = SmallDisk::of("7m");
    let store = disk.folder.path("world.db");
    let serve = |flags: &[&str]| Server::spawn(disk.tiltyard(&["--store", &store]).args(flags));
    let mut server = serve(&[]);
    add_person(&server.admin(), "Ada").expect(201);
    let mut granted = 0;
    // The first refusal spends the reserve, and what was free inside the file goes next.
    for _ in 0..2 {
        granted += make_history(&server.admin(), 100_000);
        thread::sleep(std::time::Duration::from_secs(1));
    }
    assert!((1_000..20_000).contains(&granted), "{granted}");

    for signal in [Signal::KILL, Signal::TERM] {
        server.stop(signal);
        server = serve(&["--rules", "league"]);
        assert_eq!(server.guest().list("/people")[0]["wealth"], granted);
    }
    drop(server);

    let server = serve(&["--rules", "league", "--keep-history", "0.00001"]);
    eventually("writes resume", || server.guest().get("/readyz").status == 200);
    eventually("history is pruned", || server.guest().get("/events").json()["items"] == json!([]));
    assert_eq!(server.guest().get("/rules").json()["entry"]["access"], "players");
    assert_eq!(make_history(&server.admin(), 400), 400);
}

#[test]
#[ignore = "needs to mount a file system"]
fn a_disk_that_something_else_has_filled_is_started_on_and_is_no_place_for_a_backup() {
    let (disk, elsewhere) = (SmallDisk::of("7m"), Folder::new());
    let (store, copy) = (disk.folder.path("world.db"), disk.folder.path("copy.db"));
    let mut server = Server::spawn(&mut disk.tiltyard(&["--store", &store]));
    add_person(&server.admin(), "Ada").expect(201);
    server.stop(Signal::TERM);
    disk.fill();
    let (_server, live) = (elsewhere.serve(&[]), elsewhere.path("world.db"));
    let said = Run::of(&mut disk.tiltyard(&["backup", "--store", &live, &copy]))
        .fails(&[&copy, "make room"]);
    assert!(!said.contains(&live), "{said}");

    let server = Server::spawn(&mut disk.tiltyard(&["--store", &store]));
    assert_eq!(server.guest().list("/people").len(), 1);
}

#[test]
#[ignore = "needs to mount a file system"]
fn a_sleeping_world_is_read_on_a_full_disk_and_takes_writes_once_there_is_room() {
    for fill in [SmallDisk::fill, SmallDisk::use_up_inodes] {
        let disk = SmallDisk::of("7m");
        let store = disk.folder.path("world.db");
        let serve = || Server::spawn(&mut disk.tiltyard(&["--store", &store]));
        let north = |server: &Server| server.admin().at(&format!("{}/worlds/north", server.url));
        let mut server = serve();
        server.admin().post("/worlds", json!({"name": "north", "rules": "classic"})).expect(201);
        add_person(&north(&server), "Ada").expect(201);
        server.stop(Signal::TERM);

        let server = serve();
        // Its start looks into each world, which makes side files for a moment.
        server.wait_until_idle();
        fill(&disk);
        let admin = north(&server);
        let names = || {
            let events = admin.list("/events?type=person.created");
            let people = admin.list("/people");
            assert_eq!(events.len(), people.len());
            column(&people, "name")
        };
        assert_eq!(names(), json!(["Ada"]));
        add_person(&admin, "Lost").refused(503, "unavailable");
        assert_eq!(names(), json!(["Ada"]));

        disk.make_room();
        eventually("writes resume", || add_person(&admin, "Bo").status == 201);
        assert_eq!(names(), json!(["Ada", "Bo"]));
        // Another process closes the store, and would delete the WAL if the server had lost its locks.
        let check = || Run::of(&mut disk.tiltyard(&["check", "--all-worlds", "--store", &store]));
        check().succeeds();
        add_person(&admin, "Cy").expect(201);
        drop(server);
        assert_eq!(north(&serve()).list("/people").len(), 3);
        check().succeeds();
    }
}

#[test]
#[ignore = "needs to mount a file system"]
fn erasure_and_the_tools_need_no_room_in_a_temporary_folder() {
    let (temporary, folder) = (SmallDisk::of("4k"), Folder::new());
    temporary.use_up_inodes();
    let (store, copy) = (folder.path("world.db"), folder.path("copy.db"));
    let tiltyard = |arguments: &[&str]| {
        let mut command = temporary.tiltyard(arguments);
        command.env("SQLITE_TMPDIR", temporary.folder.path(""));
        command
    };
    // A store of format 1 is always rebuilt by its first erasure. This one outgrows SQLite's cache.
    fs::copy(format!("{FORMAT_1}.db"), &store).unwrap();
    let ballast = "CREATE TABLE ballast AS SELECT zeroblob(9000000)";
    rusqlite::Connection::open(&store).unwrap().execute_batch(ballast).unwrap();

    let server = Server::spawn(&mut tiltyard(&["--store", &store]));
    let subject = server.admin().create("/people", json!({"name": "Ada"}));
    wait_until_done(&erase(&server, &subject));
    drop(server);
    for arguments in [&["check"][..], &["backup", &copy], &["restore", &copy]] {
        Run::of(tiltyard(arguments).args(["--store", &store])).succeeds();
    }
}

#[test]
fn the_wal_stays_short_beside_a_stalled_export_and_constant_readers() {
    let folder = Folder::new();
    let server = folder.serve(&[]);
    add_person(&server.admin(), "Ada").expect(201);
    make_history(&server.admin(), 400);
    let mut export = tiltyard();
    let mut export = export
        .args(["export", "--store", &folder.path("world.db")])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut unread = BufReader::new(export.stdout.take().unwrap());
    unread.read_line(&mut String::new()).unwrap();

    let (done, mut longest) = (AtomicBool::new(false), 0);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while !done.load(Relaxed) {
                    server.guest().get("/events?order=newest&limit=20").expect(200);
                }
            });
        }
        // Each of these commits is 16 KB of WAL or more.
        for number in 0..1_500 {
            add_person(&server.guest(), &format!("No. {number}")).expect(201);
            longest = longest.max(fs::metadata(folder.path("world.db-wal")).unwrap().len());
        }
        done.store(true, Relaxed);
    });
    assert!(longest < 17 << 20, "{longest}");
    assert!(unread.lines().last().unwrap().unwrap().starts_with(r#"{"end""#));
    assert!(export.wait().unwrap().success());
}
