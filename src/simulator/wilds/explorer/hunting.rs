//! Where a bot explores, and what it does with the creature that it meets.

use std::collections::BTreeSet;

use super::Explorer;
use crate::rules::Side;
use crate::rules::catalog::{RegionId, SpeciesId};
use crate::rules::teams::{Choice, Member};
use crate::simulator::server::Server;
use crate::simulator::wilds::own_team::{CAREFUL, Position};
use crate::simulator::wilds::scene::{Scene, pace};
use crate::world::Refusal;
use crate::world::commands::{DeleteCreature, ExploreRegion};

/// It keeps out of a region whose weakest creatures are this many levels above its strongest.
const TOO_STRONG_BY: u64 = 4;
/// While it can gain experience, it leaves the hardest region only for such a share of new species.
const WORTH_A_DETOUR: f64 = 0.1;

/// A region whose key the bot has.
#[derive(Clone, Copy)]
pub struct OpenRegion {
    id: RegionId,
    lowest_level: u64,
    /// The chance of meeting a species that is not in the collection, and can be caught.
    pub missing: f64,
}

impl Explorer {
    pub fn open_regions(&self, server: &Server) -> Vec<OpenRegion> {
        let (catalog, inventory) = (server.catalog(), server.inventory(self.id));
        let collection = self.collection(server);
        let is_wanted = |id: &SpeciesId| {
            !collection.contains(id)
                && catalog.species.get(id).is_some_and(|it| it.catch_chance > 0.0)
        };
        let regions = catalog.regions.offered();
        let open = regions.filter(|(_, it)| it.needs.is_none_or(|key| inventory.quantity(key) > 0));
        let describe = open.map(|(id, it)| {
            let weights = it.species.iter().filter(|(id, _)| catalog.species.offers(**id));
            let all: f64 = weights.clone().map(|(_, &it)| f64::from(it)).sum();
            let missing: f64 =
                weights.filter(|(id, _)| is_wanted(id)).map(|(_, &it)| f64::from(it)).sum();
            OpenRegion { id, lowest_level: it.levels[0].into(), missing: missing / all.max(1.0) }
        });
        describe.collect()
    }

    pub(super) fn explore(&mut self, scene: &mut Scene) -> Result<bool, Refusal> {
        let server = &scene.server;
        let can_train = server.allowance(Some(self.id)).experience != Some(0);
        let can_catch = self.lures(server) > 0 && server.may_create(self.id);
        let mut regions = self.open_regions(server);
        regions.retain(|it| can_train || can_catch && it.missing > 0.0);
        if regions.is_empty() {
            return Ok(false);
        }

        let (collection, stable) = (self.collection(server), self.stable(server));
        let is_missing = |id| !collection.contains(&id);
        let easiest = regions.iter().map(|it| it.lowest_level).min().filter(|_| can_train);
        regions.retain(|it| {
            it.lowest_level < stable.highest_level() + TOO_STRONG_BY
                || Some(it.lowest_level) == easiest
        });
        let richest = (regions.iter().max_by(|a, b| a.missing.total_cmp(&b.missing)))
            .filter(|it| can_catch && (!can_train || it.missing >= WORTH_A_DETOUR));
        let Some(&region) = richest.or(regions.iter().max_by_key(|it| it.lowest_level)) else {
            return Ok(false);
        };
        let needs_room = can_catch && region.missing > 0.0 && !stable.has_room();
        if let Some(spare) = stable.spare(is_missing).filter(|_| needs_room) {
            scene.server.call(self.bot.caller(), DeleteCreature(spare))?;
            return scene.spend(pace::ERRAND).map(|()| true);
        }

        if self.wilds_team.field(stable.for_the_wilds(is_missing), scene)? {
            scene.spend(pace::ERRAND)?;
        }
        let command = ExploreRegion { team: self.wilds_team.id()?, region: region.id, auto: false };
        scene.server.call(self.bot.caller(), command)?;
        self.wilds_team.play_battle(scene, |position, dice| {
            let wild = position.board.active(Side::Opponent);
            let to_catch = || catching(position, wild).filter(|_| is_missing(wild.species));
            let to_flee = || (!can_train && !position.board.is_replacing()).then_some(Choice::Flee);
            to_catch().or_else(to_flee).or_else(|| position.choice_of(CAREFUL, dice))
        })?;
        Ok(true)
    }

    fn collection(&self, server: &Server) -> BTreeSet<SpeciesId> {
        server.inventory(self.id).collection.iter().map(|it| it.species_id).collect()
    }
}

/// The hardest hit that would leave the creature standing, or else the best lure. `None` with no lure.
fn catching(position: &Position, wild: &Member) -> Option<Choice> {
    let options = position.turn.options();
    let lures =
        options.iter().filter_map(|it| Some((it.chance.filter(|&it| it > 0.0)?, it.choice)));
    let (_, lure) = lures.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let is_weak = wild.hit_points <= wild.max_hit_points / 3;
    let hits = options.iter().filter_map(|it| Some((it.damage?, it.choice)));
    let safe = hits.filter(|&(damage, _)| !is_weak && (1..wild.hit_points).contains(&damage));
    Some(safe.max_by_key(|&(damage, _)| damage).map_or(lure, |(_, hit)| hit))
}
