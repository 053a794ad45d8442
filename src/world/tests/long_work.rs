//! Commands that affect many entities do bounded work, take effect at once, and finish in steps.

use super::steps::for_random_games;
use super::tournaments::contest;
use super::yard::*;
use crate::rules::tournament::Format;
use crate::rules::{Access, Kind, Skill};
use crate::world::Caller::{Admin, Guest};
use crate::world::commands::*;
use crate::world::*;

const MANY: usize = 3 * limits::STEP;

#[track_caller]
fn finish_in_steps(yard: &mut Yard, first_step: usize) {
    assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
    let steps = [vec![first_step], yard.finish_steps()].concat();
    assert!(steps.len() > 2 && steps.iter().all(|&step| step <= LARGEST_STEP), "{steps:?}");
    assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
}

/// A player, their fighter, and the many running ladders that it shares with a rival.
fn much_entered() -> (Yard, Id, [Id; 2], Vec<Id>) {
    let mut yard = Yard::with("");
    let ada = yard.player();
    let pair = [ada, Admin].map(|owner| yard.fighter(owner, Kind::Fighter, 50, 5));
    let ladders = (0..MANY).map(|_| yard.begin(contest(Format::Ladder, &pair))).collect();
    (yard, ada.id().unwrap(), pair, ladders)
}

#[test]
fn one_who_is_in_many_tournaments_leaves_them_all_at_once_whatever_the_reason() {
    for reason in ["deleted", "erased", "owner deleted", "owner erased", "owner suspended"] {
        let (mut yard, player, [fighter, rival], ladders) = much_entered();
        let name = yard.world.fighter(fighter).unwrap().name.clone();
        let erase = |subject| BeginErasure { subject, may_have_lived: false };
        let first_step = match reason {
            "deleted" => yard.size_of(DeleteFighter(fighter)),
            "erased" => yard.size_of(erase(fighter)),
            "owner deleted" => yard.size_of(DeletePlayer(player)),
            "owner erased" => yard.size_of(erase(player)),
            _ => yard.size_of(EditPlayer { suspended: Some(true), ..EditPlayer::of(player) }),
        };
        assert_eq!(yard.world.fighter(fighter).is_ok(), reason == "owner suspended");
        for &tournament in &ladders {
            let draw = DrawMatch { tournament, entrant: rival, skill: None, auto: false };
            assert_eq!(yard.run(Admin, draw), Err(Refusal::NoOpponent), "{reason}");
        }
        let refusals =
            [yard.refusal(Admin, spears(rival, fighter)), yard.refusal(Admin, Travel(fighter))];
        let is_erased = reason.ends_with("erased");
        assert!(!is_erased || refusals.iter().all(|it| !it.to_string().contains(name.as_str())));

        finish_in_steps(&mut yard, first_step);
        for tournament in ladders {
            let entry = yard.world.entry(tournament, fighter).unwrap();
            let kept = entry.kept.as_ref().map_or(&name, |kept| &kept.name);
            assert_eq!((entry.withdrawn, *kept != name), (true, is_erased), "{reason}");
        }
    }
}

#[test]
fn a_player_who_owns_much_is_gone_at_once_with_all_of_it() {
    let mut yard = Yard::with("");
    let ada = yard.player();
    let creatures = Vec::from_iter((0..MANY).map(|_| yard.creature(ada)));
    let first_step = yard.size_of(DeletePlayer(ada.id().unwrap()));
    assert_eq!(yard.refusal(ada, yard.hatch()), Refusal::UnknownToken);
    assert!(creatures.iter().all(|&id| yard.world.creature(id).is_err()));
    assert_eq!(yard.world.creatures(&Default::default(), None, 50).items, []);
    finish_in_steps(&mut yard, first_step);
    assert_eq!(yard.world.room_taken(), 0);
}

