//! Which members each side of a team match sends into its battles.

use crate::rules::tournament::Format;
use crate::world::play::team_battles::Entrance;
use crate::world::prelude::*;

/// One battle's teams, and the number of its deal.
pub type Lineups = (Option<u8>, [Entrance; 2]);

/// Whether this team could play a match of the tournament now.
pub fn check_team(draft: &Draft, tournament: &Tournament, roster: &Roster) -> Result<(), Refusal> {
    if tournament.deals.is_some() {
        draft.check_can_deal()
    } else if tournament.house && roster.team.dealt {
        Err(Refusal::TeamIsDealt(roster.team.to_ref()))
    } else {
        draft.check_has_members(roster)
    }
}

/// The same for an entry of a knockout or a round robin, which the house may have made up.
pub fn can_play(draft: &Draft, tournament: &Tournament, entry: &Entry) -> bool {
    match draft.roster(entry.entrant) {
        Ok(roster) => check_team(draft, tournament, roster).is_ok(),
        Err(_) => tournament.deals.is_none() || draft.check_can_deal().is_ok(),
    }
}

pub fn is_made_up(draft: &Draft, tournament: &Tournament, entrant: Id) -> bool {
    let copy = draft.entry(tournament.id, entrant).and_then(|it| it.copy.as_ref());
    copy.is_some_and(|it| !it.is_snapshot)
}

/// Those of each battle of a match, in order.
pub fn of_match(
    draft: &mut Draft,
    tournament: &Tournament,
    entrants: [Id; 2],
) -> Result<Vec<Lineups>, Refusal> {
    let Some(deals) = tournament.deals else {
        return Ok(vec![(None, own_teams(draft, tournament, entrants)?)]);
    };
    let mut all = Vec::new();
    for deal in 1..=deals {
        let [one, other] = [Entrance::dealt(draft)?, Entrance::dealt(draft)?];
        all.extend([(Some(deal), [one.clone(), other.clone()]), (Some(deal), [other, one])]);
    }
    Ok(all)
}

fn own_teams(
    draft: &mut Draft,
    tournament: &Tournament,
    entrants: [Id; 2],
) -> Result<[Entrance; 2], Refusal> {
    let mut pair = [
        own_team(draft, tournament, entrants[0], false)?,
        own_team(draft, tournament, entrants[1], tournament.format == Format::Ladder)?,
    ];
    // Where members keep their own levels, the house matches the highest of its opponent's.
    for side in Side::BOTH {
        if draft.rules.teams.level == 0 && is_made_up(draft, tournament, entrants[side]) {
            let highest = pair[side.other()].members.iter().map(|it| it.level).max().unwrap_or(1);
            pair[side].members.iter_mut().for_each(|member| member.level = highest);
        }
    }
    Ok(pair)
}

fn own_team(
    draft: &mut Draft,
    tournament: &Tournament,
    entrant: Id,
    is_drawn: bool,
) -> Result<Entrance, Refusal> {
    let rules = draft.rules.teams;
    let copy = draft.entry(tournament.id, entrant).and_then(|it| it.copy.as_ref());
    let copied = copy.filter(|it| is_drawn || !it.is_snapshot).and_then(|it| it.members.clone());
    let Some(mut members) = copied else {
        let own = Entrance::of(draft, entrant, rules.level)?;
        // A copy may outlive its team's creatures, so it does not name them.
        return Ok(if is_drawn { Entrance { originals: Vec::new(), ..own } } else { own });
    };
    members.truncate(rules.size as usize);
    if rules.level != 0 {
        members.iter_mut().for_each(|member| member.level = rules.level as u16);
    }
    Ok(Entrance { members, originals: Vec::new() })
}
