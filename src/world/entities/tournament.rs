//! Tournaments, and how far the server has come in playing each.

use super::{BattleKind, Party};
use crate::rules::tournament::Format;
use crate::rules::{Name, stored, words};
use crate::world::{Id, RankKey, Ref, Repeat, Time, codec, limits};

words! {
    /// How far a tournament has come.
    TournamentStatus { Open = "open", Running = "running", Finished = "finished", Cancelled = "cancelled" }
}

stored! {
    /// A tournament's public data, except for names that may change.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Tournament {
        #[n(0)] pub id: Id,
        #[n(1)] pub name: Name,
        #[n(2)] pub format: Format,
        #[n(3)] pub kind: BattleKind,
        #[n(4)] pub status: TournamentStatus,
        #[n(5)] pub house: bool,
        #[n(6)] pub entries: u32,
        /// 0 for any number.
        #[n(7)] pub entries_per_player: u32,
        #[n(8)] pub round_seconds: u64,
        #[n(9)] pub matches_per_day: u16,
        #[n(10)] pub prizes: Vec<u64>,
        #[n(11), with = "codec"] pub created_at: Time,
        #[n(12)] pub host: Option<Id>,
        #[n(13)] pub series: Option<Series>,
        /// Both are set once a knockout or a round robin has begun.
        #[n(14)] pub round: Option<u32>,
        #[n(15)] pub rounds: Option<u32>,
        #[n(16), with = "codec", default] pub next_round_at: Option<Time>,
        #[n(17), with = "codec", default] pub starts_at: Option<Time>,
        #[n(18), with = "codec", default] pub ends_at: Option<Time>,
        #[n(19), with = "codec", default] pub ended_at: Option<Time>,
        /// How often each pair of a round robin meets, if more than once.
        #[n(20)] pub cycles: Option<u8>,
        #[n(21), with = "codec", default] #[serde(skip_serializing_if = "std::ops::Not::not")] pub enter_everyone: bool,
        #[n(22)] pub house_fill: Option<u32>,
        /// Set if it is live, which means that the entrants play their own battles.
        #[n(23)] pub turn_seconds: Option<u64>,
        #[n(24)] pub deals: Option<u8>,
    }
}

stored! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Series {
        /// The id of its first tournament.
        #[n(0)] pub id: Id,
        #[n(1)] pub repeat: Repeat,
        /// What every later start is counted from.
        #[n(2), with = "codec"] pub counted_from: Time,
        /// The offset from UTC, in seconds, whose calendar it follows. `None` is UTC.
        #[n(3)] pub utc_offset: Option<i32>,
    }
}

stored! {
    /// A tournament as it stood at one moment, with the names of that moment.
    #[derive(Clone, Debug, PartialEq)]
    pub struct TournamentReport {
        #[n(0)] pub tournament: Tournament,
        #[n(1)] pub winners: Vec<Party>,
        #[n(2)] pub host: Option<Ref>,
    }
}

stored! {
    /// A tournament together with the internal state needed to run it.
    #[derive(Clone, Debug, PartialEq)]
    pub struct TournamentState {
        #[n(0)] pub tournament: Tournament,
        #[n(1)] pub phase: TournamentPhase,
        /// Everyone who started in a knockout or a round robin, until it has ended.
        #[n(2)] pub field: Vec<Id>,
        /// Who sits where in this round.
        #[n(3)] pub seats: Vec<Option<Id>>,
        /// How many entry numbers have been assigned. A ladder picks opponents by random number.
        #[n(4)] pub numbers: u32,
        /// How many entries are the house's own.
        #[n(5)] pub house_entries: u32,
        /// Players whom the host has removed.
        #[n(6)] pub barred: Vec<Id>,
        /// Entrants, whose entries have their names.
        #[n(7)] pub winners: Vec<Id>,
        /// Set once it is deleted, while its entries are still being removed.
        #[n(8)] pub deleted: bool,
        /// When the current phase resumes. If `None`, the next deadline is the start or the end.
        #[n(9), with = "codec", default] pub next_step_at: Option<Time>,
        /// Set while a ladder that draws from snapshots is running.
        #[n(10)] pub renewal: Option<Renewal>,
    }
}

