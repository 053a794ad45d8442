//! Standings and prizes against a recount of the matches, made from the rule book.

use std::cell::Cell;
use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::rules::Side;
use crate::rules::tournament::Format;
use crate::world::commands::*;
use crate::world::tests::Yard;
use crate::world::tests::steps::for_random_games;
use crate::world::*;

#[derive(Clone, Copy, Default)]
struct Record {
    points: u32,
    played: u32,
    bouts_won: u32,
    out_in_round: Option<u32>,
    has_really_won: bool,
}

fn records(yard: &Yard, tournament: &Tournament, table: &[Standing]) -> BTreeMap<Id, Record> {
    let mut records = BTreeMap::<Id, Record>::new();
    let counted = if tournament.format == Format::Ladder { 1 } else { 2 };
    let matches = yard.matches(tournament.id);
    let left_early = |standing: &&Standing| {
        let own =
            matches.iter().filter(|it| it.sides.iter().any(|it| it.who.id == standing.entrant.id));
        let played = own.filter(|it| it.status == MatchStatus::Played).count() as u32;
        2 * played < (tournament.entries - 1) * tournament.cycles()
    };
    let left = table.iter().filter(|it| it.withdrawn && tournament.format == Format::RoundRobin);
    let void = Vec::from_iter(left.filter(left_early).map(|it| it.entrant.id));
    for it in matches {
        for side in Side::BOTH.into_iter().take(counted) {
            if void.contains(&it.sides[side.other()].who.id) {
                continue;
            }
            let (record, won) =
                (records.entry(it.sides[side].who.id).or_default(), it.winner == Some(side));
            record.points += u32::from(won);
            record.played += u32::from(it.status != MatchStatus::Cancelled);
            record.bouts_won += bouts_won(tournament, it, side);
            record.has_really_won |= won && it.status == MatchStatus::Played;
            record.out_in_round = record.out_in_round.or(it.round.filter(|_| !won));
        }
    }
    records
}

fn bouts_won(tournament: &Tournament, it: &Match, side: Side) -> u32 {
    let for_a_walkover = match (tournament.kind, tournament.deals) {
        (BattleKind::Teams, None) => 1,
        (_, deals) => 2 * u32::from(deals.unwrap_or(1)),
    };
    match (it.status, it.teams.as_deref()) {
        (MatchStatus::Walkover, _) if it.winner == Some(side) => for_a_walkover,
        (MatchStatus::Played, None) => {
            it.bouts.iter().filter(|it| it.winner == side).count() as u32
        }
        // The server played both sides, and kept only the score.
        (MatchStatus::Played, Some(score)) if score.battles.is_empty() => score.won[side].into(),
        (MatchStatus::Played, Some(score)) => {
            score.battles.iter().filter(|it| it.winner == Some(side)).count() as u32
        }
        _ => 0,
    }
}

/// How many members an entrant's prize was split among, going by the events before the finish.
fn payees(yard: &Yard, tournament: Id, entrant: Id) -> u64 {
    let mut members = None;
    for event in &yard.events {
        match &event.what {
            EventData::TeamCreated(it) | EventData::TeamUpdated(it) if it.id == entrant => {
                members = Some(Vec::from_iter(it.members.iter().map(|it| it.creature.id)));
            }
            EventData::CreatureDeleted(gone) => {
                members.iter_mut().for_each(|all| all.retain(|&id| id != gone.who.id));
            }
            EventData::Tournament(it)
                if it.tournament.id == tournament && it.tournament.has_ended() =>
            {
                break;
            }
            _ => {}
        }
    }
    members.map_or(1, |all| all.len() as u64)
}

