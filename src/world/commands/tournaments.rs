//! Hosting a tournament: making it, and starting, finishing, cancelling and deleting it.

use super::entries::{check_running, enter};
use crate::rules::Name;
use crate::rules::tournament::Format;
use crate::world::Repeat;
use crate::world::play::tournaments::{self, closing, filling, series};
use crate::world::prelude::*;

const DEFAULT_TURN_SECONDS: u64 = 10;

#[derive(Clone, Debug)]
pub struct CreateTournament {
    pub name: Name,
    pub format: Format,
    pub kind: BattleKind,
    pub starts_at: Option<Time>,
    pub ends_at: Option<Time>,
    pub round_seconds: u64,
    pub matches_per_day: u16,
    pub entries_per_player: u32,
    pub entrants: Vec<Id>,
    pub prizes: Vec<u64>,
    pub repeat: Option<Repeat>,
    /// Of `starts_at`, in seconds. A series follows its calendar.
    pub utc_offset: i32,
    pub cycles: u8,
    pub enter_everyone: bool,
    /// 0 for none.
    pub house_fill: u32,
    pub live: bool,
    pub turn_seconds: Option<u64>,
    pub deals: Option<u8>,
}

impl Command for CreateTournament {
    type Output = TournamentReport;

    fn subjects(&self, world: &World, caller: Caller) -> Vec<Id> {
        let Caller::Player { id, .. } = caller else { return Vec::new() };
        world.index.related(Relation::Tournaments, id, None).collect()
    }

    fn decide(self, draft: &mut Draft) -> Result<TournamentReport, Refusal> {
        draft.world.admit(draft.caller)?;
        if !self.prizes.is_empty() || self.repeat.is_some() {
            draft.caller.must_be_admin(Privilege::OfferPrizes)?;
        }
        if self.enter_everyone {
            draft.caller.must_be_admin(Privilege::EnterEveryone)?;
        }
        self.check_live()?;
        self.check_times(draft.now)?;
        if self.kind == BattleKind::Teams {
            draft.check_can_deal()?;
        }
        check_hosts_limits(draft)?;

        let id = draft.new_id();
        let series = self.repeat.zip(self.starts_at).map(|(repeat, counted_from)| Series {
            id,
            repeat,
            counted_from,
            utc_offset: Some(self.utc_offset).filter(|&it| it != 0),
        });
        let season = series.filter(|_| self.format == Format::Ladder);
        let mut state = TournamentState::new(Tournament {
            host: draft.caller.id(),
            series,
            entries_per_player: self.entries_per_player,
            round_seconds: self.round_seconds,
            matches_per_day: self.matches_per_day,
            prizes: self.prizes,
            starts_at: self.starts_at,
            ends_at: self.ends_at.or(season.map(|it| it.around(it.counted_from)[1])),
            cycles: Some(self.cycles).filter(|&it| it > 1),
            enter_everyone: self.enter_everyone,
            house_fill: Some(self.house_fill).filter(|&it| it > 0),
            turn_seconds: self.live.then(|| self.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS)),
            deals: self.deals,
            ..Tournament::new(id, self.name, self.format, self.kind, draft.now)
        });
        draft.check_room_for(1 + self.entrants.len() * state.tournament.room_for_an_entry())?;
        check_size(&state.tournament)?;
        series::announce(draft, &state);
        for entrant in self.entrants {
            enter(draft, &mut state, "entrants", entrant, None)?;
        }
        if self.starts_at.is_some() {
            let it = &state.tournament;
            draft.charge_ahead(it.matches_charged(it.entries) + u64::from(self.house_fill));
        }
        let report = draft.report(&state);
        draft.put(state);
        Ok(report)
    }
}

impl CreateTournament {
    fn check_live(&self) -> Result<(), Refusal> {
        let (field, detail) = if self.live && self.kind != BattleKind::Teams {
            ("live", "is only for teams, so it needs `kind` to be `teams`")
        } else if self.live && self.format == Format::Ladder {
            ("live", "is not for a ladder, where each entrant already plays its own battles")
        } else if !self.live && self.turn_seconds.is_some() {
            ("turn_seconds", "needs `live` to be true")
        } else if !self.live && self.deals.is_some() {
            ("deals", "needs `live` to be true")
        } else if self.deals.is_some() && self.cycles > 1 {
            ("deals", "cannot be used with `cycles`: for more battles, use more deals")
        } else {
            return Ok(());
        };
        Err(Refusal::invalid(field, detail))
    }

    fn check_times(&self, now: Time) -> Result<(), Refusal> {
        let Self { starts_at, ends_at, repeat, .. } = *self;
        let (field, detail) = if starts_at.is_some_and(|at| at <= now) {
            ("starts_at", format!("must be in the future, and it is now {now}"))
        } else if ends_at.is_some() && self.format != Format::Ladder {
            ("ends_at", "is only for a ladder: other tournaments end with their last round".into())
        } else if ends_at.is_some() && repeat.is_some() {
            (
                "ends_at",
                "must be left out with `repeat`: each season runs until the next begins".into(),
            )
        } else if ends_at.is_some_and(|at| at <= starts_at.unwrap_or(now)) {
            ("ends_at", "must be in the future, and after `starts_at`".into())
        } else if repeat.is_some() && starts_at.is_none() {
            ("starts_at", "is required with `repeat`".into())
        } else {
            return Ok(());
        };
        Err(Refusal::invalid(field, detail))
    }
}

