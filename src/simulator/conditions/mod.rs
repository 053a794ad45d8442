//! What a ruleset should achieve, and whether this run did.

mod arena;
mod league;

use super::report::SimulationReport;

#[derive(serde::Serialize)]
pub struct Condition {
    pub claim: &'static str,
    pub holds: bool,
    pub evidence: String,
}

/// The league's four, and then the arena's four where the house keeps a ladder.
pub fn judge(report: &SimulationReport) -> Vec<Condition> {
    let arenas = report.newcomers.iter().flat_map(|newcomers| arena::judge(report, newcomers));
    league::judge(report).into_iter().chain(arenas).collect()
}
