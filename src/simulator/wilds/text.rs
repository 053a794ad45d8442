//! A report on the wilds, as tables for a terminal.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::report::{Group, WildsReport};
use crate::simulator::text::{conditions, percent, row, table, whole};

/// How many days get a column, besides the first.
const DAY_COLUMNS: usize = 6;

impl Display for WildsReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { days, seed, seeds, species, .. } = self;
        writeln!(f, "Days: {days}. Seeds: {seeds}, from {seed}. Species: {species}.")?;
        let title = format!("The first 15 minutes of {} lone players", self.newcomers.players);
        table(f, &title, 1, self.newcomer_rows())?;
        table(f, "Means for one player", 2, self.group_rows())?;
        table(f, "Species, and open regions", 2, self.day_rows())?;
        match self.best_team.is_empty() {
            true => writeln!(f, "\nNot measured: the ladder. The house has none for teams.")?,
            false => table(f, "Play against team, in the ladder", 2, self.contest_rows())?,
        }
        conditions(f, &self.conditions)
    }
}

impl WildsReport {
    fn newcomer_rows(&self) -> Vec<Vec<String>> {
        let body = self.newcomers.milestones.iter().map(|it| {
            let minutes = it.minutes.map(|it| [it.mean, it.most].map(|it| format!("{it:.1}")));
            let [mean, most] = minutes.unwrap_or(["-", "-"].map(String::from));
            row([&it.name, &it.reached_by, &mean, &most])
        });
        [row([&"", &"players", &"mean minute", &"latest"])].into_iter().chain(body).collect()
    }

    /// A row for each group, after the two columns that name it.
    fn rows(&self, head: Vec<String>, cells: impl Fn(&Group) -> Vec<String>) -> Vec<Vec<String>> {
        let body = self.regulars_by_kind.iter().chain(&self.habits).map(|it| {
            let kind = it.kind.map(|kind| kind.to_string()).unwrap_or_default();
            [row([&it.habit, &kind]), cells(it)].concat()
        });
        [[row([&"habit", &"kind"]), head].concat()].into_iter().chain(body).collect()
    }

    fn group_rows(&self) -> Vec<Vec<String>> {
        let head = [
            "days with something new",
            "with a species",
            "winnings",
            "experience",
            "matches",
            "points",
        ];
        self.rows(head.map(String::from).into(), |it| {
            let days = [it.days_with_something_new, it.days_with_a_new_species];
            let totals = [it.winnings, it.experience, it.matches, it.points];
            days.iter().chain(&totals).map(|it| whole(it.mean)).collect()
        })
    }

    fn day_rows(&self) -> Vec<Vec<String>> {
        let evenly = (1..=DAY_COLUMNS).map(|it| (it * self.days as usize).div_ceil(DAY_COLUMNS));
        let days = [1].into_iter().chain(evenly).dedup().collect_vec();
        self.rows(days.iter().map(|day| format!("day {day}")).collect(), |it| {
            let cell = |&day: &usize| {
                format!("{:.0}, {:.1}", it.species_by_day[day], it.regions_by_day[day])
            };
            days.iter().map(cell).collect()
        })
    }

    fn contest_rows(&self) -> Vec<Vec<String>> {
        let (it, best) = (&self.ladder, format!("the best: {}", self.best_team.iter().join(", ")));
        let body = [
            ("searcher", "fair", it.searcher_with_a_fair_team),
            ("careful", "fair", it.careful_with_a_fair_team),
            ("greedy", &best, it.greedy_with_the_best_team),
        ];
        let body = body.map(|(play, team, score)| {
            row([&play, &team, &score.matches, &percent(score.share())])
        });
        [row([&"play", &"team", &"matches", &"won"])].into_iter().chain(body).collect()
    }
}
