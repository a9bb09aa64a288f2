//! Makes a failing input smaller, one change at a time.

use crate::Result;
use std::time::{Duration, Instant};

/// A slow program gets a larger counterexample rather than a longer wait.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Shrinker<'a, Input> {
    pub best: Input,
    fails: &'a mut dyn FnMut(&Input) -> Result<bool>,
    start: Instant,
}

impl<'a, Input: Clone> Shrinker<'a, Input> {
    pub fn new(best: Input, fails: &'a mut dyn FnMut(&Input) -> Result<bool>) -> Self {
        Shrinker { best, fails, start: Instant::now() }
    }

    /// Keeps a change if the input still fails.
    pub fn keep(&mut self, change: impl FnOnce(&mut Input)) -> Result<bool> {
        if self.start.elapsed() > PATIENCE {
            return Ok(false);
        }
        let mut changed = self.best.clone();
        change(&mut changed);
        let kept = (self.fails)(&changed)?;
        if kept {
            self.best = changed;
        }
        Ok(kept)
    }

    /// Drops runs of items from a list: halves first, single items last.
    pub fn drop_runs<T>(&mut self, list: impl Fn(&mut Input) -> &mut Vec<T>) -> Result<()> {
        let mut length = list(&mut self.best).len();
        while length > 1 {
            length = (length + 1) / 2;
            let mut end = list(&mut self.best).len();
            while end > 0 {
                let start = end.saturating_sub(length);
                self.keep(|cases| drop(list(cases).drain(start..end)))?;
                end = start;
            }
        }
        Ok(())
    }

    /// Lowers a number: to one of the smallest values if it can, or else by ever smaller steps.
    pub fn lower(&mut self, old: u64, set: impl Fn(&mut Input, u64)) -> Result<()> {
        let stepped = (1..14).map(|shift| old - (old >> shift));
        for value in (1..=8).chain(stepped).filter(|&value| value < old) {
            if self.keep(|cases| set(cases, value))? {
                break;
            }
        }
        Ok(())
    }
}
