//! A game in words: its rule book, and `llms.txt`. `docs/rules.md` is the same book, for `classic`.

mod markdown;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use indexmap::IndexMap;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Error, UndefinedBehavior, Value, context};
use serde::Serialize;

use crate::rules::Game;
use crate::rules::catalog::{CatalogEntry, CatalogId, Table};

/// The most entries of one table that the book lists.
const ROWS: usize = 100;

/// A line that starts with `%` is a statement, and leaves no line in the text.
static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.line_statement_prefix("%").keep_trailing_newline(true);
    templates.set_syntax(syntax.build().expect("the syntax is valid"));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    markdown::set_up(&mut templates);
    for (name, source) in [
        ("book", include_str!("book.md.jinja")),
        ("fighters", include_str!("fighters.md.jinja")),
        ("creatures", include_str!("creatures.md.jinja")),
        ("teams", include_str!("teams.md.jinja")),
        ("limits", include_str!("limits.md.jinja")),
        ("arena", include_str!("arena.md.jinja")),
        ("tournaments", include_str!("tournaments.md.jinja")),
        ("llms", include_str!("llms.txt.jinja")),
    ] {
        templates.add_template(name, source).expect("the templates are valid");
    }
    templates
});

/// The rules that are in force in this game, in Markdown.
pub fn rule_book(game: &Game) -> Result<String, Error> {
    TEMPLATES.get_template("book")?.render(context! { manual => false, ..facts(game) })
}

/// How to play at the path `base`. There is no game for a reader who may not know it.
pub fn llms_txt(game: Option<&Game>, base: &str) -> Result<String, Error> {
    TEMPLATES.get_template("llms")?.render(context! { base, ..game.map_or(context! {}, facts) })
}

/// The ruleset's tables and the catalog's, under their own names.
fn facts(Game { rules, catalog }: &Game) -> Value {
    let starter = catalog.species.offered().find(|(_, it)| it.starter).map(|(id, _)| id);
    let open_region =
        catalog.regions.offered().find(|(_, it)| it.needs.is_none()).map(|(id, _)| id);
    context! {
        theme => Serde(&catalog.theme),
        words => Serde(catalog.sentences().words()),
        skills => Serde(&catalog.skills),
        kinds => Serde(&catalog.kinds),
        types => offered(&catalog.types),
        moves => offered(&catalog.moves),
        species => offered(&catalog.species),
        items => offered(&catalog.items),
        regions => offered(&catalog.regions),
        open_region => Serde(open_region),
        starter => Serde(starter),
        ..Value::from(Serde(rules))
    }
}

fn offered<K: CatalogId + Serialize, V: CatalogEntry>(table: &Table<K, V>) -> Value {
    let shown: IndexMap<_, _> = table.offered().take(ROWS).collect();
    context! { left_out => table.offered().count() - shown.len(), shown => Serde(shown) }
}
