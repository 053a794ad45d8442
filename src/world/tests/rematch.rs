//! The wait before the same two owners may meet again.

use super::yard::*;
use crate::rules::Kind::*;
use crate::world::Caller::{Admin, Guest};
use crate::world::commands::*;
use crate::world::index::Group;
use crate::world::{ChallengeState, Lookup, Obstacle, Pending, Refusal};

const A_MINUTE: &str = "fights.rematch_seconds = 60";

#[test]
fn the_wait_binds_all_that_two_owners_have_and_nobody_else() {
    let mut yard = Yard::with(A_MINUTE);
    let [ada, bo, cy] = [(); 3].map(|()| yard.player());
    let [ada_1, ada_2, bo_1, bo_2, cy_1] =
        [ada, ada, bo, bo, cy].map(|owner| yard.fighter(owner, Fighter, 50, 5));
    yard.fight(ada_1, bo_1);
    let waiting = Refusal::RematchWait(yard.in_seconds(60));
    yard.fight(ada_1, cy_1);
    yard.wait(59);
    assert_eq!(yard.refusal(bo, spears(bo_2, ada_2)), waiting);
    yard.wait(1);
    yard.fight(bo_2, ada_2);
}

#[test]
fn what_a_guest_or_the_admin_made_is_its_own_owner() {
    for owner in [Guest, Admin] {
        let mut yard = Yard::with(&format!("{A_MINUTE}\nentry.same_owner_contests = false"));
        let [one, two, three] = [(); 3].map(|()| yard.fighter(owner, Fighter, 50, 5));
        yard.fight(one, two);
        yard.fight(one, three);
        assert_eq!(yard.refusal(owner, spears(two, one)).retry_at(), Some(yard.in_seconds(60)));
    }
}

#[test]
fn a_request_may_be_made_during_the_wait_but_not_accepted() {
    let mut yard = Yard::with(A_MINUTE);
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Warrior, 50, 5));
    yard.fight(one, two);
    let request = yard.must(spears(one, two));
    let blocked_by = Some(Obstacle::Cooldown);
    assert_eq!(request.state, ChallengeState::Pending(Pending { blocked_by, withdrawable: false }));
    assert_eq!(yard.refusal(Admin, accept(request.id)).retry_at(), Some(yard.in_seconds(60)));
    yard.wait(60);
    yard.must(accept(request.id));
}

#[test]
fn a_battle_starts_the_wait_when_it_ends_and_fights_share_it() {
    let mut yard = Yard::with(A_MINUTE);
    let owners = [(); 2].map(|()| yard.player());
    let creatures = owners.map(|owner| yard.creature(owner));
    let fighters = owners.map(|owner| yard.fighter(owner, Fighter, 50, 5));
    let battle = yard.battle(creatures[0], creatures[1]).id;
    yard.wait(1000);
    yard.must(Forfeit { battle, side: creatures[0] });

    let waiting = Refusal::RematchWait(yard.in_seconds(60));
    let battle = yard.must(propose(creatures[1], creatures[0])).id;
    assert_eq!(yard.refusal(Admin, AcceptBattle { battle, auto: false }), waiting);
    assert_eq!(yard.refusal(Admin, spears(fighters[0], fighters[1])), waiting);
}

#[test]
fn deleting_a_fighter_does_not_shake_the_wait_off() {
    let mut yard = Yard::with(A_MINUTE);
    let [ada, bo] = [(); 2].map(|()| yard.player());
    let [old, rival] = [ada, bo].map(|owner| yard.fighter(owner, Fighter, 50, 5));
    yard.fight(old, rival);
    yard.must(DeleteFighter(old));
    let new = yard.fighter(ada, Fighter, 50, 5);
    assert_eq!(yard.refusal(ada, spears(new, rival)).retry_at(), Some(yard.in_seconds(60)));
}

#[test]
fn a_wait_ends_silently_and_leaves_nothing_behind() {
    let mut yard = Yard::with(A_MINUTE);
    let [one, two] = [(); 2].map(|()| yard.fighter(Guest, Fighter, 50, 5));
    let before = yard.world.entity_count();
    yard.fight(one, two);
    assert_eq!((yard.wait(60), yard.world.entity_count()), (vec![], before));
}

#[test]
fn at_the_limit_each_new_wait_ends_an_old_one_even_when_one_command_starts_several() {
    let mut yard = Yard::with(A_MINUTE);
    yard.moment.max_entities = 14;
    let fighters = [(); 6].map(|()| yard.fighter(Guest, Fighter, 500, 5));
    for (place, &one) in fighters.iter().enumerate() {
        fighters[..place].iter().for_each(|&two| _ = yard.fight(one, two));
    }
    assert_eq!(yard.world.index.count(Group::Waits), 14);

    let leaver = yard.player();
    for rival in &fighters[..2] {
        let own = yard.fighter(leaver, Fighter, 50, 5);
        yard.battle(own, *rival);
    }
    yard.must(DeletePlayer(leaver.id().unwrap()));
    assert_eq!(yard.world.index.count(Group::Waits), 14);
}

#[test]
fn a_ban_on_one_owners_contests_reaches_those_that_already_wait() {
    let mut yard = Yard::with("");
    let ada = yard.player();
    let [one, two] = [(); 2].map(|()| yard.fighter(ada, Warrior, 50, 5));
    let (request, battle) = (yard.must(spears(one, two)).id, yard.must(propose(one, two)).id);
    yard.must(AdoptRules(
        crate::rules::Ruleset::from_toml("entry.same_owner_contests = false").unwrap().into(),
    ));
    assert_eq!(yard.refusal(ada, accept(request)), Refusal::SameOwner);
    assert_eq!(yard.refusal(ada, AcceptBattle { battle, auto: false }), Refusal::SameOwner);
    let listed = yard.world.pending(yard.world.request(request).unwrap(), yard.moment.now).unwrap();
    assert!(matches!(
        listed.state,
        ChallengeState::Pending(Pending { blocked_by: Some(Obstacle::SameOwner), .. })
    ));
}
