//! The problems. A new one is a file here and a row of `ALL`.

pub mod cases;
mod emoticon;
mod microbes;
mod search;
mod shrink;
mod stones;

use crate::support::random::Random;
use crate::{site::Site, Result};

pub static ALL: [&Problem; 3] = [&emoticon::PROBLEM, &stones::PROBLEM, &microbes::PROBLEM];

pub struct Problem {
    /// Its folder, both in the checkout and in `testdata`.
    pub member: &'static str,
    pub site: Site,
    /// The limits on its page, before the site's allowance for a language.
    pub seconds: u64,
    pub memory_mb: u64,
    /// Our file that its site accepts.
    pub paste_file: &'static str,
    /// The textbook method's output for an input, or the judge's rule that the input breaks.
    pub solve: fn(&str) -> Result<String>,
    /// Legal inputs for the finder, small ones first, and how many it tries by default.
    pub inputs: fn(Random) -> Box<dyn Iterator<Item = String>>,
    pub rounds: usize,
    /// What the finder has covered, in words.
    pub describe: fn(Tried) -> String,
    pub shrink: Option<Shrink>,
    /// Shows how the textbook method gets the answer, from a valid input and our output for it.
    pub explain: fn(&str, &str) -> Result<()>,
    pub benchmarks: fn() -> Vec<Benchmark>,
}

/// Offers ever smaller legal inputs. The last one that the test says yes to is the smallest.
pub type Shrink = fn(&str, &mut dyn FnMut(&str) -> Result<bool>) -> Result<()>;

pub struct Tried {
    pub runs: usize,
    pub answers: usize,
    pub seed: u64,
}

/// One row of the benchmark.
pub struct Benchmark {
    pub title: &'static str,
    pub input: String,
    /// Source files, each perhaps with an argument. The floor goes first, and gives no answer.
    pub contenders: &'static [&'static str],
}

impl Problem {
    /// From `swea-2382` or `2382`, or the `swea-2382/` that tab completion gives.
    pub fn named(name: &str) -> Option<&'static Problem> {
        let name = name.trim_end_matches('/').to_lowercase();
        ALL.into_iter().find(|problem| name == problem.member || name == problem.number())
    }

    pub fn number(&self) -> &'static str {
        self.member.trim_start_matches(|c: char| !c.is_ascii_digit())
    }
}

/// One phrase for each problem, as in `14226, 12886 or 2382`.
pub fn listed(phrase: impl Fn(&Problem) -> String) -> String {
    let [others @ .., last] = ALL.map(phrase);
    format!("{} or {last}", others.join(", "))
}

fn too_large_to_show(answer: &str) {
    say!("This is too large to show: it is past the judge's limits.");
    say!("Answer: {}", answer.trim_end());
}
