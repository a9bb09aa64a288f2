//! `bench.sh`: times whole processes against the floor, interleaved in one run.

use crate::problems::Race;
use crate::support::random::Random;
use crate::{
    language::Language,
    program::{solution, submission, Program},
};
use crate::{options::Options, problems::Problem, terminal, verdict, Result};
use std::time::Duration;

/// A program that takes longer than this runs in one round of every `SLOW_EVERY`.
const SLOW: Duration = Duration::from_millis(100);
const SLOW_EVERY: usize = 50;

struct Entrant {
    name: &'static str,
    program: Program,
    times: Vec<Duration>,
    peak_kb: u64,
}

impl Entrant {
    fn new(name: &'static str, problem: &Problem, options: &Options) -> Result<Entrant> {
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
    let mut versions = Vec::new();
    for problem in options.problems() {
        for source in [solution(problem, options), submission(problem, options)] {
            let version = Language::of(&source)?.tool(problem.site)?.1;
            if !versions.contains(&version) {
                say!("{version}");
                versions.push(version);
            }
        }
    }
    for problem in options.problems() {
        terminal::progress("making the inputs");
        for Race { title, input, entrants } in (problem.races)() {
            let entrants = entrants.iter().map(|name| Entrant::new(name, problem, options));
            let mut entrants = entrants.collect::<Result<Vec<_>>>()?;
            let failure = race(&mut entrants, &input, options.rounds.unwrap_or(101))?;
            terminal::progress("");
            say!("\n{}: {title}", problem.member);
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
            times.push(run.wall);
            *peak_kb = run.usage.memory_kb.max(*peak_kb);
        }
    }
    Ok(None)
}
