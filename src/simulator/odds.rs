//! The odds in battle of each kind of fighter, and each type of creature, against each other.

use super::server::Server;
use super::{Setup, builds};
use crate::rules::{Kind, Side, Word};
use crate::world::Caller::Admin;
use crate::world::Sort;
use crate::world::commands::{
    AcceptBattle, CreateCreature, MakeStrike, PrepareSpell, ProposeBattle, Train,
};
use crate::world::{Battle, EventData, Id, Refusal};

/// Battles for each first mover. Strikes roll no dice, so one of each gives fighters' exact odds.
const FIGHTER_BATTLES: u32 = 1;
const CREATURE_BATTLES: u32 = 100;
/// The percentages of the budget that the creatures compared spend on attack and on defense.
const MIDDLING_BUILD: [u64; 2] = [42, 18];

/// The share of battles that one side wins against another. What neither wins is drawn.
#[derive(Clone, serde::Serialize)]
pub struct Odds {
    pub side: String,
    pub against: String,
    pub wins: f64,
}

pub fn of_kinds(setup: &Setup) -> Result<Vec<Odds>, Refusal> {
    let mut server = Server::found(setup.game.clone(), setup.seed)?;
    let mut entrants = Vec::new();
    for &kind in Kind::ALL {
        let fighter = server.call(Admin, builds::fighter(&server, kind, &[]))?;
        entrants.push((kind.to_string(), fighter.id));
    }
    tournament(&mut server, &entrants, FIGHTER_BATTLES)
}

/// Between creatures of one build at the earliest level of evolution, one of which has no type.
pub fn of_types(setup: &Setup) -> Result<Vec<Odds>, Refusal> {
    if !setup.has_creatures() {
        return Ok(Vec::new());
    }
    let mut game = setup.game.clone();
    // They are worth no experience, so that every battle is between the same two.
    game.rules.creatures.experience_value_step = 0;
    let mut server = Server::found(game, setup.seed)?;
    let level = server.rules().entry.min_evolution_level.max(2);
    let mut entrants = Vec::new();
    let types = Vec::from_iter(setup.game.catalog.types.offered().map(|(id, _)| id));
    for element in types.into_iter().map(Some).chain([None]) {
        let build = builds::creature(&server, MIDDLING_BUILD, element);
        let mut creature = server.call(Admin, CreateCreature { experience_value: 0, ..build })?;
        while let Some(needed) = creature.next_level_experience
            && creature.figures.level < level
        {
            let experience = needed - creature.figures.experience;
            creature = server.call(Admin, Train { creature: creature.id, experience })?.creature;
        }
        entrants.push((element.map_or("no_type".into(), |it| it.to_string()), creature.id));
    }
    tournament(&mut server, &entrants, CREATURE_BATTLES)
}

fn tournament(
    server: &mut Server,
    entrants: &[(String, Id)],
    battles: u32,
) -> Result<Vec<Odds>, Refusal> {
    let mut all = Vec::new();
    for (place, (one, challenger)) in entrants.iter().enumerate() {
        for (other, opponent) in &entrants[place + 1..] {
            let wins = series(server, [*challenger, *opponent], battles)?;
            all.push(Odds {
                side: one.clone(),
                against: other.clone(),
                wins: wins[Side::Challenger],
            });
            all.push(Odds {
                side: other.clone(),
                against: one.clone(),
                wins: wins[Side::Opponent],
            });
        }
    }
    let place = |name: &str| entrants.iter().position(|entrant| entrant.0 == name);
    all.sort_by_key(|odds| (place(&odds.side), place(&odds.against)));
    Ok(all)
}

/// Each side's share of wins, over as many battles in which it moved first as second.
fn series(server: &mut Server, pair: [Id; 2], battles: u32) -> Result<[f64; 2], Refusal> {
    let (mut started_by, mut wins) = ([0; 2], [0; 2]);
    while started_by != [battles; 2] {
        let (first, winner) = battle(server, pair)?;
        if let Some(first) = first.filter(|&first| started_by[first] < battles) {
            started_by[first] += 1;
            winner.into_iter().for_each(|winner| wins[winner] += 1);
        }
        server.pass(server.rules().fights.rematch_seconds)?;
    }
    Ok(wins.map(|wins: u32| f64::from(wins) / f64::from(2 * battles)))
}

/// Who moved first, and who won. Only a wizard can do better than `auto`, so only it is played here.
fn battle(server: &mut Server, pair: [Id; 2]) -> Result<(Option<Side>, Option<Side>), Refusal> {
    let auto = pair.map(|id| !server.fighter(id).is_ok_and(|it| it.kind == Kind::Wizard));
    let proposal = ProposeBattle { challenger: pair[0], opponent: pair[1], auto: auto[0] };
    let id = server.call(Admin, proposal)?.id;
    let mut battle = server.call(Admin, AcceptBattle { battle: id, auto: auto[1] })?;
    while let Some(side) = battle.to_move {
        battle = wizards_move(server, pair[side], pair[side.other()])?
            .ok_or(Refusal::NotLive(Sort::Battle))?;
    }
    let first = server.take_news().find_map(|news| match news.event.what {
        EventData::Battle(started) => started.to_move,
        _ => None,
    });
    Ok((first, battle.winner))
}

/// Prepares a spell, unless bare strikes would end the battle sooner.
fn wizards_move(server: &mut Server, attacker: Id, target: Id) -> Result<Option<Battle>, Refusal> {
    let rules = &server.rules().strikes;
    let left = server.fighter(target)?.hit_points;
    let strikes = |damage| if damage == 0 { u64::from(u32::MAX) } else { left.div_ceil(damage) };
    let spells = strikes(rules.damage.wizard_prepared);
    let turns_with_spells = if rules.spell_is_spent { 2 * spells } else { 1 + spells };
    if server.fighter(attacker)?.spell_prepared || strikes(rules.damage.wizard) < turns_with_spells
    {
        Ok(server.call(Admin, MakeStrike { attacker, target })?.made.battle)
    } else {
        Ok(server.call(Admin, PrepareSpell(attacker))?.made.battle)
    }
}
