//! A balance report as tables for a terminal.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::report::{BalanceReport, RARELY, WinShare, percent};
use crate::simulator::text::table;

/// How many of the strongest, and of the weakest, are listed. The JSON has them all.
const LISTED: usize = 5;

impl Display for BalanceReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { deals, searched_deals, seed, .. } = self;
        writeln!(f, "Deals: {deals}, and {searched_deals} for the searcher. Seed: {seed}.")?;

        let head = ["", "measure", "wanted", "found"].map(String::from).into();
        let targets = self.targets.iter().map(|it| {
            let verdict = if it.holds { "holds" } else { "FAILS" };
            [verdict, &it.measure, &it.wanted, &it.found].map(String::from).into()
        });
        table(f, "Targets", 3, [head].into_iter().chain(targets).collect())?;

        let (strongest, rest) = self.species.split_at(LISTED.min(self.species.len().div_ceil(2)));
        let weakest = rest.iter().rev().take(LISTED);
        table(f, "The strongest species: share of wins", 1, strongest.iter().map(row).collect())?;
        table(f, "The weakest species: share of wins", 1, weakest.map(row).collect())?;
        table(f, "Types: share of wins", 1, self.types.iter().map(row).collect())?;

        let rarest = self.moves.iter().rev().take(LISTED);
        let rows = rarest.map(|it| vec![it.id.to_string(), percent(it.best_share)]).collect();
        table(
            f,
            "The weakest moves: share of their turns in which they were clearly the best",
            1,
            rows,
        )?;
        let (rarely, useless) = (100.0 * RARELY, list(&self.never_worth_choosing));
        writeln!(f, "\nNever worth choosing (under {rarely:.0}%): {useless}")?;
        write!(f, "Offered too seldom to judge: {}", list(&self.moves_not_judged))
    }
}

fn row<K: Display>(share: &WinShare<K>) -> Vec<String> {
    vec![share.id.to_string(), percent(share.win_share)]
}

fn list(ids: &[impl Display]) -> String {
    if ids.is_empty() { "none".into() } else { ids.iter().join(", ") }
}
