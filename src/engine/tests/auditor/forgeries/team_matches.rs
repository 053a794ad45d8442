//! Forged matches between teams.

use super::Trial;
use crate::engine::tests::actions::{Action, Move, TeamAction};
use crate::engine::tests::auditor::Auditor;
use crate::engine::tests::menagerie::Menagerie;
use crate::rules::catalog::sketch::Sketch;
use crate::rules::tournament::{DecidedBy, Format};
use crate::rules::{Luck, Name, Side};
use crate::world::commands::{CreateTeam, CreateTournament, TakeCreature};
use crate::world::tests::tournaments::contest;
use crate::world::*;

impl Trial {
    /// An arena whose house has teams, with two teams of the admin's. Each has two members.
    fn with_two_teams() -> (Self, [Id; 2]) {
        let mut auditor = Auditor::new(false, true, Sketch::classic());
        auditor.menagerie = Menagerie::generated(&auditor.catalog, &mut Luck::seeded(0)).into();
        (auditor.rules.house.teams, auditor.rules.teams.level) = (true, 0);
        auditor.rules.house.matches_per_day = 200;
        let mut trial = Self::before(auditor);
        let teams = [[0, 3], [5, 6]].map(|species| {
            let members = species.map(|it| Selection { creature: trial.take(it), moves: vec![] });
            let team = CreateTeam {
                name: Name::trusted("Reds"),
                members: members.into(),
                auto_accept: false,
            };
            trial.run(Caller::Admin, Action::Teams(TeamAction::Create(team)));
            *trial.auditor.teams.keys().last().unwrap()
        });
        (trial, teams)
    }

    fn take(&mut self, place: usize) -> Id {
        let species = *self.auditor.menagerie.species.get_index(place).unwrap().0;
        let take = TakeCreature { species, nickname: None, level: None, auto_accept: false };
        self.run(Caller::Admin, Action::Teams(TeamAction::Take(take, None)));
        *self.auditor.creatures.keys().last().unwrap()
    }

    fn make_move(&mut self, it: Move) {
        self.run(Caller::Admin, Action::Tournament(it));
    }

    /// A live final with a prize of 101, whose battles have begun.
    fn of_a_live_final(deals: Option<u8>) -> (Self, Id) {
        let (mut trial, teams) = Self::with_two_teams();
        let (kind, turn_seconds, prizes) = (BattleKind::Teams, Some(600), vec![101]);
        let usual = contest(Format::Knockout, &teams);
        trial.make_move(Move::Host(CreateTournament {
            kind,
            live: true,
            turn_seconds,
            deals,
            prizes,
            ..usual
        }));
        let id = *trial.auditor.tournaments.keys().last().unwrap();
        trial.make_move(Move::Start(id));
        trial.step(None);
        (trial, id)
    }

    fn forfeit_the_oldest_battle(&mut self, side: Side) {
        let (&battle, contest) = self.auditor.team_battles.iter().next().unwrap();
        let team = contest.sides[side];
        self.run(Caller::Admin, Action::Teams(TeamAction::Forfeit { battle, team }));
        self.step(None);
    }

    fn objects_to_the_result(&self, objection: &str, forge: impl Fn(&mut Match)) {
        self.objects(objection, |mut what| {
            if let EventData::Match(it) = &mut what
                && it.status != MatchStatus::Pending
            {
                forge(it);
            }
            vec![what]
        });
    }

    /// `forge` gets each battle as it starts.
    fn objects_to_a_start(&self, objection: &str, mut forge: impl FnMut(&mut TeamBattle)) {
        self.objects(objection, |mut what| {
            if let EventData::Battle(Battle {
                status: BattleStatus::Active, teams: Some(it), ..
            }) = &mut what
            {
                forge(it);
            }
            vec![what]
        });
    }
}

#[test]
fn it_catches_a_match_whose_result_is_not_that_of_its_battles() {
    let (mut trial, _) = Trial::of_a_live_final(Some(1));
    [Side::Opponent; 2].into_iter().for_each(|side| trial.forfeit_the_oldest_battle(side));
    trial.objects_to_the_result("the wrong winner", |it| it.winner = Some(Side::Opponent));
    trial.objects_to_the_result("the wrong winner", |it| {
        it.teams.as_mut().unwrap().decided_by = Some(DecidedBy::Coin)
    });
    trial.objects_to_the_result("the wrong score", |it| it.teams.as_mut().unwrap().won = [1, 0]);
    // A team that gives up has no share, whatever hit points it had left.
    trial.objects_to_the_result("the wrong score", |it| {
        it.teams.as_mut().unwrap().shares[1] = 1_000_000
    });
    trial.objects_to_the_result("the wrong battles", |it| {
        _ = it.teams.as_mut().unwrap().battles.pop()
    });
}

#[test]
fn it_catches_a_deal_that_is_not_swapped_and_moves_that_should_be_secret() {
    let mut first = None;
    Trial::of_a_live_final(Some(1)).0.objects_to_a_start("not swapped", |it| {
        *it = first.get_or_insert(it.clone()).clone();
    });
    let (trial, _) = Trial::of_a_live_final(None);
    trial.objects_to_a_start("the wrong moves are shown", |it| {
        it.open_moves = Some(Default::default())
    });
}

#[test]
fn it_catches_a_prize_that_is_not_split_among_the_members() {
    let (mut trial, _) = Trial::of_a_live_final(None);
    trial.forfeit_the_oldest_battle(Side::Opponent);
    assert_eq!(trial.auditor.seen["prizes for teams"], 2);
    trial.objects("the wrong prizes", |mut what| {
        if let EventData::CreatureTrained(it) = &mut what {
            (it.advance.experience, it.creature.figures.experience) = (101, 101);
        }
        vec![what]
    });
}

#[test]
fn it_catches_a_leaver_that_wins_or_plays_on() {
    let (mut trial, id) = Trial::of_a_live_final(Some(1));
    trial.forfeit_the_oldest_battle(Side::Opponent);
    let leader = trial.auditor.matches.values().next().unwrap().sides[0];
    trial.make_move(Move::Withdraw(id, leader));
    trial.objects_to_the_result("the wrong winner", |it| it.winner = Some(Side::Challenger));
    let mut has_left = false;
    trial.objects("goes on", |what| {
        let is_kept = !has_left;
        has_left |= matches!(what, EventData::TournamentWithdrawn(_));
        Vec::from_iter(is_kept.then_some(what))
    });
}

#[test]
fn it_catches_a_ladder_that_draws_a_team_as_it_is_now_and_not_its_snapshot() {
    let (mut trial, [asker, rival]) = Trial::with_two_teams();
    let ladder = trial.auditor.tournaments.values().find(|it| it.has_snapshots()).unwrap().said.id;
    [asker, rival].into_iter().for_each(|team| trial.make_move(Move::Enter(ladder, team, None)));
    let weakened = trial.auditor.teams[&rival].selections[1].creature;
    trial.run(Caller::Admin, Action::DeleteCreature(weakened));
    // The house's teams are in the draw too.
    while !trial.auditor.seen.contains_key("snapshots unlike their teams") {
        let left = trial.auditor.tournaments[&ladder].matches_left(asker, trial.auditor.now);
        assert!(left > 0, "the rival was never drawn");
        trial.make_move(Move::Draw(ladder, asker, None, false));
        trial.forfeit_the_oldest_battle(Side::Challenger);
    }
    trial.objects_to_a_start("not the team's snapshot", |it| {
        let members = &mut it.board.lineups[1].members;
        members.truncate(if members.len() == 2 { 1 } else { 3 });
    });
}
