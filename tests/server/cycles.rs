//! The files of a subsystem must not import one another in a circle.
//!
//! A name is followed through re-exports to the file that defines it, so a parent module that only
//! declares and re-exports is in no cycle. Method calls are not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A path such as `crate::store::Head`, as its segments.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// The names of the items that it defines.
    items: BTreeSet<String>,
    /// What its `use` lines import, each with its local name. A glob's name is `*`.
    imports: Vec<(String, Segments)>,
    /// The paths in its code and in its private `use` lines.
    mentions: Vec<Segments>,
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Words, `::` and single characters, without comments, literals or the unit tests.
fn tokens(source: &str) -> Vec<&str> {
    let mut rest = source.split("#[cfg(test)]\nmod tests {").next().unwrap().trim_start();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let through = |end: &str, from| from + rest[from..].find(end).unwrap() + end.len();
        let (length, is_code) = match rest.as_bytes() {
            [b'/', b'/', ..] => (through("\n", 2), false),
            [b'r', b'#', b'"', ..] => (through("\"#", 3), false),
            [b'\'', b'\\', ..] => (through("'", 3), false),
            [b'\'', _, b'\'', ..] => (3, false),
            [b'"', bytes @ ..] => {
                let mut at = 0;
                while bytes[at] != b'"' {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
                (at + 2, false)
            }
            [b':', b':', ..] => (2, true),
            _ if is_word(first) => (rest.find(|c| !is_word(c)).unwrap(), true),
            _ => (first.len_utf8(), true),
        };
        tokens.extend(is_code.then(|| &rest[..length]));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Expands what follows `use`, such as `a::{b, c as d};`.
fn imports<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Vec<(String, Segments)> {
    let (mut found, mut path, mut groups, mut name) = (Vec::new(), Vec::new(), Vec::new(), None);
    loop {
        match tokens.next().unwrap() {
            "::" => {}
            "{" => groups.push(path.len()),
            "as" => name = tokens.next().map(String::from),
            "self" if !path.is_empty() => name = path.last().cloned(),
            "*" => name = Some("*".into()),
            end @ ("," | "}" | ";") => {
                found.extend(name.take().map(|name| (name, path.clone())));
                match end {
                    "," => path.truncate(*groups.last().unwrap()),
                    "}" => _ = groups.pop(),
                    _ => return found,
                }
            }
            word => {
                path.push(word.to_owned());
                name = Some(word.to_owned());
            }
        }
    }
}

impl Crate {
    fn read(&mut self, path: &Path, mut name: Segments) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        name.extend((stem != "mod").then(|| stem.to_owned()));
        if path.is_dir() && stem != "tests" {
            fs::read_dir(path).unwrap().for_each(|it| self.read(&it.unwrap().path(), name.clone()));
        } else if path.extension().is_some_and(|it| it == "rs") && stem != "tests" {
            let source = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
            self.parse(path, name, &mut tokens(&source).into_iter().peekable());
        }
    }

    /// Reads one module, up to its closing brace or the end of its file.
    fn parse<'a>(
        &mut self,
        file: &Path,
        name: Segments,
        tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    ) {
        let mut module = Module { file: file.into(), ..Module::default() };
        let (mut depth, mut previous) = (0, "");
        while let Some(token) = tokens.next() {
            match (previous, token) {
                (_, "{") => depth += 1,
                (_, "}") if depth == 0 => break,
                (_, "}") => depth -= 1,
                (_, "use") if tokens.peek() != Some(&"<") => {
                    let imports = imports(tokens);
                    if !matches!(previous, "pub" | ")") {
                        let named = imports.iter().filter(|(name, _)| name != "*");
                        module.mentions.extend(named.map(|(_, path)| path.clone()));
                    }
                    module.imports.extend(imports);
                    previous = ";";
                    continue;
                }
                ("mod", _) if tokens.next_if_eq(&"{").is_some() => {
                    self.parse(file, [name.clone(), vec![token.into()]].concat(), tokens);
                }
                ("struct" | "enum" | "trait" | "type" | "fn" | "const" | "static", _) => {
                    module.items.extend((depth == 0).then(|| token.to_owned()));
                }
                ("." | "::" | "mod", _) => {}
                _ if token.starts_with(is_word) => {
                    let mut path = vec![token.to_owned()];
                    while tokens.next_if_eq(&"::").is_some() {
                        path.extend(tokens.next_if(|it| it.starts_with(is_word)).map(String::from));
                    }
                    // A lone lowercase word is a variable, unless it is called.
                    let is_item = token.starts_with(char::is_uppercase) || path.len() > 1;
                    module
                        .mentions
                        .extend((is_item || tokens.peek() == Some(&"(")).then_some(path));
                }
                _ => {}
            }
            previous = token;
        }
        self.0.insert(name, module);
    }

    /// The module that defines what `path` names in `scope`, and whether it names that module itself.
    /// `hops` bounds the search, since globs may import one another.
    fn resolve(&self, scope: &[String], path: &[String], hops: u8) -> Option<(Segments, bool)> {
        let mut at = scope.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => at.truncate(1),
                "super" => _ = at.pop(),
                "self" => {}
                _ => match self.look_up(&at, segment, hops.checked_sub(1)?) {
                    Some((module, true)) => at = module,
                    // An item that a macro defines is not in `items`.
                    None if index > 0 => return Some((at, false)),
                    found => return found,
                },
            }
        }
        Some((at, true))
    }

    fn look_up(&self, scope: &[String], name: &str, hops: u8) -> Option<(Segments, bool)> {
        let child = [scope, &[name.to_owned()]].concat();
        if self.0.contains_key(&child) {
            return Some((child, true));
        }
        let module = self.0.get(scope)?;
        if module.items.contains(name) {
            return Some((scope.to_vec(), false));
        }
        if let Some((_, path)) = module.imports.iter().find(|(local, _)| local == name) {
            // What another crate defines belongs to no module here.
            return self.resolve(scope, path, hops).or(Some((Vec::new(), false)));
        }
        module.imports.iter().filter(|(local, _)| local == "*").find_map(|(_, path)| {
            let (source, is_module) = self.resolve(scope, path, hops)?;
            self.look_up(&source, name, hops.checked_sub(1).filter(|_| is_module)?)
        })
    }
}