stored! {
    /// The next step of renewing a ladder's snapshots.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Renewal {
        #[n(0), with = "codec"] pub at: Time,
        /// The number of the first entry that is still to be done.
        #[n(1)] pub from: u32,
    }
}

stored! {
    #[derive(Clone, Debug, PartialEq)]
    pub enum TournamentPhase {
        /// Open, or a ladder that is running, or over.
        #[n(0)] Idle,
        /// Drawing this round's matches, from this pair on.
        #[n(1)] Drawing(u32),
        /// Playing the matches that were drawn.
        #[n(2)] Playing,
        #[n(3)] Closing(Closing),
        /// Starting, but still open: the server is making its own entries.
        #[n(4)] Filling(Filling),
        /// Waiting for a live round's battles. The last to end sets the time of the next step.
        #[n(5)] Battling,
    }
}

stored! {
    /// Progress through the players, for `enter_everyone`.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Filling {
        /// The last player who is done.
        #[n(0)] pub after_player: Option<Id>,
        /// The last of the next player's belongings that could not be entered.
        #[n(1)] pub after_belonging: Option<Id>,
    }
}

stored! {
    /// Progress through the standings of a tournament that is ending.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Closing {
        /// The prize for each score that has one.
        #[n(0)] pub shares: Vec<(i64, u64)>,
        #[n(1)] pub kept: u32,
        #[n(2), with = "codec", default] pub after: Option<RankKey>,
    }
}

impl Tournament {
    /// An open tournament with no host and default settings.
    pub fn new(id: Id, name: Name, format: Format, kind: BattleKind, now: Time) -> Self {
        Self {
            id,
            name,
            format,
            kind,
            status: TournamentStatus::Open,
            host: None,
            house: false,
            series: None,
            entries: 0,
            entries_per_player: 1,
            round: None,
            rounds: None,
            round_seconds: 0,
            next_round_at: None,
            matches_per_day: 10,
            prizes: Vec::new(),
            created_at: now,
            starts_at: None,
            ends_at: None,
            ended_at: None,
            cycles: None,
            enter_everyone: false,
            house_fill: None,
            turn_seconds: None,
            deals: None,
        }
    }

    pub fn cycles(&self) -> u32 {
        self.cycles.map_or(1, u32::from)
    }

    pub fn is_live(&self) -> bool {
        self.turn_seconds.is_some()
    }

    pub fn battles_in_a_match(&self) -> u32 {
        self.deals.map_or(1, |deals| 2 * u32::from(deals))
    }

    /// How many matches a field comes to. With deals, each battle counts as one.
    fn matches_among(&self, field: u32) -> u64 {
        self.format.matches(field.into()) * u64::from(self.cycles() * self.battles_in_a_match())
    }

    /// How many matches it comes to if it starts with this many entries, before the house fills it.
    pub fn matches(&self, entries: u32) -> u64 {
        self.matches_among(entries.max(self.house_fill.unwrap_or(0)))
    }

    /// What one more entry takes of `--max-entities`. In a live tournament that includes its half
    /// of a match's battles, so that they can begin even when the world has become full.
    pub fn room_for_an_entry(&self) -> usize {
        let battles = if self.is_live() { self.battles_in_a_match() as usize } else { 0 };
        1 + battles * (1 + limits::ROOM_FOR_SECRETS) / 2
    }

    /// The room that it holds for its entries' battles.
    pub fn room_for_battles(&self) -> usize {
        if self.has_ended() { 0 } else { self.entries as usize * (self.room_for_an_entry() - 1) }
    }

    /// The largest field that the format and the limit on matches allow.
    pub fn most_entries(&self) -> u32 {
        let fits = |&entries: &u32| self.matches_among(entries) <= Format::MOST_MATCHES;
        (0..=self.format.most_entries()).rev().find(fits).unwrap_or(0)
    }

