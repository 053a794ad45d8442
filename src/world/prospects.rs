//! Previews whether a contest is allowed and what it would pay. Commands use the same checks, so
//! previews match the results.

use std::cmp::Reverse;

use itertools::Itertools;

use super::index::{Group, Relation};
use super::*;
use crate::rules::{Bout, Side, Terms, words};

/// What a player may still gain today. `None` means no cap.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Allowance {
    pub winnings: Option<u64>,
    pub experience: Option<u64>,
}

words! {
    /// What sort of contest is meant. A `request` is a fight that the other has asked for.
    #[schema(as = Contest)]
    Meeting { Fight = "fight", Battle = "battle", Request = "request" }
}

/// A preview of a contest with one opponent.
#[derive(Clone, Debug)]
pub struct Prospect<T> {
    pub opponent: T,
    pub forecast: Forecast,
}

#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// What keeps it from being asked for, or from beginning.
    pub blocked_by: Option<Refusal>,
    /// What keeps it from being asked for.
    pub send_blocked_by: Option<Refusal>,
    pub at_once: bool,
    /// Of a fight: a win, and a loss.
    pub bouts: Option<[Bout; 2]>,
    pub prize: u64,
    /// When these two may next fight for a purse, if that is not now.
    pub purse_at: Option<Time>,
}

pub trait Prospects: Lookup {
    fn takings(&self, player: Id, now: Time) -> Takings {
        let today =
            self.account(player).ok().and_then(|it| it.takings).filter(|it| it.day == now.day());
        today.unwrap_or(Takings { day: now.day(), ..Takings::default() })
    }

    /// What guests and the admin own has no cap.
    fn allowance(&self, owner: Option<Id>, now: Time) -> Allowance {
        let caps = self.rules().daily;
        let capped = owner.filter(|&id| id != Id::ADMIN && caps != Default::default());
        let Some(takings) = capped.map(|id| self.takings(id, now)) else {
            return Allowance::default();
        };
        let left = |cap: u64, taken| (cap != 0).then(|| cap.saturating_sub(taken));
        Allowance {
            winnings: left(caps.winnings, takings.winnings),
            experience: left(caps.experience, takings.experience),
        }
    }

    /// When a fight carries a purse, and when a respite leaves it without a stake.
    fn terms(&self, pair: [&Fighter; 2], now: Time) -> Terms {
        let (opponent, is_running) = (pair[Side::Opponent], |kind| self.wait(kind, now).is_some());
        if !opponent.may_decline() {
            return if is_running(WaitKind::Respite(opponent.id)) {
                Terms::Respite
            } else {
                Terms::Stake
            };
        }
        let rivals = Rivals::of(pair.map(|it| (it.id, it.owner)));
        let has_purse = self.rules().fights.purse > 0
            && !rivals.are_one_owner()
            && !is_running(WaitKind::Purse(rivals));
        if has_purse { Terms::Purse } else { Terms::Stake }
    }

    /// The checks on any challenge, whether it is then fought or kept.
    fn check_challenge(&self, pair @ [challenger, opponent]: [&Fighter; 2]) -> Result<(), Refusal> {
        if challenger.id == opponent.id {
            return Err(Refusal::SelfChallenge(challenger.to_ref()));
        }
        if opponent.role.is_for_one_battle() {
            return Err(Refusal::InBattle(opponent.to_ref()));
        }
        [opponent, challenger]
            .iter()
            .try_for_each(|it| self.check_not_suspended(it.to_ref(), it.owner))?;
        if challenger.is_traveling() {
            return Err(Refusal::Traveling(challenger.to_ref()));
        }
        if let Some(broke) = pair.iter().find(|fighter| fighter.wealth == 0) {
            return Err(Refusal::NoWealth(broke.to_ref()));
        }
        self.check_pairing(Rivals::of(pair.map(|fighter| (fighter.id, fighter.owner))))
    }

    /// Whether both fighters' lists have room for one more request.
    fn check_request_lists(&self, [challenger, opponent]: [&Fighter; 2]) -> Result<(), Refusal> {
        let sent = self.world().index.related(Relation::RequestsSent, challenger.id, None).count();
        if sent >= limits::OUTGOING_REQUESTS {
            return Err(Limit::RequestsSent(challenger.to_ref(), sent).into());
        }
        if opponent.pending_challenges >= limits::INCOMING_REQUESTS {
            return Err(
                Limit::RequestsReceived(opponent.to_ref(), limits::INCOMING_REQUESTS).into()
            );
        }
        Ok(())
    }

