//! `bench.sh`: times whole processes against the floor, interleaved in one run.

use crate::exec::{verdict, Program, Source};
use crate::{context::Context, problems::Benchmark, support::Random};
use crate::{terminal, toolchain::Purpose, Result};
use std::{collections::HashSet, time::Duration};

/// A program that takes longer than this runs in one round of every `SLOW_EVERY`.
const SLOW: Duration = Duration::from_millis(100);
const SLOW_EVERY: usize = 50;

struct Contender<'a> {
    name: &'static str,
    program: Program<'a>,
    times: Vec<Duration>,
    peak_kb: u64,
}

impl<'a> Contender<'a> {
    /// A second word is either `-O0` or an argument for the program.
    fn new(name: &'static str, source: &'a Source) -> Result<Contender<'a>> {
        let (purpose, argument) = match name.split(' ').nth(1) {
            Some("-O0") => (Purpose::Unoptimised, None),
            argument => (Purpose::Verdict, argument),
        };
        let built = source.build(&source.submissions[0], purpose)?;
        let mut program = built.map_err(|output| format!("{name} must compile:\n{}", output.0))?;
        program.command.extend(argument.map(Into::into));
        program.limits.time = Duration::from_secs(120);
        Ok(Contender { name, program, times: Vec::new(), peak_kb: 0 })
    }

    fn median_ms(&self) -> f64 {
        let mut times = self.times.clone();
        times.sort_unstable();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }
}

pub fn run(contexts: &[Context]) -> Result<bool> {
    let mut versions = HashSet::new();
    for context in contexts {
        context.problem.reference_for("bench.sh needs a textbook method and inputs to time")?;
        for source in &context.problem.our_files {
            let tool = context.tool(source)?;
            if versions.insert(tool.version.clone()) {
                say!("{}", tool.version.lines().next().unwrap_or_default());
            }
        }
    }
    for context in contexts {
        terminal::progress("making the inputs");
        for benchmark in context.problem.reference.iter().flat_map(|known| (known.benchmarks)()) {
            if !measure(&benchmark, context)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Prints one table, or else what went wrong.
fn measure(benchmark: &Benchmark, context: &Context) -> Result<bool> {
    let mut sources = Vec::new();
    for name in benchmark.contenders {
        let file = name.split(' ').next().unwrap_or(name);
        sources.push(context.source(&context.checkout.root.join(file))?);
    }
    let mut contenders = Vec::new();
    for (name, source) in benchmark.contenders.iter().zip(&sources) {
        contenders.push(Contender::new(name, source)?);
    }
    let failure = time(&mut contenders, &benchmark.input, context.options.rounds.unwrap_or(101))?;
    say!("\n{}: {}", context.problem.name, benchmark.title);
    if let Some(failure) = failure {
        say!("Failed: {failure}");
        return Ok(false);
    }
    say!("  {:42} median ms  x floor  peak MB  runs", "program");
    for contender in &contenders {
        let ms = contender.median_ms();
        let ratio = ms / contenders[0].median_ms();
        let mb = contender.peak_kb as f64 / 1024.0;
        say!("  {:42} {ms:9.2} {ratio:8.2} {mb:8.1} {:5}", contender.name, contender.times.len());
    }
    Ok(true)
}

/// Runs the contenders by turns, in a new order each round. Gives what went wrong, if anything did.
fn time(contenders: &mut [Contender], input: &str, rounds: usize) -> Result<Option<String>> {
    let mut agreed = None;
    let mut random = Random(1);
    let mut order: Vec<_> = (0..contenders.len()).collect();
    for round in 0..rounds {
        terminal::progress(&format!("round {} of {rounds}", round + 1));
        for i in 0..order.len() {
            order.swap(i, random.size(0..=i));
        }
        for &index in &order {
            let Contender { name, program, times, peak_kb } = &mut contenders[index];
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
