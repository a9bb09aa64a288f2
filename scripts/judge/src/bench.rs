//! `bench.sh`: times whole processes against the floor, interleaved in one run.

use crate::language::{Language, Purpose, Tool};
use crate::program::{Program, Source};
use crate::support::random::Random;
use crate::{
    options::Options,
    problems::{Problem, Race},
    terminal, verdict, Result,
};
use std::time::Duration;

/// A program that takes longer than this runs in one round of every `SLOW_EVERY`.
const SLOW: Duration = Duration::from_millis(100);
const SLOW_EVERY: usize = 50;

struct Entrant<'a> {
    name: &'static str,
    program: Program<'a>,
    times: Vec<Duration>,
    peak_kb: u64,
}

/// The first word of an entrant's name is its file.
fn source(name: &str, problem: &'static Problem, options: &Options) -> Result<Source> {
    Source::read(&options.root.join(name.split(' ').next().unwrap_or(name)), problem, options)
}

impl<'a> Entrant<'a> {
    /// A second word is either `-O0` or an argument for the program.
    fn new(name: &'static str, source: &'a Source) -> Result<Entrant<'a>> {
        let (purpose, argument) = match name.split(' ').nth(1) {
            Some("-O0") => (Purpose::Unoptimised, None),
            argument => (Purpose::Verdict, argument),
        };
        let mut program =
            source.build(purpose)?.map_err(|why| format!("{name} must compile:\n{why}"))?;
        program.command.extend(argument.map(Into::into));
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
        for source in [options.solution(problem), options.submission(problem)] {
            let tool = Tool::find(Language::of(&source)?, problem.site)?;
            let version = tool.version.lines().next().unwrap_or_default().to_string();
            if !versions.contains(&version) {
                say!("{version}");
                versions.push(version);
            }
        }
    }
    for problem in options.problems() {
        terminal::progress("making the inputs");
        for Race { title, input, entrants } in (problem.races)() {
            let sources = entrants.iter().map(|name| source(name, problem, options));
            let sources = sources.collect::<Result<Vec<_>>>()?;
            let entrants =
                entrants.iter().zip(&sources).map(|(name, source)| Entrant::new(name, source));
            let mut entrants = entrants.collect::<Result<Vec<_>>>()?;
            let failure = race(&mut entrants, &input, options.rounds.unwrap_or(101))?;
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
