//! Running a team battle: its start, the choices, its clock, and each turn.

use super::ended::{self, Contest};
use super::{battles, waits, wilds};
use crate::rules::teams::{self, Board, Choice, Hand, MemberSpec, Outcome, StepKind, Style};
use crate::world::prelude::*;

/// A side loses on this timeout in all, or on its second in a row.
const FATAL_TIMEOUT: u8 = 3;

/// The members that a team sends into a battle, with the creatures that they are copies of.
#[derive(Clone)]
pub struct Entrance {
    pub members: Vec<MemberSpec>,
    pub originals: Vec<Original>,
}

impl Entrance {
    /// A `level` of 0 keeps the members' own.
    pub fn of(draft: &mut Draft, team: Id, level: u64) -> Result<Self, Refusal> {
        let roster = draft.roster(team)?;
        if roster.team.dealt {
            return Self::dealt(draft);
        }
        let members = draft.member_specs(roster, level);
        let creatures = draft.selected(roster).take(members.len());
        let originals =
            creatures.map(|(_, it, _)| Original { creature: it.id, nickname: it.nickname.clone() });
        Ok(Self { originals: originals.collect(), members })
    }

    pub fn dealt(draft: &mut Draft) -> Result<Self, Refusal> {
        let (catalog, rules) = (draft.catalog, &draft.rules.teams);
        let members = teams::deal(catalog, rules, &mut draft.luck().fork());
        Ok(Self { members: members.ok_or(Refusal::NoSpecies)?, originals: Vec::new() })
    }
}

/// Begins a proposed battle.
pub fn accept(draft: &mut Draft, battle: Battle) -> Result<Battle, Refusal> {
    let ([one, other], level) =
        (battle.sides.each_ref().map(|it| it.who.id), draft.rules.teams.level);
    let entrances = [Entrance::of(draft, one, level)?, Entrance::of(draft, other, level)?];
    // Teams can be in many battles at once, so the wait must also stop a second from starting.
    let rivals = Rivals::of(battle.sides.each_ref().map(|it| (it.who.id, it.owner)));
    waits::start(draft, WaitKind::Rematch(rivals));
    start(draft, battle, Occasion::Proposal, entrances)
}

/// Begins a battle, and plays it until a caller has to choose or it is over.
pub fn start(
    draft: &mut Draft,
    mut battle: Battle,
    occasion: Occasion,
    entrances: [Entrance; 2],
) -> Result<Battle, Refusal> {
    let (catalog, rules) = (draft.catalog, &draft.rules.teams);
    let begun = match (occasion, entrances.each_ref().map(|it| &it.members[..])) {
        (Occasion::Exploration(_), [team, [wild]]) => teams::begin_wild(catalog, rules, team, wild),
        (_, members) => teams::begin(catalog, rules, members),
    };
    let (board, hands) = begun.ok_or(Refusal::NoSpecies)?;
    let is_a_deal = battle.fixture.as_ref().is_some_and(|it| it.deal.is_some());
    battle.status = BattleStatus::Active;
    battle.teams = Some(Box::new(TeamBattle {
        occasion,
        board,
        chosen: [false; 2],
        originals: entrances.map(|it| it.originals),
        last_turn: Vec::new(),
        rating_change: None,
        experience: None,
        caught: None,
        open_moves: is_a_deal.then(|| hands.each_ref().map(OpenMove::reveal)),
    }));
    battle.expires_at = clock(draft, occasion);
    draft.emit(EventData::Battle(battle.clone()));
    let secrets = Secrets::new(battle.id, hands);
    play_on(draft, &mut battle, secrets)?;
    Ok(battle)
}