/// For a tournament that has finished.
pub fn assert_agrees_with_a_recount(yard: &Yard, id: Id) {
    let (tournament, table) = (yard.tournament(id), yard.table(id));
    assert_eq!(
        (tournament.status, table.len()),
        (TournamentStatus::Finished, tournament.entries as usize)
    );
    let (records, house) = (records(yard, tournament, &table), yard.house_fighters());
    let is_made_up = |it: &Standing| {
        let created = yard.events.iter().find(|event| event.seq == it.entrant.id.seq());
        created.is_some_and(|event| event.event_type == EventType::TournamentEntered)
    };
    let record = |it: &Standing| records.get(&it.entrant.id).copied().unwrap_or_default();
    let by_record = |it: Record| match tournament.format {
        Format::Knockout => (it.out_in_round.unwrap_or(u32::MAX), 0),
        Format::RoundRobin => (it.points, it.bouts_won),
        Format::Ladder => (it.points, u32::MAX - it.played),
    };
    let merit = |it: &Standing| (!it.withdrawn, by_record(record(it)));
    let can_win = |it: &Standing| {
        !it.withdrawn && (tournament.format != Format::Ladder || record(it).has_really_won)
    };
    let merits = Vec::from_iter(table.iter().map(merit));
    assert!(merits.iter().rev().is_sorted());
    for standing in &table {
        let it = record(standing);
        assert_eq!(
            (standing.points, standing.played, standing.bouts_won),
            (it.points, it.played, it.bouts_won)
        );
        let better = merits.partition_point(|&other| other > merit(standing));
        let equals = merits.partition_point(|&other| other >= merit(standing)) - better;
        let share = tournament.prizes.iter().skip(better).take(equals).sum::<u64>() / equals as u64;
        let payees = if share > 0 { payees(yard, id, standing.entrant.id) } else { 1 };
        let share = share.checked_div(payees).map_or(0, |each| each * payees);
        let is_paid = can_win(standing)
            && !house.contains(&standing.entrant.id)
            && !(share > 0 && is_made_up(standing));
        assert_eq!(
            (standing.rank, standing.prize),
            (better as u64 + 1, if is_paid { share } else { 0 })
        );
    }
    assert!(table.iter().map(|it| it.prize).sum::<u64>() <= tournament.prizes.iter().sum());
    let is_beaten = |it| tournament.format == Format::Knockout && record(it).out_in_round.is_some();
    let first = table
        .iter()
        .filter(|it| it.rank == 1 && can_win(it) && !is_beaten(it))
        .take(20)
        .map(|it| it.entrant.id);
    assert_eq!(yard.world.tournament_state(id).unwrap().winners, Vec::from_iter(first));
}

#[test]
fn whatever_was_played_every_tournament_reaches_its_end_and_agrees_with_a_recount() {
    let recounted = Cell::new(0);
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        steps.iter().for_each(|&step| _ = yard.play(step));
        let all = yard.world.tournaments(&Default::default(), Id::LAST, 500).items;
        let ids = Vec::from_iter(all.iter().map(|it| it.tournament.id));
        for &id in &ids {
            _ = yard.run(Caller::Admin, StartTournament(id));
            _ = yard.run(Caller::Admin, FinishLadder(id));
        }
        // A live round that nobody plays takes two turns, of up to ten minutes each.
        let goes_on = |yard: &Yard| {
            ids.iter()
                .flat_map(|&id| yard.world.tournament_state(id))
                .any(|it| !it.tournament.has_ended())
        };
        for _ in 0..1_000 {
            if goes_on(&yard) {
                yard.wait(60);
            }
        }
        for id in ids {
            // One of the house's that no player entered has been deleted.
            let Ok(TournamentState { tournament, .. }) = yard.world.tournament_state(id) else {
                continue;
            };
            prop_assert!(tournament.has_ended(), "{tournament:?}");
            if tournament.status == TournamentStatus::Finished {
                assert_agrees_with_a_recount(&yard, id);
                recounted.set(recounted.get() + yard.matches(id).len());
            }
        }
        prop_assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
        Ok(())
    });
    assert!(recounted.get() > 200, "only {} matches were recounted", recounted.get());
}
