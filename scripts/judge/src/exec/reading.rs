//! The evidence on whether a program reads its input. It does not if the offset of stdin never
//! moves, the source does not name `/dev/stdin`, and each of the `PROBES` gives the same result.

use super::{program::Program, supervisor::Run};
use crate::{support::tidy, Result};
use std::collections::hash_map::DefaultHasher;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

/// `scanf("%d")` leaves the offset alone on a letter, and `mmap` leaves it alone on anything.
const PROBES: [&str; 2] = ["7 7 7\n7 7 7\n", ""];

#[derive(Default)]
pub struct Reading {
    /// Whether a run was seen to read, and whether `probe` found that none does.
    pub is_seen: bool,
    pub is_ruled_out: bool,
    had_input: bool,
    /// The hash of each different exit and output.
    results: HashSet<u64>,
}

impl Reading {
    pub fn record(&mut self, input: &[u8], run: &Run) {
        self.is_seen |= run.read_input;
        if self.is_in_doubt() {
            self.had_input |= !tidy(input).trim().is_empty();
            let mut hasher = DefaultHasher::new();
            (run.exit.0, &run.stdout).hash(&mut hasher);
            self.results.insert(hasher.finish());
        }
    }

    fn is_in_doubt(&self) -> bool {
        !self.is_seen && self.results.len() <= 1
    }

    /// Tries other inputs on a program that has left a non-empty one alone.
    pub fn probe(&mut self, program: &Program) -> Result<()> {
        if self.is_ruled_out {
            return Ok(()); // It has been tried on them already.
        }
        for input in PROBES.map(str::as_bytes) {
            if self.had_input && self.is_in_doubt() {
                self.record(input, &program.run(input)?);
            }
        }
        self.is_ruled_out = self.had_input && self.is_in_doubt();
        Ok(())
    }
}