#[test]
fn withdrawing_gives_back_many_draws_in_steps() {
    let mut yard = Yard::with("");
    let ada = yard.player();
    let stable = Vec::from_iter((0..MANY).map(|_| yard.fighter(ada, Kind::Fighter, 50, 5)));
    let tournament =
        yard.begin(CreateTournament { entries_per_player: 0, ..contest(Format::Ladder, &stable) });
    let entrant = yard.field(1)[0];
    yard.must(Enter { tournament, entrant, skill: Some(Skill::SPEAR) });
    stable.iter().for_each(|&entrant| {
        _ = yard.must(DrawMatch { tournament, entrant, skill: None, auto: false })
    });

    let first_step = yard.size_of(Withdraw { tournament, entrant });
    finish_in_steps(&mut yard, first_step);
    assert_eq!(yard.world.pending_matches(&Default::default(), Id::LAST, 1).items, []);
}

#[test]
fn reopening_and_restarting_give_time_back_without_touching_a_request_or_a_battle() {
    let mut yard = Yard::with("fights.challenge_expiry_seconds = 100\nbattles.turn_seconds = 60");
    let (open, mut closed) = (*yard.world.rules(), *yard.world.rules());
    closed.entry.access = Access::Closed;
    let pairs = [(); 20].map(|()| [(); 2].map(|()| yard.fighter(Guest, Kind::Warrior, 50, 5)));
    let battles = pairs.map(|[one, other]| {
        yard.must(spears(one, other));
        yard.battle(one, other).id
    });
    yard.wait(30);
    yard.must(AdoptRules(closed.into()));
    assert_eq!(yard.wait(1_000), []);
    assert_eq!(yard.size_of(AdoptRules(open.into())), 2);

    let deadlines = |yard: &Yard| {
        let request = yard.world.requests(None, yard.moment.now, None, 1).items.remove(0);
        [request.expires_at, yard.world.battle(battles[0]).unwrap().expires_at]
    };
    assert_eq!(deadlines(&yard), [70, 30].map(|it| Some(yard.in_seconds(it))));
    assert_eq!(yard.size_of(ResumeClocks), 1);
    assert_eq!(deadlines(&yard), [70, 60].map(|it| Some(yard.in_seconds(it))));
    assert_eq!([59, 1, 9, 1].map(|it| yard.wait(it).len()), [0, 20, 0, 20]);
}

#[test]
fn a_restart_does_not_stretch_the_turns_of_later_rules() {
    let mut yard = Yard::with("battles.turn_seconds = 86400");
    let [one, two, three, four] = [(); 4].map(|()| yard.creature(Guest));
    yard.battle(one, two);
    yard.must(ResumeClocks);
    let mut rules = *yard.world.rules();
    rules.battles.turn_seconds = 60;
    yard.must(AdoptRules(rules.into()));
    yard.battle(three, four);
    assert_eq!([59, 1].map(|it| yard.wait(it).len()), [0, 1]);
}

#[test]
fn a_tournaments_matches_are_paid_for_once_by_whoever_schedules_or_starts_them() {
    fn cost(yard: &mut Yard, command: impl Command) -> u64 {
        let decision = yard.world.decide(command, Admin, &mut yard.moment).unwrap();
        decision.changes.into_iter().for_each(|change| yard.world.apply(change));
        decision.cost
    }
    for (is_scheduled, costs) in [(false, [41, 1, 820]), (true, [41 + 780, 1 + 40, 0])] {
        let mut yard = Yard::with("");
        let (field, starts_at) = (yard.field(41), is_scheduled.then(|| yard.in_seconds(60)));
        let create = cost(
            &mut yard,
            CreateTournament { starts_at, ..contest(Format::RoundRobin, &field[1..]) },
        );
        let tournament =
            yard.world.tournaments(&Default::default(), Id::LAST, 1).items[0].tournament.id;
        let enter = cost(&mut yard, Enter { tournament, entrant: field[0], skill: None });
        assert_eq!([create, enter, cost(&mut yard, StartTournament(tournament))], costs);
    }
}

