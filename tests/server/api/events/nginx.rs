//! Behind nginx: as it comes, and in each set-up of the docs, from the docs' own text.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::{Client, Folder, Run, Server, assert_has};

const DEPLOYED: &str = include_str!("../../../../deploy/nginx.conf");
const OPERATIONS: &str = include_str!("../../../../docs/operations.md");
const GUIDE: &str = include_str!("../../../../docs/guides/public-server.md");

/// By default nginx buffers what it proxies, which would hold a stream back.
#[test]
#[ignore = "needs nginx"]
fn events_and_heartbeats_pass_through_a_stock_nginx_as_they_happen() {
    let server = Server::new();
    let stock = "gzip on; proxy_read_timeout 60s;";
    let nginx = Nginx::serving(&format!("{stock} location / {{ proxy_pass {}; }}", server.url));
    let browser = Client::new(&nginx.url).with_header("Accept-Encoding", "gzip");

    let mut stream = browser.stream("");
    for _ in 0..3 {
        let creature = server.guest().creature(10, 1, 1);
        assert_has!(stream.event(), {"data": {"creature": {"id": creature}}});
    }
    let (field, _) = stream.line().unwrap();
    assert_eq!(field, "", "an idle stream needs a comment, or nginx hangs up after a minute");

    let missed = server.guest().creature(10, 1, 1);
    let mut resumed = browser.with_header("Last-Event-ID", &stream.last_id.to_string()).stream("");
    assert_has!(resumed.event(), {"data": {"creature": {"id": missed}}});
}

#[test]
#[ignore = "needs nginx"]
fn the_deployed_proxy_serves_the_api() {
    let server = node();
    let nginx = Nginx::start(&pointed(DEPLOYED, &[("node1", &server), ("node2", &server)]));
    assert_serves(&nginx.url, "");
}

#[test]
#[ignore = "needs nginx"]
fn the_guide_s_site_serves_the_api() {
    let ([site], server) = (snippets(GUIDE), node());
    let site = pointed(site, &[("127.0.0.1", &server)]).replace("listen 80;", "listen 8080;");
    assert_serves(&Nginx::start(&format!("events {{}} http {{ {site} }}")).url, "");
}

#[test]
#[ignore = "needs nginx"]
fn the_proxy_serves_tls() {
    let ([tls, _, _, _], server, keys) = (snippets(OPERATIONS), node(), Folder::new());
    let make = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test \
                -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
    let made = Run::of(Command::new("openssl").args(make.split(' ')).current_dir(keys.path("")));
    assert_eq!(made.code, Some(0), "{made:?}");
    let tls = tls.replace("listen 443", "listen 8080").replace("/etc/tls", &keys.path(""));
    let config = DEPLOYED.replace("listen 8080;", &tls);
    let nginx = Nginx::start(&pointed(&config, &[("node1", &server), ("node2", &server)]));

    let url = nginx.url.replace("http:", "https:") + "/events?wait=6";
    let mut curl = Command::new("curl");
    curl.args(["-fsS", "--noproxy", "*", "--cacert", &keys.path("fullchain.pem"), &url]);
    assert!(Run::of(&mut curl).succeeds().contains("items"));
}

#[test]
#[ignore = "needs nginx"]
fn the_api_is_served_under_a_path() {
    let ([_, location, _, _], server) = (snippets(OPERATIONS), node());
    assert_serves(&Nginx::serving(&pointed(location, &[("127.0.0.1", &server)])).url, "/game");
}

#[test]
#[ignore = "needs nginx"]
fn each_world_keeps_to_one_node_until_that_dies() {
    let ([_, _, upstream, _], mut nodes) =
        (snippets(OPERATIONS), Vec::from([(); 3].map(|()| node())));
    // The nodes share no store, so a world's id tells which of them answered.
    let ids = Vec::from_iter(nodes.iter().map(|node| {
        add_world(node, "north");
        node.guest().get("/worlds/north/rules").header("world-id").map(String::from)
    }));
    let (before, rest) = DEPLOYED.split_once("upstream nodes {").unwrap();
    let config = [before, upstream, rest.split_once('}').unwrap().1].concat();
    let names = [("node1", &nodes[0]), ("node2", &nodes[1]), ("node3", &nodes[2])];
    let nginx = Nginx::start(&pointed(&config, &names));
    let node_for = |path| {
        let answer = Client::new(&nginx.url).get(&format!("/worlds/north/{path}"));
        ids.iter().position(|id| id.as_deref() == answer.header("world-id")).unwrap()
    };

    assert_serves(&nginx.url, "/worlds/north");
    let first = node_for("rules");
    assert_eq!(["people", "fighters", "events", "battles"].map(node_for), [first; 4]);
    drop(nodes.remove(first));
    assert_ne!(node_for("rules"), first);
}

