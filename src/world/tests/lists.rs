//! Lists and leaderboards against a plain sort, and paging while the world changes.

use std::cmp::Reverse;

use proptest::prelude::*;

use super::Yard;
use super::steps::for_random_games;
use crate::rules::{Element, Kind, NameKey, Word};
use crate::world::*;

/// The rank, score and id of everyone on a board.
fn sorted(world: &World, board: Board) -> Vec<(u64, i64, Id)> {
    let is_ranked = |entity: &Entity| {
        let owner = entity.to_party().and_then(|it| it.owner);
        let is_suspended = owner.is_some_and(|id| world.account(id).unwrap().player.suspended);
        !is_suspended && !entity.role().is_the_houses()
    };
    let score = |entity: &Entity| match (board, entity) {
        _ if !is_ranked(entity) => None,
        (Board::Rating, Entity::Fighter(it)) => Some(it.fighter.rating.into()),
        (Board::Wealth, Entity::Fighter(it)) => Some(it.fighter.wealth as i64),
        (Board::Wins, Entity::Fighter(it)) => Some(it.fighter.wins as i64),
        (Board::Creatures, Entity::Creature(it)) => Some(it.figures.experience as i64),
        (Board::Teams, Entity::Team(it)) => Some(it.team.rating.into()),
        _ => None,
    };
    let mut all: Vec<_> =
        world.entities_from(0).filter_map(|it| Some((score(it)?, it.id()))).collect();
    all.sort_by_key(|&(score, _)| Reverse(score));
    let rank = |score| 1 + all.iter().filter(|other| other.0 > score).count() as u64;
    all.iter().map(|&(score, id)| (rank(score), score, id)).collect()
}

#[test]
fn every_page_of_a_leaderboard_agrees_with_a_sort() {
    for_random_games(12, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        steps.iter().for_each(|&step| _ = yard.play(step));
        for (&board, limit) in Board::ALL.iter().flat_map(|it| [1, 2, 5, 50].map(|n| (it, n))) {
            let expected = sorted(&yard.world, board);
            let page = |window| {
                let Listing { items, next } = yard.world.leaderboard(board, window, limit).unwrap();
                (items.iter().map(|it| (it.rank, it.score, it.who.id)).collect::<Vec<_>>(), next)
            };
            let (mut walked, mut next) = page(Window::Top);
            while let Some(place) = next {
                let (more, after) = page(Window::After(place));
                walked.extend(more);
                next = after;
            }
            prop_assert_eq!(&walked, &expected);

            let shown = limit.min(expected.len());
            for (place, &(_, _, id)) in expected.iter().enumerate() {
                let start = place.saturating_sub(limit / 2).min(expected.len() - shown);
                prop_assert_eq!(page(Window::Around(id)).0, &expected[start..start + shown]);
            }
        }
        Ok(())
    });
}

/// Where the last page ended. Only a list by name needs the name.
type Cursor = (NameKey, Id);
type Pager = dyn Fn(&Yard, Option<Cursor>) -> Listing<Id, Cursor>;

/// A way to fetch a page, and a predicate for what belongs in the list.
struct List {
    page: Box<Pager>,
    belongs: Box<dyn Fn(&Entity) -> bool>,
}

fn list<T>(
    page: impl Fn(&Yard, Option<Id>) -> Listing<T> + 'static,
    id: impl Fn(&T) -> Id + 'static,
    belongs: impl Fn(&Entity) -> bool + 'static,
) -> List {
    let page = move |yard: &Yard, cursor: Option<Cursor>| {
        let Listing { items, next } = page(yard, cursor.map(|(_, id)| id));
        Listing {
            items: items.iter().map(&id).collect(),
            next: next.map(|id| (NameKey::new(""), id)),
        }
    };
    List { page: Box::new(page), belongs: Box::new(belongs) }
}