/// The shortest cycle through each file under `folder` that is in one, with the names that make it.
fn cycles(folder: &str) -> Vec<String> {
    let (mut code, root) = (Crate::default(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    code.read(&root, Vec::new());
    let folder = root.join(folder);
    let mut uses = BTreeMap::<&Path, BTreeMap<&Path, String>>::new();
    for (name, module) in &code.0 {
        let Ok(from) = module.file.strip_prefix(&folder) else { continue };
        for path in module.mentions.iter().collect::<BTreeSet<_>>() {
            if let Some((source, false)) = code.resolve(name, path, 8)
                && let Some(Ok(to)) = code.0.get(&source).map(|it| it.file.strip_prefix(&folder))
                && to != from
            {
                uses.entry(from).or_default().insert(to, path.join("::"));
            }
        }
    }
    assert!(!uses.is_empty(), "found no imports in {folder:?}");
    let cycle_through = |start: &Path| {
        let (mut trails, mut seen) = (vec![(start, start.display().to_string())], BTreeSet::new());
        while !trails.is_empty() {
            let (file, trail) = trails.remove(0);
            for (&next, name) in uses.get(file).into_iter().flatten() {
                let trail = format!("{trail} -> {} ({name})", next.display());
                if next == start {
                    return Some(trail);
                }
                trails.extend(seen.insert(next).then_some((next, trail)));
            }
        }
        None
    };
    uses.keys().filter_map(|start| cycle_through(start)).collect()
}

fn assert_no_cycle(folder: &str) {
    let cycles = cycles(folder);
    assert!(cycles.is_empty(), "import cycles in src/{folder}:\n{}", cycles.join("\n"));
}

#[test]
fn store_has_no_import_cycle() {
    assert_no_cycle("store");
}

#[test]
fn http_has_no_import_cycle() {
    assert_no_cycle("http");
}

#[test]
fn commands_have_no_import_cycle() {
    assert_no_cycle("world/commands");
}
