//! `tiltyard export` and `tiltyard import`

use serde_json::Value;

use super::tools::{add_person, everything, keyed_write, populate};
use crate::support::{Folder, Run, run, tiltyard};

fn export(folder: &Folder) -> Run {
    run(&["export", "--store", &folder.path("world.db")])
}

fn import(folder: &Folder, input: impl AsRef<[u8]>) -> Run {
    Run::fed(tiltyard().args(["import", "--store", &folder.path("world.db")]), input.as_ref())
}

fn sample() -> String {
    let folder = Folder::new();
    populate(&folder.serve(&[]));
    export(&folder).succeeds()
}

fn with_keys_reversed(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.into_iter().rev().map(|(key, value)| (key, with_keys_reversed(value))).collect()
        }
        other => other,
    }
}

#[test]
fn an_imported_world_is_the_same_world() {
    let (old, new) = (Folder::new(), Folder::new());
    let server = old.serve(&[]);
    let ada = populate(&server);
    let exported = export(&old).succeeds();
    import(&new, &exported).succeeds();
    assert_eq!(export(&new).succeeds(), exported);

    let moved = new.serve(&[]);
    let again = keyed_write(&ada.at(&moved.url));
    assert_eq!(again.header("idempotent-replayed"), Some("true"));
    assert_eq!(everything(&moved), everything(&server));
    assert_eq!(add_person(&moved.guest(), "Newcomer").seq(), server.seq() + 1);
}

#[test]
fn an_import_fills_only_an_empty_store() {
    let folder = Folder::new();
    add_person(&folder.serve(&[]).guest(), "Resident").expect(201);
    let before = export(&folder).succeeds();
    import(&folder, sample()).fails(&[&folder.path("world.db"), "only an empty store"]);
    assert_eq!(export(&folder).succeeds(), before);
}

#[test]
fn an_export_is_read_as_editors_save_it() {
    let clean = sample();
    let reordered = |line| format!("{}\n", with_keys_reversed(serde_json::from_str(line).unwrap()));
    for (how, saved) in [
        ("with a byte order mark", format!("\u{FEFF}{clean}")),
        ("with CRLF", clean.replace('\n', "\r\n")),
        ("with blank lines", format!("\n{}", clean.replace('\n', " \t\n\n"))),
        ("with no last newline", clean.trim_end().to_owned()),
        ("with escapes", clean.replace('ë', "\\u00eb").replace('🛡', "\\ud83d\\udee1")),
        ("with keys reordered", clean.lines().map(reordered).collect()),
    ] {
        let folder = Folder::new();
        import(&folder, saved).succeeds();
        assert_eq!(export(&folder).succeeds(), clean, "{how}");
    }
}

#[test]
fn a_refused_import_names_the_line_and_leaves_the_store_empty() {
    let clean = sample();
    let lines: Vec<_> = clean.split_inclusive('\n').collect();
    let line_with = |text| 1 + lines.iter().position(|line| line.contains(text)).unwrap();
    let without = |number: usize| [&lines[..number - 1], &lines[number..]].concat().concat();
    let (person, event, last) = (line_with("Zoë"), line_with("{\"event\""), lines.len());
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = clean.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();

    let folder = Folder::new();
    let faults: [(Vec<u8>, _, _); 9] = [
        (utf16, 1, "not UTF-8"),
        (latin1, person, "not UTF-8"),
        (Vec::new(), 1, "stops before"),
        (without(1).into(), 1, "starts with"),
        (without(event).into(), event, "comes next"),
        (without(person).into(), last - 1, "should have"),
        (without(last).into(), last, "stops before"),
        (clean.repeat(2).into(), last + 1, "after the `end`"),
        (clean.replacen("\"wealth\"", "\"welth\"", 1).into(), person, "welth"),
    ];
    for (input, line, why) in faults {
        import(&folder, input).fails(&[&format!("line {line}:"), why, "nothing was imported"]);
        export(&folder).fails(&["no store here"]);
    }
    import(&folder, &clean).succeeds();
}
