//! Proposing a battle, answering the proposal, and the ways that a battle ends.

use super::prelude::*;
use super::turns::{self, Combatant};
use super::{creatures, rematch};

pub struct ProposeBattle {
    pub challenger: Id,
    pub opponent: Id,
    pub auto: bool,
}

impl Command for ProposeBattle {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        draft.world.admit(draft.caller)?;
        let kind = match draft.entity(self.challenger) {
            Some(Entity::Creature(_)) => BattleKind::Creatures,
            Some(Entity::Fighter(_) | Entity::Person(_)) => BattleKind::Fighters,
            _ => {
                let sort = "fighter or creature";
                return Err(Refusal::UnknownReference { field: "challenger", sort });
            }
        };
        let challenger = combatant(draft, kind, "challenger", self.challenger)?;
        draft.permit(challenger.owner)?;
        let opponent = combatant(draft, kind, "opponent", self.opponent)?;
        if self.challenger == self.opponent {
            return Err(Refusal::SelfChallenge(challenger.who));
        }
        let rivals = Wait::between([&challenger, &opponent].map(|it| (it.who.id, it.owner)));
        rematch::check_pairing(draft, rivals)?;
        self.check_lists(draft, [&challenger, &opponent])?;

        let contender = |it: Combatant, auto| Contender { who: it.who, owner: it.owner, auto };
        let battle = Battle {
            id: draft.new_id(),
            kind,
            status: BattleStatus::Pending,
            sides: [contender(challenger, self.auto), contender(opponent, false)],
            to_move: None,
            winner: None,
            turns_played: 0,
            expires_at: draft.now.deadline(draft.rules.battles.proposal_seconds),
            ending: None,
            created_at: draft.now,
            ended_at: None,
        };
        draft.put(Entity::Battle(battle.clone()));
        draft.emit(Happening::Battle(battle.clone()));
        Ok(battle)
    }
}

impl ProposeBattle {
    fn check_lists(&self, draft: &Draft, pair: [&Combatant; 2]) -> Result<(), Refusal> {
        let proposals = |id| {
            let open = draft.world.index.tied(Tie::Battles, id, None);
            open.filter_map(|id| draft.battle(id).ok())
                .filter(|it| it.status == BattleStatus::Pending)
        };
        let same = |it: &Battle| it.sides[Side::Opponent].who.id == self.opponent;
        if let Some(existing) = proposals(self.challenger).find(same) {
            return Err(Refusal::DuplicateBattle(existing.id));
        }
        if let Some(full) =
            pair.iter().find(|it| proposals(it.who.id).count() >= limits::PENDING_BATTLES)
        {
            let detail =
                format!("is in {} proposed battles, the most allowed", limits::PENDING_BATTLES);
            return Err(Refusal::limit(full.who.clone(), detail));
        }
        draft.check_room()
    }
}

fn combatant(
    draft: &Draft,
    kind: BattleKind,
    field: &'static str,
    id: Id,
) -> Result<Combatant, Refusal> {
    match kind {
        BattleKind::Creatures => draft.named_creature(field, id).map(|it| Combatant::from(&it)),
        BattleKind::Fighters => draft.named_fighter(field, id).map(Combatant::from),
    }
}

/// The proposal that the caller asks to answer as `side`, if they may.
fn own_proposal(draft: &Draft, id: Id, side: Side) -> Result<Battle, Refusal> {
    let battle = draft.battle(id)?;
    draft.permit(battle.sides[side].owner)?;
    if battle.status != BattleStatus::Pending {
        return Err(Refusal::BattleNotPending(battle.status));
    }
    Ok(battle)
}

pub struct AcceptBattle {
    pub battle: Id,
    pub auto: bool,
}

impl Command for AcceptBattle {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let mut battle = own_proposal(draft, self.battle, Side::Opponent)?;
        let ids = battle.sides.each_ref().map(|side| side.who.id);
        let pair = [
            combatant(draft, battle.kind, "challenger", ids[0])?,
            combatant(draft, battle.kind, "opponent", ids[1])?,
        ];
        pair.iter().try_for_each(Combatant::check_at_home)?;
        pair.iter().try_for_each(Combatant::check_not_in_battle)?;
        rematch::check_wait(draft, battle.rivals())?;

