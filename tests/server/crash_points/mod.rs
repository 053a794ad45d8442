//! Fixed workloads on the real binary, with a fault at each system call that changes a file.
//!
//! A dry run of a scenario lists those calls, which are its crash points. The scenario is then run
//! three times for each point: killed just before the call, and with the call failing with `ENOSPC`
//! and with `EIO`. `TILTYARD_CRASH_SCENARIO=NAME` runs one scenario alone.

mod commands;
mod ledger;
mod serving;
mod strace;
mod trial;
mod worlds;

use std::sync::Mutex;
use std::thread;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use strace::{Fault, Injection, Point};
use trial::{Prepared, Scenario};

/// Runs of each scenario in the sample.
const SAMPLE_SIZE: usize = 10;
/// Background work is batched by timing, so a run may make fewer calls than the dry run did.
const ATTEMPTS: usize = 3;

/// `TILTYARD_CRASH_SEED=N` draws another sample.
#[test]
#[ignore = "needs strace"]
fn a_sample_of_points_loses_nothing() {
    let seed = std::env::var("TILTYARD_CRASH_SEED").map_or(1, |text| text.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    run_scenarios(|scenario, points| {
        let mut sample = Vec::from_iter(all_of(points).sample(&mut random, SAMPLE_SIZE).cloned());
        if scenario.name == serving::CHECKPOINT.name {
            sample.push(middle_of_the_checkpoint(points));
        }
        sample
    });
}

/// `cargo test --test server every_point -- --ignored --nocapture`
#[test]
#[ignore = "needs strace"]
fn every_point_loses_nothing() {
    run_scenarios(|_, points| all_of(points));
}

fn all_of(points: &[Point]) -> Vec<Injection> {
    let with_each_fault =
        |point: &Point| Fault::ALL.map(|fault| Injection { point: point.clone(), fault });
    points.iter().flat_map(with_each_fault).collect()
}

/// Only a checkpoint writes to the store's main file.
fn middle_of_the_checkpoint(points: &[Point]) -> Injection {
    let writes = points.iter().filter(|it| it.call == "pwrite64" && it.file == "/world.db");
    let writes = Vec::from_iter(writes);
    assert!(writes.len() > 4, "the workload makes no checkpoint");
    Injection { point: writes[writes.len() / 2].clone(), fault: Fault::Kill }
}

fn run_scenarios(mut choose: impl FnMut(&Scenario, &[Point]) -> Vec<Injection>) {
    let only = std::env::var("TILTYARD_CRASH_SCENARIO").ok();
    let scenarios =
        [serving::SCENARIOS, worlds::SCENARIOS, commands::SCENARIOS].into_iter().flatten();
    let (mut total, mut failures) = ([0; 5], Vec::new());
    print_row("scenario", ["points", "shadowed", "runs", "fired", "failed"]);
    for scenario in scenarios.filter(|it| only.as_ref().is_none_or(|name| name == it.name)) {
        let prepared = Prepared::new(scenario);
        let (points, shadowed) = prepared.dry_run();
        assert!(!points.is_empty(), "{} changes no file", scenario.name);
        let injections = choose(scenario, &points);
        let Tally { fired, failed } = run_all(&prepared, &injections);
        let row = [points.len(), shadowed, injections.len(), fired, failed.len()];
        print_row(scenario.name, row);
        total.iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
        if 4 * (fired + failed.len()) < 3 * injections.len() {
            failures.push(format!("{}: too few faults fired", scenario.name));
        }
        failures.extend(failed);
    }
    print_row("total", total);
    assert!(total[0] > 0, "TILTYARD_CRASH_SCENARIO names no scenario");
    assert!(failures.is_empty(), "these runs failed:\n{}", failures.join("\n"));
}

fn print_row(name: &str, cells: [impl std::fmt::Display; 5]) {
    println!("{name:<16}{}", cells.map(|cell| format!("{cell:>10}")).concat());
}

#[derive(Default)]
struct Tally {
    /// Runs that passed, and in which the fault really happened.
    fired: usize,
    failed: Vec<String>,
}

fn run_all(prepared: &Prepared, injections: &[Injection]) -> Tally {
    let (queue, tally) = (Mutex::new(injections.iter()), Mutex::new(Tally::default()));
    let next = || queue.lock().unwrap().next();
    let work = || {
        while let Some(injection) = next() {
            // A panic is printed with its thread's name.
            let name = format!("{}: {injection}", prepared.scenario.name);
            let fired = thread::scope(|scope| {
                let run = || (0..ATTEMPTS).any(|_| prepared.run(injection));
                thread::Builder::new().name(name.clone()).spawn_scoped(scope, run).unwrap().join()
            });
            match fired {
                Ok(true) => tally.lock().unwrap().fired += 1,
                Ok(false) => println!("not reached: {name}"),
                Err(_) => tally.lock().unwrap().failed.push(name),
            }
        }
    };
    // Much of a run is spent waiting, for a sync or for the server to try its store again.
    let workers = 3 * thread::available_parallelism().unwrap().get();
    thread::scope(|scope| (0..workers).for_each(|_| _ = scope.spawn(work)));
    tally.into_inner().unwrap()
}
