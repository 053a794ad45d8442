//! Listing a process's calls with strace, and injecting a fault into one of them.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use rustix::process::Pid;
use tempfile::NamedTempFile;

/// The calls that change files. A `?` marks one that some architectures lack.
const CALLS: &str = "write,writev,pwrite64,pwritev,copy_file_range,sendfile,fsync,fdatasync,\
    ftruncate,fallocate,?rename,?renameat,renameat2,?link,linkat,?unlink,unlinkat,\
    ?mkdir,mkdirat,?rmdir";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Kill,
    DiskFull,
    IoError,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Kill, Self::DiskFull, Self::IoError];

    fn action(self) -> &'static str {
        match self {
            Self::Kill => "signal=KILL",
            Self::DiskFull => "error=ENOSPC",
            Self::IoError => "error=EIO",
        }
    }
}

/// One call on a file in the scenario's folder.
#[derive(Clone, Debug)]
pub struct Point {
    pub call: String,
    /// Its path within the folder, such as `/world.db`.
    pub file: String,
    /// Its number among one thread's calls of that name, from 1.
    nth: usize,
}

#[derive(Clone, Debug)]
pub struct Injection {
    pub point: Point,
    pub fault: Fault,
}

impl fmt::Display for Injection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Point { call, file, nth } = &self.point;
        write!(f, "{} at {call} {nth}, on .{file}", self.fault.action())
    }
}

/// One use of strace, on a process that works in `folder`.
pub struct Trace {
    folder: String,
    injection: Option<Injection>,
    /// Whether calls are numbered for each file. strace counts for each thread, and this keeps a
    /// server's threads apart. A command has one thread, and files whose names vary.
    by_file: bool,
    log: NamedTempFile,
}

impl Trace {
    pub fn new(folder: String, injection: Option<Injection>) -> Self {
        Self { folder, injection, by_file: false, log: NamedTempFile::new().unwrap() }
    }

    /// The same command, run under strace.
    pub fn wrap(&self, command: &Command) -> Command {
        let mut strace = self.command();
        strace.args(["--quiet=all", "--"]).arg(command.get_program()).args(command.get_args());
        strace
    }

    /// Returns once every thread of the process is traced.
    pub fn attach(&mut self, pid: Pid) -> Tracer {
        self.by_file = true;
        let mut strace = self.command();
        strace.args(["-p", &pid.as_raw_nonzero().to_string()]).stderr(Stdio::piped());
        let mut tracer = Tracer(strace.spawn().expect("strace is not installed"));
        let mut said = String::new();
        BufReader::new(tracer.0.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        assert!(said.contains(" attached"), "{said}");
        tracer
    }

    fn command(&self) -> Command {
        let mut strace = Command::new("strace");
        strace.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        strace.args(["-f", "-y", "-s0", "-o"]).arg(self.log.path());
        let Some(Injection { point: Point { call, file, nth }, fault }) = &self.injection else {
            strace.arg(format!("--trace={CALLS}"));
            return strace;
        };
        strace.arg(format!("--trace={call}"));
        strace.arg(format!("--inject={call}:{}:when={nth}", fault.action()));
        if self.by_file {
            strace.arg(format!("--trace-path={}{file}", self.folder));
        }
        strace
    }

    /// The points that were passed, and a count of the shadowed calls: those that no fault can
    /// reach, because another thread comes to the same number first.
    pub fn points(&self) -> (Vec<Point>, usize) {
        let log = std::fs::read_to_string(self.log.path()).unwrap();
        let (mut counts, mut taken) = (HashMap::new(), HashSet::new());
        let (mut points, mut shadowed) = (Vec::new(), 0);
        for (thread, call, arguments) in log.lines().filter_map(parse) {
            let path = arguments.split_once(&self.folder);
            let file = path.and_then(|(_, rest)| rest.split(['>', '"']).next());
            let series = (call, file.filter(|_| self.by_file));
            let nth = *counts.entry((thread, series)).and_modify(|nth| *nth += 1).or_insert(1);
            match (file, taken.insert((series, nth))) {
                (Some(file), true) => {
                    points.push(Point { call: call.into(), file: file.into(), nth });
                }
                (Some(_), false) => shadowed += 1,
                (None, _) => {}
            }
        }
        (points, shadowed)
    }

    /// Whether the process came to the point, and strace injected the fault there.
    pub fn fired(&self) -> bool {
        let Some(Injection { point, fault }) = &self.injection else { return false };
        let sign = if *fault == Fault::Kill { "killed by SIGKILL" } else { "(INJECTED)" };
        self.points().0.iter().any(|it| it.nth == point.nth)
            && std::fs::read_to_string(self.log.path()).unwrap().contains(sign)
    }
}

/// The thread, name and arguments in a line such as `812 fsync(9</tmp/world.db>) = 0`.
fn parse(line: &str) -> Option<(&str, &str, &str)> {
    let (thread, rest) = line.split_once(' ')?;
    let (call, arguments) = rest.trim_start().split_once('(')?;
    (!call.contains(' ')).then_some((thread, call, arguments))
}

/// A running strace.
pub struct Tracer(Child);

impl Tracer {
    /// Waits for its log to be complete. The traced process must have ended.
    pub fn finish(&mut self) {
        self.0.wait().unwrap();
    }

    /// Lets the traced process go on by itself. strace is killed, because its own way of
    /// detaching hangs on a process that is just dying.
    pub fn detach(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Drop for Tracer {
    fn drop(&mut self) {
        self.detach();
    }
}
