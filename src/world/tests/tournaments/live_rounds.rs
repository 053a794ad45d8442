//! Live tournaments reach their end, whatever their entrants and the world do.

use serde_json::json;

use super::{Yard, live};
use crate::rules::Side;
use crate::rules::tournament::{DecidedBy, Format};
use crate::world::commands::*;
use crate::world::*;

/// Two teams whose battles have begun.
fn begun(rules: &str, deals: Option<u8>) -> (Yard, Id, [Id; 2]) {
    let mut yard = Yard::with_teams(rules);
    let pair = [(); 2].map(|()| yard.team_taking(&["tap"]));
    let id = yard.begin(live(Format::Knockout, &pair, deals));
    yard.finish_steps();
    (yard, id, pair)
}

fn set_access(yard: &mut Yard, access: &str) {
    yard.must(AmendRules(json!({"entry": {"access": access}}).into()));
}

#[test]
fn a_round_waits_for_its_battles_and_the_next_for_round_seconds() {
    let mut yard = Yard::with_teams("");
    let teams = ["slam", "tap", "tap"].map(|it| yard.team_taking(&[it]));
    let settings = live(Format::RoundRobin, &teams, None);
    let id = yard.begin(CreateTournament { round_seconds: 5, ..settings });
    for round in 1..=3 {
        assert_eq!(yard.tournament(id).next_round_at, Some(yard.in_seconds(5)));
        assert_eq!(yard.wait(4), []);
        assert_eq!(yard.wait(1), [EventType::BattleProposed, EventType::BattleStarted]);
        assert_eq!(yard.wait(9), []);
        let it = yard.tournament(id);
        assert_eq!((it.round, it.next_round_at), (Some(round), None));
        let battle = yard.battles_in(id).remove(0);
        yard.play_by_hand(battle.id, &battle.sides.map(|it| (it.who.id, "slam")));
        yard.assert_sound();
        yard.finish_steps();
    }
    assert!(yard.tournament(id).has_ended());
    assert_eq!((yard.table(id)[0].entrant.id, yard.table(id)[0].points), (teams[0], 2));
}

#[test]
fn with_nobody_present_it_ends_in_bounded_steps_even_in_a_closed_and_full_world() {
    let mut yard = Yard::with_teams("");
    let players = [(); 25].map(|()| yard.player());
    let settings = live(Format::Knockout, &[], Some(10));
    let id = yard.begin(CreateTournament { enter_everyone: true, house_fill: 28, ..settings });
    assert!(players.iter().all(|it| {
        yard.world.teams(&TeamFilter { owner: it.id(), search: None }, None, 9).items.len() == 1
    }));
    set_access(&mut yard, "closed");
    yard.moment.max_entities = yard.world.room_taken();

    let began = yard.moment.now;
    while !yard.tournament(id).has_ended() {
        let (at, due) = yard.world.next_deadline().expect("nothing will move it on");
        yard.moment.now = yard.moment.now.max(at);
        // A step stops after the match that fills it, whose 20 battles write two things each.
        assert!(yard.size_of(RunDeadline(due)) <= limits::STEP + 42);
    }
    assert!(yard.moment.now < began.plus_seconds(5 * 20 + 1));
    assert_eq!(yard.matches(id).len(), 27);
    assert_eq!(yard.world.report(yard.world.tournament_state(id).unwrap()).winners.len(), 1);
    yard.assert_sound();
}

#[test]
fn an_entry_holds_room_for_its_battles() {
    let mut yard = Yard::with_teams("");
    let pair = [(); 2].map(|()| yard.team_taking(&[]));
    let before = yard.world.room_taken();
    yard.moment.max_entities = before + 1 + 2 * 13 - 1;
    let id = yard.must(live(Format::Knockout, &pair[..1], Some(3))).tournament.id;
    let enter = Enter { tournament: id, entrant: pair[1], skill: None };
    assert!(matches!(yard.refusal(Caller::Admin, enter), Refusal::LimitReached(_)));
    yard.must(CancelTournament(id));
    assert_eq!(yard.world.room_taken(), before);
}

#[test]
fn closing_and_reopening_the_world_does_not_move_its_clock() {
    let (mut yard, id, [ada, bo]) = begun("", None);
    let battle = yard.battles_in(id).remove(0);
    set_access(&mut yard, "closed");
    yard.wait(4);
    assert!(yard.make_move(battle.id, ada, "tap"));
    set_access(&mut yard, "players");
    assert_eq!(yard.world.battle(battle.id).unwrap().expires_at, battle.expires_at);
    assert_eq!(yard.wait(6), [EventType::BattleTurn]);
    assert!(yard.make_move(battle.id, bo, "tap"));
    assert_eq!(yard.wait(9), []);
    assert_eq!(yard.wait(1), [EventType::BattleTurn]);
}

#[test]
fn downtime_gives_back_one_whole_turn_of_its_own_length() {
    let (mut yard, id, _) = begun("battles.turn_seconds = 600", None);
    yard.moment.now = yard.in_seconds(3_600);
    yard.must(ResumeClocks);
    assert_eq!(yard.battles_in(id)[0].expires_at, Some(yard.in_seconds(10)));
    assert_eq!(yard.wait(9), []);
    assert_eq!(yard.wait(1), [EventType::BattleTurn]);
}

