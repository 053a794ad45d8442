//! Making up what hosts and entrants do.

use super::Move;
use super::choosing::{Focus, any, one_of};
use crate::engine::tests::auditor::Auditor;
use crate::rules::tournament::Format;
use crate::rules::{Luck, Name, Word};
use crate::world::commands::CreateTournament;
use crate::world::{BattleKind, Id, Repeat, TournamentStatus};

/// A move, with what it is about.
pub(super) fn make_up(luck: &mut Luck, known: &Auditor, focus: Focus) -> (Id, Move) {
    let sort = luck.below(100);
    let suited = known.tournaments.iter().filter(|(_, it)| match sort {
        10..35 => it.takes_entries(),
        35..42 => it.said.status == TournamentStatus::Open,
        48..53 => it.has_ended(),
        64..92 => it.is_a_ladder() && it.said.status == TournamentStatus::Running,
        _ => !it.has_ended(),
    });
    let is_of_teams = focus == Focus::TournamentsOfTeams;
    let has_deals = known.tournaments.values().any(|it| it.said.deals.is_some() && !it.has_ended());
    if is_of_teams && !has_deals && luck.chance(0.05) {
        return (Id::ADMIN, Move::Host(contest_of_deals(luck, known)));
    }
    let suited = suited.filter(|(_, it)| !is_of_teams || it.said.kind == BattleKind::Teams);
    let suited = Vec::from_iter(suited.map(|(&id, _)| id));
    let id = match luck.pick(&suited) {
        Some(&id) if luck.chance(0.9) => id,
        _ => any(luck, known.tournaments.keys()),
    };
    let Some(tournament) = known.tournaments.get(&id) else { return host(luck, known, focus) };

    let (kind, is_hosted) = (tournament.said.kind, !tournament.said.house);
    let (newcomer, entrant) = (contestant(luck, known, kind), any(luck, tournament.entries.keys()));
    // The house's entries would take most of the draws.
    let real = Vec::from_iter(tournament.field().filter(|id| known.teams.contains_key(id)));
    let entrant = if is_of_teams && !real.is_empty() && luck.chance(0.9) {
        one_of(luck, &real)
    } else {
        entrant
    };
    let skill = one_of(luck, &known.catalog.skills);
    let maybe = luck.chance(if kind == BattleKind::Fighters { 0.5 } else { 0.03 }).then_some(skill);
    let auto = luck.chance(if kind == BattleKind::Teams { 0.3 } else { 0.03 });
    let in_ladders = Vec::from_iter(known.matches.iter().filter(|(_, it)| it.round.is_none()));
    match (sort, luck.pick(&in_ladders)) {
        (0..10, _) if luck.below(10) >= known.tournaments.len() as u64 / 2 => {
            host(luck, known, focus)
        }
        (35..42, _) if is_hosted => (id, Move::Start(id)),
        (42..46, _) if is_hosted => (id, Move::Finish(id)),
        (46..48, _) if is_hosted => (id, Move::Cancel(id)),
        (48..54, _) if is_hosted => (id, Move::Delete(id)),
        (54..58, _) => (entrant, Move::Seal(id, entrant, skill)),
        (58..64, _) => (one_of(luck, &[entrant, entrant, id]), Move::Withdraw(id, entrant)),
        (64..92, _) if entrant != Id::LAST => (entrant, Move::Draw(id, entrant, maybe, auto)),
        (92.., Some(&(&id, drawn))) => (drawn.sides[0], Move::Play(id, skill)),
        _ => (newcomer, Move::Enter(id, newcomer, maybe)),
    }
}

fn contestant(luck: &mut Luck, known: &Auditor, kind: BattleKind) -> Id {
    match kind {
        BattleKind::Fighters => any(luck, known.fighters.keys()),
        BattleKind::Creatures => any(luck, known.creatures.keys()),
        BattleKind::Teams => any(luck, known.teams.keys()),
    }
}

/// One that starts soon with a full field. Few of the random ones get as far as a match of deals.
fn contest_of_deals(luck: &mut Luck, known: &Auditor) -> CreateTournament {
    CreateTournament {
        name: Name::trusted("Final"),
        format: one_of(luck, &[Format::Knockout, Format::RoundRobin]),
        kind: BattleKind::Teams,
        starts_at: Some(known.now.plus_seconds(5)),
        ends_at: None,
        round_seconds: 0,
        matches_per_day: 10,
        entries_per_player: 1,
        entrants: Vec::new(),
        prizes: Vec::new(),
        repeat: None,
        utc_offset: 0,
        cycles: 1,
        enter_everyone: luck.coin(),
        house_fill: 5,
        live: true,
        turn_seconds: Some(one_of(luck, &[2, 30])),
        deals: Some(1),
    }
}

/// Only the admin may offer prizes, make a series, or enter what others own.
fn host(luck: &mut Luck, known: &Auditor, focus: Focus) -> (Id, Move) {
    let (format, is_grand) = (one_of(luck, Format::ALL), luck.chance(0.7));
    let kind = match luck.chance(if known.teams.is_empty() { 0.03 } else { 0.45 }) {
        true => BattleKind::Teams,
        false if focus == Focus::TournamentsOfTeams => BattleKind::Teams,
        false if luck.chance(0.7) => BattleKind::Fighters,
        false => BattleKind::Creatures,
    };
    let live =
        luck.chance(if kind == BattleKind::Teams && format != Format::Ladder { 0.7 } else { 0.02 });
    let mut if_live = |chance| luck.chance(if live { chance } else { 0.02 });
    let (has_a_clock, has_deals) = (if_live(0.8), if_live(0.5));
    let repeat =
        (is_grand && luck.chance(0.2)).then(|| one_of(luck, &[Repeat::Daily, Repeat::Weekly]));
    let starts_at = luck.chance(0.6).then(|| known.now.plus_seconds(luck.below(60)));
    let ends = luck.chance(if format == Format::Ladder && repeat.is_none() { 0.6 } else { 0.03 });
    let count = luck.below(if is_grand { 9 } else { 2 });
    let mut entrants = Vec::from_iter((0..count).map(|_| contestant(luck, known, kind)));
    if luck.chance(0.9) {
        entrants.sort();
        entrants.dedup();
        entrants.retain(|&id| !known.is_benched(id) && !known.is_a_stand_in(id));
    }
    let prizes = one_of(luck, &[&[100, 31, 10][..], &[250], &[7, 0, 7, 1]]);
    let settings = CreateTournament {
        name: Name::trusted("Joust"),
        format,
        kind,
        starts_at,
        ends_at: ends.then(|| known.now.plus_seconds(30 + luck.below(200))),
        round_seconds: one_of(luck, &[0, 0, 3, 20]),
        matches_per_day: one_of(luck, &[2, 10]),
        entries_per_player: one_of(luck, &[0, 0, 1, 2]),
        entrants,
        prizes: if is_grand { prizes.to_vec() } else { Vec::new() },
        repeat,
        utc_offset: 0,
        cycles: if format == Format::RoundRobin && !has_deals || luck.chance(0.03) {
            one_of(luck, &[1, 1, 2, 3])
        } else {
            1
        },
        enter_everyone: luck.chance(if !is_grand {
            0.03
        } else if has_deals {
            0.5
        } else {
            0.2
        }),
        house_fill: one_of(luck, &[0, 0, 0, 5]),
        live,
        turn_seconds: has_a_clock.then(|| one_of(luck, &[2, 30, 120])),
        deals: has_deals.then(|| one_of(luck, &[1, 1, 2])),
    };
    (if is_grand { Id::ADMIN } else { any(luck, known.players.keys()) }, Move::Host(settings))
}