fn check_size(it: &Tournament) -> Result<(), Refusal> {
    if it.cycles() > 1 && it.format != Format::RoundRobin {
        return Err(Refusal::invalid("cycles", "is only for a round robin"));
    }
    let (most, matches) = (it.most_entries(), Format::MOST_MATCHES);
    if it.house_fill.is_some_and(|size| size > most) {
        let detail =
            format!("must be at most {most}, to fit the format and the limit of {matches} matches");
        return Err(Refusal::invalid("house_fill", detail));
    }
    Ok(())
}

pub(super) fn check_hosts_limits(draft: &Draft) -> Result<(), Refusal> {
    let Caller::Player { id, .. } = draft.caller else { return Ok(()) };
    let hosted =
        draft.related(Relation::Tournaments, id).filter_map(|id| draft.tournament_state(id).ok());
    let (ended, unfinished): (Vec<_>, Vec<_>) = hosted.partition(|it| it.tournament.has_ended());
    if unfinished.len() >= limits::UNFINISHED_TOURNAMENTS {
        Err(Limit::UnfinishedTournaments(draft.owner(id), limits::UNFINISHED_TOURNAMENTS).into())
    } else if ended.len() + unfinished.len() >= limits::TOURNAMENTS {
        Err(Limit::Tournaments(draft.owner(id), limits::TOURNAMENTS).into())
    } else {
        Ok(())
    }
}

/// Returns the tournament, if the caller may manage it.
fn own_tournament(draft: &Draft, id: Id) -> Result<TournamentState, Refusal> {
    let state = draft.tournament_state(id)?;
    draft.permit(state.tournament.host)?;
    Ok(state.clone())
}

pub struct StartTournament(pub Id);

impl Check for StartTournament {
    type Plan = (TournamentState, u64);

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = own_tournament(draft, self.0)?;
        let it = &state.tournament;
        if it.status != TournamentStatus::Open {
            return Err(Refusal::TournamentNotOpen(it.status));
        }
        if state.phase != TournamentPhase::Idle {
            return Err(Refusal::TournamentNotOpen(TournamentStatus::Running));
        }
        let entries = it.entries.saturating_add(filling::count_missing(draft, &state));
        if entries > it.most_entries() {
            return Err(Limit::Everyone(it.most_entries()).into());
        }
        let added = entries.max(it.house_fill.unwrap_or(0)) - it.entries;
        if added > 0 {
            draft.check_room_for(added as usize * filling::room_for_one(it))?;
        }
        // A scheduled tournament has been charged for already.
        let cost = if it.starts_at.is_some() { 0 } else { it.matches(entries) + u64::from(added) };
        Ok((state, cost))
    }
}

impl Command for StartTournament {
    type Output = TournamentReport;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<TournamentReport, Refusal> {
        let (state, cost) = self.check(draft)?;
        draft.charge_only(cost);
        tournaments::start(draft, state)
    }
}

pub struct FinishLadder(pub Id);

impl Check for FinishLadder {
    type Plan = TournamentState;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = own_tournament(draft, self.0)?;
        if state.tournament.format != Format::Ladder {
            return Err(Refusal::NotALadder);
        }
        check_running(&state)?;
        Ok(state)
    }
}

impl Command for FinishLadder {
    type Output = TournamentReport;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<TournamentReport, Refusal> {
        let state = self.check(draft)?;
        closing::finish(draft, state)
    }
}

pub struct CancelTournament(pub Id);

impl Check for CancelTournament {
    type Plan = TournamentState;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = own_tournament(draft, self.0)?;
        if state.is_over() {
            check_running(&state)?;
        }
        Ok(state)
    }
}

impl Command for CancelTournament {
    type Output = TournamentReport;

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<TournamentReport, Refusal> {
        let state = self.check(draft)?;
        closing::cancel(draft, state)
    }
}

pub struct DeleteTournament(pub Id);

impl Check for DeleteTournament {
    type Plan = TournamentState;

    fn check(&self, draft: &Draft) -> Result<Self::Plan, Refusal> {
        let state = own_tournament(draft, self.0)?;
        // Deletion is refused briefly while a large tournament is paying its prizes.
        if state.is_over() && !state.tournament.has_ended() && !state.tournament.prizes.is_empty() {
            check_running(&state)?;
        }
        Ok(state)
    }
}

impl Command for DeleteTournament {
    type Output = ();

    fn subjects(&self, _: &World, _: Caller) -> Vec<Id> {
        vec![self.0]
    }

    fn decide(self, draft: &mut Draft) -> Result<(), Refusal> {
        let state = self.check(draft)?;
        closing::delete(draft, state)
    }
}