    /// The checks on any proposal, whether it is then accepted at once or waits.
    fn check_proposal(
        &self,
        pair @ [challenger, opponent]: [&Combatant; 2],
    ) -> Result<(), Refusal> {
        if challenger.who.id == opponent.who.id {
            return Err(Refusal::SelfChallenge(challenger.who.clone()));
        }
        if opponent.role.is_for_one_battle() {
            return Err(Refusal::InBattle(opponent.who.clone()));
        }
        [opponent, challenger]
            .iter()
            .try_for_each(|it| self.check_not_suspended(it.who.clone(), it.owner))?;
        self.check_pairing(Combatant::rivals(pair))
    }

    /// Whether one more proposal may wait between these two.
    fn check_proposal_lists(
        &self,
        pair @ [challenger, opponent]: [&Combatant; 2],
    ) -> Result<(), Refusal> {
        let proposals = |id| {
            self.world().index.related(Relation::Proposals, id, None).filter_map(|id| {
                if let Entity::Battle(battle) = self.entity(id)? { Some(battle) } else { None }
            })
        };
        if let Some(existing) = proposals(challenger.who.id)
            .find(|it| it.sides[Side::Opponent].who.id == opponent.who.id)
        {
            return Err(Refusal::DuplicateBattle(existing.id));
        }
        if let Some(full) =
            pair.iter().find(|it| proposals(it.who.id).count() >= limits::PENDING_BATTLES)
        {
            return Err(Limit::Proposals(full.who.clone(), limits::PENDING_BATTLES).into());
        }
        Ok(())
    }

    /// Whether a battle between these two could begin now.
    fn check_battle_start(&self, pair: [&Combatant; 2], now: Time) -> Result<(), Refusal> {
        pair.iter().try_for_each(|it| self.check_not_suspended(it.who.clone(), it.owner))?;
        pair.iter().try_for_each(|it| it.check_at_home())?;
        pair.iter().try_for_each(|it| it.check_not_in_battle())?;
        self.check_pairing(Combatant::rivals(pair))?;
        self.check_rematch(Combatant::rivals(pair), now)
    }
}

impl<T: Lookup> Prospects for T {}

impl World {
    /// Previews the opponents in `asked`, or else up to `limit` available ones.
    pub fn opponents_of_fighter(
        &self,
        id: Id,
        meeting: Meeting,
        asked: &[Id],
        now: Time,
        limit: usize,
    ) -> Result<Vec<Prospect<Fighter>>, Refusal> {
        let own = &self.dossier(id)?.fighter;
        let near = self
            .index
            .board(Board::Rating)
            .neighbours((Reverse(own.rating.into()), id), limits::NEIGHBOURS);
        let of_the_house = |id| Some((Reverse(self.dossier(id).ok()?.fighter.rating.into()), id));
        let house = self.index.members(Group::HouseFighters, None).filter_map(of_the_house);
        let near = (near.chain(house))
            .map(|(Reverse(rating), id)| (rating.abs_diff(own.rating.into()), id));
        let forecast = |other| {
            let other = self.named_fighter("id", other)?;
            Ok(match meeting {
                Meeting::Battle => self.battle_forecast([&own.into(), &other.into()], now),
                Meeting::Fight => self.fight_forecast([own, other], now),
                Meeting::Request => self.stakes([other, own], Side::Opponent, now),
            })
        };
        choose(asked, near, limit, forecast, |id| self.fighter(id))
    }

    pub fn opponents_of_creature(
        &self,
        id: Id,
        asked: &[Id],
        now: Time,
        limit: usize,
    ) -> Result<Vec<Prospect<Creature>>, Refusal> {
        let own = self.creature(id)?;
        let near = self
            .index
            .board(Board::Creatures)
            .neighbours((Reverse(own.figures.experience as i64), id), limits::NEIGHBOURS);
        let near = near.filter_map(|(_, id)| match self.entity(id)? {
            Entity::Creature(it) => Some((own.figures.level.abs_diff(it.figures.level), id)),
            _ => None,
        });
        let allowance = self.allowance(own.owner, now).experience.unwrap_or(u64::MAX);
        let forecast = |other| {
            let other = self.named_creature("id", other)?;
            let forecast = self.battle_forecast([&(&own).into(), &(&other).into()], now);
            let prize = other.figures.experience_value.min(allowance);
            Ok(Forecast { prize, ..forecast })
        };
        choose(asked, near, limit, forecast, |id| self.creature(id))
    }

