//! Suspending and erasing a player who owns more than one step can reach.

use super::yard::*;
use crate::rules::Kind;
use crate::world::commands::*;
use crate::world::*;

/// A player with three steps' worth of fighters, and a request from the newest of them.
fn magnate() -> (Yard, Id, Id) {
    let mut yard = Yard::with("");
    let (owner, guard) = (yard.player(), yard.fighter(Caller::Guest, Kind::Warrior, 50, 0));
    let owned = (0..3 * limits::STEP).map(|_| yard.fighter(owner, Kind::Fighter, 50, 0));
    let newest = Vec::from_iter(owned).pop().unwrap();
    let request = yard.must(spears(newest, guard)).id;
    (yard, owner.id().unwrap(), request)
}

/// After the first step, nothing that the player owns can be fought or is ranked.
fn assert_it_holds_at_once_and_goes_in_steps(yard: &mut Yard, first_step: usize, request: Id) {
    let listed = yard.world.requests(None, yard.moment.now, None, 1).items.remove(0).state;
    assert!(matches!(
        listed,
        ChallengeState::Pending(Pending { blocked_by: Some(Obstacle::Suspended), .. })
    ));
    assert!(matches!(yard.refusal(Caller::Guest, accept(request)), Refusal::OpponentSuspended(_)));
    assert_eq!((ranked(yard), yard.world.audit(yard.moment.seq)), (1, Ok(())));

    let steps = [vec![first_step], yard.finish_steps()].concat();
    assert!(steps.iter().all(|&step| step <= LARGEST_STEP), "{steps:?}");
    assert!(yard.world.request(request).is_err());
    assert_eq!((ranked(yard), yard.world.audit(yard.moment.seq)), (1, Ok(())));
}

fn ranked(yard: &Yard) -> usize {
    yard.world.leaderboard(Board::Rating, Window::Top, 5_000).unwrap().items.len()
}

#[test]
fn a_large_suspension_holds_at_once_and_lifting_it_gives_all_back() {
    let (mut yard, player, request) = magnate();
    let suspend = |suspended| EditPlayer { suspended: Some(suspended), ..EditPlayer::of(player) };
    let owned = |yard: &Yard| {
        let all = yard
            .world
            .entities_from(0)
            .filter(|it| it.as_person().is_some_and(|it| it.owner == Some(player)));
        Vec::from_iter(all.cloned())
    };
    let (before, first_step) = (owned(&yard), yard.size_of(suspend(true)));
    assert_it_holds_at_once_and_goes_in_steps(&mut yard, first_step, request);
    yard.must(suspend(false));
    yard.finish_steps();
    assert!(owned(&yard) == before && ranked(&yard) == before.len() + 1);
}

#[test]
fn a_large_erasure_holds_at_once_and_leaves_nothing_of_theirs() {
    let (mut yard, subject, request) = magnate();
    let first_step = yard.size_of(BeginErasure { subject, may_have_lived: true });
    assert_it_holds_at_once_and_goes_in_steps(&mut yard, first_step, request);
    yard.must(FinishErasure(subject));
    assert_eq!(yard.world.room_taken(), 1);
}
