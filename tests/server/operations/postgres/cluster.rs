//! A PostgreSQL of a test's own, which asks for a password, speaks TLS, and may be stopped.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::operations::tools::eventually;
use crate::support::{Folder, Run};

pub const PASSWORD: &str = "quintain-7c1f";

pub struct Cluster {
    pub folder: Folder,
    pub port: u16,
}

impl Cluster {
    /// Its certificate is for 127.0.0.1, from `ours.crt`. `theirs.crt` is another authority.
    pub fn new() -> Self {
        let port = free_port();
        let cluster = Self { folder: Folder::new(), port };
        let home = cluster.folder.path("");
        cluster.folder.write("password", PASSWORD);
        if rustix::process::geteuid().is_root() {
            Run::of(Command::new("chown").args(["-R", "postgres", &home])).succeeds();
        }
        for (name, extras) in [
            ("ours", ""),
            ("theirs", ""),
            ("server", "-CA ours.crt -CAkey ours.key -addext basicConstraints=CA:FALSE"),
        ] {
            cluster.must(&format!(
                "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN={name} \
                 -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt {extras}"
            ));
        }
        cluster.must("initdb -D data -U game --pwfile password -A scram-sha-256 --no-locale -N");
        let settings = format!(
            "listen_addresses = '127.0.0.1'\n port = {port}\n unix_socket_directories = '{home}'\n\
             ssl = on\n ssl_cert_file = '../server.crt'\n ssl_key_file = '../server.key'\n"
        );
        cluster.folder.write("data/postgresql.auto.conf", settings);
        cluster.start();
        cluster
    }

    /// A standby that streams from this one.
    pub fn replica(&self) -> Self {
        let port = free_port();
        let replica = Self { folder: Folder::new(), port };
        if rustix::process::geteuid().is_root() {
            Run::of(Command::new("chown").args(["postgres", &replica.folder.path("")])).succeeds();
        }
        replica.must(&format!("pg_basebackup -D data -R -c fast -N -d {}", self.url()));
        replica.must(&format!(
            "pg_ctl start -D data -l log -o -p{port} -o -cssl=off -o -k{}",
            replica.folder.path("")
        ));
        replica
    }

    /// Makes a standby the primary, at the old primary's address, without the commits it has not had.
    pub fn take_over(&mut self, primary: &Self) {
        primary.stop("immediate");
        self.port = primary.port;
        let options = format!("-o -p{} -o -cssl=off -o -k{}", self.port, self.folder.path(""));
        self.must(&format!("pg_ctl start -D data -l log {options}"));
        self.must("pg_ctl promote -D data");
    }

    /// Puts PgBouncer in front, in transaction mode and with three sessions. Returns its URL.
    pub fn pooler(&self) -> String {
        let port = free_port();
        self.folder.write("users", format!("\"game\" \"{PASSWORD}\"\n"));
        let settings = format!(
            "[databases]\npostgres = host=127.0.0.1 port={}\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n\
             auth_type = scram-sha-256\nauth_file = users\npidfile = pooler.pid\nlogfile = pooler.log\n\
             pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n",
            self.port
        );
        self.folder.write("pooler.ini", settings);
        self.must("pgbouncer --daemon --quiet pooler.ini");
        eventually("the pooler listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        format!("postgres://game:{PASSWORD}@127.0.0.1:{port}/postgres")
    }

    pub fn url(&self) -> String {
        format!("postgres://game:{PASSWORD}@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&self) {
        self.must("pg_ctl start -D data -l log");
    }

    /// `fast` is an orderly stop, and `immediate` a crash.
    pub fn stop(&self, mode: &str) {
        self.must(&format!("pg_ctl stop -D data -m {mode}"));
    }

    #[track_caller]
    fn must(&self, line: &str) {
        let run = self.as_owner(line);
        assert_eq!(run.code, Some(0), "{line}: {run:?}");
    }

    /// PostgreSQL refuses to run as root.
    fn as_owner(&self, line: &str) -> Run {
        let prefix =
            if rustix::process::geteuid().is_root() { "runuser -u postgres --" } else { "" };
        let mut words = prefix.split_whitespace().chain(line.split_whitespace());
        Run::of(Command::new(words.next().unwrap()).args(words).current_dir(self.folder.path("")))
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let pooler = std::fs::read_to_string(self.folder.path("pooler.pid")).unwrap_or_default();
        if let Some(pooler) = pooler.trim().parse().ok().and_then(Pid::from_raw) {
            _ = kill_process(pooler, Signal::KILL);
        }
        self.as_owner("pg_ctl stop -D data -m immediate");
    }
}
