//! Forged turns of a team battle, and forged counts of items.

use super::Trial;
use crate::engine::tests::actions::{Action, TeamAction};
use crate::engine::tests::auditor::Auditor;
use crate::engine::tests::menagerie::Menagerie;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::catalog::{CatalogId, MoveEntry, MoveId};
use crate::rules::teams::{Choice, Step, StepKind};
use crate::rules::{Luck, Name};
use crate::world::commands::{CreateTeam, TakeCreature};
use crate::world::{Caller, EventData, Id, Selection, TokenHash};

fn id<K: CatalogId>(text: &str) -> K {
    K::new(text).unwrap()
}

impl Trial {
    /// Ada's team in the wilds, after one turn of moves and one of a salve. Every move is a weak
    /// hit, and her member is faster than anything that lives there.
    fn of_the_wilds() -> (Self, Id) {
        let mut auditor = Auditor::new(false, false, Sketch::classic());
        let mut menagerie = Menagerie::generated(&auditor.catalog, &mut Luck::seeded(0));
        for it in menagerie.moves.values_mut() {
            let (power, accuracy, priority, uses, effect) = (2, 1.0, 0, None, None);
            *it = MoveEntry { power, accuracy, priority, uses, effect, ..it.clone() };
        }
        menagerie.species.values_mut().for_each(|it| (it.hit_points, it.speed) = (200, 75));
        auditor.menagerie = menagerie.into();
        let mut trial = Self::before(auditor);

        trial.run(Caller::Guest, Action::SignUp(Name::trusted("Ada"), TokenHash::of(b"Ada")));
        let ada = *trial.auditor.players.keys().next().unwrap();
        let (species, level) = (id("kind_1_2"), Some(8));
        let take = TakeCreature { species, nickname: None, level, auto_accept: false };
        trial.run(Caller::Admin, Action::Teams(TeamAction::Take(take, Some(ada))));
        let creature = *trial.auditor.creatures.keys().next().unwrap();
        let (name, members) = (Name::trusted("Reds"), vec![Selection { creature, moves: vec![] }]);
        trial.play(ada, TeamAction::Create(CreateTeam { name, members, auto_accept: false }));
        let team = *trial.auditor.teams.keys().next().unwrap();
        trial.play(ada, TeamAction::Explore(team, id("field"), false));
        let battle = *trial.auditor.team_battles.keys().next().unwrap();
        for (turn, choice) in [(1, Choice::Move(trial.learned(0))), (2, Choice::Item(id("salve")))]
        {
            trial.play(ada, TeamAction::Choose { battle, team, turn, choice: Some(choice) });
        }
        (trial, ada)
    }

    fn play(&mut self, id: Id, action: TeamAction) {
        self.run(Caller::Player { id, token: None }, Action::Teams(action));
    }

    fn learned(&self, place: usize) -> MoveId {
        self.auditor.creatures.values().next().unwrap().breed.as_ref().unwrap().moves[place]
    }

    fn objects_to_steps(&self, objection: &str, turn: u16, forge: impl Fn(&mut Vec<Step>)) {
        self.objects(objection, |mut what| {
            if let EventData::BattleTurn(it) = &mut what
                && it.turn == turn
            {
                forge(&mut it.steps);
            }
            vec![what]
        });
    }
}

#[test]
fn it_catches_a_wrong_amount_of_damage_or_healing() {
    let (trial, _) = Trial::of_the_wilds();
    trial.objects_to_steps("the wrong amount", 1, |steps| {
        let it = steps.iter_mut().find(|it| it.kind == StepKind::Damaged).unwrap();
        (it.amount, it.hit_points) = (it.amount.map(|it| it + 1), it.hit_points.map(|it| it - 1));
    });
    trial.objects_to_steps("the wrong amount", 2, |steps| {
        let it = steps.iter_mut().find(|it| it.kind == StepKind::Healed).unwrap();
        (it.amount, it.hit_points) = (it.amount.map(|it| it + 1), it.hit_points.map(|it| it + 1));
    });
}

#[test]
fn it_catches_moves_in_the_wrong_order_and_one_that_was_not_chosen() {
    let (trial, _) = Trial::of_the_wilds();
    trial.objects_to_steps("the wrong order", 1, |steps| steps.rotate_left(2));
    trial.objects_to_steps("the wrong step", 1, |steps| steps[0].move_id = Some(trial.learned(1)));
}

#[test]
fn it_catches_an_item_that_was_not_used_up() {
    let (mut trial, ada) = Trial::of_the_wilds();
    trial.run(Caller::Admin, Action::Teams(TeamAction::Grant(ada, id("salve"), 1)));
    trial.objects("the wrong number of items", |mut what| {
        if let EventData::ItemGranted(it) = &mut what {
            it.held += 1;
        }
        vec![what]
    });
}
