//! What holds after every step of any game.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::steps::{Verb, for_random_games};
use super::yard::*;
use crate::rules::{Kind, Luck, Side, Word, teams};
use crate::world::*;

fn ids(yard: &Yard, wanted: fn(&Entity) -> bool) -> Vec<Id> {
    yard.world.entities_from(0).filter(|it| wanted(it)).map(Entity::id).collect()
}

#[test]
fn the_audit_always_passes_and_every_sort_of_event_comes_up() {
    let seen = RefCell::new(BTreeSet::new());
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        for &step in steps {
            if yard.play(step).is_ok() {
                prop_assert_eq!(yard.world.audit(yard.moment.seq), Ok(()));
            }
        }
        prop_assert!(yard.events.iter().map(|event| event.seq).eq(1..=yard.moment.seq));
        seen.borrow_mut().extend(yard.events.iter().map(|event| event.event_type));
        Ok(())
    });
    assert_eq!(Vec::from_iter(seen.take()), EventType::ALL);
}

#[test]
fn a_refusal_changes_nothing_not_even_later_luck() {
    for_random_games(16, |game, seed, steps| {
        let [mut tried_all, mut tried_allowed] = [(); 2].map(|()| Yard::playing(game, seed));
        for &step in steps {
            // A refused command may consume an id, which reveals nothing.
            for yard in [&mut tried_all, &mut tried_allowed] {
                yard.moment.ids = IdSource::seeded(yard.moment.seq);
            }
            if let Ok(answer) = tried_all.play(step) {
                prop_assert_eq!(tried_allowed.play(step), Ok(answer));
            }
        }
        prop_assert_eq!(tried_all.snapshot(), tried_allowed.snapshot());
        prop_assert_eq!(tried_all.moment.luck.fraction(), tried_allowed.moment.luck.fraction());
        Ok(())
    });
}

#[test]
fn levels_stay_within_0_to_10_and_only_the_skill_fought_with_rises() {
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        let mut known = BTreeMap::new();
        for &step in steps {
            let from = yard.events.len();
            _ = yard.play(step);
            let fought_with = |id, skill| {
                yard.events[from..].iter().any(|event| {
                    matches!(&event.what, EventData::Challenge(it) if it.bout().is_some()
                        && it.skill == game.catalog.skill_order()[skill]
                        && it.fighters.iter().any(|it| it.id == id))
                })
            };
            for id in ids(&yard, |it| matches!(it, Entity::Fighter(_))) {
                let now = yard.levels(id);
                let was = known.insert(id, now.clone()).unwrap_or(now.clone());
                for skill in 0..now.len() {
                    let is_the_houses = yard.world.fighter(id).unwrap().role.is_the_houses();
                    let most = if fought_with(id, skill) && !is_the_houses { 2 } else { 0 };
                    prop_assert!((was[skill]..=was[skill] + most).contains(&now[skill]));
                }
            }
        }
        Ok(())
    });
}

#[test]
fn the_events_account_for_all_wealth_and_none_goes_below_zero() {
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        steps.iter().for_each(|&step| _ = yard.play(step));
        // Signed, so that a wealth which wrapped would show as a debt.
        let mut ledger = BTreeMap::<Id, i64>::new();
        let house = yard.house_fighters();
        for event in &yard.events {
            let entries = match &event.what {
                EventData::PersonCreated(it) => vec![(it.id, it.wealth as i64)],
                EventData::FighterCreated(it) => vec![(it.id, it.wealth as i64)],
                EventData::PersonGranted(it) => vec![(it.to.id, it.amount)],
                EventData::FighterGranted(it) => vec![(it.to.id, it.amount)],
                EventData::ItemPurchased(it) => vec![(it.fighter.id, -(it.cost as i64))],
                EventData::FighterReturned(it) => vec![(it.fighter.id, it.treasure as i64)],
                EventData::Challenge(
                    it @ Challenge { state: ChallengeState::Fought(bout), .. },
                ) => {
                    vec![
                        (it.fighters[bout.winner].id, bout.prize as i64),
                        (it.fighters[bout.winner.other()].id, -(bout.loss as i64)),
                    ]
                }
                _ => vec![],
            };
            let is_a_fight = matches!(event.what, EventData::Challenge(_));
            for (id, amount) in entries {
                // The house's stakes are minted or destroyed.
                if is_a_fight && house.contains(&id) {
                    continue;
                }
                let wealth = ledger.entry(id).or_default();
                *wealth = (*wealth + amount).min(crate::rules::MAX_TOTAL as i64);
                prop_assert!(*wealth >= 0, "{event:?}");
            }
        }
        let lasting = yard.world.entities_from(0).filter(|it| !it.role().is_for_one_battle());
        for person in lasting.filter_map(Entity::as_person) {
            prop_assert_eq!(person.wealth as i64, ledger[&person.id]);
        }
        Ok(())
    });
}

