//! Running the binary to its end.

use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempfile;

use super::{Server, tiltyard};

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(arguments: &[&str]) -> Run {
    Run::of(tiltyard().args(arguments))
}

/// The one line with which a server must refuse these flags.
#[track_caller]
pub fn refused_to_serve(flags: &[&str], mentions: &[&str]) -> String {
    Run::of(Server::command().args(flags)).fails(mentions)
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        Self::fed(command, b"")
    }

    /// A command that does not end, such as a server that should have refused, is killed.
    pub fn fed(command: &mut Command, input: &[u8]) -> Self {
        let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile().unwrap());
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let [out, err] = [&stdout, &stderr].map(|file| Stdio::from(file.try_clone().unwrap()));
        let mut child = command.stdin(stdin).stdout(out).stderr(err).spawn().unwrap();
        let started = Instant::now();
        while child.try_wait().unwrap().is_none() && started.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(2));
        }
        _ = child.kill();
        let code = child.wait().unwrap().code();
        let [stdout, stderr] = [stdout, stderr].map(|mut file| {
            let mut text = String::new();
            file.rewind().and_then(|()| file.read_to_string(&mut text)).unwrap();
            text
        });
        Self { code, stdout, stderr }
    }

    /// The output of a run that must succeed, and complain of nothing.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{self:?}");
        self.stdout
    }

    /// The one line of a run that must fail, and mention each of these.
    #[track_caller]
    pub fn fails(self, mentions: &[&str]) -> String {
        assert_eq!((self.code, self.stdout.as_str()), (Some(1), ""), "{self:?}");
        assert!(self.stderr.starts_with("error: ") && self.stderr.lines().count() == 1, "{self:?}");
        for words in mentions {
            assert!(self.stderr.contains(words), "{words:?} is not in {:?}", self.stderr);
        }
        self.stderr
    }
}