/// Plays a whole battle with both sides on `auto`, and no record of it. Gives the last board.
pub fn play_unrecorded(draft: &mut Draft, entrances: [Entrance; 2]) -> Result<Board, Refusal> {
    let (catalog, members) = (draft.catalog, entrances.each_ref().map(|it| &it.members[..]));
    let begun = teams::begin(catalog, &draft.rules.teams, members);
    let (mut board, mut hands) = begun.ok_or(Refusal::NoSpecies)?;
    let mut luck = draft.luck().fork();
    while board.outcome.is_none() {
        let choices = Side::BOTH
            .map(|side| Style::Careful.choose(catalog, &board, &hands[side], side, &mut luck));
        teams::play(&mut board, &mut hands, choices, None, &mut luck);
    }
    // It writes nothing, so its turns are what counts toward a step's budget.
    draft.visited += usize::from(board.turn);
    Ok(board)
}

/// Notes a caller's choice, and plays the turn if it was the last one missing. Returns that side's
/// hand afterwards.
pub fn choose(
    draft: &mut Draft,
    battle: &mut Battle,
    side: Side,
    choice: Choice,
) -> Result<Hand, Refusal> {
    let mut secrets = secrets_of(draft, battle)?;
    secrets[side].just_timed_out = false;
    note(battle, &mut secrets, side, Some(choice));
    let Secrets { challenger, opponent, .. } = play_on(draft, battle, secrets)?;
    Ok(if side == Side::Challenger { challenger.hand } else { opponent.hand })
}

/// Plays on after a side has gone on `auto`.
pub fn resume(draft: &mut Draft, battle: &mut Battle) -> Result<(), Refusal> {
    let secrets = secrets_of(draft, battle)?;
    play_on(draft, battle, secrets).map(drop)
}

/// The turn's stored deadline has passed. Gives the battle afterwards.
pub fn time_out(draft: &mut Draft, mut battle: Battle) -> Result<Battle, Refusal> {
    if battle.occasion().is_some_and(Occasion::is_against_the_house) {
        return battles::concede(draft, battle, Side::Challenger, Ending::Forfeit);
    }
    // Downtime has given it a whole turn again.
    if battle.is_live() && battle.expires_at > Some(draft.now) {
        draft.put_battle(&battle);
        return Ok(battle);
    }
    let mut secrets = secrets_of(draft, &battle)?;
    let late = Side::BOTH.map(|side| battle.waits_for(side));
    let has_lost = Side::BOTH.map(|side| {
        let it = &mut secrets[side];
        it.timeouts = it.timeouts.saturating_add(late[side].into());
        late[side]
            && (std::mem::replace(&mut it.just_timed_out, true) || it.timeouts >= FATAL_TIMEOUT)
    });
    if has_lost.contains(&true) {
        let winner = Side::BOTH.into_iter().find(|&side| !has_lost[side]);
        end(draft, &mut battle, winner, Ending::Timeout)?;
        return Ok(battle);
    }
    let mut luck = draft.luck().fork();
    for side in Side::BOTH.into_iter().filter(|&side| late[side]) {
        let choice = teams::random_choice(board(&battle)?, &secrets[side].hand, side, &mut luck);
        note(&mut battle, &mut secrets, side, choice);
    }
    play_on(draft, &mut battle, secrets)?;
    Ok(battle)
}

fn secrets_of(draft: &Draft, battle: &Battle) -> Result<Secrets, Refusal> {
    draft.secrets(battle.id).cloned().ok_or(Refusal::BattleNotActive(battle.status))
}

fn board(battle: &Battle) -> Result<&Board, Refusal> {
    battle.teams.as_ref().map(|it| &it.board).ok_or(Refusal::BattleNotActive(battle.status))
}

fn note(battle: &mut Battle, secrets: &mut Secrets, side: Side, choice: Option<Choice>) {
    secrets[side].choice = choice;
    battle.teams.iter_mut().for_each(|teams| teams.chosen[side] = true);
}

