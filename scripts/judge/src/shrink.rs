//! Shrinks a failing input for SWEA 2382 while it stays legal and failing.

use crate::support::{colonies, simulate_2382::Case};
use crate::Result;
use std::time::{Duration, Instant};

/// A slow program gets a larger counterexample rather than a longer wait.
const PATIENCE: Duration = Duration::from_secs(30);

struct Shrinker<'a> {
    best: Vec<Case>,
    fails: &'a mut dyn FnMut(&[Case]) -> Result<bool>,
    start: Instant,
}

/// Offers `fails` ever smaller inputs. The last one that it says yes to is the smallest.
pub fn shrink(cases: Vec<Case>, fails: &mut dyn FnMut(&[Case]) -> Result<bool>) -> Result<()> {
    let mut shrinker = Shrinker { best: cases, fails, start: Instant::now() };
    loop {
        let before = colonies::input(&shrinker.best);
        shrinker.drop_runs(|cases| cases)?;
        for i in 0..shrinker.best.len() {
            shrinker.lower(shrinker.best[i].hours, |cases, hours| cases[i].hours = hours)?;
            shrinker.drop_runs(|cases| &mut cases[i].colonies)?;
            while shrinker.keep(|cases| crop(&mut cases[i], (0, 0)))?
                || shrinker.keep(|cases| crop(&mut cases[i], (0, 1)))?
                || shrinker.keep(|cases| crop(&mut cases[i], (1, 0)))?
                || shrinker.keep(|cases| crop(&mut cases[i], (1, 1)))?
            {}
        }
        // Counts come last: they take the most runs, and small ones soon tie.
        if colonies::input(&shrinker.best) == before {
            for i in 0..shrinker.best.len() {
                for j in 0..shrinker.best[i].colonies.len() {
                    let old = shrinker.best[i].colonies[j].count;
                    shrinker.lower(old, |cases, count| thin(&mut cases[i], j, count))?;
                }
            }
        }
        if colonies::input(&shrinker.best) == before {
            return Ok(());
        }
    }
}

/// Makes the side one shorter, and moves every colony up and left by the given amounts.
fn crop(case: &mut Case, (up, left): (usize, usize)) {
    case.side -= 1;
    for colony in &mut case.colonies {
        colony.cell = (colony.cell.0 - up, colony.cell.1 - left);
    }
}

/// Lowers one colony's count, and the larger ones by as much, so that close rivals stay close.
fn thin(case: &mut Case, colony: usize, count: u64) {
    let old = std::mem::replace(&mut case.colonies[colony].count, count);
    for larger in case.colonies.iter_mut().filter(|other| other.count > old) {
        larger.count -= old - count;
    }
}

impl Shrinker<'_> {
    /// Keeps a change if the input is still legal and still fails.
    fn keep(&mut self, change: impl FnOnce(&mut Vec<Case>)) -> Result<bool> {
        if self.start.elapsed() > PATIENCE {
            return Ok(false);
        }
        let mut changed = self.best.clone();
        change(&mut changed);
        let kept = colonies::legal(&colonies::input(&changed)).is_ok() && (self.fails)(&changed)?;
        if kept {
            self.best = changed;
        }
        Ok(kept)
    }

    /// Drops runs of items from a list: halves first, single items last.
    fn drop_runs<T>(&mut self, list: impl Fn(&mut Vec<Case>) -> &mut Vec<T>) -> Result<()> {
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
    fn lower(&mut self, old: u64, set: impl Fn(&mut Vec<Case>, u64)) -> Result<()> {
        let stepped = (1..14).map(|shift| old - (old >> shift));
        for value in (1..=8).chain(stepped).filter(|&value| value < old) {
            if self.keep(|cases| set(cases, value))? {
                break;
            }
        }
        Ok(())
    }
}
