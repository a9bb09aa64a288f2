//! `stress.sh`: looks for a legal input on which a program and the textbook method differ.

use crate::checkout::{nearby, quoted};
use crate::exec::{judge, Judged, Program, Verdict};
use crate::report::{self, details, suggest, Failure, Finding, NextCommand};
use crate::support::{cannot, case_files, create_new, tidy, Random, TestCase};
use crate::{context::Context, options::Options, problems::cases, terminal, Result};
use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind, time::Instant};

type Counterexample = (TestCase, Judged);

pub fn run(context: Context) -> Result<bool> {
    let Context { problem, options, .. } = context;
    let reference = problem.reference_for("stress.sh needs a textbook method and a generator")?;
    let source = context.source(&context.files()?[0])?;
    let own = match &options.cases {
        Some(folder) => cases::own(folder, source.comparison),
        None => Ok(Vec::new()),
    };
    let own = own.map_err(|error| suggest::without_cases(error, context))?;
    source.guard.borrow_mut().watch_cases(&own);
    let own: Vec<_> =
        own.into_iter().filter_map(|case| problem.corrected(case, source.comparison)).collect();
    let stored = problem.stored_cases(false)?;
    source.guard.borrow_mut().watch_cases(&stored);
    let seed = options.seed.unwrap_or(1);
    let inputs = || (reference.inputs)(Random(seed));
    let available = inputs().size_hint().1.unwrap_or(usize::MAX);
    let rounds = options.rounds.unwrap_or(reference.rounds).min(available);
    let total = own.len() + rounds + stored.len();

    let started = report::start(&source, context, |program, progress| {
        let start = Instant::now();
        let solved = |(round, input): (_, String)| {
            problem.solved(&format!("seed-{seed}-round-{round}"), &input)
        };
        let all = own.iter().cloned().map(Ok).chain((1..=rounds).zip(inputs()).map(solved));
        for (number, case) in (1..).zip(all.chain(stored.iter().cloned().map(Ok))) {
            let left = start.elapsed().as_secs_f64() * (total - number) as f64 / number as f64;
            terminal::progress(&format!("input {number} of {total}, about {left:.0} s left"));
            let case = case?;
            let judged = context.judge(program, &case)?;
            progress.record(&case, &judged, context.comparison());
            if judged.verdict == Verdict::Slow {
                report::line(&judged, &case.name);
            } else if progress.failed {
                return Ok(Some((case, judged)));
            }
        }
        Ok(None)
    })?;
    source.guard.borrow_mut().check();
    match started {
        Err(NextCommand(next)) => say!("{next}"),
        Ok((program, progress, Some(mut found))) => {
            let round = (progress.passed + 1).saturating_sub(own.len());
            if (1..=rounds).contains(&round) {
                say!("Found a counterexample in round {round}, with seed {seed}.");
            } else {
                say!("Found a counterexample in {}.", terminal::visible(&found.0.name));
            }
            let program = &program;
            let (case, judged) = &found;
            let newline = Failure { context, program, case, judged }.missing_newline()?;
            // Every smaller input ends in a newline, so none could show that fault.
            if newline.is_none() {
                found = shrunk(program, found, context)?;
            }
            let (case, judged) = &found;
            let remarks = report::remarks(program, &progress, context);
            present(Failure { context, program, case, judged }, newline, &stored, &remarks)?;
        }
        Ok((program, progress, None)) => {
            let remarks = report::remarks(&program, &progress, context);
            let passed = terminal::paint("Passed", true);
            let what = (reference.describe)(rounds, seed);
            let except = progress.excused.map(|name| format!(" except {name}")).unwrap_or_default();
            say!("{remarks}{passed}: it agrees with the textbook method on {what}, and on the stored cases{except}.");
            return Ok(true);
        }
    }
    Ok(false)
}

