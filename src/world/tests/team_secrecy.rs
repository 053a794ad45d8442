//! Non-interference in team battles: a pending choice, and a move that is never made, affect nothing
//! that anyone else can see.

use itertools::Itertools;

use super::Yard;
use super::tournaments::{live, of_teams};
use crate::rules::catalog::MoveId;
use crate::rules::teams::{Choice, StepKind, Style};
use crate::rules::tournament::Format;
use crate::rules::{Game, Luck, Name, Side, Word};
use crate::view::{self, View};
use crate::world::commands::*;
use crate::world::*;

#[derive(Clone, Copy, PartialEq)]
struct Trainer {
    caller: Caller,
    team: Id,
}

/// Two worlds that differ only in the keeper's secrets.
struct Twins {
    yards: [Yard; 2],
    keeper: Trainer,
    rival: Trainer,
    /// For the test's own choices.
    dice: Luck,
}

/// Picks a member's moves from those that it has learned.
type Picker = fn(&[MoveId]) -> Vec<MoveId>;
const DEFAULT_MOVES: Picker = |_| Vec::new();

fn trainer(yard: &mut Yard, dice: &mut Luck, pick: Picker) -> Trainer {
    let caller = yard.player();
    let grown = yard.world.catalog().species.offered().filter(|(_, it)| it.evolves.is_none());
    let mut species = grown.map(|(id, _)| id).collect_vec();
    dice.shuffle(&mut species);
    let members = species[..3].iter().map(|&species| {
        let take = TakeCreature { species, nickname: None, level: Some(30), auto_accept: false };
        let creature = yard.must(ForOwner(take, caller.id()));
        Selection { creature: creature.id, moves: pick(&creature.breed.unwrap().moves) }
    });
    let (name, members) = (Name::trusted("Team"), members.collect());
    let team = yard.run(caller, CreateTeam { name, members, auto_accept: false }).unwrap().id;
    Trainer { caller, team }
}

/// All that `caller` is told about a battle and its teams, and in reply to choices that must fail.
/// Values are compared, since `Debug` hides a secret.
fn seen(
    yard: &mut Yard,
    caller: Caller,
    [keeper, rival]: [Id; 2],
    id: Id,
) -> impl PartialEq + use<> {
    let (world, now) = (&yard.world, yard.moment.now);
    let battle = world.battle(id);
    let turns = [keeper, rival].map(|team| world.turn(id, team, caller, now));
    let views = (
        battle.iter().map(|it| view::to_json(&view::BattleAnswer::of(it, world.catalog()))),
        turns.iter().flatten().map(|it| view::to_json(&view::Turn::of(it, world.catalog()))),
    );
    let views = views.0.chain(views.1).collect_vec();
    let teams = [keeper, rival].map(|team| {
        let waiting = world.turns_of(team, caller, now, None, 10).map(|page| page.items);
        let opponents = format!("{:?}", world.opponents_of_team(team, &[], now, 5));
        (world.team(team), world.team_moves(team, caller), waiting, opponents)
    });
    let room = world.room_taken();
    let contests = world.entities_from(0).map(|entity| match (entity, entity.id()) {
        (Entity::Tournament(it), id) => {
            let table = world.standings(id, Window::Top, now, 50).map(|page| page.items);
            format!("{:?} {table:?}", world.report(it))
        }
        (Entity::Match(_), id) => format!("{:?}", world.live_match(id)),
        _ => String::new(),
    });
    let questions =
        [Question::One(keeper), Question::Pair(rival, keeper), Question::Pair(keeper, id)];
    let actions = format!("{:?}", world.actions(caller, &questions, now, yard.moment.max_entities));
    let contests = String::from_iter(contests.chain([actions]));

    let turn = battle.iter().flat_map(|it| &it.teams).map(|it| u64::from(it.board.turn)).sum();
    let guesses = world.catalog().moves.keys().map(|&it| (keeper, turn, Some(Choice::Move(it))));
    let mistakes = [(rival, turn, None), (rival, turn + 1, Some(Choice::Pass))];
    let refusals = guesses.chain(mistakes).collect_vec().into_iter().map(|(team, turn, choice)| {
        yard.run(caller, Choose { battle: id, team, turn, choice }).err()
    });
    (battle, turns, views, teams, room, contests, refusals.collect_vec())
}

impl Twins {
    fn new(seed: u64, keepers_moves: [Picker; 2]) -> Self {
        let [(one, trainers), (other, same)] = keepers_moves.map(|pick| {
            let mut yard = Yard::playing(&Game::built_in("wilds").unwrap(), seed);
            let mut dice = Luck::seeded(seed);
            let trainers = [pick, DEFAULT_MOVES].map(|pick| trainer(&mut yard, &mut dice, pick));
            (yard, trainers)
        });
        assert!(trainers == same);
        let [keeper, rival] = trainers;
        Self { yards: [one, other], keeper, rival, dice: Luck::seeded(!seed) }
    }