#[test]
fn its_battles_ignore_the_limit_standing_orders_and_rematch_waits() {
    let (mut yard, id, [ada, bo]) = begun("fights.rematch_seconds = 600", Some(10));
    assert_eq!(yard.battles_in(id).len(), 20);
    yard.must(Forfeit { battle: yard.battles_in(id)[0].id, side: ada });
    yard.must(EditTeam { team: bo, name: None, members: None, auto_accept: Some(true) });
    let proposed = yard.must(ProposeBattle { challenger: ada, opponent: bo, auto: false });
    assert_eq!(proposed.status, BattleStatus::Active);

    let second = yard.begin(live(Format::Knockout, &[ada, bo], None));
    yard.finish_steps();
    assert!(Side::BOTH.into_iter().all(|side| yard.battles_in(second)[0].waits_for(side)));
    assert_eq!(yard.world.team(bo).unwrap().wins, 0);
}

#[test]
fn each_deal_is_played_twice_with_the_teams_swapped() {
    let mut yard = Yard::playing(&crate::rules::Game::built_in("wilds").unwrap(), 0);
    let pair = [(); 2].map(|()| yard.team_taking(&[]));
    let id = yard.begin(live(Format::Knockout, &pair, Some(3)));
    yard.finish_steps();
    let battles = yard.battles_in(id);
    let dealt = |battle: &Battle, side: Side| {
        let teams = battle.teams.clone().unwrap();
        (teams.board.lineups[side].clone(), teams.open_moves.unwrap()[side].clone())
    };
    for (deal, both) in (1..).zip(battles.chunks(2)) {
        assert!(both.iter().all(|it| it.fixture.as_ref().unwrap().deal == Some(deal)));
        assert_eq!(both[0].sides, both[1].sides);
        assert_ne!(dealt(&both[0], Side::Challenger), dealt(&both[0], Side::Opponent));
        for side in Side::BOTH {
            assert_eq!(dealt(&both[0], side), dealt(&both[1], side.other()));
        }
    }
    assert_ne!(dealt(&battles[0], Side::Challenger), dealt(&battles[2], Side::Challenger));
}

#[test]
fn a_level_match_goes_by_hit_points_and_a_forfeit_keeps_none() {
    let (mut yard, id, [ada, bo]) = begun("teams.size = 1", Some(1));
    let battles = yard.battles_in(id);
    assert!(yard.make_move(battles[0].id, ada, "tap") && yard.make_move(battles[0].id, bo, "tap"));
    yard.play_by_hand(battles[0].id, &[(ada, "slam"), (bo, "tap")]);
    yard.must(Forfeit { battle: battles[1].id, side: ada });

    assert_eq!(yard.last_result(id), (Some(bo), MatchStatus::Played));
    let score = yard.matches(id)[0].teams.clone().unwrap();
    assert_eq!((score.won, score.decided_by), ([1, 1], Some(DecidedBy::HitPoints)));
    assert!(yard.table(id).iter().all(|it| it.bouts_won == 1));
}

#[test]
fn one_who_leaves_in_any_way_loses_by_walkover_whatever_the_score() {
    let ways: [fn(&mut Yard, Id, Id, Id); 5] = [
        |yard, tournament, entrant, _| yard.must(Withdraw { tournament, entrant }),
        |yard, _, team, _| yard.must(DeleteTeam(team)),
        |yard, _, _, player| yard.must(DeletePlayer(player)),
        |yard, _, _, subject| _ = yard.must(BeginErasure { subject, may_have_lived: false }),
        |yard, _, _, player| {
            yard.must(EditPlayer { suspended: Some(true), ..EditPlayer::of(player) });
        },
    ];
    for leave in ways {
        let (mut yard, id, [ada, bo]) = begun("", Some(2));
        for battle in &yard.battles_in(id)[..3] {
            yard.must(Forfeit { battle: battle.id, side: bo });
        }
        let player = yard.world.team(ada).unwrap().owner;
        leave(&mut yard, id, ada, player);
        yard.assert_sound();
        assert_eq!(yard.last_result(id), (Some(bo), MatchStatus::Walkover));
        yard.finish_steps();
        assert!(yard.tournament(id).has_ended() && yard.battles_in(id).is_empty());
        assert_eq!((yard.table(id)[0].entrant.id, yard.table(id)[0].bouts_won), (bo, 4));
    }
}

#[test]
fn cancelling_calls_off_every_battle_though_teams_go_between_its_steps() {
    let mut yard = Yard::with_teams("");
    let teams = [(); 8].map(|()| yard.team_taking(&[]));
    let id = yard.begin(live(Format::Knockout, &teams, Some(2)));
    yard.finish_steps();
    with_step_size(4, || yard.must(DeleteTournament(id)));
    let left = yard.battles_in(id);
    assert_eq!(left.len(), 12);
    yard.must(DeleteTeam(left[0].sides[0].who.id));
    for battle in &left[8..] {
        yard.must(Forfeit { battle: battle.id, side: battle.sides[0].who.id });
    }
    yard.assert_sound();
    yard.finish_steps();
    let counts = [EventType::BattleCancelled, EventType::MatchCancelled, EventType::MatchFinished];
    assert_eq!(counts.map(|it| yard.count(it)), [12, 4, 0]);
    yard.assert_sound();
}
