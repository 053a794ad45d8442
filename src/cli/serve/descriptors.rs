//! Dividing the limit on open files between connections and the worlds that are awake.

/// Reserved for the home world's store, and for rejecting connections.
const SPARE_FILES: u64 = 64;
/// What a listed world on SQLite has open while it is awake.
const FILES_OF_A_WORLD: u64 = 6;
/// Each takes a thread and over a megabyte.
const MAX_AWAKE: u64 = 80;

#[derive(Debug, PartialEq)]
pub struct Budget {
    pub connections: u32,
    pub awake_worlds: usize,
}

impl Budget {
    /// Raises the soft limit as far as is needed and allowed. With an app, each connection may
    /// also have one of its files open.
    pub fn of_this_process(connections: u32, worlds: u32, has_app: bool) -> Self {
        let each = 1 + u64::from(has_app);
        let needed = u64::from(connections) * each + SPARE_FILES + MAX_AWAKE * FILES_OF_A_WORLD;
        let files = rlimit::increase_nofile_limit(needed).unwrap_or(u64::MAX);
        Self::within(files, connections, each, worlds)
    }

    /// If the limit is too low, worlds get a quarter of it, or all that connections do not need.
    /// A connection needs `each` files.
    fn within(files: u64, connections: u32, each: u64, worlds: u32) -> Self {
        let shared = files.saturating_sub(SPARE_FILES).max(files / 4);
        let for_worlds = shared.saturating_sub(u64::from(connections) * each).max(shared / 4);
        let awake = (for_worlds / FILES_OF_A_WORLD).clamp(1, MAX_AWAKE);
        let left = shared.saturating_sub(awake.min(worlds.into()) * FILES_OF_A_WORLD);
        let possible = (left / each).max(1);
        Self { connections: possible.min(connections.into()) as u32, awake_worlds: awake as usize }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn connections_and_awake_worlds_together_fit_the_limit() {
        for (files, wanted, worlds, connections, awake_worlds) in [
            (1 << 20, 20_000, 1_000, 20_000, 80),
            (4_096, 20_000, 1_000, 3_552, 80),
            (1_024, 20_000, 1_000, 720, 40),
            (1_024, 20_000, 0, 960, 40),
            (1_024, 100, 1_000, 100, 80),
        ] {
            assert_eq!(
                Budget::within(files, wanted, 1, worlds),
                Budget { connections, awake_worlds }
            );
        }
        let with_an_app = Budget::within(1_024, 20_000, 2, 1_000);
        assert_eq!(with_an_app, Budget { connections: 360, awake_worlds: 40 });
    }
}