    /// The matches that have been charged for, once a scheduled tournament has this many entries.
    /// Where the host's settings multiply them, the host pays for a full field at the outset.
    pub fn matches_charged(&self, entries: u32) -> u64 {
        let host_pays = self.cycles() > 1 || self.deals.is_some() || self.enter_everyone;
        self.matches(if host_pays { self.most_entries() } else { entries })
    }

    /// Whether those who leave stay in the draw. Otherwise second accounts could offer easy
    /// opponents for just as long as their main account plays.
    pub fn keeps_leavers_in_the_draw(&self) -> bool {
        self.house && self.format == Format::Ladder
    }

    /// Whether it draws from daily snapshots, so that no team can be weakened for a moment.
    pub fn draws_from_snapshots(&self) -> bool {
        self.keeps_leavers_in_the_draw() && self.kind == BattleKind::Teams
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status, TournamentStatus::Finished | TournamentStatus::Cancelled)
    }

    pub fn to_party(&self) -> Party {
        Party { who: Ref { id: self.id, name: self.name.clone() }, owner: self.host }
    }
}

impl Series {
    /// The last start that is not after `time`, and the one after that.
    pub fn around(&self, time: Time) -> [Time; 2] {
        self.repeat.around(self.counted_from, self.utc_offset.unwrap_or(0), time)
    }
}

impl TournamentState {
    pub fn new(tournament: Tournament) -> Self {
        Self {
            tournament,
            phase: TournamentPhase::Idle,
            next_step_at: None,
            field: Vec::new(),
            seats: Vec::new(),
            numbers: 0,
            house_entries: 0,
            barred: Vec::new(),
            winners: Vec::new(),
            deleted: false,
            renewal: None,
        }
    }

    pub fn deadline(&self) -> Option<Time> {
        let Tournament { status, starts_at, ends_at, .. } = self.tournament;
        self.next_step_at.or(match status {
            TournamentStatus::Open => starts_at.or(ends_at),
            TournamentStatus::Running => {
                ends_at.into_iter().chain(self.renewal.map(|it| it.at)).min()
            }
            TournamentStatus::Finished | TournamentStatus::Cancelled => None,
        })
    }

    /// Whether the deadline only resumes background work, and is not a time limit for players.
    pub fn is_between_steps(&self) -> bool {
        match self.phase {
            TournamentPhase::Idle => false,
            TournamentPhase::Playing => self.next_step_at != self.tournament.next_round_at,
            TournamentPhase::Filling(_)
            | TournamentPhase::Drawing(_)
            | TournamentPhase::Battling
            | TournamentPhase::Closing(_) => true,
        }
    }

    /// Its archive section, once it has ended and no work remains.
    pub fn archive_section(&self) -> Option<ArchiveSection> {
        let it = &self.tournament;
        (it.has_ended() && self.phase == TournamentPhase::Idle && !self.deleted).then_some(match it
            .host
        {
            _ if it.house && it.format != Format::Ladder => ArchiveSection::HouseCups,
            Some(Id::ADMIN) => ArchiveSection::Admin,
            Some(_) => ArchiveSection::Players,
            None => ArchiveSection::Guests,
        })
    }

    /// Whether nothing more can be entered, played or withdrawn.
    pub fn is_over(&self) -> bool {
        self.tournament.has_ended() || matches!(self.phase, TournamentPhase::Closing(_))
    }
}

/// The archive holds ended tournaments and their standings. When it is full, it evicts from its
/// largest section, so that many tournaments of one sort cannot push the others out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArchiveSection {
    Guests,
    Players,
    HouseCups,
    /// The admin's own, and the house's ladders.
    Admin,
}

impl ArchiveSection {
    pub const ALL: [Self; 4] = [Self::Guests, Self::Players, Self::HouseCups, Self::Admin];
}