#[test]
fn the_events_account_for_all_items_and_replay_every_team_battle() {
    let endings = RefCell::new(BTreeSet::new());
    for_random_games(16, |game, seed, steps| {
        if game.catalog.species.is_empty() {
            return Ok(());
        }
        let mut yard = Yard::playing(game, seed);
        let (mut items, mut boards) = (BTreeMap::<_, i64>::new(), BTreeMap::new());
        for &step in steps {
            let from = yard.events.len();
            _ = yard.play(step);
            let mut gain = |id: Id, item, more: i64| *items.entry((id, item)).or_default() += more;
            for event in &yard.events[from..] {
                match &event.what {
                    EventData::PlayerCreated(player) => {
                        let offered = yard.world.catalog().items.offered();
                        offered.for_each(|(item, it)| gain(player.id, item, it.starting.into()));
                    }
                    EventData::ItemGranted(it) => gain(it.player.id, it.item, it.quantity),
                    EventData::ItemPurchased(it) => {
                        gain(it.fighter.owner.unwrap(), it.item, it.quantity as i64)
                    }
                    EventData::BattleTurn(it) => {
                        let used = it.steps.iter().filter_map(|step| step.item_id);
                        used.for_each(|item| gain(it.sides[0].owner.unwrap(), item, -1));
                        boards.entry(it.battle).and_modify(|board: &mut teams::Board| {
                            board.replay(&it.steps);
                        });
                    }
                    EventData::Battle(Battle { id, teams: Some(it), ending, .. }) => {
                        let replayed = boards.entry(*id).or_insert(it.board.clone());
                        prop_assert_eq!(&*replayed, &it.board);
                        endings.borrow_mut().extend(*ending);
                    }
                    _ => {}
                }
            }
        }
        for player in ids(&yard, |it| matches!(it, Entity::Player(_))) {
            for &item in yard.world.catalog().items.keys() {
                let held = yard.world.inventory(player).quantity(item) as i64;
                prop_assert_eq!(held, items.get(&(player, item)).copied().unwrap_or(0));
            }
        }
        Ok(())
    });
    let endings = endings.take();
    let usual = [Ending::Defeat, Ending::Forfeit, Ending::Decision, Ending::Fled, Ending::Caught];
    assert!(usual.iter().all(|it| endings.contains(it)), "{endings:?}");
}

#[test]
fn blocked_by_and_withdrawable_say_what_answering_would_do() {
    let seen = RefCell::new(BTreeSet::new());
    let check = |yard: &Yard| -> Result<(), TestCaseError> {
        let Moment { now, seq, max_entities, .. } = yard.moment;
        let (luck, ids) = (Luck::seeded(0), IdSource::seeded(0));
        let mut aside = Moment { now, seq, luck, ids, max_entities };
        for listed in yard.world.requests(None, now, None, 500).items {
            let blocked_by = match yard.world.decide(accept(listed.id), Caller::Admin, &mut aside) {
                Ok(_) => None,
                Err(Refusal::Traveling(_)) => Some(Obstacle::Traveling),
                Err(Refusal::NoWealth(_)) => Some(Obstacle::NoWealth),
                Err(Refusal::RematchWait(_)) => Some(Obstacle::Cooldown),
                Err(Refusal::SameOwner) => Some(Obstacle::SameOwner),
                Err(Refusal::OpponentSuspended(_)) => Some(Obstacle::Suspended),
                Err(other) => panic!("{other}"),
            };
            let withdrawable = has_fought_another_since(yard, &listed);
            prop_assert_eq!(
                listed.state,
                ChallengeState::Pending(Pending { blocked_by, withdrawable })
            );
            let withdraw = commands::AnswerRequest {
                request: listed.id,
                answer: commands::RequestAnswer::Withdraw,
            };
            let allowed = yard.world.decide(withdraw, Caller::Admin, &mut aside).is_ok();
            prop_assert_eq!(allowed, withdrawable);
            seen.borrow_mut().insert(blocked_by);
        }
        Ok(())
    };
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        steps.iter().try_for_each(|&step| yard.play(step).map_or(Ok(()), |_| check(&yard)))
    });
    // Random play seldom ruins a fighter who has a request waiting.
    let mut yard = Yard::with("");
    let [one, other] = [(); 2].map(|()| yard.fighter(Caller::Guest, Kind::Warrior, 50, 5));
    yard.must(spears(one, other));
    yard.must(commands::GrantFighter(Grant { to: one, amount: -50, reason: None }));
    check(&yard).unwrap();
    // Nor does it often forbid a contest between one owner's fighters while a request waits.
    let owner = yard.player();
    let [one, other] = [(); 2].map(|()| yard.fighter(owner, Kind::Warrior, 50, 5));
    yard.must(spears(one, other));
    let forbid = serde_json::json!({"entry": {"same_owner_contests": false}});
    yard.must(commands::AmendRules(forbid.into()));
    check(&yard).unwrap();
    // A suspension ends its requests, so it blocks one only between the steps of a very large one.
    let usual = Obstacle::ALL.iter().filter(|&&it| it != Obstacle::Suspended).copied().map(Some);
    assert_eq!(seen.take(), usual.chain([None]).collect());
}

