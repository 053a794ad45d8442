//! Taking part in a tournament: entering, withdrawing, the sealed skill, and a ladder's matches.

use super::team_battles;
use crate::rules::Skill;
use crate::rules::tournament::Format;
use crate::world::play::tournaments::{entries, ladder, lineups};
use crate::world::prelude::*;
use crate::world::tasks;

pub struct Enter {
    pub tournament: Id,
    pub entrant: Id,
    pub skill: Option<Skill>,
}

impl Check for Enter {
    type Plan = TournamentState;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = draft.tournament_state(self.tournament)?;
        check_entrant(draft, state, "entrant", self.entrant, self.skill)?;
        Ok(state.clone())
    }
}

impl Command for Enter {
    type Output = Standing;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.tournament]
    }

    fn decide(self, draft: &mut Draft) -> Result<Standing, Refusal> {
        let mut state = self.check(draft)?;
        let entry = entries::add(draft, &mut state, self.entrant, self.skill);
        let standing = draft.standing(&state.tournament, &entry, draft.now);
        let it = &state.tournament;
        if it.starts_at.is_some() {
            // No caller is charged for a scheduled start, so charge each entry for the matches it
            // adds.
            draft.charge_ahead(it.matches_charged(it.entries) - it.matches_charged(it.entries - 1));
        }
        draft.put(state);
        Ok(standing)
    }
}

pub(super) fn enter(
    draft: &mut Draft,
    state: &mut TournamentState,
    field: &'static str,
    id: Id,
    skill: Option<Skill>,
) -> Result<Entry, Refusal> {
    check_entrant(draft, state, field, id, skill)?;
    Ok(entries::add(draft, state, id, skill))
}

fn check_entrant(
    draft: &Draft,
    state: &TournamentState,
    field: &'static str,
    id: Id,
    skill: Option<Skill>,
) -> Result<(), Refusal> {
    let tournament = &state.tournament;
    draft.world.admit(draft.caller)?;
    let entrant = match tournament.kind {
        BattleKind::Fighters => Combatant::from(draft.named_fighter(field, id)?),
        BattleKind::Teams => Combatant::from(&draft.named_team(field, id)?.team),
        BattleKind::Creatures => Combatant::from(&draft.named_creature(field, id)?),
    };
    match entrant.role {
        Role::Ordinary => draft.permit(entrant.owner)?,
        // The house's ladder already draws house fighters, without giving them a standing.
        Role::House(_) if !(tournament.house && tournament.format == Format::Ladder) => {
            draft.permit(tournament.host)?
        }
        _ => return Err(Refusal::HousePlaysItself),
    }
    check_skill(tournament, skill)?;
    let player = entrant.owner.filter(|&owner| owner != Id::ADMIN);
    if player.is_some_and(|player| state.barred.contains(&player)) && draft.caller != Caller::Admin
    {
        return Err(Refusal::Barred);
    }
    draft.check_not_suspended(entrant.who.clone(), entrant.owner)?;
    let is_open =
        tournament.status == TournamentStatus::Open || tournament.format == Format::Ladder;
    if !is_open || state.is_over() {
        return Err(Refusal::TournamentNotOpen(tournament.status));
    }
    let left = draft.entry(tournament.id, id);
    if left.is_some_and(|entry| !entry.withdrawn) {
        return Err(Refusal::DuplicateEntry(entrant.who));
    }
    let most = tournament.entries_per_player as usize;
    let earlier =
        |player| draft.entries_of_player(tournament.id, player).filter(|it| !it.withdrawn).count();
    if let Some(player) = player.filter(|&player| most != 0 && earlier(player) >= most) {
        return Err(Limit::EntriesOfPlayer(draft.owner(player), most).into());
    }
    if tournament.kind == BattleKind::Teams {
        lineups::check_team(draft, tournament, draft.roster(id)?)?;
    }
    if left.is_none() {
        if tournament.entries >= tournament.most_entries() {
            return Err(Limit::Entries(
                draft.report(state).tournament.to_party().who,
                tournament.entries,
            )
            .into());
        }
        draft.check_room_for(tournament.room_for_an_entry())?;
    }
    Ok(())
}

pub(super) fn check_running(state: &TournamentState) -> Result<(), Refusal> {
    match state.tournament.status {
        TournamentStatus::Running if state.is_over() => {
            Err(Refusal::TournamentNotRunning(TournamentStatus::Finished))
        }
        TournamentStatus::Running => Ok(()),
        status => Err(Refusal::TournamentNotRunning(status)),
    }
}

fn check_skill(tournament: &Tournament, skill: Option<Skill>) -> Result<(), Refusal> {
    if skill.is_some() && tournament.kind != BattleKind::Fighters {
        let detail = format!("must be left out, since {} have no skills", tournament.kind);
        return Err(Refusal::invalid("skill", detail));
    }
    Ok(())
}

/// A tournament, and the battles that this entrant is playing in it.
fn with_its_battles(world: &World, tournament: Id, entrant: Id) -> Vec<Id> {
    let playing = world.match_in_play(entrant.entry_in(tournament));
    [tournament].into_iter().chain(playing.into_iter().flat_map(Pairing::open_battles)).collect()
}

/// Returns the entry, if the caller may act as it. The host acts for house fighters.
fn own_entry(draft: &Draft, tournament: &Tournament, entrant: Id) -> Result<Entry, Refusal> {
    draft.world.admit(draft.caller)?;
    let entry = draft.entry(tournament.id, entrant).ok_or(Refusal::NotEntered)?;
    draft.permit(if draft.is_the_houses(entry) { tournament.host } else { entry.owner })?;
    if draft.is_in_play(entry) { Ok(entry.clone()) } else { Err(Refusal::NotEntered) }
}