    /// Runs a command in both worlds, which must answer alike.
    #[track_caller]
    fn both<C: Command<Output: PartialEq>>(
        &mut self,
        by: Caller,
        make: impl Fn() -> C,
    ) -> C::Output {
        let [one, other] = self.yards.each_mut().map(|yard| yard.run(by, make()).unwrap());
        assert!(one == other, "the answers differ");
        one
    }

    /// The keeper plays by hand, as the challenger or as the opponent.
    fn begin(&mut self, as_challenger: bool, rival_on_auto: bool) -> Id {
        let mut sides = [(self.keeper, false), (self.rival, rival_on_auto)];
        sides.rotate_left(usize::from(!as_challenger));
        let [(one, auto), (other, others_auto)] = sides;
        let propose = || ProposeBattle { challenger: one.team, opponent: other.team, auto };
        let battle = self.both(one.caller, propose).id;
        self.both(other.caller, || AcceptBattle { battle, auto: others_auto }).id
    }

    /// The keeper's battle in a live match with the rival.
    fn begin_live(&mut self) -> Id {
        let teams = [self.keeper.team, self.rival.team];
        let id = self.both(Caller::Admin, || live(Format::Knockout, &teams, None)).tournament.id;
        self.both(Caller::Admin, || StartTournament(id));
        self.yards.iter_mut().for_each(|yard| _ = yard.finish_steps());
        self.yards[0].battles_in(id)[0].id
    }

    /// The keeper's battle in a ladder, after which the house takes a snapshot of its team too.
    fn begin_in_a_ladder(&mut self) -> Id {
        let (entrant, teams) = (self.keeper.team, [self.keeper.team, self.rival.team]);
        let tournament =
            self.both(Caller::Admin, || of_teams(Format::Ladder, &teams)).tournament.id;
        self.both(Caller::Admin, || StartTournament(tournament));
        let draw = || DrawMatch { tournament, entrant, skill: None, auto: false };
        let drawn = self.both(self.keeper.caller, draw);

        let tournament = self.yards.each_mut().map(|yard| {
            yard.finish_steps();
            let filter = TournamentFilter {
                house: Some(true),
                kind: Some(BattleKind::Teams),
                format: Some(Format::Ladder),
                ..TournamentFilter::default()
            };
            yard.world.tournaments(&filter, Id::LAST, 1).items[0].tournament.id
        })[0];
        self.both(self.keeper.caller, || Enter { tournament, entrant, skill: None });
        drawn.teams.unwrap().battles[0].id
    }

    /// Empty if the trainer has nothing to choose.
    fn options(&self, battle: Id, who: Trainer) -> Vec<Choice> {
        let Yard { world, moment, .. } = &self.yards[0];
        let turn = world.turn(battle, who.team, who.caller, moment.now);
        turn.iter().flat_map(Turn::options).map(|it| it.choice).collect()
    }

    /// One choice for each world.
    fn choose(&mut self, battle: Id, who: Trainer, choices: [Choice; 2]) -> [Turn; 2] {
        [0, 1].map(|twin| {
            let yard = &mut self.yards[twin];
            let turn = yard.world.battle(battle).unwrap().teams.unwrap().board.turn.into();
            let choose = Choose { battle, team: who.team, turn, choice: Some(choices[twin]) };
            yard.run(who.caller, choose).unwrap()
        })
    }

    /// Makes the same choice in both worlds, if there is one to make. Gives whether there was.
    fn choose_alike(
        &mut self,
        battle: Id,
        who: Trainer,
        allowed: impl Fn(&Choice) -> bool,
    ) -> bool {
        let options = self.options(battle, who).into_iter().filter(allowed).collect_vec();
        let Some(&choice) = self.dice.pick(&options) else { return false };
        let [one, other] = self.choose(battle, who, [choice; 2]);
        assert!(who == self.keeper || one == other, "the rival's answers differ");
        true
    }

    #[track_caller]
    fn assert_alike(&mut self, battle: Id) {
        let teams = [self.keeper.team, self.rival.team];
        for caller in [self.rival.caller, Caller::Guest, Caller::Admin] {
            let [one, other] = self.yards.each_mut().map(|yard| seen(yard, caller, teams, battle));
            assert!(one == other, "{caller:?} can tell the worlds apart");
        }
        let [one, other] = &mut self.yards;
        assert!(one.events == other.events, "the events differ");
        assert_eq!(one.moment.luck.fraction(), other.moment.luck.fraction(), "later luck differs");
    }

    fn have_different_secrets(&self) -> bool {
        self.yards[0].snapshot() != self.yards[1].snapshot()
    }
}

