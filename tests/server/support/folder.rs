//! Files for a server: a ruleset, and a store that outlives it.

use tempfile::TempDir;

use super::Server;

/// A scratch folder, removed when dropped.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes a file, and gives its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    /// A server on this folder's `world.db`.
    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::spawn(Server::command().args(["--store", &self.path("world.db")]).args(flags))
    }

    /// As [`Self::serve`], under the ruleset in this TOML text.
    pub fn serve_ruled(&self, rules: &str) -> Server {
        self.serve(&["--rules", &self.write("rules.toml", rules)])
    }
}

impl Server {
    /// A world in memory, under the ruleset in this TOML text.
    pub fn ruled(rules: &str) -> Self {
        Self::with(&["--rules", &Folder::new().write("rules.toml", rules)])
    }
}
