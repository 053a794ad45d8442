//! One run of a scenario, on a copy of its starting files.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::Value;

use super::strace::{Fault, Injection, Point, Trace};
use crate::support::{Folder, Run, Server, run, tiltyard};

pub struct Scenario {
    pub name: &'static str,
    /// Makes the starting files, once. Gives whatever `run` needs to know about them.
    pub prepare: fn(&Folder) -> Value,
    /// Does one traced thing, and then asserts that nothing was lost.
    pub run: fn(&mut Trial, &Value),
}

/// A scenario with its starting files.
pub struct Prepared {
    pub scenario: &'static Scenario,
    files: Folder,
    facts: Value,
}

impl Prepared {
    pub fn new(scenario: &'static Scenario) -> Self {
        let files = Folder::new();
        Self { scenario, facts: (scenario.prepare)(&files), files }
    }

    /// See [`Trace::points`].
    pub fn dry_run(&self) -> (Vec<Point>, usize) {
        self.trace(None).points()
    }

    /// Says whether the fault fired.
    pub fn run(&self, injection: &Injection) -> bool {
        self.trace(Some(injection.clone())).fired()
    }

    fn trace(&self, injection: Option<Injection>) -> Trace {
        let folder = copy_of(&self.files);
        let path = fs::canonicalize(folder.path("")).unwrap().to_str().unwrap().to_owned();
        let mut trial = Trial { trace: Trace::new(path, injection.clone()), folder, injection };
        (self.scenario.run)(&mut trial, &self.facts);
        trial.trace
    }
}

pub fn copy_of(files: &Folder) -> Folder {
    let copy = Folder::new();
    Run::of(Command::new("cp").args(["-a", &files.path("."), &copy.path("")])).succeeds();
    copy
}

pub struct Trial {
    pub folder: Folder,
    injection: Option<Injection>,
    trace: Trace,
}

impl Trial {
    /// Traces a workload, and then kills the server. The workload gives `None` if the server died.
    pub fn trace_workload(
        &mut self,
        mut server: Server,
        workload: impl FnOnce(&Server) -> Option<()> + Send,
    ) {
        server.wait_until_idle();
        let mut tracer = self.trace.attach(server.pid());
        let survived = thread::scope(|scope| {
            let named = thread::Builder::new().name(thread::current().name().unwrap().into());
            let workload = named.spawn_scoped(scope, || workload(&server)).unwrap();
            while !workload.is_finished() {
                if self.trace.fired() {
                    // Otherwise each new thread would meet the fault again, at the same number.
                    tracer.detach();
                    break;
                }
                thread::sleep(Duration::from_millis(10));
            }
            workload.join().unwrap().is_some()
        });
        server.wait_until_idle();
        let status = server.stop(Signal::KILL);
        tracer.finish();
        assert_clean_end(status, &server.log());
        // After any other failure it must go on, and take writes again by itself.
        let may_die = |it: &Injection| it.fault == Fault::Kill || it.point.call.ends_with("sync");
        assert!(survived || self.injection.as_ref().is_some_and(may_die), "{}", server.log());
    }

    /// Traces a start until the server listens. Gives the server, unless the start failed.
    pub fn trace_start(&mut self) -> Option<Server> {
        // The shell waits for its input to close, so that strace is there before the first call.
        let (input, gate) = std::io::pipe().unwrap();
        let (mut shell, plain) = (Command::new("/bin/sh"), Server::command());
        shell.env_clear().envs(plain.get_envs().map(|(name, value)| (name, value.unwrap())));
        shell.args(["-c", r#"read _; exec "$0" "$@""#]).arg(plain.get_program());
        let mut server = Server::launch(shell.args(["--store", &self.store()]).stdin(input));
        let mut tracer = self.trace.attach(server.pid());
        drop(gate);
        if server.wait_until_listening() {
            tracer.detach();
            return Some(server);
        }
        let status = server.stop(Signal::KILL);
        tracer.finish();
        assert_clean_end(status, &server.log());
        assert!(self.trace.fired(), "the server did not start: {}", server.log());
        None
    }

    pub fn trace_stop(&mut self, mut server: Server) {
        server.wait_until_idle();
        let mut tracer = self.trace.attach(server.pid());
        let status = server.stop(Signal::TERM);
        tracer.finish();
        assert_clean_end(status, &server.log());
    }

    /// Traces a subcommand, and says whether it reported success.
    pub fn trace_command(&mut self, arguments: &[&str]) -> bool {
        let run = Run::of(&mut self.trace.wrap(tiltyard().args(arguments)));
        assert!(matches!(run.code, None | Some(0 | 1)), "{run:?}");
        assert_no_false_alarm(&run.stderr);
        assert!(run.code == Some(0) || self.trace.fired(), "{run:?}");
        run.code == Some(0)
    }

    pub fn restart(&self, verify: impl FnOnce(&Server)) {
        serve_and_check(&self.store(), verify);
    }

    pub fn has_a_fault(&self) -> bool {
        self.injection.is_some()
    }

    pub fn store(&self) -> String {
        self.folder.path("world.db")
    }
}

/// Starts a server on whatever is there, for `verify`. Every world must then pass `check`.
pub fn serve_and_check(store: &str, verify: impl FnOnce(&Server)) {
    let server = Server::with(&["--store", store]);
    verify(&server);
    assert_no_false_alarm(&server.log());
    drop(server);
    run(&["check", "--all-worlds", "--store", store]).succeeds();
}

fn assert_clean_end(status: ExitStatus, log: &str) {
    let killed = status.signal() == Some(Signal::KILL.as_raw());
    assert!(killed || matches!(status.code(), Some(0 | 1)), "{status}: {log}");
    assert_no_false_alarm(log);
}

/// An operator who is told that a sound store is damaged restores a backup, and loses writes.
fn assert_no_false_alarm(log: &str) {
    assert!(!log.contains("damaged") && !log.contains("panicked"), "{log}");
}
