//! `bench.sh`: times whole processes against the floor, interleaved in one run.

use crate::support::colonies::{self, Recipe};
use crate::support::random::Random;
use crate::support::simulate_2382::{LEFT, RIGHT};
use crate::{language::Language, program::Program};
use crate::{options::Options, problem::Problem, terminal, verdict, Result};
use std::time::Duration;

/// A program that takes longer than this runs in one round of every `SLOW_EVERY`.
const SLOW: Duration = Duration::from_millis(100);
const SLOW_EVERY: usize = 50;

/// Each is a source file, perhaps with an argument. The floor goes first, and gives no answer.
const EMOTICON: &[&str] = &[
    "scripts/judge/baselines/empty.rs",
    "boj-14226/src/main.rs",
    "boj-14226/examples/bfs_14226.rs",
];
const STONES: &[&str] = &[
    "scripts/judge/baselines/empty.rs",
    "boj-12886/src/main.rs",
    "boj-12886/examples/bfs_12886.rs",
];
const MICROBES: &[&str] = &[FLOOR, RUST, CPP, HOURLY, SORT, MAP, GRID];
const FLOOR: &str = "scripts/judge/baselines/floor.rs";
const RUST: &str = "swea-2382/src/main.rs";
const CPP: &str = "swea-2382/submit.cpp";
const HOURLY: &str = "scripts/judge/baselines/hourly.rs";
const SORT: &str = "swea-2382/examples/simulate_2382.rs sort";
const MAP: &str = "swea-2382/examples/simulate_2382.rs map";
const GRID: &str = "swea-2382/examples/simulate_2382.rs grid";

/// A title, an input, and the programs that can take it.
type Work = (&'static str, String, Vec<&'static str>);

fn works(problem: Problem) -> Vec<Work> {
    let microbes = |title, cases, recipe: Recipe, entrants: &[&'static str]| {
        let random = &mut Random(2382);
        let cases = Vec::from_iter((0..cases).map(|_| recipe.tie_free(random)));
        (title, colonies::input(&cases), entrants.to_vec())
    };
    let full = Recipe::FULL_SIZE;
    let tenfold = Recipe { side: 1000, hours: 10_000, colonies: 10_000, area: (998, 998), ..full };
    let sideways = Recipe { directions: &[LEFT, RIGHT], ..full };
    let endless = Recipe { hours: 10u64.pow(18), ..full };
    let packed = Recipe { area: (100, 100), ..tenfold };
    let rows = Recipe { colonies: 9980, area: (10, 998), directions: &[LEFT, RIGHT], ..tenfold };
    let quick = &[FLOOR, RUST, CPP, HOURLY];
    match problem {
        Problem::Emoticon => vec![
            ("S = 977", "977\n".into(), EMOTICON.to_vec()),
            ("S = 10^9", "1000000000\n".into(), EMOTICON[..2].to_vec()),
        ],
        Problem::Stones => vec![("498 499 500", "498 499 500\n".into(), STONES.to_vec())],
        Problem::Microbes => vec![
            microbes("50 cases at N = 100, M = K = 1000, random", 50, full, MICROBES),
            microbes("the same, left and right only", 50, sideways, MICROBES),
            microbes("the same, random, M = 10^18", 50, endless, &[FLOOR, RUST, SORT]),
            microbes("5 cases at N = 1000, M = K = 10000, random", 5, tenfold, quick),
            microbes("the same, packed into 100 x 100", 5, packed, quick),
            microbes("the same, ten full rows, left and right only", 5, rows, quick),
        ],
    }
}

struct Entrant {
    name: &'static str,
    program: Program,
    times: Vec<Duration>,
    peak_kb: u64,
}

impl Entrant {
    fn new(name: &'static str, problem: Problem, options: &Options) -> Result<Entrant> {
        let mut words = name.split(' ');
        let source = options.root.join(words.next().unwrap_or(name));
        let mut program =
            Program::build(&source, problem, options)?.ok_or(format!("{name} must compile"))?;
        program.command.extend(words.map(Into::into));
        program.limits.time = Duration::from_secs(120);
        Ok(Entrant { name, program, times: Vec::new(), peak_kb: 0 })
    }

    fn median_ms(&self) -> f64 {
        let mut times = self.times.clone();
        times.sort_unstable();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }
}

pub fn run(options: &Options) -> Result<bool> {
    say!("{}", Language::Rust.tool(Problem::Microbes)?.1);
    if options.problems().contains(&Problem::Microbes) {
        say!("{}", Language::Cpp.tool(Problem::Microbes)?.1);
    }
    for problem in options.problems() {
        terminal::progress("making the inputs");
        for (title, input, names) in works(problem) {
            let entrants = names.iter().map(|name| Entrant::new(name, problem, options));
            let mut entrants = entrants.collect::<Result<Vec<_>>>()?;
            let failure = race(&mut entrants, &input, options.rounds.unwrap_or(101))?;
            terminal::progress("");
            say!("\n{}: {title}", problem.member());
            if let Some(failure) = failure {
                say!("Failed: {failure}");
                return Ok(false);
            }
            say!(
                "  {:42} {:>9} {:>8} {:>8} {:>5}",
                "program",
                "median ms",
                "x floor",
                "peak MB",
                "runs"
            );
            for entrant @ Entrant { name, times, peak_kb, .. } in &entrants {
                let (ms, mb) = (entrant.median_ms(), *peak_kb as f64 / 1024.0);
                let ratio = ms / entrants[0].median_ms();
                say!("  {name:42} {ms:9.2} {ratio:8.2} {mb:8.1} {:5}", times.len());
            }
        }
    }
    Ok(true)
}

/// Runs the entrants by turns, in a new order each round. Gives what went wrong, if anything did.
fn race(entrants: &mut [Entrant], input: &str, rounds: usize) -> Result<Option<String>> {
    let (mut agreed, mut random) = (None, Random(1));
    let mut order = Vec::from_iter(0..entrants.len());
    for round in 0..rounds {
        terminal::progress(&format!("round {} of {rounds}", round + 1));
        (0..order.len()).for_each(|i| order.swap(i, random.size(0..=i)));
        for &index in &order {
            let Entrant { name, program, times, peak_kb } = &mut entrants[index];
            if round % SLOW_EVERY != 0 && times[0] > SLOW {
                continue;
            }
            let run = program.run(input.as_bytes())?;
            if let Some((_, reason)) = verdict::fault(program, &run, 0) {
                return Ok(Some(format!("{name}: {reason}")));
            }
            if index > 0 {
                let (first, answer) = agreed.get_or_insert((*name, run.stdout.clone()));
                if *answer != run.stdout {
                    return Ok(Some(format!("{name} and {first} give different answers")));
                }
            }
            times.push(run.time);
            *peak_kb = run.peak_kb.max(*peak_kb);
        }
    }
    Ok(None)
}
