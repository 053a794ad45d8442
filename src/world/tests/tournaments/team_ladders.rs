//! Ladders of teams: a battle is never given back, and the house's draws from snapshots.

use super::{Yard, of_teams};
use crate::rules::Side;
use crate::rules::tournament::Format;
use crate::world::commands::*;
use crate::world::*;

const HOUSE: &str =
    "house = { teams = true, ladder = 'monthly', cup = 'daily', matches_per_day = 900 }";

fn draw(tournament: Id, entrant: Id) -> DrawMatch {
    DrawMatch { tournament, entrant, skill: None, auto: false }
}

fn enter(tournament: Id, entrant: Id) -> Enter {
    Enter { tournament, entrant, skill: None }
}

impl Yard {
    fn draw_a_battle(&mut self, ladder: Id, entrant: Id) -> Id {
        self.must(draw(ladder, entrant)).teams.unwrap().battles[0].id
    }

    /// Draws until it meets `rival`, and gives the move that the copy takes.
    fn move_of_copy(&mut self, ladder: Id, asker: Id, rival: Id) -> String {
        loop {
            let battle = self.draw_a_battle(ladder, asker);
            let held = self.world.secrets(battle).unwrap().opponent.hand.moves[0][0].id;
            let ended = self.must(Forfeit { battle, side: asker });
            if ended.sides[Side::Opponent].who.id == rival {
                return held.to_string();
            }
        }
    }
}

#[test]
fn a_battle_goes_on_when_the_drawn_team_is_deleted() {
    let mut yard = Yard::with_teams("");
    let [asker, rival] = ["slam", "tap"].map(|it| yard.team_taking(&[it]));
    let ladder = yard.begin(of_teams(Format::Ladder, &[asker, rival]));
    let battle = yard.draw_a_battle(ladder, asker);
    let refusal = yard.refusal(yard.trainer_of(rival), Forfeit { battle, side: rival });
    assert_eq!(refusal, Refusal::HousePlaysItself);
    yard.must(DeleteTeam(rival));
    yard.assert_sound();
    assert_eq!(yard.world.battle(battle).unwrap().sides[1].who.name.as_str(), "Team");
    yard.play_by_hand(battle, &[(asker, "slam")]);
    assert_eq!(yard.last_result(ladder), (Some(asker), MatchStatus::Played));
    assert_eq!(yard.refusal(Caller::Admin, draw(ladder, asker)), Refusal::NoOpponent);
}

#[test]
fn it_is_lost_by_withdrawing_and_by_a_days_silence() {
    let mut yard = Yard::with_teams("");
    let [entrant, rival] = ["slam", "tap"].map(|it| yard.team_taking(&[it]));
    let tournament = yard.begin(of_teams(Format::Ladder, &[entrant, rival]));
    yard.draw_a_battle(tournament, entrant);
    yard.must(Withdraw { tournament, entrant });
    assert_eq!(yard.last_result(tournament), (Some(rival), MatchStatus::Walkover));
    assert_eq!(yard.must(enter(tournament, entrant)).matches_left, Some(9));
    yard.draw_a_battle(tournament, entrant);
    assert_eq!(yard.wait(86_399), []);
    yard.wait(1);
    assert_eq!(yard.last_result(tournament), (Some(rival), MatchStatus::Played));
    yard.assert_sound();
}

#[test]
fn the_ladders_end_counts_an_unfinished_battle_as_lost_before_it_pays() {
    for step_size in [2, limits::STEP] {
        let mut yard = Yard::with_teams("");
        let teams = [(); 3].map(|()| yard.team_taking(&["slam", "slam"]));
        let ladder = yard.begin(of_teams(Format::Ladder, &teams));
        for team in teams {
            let battle = yard.draw_a_battle(ladder, team);
            // Nothing beats a team that slams, unless its copy only taps.
            let mut secrets = yard.world.secrets(battle).unwrap().clone();
            secrets.opponent.hand.moves.iter_mut().for_each(|moves| moves[0].power = 10);
            yard.world.apply(Change::Put(secrets.into()));
            yard.play_by_hand(battle, &[(team, "slam")]);
        }
        teams[1..].iter().for_each(|&team| _ = yard.draw_a_battle(ladder, team));
        with_step_size(step_size, || {
            yard.must(FinishLadder(ladder));
            yard.finish_steps();
        });
        let rows = yard.table(ladder).into_iter().map(|it| (it.rank, it.played, it.prize));
        assert_eq!(Vec::from_iter(rows), [(1, 1, 1_000), (2, 2, 350), (2, 2, 350)]);
        yard.assert_sound();
    }
}

#[test]
fn the_house_draws_a_team_as_it_was_at_midnight_whatever_its_owner_does() {
    let mut yard = Yard::with_teams(HOUSE);
    let (tournament, asker) = (yard.team_ladder(), yard.team_taking(&["tap"]));
    let entrant = yard.team_taking(&["slam"]);
    [asker, entrant].into_iter().for_each(|team| _ = yard.must(enter(tournament, team)));
    let next_day = |yard: &mut Yard| {
        yard.moment.now = yard.moment.now.next_midnight();
        with_step_size(1, || yard.finish_steps());
        yard.assert_sound();
    };

    yard.take_moves(entrant, "tap");
    yard.must(Withdraw { tournament, entrant });
    assert_eq!(yard.move_of_copy(tournament, asker, entrant), "slam");
    yard.must(enter(tournament, entrant));
    assert_eq!(yard.move_of_copy(tournament, asker, entrant), "slam");
    let own = yard.draw_a_battle(tournament, entrant);
    assert_eq!(yard.world.secrets(own).unwrap().challenger.hand.moves[0][0].power, 10);

    next_day(&mut yard);
    yard.take_moves(entrant, "slam");
    assert_eq!(yard.move_of_copy(tournament, asker, entrant), "tap");

    yard.must(EditTeam { team: entrant, name: None, members: Some(Vec::new()), auto_accept: None });
    next_day(&mut yard);
    assert_eq!(yard.move_of_copy(tournament, asker, entrant), "tap");
    yard.must(DeletePlayer(yard.world.team(entrant).unwrap().owner));
    next_day(&mut yard);
    assert_eq!(yard.move_of_copy(tournament, asker, entrant), "tap");
}

#[test]
fn each_season_and_each_cup_of_the_house_has_teams_of_its_own() {
    let mut yard = Yard::with_teams(HOUSE);
    let (first, team) = (yard.team_ladder(), yard.team_taking(&["slam"]));
    let open = TournamentFilter {
        kind: Some(BattleKind::Teams),
        status: Some(TournamentStatus::Open),
        ..TournamentFilter::default()
    };
    let cup = yard.world.tournaments(&open, Id::LAST, 1).items[0].tournament.id;
    yard.must(enter(cup, team));
    yard.moment.now = yard.moment.now.next_midnight();
    yard.play_out(cup);
    assert_eq!((yard.table(cup).len(), yard.matches(cup).len()), (8, 7));

    yard.moment.now = yard.tournament(first).ends_at.unwrap();
    yard.finish_steps();
    let second = yard.tournament(yard.team_ladder());
    assert!(second.id != first && second.status == TournamentStatus::Running);
    assert_eq!(second.entries, 8);
    yard.assert_sound();
}
