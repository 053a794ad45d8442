//! `--app`: a folder of files beside the API.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::symlink;

use serde_json::json;

use crate::support::{ADMIN_TOKEN, Folder, Server, refused_to_serve};

/// A folder whose `site` is the app.
fn site() -> Folder {
    let folder = Folder::new();
    for path in ["site/a b", "site/empty", "site/.git", "outside"] {
        fs::create_dir_all(folder.path(path)).unwrap();
    }
    folder.write("site/index.html", "<h1>Épée</h1>");
    folder.write("site/a b/index.html", "inner");
    folder.write("site/main.js", "let a;");
    for path in ["site/.env", "site/.git/config", "outside/index.html", "site.txt"] {
        folder.write(path, "secret");
    }
    folder
}

fn serve(folder: &Folder, flags: &[&str]) -> Server {
    Server::spawn(Server::command().args(["--app", &folder.path("site")]).args(flags))
}

/// Sends a GET as it is written, and follows no redirect.
fn open(server: &Server, path: &str) -> TcpStream {
    let mut socket = TcpStream::connect(server.address()).unwrap();
    write!(socket, "GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n").unwrap();
    socket
}

fn raw_get(server: &Server, path: &str) -> String {
    let mut answer = String::new();
    open(server, path).read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn the_files_are_under_each_worlds_path_and_need_no_token() {
    let folder = site();
    let rules = folder.write("rules.toml", r#"entry = { access = "invite", private = true }"#);
    let server = serve(&folder, &["--rules", &rules]);
    let private =
        json!({"name": "north", "rules": {"entry": {"access": "invite", "private": true}}});
    server.admin().post("/worlds", private).expect(201);
    let guest = server.guest();
    for root in ["", "/worlds/north"] {
        guest.get(&format!("{root}/players")).expect(401);
        for (path, text, media_type) in [
            ("/app/", "<h1>Épée</h1>", "text/html; charset=utf-8"),
            ("/app/a%20b/", "inner", "text/html; charset=utf-8"),
            ("/app/main.js?v=2", "let a;", "text/javascript; charset=utf-8"),
        ] {
            let file = guest.get(&format!("{root}{path}"));
            assert_eq!((&*file.text, file.header("content-type")), (text, Some(media_type)));
            assert_eq!(file.header("connection"), None);
        }
        for (path, location) in [("/app", "./app/"), ("/app/a%20b?x=1", "./a%20b/?x=1")] {
            let answer = raw_get(&server, &format!("{root}{path}"));
            assert!(answer.starts_with("HTTP/1.1 307"), "{answer}");
            assert!(answer.contains(&format!("location: {location}\r\n")), "{answer}");
        }
        assert_eq!(guest.get(&format!("{root}/app/a%20b")).text, "inner");
    }
    guest.get("/worlds/south/app/").refused(404, "not_found");
    guest.act("/app/main.js").refused(405, "method_not_allowed");
    Server::new().guest().get("/app/").refused(404, "not_found");
}

#[test]
fn a_file_is_revalidated_and_can_be_read_in_part() {
    let folder = site();
    let server = serve(&folder, &[]);
    let head = server.guest().send("HEAD", "/app/main.js", b"");
    assert_eq!(head.header("content-length"), Some("6"));
    assert_eq!(head.header("cache-control"), Some("no-cache"));
    let cached = server.guest().with_header("If-None-Match", head.header("etag").unwrap());
    assert_eq!(cached.get("/app/main.js").status, 304);
    folder.write("site/main.js", "let newer;");
    assert_eq!(cached.get("/app/main.js").text, "let newer;");
    let part = server.guest().with_header("Range", "bytes=4-8").get("/app/main.js");
    assert_eq!((part.status, &*part.text), (206, "newer"));
}

#[test]
fn nothing_outside_the_folder_and_no_dotfile_is_served() {
    let folder = site();
    for (target, link) in [
        ("../site.txt", "out.txt"),
        ("../outside", "out"),
        ("../../outside/index.html", "empty/index.html"),
        (".env", "env"),
        ("main.js", ".alias"),
        ("loop", "loop"),
        ("main.js", "alias.js"),
    ] {
        symlink(target, folder.path(&format!("site/{link}"))).unwrap();
    }
    let _socket = std::os::unix::net::UnixListener::bind(folder.path("site/socket")).unwrap();
    let server = serve(&folder, &[]);
    assert_eq!(server.guest().get("/app/alias.js").text, "let a;");
    let refused = "missing .env %2eenv %2Egit/config .git .git/ a%20b/../.env a%20b%2f..%2f.env \
        ../site.txt %2e%2e/site.txt ..%2fsite.txt out.txt out out/ out/index.html empty/ env \
        .alias loop socket main.js/ main.js%00 %ff";
    let (absolute, long) = (folder.path("site.txt").replace('/', "%2f"), "x".repeat(5_000));
    for path in refused.split(' ').chain([&*absolute, &*long]) {
        let answer = raw_get(&server, &format!("/app/{path}"));
        assert!(
            answer.starts_with("HTTP/1.1 404") && answer.contains("not_found"),
            "{path}: {answer}"
        );
    }
}

#[test]
fn a_folder_that_is_missing_or_holds_a_secret_is_refused() {
    let folder = site();
    let refuses = |app: &str, flag: &str, path: &str, cause: &str| {
        refused_to_serve(
            &["--app", &folder.path(app), flag, &folder.path(path)],
            &["--app", cause],
        );
    };
    folder.write("site/token", ADMIN_TOKEN);
    for (target, link) in [
        ("site", "link"),
        ("site/token", "token"),
        ("site/unborn.db", "dangling.db"),
        ("site/empty", "home.db.worlds"),
    ] {
        symlink(target, folder.path(link)).unwrap();
    }
    refuses("missing", "--store", "world.db", "name a folder");
    refuses("site.txt", "--store", "world.db", "name a folder");
    for store in ["site/w.db", "site/.git/w.db", "link/w.db", "outside/../site/w.db", "dangling.db"]
    {
        refuses("site", "--store", store, "the store");
        refuses("link", "--store", store, "the store");
        assert!(!fs::exists(folder.path(store)).unwrap());
    }
    refuses("site", "--store", "home.db", "listed worlds");
    refuses("site", "--admin-token-file", "site/token", "token file");
    refuses("site", "--admin-token-file", "token", "token file");
    // A name that only begins like the folder's is not inside it.
    serve(&folder, &["--store", &folder.path("site.db")]);
}

#[cfg(target_os = "linux")]
#[test]
fn slow_readers_of_a_large_file_stay_within_the_limit_on_open_files() {
    const SIZE: u64 = 80 << 20;
    let folder = site();
    fs::File::create(folder.path("site/film")).unwrap().set_len(SIZE).unwrap();
    let usual = Server::command();
    let mut limited = std::process::Command::new("/bin/sh");
    limited.args(["-c", r#"ulimit -n 200 && exec "$0" "$@""#]).arg(usual.get_program());
    limited.env_clear().envs(usual.get_envs().filter_map(|(name, it)| Some((name, it?))));
    let server = Server::spawn(limited.args(["--app", &folder.path("site"), "--max-worlds", "0"]));

    // A reader gets either the file or the refusal for too many connections. With a descriptor
    // too few, it would be told that the file cannot be read, or never be accepted.
    let stall = |_| {
        let (mut socket, mut start) = (open(&server, "/app/film"), [0; 1_024]);
        socket.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        let length = socket.read(&mut start).unwrap();
        let start = String::from_utf8_lossy(&start[..length]).into_owned();
        assert!(start.starts_with("HTTP/1.1 200") || start.contains("connections"), "{start}");
        (socket, start.starts_with("HTTP/1.1 200"))
    };
    let mut readers = Vec::from_iter((0..150).map(stall));
    readers.retain(|(_, is_served)| *is_served);
    assert!((50..100).contains(&readers.len()), "{}", readers.len());
    server.admin().post("/people", json!({"name": "Ada"})).expect(201);

    let (mut last, _) = readers.pop().unwrap();
    assert!(std::io::copy(&mut last, &mut std::io::sink()).unwrap() > SIZE - 1_024);
}
