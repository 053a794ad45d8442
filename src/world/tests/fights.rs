//! What a fight does to wealth and to the secret levels.

use super::yard::*;
use crate::rules::Kind::*;
use crate::rules::{Ruleset, Side, Skill, Skills};
use crate::world::Caller::{Admin, Guest};
use crate::world::commands::{CreateFighter, IssueChallenge, MakeStrike};
use crate::world::{Lookup, Refusal};

#[test]
fn an_upset_pays_its_stake_and_raises_only_the_winner_whoever_challenged() {
    for (winner, loser, wealth, levels) in [
        ((Fighter, 5), (Warrior, 3), [225, 275], [6, 3]),
        ((Wizard, 5), (Warrior, 3), [225, 275], [6, 3]),
        ((Fighter, 9), (KnightErrant, 3), [240, 260], [10, 3]),
        ((Wizard, 4), (KnightErrant, 3), [240, 260], [6, 3]),
        ((Warrior, 8), (KnightErrant, 5), [220, 280], [9, 5]),
    ] {
        for seed in 0..10 {
            let mut yard = Yard::new(Ruleset::classic(), seed);
            let pair = [
                yard.fighter(Guest, winner.0, 200, winner.1),
                yard.fighter(Guest, loser.0, 300, loser.1),
            ];
            let challenger = Side::BOTH[seed as usize % 2];
            yard.fight(pair[challenger], pair[challenger.other()]);
            assert_eq!(pair.map(|id| yard.wealth(id)), wealth);
            assert_eq!(pair.map(|id| yard.levels(id)), levels.map(|spear| vec![spear, 0, 0, 0]));
        }
    }
}

#[test]
fn only_the_chosen_skill_decides_and_rises() {
    let mut yard = Yard::with("");
    let [challenger, opponent] = [(Warrior, 200, [0, 1, 8, 2]), (KnightErrant, 300, [9, 9, 5, 9])]
        .map(|it| {
            let skills = Skills::new(it.2).unwrap();
            yard.must(CreateFighter { skills, ..yard.recruit(it.0, it.1, 0) }).id
        });
    let request = yard.must(IssueChallenge { challenger, opponent, skill: Skill::MACE }).id;
    yard.must(accept(request));
    assert_eq!((yard.wealth(challenger), yard.levels(challenger)), (220, vec![0, 1, 9, 2]));
    assert_eq!((yard.wealth(opponent), yard.levels(opponent)), (280, vec![9, 9, 5, 9]));
}

#[test]
fn between_equals_the_win_and_each_gain_are_separate_coins() {
    let mut yard = Yard::with("");
    let mut seen = [0; 8];
    for _ in 0..800 {
        let pair = [(); 2].map(|()| yard.fighter(Guest, Warrior, 354, 5));
        let winner = yard.fight(pair[0], pair[1]).bout().unwrap().winner;
        assert_eq!([winner, winner.other()].map(|side| yard.wealth(pair[side])), [364, 344]);
        let [one, two] = pair.map(|id| usize::from(yard.levels(id)[0] - 5));
        seen[winner as usize * 4 + one * 2 + two] += 1;
    }
    assert!(seen.iter().all(|count| (70..130).contains(count)), "{seen:?}");
}

#[test]
fn levels_stop_at_ten() {
    let mut yard = Yard::with("fights.skill_gain_chance = 1");
    let pair = [9, 2].map(|spear| yard.fighter(Guest, Fighter, 500, spear));
    let after_each = [(); 3].map(|()| {
        yard.fight(pair[0], pair[1]);
        pair.map(|id| yard.levels(id)[0])
    });
    assert_eq!(after_each, [[10, 3], [10, 4], [10, 5]]);
}

#[test]
fn a_loser_left_with_nothing_can_neither_challenge_nor_be_challenged() {
    let mut yard = Yard::with("");
    let (rich, poor) = (yard.fighter(Guest, Fighter, 500, 9), yard.fighter(Guest, Fighter, 2, 1));
    yard.fight(rich, poor);
    assert_eq!([rich, poor].map(|id| yard.wealth(id)), [510, 0]);
    let broke = Refusal::NoWealth(yard.world.fighter(poor).unwrap().to_ref());
    assert_eq!(yard.refusal(Admin, spears(rich, poor)), broke);
    assert_eq!(yard.refusal(Admin, spears(poor, rich)), broke);
}

#[test]
fn strikes_touch_neither_wealth_nor_skills() {
    let mut yard = Yard::with("fights.skill_gain_chance = 1");
    let [attacker, target] = [Warrior, Fighter].map(|kind| yard.fighter(Guest, kind, 50, 5));
    while !yard.must(MakeStrike { attacker, target }).made.defeated {}
    for id in [attacker, target] {
        assert_eq!((yard.wealth(id), yard.levels(id)), (50, vec![5, 0, 0, 0]));
    }
}
