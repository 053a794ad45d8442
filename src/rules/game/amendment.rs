//! A change to a game, from a file or a request: the game that it extends, and what it sets.

use std::sync::Arc;

use super::Game;
use crate::rules::catalog::{self, Merge};
use crate::rules::source::{Fault, Faults, Node, Place, Value};
use crate::rules::{Access, Catalog, Ruleset};

#[derive(Clone, Debug)]
pub struct Amendment {
    tree: Node,
    /// A file is a whole game: with no `extends` it starts from `classic`.
    is_file: bool,
    /// Where `messages.text` was read from, if not from the game file.
    messages_file: Option<String>,
}

/// The body of a request.
impl<T: Into<Node>> From<T> for Amendment {
    fn from(tree: T) -> Self {
        Self { tree: tree.into(), is_file: false, messages_file: None }
    }
}

impl Amendment {
    pub fn from_toml(text: &str) -> Result<Self, Vec<Fault>> {
        Node::from_toml(text).map(Self::from_file)
    }

    pub(super) fn from_file(tree: Node) -> Self {
        Self { is_file: true, ..tree.into() }
    }

    /// Reads the game that extends nothing.
    pub(super) fn first(text: &str) -> Result<Game, Vec<Fault>> {
        let (tree, faults) = (Node::from_toml(text)?, Faults::default());
        let (top, mut rules) = (Place::top(&tree, &faults), Ruleset::default());
        rules.set_from(&top.fields(&top_level_keys()));
        let catalog = Catalog::read(&top, "").into();
        faults.or(Game { rules, catalog })
    }

    pub fn is_empty(&self) -> bool {
        matches!(&self.tree.value, Value::Table(table) if table.is_empty())
    }

    pub fn names(&self, key: &str) -> bool {
        key.split('.').try_fold(&self.tree, |node, name| node.get(name)).is_some()
    }

    /// Replaces `messages.path` by the text that `read` finds there.
    pub fn load_messages(
        &mut self,
        read: impl FnOnce(&str) -> Result<String, String>,
    ) -> Result<(), Vec<Fault>> {
        let messages = self.tree.table_mut().and_then(|top| top.get_mut("messages")?.table_mut());
        let Some(messages) = messages.filter(|it| !it.contains_key("text")) else { return Ok(()) };
        let Some(Node { value: Value::Text(path), line }) = messages.get("path").cloned() else {
            return Ok(());
        };
        let text = read(&path).map_err(|why| {
            let message = format!("messages.path names {path:?}, which cannot be used: {why}");
            vec![Fault { file: None, line, key: "messages.path".into(), message }]
        })?;
        // As an editor on Windows saves it.
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        messages.shift_remove("path");
        messages.insert("text".into(), Node { line: 1, value: Value::Text(text) });
        self.messages_file = Some(path);
        Ok(())
    }

    /// The game of a new world.
    pub fn new_game(&self) -> Result<Game, Vec<Fault>> {
        self.apply(None, |_, _| ())
    }

    /// The game of a world that plays `now`. A restricted world stays restricted unless the
    /// amendment names that key.
    pub fn applied_to_a_world(&self, now: &Game) -> Result<Game, Vec<Fault>> {
        let was = now.rules.entry;
        let game = self.apply(Some(now), |rules, amendment| {
            if !amendment.names("entry.access") && was.access >= Access::Invite {
                rules.entry.access = rules.entry.access.max(was.access);
            }
            rules.entry.private |= was.private && !amendment.names("entry.private");
        })?;
        Ok(Game { catalog: game.catalog.replacing(&now.catalog)?, ..game })
    }

    /// `now` is `None` for a new world, which has no tables to merge with.
    fn apply(
        &self,
        now: Option<&Game>,
        adjust: impl Fn(&mut Ruleset, &Self),
    ) -> Result<Game, Vec<Fault>> {
        if let Some(file) = self.enclosed_file()? {
            return file.apply(now, adjust);
        }
        let faults = Faults::default();
        let top = Place::top(&self.tree, &faults);
        let fields = top.fields(&top_level_keys());
        let (mut game, merge) = match fields.get("extends") {
            Some(name) => (extended(&name).unwrap_or_else(Game::classic), Merge::ReplaceTables),
            None => match now.filter(|_| !self.is_file) {
                Some(now) => (now.clone(), Merge::ById),
                None => (Game::classic(), Merge::ReplaceTables),
            },
        };
        game.rules.set_from(&fields);
        adjust(&mut game.rules, self);
        game.rules.check_conflicts(&top);
        if catalog::TABLES.iter().any(|table| self.names(table)) {
            let amended = game.catalog.amended(&top, merge);
            game.catalog = if amended == *game.catalog { game.catalog } else { Arc::new(amended) };
        }
        faults.or(game).map_err(|faults| faults.into_iter().map(|it| self.locate(it)).collect())
    }

    /// A body may be `{"file": TOML}`, which is how a browser sends a game file.
    fn enclosed_file(&self) -> Result<Option<Self>, Vec<Fault>> {
        if self.is_file || !self.names("file") {
            return Ok(None);
        }
        let faults = Faults::default();
        let file = Place::top(&self.tree, &faults).fields(&["file"]).get("file");
        let text = file.and_then(|place| {
            let text = place.text()?.trim_start_matches('\u{FEFF}');
            if text.trim().is_empty() { place.fail("is empty") } else { Some(text) }
        });
        faults.clone().or(())?;
        text.map(Self::from_toml).transpose()
    }

    /// Gives every fault of a file a line. One in an inherited entry is blamed on `extends`.
    fn locate(&self, mut fault: Fault) -> Fault {
        if fault.key == "messages.text" {
            fault.file = self.messages_file.clone();
        }
        if let (0, 1.., Some(extends)) = (fault.line, self.tree.line, self.tree.get("extends")) {
            fault.line = extends.line;
            fault.message += " (this comes from the game that the file extends)";
        }
        Fault { line: fault.line.max(self.tree.line), ..fault }
    }
}

fn top_level_keys() -> Vec<&'static str> {
    [&["extends"][..], &Ruleset::tables(), &catalog::TABLES].concat()
}

fn extended(name: &Place) -> Option<Game> {
    let named = match &name.node.value {
        Value::Text(name) => Game::built_in(&name.to_ascii_lowercase()),
        _ => None,
    };
    named.or_else(|| name.fail(format_args!("must be one of {}", Game::BUILT_IN.join(", "))))
}