/// The smallest input found that earns the same verdict.
fn shrunk(program: &Program, mut best: Counterexample, context: Context) -> Result<Counterexample> {
    let verdict = best.1.verdict;
    // A program that is only slow would shrink to the very edge of the limit, and fail by chance.
    // So a smaller input must take twice the limit, as it does if the program never ends.
    let mut patient = program.clone();
    patient.limits.time *= if verdict == Verdict::TimeLimit { 2 } else { 1 };
    if let Some(shrink) = context.problem.shrinker(&best.0, verdict) {
        shrink(&tidy(&best.0.input), &mut |input| {
            terminal::progress(&format!("shrinking: {} bytes", best.0.input.len()));
            let case = context.problem.solved(&best.0.name, input)?;
            let judged = judge(&patient, &case)?;
            let fails = judged.verdict == verdict;
            if fails {
                best = (case, judged);
            }
            Ok(fails)
        })?;
    }
    Ok(best)
}

fn present(
    first: Failure,
    newline: Option<Finding>,
    stored: &[TestCase],
    remarks: &str,
) -> Result<()> {
    let Failure { context, program, case, judged } = first;
    // The newline's finding has had its own reruns, and holds even if the wrong output varies.
    let again = if newline.is_none() { Some(context.judge(program, case)?) } else { None };
    let (failure, finding, flaky_verdict) = match &again {
        None => (first, newline, None),
        Some(again) if is_different(judged, again) => (first, None, Some(again.verdict.code())),
        Some(again) => {
            let second = Failure { judged: again, ..first };
            let finding = second.finding(stored)?;
            (second, finding, None)
        }
    };
    let mut details: Vec<_> = finding.iter().map(|(text, _)| ("found", text.clone())).collect();
    details.extend(failure.details());
    details.extend(failure.diagnosis()?);
    report::line(failure.judged, &case.name);
    report::tell(&details::format(&details), context);
    if let Some(verdict) = flaky_verdict {
        say!("The program is flaky: a second run on this input gave a different result, with {verdict}. Look for an uninitialised variable, a bad index, or a time near the limit.");
    }
    report::tell(remarks, context);

    let default = context.checkout.root.join("target/counterexamples").join(&context.problem.name);
    let folder = context.options.save.clone().unwrap_or_else(|| nearby(&default));
    let input = match already_saved(case, &folder, program) {
        Some(input) => input,
        None => write_new(case, &folder).map_err(|error| cannot("save into", &folder, error))?,
    };
    // A program may have a second bug, so the saved case alone would prove too little.
    let mut recheck = context.options.clone();
    recheck.cases.get_or_insert(folder);
    if let Some(remedy) = failure.remedy(finding, &recheck) {
        say!("Saved as {}\n{remedy}", quoted(&input));
        return Ok(());
    }
    let explain = Options { input: Some(input), explain: true, ..Options::default() };
    say!("See why: {}", suggest::command(context, &explain));
    let command = suggest::command(context, &recheck);
    say!("{}", failure.try_pypy(&recheck).unwrap_or(format!("Recheck: {command}")));
    Ok(())
}

/// Whether a second run gave another verdict, or another wrong answer.
fn is_different(first: &Judged, second: &Judged) -> bool {
    second.verdict != first.verdict || first.reason.is_none() && second.output != first.output
}

/// The input's file, if the folder has that input with that answer under any name.
fn already_saved(case: &TestCase, folder: &Path, program: &Program) -> Option<PathBuf> {
    // Outputs that differ must not hide the folder's other cases.
    let (saved, _) = case_files::with_notes(folder, &|_, _| true).ok()?;
    let input = program.stdin(&case.input);
    let is_same = |other: &TestCase| {
        program.source.comparison.accepts(&other.expected, &case.expected)
            && program.stdin(&other.input) == input
    };
    saved.into_iter().find(is_same)?.path
}

/// Writes `NAME.in` and `NAME.out` under the first name that is free, and gives the input's path.
fn write_new(case: &TestCase, folder: &Path) -> std::io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut name = case.name.clone();
    let mut copies = 1;
    loop {
        let [input, output] = ["in", "out"].map(|kind| folder.join(format!("{name}.{kind}")));
        if input.symlink_metadata().is_err() {
            match create_new(&output, case.expected.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
                Ok(()) => return create_new(&input, &case.input).map(|()| input),
            }
        }
        copies += 1;
        name = format!("{}-{copies}", case.name);
    }
}