pub struct SealSkill {
    pub tournament: Id,
    pub entrant: Id,
    pub skill: Skill,
}

impl Check for SealSkill {
    type Plan = Entry;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = draft.tournament_state(self.tournament)?;
        let entry = own_entry(draft, &state.tournament, self.entrant)?;
        check_skill(&state.tournament, Some(self.skill))?;
        if state.is_over() {
            check_running(state)?;
        }
        Ok(entry)
    }
}

impl Command for SealSkill {
    type Output = Standing;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.tournament]
    }

    fn decide(self, draft: &mut Draft) -> Result<Standing, Refusal> {
        let entry = self.check(draft)?;
        let tournament = &draft.tournament_state(self.tournament)?.tournament;
        let standing = draft.standing(tournament, &entry, draft.now);
        draft.put(Entry { sealed_skill: Some(self.skill), ..entry });
        Ok(standing)
    }
}

/// Withdraws an entrant. If the host does this to another player, that player is also barred.
pub struct Withdraw {
    pub tournament: Id,
    pub entrant: Id,
}

impl Check for Withdraw {
    type Plan = (TournamentState, Entry);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let mut state = draft.tournament_state(self.tournament)?.clone();
        draft.world.admit(draft.caller)?;
        let entry = draft.entry(self.tournament, self.entrant).ok_or(Refusal::NotEntered)?.clone();
        let barred = entry.player().filter(|&player| Some(player) != draft.caller.id());
        if barred.is_some() || draft.permit(entry.owner).is_err() {
            draft.permit(state.tournament.host)?;
        }
        if state.is_over() {
            check_running(&state)?;
        }
        if entry.withdrawn {
            return Err(Refusal::NotEntered);
        }
        if let Some(player) = barred.filter(|player| !state.barred.contains(player)) {
            if state.barred.len() >= limits::BARRED {
                return Err(Limit::Barred(
                    draft.report(&state).tournament.to_party().who,
                    limits::BARRED,
                )
                .into());
            }
            state.barred.push(player);
        }
        Ok((state, entry))
    }
}

impl Command for Withdraw {
    type Output = ();

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        with_its_battles(world, self.tournament, self.entrant)
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let (state, entry) = self.check(draft)?;
        let id = entry.id();
        entries::withdraw(draft, state, entry)?;
        tasks::begin(draft, TaskKind::Withdrawal, id)
    }
}

pub struct DrawMatch {
    pub tournament: Id,
    pub entrant: Id,
    /// Plays it at once.
    pub skill: Option<Skill>,
    /// Has the server play a team's battle.
    pub auto: bool,
}

impl Check for DrawMatch {
    type Plan = (TournamentState, Entry);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = draft.tournament_state(self.tournament)?.clone();
        let tournament = &state.tournament;
        if tournament.format != Format::Ladder {
            return Err(Refusal::NotALadder);
        }
        let entry = own_entry(draft, tournament, self.entrant)?;
        check_skill(tournament, self.skill)?;
        if self.auto && tournament.kind != BattleKind::Teams {
            return Err(Refusal::invalid("auto", "is only for a ladder of teams"));
        }
        check_running(&state)?;
        if let Some(drawn) = draft.first_related(Relation::DrawnBy, entry.id()) {
            return Err(Refusal::DuplicateMatch(drawn));
        }
        if draft.matches_left(tournament, &entry, draft.now) == 0 {
            let who = draft.entrant(self.tournament, self.entrant).who;
            return Err(Refusal::NoMatchesLeft(who, draft.now.next_midnight()));
        }
        if tournament.kind == BattleKind::Fighters && self.skill.is_none() {
            draft.check_room()?;
        }
        if tournament.kind == BattleKind::Teams {
            let roster = draft.roster(self.entrant).or(Err(Refusal::HousePlaysItself))?;
            lineups::check_team(draft, tournament, roster)?;
            draft.check_open_battles(roster.team.owner)?;
            draft.check_room_for(2 + limits::ROOM_FOR_SECRETS)?;
        }
        ladder::check_opponents(draft, &state, &entry)?;
        Ok((state, entry))
    }
}

impl Command for DrawMatch {
    type Output = Match;

    fn subjects(&self, world: &World, _: Caller) -> Vec<Id> {
        let mut all = with_its_battles(world, self.tournament, self.entrant);
        all.extend(team_battles::open_battles_of(world, self.entrant));
        all
    }

    fn decide(self, draft: &mut Draft) -> Result<Match, Refusal> {
        let (state, entry) = self.check(draft)?;
        ladder::draw(draft, &state, entry, self.skill, self.auto)
    }
}

pub struct PlayMatch {
    pub id: Id,
    pub skill: Skill,
}

impl Check for PlayMatch {
    type Plan = (Tournament, Match);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let it = draft.live_match(self.id)?;
        let state = draft.tournament_state(it.tournament.who.id)?.clone();
        let (tournament, asker) = (&state.tournament, it.sides[Side::Challenger].who.id);
        if tournament.format != Format::Ladder {
            return Err(Refusal::NotALadder);
        }
        own_entry(draft, tournament, asker)?;
        check_skill(tournament, Some(self.skill))?;
        check_running(&state)?;
        Ok((state.tournament, it))
    }
}

impl Command for PlayMatch {
    type Output = MatchPlayed;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.id]
    }

    fn decide(self, draft: &mut Draft) -> Result<MatchPlayed, Refusal> {
        let (ref tournament, it) = self.check(draft)?;
        let asker = it.sides[Side::Challenger].who.id;
        let played = ladder::play(draft, tournament, it, self.skill)?;
        let entry = draft.entry(tournament.id, asker).ok_or(Refusal::NotEntered)?;
        Ok(MatchPlayed { played, standing: draft.standing(tournament, entry, draft.now) })
    }
}
