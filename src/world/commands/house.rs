//! The house: its fighters and their doubles, wild creatures, and its tournaments.

use super::people;
use crate::rules::tournament::Format;
use crate::rules::{CupSchedule, Game, LadderSchedule, Name};
use crate::world::Repeat;
use crate::world::calendar::TURNOVER;
use crate::world::play::tournaments::{closing, filling, series};
use crate::world::play::{battles, turns};
use crate::world::prelude::*;
use crate::world::tasks;

/// Enough for any stake of the built-in rulesets. It never changes.
const WEALTH: u64 = 1_000;
const CUP_ROUND_SECONDS: u64 = 60;

/// Updates the house to match this game.
pub(super) fn keep(draft: &mut Draft, game: &Game) -> Result<(), Refusal> {
    keep_fighters(draft, game)?;
    let (house, theme) = (game.rules.house, &game.catalog.theme);
    let season = match house.ladder {
        LadderSchedule::None => None,
        LadderSchedule::Weekly => Some(Repeat::Weekly),
        LadderSchedule::Monthly => Some(Repeat::Monthly),
    };
    let cup = match house.cup {
        CupSchedule::None => None,
        CupSchedule::Daily => Some(Repeat::Daily),
        CupSchedule::Weekly => Some(Repeat::Weekly),
    };
    let matches_per_day = house.matches_per_day as u16;
    let for_teams = |repeat: Option<Repeat>| repeat.filter(|_| house.teams);
    for (name, format, kind, repeat, first_prize) in [
        (&theme.ladder_name, Format::Ladder, BattleKind::Fighters, season, house.ladder_prize),
        (
            &theme.creature_ladder_name,
            Format::Ladder,
            BattleKind::Creatures,
            season.filter(|_| !house.teams),
            house.creature_ladder_prize,
        ),
        (&theme.cup_name, Format::Knockout, BattleKind::Fighters, cup, house.cup_prize),
        (
            &theme.team_ladder_name,
            Format::Ladder,
            BattleKind::Teams,
            for_teams(season),
            house.team_ladder_prize,
        ),
        (
            &theme.team_cup_name,
            Format::Knockout,
            BattleKind::Teams,
            for_teams(cup),
            house.team_cup_prize,
        ),
    ] {
        let prizes = [1, 2, 4]
            .map(|part| first_prize / part)
            .into_iter()
            .filter(|&prize| prize > 0)
            .collect();
        match unfinished(draft, format, kind) {
            Some(mut state) if state.tournament.series.map(|it| it.repeat) == repeat => {
                let it = &mut state.tournament;
                if (&it.name, &it.prizes, it.matches_per_day) != (name, &prizes, matches_per_day) {
                    (it.name, it.prizes, it.matches_per_day) =
                        (name.clone(), prizes, matches_per_day);
                    draft.put(state);
                }
                continue;
            }
            Some(state) => _ = closing::cancel(draft, state)?,
            None => {}
        }
        let Some(repeat) = repeat else { continue };
        let id = draft.new_id();
        let tournament = Tournament {
            host: Some(Id::ADMIN),
            house: true,
            series: Some(Series { id, repeat, counted_from: TURNOVER, utc_offset: None }),
            round_seconds: if format == Format::Knockout { CUP_ROUND_SECONDS } else { 0 },
            matches_per_day,
            prizes,
            house_fill: (kind == BattleKind::Teams).then_some(filling::FULL_CUP),
            ..Tournament::new(id, name.clone(), format, kind, draft.now)
        };
        series::open(draft, tournament, Time::default())?;
    }
    Ok(())
}

fn unfinished(draft: &Draft, format: Format, kind: BattleKind) -> Option<TournamentState> {
    let newest_first = draft.world.index.group(Group::CurrentHouseTournaments).iter().rev();
    let mut states = newest_first.filter_map(|&id| draft.tournament_state(id).ok());
    let newest = states.find(|it| (it.tournament.format, it.tournament.kind) == (format, kind))?;
    (!newest.tournament.has_ended()).then(|| newest.clone())
}

