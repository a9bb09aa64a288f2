//! `stress.sh`: looks for a judge-legal input on which a program and the textbook method differ.

use crate::program::{solution, Program};
use crate::support::colonies::{self, Recipe};
use crate::support::pairs::{cannot, Pair};
use crate::support::simulate_2382::Case;
use crate::support::{bfs_12886, bfs_14226, random::Random, text::tidy};
use crate::terminal::{self, quoted};
use crate::verdict::{judge, Judged, Verdict};
use crate::{options::Options, problem::Problem, shrink::shrink, Result};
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
    let (rounds, inputs) = inputs(problem, options.rounds, Random(seed));
    let mut tried = 0;
    for (round, mut case) in (1..=rounds).zip(inputs) {
        terminal::progress(&format!("round {round} of {rounds}"));
        let mut judged = judge(&program, &case)?;
        if judged.verdict != Verdict::Accepted {
            if problem == Problem::Microbes {
                (case, judged) = shrunk(&program, case, judged)?;
            }
            terminal::progress("");
            case.name = format!("seed-{seed}-round-{round}");
            say!("Found a counterexample in round {round}, with seed {seed}.");
            judged.print(&case, 60);
            return save(&case, problem, options).map(|()| false);
        }
        tried += case.expected.lines().count();
    }
    terminal::progress("");
    let what = match problem {
        Problem::Emoticon => format!("every S from 2 to {}", tried + 1),
        Problem::Stones => format!("{tried} triples, smallest sums first, with seed {seed}"),
        Problem::Microbes => format!("{tried} tie-free cases in {rounds} runs, with seed {seed}"),
    };
    say!("{}: it agrees with the textbook method on {what}.", terminal::paint("Passed", true));
    Ok(true)
}

/// How many rounds to run, and their inputs.
fn inputs(
    problem: Problem,
    rounds: Option<usize>,
    mut random: Random,
) -> (usize, Box<dyn Iterator<Item = Pair>>) {
    match problem {
        Problem::Emoticon => {
            let case =
                |s| pair(format!("{s}\n"), format!("{}\n", bfs_14226::shortest_run(s).len() - 1));
            (rounds.unwrap_or(999).min(999), Box::new((2..=1000).map(case)))
        }
        Problem::Stones => {
            let case = |piles @ [a, b, c]: [usize; 3]| {
                let answer = u8::from(bfs_12886::shortest_way(piles).is_some());
                pair(format!("{a} {b} {c}\n"), format!("{answer}\n"))
            };
            let with_sum =
                |sum| (1..sum).flat_map(move |a| (1..sum - a).map(move |b| [a, b, sum - a - b]));
            let large = (0..).map(move |round| large_piles(round, &mut random));
            (rounds.unwrap_or(1500), Box::new((3..=18).flat_map(with_sum).chain(large).map(case)))
        }
        Problem::Microbes => {
            let case = move |step| microbes(&batch(step, &mut random));
            (rounds.unwrap_or(200), Box::new((0..200).cycle().map(case)))
        }
    }
}

/// The grids grow over 200 steps, in ever shorter batches. The last steps are at every limit.
fn batch(step: usize, random: &mut Random) -> Vec<Case> {
    if step >= 190 {
        return vec![Recipe::FULL_SIZE.tie_free(random)];
    }
    let side = 5 + step.pow(2) * 95 / (189 * 189);
    (0..(1000 / side).min(50)).map(|_| Recipe::varied(random, side).tie_free(random)).collect()
}

/// By turns: any piles, extreme ones, a sum that 3 divides, and (rare by chance) solvable ones.
fn large_piles(round: usize, random: &mut Random) -> [usize; 3] {
    let mut piles = [0; 3].map(|_| random.size(1..=500));
    match round % 4 {
        0 => {}
        1 => piles = piles.map(|_| random.pick(&[1, 2, 3, 4, 250, 497, 498, 499, 500])),
        2 => piles[2] = 3 * random.size(1..=166) + 2 - (piles[0] + piles[1] + 2) % 3,
        _ => {
            // Undo moves from equal piles, and keep the last position within the limits.
            let mut walk = [random.size(1..=15) << random.size(3..=5); 3];
            for _ in 0..60 {
                let (x, y) = (random.size(0..=2), random.size(0..=2));
                if x != y && walk[x] % 2 == 0 {
                    (walk[x], walk[y]) = (walk[x] / 2, walk[y] + walk[x] / 2);
                }
                piles = if walk.iter().all(|&pile| pile <= 500) { walk } else { piles };
            }
        }
    }
    piles
}

fn pair(input: String, expected: String) -> Pair {
    Pair { name: String::new(), input: input.into_bytes(), expected, refusal: false }
}

fn microbes(cases: &[Case]) -> Pair {
    pair(colonies::input(cases), colonies::output(cases))
}

/// The smallest input found that earns the same verdict, and its run.
fn shrunk(program: &Program, case: Pair, judged: Judged) -> Result<(Pair, Judged)> {
    let (cases, mut smallest) = (colonies::legal(&tidy(&case.input))?, (case, judged));
    shrink(cases, &mut |cases| {
        terminal::progress(&format!("shrinking: {} bytes", smallest.0.input.len()));
        let case = microbes(cases);
        let judged = judge(program, &case)?;
        let fails = judged.verdict == smallest.1.verdict;
        if fails {
            smallest = (case, judged);
        }
        Ok(fails)
    })?;
    Ok(smallest)
}

fn save(case: &Pair, problem: Problem, options: &Options) -> Result<()> {
    let default = options.root.join("target/counterexamples").join(problem.member());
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
