//! Ladders: picking a random opponent and playing the match.

use super::{matches, team_matches};
use crate::rules::Skill;
use crate::rules::tournament::{Duelist, single_bout};
use crate::world::prelude::*;

/// Random picks to try before falling back to a scan. Only a nearly empty ladder needs the scan.
const LOTS: usize = 64;
/// How many entry numbers the scan covers, from a random start.
const COUNTED_OUT: usize = 50_000;

/// Draws an opponent, and plays at once if creatures meet or a skill is named. Teams begin a battle,
/// which the server plays for the asker too if `auto` is set.
pub fn draw(
    draft: &mut Draft,
    state: &TournamentState,
    mut entry: Entry,
    skill: Option<Skill>,
    auto: bool,
) -> Result<Match, Refusal> {
    let tournament = &state.tournament;
    let drawn = lot(draft, state, &entry);
    let wild = match drawn {
        None if meets_the_wild(draft, tournament) => Some(rules::wild_creature(
            draft.catalog,
            matches::duelist(draft, tournament.id, entry.entrant)?.figures,
            draft.luck(),
        )),
        None => return Err(Refusal::NoOpponent),
        Some(_) => None,
    };
    let entrants = [entry.entrant, drawn.unwrap_or_else(|| draft.new_id())];
    entry.draws = entry.draws_on(draft.now.day()) + 1;
    entry.day = draft.now.day();
    entry.last_opponent = entrants[Side::Opponent].fingerprint();
    draft.put(entry);

    let pairing = Pairing {
        id: draft.new_id(),
        tournament: tournament.id,
        slot: None,
        entrants,
        created_at: draft.now,
        teams: None,
    };
    let mut it = draft.pending_match(tournament, &pairing);
    match (tournament.kind, skill) {
        (BattleKind::Fighters, Some(skill)) => play(draft, tournament, it, skill),
        (BattleKind::Fighters, None) => {
            draft.put(pairing);
            draft.emit(EventData::Match(it.clone().into()));
            Ok(it)
        }
        (BattleKind::Teams, _) => {
            draft.emit(EventData::Match(it.into()));
            team_matches::begin(draft, tournament, pairing, Occasion::Ladder, [auto, true])
        }
        (BattleKind::Creatures, _) => {
            let opponent: Duelist = match wild {
                Some((species, wild)) => {
                    it.sides[Side::Opponent].who.name = species;
                    wild
                }
                None => matches::duelist(draft, tournament.id, entrants[Side::Opponent])?,
            };
            let pair =
                [matches::duelist(draft, tournament.id, entrants[Side::Challenger])?, opponent];
            matches::decide_by_duel(draft, &mut it, pair);
            Ok(matches::settle(draft, tournament, it))
        }
    }
}

/// Whether a wild creature stands in when there is nobody to draw.
fn meets_the_wild(draft: &Draft, tournament: &Tournament) -> bool {
    tournament.kind == BattleKind::Creatures && draft.rules.house.wild_creatures
}

/// Refuses a ladder with nobody to draw. One that is too large for a quick scan is left to [`draw`].
pub fn check_opponents(
    draft: &Draft,
    state: &TournamentState,
    asker: &Entry,
) -> Result<(), Refusal> {
    let drawable = &draft.world.index.tournament(state.tournament.id).drawable;
    if meets_the_wild(draft, &state.tournament) || drawable.len() > limits::VISITED_IN_A_STEP {
        return Ok(());
    }
    let (count, holder) = lots(draft.world, state, asker);
    let mut numbers = drawable.keys().map(|&it| it.into()).chain(state.numbers.into()..count);
    numbers.find_map(holder).map(drop).ok_or(Refusal::NoOpponent)
}

/// How many numbers there are to draw, and the opponent that each gives, if any. The house's
/// fighters follow the entries.
fn lots(
    world: &World,
    state: &TournamentState,
    asker: &Entry,
) -> (u64, impl Fn(u64) -> Option<Id>) {
    let tournament = &state.tournament;
    let has_house = tournament.house && tournament.kind == BattleKind::Fighters;
    let house: Vec<_> = world
        .index
        .members(Group::HouseFighters, None)
        .filter(|&it| has_house && !world.is_leaving(it, None))
        .collect();
    let drawable = &world.index.tournament(tournament.id).drawable;
    let count = u64::from(state.numbers) + house.len() as u64;
    let can_deal = tournament.kind == BattleKind::Teams && world.check_can_deal().is_ok();
    let has_a_side = move |entry: &Entry| match world.entity(entry.entrant) {
        Some(Entity::Team(it)) if entry.copy.is_none() => {
            it.team.dealt && can_deal || world.selected(it).next().is_some()
        }
        _ => true,
    };
    let holder = move |number: u64| match number.checked_sub(state.numbers.into()) {
        Some(place) => Some(house[place as usize]),
        None => {
            let entry = world.entry_by_id(*drawable.get(&(number as u32))?)?;
            let is_own = entry.entrant == asker.entrant
                || asker.player().is_some() && entry.owner == asker.owner;
            let is_in_the_draw = tournament.keeps_leavers_in_the_draw() || world.is_in_play(entry);
            (!is_own && is_in_the_draw && has_a_side(entry)).then_some(entry.entrant)
        }
    };
    (count, holder)
}

/// Picks a random opponent with a different owner, avoiding the last opponent if possible.
fn lot(draft: &mut Draft, state: &TournamentState, asker: &Entry) -> Option<Id> {
    let (count, holder) = lots(draft.world, state, asker);
    // A refused command must not advance the random generator.
    if count <= COUNTED_OUT as u64 && !(0..count).any(|number| holder(number).is_some()) {
        return None;
    }
    let is_fresh = |id: &Id| id.fingerprint() != asker.last_opponent;
    if let Some(drawn) = (0..LOTS).find_map(|_| holder(draft.luck().below(count)).filter(is_fresh))
    {
        return Some(drawn);
    }
    let first = draft.luck().below(count);
    let (fresh, last): (Vec<_>, Vec<_>) =
        (first..count).chain(0..first).take(COUNTED_OUT).filter_map(holder).partition(is_fresh);
    draft.luck().pick(&fresh).or(last.first()).copied()
}

pub fn play(
    draft: &mut Draft,
    tournament: &Tournament,
    mut it: Match,
    skill: Skill,
) -> Result<Match, Refusal> {
    let bout = single_bout(draft.catalog, &matches::levels(draft, &it)?, skill, draft.luck());
    matches::decide_by_bouts(&mut it, vec![bout]);
    Ok(matches::settle(draft, tournament, it))
}

/// Cancels a draw and refunds it to the daily match limit.
pub fn give_back(draft: &mut Draft, tournament: &Tournament, pairing: &Pairing) {
    let asker = draft.entry(tournament.id, pairing.entrants[Side::Challenger]);
    if let Some(entry) = asker.filter(|entry| entry.day == pairing.created_at.day()).cloned() {
        draft.put(Entry { draws: entry.draws.saturating_sub(1), ..entry });
    }
    matches::cancel(draft, tournament, pairing);
}