fn keep_fighters(draft: &mut Draft, Game { rules, catalog }: &Game) -> Result<(), Refusal> {
    let mut missing: Vec<_> = (0..rules.house.fighters as u8).collect();
    for id in draft.world.index.members(Group::HouseFighters, None) {
        if draft.is_leaving(id, None) {
            continue;
        }
        let role = draft.dossier(id)?.fighter.role;
        match missing.iter().position(|&number| role == Role::House(number)) {
            Some(place) => {
                rename(draft, id, rules::house_name(catalog, missing.remove(place).into()).0)?
            }
            None => tasks::begin(draft, TaskKind::Deletion, id)?,
        }
    }
    let levels = rules::house_levels(
        missing.len(),
        catalog.skills.len(),
        rules.fights.skill_total,
        draft.luck(),
    );
    for (number, skills) in missing.into_iter().zip(levels) {
        let (name, kind) = rules::house_name(catalog, number.into());
        let Some(age) = free_age(draft, &name, 24 + u16::from(number) * 7 % 31) else { continue };
        let id = draft.new_id();
        let person = Person {
            id,
            name,
            age,
            wealth: WEALTH,
            owner: Some(Id::ADMIN),
            owner_name: None,
            metadata: None,
            created_at: draft.now,
        };
        let fighter = Fighter::new(person, kind, rules.strikes.hit_points);
        let fighter = Fighter { auto_accept: true, role: Role::House(number), ..fighter };
        draft.put(Dossier { fighter, skills, last_fights: None, benched: false });
        draft.emit(EventData::FighterCreated(draft.fighter(id)?));
    }
    Ok(())
}

/// The first age from `least` at which the name is free. A player may have taken the name first, and
/// a theme may list it twice.
fn free_age(draft: &Draft, name: &Name, least: u16) -> Option<u16> {
    let key = name.key();
    let house = draft.members(Group::HouseFighters).filter_map(|id| draft.dossier(id).ok());
    let taken =
        Vec::from_iter(house.filter(|it| it.fighter.name.key() == key).map(|it| it.fighter.age));
    let is_free =
        |age: &u16| !taken.contains(age) && people::check_name(draft, name, *age, None).is_ok();
    (least..=rules::MAX_AGE).find(is_free)
}

fn rename(draft: &mut Draft, id: Id, name: Name) -> Result<(), Refusal> {
    let fighter = &draft.dossier(id)?.fighter;
    if fighter.name != name
        && let Some(age) = free_age(draft, &name, fighter.age)
    {
        let renamed = draft.edit_fighter(id, |it| (it.name, it.age) = (name, age))?;
        draft.emit(EventData::FighterUpdated(renamed));
    }
    Ok(())
}

/// Creates a temporary copy of a house fighter for one battle. Battles do not use levels.
pub(super) fn double(draft: &mut Draft, original: Id) -> Result<Combatant, Refusal> {
    let mut fighter = draft.dossier(original)?.fighter.clone();
    if let Role::House(number) = fighter.role {
        fighter.role = Role::Double(number);
    }
    fighter.id = draft.new_id();
    let double = Combatant::from(&fighter);
    draft.put(Dossier { fighter, skills: Default::default(), last_fights: None, benched: false });
    Ok(double)
}

pub struct Explore {
    pub creature: Id,
    pub auto: bool,
}

impl Check for Explore {
    type Plan = Creature;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let creature = draft.own_creature(self.creature)?;
        if !draft.rules.house.wild_creatures {
            return Err(Refusal::NoWildCreatures);
        }
        let explorer = Combatant::from(&creature);
        draft.check_not_suspended(explorer.who.clone(), explorer.owner)?;
        explorer.check_not_in_battle()?;
        draft.check_room()?;
        Ok(creature)
    }
}

impl Command for Explore {
    type Output = Battle;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.creature]
    }

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let creature = self.check(draft)?;
        let (species, it) = rules::wild_creature(draft.catalog, creature.figures, draft.luck());
        let wild = Creature {
            id: draft.new_id(),
            nickname: None,
            figures: it.figures,
            hit_points: it.figures.max_hit_points,
            next_level_experience: None,
            element: it.element,
            evolution: it.element.map(|element| Evolution {
                level: it.figures.level,
                species: species.clone(),
                element,
            }),
            species,
            battle_id: None,
            owner: Some(Id::ADMIN),
            owner_name: None,
            metadata: None,
            benched: false,
            auto_accept: true,
            role: Role::Wild,
            breed: None,
            created_at: draft.now,
        };
        let sides = [(&creature, self.auto), (&wild, true)]
            .map(|(it, auto)| Combatant::from(it).contender(auto));
        draft.put(wild);
        let battle = battles::propose(draft, BattleKind::Creatures, sides);
        turns::start_battle(draft, battle)
    }
}
