//! Any problem of either site, and what more is known about three of them.

pub mod cases;
mod emoticon;
mod microbes;
mod search;
mod shrink;
mod stones;

use crate::checkout::{nearby, Checkout};
use crate::site::{Site, BOJ, SWEA};
use crate::{support::Random, Result};
use std::ops::Range;
use std::path::PathBuf;

pub static REFERENCES: [&Reference; 3] =
    [&emoticon::REFERENCE, &stones::REFERENCE, &microbes::REFERENCE];

pub struct Problem {
    /// Such as `boj-1697`: its folder, both in the checkout and in `testdata`.
    pub name: String,
    pub site: &'static Site,
    pub testdata: PathBuf,
    /// Our Rust solution, and then its port if it has one. The last is the file to paste.
    pub our_files: Vec<PathBuf>,
    pub reference: Option<&'static Reference>,
}

/// The optional part of a problem: its textbook method, and all that is built on that.
pub struct Reference {
    pub name: &'static str,
    /// The textbook method's output for an input, or the site's rule that the input breaks.
    pub solve: fn(&str) -> Result<String>,
    /// Legal inputs for `stress.sh`, small ones first, and how many it tries by default.
    pub inputs: fn(Random) -> Box<dyn Iterator<Item = String>>,
    pub rounds: usize,
    /// What it has covered, in words, from the number of rounds and the seed.
    pub describe: fn(usize, u64) -> String,
    /// A stored case that is heavier than the site's own data.
    pub heavy_case: Option<&'static str>,
    pub batches: Option<Batches>,
    pub explain: Explain,
    pub benchmarks: fn() -> Vec<Benchmark>,
}

/// Shows how the textbook method gets the answer, from a valid input and our output for it.
pub type Explain = fn(&str, &str) -> Result<()>;

/// For a problem whose input holds many cases, with a line of output for each.
pub struct Batches {
    /// An input of some of the cases, less any illegal ones.
    pub part: fn(&str, Range<usize>) -> String,
    /// Offers ever smaller legal inputs. The last one that still fails is the smallest.
    pub shrink: Shrink,
}

pub type Shrink = fn(&str, Fails) -> Result<()>;
pub type Fails<'a> = &'a mut dyn FnMut(&str) -> Result<bool>;

/// One row of the benchmark.
pub struct Benchmark {
    pub title: &'static str,
    pub input: String,
    /// Source files, each perhaps with an argument. The floor goes first, and gives no answer.
    pub contenders: &'static [&'static str],
}

impl Problem {
    fn new(name: &str, checkout: &Checkout) -> Option<Problem> {
        let (prefix, number) = name.split_once('-')?;
        let site = if prefix == "boj" { BOJ } else { SWEA };
        let ours = ["src/main.rs", "submit.cpp"].map(|file| checkout.root.join(name).join(file));
        (matches!(prefix, "boj" | "swea") && is_number(number)).then(|| Problem {
            name: name.into(),
            site,
            testdata: nearby(&checkout.root.join("testdata").join(name)),
            our_files: ours.into_iter().filter(|file| file.is_file()).collect(),
            reference: REFERENCES.into_iter().find(|reference| reference.name == name),
        })
    }

    /// The problems that we have a solution to.
    pub fn members(checkout: &Checkout) -> Vec<Problem> {
        let folders = checkout.root.read_dir().into_iter().flatten().flatten();
        let names = folders.flat_map(|entry| entry.file_name().into_string());
        let mut members: Vec<_> = names.filter_map(|name| Problem::new(&name, checkout)).collect();
        members.retain(|problem| !problem.our_files.is_empty());
        let place = |name: &str| REFERENCES.iter().take_while(|known| known.name != name).count();
        members.sort_by_key(|problem| (place(&problem.name), problem.name.clone()));
        members
    }

    /// From `swea-2382`, the `swea-2382/` that tab completion gives, or a member's number.
    pub fn named(name: &str, checkout: &Checkout) -> Result<Problem> {
        let name = name.trim_end_matches('/').to_lowercase();
        let mut members = Problem::members(checkout);
        members.retain(|member| member.name.ends_with(&format!("-{name}")));
        if members.len() == 1 || members.iter().any(|member| member.reference.is_some()) {
            return Ok(members.remove(0));
        }
        let number = if is_number(&name) { &name } else { "NUMBER" };
        Problem::new(&name, checkout).ok_or(format!("unknown problem {name:?}; the two sites share numbers, so write boj-{number} or swea-{number}"))
    }

    /// The shortest name that is sure to mean this problem.
    pub fn short_name(&self) -> &str {
        self.name.trim_start_matches(|c: char| self.reference.is_some() && !c.is_ascii_digit())
    }

    /// Its reference, or else that `what` needs one.
    pub fn reference_for(&self, what: &str) -> Result<&'static Reference> {
        self.reference.ok_or(format!("{what}, and the judge has none for {}", self.name))
    }

    pub fn batches(&self) -> Option<&'static Batches> {
        self.reference?.batches.as_ref()
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn too_large_to_show(answer: &str) {
    say!("This is too large to show: it is past the judge's limits.");
    say!("Answer: {}", answer.trim_end());
}