    pub fn opponents_of_team(
        &self,
        id: Id,
        asked: &[Id],
        now: Time,
        limit: usize,
    ) -> Result<Vec<Prospect<Team>>, Refusal> {
        let own = self.roster(id)?;
        let rating = i64::from(own.team.rating);
        let near =
            self.index.board(Board::Teams).neighbours((Reverse(rating), id), limits::NEIGHBOURS);
        let near = near.map(|(Reverse(other), id)| (other.abs_diff(rating), id));
        // These are the same for every opponent, and dealing is not cheap.
        let own_part =
            self.check_has_members(own).and_then(|()| self.check_open_battles(own.team.owner));
        let can_deal = self.check_can_deal();
        let forecast = |other| {
            let other = self.named_team("id", other)?;
            let its_part =
                if other.team.dealt { can_deal.clone() } else { self.check_has_members(other) };
            let forecast = self.battle_forecast([&(&own.team).into(), &(&other.team).into()], now);
            let refusal = own_part.clone().and(its_part).err();
            Ok(Forecast {
                blocked_by: refusal.clone().or(forecast.blocked_by),
                send_blocked_by: refusal.or(forecast.send_blocked_by),
                ..forecast
            })
        };
        choose(asked, near, limit, forecast, |id| self.team(id))
    }

    fn fight_forecast(&self, pair @ [_, opponent]: [&Fighter; 2], now: Time) -> Forecast {
        let stakes = self.stakes(pair, Side::Challenger, now);
        let is_kept = opponent.keeps_a_request(stakes.blocked_by.is_some());
        let rest = match &stakes.blocked_by {
            _ if is_kept => self.check_request_lists(pair),
            obstacle => obstacle.clone().map_or(Ok(()), Err),
        };
        let send_blocked_by = self.check_challenge(pair).and(rest).err();
        let blocked_by = send_blocked_by.clone().or(stakes.blocked_by);
        Forecast { blocked_by, send_blocked_by, at_once: !is_kept, ..stakes }
    }

    /// What a fight would hold for side `own`, if it were accepted now.
    fn stakes(&self, pair: [&Fighter; 2], own: Side, now: Time) -> Forecast {
        let (terms, figures) = (self.terms(pair, now), pair.map(|it| (it.kind, it.wealth)));
        let bouts @ [won, _] = [own, own.other()].map(|winner| {
            let allowance = self.allowance(pair[winner].owner, now).winnings;
            terms.bout(&self.rules.fights, figures, winner, allowance)
        });
        let purse = WaitKind::Purse(Rivals::of(pair.map(|it| (it.id, it.owner))));
        Forecast {
            blocked_by: self.obstacle(pair, now).map(|(_, refusal)| refusal),
            send_blocked_by: None,
            at_once: true,
            bouts: Some(bouts),
            prize: won.prize,
            purse_at: self.wait(purse, now).filter(|_| pair[Side::Opponent].may_decline()),
        }
    }

    fn battle_forecast(&self, pair @ [_, opponent]: [&Combatant; 2], now: Time) -> Forecast {
        let start = self.check_battle_start(pair, now);
        let at_once = opponent.auto_accept && (start.is_ok() || opponent.role.is_the_houses());
        let rest = if at_once { start.clone() } else { self.check_proposal_lists(pair) };
        let send_blocked_by = self.check_proposal(pair).and(rest).err();
        let blocked_by = send_blocked_by.clone().or(start.err());
        Forecast { blocked_by, send_blocked_by, at_once, ..Forecast::default() }
    }
}

/// `near` also gives how far each is from the one who asks.
fn choose<T>(
    asked: &[Id],
    near: impl Iterator<Item = (u64, Id)>,
    limit: usize,
    forecast: impl Fn(Id) -> Result<Forecast, Refusal>,
    show: impl Fn(Id) -> Result<T, Refusal>,
) -> Result<Vec<Prospect<T>>, Refusal> {
    // Skip deleted entities, so that a client can still query an old list of rivals.
    let with_forecast = |id| Some((id, forecast(id).ok()?));
    let mut chosen: Vec<_> = asked.iter().copied().filter_map(with_forecast).collect();
    if asked.is_empty() {
        let nearest_first = near.sorted_by_key(|&(distance, _)| distance);
        let open = nearest_first.filter_map(|(_, id)| with_forecast(id));
        let mut later = Vec::new();
        for (id, it) in open.filter(|(_, it)| it.blocked_by.is_none()) {
            if it.at_once {
                chosen.push((id, it))
            } else {
                later.push((id, it))
            }
            if chosen.len() == limit {
                break;
            }
        }
        chosen.extend(later);
        chosen.truncate(limit);
    }
    chosen
        .into_iter()
        .map(|(id, forecast)| Ok(Prospect { opponent: show(id)?, forecast }))
        .collect()
}