/// Every list, plain and filtered, in pages of two.
fn lists() -> Vec<List> {
    let ada = || NameKey::new("ada");
    let admin = Some(Id::ADMIN);
    let people = |filter: PeopleFilter, belongs: fn(&Person) -> bool| {
        let page = move |yard: &Yard, after| yard.world.people(&filter, after, 2);
        list(page, |it| it.id, move |it| it.as_person().is_some_and(belongs))
    };
    let fighters = |filter: PeopleFilter, belongs: fn(&Fighter) -> bool| {
        let page = move |yard: &Yard, after| yard.world.fighters(&filter, after, 2);
        list(page, |it| it.id, move |it| matches!(it, Entity::Fighter(it) if belongs(&it.fighter)))
    };
    let creatures = |filter: CreatureFilter, belongs: fn(&Creature) -> bool| {
        let page = move |yard: &Yard, after| yard.world.creatures(&filter, after, 2);
        list(page, |it| it.id, move |it| matches!(it, Entity::Creature(it) if belongs(it)))
    };
    let requests = |owner, belongs: fn(&Request) -> bool| {
        let page = move |yard: &Yard, after| yard.world.requests(owner, yard.moment.now, after, 2);
        list(page, |it| it.id, move |it| matches!(it, Entity::Request(it) if belongs(it)))
    };
    let battles = |owner, status, belongs: fn(&Battle) -> bool| {
        let filter = BattleFilter { subject: None, owner, status, ..BattleFilter::default() };
        let page = move |yard: &Yard, before: Option<Id>| {
            yard.world.open_battles(&filter, before.unwrap_or(Id::LAST), 2)
        };
        list(page, |it| it.id, move |it| matches!(it, Entity::Battle(it) if belongs(it)))
    };
    let teams = |owner: Option<Id>| {
        let fits = move |it: &Roster| owner.is_none_or(|id| id == it.team.owner);
        let page = move |yard: &Yard, after| {
            yard.world.teams(&TeamFilter { owner, search: None }, after, 2)
        };
        list(page, |it| it.id, move |it| matches!(it, Entity::Team(it) if fits(it)))
    };
    let by_prefix = |yard: &Yard, after| {
        let page =
            yard.world.fighters_by_prefix(&NameKey::new("AD"), &Default::default(), after, 2);
        Listing { items: page.items.iter().map(|it| it.id).collect(), next: page.next }
    };
    vec![
        list(
            |yard, after| yard.world.players(&Default::default(), Caller::Guest, false, after, 2),
            |it| it.player.id,
            |it| matches!(it, Entity::Player(_)) && it.id() != Id::ADMIN,
        ),
        people(Default::default(), |_| true),
        people(PeopleFilter { age: Some(20), ..Default::default() }, |it| it.age == 20),
        people(PeopleFilter { name: Some(ada()), owner: admin, ..Default::default() }, |it| {
            it.name.as_str().eq_ignore_ascii_case("ada") && it.owner == Some(Id::ADMIN)
        }),
        fighters(Default::default(), |_| true),
        fighters(PeopleFilter { kind: Some(Kind::Wizard), ..Default::default() }, |it| {
            it.kind == Kind::Wizard
        }),
        List {
            page: Box::new(by_prefix),
            belongs: Box::new(
                |it| matches!(it, Entity::Fighter(it) if it.fighter.name.key().as_str().starts_with("ad")),
            ),
        },
        creatures(Default::default(), |_| true),
        creatures(CreatureFilter { species: Some(ada()), ..Default::default() }, |it| {
            it.species.as_str().eq_ignore_ascii_case("ada")
        }),
        creatures(CreatureFilter { element: Some(Element::DARK), ..Default::default() }, |it| {
            it.element == Some(Element::DARK)
        }),
        requests(None, |_| true),
        requests(admin, |it| it.owners.contains(&Some(Id::ADMIN))),
        battles(None, None, |_| true),
        battles(admin, Some(BattleStatus::Pending), |it| {
            it.status == BattleStatus::Pending
                && it.sides.iter().any(|it| it.owner == Some(Id::ADMIN))
        }),
        teams(None),
        teams(admin),
    ]
}

#[test]
fn writes_between_pages_never_repeat_or_skip_an_item_that_stays() {
    for_random_games(12, |game, seed, steps| {
        let mut yard = Yard::playing(game, seed);
        let (before, between) = steps.split_at(steps.len() / 2);
        before.iter().for_each(|&step| _ = yard.play(step));
        let mut between = between.chunks(4);
        for (number, List { page, belongs }) in lists().into_iter().enumerate() {
            let belongs = |yard: &Yard, id| {
                yard.world
                    .entity(id)
                    .is_some_and(|it| belongs(it) && !it.role().is_for_one_battle())
            };
            let mut stayed: Vec<_> = yard.world.entities_from(0).map(Entity::id).collect();
            let (mut walked, mut cursor) = (Vec::new(), None);
            loop {
                stayed.retain(|&id| belongs(&yard, id));
                let Listing { items, next } = page(&yard, cursor);
                prop_assert!(items.len() <= 2);
                for id in items {
                    prop_assert!(belongs(&yard, id) && !walked.contains(&id), "list {number}");
                    walked.push(id);
                }
                cursor = next;
                if cursor.is_none() {
                    break;
                }
                between.next().into_iter().flatten().for_each(|&step| _ = yard.play(step));
            }
            prop_assert!(stayed.iter().all(|id| walked.contains(id)), "list {number}");
        }
        Ok(())
    });
}
