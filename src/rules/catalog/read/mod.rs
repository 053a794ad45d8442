//! Reads and checks a whole catalog. After a fault it goes on with a stand-in, to find the rest.

mod creatures;
mod theme;
mod types;
mod wilds;

use super::values::{Listed, required_name};
use super::*;
use crate::rules::source::{Fields, Place};

/// The tables that others refer to.
struct Known<'a> {
    types: Listed<'a, Element>,
    moves: Listed<'a, MoveId>,
    species: Listed<'a, SpeciesId>,
    items: Listed<'a, ItemId>,
}

impl Catalog {
    /// The result means nothing if `top` has gained a fault.
    pub fn read(top: &Place, inherited_messages: &str) -> Self {
        let tables = Fields::unchecked(top);
        let known = Known {
            types: Listed::of(&tables, "types", limits::TYPES),
            moves: Listed::of(&tables, "moves", limits::MOVES),
            species: Listed::of(&tables, "species", limits::SPECIES),
            items: Listed::of(&tables, "items", limits::ITEMS),
        };
        let regions = Listed::of(&tables, "regions", limits::REGIONS);
        let theme = theme::read(tables.get("theme").as_ref().unwrap_or(top));
        let (messages, sentences) =
            messages::read(tables.get("messages"), inherited_messages, &theme.language);
        let catalog = Self {
            theme,
            skills: table(&Listed::of(&tables, "skills", limits::SKILLS), named),
            kinds: kinds(&tables),
            types: table(&known.types, |place| types::read(place, &known)),
            moves: table(&known.moves, |place| creatures::read_move(place, &known)),
            species: table(&known.species, |place| creatures::read_species(place, &known)),
            items: table(&known.items, wilds::read_item),
            regions: table(&regions, |place| wilds::read_region(place, &known)),
            messages,
            sentences,
            skill_order: Vec::new(),
            json: String::new(),
        };
        types::check_letters(&catalog.types, &known);
        creatures::check_evolutions(&catalog.species, &known);
        for (name, count, least) in
            [("skills", catalog.skills.len(), 2), ("types", catalog.types.offered().count(), 1)]
        {
            // A table that could not be read has its own fault.
            if let Some(place) = tables.get(name).filter(|_| !top.faults.has_any_under(name))
                && count < least
            {
                place.fail::<()>(format_args!("must offer at least {least}, and offers {count}"));
            }
        }
        let catalog = catalog.indexed();
        catalog.check_size(top.faults);
        catalog
    }
}

fn table<K: CatalogId, V>(listed: &Listed<K>, read: impl Fn(&Place) -> Option<V>) -> Table<K, V> {
    let entries = listed.ids.iter().zip(&listed.places);
    Table(entries.filter_map(|(&id, place)| Some((id, read(place)?))).collect())
}

fn named(place: &Place) -> Option<Named> {
    Some(Named { name: required_name(&place.fields(&["name"]), "name") })
}

fn kinds(tables: &Fields) -> IndexMap<Kind, Named> {
    let ids: Vec<_> = Kind::ALL.iter().map(|kind| kind.as_str()).collect();
    let Some(kinds) = tables.get("kinds").map(|it| it.fields(&ids)) else { return IndexMap::new() };
    Kind::ALL.iter().filter_map(|&kind| Some((kind, named(&kinds.get(kind.as_str())?)?))).collect()
}