        let battle_id = Some(battle.id);
        for id in ids {
            match battle.kind {
                BattleKind::Creatures => {
                    draft.edit_creature(id, |it| {
                        (it.battle_id, it.hit_points) = (battle_id, it.figures.max_hit_points);
                    })?;
                }
                BattleKind::Fighters => {
                    draft.edit_fighter(id, |it| {
                        (it.battle_id, it.hit_points) = (battle_id, it.max_hit_points);
                        it.spell_prepared = false;
                    })?;
                }
            }
        }
        battle.status = BattleStatus::Active;
        battle.sides[Side::Opponent].auto = self.auto;
        battle.to_move = Some(Side::by_coin(draft.luck()));
        battle.expires_at = draft.now.deadline(draft.rules.battles.turn_seconds);
        draft.put(Entity::Battle(battle.clone()));
        draft.emit(Happening::Battle(battle.clone()));
        turns::play_auto_turns(draft, Some(&mut battle))?;
        Ok(battle)
    }
}

pub struct DeclineBattle(pub Id);

impl Command for DeclineBattle {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = own_proposal(draft, self.0, Side::Opponent)?;
        Ok(drop_proposal(draft, battle, BattleStatus::Declined))
    }
}

pub struct CancelBattle(pub Id);

impl Command for CancelBattle {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = own_proposal(draft, self.0, Side::Challenger)?;
        Ok(drop_proposal(draft, battle, BattleStatus::Cancelled))
    }
}

pub struct Forfeit {
    pub battle: Id,
    /// The fighter or creature that gives up.
    pub side: Id,
}

impl Command for Forfeit {
    type Output = Battle;

    fn decide(self, draft: &mut Draft) -> Result<Battle, Refusal> {
        let battle = draft.battle(self.battle)?;
        let side = battle.side_of(self.side).ok_or(Refusal::NotASide)?;
        draft.permit(battle.sides[side].owner)?;
        if battle.status != BattleStatus::Active {
            return Err(Refusal::BattleNotActive(battle.status));
        }
        concede(draft, battle, side, Ending::Forfeit)
    }
}

/// Ends a battle that never started.
pub(super) fn drop_proposal(draft: &mut Draft, mut battle: Battle, status: BattleStatus) -> Battle {
    close(draft, &mut battle, status);
    draft.emit(Happening::Battle(battle.clone()));
    battle
}

/// Ends an active battle against `loser`, without a blow.
pub(super) fn concede(
    draft: &mut Draft,
    mut battle: Battle,
    loser: Side,
    ending: Ending,
) -> Result<Battle, Refusal> {
    finish(draft, &mut battle, Some(loser.other()), ending)?;
    draft.emit(Happening::Battle(battle.clone()));
    if battle.kind == BattleKind::Creatures && draft.rules.battles.forfeit_pays {
        let value = draft.creature(battle.sides[loser].who.id)?.figures.experience_value;
        if value > 0 {
            creatures::train(draft, battle.sides[loser.other()].who.id, value, Some(battle.id))?;
        }
    }
    Ok(battle)
}

/// Frees both sides and starts their rematch wait. The caller announces it.
pub(super) fn finish(
    draft: &mut Draft,
    battle: &mut Battle,
    winner: Option<Side>,
    ending: Ending,
) -> Result<(), Refusal> {
    for side in &battle.sides {
        match battle.kind {
            BattleKind::Creatures => {
                _ = draft.edit_creature(side.who.id, |it| it.battle_id = None)?
            }
            BattleKind::Fighters => {
                _ = draft.edit_fighter(side.who.id, |it| it.battle_id = None)?
            }
        }
    }
    (battle.winner, battle.ending) = (winner, Some(ending));
    close(draft, battle, BattleStatus::Finished);
    rematch::start_wait(draft, battle.rivals());
    Ok(())
}

fn close(draft: &mut Draft, battle: &mut Battle, status: BattleStatus) {
    battle.status = status;
    battle.to_move = None;
    battle.expires_at = None;
    battle.ended_at = Some(draft.now);
    draft.remove(battle.id);
}
