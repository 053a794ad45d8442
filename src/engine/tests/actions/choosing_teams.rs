//! Making up what is done with teams and items.

use itertools::Itertools;

use super::choosing::{any, name};
use super::{TeamAction, one_of};
use crate::engine::tests::auditor::Auditor;
use crate::rules::teams::{Choice, Style};
use crate::rules::{Luck, Side, Word};
use crate::world::commands::{CreateTeam, EditTeam, TakeCreature};
use crate::world::{Id, Selection};

fn key_of<'a, K: Copy + 'a>(luck: &mut Luck, keys: impl Iterator<Item = &'a K>) -> K {
    one_of(luck, &Vec::from_iter(keys.copied()))
}

/// An action, with what it is about.
pub(super) fn make_up(luck: &mut Luck, known: &Auditor) -> (Id, TeamAction) {
    let (all, player) = (&known.menagerie, any(luck, known.players.keys()));
    let [team, rival] = [(); 2].map(|()| any(luck, known.teams.keys()));
    let (item, auto) = (key_of(luck, all.items.keys()), luck.chance(0.25));
    let bred = Vec::from_iter(known.creatures.values().filter(|it| it.breed.is_some()));
    let battles = || known.team_battles.iter();
    let active = Vec::from_iter(battles().filter(|it| it.1.game.is_some()).map(|it| *it.0));
    let pending = Vec::from_iter(battles().filter(|it| it.1.game.is_none()).map(|it| *it.0));
    let battle = match luck.chance(0.9).then(|| luck.pick(&pending)).flatten() {
        Some(&id) => id,
        None => any(luck, known.team_battles.keys()),
    };
    let sides = known.team_battles.get(&battle).map_or([team; 2], |it| it.sides);

    match luck.below(100) {
        0..55 if luck.below(3) < active.len() as u64 => {
            let id = if luck.chance(0.03) { battle } else { one_of(luck, &active) };
            choose(luck, known, id)
        }
        0..10 | 55..59 if luck.below(14) >= bred.len() as u64 => {
            let by_admin = luck.coin();
            let take = TakeCreature {
                species: key_of(luck, all.species.keys()),
                nickname: luck.coin().then(|| name(luck)),
                level: luck.chance(if by_admin { 0.8 } else { 0.1 }).then(|| luck.below(9)),
                auto_accept: auto,
            };
            let owner = (by_admin && luck.chance(0.8)).then_some(player);
            (if by_admin { Id::ADMIN } else { player }, TeamAction::Take(take, owner))
        }
        10..18 | 59..62 if luck.below(12) >= known.teams.len() as u64 => {
            let owner = luck.pick(&bred).and_then(|it| it.owner).unwrap_or(player);
            let (name, members) = (name(luck), members(luck, known, owner));
            (owner, TeamAction::Create(CreateTeam { name, members, auto_accept: auto }))
        }
        18..22 | 62..66 => {
            let owner = known.owner_of(team).flatten().unwrap_or(player);
            let name = luck.coin().then(|| name(luck));
            let members = luck.chance(0.8).then(|| members(luck, known, owner));
            (team, TeamAction::Edit(EditTeam { team, name, members, auto_accept: Some(auto) }))
        }
        66 | 67 if known.teams.len() > 3 => (team, TeamAction::Delete(team)),
        22..32 | 68..73 => (team, TeamAction::Propose(team, rival, auto)),
        32..42 | 73..79 if !pending.is_empty() => (sides[1], TeamAction::Accept(battle, auto)),
        79 if luck.coin() => (sides[1], TeamAction::Decline(battle)),
        79 => (sides[0], TeamAction::Cancel(battle)),
        80..83 => (team, TeamAction::Spar(team, one_of(luck, Style::ALL), luck.coin())),
        83..85 => {
            let battle = any(luck, known.team_battles.keys());
            let team = known.team_battles.get(&battle).map_or(team, |it| one_of(luck, &it.sides));
            (team, TeamAction::Forfeit { battle, team })
        }
        85..90 => {
            let earners = known.fighters.keys().filter(|&&id| known.spendable(id) > 0);
            let earner = luck.pick(&Vec::from_iter(earners)).map(|it| **it);
            let fighter = earner.filter(|_| !auto).unwrap_or(any(luck, known.fighters.keys()));
            (fighter, TeamAction::Buy(fighter, item, one_of(luck, &[1, 2, 5, 40])))
        }
        90..94 => (Id::ADMIN, TeamAction::Grant(player, item, one_of(luck, &[-2, -1, 1, 4]))),
        _ => (team, TeamAction::Explore(team, key_of(luck, all.regions.keys()), auto)),
    }
}

/// Mostly a legal list, which is empty for a dealt team.
fn members(luck: &mut Luck, known: &Auditor, owner: Id) -> Vec<Selection> {
    let is_careless = luck.chance(0.1);
    let all = known.creatures.values();
    let mut pool = all.filter(|it| is_careless || it.owner == Some(owner)).collect_vec();
    luck.shuffle(&mut pool);
    if !is_careless {
        pool.retain(|it| it.breed.is_some());
        pool = pool.into_iter().unique_by(|it| it.breed.as_ref().unwrap().species_id).collect();
    }
    pool.truncate(one_of(luck, &[0, 1, 2, 3, 3, 3, 4]));
    let selections = pool.into_iter().map(|it| {
        let mut moves = it.breed.as_ref().map_or(Vec::new(), |it| it.moves.clone());
        if luck.chance(0.05) {
            moves.push(key_of(luck, known.menagerie.moves.keys()));
        }
        luck.shuffle(&mut moves);
        moves.truncate(one_of(luck, &[0, 0, 1, 2, 4]));
        Selection { creature: it.id, moves }
    });
    selections.collect()
}

/// Mostly a legal choice. Some are stale, repeated, illegal, or for the wrong team.
fn choose(luck: &mut Luck, known: &Auditor, battle: Id) -> (Id, TeamAction) {
    let contest = &known.team_battles[&battle];
    let waiting = Vec::from_iter(Side::BOTH.into_iter().filter(|&it| contest.waits_for(it)));
    let side = luck.pick(&waiting).copied().filter(|_| luck.chance(0.92));
    let side = side.unwrap_or(one_of(luck, &Side::BOTH));
    let team = if luck.chance(0.02) { any(luck, known.teams.keys()) } else { contest.sides[side] };
    let side = contest.side_of(team).unwrap_or(side);
    let Some(game) = &contest.game else {
        return (team, TeamAction::Choose { battle, team, turn: 1, choice: Some(Choice::Pass) });
    };
    let mut choices = Vec::from_iter(known.options(battle, side).iter().map(|it| it.choice));
    if luck.chance(0.7) {
        choices.retain(|&it| it != Choice::Flee);
    }
    if luck.chance(0.08) {
        let (all, index) = (&known.menagerie, luck.below(4) as u8);
        let (id, item) = (key_of(luck, all.moves.keys()), key_of(luck, all.items.keys()));
        choices = vec![Choice::Move(id), Choice::Item(item), Choice::Switch(index)];
        choices.extend([Choice::Flee, Choice::Pass]);
    }
    // The auditor could not say whether such a move is legal.
    choices.retain(|&it| !matches!(it, Choice::Move(id) if game.is_in_doubt(side, id)));
    let turn = game.board.turn;
    let turn = if luck.chance(0.05) { one_of(luck, &[turn - 1, turn + 100]) } else { turn };
    (team, TeamAction::Choose { battle, team, turn, choice: luck.pick(&choices).copied() })
}