/// The rule on withdrawing, worked out from the whole history.
fn has_fought_another_since(yard: &Yard, request: &Challenge) -> bool {
    yard.events[request.id.seq() as usize..].iter().any(|event| {
        let EventData::Challenge(fight) = &event.what else { return false };
        let took_part =
            |side: Side| fight.fighters.iter().any(|it| it.id == request.fighters[side].id);
        fight.bout().is_some() && took_part(Side::Challenger) && !took_part(Side::Opponent)
    })
}

#[test]
fn whatever_starts_ends_once_and_nothing_outlives_its_deadline() {
    for_random_games(16, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        for &step in steps {
            _ = yard.play(step);
            let overdue = yard.world.entities_from(0).find(|entity| {
                let deadline = match entity {
                    Entity::Request(_) | Entity::Battle(_) if yard.world.is_closed() => None,
                    Entity::Tournament(it) if it.tournament.has_ended() => None,
                    Entity::Tournament(it) if it.phase == TournamentPhase::Idle => {
                        it.tournament.ends_at
                    }
                    Entity::Request(request) => yard.world.expiry(request),
                    Entity::Battle(battle) => yard.world.battle(battle.id).unwrap().expires_at,
                    Entity::Wait(wait) => Some(wait.until),
                    _ => None,
                };
                step.verb == Verb::Wait && deadline.is_some_and(|at| at <= yard.moment.now)
            });
            prop_assert_eq!(overdue, None);
        }
        let mut open = BTreeSet::new();
        for event in &yard.events {
            match &event.what {
                EventData::Challenge(it) if it.ended_at.is_none() => {
                    prop_assert!(open.insert(it.id))
                }
                EventData::Challenge(it) if it.id.seq() < event.seq => {
                    prop_assert!(open.remove(&it.id))
                }
                EventData::Battle(it) => {
                    let in_order = match it.status {
                        BattleStatus::Pending => open.insert(it.id),
                        BattleStatus::Active => open.contains(&it.id),
                        _ => open.remove(&it.id),
                    };
                    prop_assert!(in_order, "{event:?}");
                }
                EventData::Match(it) if it.status == MatchStatus::Pending => {
                    prop_assert!(open.insert(it.id))
                }
                EventData::Match(it) if it.id.seq() < event.seq => {
                    prop_assert!(open.remove(&it.id), "{event:?}")
                }
                EventData::Tournament(it) => {
                    let in_order = match it.tournament.status {
                        TournamentStatus::Open => open.insert(it.tournament.id),
                        TournamentStatus::Running => open.contains(&it.tournament.id),
                        _ => open.remove(&it.tournament.id),
                    };
                    prop_assert!(in_order, "{event:?}");
                }
                _ => {}
            }
        }
        let live = ids(&yard, |it| match it {
            Entity::Tournament(it) => !it.tournament.has_ended(),
            _ => matches!(it, Entity::Request(_) | Entity::Battle(_) | Entity::Match(_)),
        });
        prop_assert_eq!(Vec::from_iter(open), live);
        Ok(())
    });
}
