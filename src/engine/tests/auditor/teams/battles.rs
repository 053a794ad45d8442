//! The course of a team battle: its proposal, its choices, its clock, and what its end brings.

use super::breeding::worth;
use super::game::Game;
use crate::engine::tests::auditor::stakes::Cap;
use crate::engine::tests::auditor::{Auditor, PROPOSAL, TURN, next};
use crate::rules::teams::{Choice, ChoiceOption, Outcome};
use crate::rules::{Side, Word};
use crate::world::*;

#[derive(Clone)]
pub struct TeamContest {
    pub sides: [Id; 2],
    pub owners: [Id; 2],
    pub auto: [bool; 2],
    pub occasion: Occasion,
    pub fixture: Option<Fixture>,
    /// Set once it is active.
    pub game: Option<Game>,
    pub turns: u32,
    /// The creatures that the members are copies of.
    pub originals: [Vec<Id>; 2],
    /// Those that were answered, and wait for their turn to be played.
    pub choices: [Option<Choice>; 2],
    /// How often each side's clock has run out: in all, and in a row.
    timeouts: [[u8; 2]; 2],
    pub lapses: Option<Time>,
}

impl TeamContest {
    pub fn side_of(&self, team: Id) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.sides[side] == team)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.occasion, Occasion::Live(_))
    }

    pub fn game(&self) -> &Game {
        self.game.as_ref().unwrap()
    }

    pub fn waits_for(&self, side: Side) -> bool {
        let must_choose = self.game.as_ref().is_some_and(|it| it.must_choose(side));
        must_choose && !self.auto[side] && self.choices[side].is_none()
    }
}

impl Auditor {
    pub fn options(&self, id: Id, side: Side) -> Vec<ChoiceOption> {
        let contest = &self.team_battles[&id];
        let holdings = self.holdings.get(&contest.owners[0]);
        let items = Vec::from_iter(holdings.into_iter().flat_map(|it| it.items.keys().copied()));
        if contest.waits_for(side) { contest.game().options(side, &items) } else { Vec::new() }
    }

    fn contest(&mut self, id: Id) -> &mut TeamContest {
        self.team_battles.get_mut(&id).unwrap()
    }

    fn hear_of_teams(&mut self, id: Id, status: BattleStatus) -> Battle {
        let (said, known) = (next!(self, Battle), &self.team_battles[&id]);
        assert_eq!((said.id, said.status, said.turns_played), (id, status, known.turns));
        assert_eq!(said.fixture.as_deref(), known.fixture.as_ref());
        if let Some(teams) = &said.teams
            && let Some(game) = &known.game
        {
            game.check_open_moves(teams, known.fixture.is_some_and(|it| it.deal.is_some()));
        }
        assert_eq!(
            said.sides.each_ref().map(|it| (it.who.id, it.owner, it.auto)),
            [0, 1].map(|side| (known.sides[side], Some(known.owners[side]), known.auto[side]))
        );
        said
    }

    pub fn open(
        &mut self,
        sides: [Id; 2],
        occasion: Occasion,
        auto: [bool; 2],
        fixture: Option<Fixture>,
    ) -> Id {
        let (id, _) = self.proposed();
        let owner = |team| match fixture {
            Some(it) => self.tournaments[&it.tournament].entries[&team].owner,
            None => self.owner_of(team).flatten(),
        };
        let contest = TeamContest {
            sides,
            owners: sides.map(|it| owner(it).unwrap_or(Id::ADMIN)),
            auto,
            occasion,
            fixture,
            game: None,
            turns: 0,
            originals: Default::default(),
            choices: [None; 2],
            timeouts: [[0; 2]; 2],
            lapses: self.clock(PROPOSAL),
        };
        self.team_battles.insert(id, contest);
        self.hear_of_teams(id, BattleStatus::Pending);
        if auto[1] || fixture.is_some() {
            self.begin(id, auto[1]);
        }
        id
    }

    pub fn begins_at_once(&self, sides: [Id; 2]) -> bool {
        self.teams[&sides[1]].team.auto_accept && !self.must_wait(sides)
    }

    pub(super) fn propose_teams(&mut self, sides: [Id; 2], auto: bool) -> Id {
        self.open(sides, Occasion::Proposal, [auto, self.begins_at_once(sides)], None)
    }

    pub(super) fn meet_the_house(&mut self, team: Id, occasion: Occasion, auto: bool) -> Id {
        let (_, house) = self.proposed();
        assert!(!self.ever.contains_key(&house), "the house's side is made for its battle");
        self.open([team, house], occasion, [auto, true], None)
    }

    pub(super) fn drop_team_proposal(&mut self, id: Id, status: BattleStatus) -> Id {
        self.hear_of_teams(id, status);
        assert!(self.team_battles.remove(&id).unwrap().game.is_none());
        id
    }