fn clock(draft: &Draft, occasion: Occasion) -> Option<Time> {
    match occasion {
        Occasion::Proposal => draft.answer_by(draft.rules.battles.turn_seconds),
        Occasion::Live(seconds) => draft.now.deadline(seconds),
        Occasion::Spar(_) | Occasion::Exploration(_) | Occasion::Ladder => {
            draft.answer_by(Time::SECONDS_IN_A_DAY)
        }
    }
}

/// Plays turns while no caller has to choose, and then stores the battle or ends it.
fn play_on(
    draft: &mut Draft,
    battle: &mut Battle,
    mut secrets: Secrets,
) -> Result<Secrets, Refusal> {
    loop {
        if let Some(outcome) = board(battle)?.outcome {
            end(draft, battle, outcome.winner(), ending_of(outcome))?;
            return Ok(secrets);
        }
        if Side::BOTH.into_iter().any(|side| battle.waits_for(side)) {
            draft.put_battle(battle);
            draft.put(secrets.clone());
            return Ok(secrets);
        }
        play_turn(draft, battle, &mut secrets)?;
    }
}

fn play_turn(draft: &mut Draft, battle: &mut Battle, secrets: &mut Secrets) -> Result<(), Refusal> {
    let item = match secrets.challenger.choice {
        Some(Choice::Item(item)) => wilds::effect_of(draft, battle, item),
        _ => None,
    };
    let teams = battle.teams.as_mut().ok_or(Refusal::BattleNotActive(battle.status))?;
    // How many rolls a turn takes depends on secrets, so it rolls with a generator of its own.
    let mut luck = draft.luck().fork();
    let choices = Side::BOTH.map(|side| {
        let style = match (teams.occasion, side) {
            (Occasion::Spar(style), Side::Opponent) => style,
            _ => Style::Careful,
        };
        // A side may have chosen before it went on `auto`.
        match secrets[side].choice.take() {
            None if battle.sides[side].auto => {
                style.choose(draft.catalog, &teams.board, &secrets[side].hand, side, &mut luck)
            }
            choice => choice,
        }
    });
    let turn = teams.board.turn;
    let mut hands = Side::BOTH.map(|side| std::mem::take(&mut secrets[side].hand));
    let steps = teams::play(&mut teams.board, &mut hands, choices, item, &mut luck);
    if let Some(open_moves) = &mut teams.open_moves {
        *open_moves = hands.each_ref().map(OpenMove::reveal);
    }
    [secrets.challenger.hand, secrets.opponent.hand] = hands;
    teams.chosen = [false; 2];
    teams.last_turn = steps.clone();
    battle.turns_played += 1;
    battle.expires_at = clock(draft, teams.occasion);

    let is_wild = teams.board.is_wild();
    if let Some(used) =
        steps.iter().find(|it| it.kind == StepKind::UsedItem).and_then(|it| it.item_id)
    {
        wilds::use_up(draft, battle, used);
    }
    let sides = battle.sides.each_ref().map(|it| Party { who: it.who.clone(), owner: it.owner });
    draft.emit(EventData::BattleTurn(
        TurnPlayed { battle: battle.id, sides, turn, steps, is_wild }.into(),
    ));
    Ok(())
}

fn ending_of(outcome: Outcome) -> Ending {
    match outcome {
        Outcome::Defeat(_) => Ending::Defeat,
        Outcome::Decision(_) => Ending::Decision,
        Outcome::Draw => Ending::Draw,
        Outcome::Fled => Ending::Fled,
        Outcome::Caught => Ending::Caught,
    }
}

fn end(
    draft: &mut Draft,
    battle: &mut Battle,
    winner: Option<Side>,
    ending: Ending,
) -> Result<(), Refusal> {
    let shares = wilds::reward(draft, battle)?;
    battles::finish(draft, battle, winner, ending)?;
    draft.emit(EventData::Battle(battle.clone()));
    wilds::give_experience(draft, battle.id, shares)?;
    ended::hear(draft, Contest::Battle(battle));
    Ok(())
}
