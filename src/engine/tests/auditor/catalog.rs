//! The catalog: the order of levels, the chart of types, and what a new catalog changes.

use super::{Auditor, next};
use crate::rules::catalog::sketch::{Sketch, TypeSketch};
use crate::rules::{Element, Skill};
use crate::world::EventData;

impl Auditor {
    /// The order in which a fighter's levels are given and stored: the classic skills as they were
    /// released, and then the rest by id.
    pub fn stored_skills(&self) -> Vec<Skill> {
        let classic = Sketch::classic().skills;
        let mut skills = self.catalog.skills.clone();
        skills.sort_by_key(|id| {
            (classic.iter().position(|it| it == id).unwrap_or(4), id.to_string())
        });
        skills
    }

    pub(super) fn type_of(&self, id: Element) -> Option<&TypeSketch> {
        self.catalog.types.iter().find(|it| it.id == id)
    }

    /// Types that `new` leaves out stay, as retired. Gives the number of changes.
    pub(super) fn replace_catalog(&mut self, mut new: Sketch) -> usize {
        let old = self.catalog.clone();
        let mut left_out = old.types.clone();
        left_out.retain(|it| new.types.iter().all(|kept| kept.id != it.id));
        new.types.extend(left_out.into_iter().map(|it| TypeSketch { retired: true, ..it }));
        if new == old {
            return 0;
        }
        let mut lines = Vec::new();
        if new.skills != old.skills {
            self.count("skills reordered");
            lines.push("skills: reordered".to_owned());
        }
        let of_skills = lines.len();
        for it in &new.types {
            let (change, counted) = match self.type_of(it.id) {
                None => ("added", "types added"),
                Some(was) if it.retired && !was.retired => ("retired", "types retired"),
                Some(was) if was != it => ("changed", "types changed"),
                Some(_) => continue,
            };
            self.count(counted);
            lines.push(format!("types.{}: {change}", it.id));
        }
        let still_offered = |id: &Element| {
            self.type_of(*id).is_some() && new.types.iter().any(|it| it.id == *id && !it.retired)
        };
        let [before, after] =
            [&old, &new].map(|it| it.types.iter().map(|it| it.id).filter(still_offered));
        if before.ne(after) || lines.len() == of_skills && old.types != new.types {
            lines.push("types: reordered".into());
        }
        let said = next!(self, CatalogChanged);
        assert_eq!((&said.changes, said.total as usize), (&lines, lines.len()));
        self.catalog = new;
        lines.len()
    }
}