    pub(super) fn begin(&mut self, id: Id, auto: bool) {
        self.contest(id).auto[1] = auto;
        let said = self.hear_of_teams(id, BattleStatus::Active).teams.unwrap();
        let TeamContest { sides, occasion, fixture, .. } = self.team_battles[&id];
        let (game, is_a_deal) =
            (self.set_up(id, &said), fixture.is_some_and(|it| it.deal.is_some()));
        game.check_open_moves(&said, is_a_deal);
        assert_eq!((said.occasion, &said.board), (occasion, &game.board));
        let originals = Side::BOTH.map(|side| match (occasion, side) {
            (Occasion::Ladder, Side::Opponent) => Vec::new(),
            _ if is_a_deal || !self.teams.contains_key(&sides[side]) => Vec::new(),
            _ => Vec::from_iter(self.members(sides[side]).map(|it| it.1.id)),
        });
        assert_eq!(
            said.originals.map(|it| Vec::from_iter(it.iter().map(|it| it.creature))),
            originals
        );
        let contest = self.contest(id);
        (contest.game, contest.originals) = (Some(game), originals);
        if occasion == Occasion::Proposal {
            self.start_rematch_wait(sides);
        }
        self.wind_clock(id);
        self.play_turns(id);
    }

    fn wind_clock(&mut self, id: Id) {
        let at = match self.team_battles[&id].occasion {
            Occasion::Proposal => self.clock(TURN),
            Occasion::Live(seconds) => Some(self.now.plus_seconds(seconds)),
            _ => Some(self.closed_at.unwrap_or(self.now).plus_seconds(24 * 60 * 60)),
        };
        self.contest(id).lapses = at;
    }

    pub(super) fn choose(&mut self, id: Id, side: Side, choice: Choice) {
        let contest = self.contest(id);
        (contest.choices[side], contest.timeouts[side][1]) = (Some(choice), 0);
        self.play_turns(id);
    }

    /// A choice that it has made already stands.
    pub fn hand_over_a_team(&mut self, id: Id, team: Id) {
        let contest = self.contest(id);
        let side = contest.side_of(team).unwrap();
        contest.auto[side] = true;
        if contest.game.is_some() {
            self.count("team battles taken over by a standing order");
            self.play_turns(id);
        }
    }

    /// Until a caller has to choose, or it is over.
    fn play_turns(&mut self, id: Id) {
        loop {
            let contest = &self.team_battles[&id];
            let (winner, ending) = match contest.game().board.outcome {
                None if Side::BOTH.into_iter().any(|side| contest.waits_for(side)) => return,
                None => {
                    self.play_turn(id);
                    continue;
                }
                Some(Outcome::Defeat(side)) => (Some(side), Ending::Defeat),
                Some(Outcome::Decision(side)) => (Some(side), Ending::Decision),
                Some(Outcome::Caught) => (Some(Side::Challenger), Ending::Caught),
                Some(Outcome::Draw) => (None, Ending::Draw),
                Some(Outcome::Fled) => (None, Ending::Fled),
            };
            return self.end(id, winner, ending);
        }
    }

    fn play_turn(&mut self, id: Id) {
        let (said, contest) = (next!(self, BattleTurn), self.contest(id));
        let (choices, owner) = (std::mem::take(&mut contest.choices), contest.owners[0]);
        let game = contest.game.as_mut().unwrap();
        assert_eq!((said.battle, said.turn), (id, game.board.turn));
        assert_eq!(said.sides.each_ref().map(|it| it.who.id), contest.sides);
        assert_eq!(said.is_wild, game.board.catch_chance.is_some());
        game.replay(choices, &said.steps);
        contest.turns += 1;
        if let Some(Choice::Item(item)) = choices[0] {
            self.add_items(owner, item, -1);
        }
        said.steps.iter().for_each(|it| self.count(it.kind.as_str()));
        self.wind_clock(id);
    }

    pub(super) fn end(&mut self, id: Id, winner: Option<Side>, ending: Ending) {
        let contest = self.team_battles[&id].clone();
        let (board, wild) = (&contest.game().board, contest.game().active(Side::Opponent));
        let caught = (ending == Ending::Caught).then(|| {
            let said = next!(self, CreatureCreated);
            let owner = Some(contest.owners[0]);
            assert_eq!(said, *self.breed(said.id, wild.species, wild.level.into(), owner));
            said.id
        });
        let battle = self.hear_of_teams(id, BattleStatus::Finished);
        assert_eq!((battle.winner, battle.ending), (winner, Some(ending)), "the wrong ending");
        let said = battle.teams.clone().unwrap();
        assert_eq!((&said.board, said.caught.as_ref().map(|it| it.id)), (board, caught));
        self.team_battles.remove(&id);
        self.count(match ending {
            Ending::Decision => "team battles decided on points",
            Ending::Timeout => "team battles lost on time",
            _ => "other team battles",
        });

        let is_rated = contest.occasion == Occasion::Proposal;
        if is_rated {
            self.start_rematch_wait(contest.sides);
        }
        match winner.filter(|_| is_rated) {
            Some(side) => self.rate([side, side.other()].map(|it| contest.sides[it]), &said),
            None => assert_eq!(said.rating_change, None),
        }
        match board.catch_chance.and(winner) {
            Some(Side::Challenger) => self.share_experience(id, &contest, &said),
            _ => assert_eq!(said.experience, None),
        }
        contest.fixture.into_iter().for_each(|it| self.score_a_battle(it, &battle));
    }