#[test]
fn long_work_that_revision_1_left_half_done_is_finished() {
    let (mut yard, player, [fighter, _], ladders) = much_entered();
    let mut account = yard.world.account(player).unwrap().clone();
    account.player.suspended = true;
    account.sweep = Some(Sweep { after: player, next_step_at: yard.moment.now });
    yard.world.apply(Change::Put(account.clone().into()));
    finish_in_steps(&mut yard, 0);
    assert!(ladders.iter().all(|&id| yard.world.entry(id, fighter).unwrap().withdrawn));

    let (id, created_at) = (yard.moment.ids.mint(yard.moment.seq), yard.moment.now);
    let erasure = Erasure {
        id,
        subject: player,
        stage: ErasureStage::Deleting(created_at),
        ban: None,
        created_at,
    };
    yard.world.apply(Change::Put(Account { leaving: true, sweep: None, ..account }.into()));
    yard.world.apply(Change::Put(erasure.into()));
    finish_in_steps(&mut yard, 0);
    assert_eq!(yard.world.erasure(id).unwrap().stage, ErasureStage::Rewriting);
}

#[test]
fn the_audit_passes_whatever_is_played_between_the_steps_of_long_work() {
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        with_step_size(1, || {
            for &step in steps {
                _ = yard.play(step);
                assert_eq!(yard.world.audit(yard.moment.seq), Ok(()), "{step:?}");
                let entries = yard.world.entities_from(0).filter(|it| matches!(it, Entity::Entry(entry)
                    if yard.world.tournament_state(entry.tournament).map_or(true, |it| it.archive_section().is_none())));
                assert!(yard.world.room_by_kind().contains(&("entries", entries.count())));
            }
            yard.finish_steps();
        });
        assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
        assert!(!yard.world.entities_from(0).any(|it| matches!(it, Entity::Task(_))));
        Ok(())
    });
}

#[test]
fn the_audit_refuses_an_empty_name_in_a_standing() {
    for is_the_owners in [false, true] {
        let mut yard = Yard::with("");
        let entrants = yard.field(2);
        let tournament = yard.begin(contest(Format::Knockout, &entrants));
        let mut entry = yard.world.entry(tournament, entrants[0]).unwrap().clone();
        let (id, kept, empty) =
            (entry.id(), entry.kept.as_mut().unwrap(), crate::rules::Name::trusted(""));
        if is_the_owners {
            kept.owner_name = Some(empty)
        } else {
            kept.name = empty
        }
        yard.world.apply(Change::Put(entry.into()));
        assert_eq!(yard.world.audit(yard.moment.seq), Err((id, "its name is not a valid name")));
    }
}

#[test]
fn running_erasures_are_bounded_and_a_ban_outlives_its_erasure_in_the_players_place() {
    let mut yard = Yard::with("");
    let player = yard.player().id().unwrap();
    let external_id = Some(ExternalId::from("chat:1"));
    yard.must(EditPlayer {
        suspended: Some(true),
        external_id: Some(external_id.clone()),
        ..EditPlayer::of(player)
    });
    let erase = |subject| BeginErasure { subject, may_have_lived: false };
    yard.must(erase(player));
    let leavers = [(); limits::PLAYERS_ERASURES].map(|()| yard.player());
    let allowed =
        leavers.iter().take_while(|it| yard.run(**it, erase(it.id().unwrap())).is_ok()).count();
    assert_eq!(allowed, limits::PLAYERS_ERASURES - 1);

    leavers
        .iter()
        .filter_map(|it| it.id())
        .chain([player])
        .for_each(|it| yard.must(FinishErasure(it)));
    assert_eq!(yard.world.room_taken(), 2, "the ban, and the player who was refused");
    let again = SignUp {
        name: crate::rules::Name::trusted("Again"),
        token: TokenHash::of(b""),
        external_id,
    };
    assert_eq!(yard.refusal(Admin, again), Refusal::Suspended);
}
