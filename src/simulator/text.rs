//! A report as tables for a terminal.

use std::fmt::{self, Display, Formatter};

use super::conditions::Condition;
use super::odds::Odds;
use super::report::SimulationReport;

/// How many days get a column of wealth, besides the first.
const WEALTH_COLUMNS: usize = 3;

impl Display for SimulationReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { players, days, seed, events, minted, .. } = self;
        writeln!(f, "Players: {players}. Days: {days}. Seed: {seed}. Events: {events}.")?;
        table(f, "Fighters: means for one player", 2, self.fighter_rows())?;
        writeln!(
            f,
            "\nMinted in all: {:.0} as starting wealth, {:.0} by the crowd, {:.0} as treasure.",
            minted.starting_wealth, minted.crowd, minted.treasure
        )?;
        if (minted.house, minted.prizes) != (0.0, 0.0) {
            writeln!(
                f,
                "By the house: {:.0} as stakes, {:.0} as prizes.",
                minted.house, minted.prizes
            )?;
        }
        if self.cohorts.iter().any(|it| it.ladder.is_some()) {
            table(f, "The house's ladders: means for one player", 2, self.ladder_rows())?;
        }
        if self.has_creatures() {
            table(f, "Creatures, by their owner's strategy and kind", 2, self.creature_rows())?;
        }
        table(f, "Battles that the row wins: fighters", 1, odds_rows(&self.kind_odds))?;
        if self.has_creatures() {
            table(f, "Battles that the row wins: creatures", 1, odds_rows(&self.type_odds))?;
        }
        conditions(f, &self.conditions)
    }
}

pub fn conditions(f: &mut Formatter<'_>, all: &[Condition]) -> fmt::Result {
    write!(f, "\nConditions")?;
    all.iter().try_for_each(|it| {
        let verdict = if it.holds { "holds" } else { "FAILS" };
        write!(f, "\n{verdict}  {}\n       ({})", it.claim, it.evidence)
    })
}

type TextRow = Vec<String>;

pub fn row<const N: usize>(cells: [&dyn Display; N]) -> TextRow {
    cells.iter().map(ToString::to_string).collect()
}

pub fn whole(amount: f64) -> String {
    format!("{amount:.0}")
}

pub fn percent(share: impl Into<Option<f64>>) -> String {
    share.into().map_or("-".into(), |share| format!("{:.0}%", 100.0 * share))
}

impl SimulationReport {
    fn fighter_rows(&self) -> Vec<TextRow> {
        let evenly =
            (1..=WEALTH_COLUMNS).map(|it| (it * self.days as usize).div_ceil(WEALTH_COLUMNS));
        let mut days: Vec<usize> = [1].into_iter().chain(evenly).collect();
        days.dedup();

        let mut head = row([&"strategy", &"kind"]);
        head.extend(days.iter().map(|day| format!("day {day}")));
        head.extend(row([&"minted", &"fights", &"won", &"went broke", &"ended broke", &"by coin"]));
        let body = self.cohorts.iter().map(|it| {
            let mut cells = row([&it.strategy, &it.kind]);
            cells.extend(days.iter().map(|&day| whole(it.wealth_by_day[day])));
            cells.extend([whole(it.minted), whole(it.fights), percent(it.win_rate)]);
            cells.extend([percent(it.went_broke), percent(it.ended_broke), percent(it.by_coin)]);
            cells
        });
        [head].into_iter().chain(body).collect()
    }

    fn ladder_rows(&self) -> Vec<TextRow> {
        let mut head = row([&"strategy", &"kind", &"matches", &"points"]);
        head.extend(row([&"by coin", &"on the last day", &"creature's points"]));
        let body = self.cohorts.iter().filter_map(|cohort| {
            let it = cohort.ladder.as_ref()?;
            let mut cells = row([&cohort.strategy, &cohort.kind]);
            cells.extend([whole(it.matches), whole(it.points), percent(it.by_coin)]);
            cells.extend([percent(it.by_coin_on_last_day), whole(it.creature_points)]);
            Some(cells)
        });
        [head].into_iter().chain(body).collect()
    }

    fn creature_rows(&self) -> Vec<TextRow> {
        let head = row([
            &"strategy",
            &"kind",
            &"days to evolve",
            &"on day 1",
            &"final level",
            &"experience",
        ]);
        let body = self.cohorts.iter().filter_map(|cohort| {
            let it = cohort.creatures.as_ref()?;
            let days = it.days_to_first_evolution.map_or("-".into(), |days| format!("{days:.3}"));
            let (on_day_1, level) = (percent(it.evolved_on_first_day), whole(it.final_level));
            let experience = whole(it.final_experience);
            Some(row([&cohort.strategy, &cohort.kind, &days, &on_day_1, &level, &experience]))
        });
        [head].into_iter().chain(body).collect()
    }
}

fn odds_rows(all: &[Odds]) -> Vec<TextRow> {
    let mut names: Vec<_> = all.iter().map(|odds| odds.side.as_str()).collect();
    names.dedup();
    let wins = |pair| all.iter().find(|it| (&*it.side, &*it.against) == pair).map(|it| it.wins);
    let head = [""].iter().chain(&names).map(ToString::to_string).collect();
    let body = names.iter().map(|&side| {
        let cells = names.iter().map(|&against| percent(wins((side, against))));
        [side.to_string()].into_iter().chain(cells).collect()
    });
    [head].into_iter().chain(body).collect()
}

/// The first `labels` columns are aligned left, and the figures right.
pub fn table(f: &mut Formatter<'_>, title: &str, labels: usize, rows: Vec<TextRow>) -> fmt::Result {
    writeln!(f, "\n{title}")?;
    for row in &rows {
        for (column, cell) in row.iter().enumerate() {
            let width = rows.iter().map(|row| row[column].len()).max().unwrap_or_default();
            let gap = if column == 0 { "" } else { "  " };
            if column < labels {
                write!(f, "{gap}{cell:<width$}")?;
            } else {
                write!(f, "{gap}{cell:>width$}")?;
            }
        }
        writeln!(f)?;
    }
    Ok(())
}
