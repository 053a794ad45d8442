//! Tournaments, their standings and their matches.

use super::{Names, Ref, View, views};
use crate::rules::tournament::{DecidedBy, Format};
use crate::rules::{Catalog, Name, Side, Skill, say};
use crate::world::{
    self, BattleKind, BattleStatus, Id, MatchStatus, Repeat, Time, TournamentReport,
    TournamentStatus,
};

views! {
    /// A contest among many, which the server pairs and plays.
    Tournament {
        id: Id,
        name: Name,
        format: Format,
        kind: BattleKind,
        status: TournamentStatus,
        /// Null for what a guest created.
        host: Option<Ref>,
        house: bool,
        /// The id of the first one, where it repeats.
        series: Option<Id>,
        entries: u32,
        /// 0 for any number.
        entries_per_player: u32,
        /// Null before the start, and in a ladder.
        round: Option<u32>,
        rounds: Option<u32>,
        round_seconds: u64,
        /// When the matches of `round` are played, or begin if it is live. Null once they have begun.
        next_round_at: Option<Time>,
        /// For each entrant of a ladder, in a UTC day.
        matches_per_day: u16,
        /// By place: wealth for fighters, and experience for creatures and teams.
        prizes: Vec<u64>,
        repeat: Option<Repeat>,
        /// How often each pair of a round robin meets.
        cycles: u32,
        /// Whether the start enters each player's oldest entrant.
        enter_everyone: bool,
        /// The size to which the house fills the field at the start, or 0.
        house_fill: u32,
        /// Whether the teams play their own battles.
        live: bool,
        /// For each turn, if it is live.
        turn_seconds: Option<u64>,
        /// In each match. Each is played twice, with the dealt teams swapped.
        deals: Option<u8>,
        /// Those who won it, once it has finished: 20 at most, and perhaps none.
        winners: Vec<Ref>,
        summary: String,
        created_at: Time,
        starts_at: Option<Time>,
        ends_at: Option<Time>,
        ended_at: Option<Time>,
    }

    /// A tournament after an action.
    TournamentAnswer { tournament: Tournament, summary: String }

    /// An entrant who has come into a tournament, or left it.
    Enrolment { tournament: Tournament, entrant: Ref, summary: String }

    /// How one entrant stands. Once the tournament has ended, it keeps the names of that day.
    Standing {
        /// Equals share a rank: 1, 2, 2, 4. Those who have withdrawn come last.
        rank: u64,
        entrant: Ref,
        owner: Option<Ref>,
        /// Matches won.
        points: u32,
        played: u32,
        /// For a team, the battles that it won.
        bouts_won: u32,
        /// Today, in a ladder that has not ended.
        matches_left: Option<u32>,
        withdrawn: bool,
        /// What it was paid.
        prize: u64,
    }

    /// A standing after an action.
    StandingAnswer { standing: Standing, summary: String }

    /// Two entrants' meeting. It changes nothing but the tournament.
    Match {
        id: Id,
        tournament: Ref,
        /// Null in a ladder.
        round: Option<u32>,
        /// Which pair of its round it is, from 0. In a knockout, pairs 2n and 2n + 1 feed pair n of the next.
        slot: Option<u32>,
        status: MatchStatus,
        /// In a ladder, the one who asked.
        challenger: Ref,
        opponent: Ref,
        winner: Option<Ref>,
        /// Between fighters.
        bouts: Vec<Bout>,
        /// Between creatures, or in all the battles between teams.
        turns_played: Option<u32>,
        /// Between teams, once they have begun. Empty where the server plays both sides of a round's match.
        battles: Vec<MatchBattle>,
        /// Between teams, once it has begun.
        battles_won: Option<BattlesWon>,
        /// Between teams, once it has been played.
        decided_by: Option<DecidedBy>,
        summary: String,
        created_at: Time,
        played_at: Option<Time>,
    }

    /// One battle of a match between teams.
    MatchBattle {
        id: Id,
        /// From 1, in a match of deals.
        deal: Option<u8>,
        status: BattleStatus,
        winner: Option<Ref>,
    }

    /// The score of a match between teams.
    BattlesWon { challenger: u8, opponent: u8 }

    /// One bout of a match.
    Bout { skill: Skill, winner: Ref }

    /// A match that was drawn, or has ended.
    MatchAnswer { r#match: Match, summary: String }

    /// A ladder's match, and the standing of the one who asked for it.
    MatchPlayed { r#match: Match, standing: Standing, summary: String }
}

fn summary(report: &TournamentReport, catalog: &Catalog) -> String {
    let it = &report.tournament;
    let (tournament, entries) = (&it.name, it.entries);
    match (it.status, it.round.zip(it.rounds)) {
        (TournamentStatus::Open, _) => say!(catalog, "tournament-open", tournament, entries),
        (TournamentStatus::Running, Some((round, rounds))) => {
            say!(catalog, "tournament-in-round", tournament, round, rounds)
        }
        (TournamentStatus::Running, None) => {
            say!(catalog, "tournament-running", tournament, entries)
        }
        (TournamentStatus::Cancelled, _) => say!(catalog, "tournament-cancelled", tournament),
        (TournamentStatus::Finished, _) => {
            match Vec::from_iter(report.winners.iter().map(|it| &it.who))[..] {
                [] if entries == 0 => say!(catalog, "tournament-finished-empty", tournament),
                [] => say!(catalog, "tournament-finished-unwon", tournament),
                [winner] => say!(catalog, "tournament-won", tournament, winner),
                [first, second] => {
                    say!(catalog, "tournament-won-by-two", tournament, first, second)
                }
                [first, second, third] => {
                    say!(catalog, "tournament-won-by-three", tournament, first, second, third)
                }
                [first, ..] => say!(catalog, "tournament-won-by-many", tournament, first),
            }
        }
    }
}

impl View<TournamentReport> for Tournament {
    fn of(report: &TournamentReport, catalog: &Catalog) -> Self {
        let it = &report.tournament;
        let has_finished = it.status == TournamentStatus::Finished;
        Self {
            id: it.id,
            name: it.name.clone(),
            format: it.format,
            kind: it.kind,
            status: it.status,
            host: report.host.as_ref().map(Ref::from),
            house: it.house,
            series: it.series.map(|series| series.id),
            entries: it.entries,
            entries_per_player: it.entries_per_player,
            round: it.round,
            rounds: it.rounds,
            round_seconds: it.round_seconds,
            next_round_at: it.next_round_at,
            matches_per_day: it.matches_per_day,
            prizes: it.prizes.clone(),
            repeat: it.series.map(|series| series.repeat),
            cycles: it.cycles(),
            enter_everyone: it.enter_everyone,
            house_fill: it.house_fill.unwrap_or(0),
            live: it.is_live(),
            turn_seconds: it.turn_seconds,
            deals: it.deals,
            winners: report
                .winners
                .iter()
                .filter(|_| has_finished)
                .map(|it| Ref::from(&it.who))
                .collect(),
            summary: summary(report, catalog),
            created_at: it.created_at,
            starts_at: it.starts_at,
            ends_at: it.ends_at,
            ended_at: it.ended_at,
        }
    }
}

impl View<TournamentReport> for TournamentAnswer {
    fn of(it: &TournamentReport, catalog: &Catalog) -> Self {
        Self { tournament: Tournament::of(it, catalog), summary: summary(it, catalog) }
    }
}

impl TournamentAnswer {
    pub fn deleted(it: &TournamentReport, catalog: &Catalog) -> Self {
        Self {
            tournament: Tournament::of(it, catalog),
            summary: say!(catalog, "tournament-deleted", tournament = it.tournament.name),
        }
    }
}

impl Enrolment {
    pub fn entered(it: &world::Enrolment, catalog: &Catalog) -> Self {
        Self::new(it, catalog, "tournament-entered")
    }

    pub fn withdrawn(it: &world::Enrolment, catalog: &Catalog) -> Self {
        Self::new(it, catalog, "tournament-withdrawn")
    }

    fn new(
        world::Enrolment { report, entrant }: &world::Enrolment,
        catalog: &Catalog,
        id: &str,
    ) -> Self {
        let summary = say!(catalog, id, entrant = entrant.who, tournament = report.tournament.name);
        Self {
            tournament: Tournament::of(report, catalog),
            entrant: (&entrant.who).into(),
            summary,
        }
    }
}

impl From<&world::Standing> for Standing {
    fn from(it: &world::Standing) -> Self {
        Self {
            rank: it.rank,
            entrant: (&it.entrant).into(),
            owner: it.owner.as_ref().map(Ref::from),
            points: it.points,
            played: it.played,
            bouts_won: it.bouts_won,
            matches_left: it.matches_left,
            withdrawn: it.withdrawn,
            prize: it.prize,
        }
    }
}

impl StandingAnswer {
    pub fn sealed(it: &world::Standing, catalog: &Catalog) -> Self {
        Self { standing: it.into(), summary: say!(catalog, "skill-sealed", entrant = it.entrant) }
    }
}

fn match_summary(it: &world::Match, catalog: &Catalog) -> String {
    let ([challenger, opponent], tournament) =
        (it.sides.each_ref().map(|side| &side.who), &it.tournament.who);
    let Some(side) = it.winner else {
        let id =
            if it.status == MatchStatus::Pending { "match-pending" } else { "match-cancelled" };
        return say!(catalog, id, challenger, opponent, tournament);
    };
    let [winner, loser] = [side, side.other()].map(|side| &it.sides[side].who);
    if let Some(score) = &it.teams {
        let [won, lost] = [side, side.other()].map(|side| u32::from(score.won[side]));
        match score.decided_by {
            Some(DecidedBy::Battles) if won + lost > 1 => {
                return say!(catalog, "match-won-by-battles", winner, loser, tournament, won, lost);
            }
            Some(DecidedBy::HitPoints) => {
                return say!(catalog, "match-won-by-hit-points", winner, loser, tournament);
            }
            Some(DecidedBy::Coin) => {
                return say!(catalog, "match-won-by-coin", winner, loser, tournament);
            }
            Some(DecidedBy::Battles) | None => {}
        }
    }
    match (&it.bouts[..], it.turns_played) {
        ([], None) => say!(catalog, "match-won-by-walkover", winner, loser, tournament),
        ([], Some(turns)) => say!(catalog, "match-won-by-battle", winner, loser, tournament, turns),
        ([bout], _) => {
            let skill = Names::skill(&bout.skill, catalog);
            say!(catalog, "match-won-by-bout", winner, loser, tournament; ..skill)
        }
        (bouts, _) => {
            say!(catalog, "match-won-by-bouts", winner, loser, tournament, lost = bouts.len() - 2)
        }
    }
}

impl View<world::Match> for Match {
    fn of(it: &world::Match, catalog: &Catalog) -> Self {
        let who = |side: Side| Ref::from(&it.sides[side].who);
        let score = it.teams.as_deref();
        let battles = score.iter().flat_map(|it| &it.battles).map(|it| MatchBattle {
            id: it.id,
            deal: it.deal,
            status: it.status,
            winner: it.winner.map(who),
        });
        Self {
            id: it.id,
            tournament: (&it.tournament.who).into(),
            round: it.round,
            slot: it.slot,
            status: it.status,
            challenger: who(Side::Challenger),
            opponent: who(Side::Opponent),
            winner: it.winner.map(who),
            bouts: it
                .bouts
                .iter()
                .map(|bout| Bout { skill: bout.skill, winner: who(bout.winner) })
                .collect(),
            turns_played: it.turns_played,
            battles: battles.collect(),
            battles_won: score.map(|it| BattlesWon { challenger: it.won[0], opponent: it.won[1] }),
            decided_by: score.and_then(|it| it.decided_by),
            summary: match_summary(it, catalog),
            created_at: it.created_at,
            played_at: it.played_at,
        }
    }
}

impl View<world::Match> for MatchAnswer {
    fn of(it: &world::Match, catalog: &Catalog) -> Self {
        Self { r#match: Match::of(it, catalog), summary: match_summary(it, catalog) }
    }
}

impl View<world::MatchPlayed> for MatchPlayed {
    fn of(world::MatchPlayed { played, standing }: &world::MatchPlayed, catalog: &Catalog) -> Self {
        Self {
            r#match: Match::of(played, catalog),
            standing: standing.into(),
            summary: match_summary(played, catalog),
        }
    }
}
