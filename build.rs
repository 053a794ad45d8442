//! Tells Cargo which folders are compiled into the binary, and the binary which commit it is from.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rerun-if-changed=clients/js/src");

    let mut version = env!("CARGO_PKG_VERSION").to_owned();
    if let Some(commit) = commit() {
        println!("cargo::rustc-env=BUILT_FROM_COMMIT={commit:.7}");
        version = format!("{version} ({commit:.7})");
    }
    println!("cargo::rustc-env=VERSION_WITH_COMMIT={version}");
}

/// `TILTYARD_COMMIT` is for a build that has no repository, such as the container's.
fn commit() -> Option<String> {
    println!("cargo::rerun-if-env-changed=TILTYARD_COMMIT");
    env::var("TILTYARD_COMMIT").ok().filter(|it| !it.is_empty()).or_else(commit_from_git)
}

fn commit_from_git() -> Option<String> {
    // A debug build does not ask, or every commit would rebuild it. Without a `.git` here, git
    // might answer for some other repository that holds this folder.
    if env::var("PROFILE").ok()? != "release" || !Path::new(".git").exists() {
        return None;
    }
    // HEAD names the branch, and its log grows with each commit.
    for file in ["HEAD", "logs/HEAD"] {
        let path = git(&["rev-parse", "--git-path", file])?;
        if Path::new(&path).exists() {
            println!("cargo::rerun-if-changed={path}");
        }
    }
    git(&["rev-parse", "HEAD"])
}

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
