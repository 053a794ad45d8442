//! A stream behind nginx with nothing set but `proxy_pass` and gzip. By default nginx buffers
//! what it proxies, which holds such streams back.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{Client, Folder, Server, assert_has};

#[test]
#[ignore = "needs nginx"]
fn events_and_heartbeats_pass_through_a_stock_nginx_as_they_happen() {
    let server = Server::new();
    let nginx = Nginx::in_front_of(&server);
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

struct Nginx {
    url: String,
    child: Child,
    _folder: Folder,
}

impl Nginx {
    fn in_front_of(server: &Server) -> Self {
        let folder = Folder::new();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = scratch.map(|name| format!("{name}_temp_path {name};")).concat();
        let config = format!(
            "daemon off; master_process off; pid nginx.pid; events {{}}
             http {{
                 access_log off; gzip on; {scratch}
                 server {{ listen {address}; location / {{ proxy_pass {}; }} }}
             }}",
            server.url
        );
        let config = folder.write("nginx.conf", config);
        let child = Command::new("nginx")
            .args(["-e", "stderr", "-p", &folder.path(""), "-c", &config])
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