#[test]
#[ignore = "needs nginx"]
fn a_world_s_name_picks_its_server() {
    let ([_, _, _, locations], [a, b]) = (snippets(OPERATIONS), [(); 2].map(|()| node()));
    add_world(&a, "a-north");
    add_world(&b, "b-south");
    let config = DEPLOYED.replace("location / {", &format!("{locations} location / {{"));
    let names = [("node1", &a), ("node2", &a), ("server-a", &a), ("server-b", &b)];
    let nginx = Nginx::start(&pointed(&config, &names));
    Client::new(&nginx.url).get("/worlds/a-north/rules").expect(200);
    assert_serves(&nginx.url, "/worlds/b-south");
}

/// A page's nginx blocks. One more in the docs fails these tests until it is run here too.
fn snippets<const N: usize>(page: &str) -> [&str; N] {
    let blocks = page.split("```nginx\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    Vec::from_iter(blocks).try_into().unwrap()
}

fn node() -> Server {
    Server::with(&["--trusted-proxy", "127.0.0.1"])
}

fn add_world(server: &Server, name: &str) {
    server.admin().post("/worlds", json!({"name": name, "rules": "classic"})).expect(201);
}

/// `config`, with the test's own servers in place of the hosts that it names.
fn pointed(config: &str, hosts: &[(&str, &Server)]) -> String {
    hosts.iter().fold(config.into(), |config, (host, server)| {
        config.replace(&format!("{host}:8080"), server.address())
    })
}

/// A write, its address, a stream, and the longest long poll at a tenth of its length.
#[track_caller]
fn assert_serves(proxy: &str, prefix: &str) {
    let client = Client::new(&format!("{proxy}{prefix}"));
    let mut stream = client.stream("");
    let made = client.post("/people", json!({"name": "Ada"}));
    let id = made.expect(201)["id"].take();
    assert_eq!(
        made.header("location").unwrap(),
        format!("{prefix}/people/{}", id.as_str().unwrap())
    );
    assert_has!(stream.event(), {"type": "person.created"});
    client.get("/events?type=fight.finished&wait=6").expect(200);
}

struct Nginx {
    url: String,
    child: Child,
    _folder: Folder,
}

impl Nginx {
    /// With this in its one `server` block.
    fn serving(directives: &str) -> Self {
        Self::start(&format!("events {{}} http {{ server {{ listen 8080; {directives} }} }}"))
    }

    fn start(config: &str) -> Self {
        let folder = Folder::new();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = scratch.map(|name| format!("{name}_temp_path {name};")).concat();
        // Debian's nginx is too old to resolve names again, and there is no Docker DNS here.
        let left_out = ["resolver ", "worker_rlimit_nofile ", "access_log "];
        let lines =
            config.lines().filter(|line| !left_out.iter().any(|it| line.trim().starts_with(it)));
        let config = Vec::from_iter(lines)
            .join("\n")
            .replace(" resolve;", ";")
            .replace("listen 8080", &format!("listen {address}"))
            // To save time, the docs' timeout and nginx's default of 60 s are cut to a tenth.
            .replace("proxy_read_timeout 75s", "proxy_read_timeout 7500ms")
            .replace(
                "http {",
                &format!("http {{ proxy_read_timeout 6s; access_log off; {scratch}"),
            );
        let config = folder.write("nginx.conf", config);
        let child = Command::new("nginx")
            .args(["-e", "stderr", "-p", &folder.path(""), "-c", &config])
            .args(["-g", "daemon off; master_process off; pid nginx.pid;"])
            .spawn()
            .expect("nginx is not on the PATH");

        let mut nginx = Self { url: format!("http://{address}"), child, _folder: folder };
        while TcpStream::connect(address).is_err() {
            assert_eq!(nginx.child.try_wait().unwrap(), None, "nginx did not start");
            sleep(Duration::from_millis(20));
        }
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
