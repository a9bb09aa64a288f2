//! `stress.sh`: looks for a judge-legal input on which a program and the textbook method differ.

use crate::program::{solution, Program};
use crate::support::pairs::{cannot, Pair};
use crate::support::{random::Random, text::tidy};
use crate::terminal::{self, quoted};
use crate::verdict::{judge, Judged, Verdict};
use crate::{
    options::Options,
    problems::{Problem, Tried},
    Result,
};
use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn run(options: &Options) -> Result<bool> {
    let (problem, seed) = (options.problems()[0], options.seed.unwrap_or(1));
    let source = options.source.clone().unwrap_or_else(|| solution(problem, options));
    let program = match Program::build(&source, problem, options)? {
        Some(program) => program,
        None => return Ok(false),
    };
    let (rounds, inputs) =
        (options.rounds.unwrap_or(problem.rounds), (problem.inputs)(Random(seed)));
    let rounds = rounds.min(inputs.size_hint().1.unwrap_or(rounds));
    let mut answers = 0;
    for (round, input) in (1..=rounds).zip(inputs) {
        let mut case = solved(problem, &input)?;
        terminal::progress(&format!("round {round} of {rounds}"));
        let mut judged = judge(&program, &case)?;
        if judged.verdict != Verdict::Accepted {
            (case, judged) = shrunk(problem, &program, case, judged)?;
            terminal::progress("");
            case.name = format!("seed-{seed}-round-{round}");
            say!("Found a counterexample in round {round}, with seed {seed}.");
            judged.print(&case, 60);
            return save(&case, problem, options).map(|()| false);
        }
        answers += case.expected.lines().count();
    }
    terminal::progress("");
    let what = (problem.describe)(Tried { runs: rounds, answers, seed });
    say!("{}: it agrees with the textbook method on {what}.", terminal::paint("Passed", true));
    Ok(true)
}

/// A legal input, with the textbook method's answer.
fn solved(problem: &Problem, input: &str) -> Result<Pair> {
    let expected = (problem.solve)(input)?;
    Ok(Pair { name: String::new(), input: input.into(), expected, refusal: false })
}

/// The smallest input found that earns the same verdict, and its run.
fn shrunk(
    problem: &Problem,
    program: &Program,
    case: Pair,
    judged: Judged,
) -> Result<(Pair, Judged)> {
    let (input, mut smallest) = (tidy(&case.input), (case, judged));
    if let Some(shrink) = problem.shrink {
        shrink(&input, &mut |input| {
            terminal::progress(&format!("shrinking: {} bytes", smallest.0.input.len()));
            let case = solved(problem, input)?;
            let judged = judge(program, &case)?;
            let fails = judged.verdict == smallest.1.verdict;
            if fails {
                smallest = (case, judged);
            }
            Ok(fails)
        })?;
    }
    Ok(smallest)
}

fn save(case: &Pair, problem: &Problem, options: &Options) -> Result<()> {
    let default = options.root.join("target/counterexamples").join(problem.member);
    let here = std::env::current_dir().unwrap_or_default();
    let folder = options.save.as_deref().unwrap_or(default.strip_prefix(here).unwrap_or(&default));
    let input = write_new(case, folder).map_err(|error| cannot("save into", folder, error))?;
    let run = format!("{} {}", quoted(&options.scripts.join("run.sh")), problem.number());
    let source = options.source.iter().map(|source| format!(" --source {}", quoted(source)));
    say!("See why: {run} {} --explain", quoted(&input));
    say!("Recheck: {run}{} --cases {}", String::from_iter(source), quoted(folder));
    Ok(())
}

/// Writes `NAME.in` and `NAME.out` under the first name that is free, and gives the input's path.
fn write_new(case: &Pair, folder: &Path) -> std::io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let create = |path: &Path, bytes: &[u8]| {
        OpenOptions::new().write(true).create_new(true).open(path)?.write_all(bytes)
    };
    let (mut name, mut copies) = (case.name.clone(), 1);
    loop {
        let [input, output] = ["in", "out"].map(|kind| folder.join(format!("{name}.{kind}")));
        if input.symlink_metadata().is_err() {
            match create(&output, case.expected.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => {
                    return created.and_then(|()| create(&input, &case.input)).map(|()| input)
                }
            }
        }
        copies += 1;
        name = format!("{}-{copies}", case.name);
    }
}
