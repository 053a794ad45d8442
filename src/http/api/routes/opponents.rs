//! Previews: the opponents that are available, and what is left of the daily allowance.

use super::prelude::*;
use crate::http::api::input::List;
use crate::http::api::problem::Code;
use crate::rules::{self, Shortfall, Terms};
use crate::world::{self, Meeting, Prospect, Prospects, Time, World};

form! {
    FighterOpponentsQuery {
        /// Asks about these, in place of suggestions. Any that is gone is left out.
        id: List<Id, 50>,
        /// `fight` if left out. `request` gives the stakes of accepting the other's challenge.
        r#for: Option<Meeting>,
        limit: Limit,
    }
    CreatureOpponentsQuery {
        /// Asks about these, in place of suggestions. Any that is gone is left out.
        id: List<Id, 50>,
        /// Creatures and teams only battle.
        r#for: Option<Meeting>,
        limit: Limit,
    }
}

view::views! {
    /// What the winner of a fight would be paid for.
    Payout {
        terms: Terms,
        /// The part of the prize that would be a purse.
        purse: u64,
        /// Whether a lower rank would beat a higher, which raises the stake.
        upset: bool,
        shortfall: Option<Shortfall>,
    }
}

impl From<rules::Payout> for Payout {
    fn from(rules::Payout { terms, purse, upset, shortfall, .. }: rules::Payout) -> Self {
        Self { terms, purse, upset, shortfall }
    }
}

/// Declares the view of a possible contest with one fighter, creature or team.
macro_rules! opponents {
    ($($name:ident: $sort:ident),+) => {$(
        view::views! {
            /// What a contest with one opponent holds, as things stand.
            $name {
                opponent: view::$sort,
                /// What asking for it, or accepting it, would be refused with now.
                blocked_by: Option<Code>,
                /// What asking for it would be refused with. If only `blocked_by` is set, it would wait.
                send_blocked_by: Option<Code>,
                /// With `cooldown`.
                retry_at: Option<Time>,
                /// Whether it would begin without waiting for an answer.
                at_once: bool,
                /// Of a win in a fight. Null for a battle.
                terms: Option<Terms>,
                /// What winning would bring: wealth for a fighter, and experience for a creature.
                prize: u64,
                /// The wealth that losing would cost.
                loss: u64,
                /// Why a win would bring `prize`. Null for a battle.
                if_won: Option<Payout>,
                /// Why a loss would cost `loss`: what the other would be paid.
                if_lost: Option<Payout>,
                /// When these two may next fight for a purse, if one of them has won it too recently.
                purse_at: Option<Time>,
            }
        }

        impl View<Prospect<world::$sort>> for $name {
            fn of(Prospect { opponent, forecast: it }: &Prospect<world::$sort>, catalog: &Catalog) -> Self {
                let [won, lost] = it.bouts.map_or([None; 2], |bouts| bouts.map(|bout| bout.payout));
                Self {
                    opponent: View::of(opponent, catalog),
                    blocked_by: it.blocked_by.as_ref().map(Code::from),
                    send_blocked_by: it.send_blocked_by.as_ref().map(Code::from),
                    retry_at: it.blocked_by.as_ref().and_then(Refusal::retry_at),
                    at_once: it.at_once,
                    terms: won.map(|payout| payout.terms),
                    prize: it.prize,
                    loss: it.bouts.map_or(0, |[_, lost]| lost.loss),
                    if_won: won.map(Payout::from),
                    if_lost: lost.map(Payout::from),
                    purse_at: it.purse_at,
                }
            }
        }
    )+};
}
opponents!(FighterOpponent: Fighter, CreatureOpponent: Creature, TeamOpponent: Team);

view::views! {
    /// What a player may still gain today. Null means no cap.
    Allowance { winnings: Option<u64>, experience: Option<u64>, resets_at: Time }
}

impl Allowance {
    pub fn of(world: &World, player: Id, now: Time) -> Result<Self, Refusal> {
        world.player(player)?;
        let world::Allowance { winnings, experience } = world.allowance(Some(player), now);
        Ok(Self { winnings, experience, resets_at: now.next_midnight() })
    }
}

pub fn add(api: &mut Api) {
    api.add(
        Route::list("/fighters/{id}/opponents", "listFighterOpponents", "Find a fighter's opponents")
            .about("Suggests rivals near in rating who can be challenged now, those who fight at once first. It has one page."),
        async |call: Call, FighterOpponentsQuery { id: List(asked), r#for, limit }| {
            let (id, meeting) = (call.id()?, r#for.unwrap_or(Meeting::Fight));
            let look = |world: &World, now| world.opponents_of_fighter(id, meeting, &asked, now, limit.0);
            call.read(look, |all, catalog| Page::new(all.iter().map(|it| FighterOpponent::of(it, catalog)), None::<Id>)).await
        },
    );
    api.add(
        Route::list("/creatures/{id}/opponents", "listCreatureOpponents", "Find a creature's opponents")
            .about("Suggests rivals near in level who can be battled now, those who accept at once first. It has one page."),
        async |call: Call, CreatureOpponentsQuery { id: List(asked), r#for, limit }| {
            if r#for.is_some_and(|it| it != Meeting::Battle) {
                return Err(Problem::new(InvalidQuery, "`for` must be battle, since creatures do not fight."));
            }
            let id = call.id()?;
            let look = |world: &World, now| world.opponents_of_creature(id, &asked, now, limit.0);
            call.read(look, |all, catalog| Page::new(all.iter().map(|it| CreatureOpponent::of(it, catalog)), None::<Id>)).await
        },
    );
    api.add(
        Route::list("/teams/{id}/opponents", "listTeamOpponents", "Find a team's opponents")
            .about("Suggests rivals near in rating who can be battled now, those who accept at once first. It has one page."),
        async |call: Call, CreatureOpponentsQuery { id: List(asked), r#for, limit }| {
            if r#for.is_some_and(|it| it != Meeting::Battle) {
                return Err(Problem::new(InvalidQuery, "`for` must be battle, since teams do not fight."));
            }
            let id = call.id()?;
            let look = |world: &World, now| world.opponents_of_team(id, &asked, now, limit.0);
            call.read(look, |all, catalog| Page::new(all.iter().map(|it| TeamOpponent::of(it, catalog)), None::<Id>)).await
        },
    );
    api.add(
        Route::get("/players/{id}/allowance", "getAllowance", "Ask what a player may still gain today")
            .about("The ruleset's `daily` caps, less what has been won in this UTC day. Prizes are outside them."),
        async |call: Call, Nothing {}| {
            let id = call.player_id()?;
            let (allowance, version) = call.query(|world, now| Allowance::of(world, id, now)).await?;
            Ok(ApiResponse::json(&allowance).with_version(version))
        },
    );
}