/// Twins that have played `turns` alike, and in which the keeper has then made different choices.
fn with_a_pending_choice(
    seed: u64,
    turns: u64,
    allowed: fn(&Choice) -> bool,
) -> Option<(Twins, Id)> {
    let mut twins = Twins::new(seed, [DEFAULT_MOVES; 2]);
    let battle = match seed % 5 {
        0 => twins.begin_live(),
        _ => twins.begin(seed.is_multiple_of(2), false),
    };
    for who in (0..turns).flat_map(|_| [twins.keeper, twins.rival]).collect_vec() {
        twins.choose_alike(battle, who, |_| true);
    }
    while twins.yards[0].world.battle(battle).ok()?.teams?.board.is_replacing() {
        for who in [twins.keeper, twins.rival] {
            twins.choose_alike(battle, who, |_| true);
        }
    }
    let has_chosen = twins.options(battle, twins.rival).is_empty();
    let mut options = twins.options(battle, twins.keeper).into_iter().filter(allowed).collect_vec();
    twins.dice.shuffle(&mut options);
    let choices = *options.first_chunk().filter(|_| !has_chosen)?;
    twins.choose(battle, twins.keeper, choices);
    assert!(twins.have_different_secrets());
    Some((twins, battle))
}

#[test]
fn worlds_that_differ_only_in_a_pending_choice_answer_everyone_else_alike() {
    let games = (0..24).filter_map(|seed| with_a_pending_choice(seed, seed / 2, |_| true));
    let mut compared = 0;
    for (mut twins, battle) in games {
        twins.assert_alike(battle);
        let Trainer { caller, team } = twins.rival;
        let spar = twins.both(caller, || Spar { team, style: Style::Careful, auto: true }).id;
        twins.assert_alike(spar);
        let loser = if compared % 2 == 0 { twins.keeper } else { twins.rival };
        twins.both(loser.caller, || Forfeit { battle, side: loser.team });
        twins.assert_alike(battle);
        compared += 1;
    }
    assert!(compared > 12, "only {compared} battles had a pending choice");
}

#[test]
fn a_move_that_was_chosen_by_a_member_that_went_down_first_is_never_shown() {
    let is_a_move: fn(&Choice) -> bool = |it| matches!(it, Choice::Move(_));
    let mut compared = 0;
    for seed in 0..200 {
        let Some((mut twins, battle)) = with_a_pending_choice(seed, 3 + seed % 9, is_a_move) else {
            continue;
        };
        let choice = twins.options(battle, twins.rival)[0];
        let answers = twins.choose(battle, twins.rival, [choice; 2]);
        let keeper: Side = answers[0].side.other();
        let mut steps = answers.iter().flat_map(|it| &it.battle.teams).flat_map(|it| &it.last_turn);
        if !steps.any(|it| it.side == keeper && it.kind == StepKind::Moved) {
            assert!(answers[0] == answers[1], "the rival's answers differ");
            twins.assert_alike(battle);
            compared += 1;
        }
    }
    assert!(compared > 5, "only {compared} moves were never made");
}

#[test]
fn worlds_that_differ_only_in_moves_that_are_never_used_answer_everyone_else_alike() {
    // Only the first move is in both. The others differ in number and in place.
    let picks: [Picker; 2] = [|all| all[..2].into(), |all| vec![all[3], all[2], all[0]]];
    let mut compared = 0;
    for seed in 0..20 {
        let mut twins = Twins::new(seed, picks);
        assert!(twins.have_different_secrets());
        let (keeper @ Trainer { caller, team }, rival) = (twins.keeper, twins.rival);
        let region = *twins.yards[0].world.catalog().regions.keys().next().unwrap();
        let battle = match seed as usize % 10 {
            way @ 0..4 => twins.begin(way % 2 == 0, way > 1),
            4 => twins.both(caller, || ExploreRegion { team, region, auto: false }).id,
            8 => twins.begin_live(),
            9 => twins.begin_in_a_ladder(),
            way => twins.both(caller, || Spar { team, style: Style::ALL[way - 5], auto: false }).id,
        };
        loop {
            twins.assert_alike(battle);
            let Yard { world, moment, .. } = &twins.yards[1];
            let theirs = world.turn(battle, team, caller, moment.now);
            let theirs = theirs.iter().flat_map(Turn::options).map(|it| it.choice).collect_vec();
            if !twins.choose_alike(battle, keeper, |it| theirs.contains(it))
                && !twins.choose_alike(battle, rival, |_| true)
            {
                break;
            }
            compared += 1;
        }

        // Taking these moves is a change in one world, and none in the other.
        let members = twins.yards[0].world.roster(team).unwrap().selections.clone();
        twins.both(caller, || EditTeam {
            team,
            name: None,
            members: Some(members.clone()),
            auto_accept: None,
        });
        twins.assert_alike(battle);
    }
    assert!(compared > 150, "only {compared} choices were made");
}
