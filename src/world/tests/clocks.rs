//! Expiries, turn clocks and journeys: each ends on time, and once.

use super::yard::*;
use crate::rules::Kind::*;
use crate::rules::Ruleset;
use crate::world::Caller::{Admin, Guest};
use crate::world::EventType::*;
use crate::world::Sort;
use crate::world::commands::*;
use crate::world::{Battle, Ending, EventData, Id, Lookup, Refusal};

const YEAR: u64 = 365 * 86_400;

fn mover_and_other(battle: &Battle) -> [Id; 2] {
    let side = battle.to_move.unwrap();
    [side, side.other()].map(|side| battle.sides[side].who.id)
}

#[test]
fn a_request_expires_on_time_and_leaves_the_list() {
    let mut yard = Yard::with("fights.challenge_expiry_seconds = 100");
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    let request = yard.must(spears(one, two));
    assert_eq!(request.expires_at, Some(yard.in_seconds(100)));
    assert_eq!([99, 1, YEAR].map(|it| yard.wait(it)), [vec![], vec![ChallengeExpired], vec![]]);
    assert_eq!(yard.world.fighter(two).unwrap().pending_challenges, 0);
    assert_eq!(yard.refusal(Admin, accept(request.id)), Refusal::NotLive(Sort::Challenge));
}

#[test]
fn what_was_answered_does_not_expire() {
    let mut yard = Yard::with("fights.challenge_expiry_seconds = 9\nbattles.proposal_seconds = 9");
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    yard.fight(one, two);
    yard.battle(one, two);
    assert_eq!(yard.wait(YEAR), []);
}

#[test]
fn classic_sets_no_deadlines() {
    let mut yard = Yard::with("");
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    yard.fight(one, two);
    yard.must(spears(one, two));
    yard.battle(one, two);
    yard.must(propose(two, one));
    assert_eq!(yard.world.next_deadline(), None);
}

#[test]
fn a_proposal_expires_on_time_and_starts_no_wait() {
    let mut yard = Yard::with("battles.proposal_seconds = 300\nfights.rematch_seconds = 60");
    let [one, two] = [(); 2].map(|()| yard.creature(Guest));
    yard.must(propose(one, two));
    assert_eq!([299, 1].map(|it| yard.wait(it)), [vec![], vec![BattleExpired]]);
    assert_eq!(yard.world.next_deadline(), None);
}

#[test]
fn each_move_winds_the_clock_and_the_late_side_loses() {
    let mut yard = Yard::with("battles.turn_seconds = 60");
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    let [attacker, target] = mover_and_other(&yard.battle(one, two));
    yard.wait(59);
    yard.must(MakeStrike { attacker, target });
    assert_eq!([59, 1, YEAR].map(|it| yard.wait(it)), [vec![], vec![BattleFinished], vec![]]);

    let EventData::Battle(battle) = &yard.events.last().unwrap().what else { panic!() };
    assert_eq!((battle.ending, battle.winner), (Some(Ending::Timeout), battle.side_of(attacker)));
    assert_eq!([one, two].map(|id| yard.world.fighter(id).unwrap().battle_id), [None; 2]);
}

#[test]
fn a_timeout_earns_experience_only_where_forfeits_pay() {
    for (pays, events, earned) in
        [(true, vec![BattleFinished, CreatureTrained], 100), (false, vec![BattleFinished], 0)]
    {
        let mut yard = Yard::with(&format!("[battles]\nturn_seconds = 60\nforfeit_pays = {pays}"));
        let [one, two] = [(); 2].map(|()| yard.creature(Guest));
        let pair = mover_and_other(&yard.battle(one, two));
        assert_eq!(yard.wait(60), events);
        assert_eq!(pair.map(|id| yard.world.creature(id).unwrap().figures.experience), [0, earned]);
    }
}

#[test]
fn after_a_restart_a_turn_is_whole_again_but_a_proposal_is_not() {
    let mut yard = Yard::with("[battles]\nturn_seconds = 60\nproposal_seconds = 300");
    let [one, two, three] = [(); 3].map(|()| yard.creature(Guest));
    yard.battle(one, two);
    yard.must(propose(one, three));
    yard.moment.now = yard.in_seconds(YEAR);
    yard.must(ResumeClocks);
    assert_eq!(
        [0, 59, 1].map(|it| yard.wait(it)),
        [vec![BattleExpired], vec![], vec![BattleFinished]]
    );
}

#[test]
fn a_new_ruleset_leaves_deadlines_as_they_were_set() {
    let mut yard = Yard::with("fights.challenge_expiry_seconds = 100");
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    yard.must(spears(one, two));
    yard.must(AdoptRules(Ruleset::classic().into()));
    yard.must(spears(two, one));
    assert_eq!([100, YEAR].map(|it| yard.wait(it)), [vec![ChallengeExpired], vec![]]);
}

#[test]
fn a_knight_is_paid_on_returning_and_cannot_return_early() {
    let mut yard =
        Yard::with("[travel]\nmin_seconds = 300\ntreasure_chance = 1\ntreasure_min = 100");
    let knight = yard.fighter(Guest, KnightErrant, 5, 5);
    let home = yard.in_seconds(300);
    assert_eq!(yard.must(Travel(knight)).can_return_at, Some(home));
    yard.wait(299);
    assert_eq!(yard.refusal(Admin, Return(knight)).retry_at(), Some(home));
    yard.wait(1);
    assert_eq!(yard.wealth(knight), 5);
    assert_eq!(yard.must(Return(knight)).fighter.wealth, 105);
}

#[test]
fn a_battle_that_nobody_can_win_is_a_draw_after_200_turns() {
    let mut yard = Yard::with("strikes.damage.warrior = 0");
    let [challenger, opponent] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    let battle = yard.must(ProposeBattle { challenger, opponent, auto: true }).id;
    let ended = yard.must(AcceptBattle { battle, auto: true });
    assert_eq!((ended.ending, ended.winner, ended.turns_played), (Some(Ending::Draw), None, 200));
}

#[test]
fn a_restart_without_a_turn_clock_leaves_a_running_one_as_it_was_set() {
    let mut yard = Yard::with("battles.turn_seconds = 60");
    let [one, two] = [(); 2].map(|()| yard.creature(Guest));
    yard.battle(one, two);
    yard.must(AdoptRules(Ruleset::classic().into()));
    yard.must(ResumeClocks);
    assert_eq!([59, 1].map(|it| yard.wait(it)), [vec![], vec![BattleFinished]]);
}