    fn rate(&mut self, [winner, loser]: [Id; 2], said: &TeamBattle) {
        let lead = self.teams[&winner].team.rating - self.teams[&loser].team.rating;
        let elo = 32.0 / (1.0 + 10f64.powf(f64::from(lead) / 400.0));
        let points = said.rating_change.unwrap();
        assert!((f64::from(points) - elo).abs() < 1.0, "{points} points, for {elo}");
        let it = &mut self.teams.get_mut(&winner).unwrap().team;
        (it.wins, it.rating) = (it.wins + 1, it.rating + points);
        let it = &mut self.teams.get_mut(&loser).unwrap().team;
        (it.losses, it.rating) = (it.losses + 1, it.rating - points);
        self.count("rated team battles");
    }

    fn share_experience(&mut self, id: Id, contest: &TeamContest, said: &TeamBattle) {
        let (game, team) = (contest.game(), contest.sides[0]);
        let members = game.board.lineups[0].members.iter().zip(&contest.originals[0]);
        let standing = members.filter(|it| it.0.took_part && it.0.hit_points > 0).map(|it| *it.1);
        let earners = Vec::from_iter(standing.filter(|it| self.creatures.contains_key(it)));
        let (wild, count) = (game.active(Side::Opponent), earners.len() as u64);
        let total = worth(&self.menagerie.species[&wild.species], wild.level.into());
        let each = total.min(self.allowance(team, Cap::Experience)).checked_div(count).unwrap_or(0);
        let taken = self.take(team, Cap::Experience, each * count);
        assert_eq!(said.experience, Some(taken), "the wrong experience");
        for earner in earners.into_iter().filter(|_| each > 0) {
            self.count("experience from the wilds");
            if self.is_in_battle(earner) {
                *self.prizes_due.entry(earner).or_default() += each;
            } else {
                let said = next!(self, CreatureTrained);
                assert_eq!(said.battle_id, Some(id));
                self.gain(earner, each, &said.advance, &said.creature);
            }
        }
    }

    /// Hears the next event of a battle, if its clock or a side that is leaving calls for one.
    /// Nothing is `said` of the battle if that event is a turn.
    pub fn hear_of_teams_if_due(&mut self, id: Id, said: Option<&Battle>) -> bool {
        let Some(contest) = self.team_battles.get(&id) else { return false };
        let is_cancelled = said.is_some_and(|it| it.status == BattleStatus::Cancelled);
        if let Some(fixture) = contest.fixture.filter(|_| is_cancelled) {
            return self
                .must_cancel(fixture)
                .then(|| self.cancel_with_its_match(id, fixture))
                .is_some();
        }
        let late = Side::BOTH.map(|side| contest.waits_for(side));
        let time = self.closed_at.filter(|_| !contest.is_live()).unwrap_or(self.now);
        let is_late = contest.lapses.is_some_and(|it| it <= time);
        let winner = said.and_then(|it| it.winner);
        let has_a_clock = contest.occasion == Occasion::Proposal || contest.is_live();
        let is_leaving = match contest.fixture {
            Some(fixture) => self.must_forfeit(fixture),
            None => contest.sides.map(|it| self.is_leaving(it)),
        };
        match contest.game.is_some() {
            _ if !is_late && !is_leaving.contains(&true) => return false,
            false if is_late => _ = self.drop_team_proposal(id, BattleStatus::Expired),
            false => _ = self.drop_team_proposal(id, BattleStatus::Cancelled),
            true if !is_late => {
                assert!(is_leaving[winner.unwrap().other()], "the wrong side gave up");
                self.count("team battles left by force");
                self.end(id, winner, Ending::Forfeit);
            }
            true if has_a_clock => self.time_out(id, late),
            true => self.end(id, Some(Side::Opponent), Ending::Forfeit),
        }
        true
    }

    fn cancel_with_its_match(&mut self, id: Id, fixture: Fixture) {
        let said = self.hear_of_teams(id, BattleStatus::Cancelled);
        assert_eq!(said.winner, None);
        self.team_battles.remove(&id);
        self.count("battles cancelled with their tournament");
        self.score_a_battle(fixture, &said);
    }

    fn time_out(&mut self, id: Id, late: [bool; 2]) {
        let timeouts = &mut self.contest(id).timeouts;
        let has_lost = Side::BOTH.map(|side| {
            timeouts[side] = timeouts[side].map(|it| it + u8::from(late[side]));
            timeouts[side][0] == 3 || timeouts[side][1] == 2
        });
        if has_lost.contains(&true) {
            return self.end(id, Side::BOTH.into_iter().find(|&it| !has_lost[it]), Ending::Timeout);
        }
        self.count("choices made by the clock");
        self.play_turn(id);
        self.play_turns(id);
    }
}
