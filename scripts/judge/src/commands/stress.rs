//! `stress.sh`: looks for a judge-legal input on which a program and the textbook method differ.

use crate::checkout::{nearby, quoted};
use crate::exec::program::Program;
use crate::exec::verdict::{judge, Judged, Verdict};
use crate::problems::{cases, Problem, Tried};
use crate::report::{self, details, diagnosis, suggest};
use crate::support::case_files::{cannot, TestCase};
use crate::support::{random::Random, text::tidy};
use crate::{context::Context, terminal, Result};
use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

struct Counterexample {
    case: TestCase,
    judged: Judged,
    /// Where it came from, in words.
    origin: String,
}

pub fn run(context: &Context) -> Result<bool> {
    let Context { problem, options, checkout } = context;
    let path = options.source.clone().unwrap_or_else(|| context.solution());
    let source = context.source(&path)?;
    let own = options.cases.as_deref().map_or(Ok(Vec::new()), cases::own)?;
    let program = match report::build(&source, context)? {
        Some(program) => program,
        None => return Ok(false),
    };
    report::heading(&source);
    let mut tried = Tried { runs: 0, answers: 0, seed: options.seed.unwrap_or(1) };
    let mut found = in_files(&program, own, context)?;
    if found.is_none() {
        found = in_rounds(&program, problem, options.rounds.unwrap_or(problem.rounds), &mut tried)?;
    }
    if found.is_none() {
        found = in_files(&program, cases::stored(problem, false, checkout)?, context)?;
    }
    if let Some(found) = found {
        return present(&program, found, context).map(|()| false);
    }
    let advice = report::advice(&source, context);
    let passed = terminal::paint("Passed", true);
    let what = (problem.describe)(tried);
    say!(
        "{advice}{passed}: it agrees with the textbook method on {what}, and on the stored cases."
    );
    Ok(true)
}

fn in_rounds(
    program: &Program,
    problem: &Problem,
    rounds: usize,
    tried: &mut Tried,
) -> Result<Option<Counterexample>> {
    let seed = tried.seed;
    let start = Instant::now();
    let inputs = (problem.inputs)(Random(seed));
    let rounds = rounds.min(inputs.size_hint().1.unwrap_or(rounds));
    for (round, input) in (1..=rounds).zip(inputs) {
        let left = start.elapsed().mul_f64((rounds - tried.runs) as f64 / tried.runs.max(1) as f64);
        let left =
            if round > 1 { format!(", about {} left", roughly(left)) } else { String::new() };
        terminal::progress(&format!("round {round} of {rounds}{left}"));
        let case = solved(problem, &format!("seed-{seed}-round-{round}"), &input)?;
        let judged = judge(program, &case)?;
        if judged.verdict != Verdict::Accepted {
            let origin = format!("round {round}, with seed {seed}");
            return shrunk(program, problem, Counterexample { case, judged, origin }).map(Some);
        }
        tried.runs += 1;
        tried.answers += case.expected.lines().count();
    }
    Ok(None)
}

fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..=89 => format!("{} s", seconds + 1),
        seconds => format!("{} min", (seconds + 30) / 60),
    }
}

fn in_files(
    program: &Program,
    files: Vec<TestCase>,
    context: &Context,
) -> Result<Option<Counterexample>> {
    let problem = context.problem;
    for mut case in files {
        terminal::progress(&format!("case {:.50}", terminal::visible(&case.name)));
        let mut judged = judge(program, &case)?;
        if judged.verdict == Verdict::Accepted {
            continue;
        }
        let name = terminal::visible(&case.name);
        if let Some(flaw) = cases::flaw(&case, problem) {
            say!("Note: {name}: {flaw}");
            if let Ok(corrected) = solved(problem, &case.name, &tidy(&case.input)) {
                (judged, case) = (judge(program, &corrected)?, corrected);
            }
        }
        let note = cases::note(&case, problem, context.checkout);
        let is_only_slow = note.is_some() && judged.verdict == Verdict::TimeLimit;
        let origin = note.map_or(name.clone(), |note| format!("{name}, which {note}"));
        if is_only_slow {
            return Ok(Some(Counterexample { case, judged, origin }));
        } else if judged.verdict != Verdict::Accepted {
            // An illegal file may still have a legal part that fails.
            let found = shrunk(program, problem, Counterexample { case, judged, origin })?;
            if cases::flaw(&found.case, problem).is_none() {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// A legal input, with the textbook method's answer.
fn solved(problem: &Problem, name: &str, input: &str) -> Result<TestCase> {
    let expected = (problem.solve)(input)?;
    Ok(TestCase {
        name: name.into(),
        path: None,
        input: input.into(),
        expected,
        expects_error: false,
    })
}

/// The smallest input found that earns the same verdict.
fn shrunk(
    program: &Program,
    problem: &Problem,
    mut best: Counterexample,
) -> Result<Counterexample> {
    let shrink = match problem.shrink {
        Some(shrink) => shrink,
        None => return Ok(best),
    };
    // A program that is only slow would shrink to the very edge of the limit, and fail by chance.
    // So a smaller input must take twice the limit, as it does if the program never ends.
    let mut patient = program.clone();
    patient.limits.time *= if best.judged.verdict == Verdict::TimeLimit { 2 } else { 1 };
    shrink(&tidy(&best.case.input), &mut |input| {
        terminal::progress(&format!("shrinking: {} bytes", best.case.input.len()));
        let case = solved(problem, &best.case.name, input)?;
        let judged = judge(&patient, &case)?;
        let fails = judged.verdict == best.judged.verdict;
        if fails {
            (best.case, best.judged) = (case, judged);
        }
        Ok(fails)
    })?;
    Ok(best)
}

fn present(program: &Program, found: Counterexample, context: &Context) -> Result<()> {
    let Counterexample { case, judged, origin } = found;
    let problem = context.problem;
    let again = judge(program, &case)?;
    let is_flaky =
        again.verdict != judged.verdict || judged.reason.is_none() && again.output != judged.output;
    let shown = if is_flaky { &judged } else { &again };
    say!("Found a counterexample in {origin}.");
    report::line(shown, &case.name);
    report::print(&details::of(program, &case, shown, 60));
    report::print(&diagnosis::investigate(program, &case.input, judged.verdict)?);
    if is_flaky {
        say!(
            "The program is flaky: a second run on this input went otherwise, with {}. Look for a variable that is never set, a bad index, or a time near the limit.",
            again.verdict.code()
        );
    }
    terminal::print(report::advice(program.source, context).as_bytes());

    let default =
        nearby(&context.checkout.root.join("target/counterexamples").join(problem.member));
    let folder = context.options.save.as_deref().unwrap_or(&default);
    let input = write_new(&case, folder).map_err(|error| cannot("save into", folder, error))?;
    say!("See why: {} {} --explain", suggest::script(context, "run.sh"), quoted(&input));
    say!(
        "Recheck: {}",
        suggest::command(context, "run.sh", &format!("--cases {}", quoted(folder)))
    );
    Ok(())
}

/// Writes `NAME.in` and `NAME.out` under the first name that is free, and gives the input's path.
fn write_new(case: &TestCase, folder: &Path) -> std::io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let create = |path: &Path, bytes: &[u8]| {
        OpenOptions::new().write(true).create_new(true).open(path)?.write_all(bytes)
    };
    let mut name = case.name.clone();
    let mut copies = 1;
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
