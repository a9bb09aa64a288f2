//! `run.sh`: judges programs on cases, or answers one input.

use crate::language::Language;
use crate::program::{solution, submission, Program};
use crate::support::pairs::{self, cannot};
use crate::support::text::tidy;
use crate::verdict::{self, Verdict};
use crate::{clipboard, options::Options, problems::Problem, terminal, Result};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// One byte more than any solution accepts, so that an endless stream is refused.
const LONGEST_INPUT: u64 = (64 << 20) + 1;

pub fn run(options: &Options) -> Result<bool> {
    let only_copy = options.copy && options.source.is_none() && options.cases.is_none();
    let accepted = match (options.problem, &options.input) {
        (Some(problem), Some(input)) => answer(problem, input, options)?,
        _ => only_copy || judge_all(options)?,
    };
    match options.problem.filter(|_| options.copy) {
        Some(problem) if accepted => clipboard::copy(problem, options)?,
        Some(_) => terminal::note("Nothing was copied, because the run did not pass.\n"),
        None => {}
    }
    Ok(accepted)
}

fn judge_all(options: &Options) -> Result<bool> {
    let (mut tally, mut skipped) = (BTreeMap::<&str, usize>::new(), String::new());
    for problem in options.problems() {
        let ours = solution(problem, options);
        let mut sources = vec![ours.clone(), submission(problem, options)];
        sources.dedup();
        for source in options.source.clone().map_or(sources, |source| vec![source]) {
            let stored = options.root.join("testdata").join(problem.member);
            let cases = match &options.cases {
                Some(folder) => pairs::in_folder(folder)?,
                None if options.source.is_none() && source == ours => pairs::in_tree(&stored)?,
                None => pairs::in_folder(&stored)?,
            };
            let name = source.strip_prefix(&options.root).unwrap_or(&source).display();
            let is_optional = options.source.is_none() && source != ours;
            if let Some(Err(why)) = is_optional.then(|| Language::of(&source)?.tool(problem.site)) {
                skipped = format!("SKIPPED {name}: {why}\n");
                continue;
            }
            let program = match Program::build(&source, problem, options)? {
                Some(program) => program,
                None => {
                    *tally.entry("CE").or_default() += 1;
                    continue;
                }
            };
            say!("== {name} ==");
            for case in &cases {
                let judged = verdict::judge(&program, case)?;
                judged.print(case, 16);
                *tally.entry(judged.verdict.code()).or_default() += 1;
            }
        }
    }
    let accepted = tally.keys().all(|&code| code == Verdict::Accepted.code());
    let counts = Vec::from_iter(tally.iter().map(|(code, count)| format!("{count} {code}")));
    let outcome = terminal::paint(if accepted { "Passed" } else { "Failed" }, accepted);
    say!("{skipped}{outcome}: {}", counts.join(", "));
    Ok(accepted)
}

fn answer(problem: &Problem, path: &Path, options: &Options) -> Result<bool> {
    let input = read_input(path).map_err(|error| cannot("read", path, error))?;
    let ours = solution(problem, options);
    if options.explain {
        // Our solution goes first, to refuse bad input and to answer what is too large to show.
        match output_of(&ours, &input, problem, options)? {
            Some(output) => (problem.explain)(&tidy(&input), &tidy(&output))?,
            None => return Ok(false),
        }
        match &options.source {
            Some(source) => say!("\n{} prints:", source.display()),
            None => return Ok(true),
        }
    }
    let output = output_of(options.source.as_ref().unwrap_or(&ours), &input, problem, options)?;
    Ok(output.map(|output| terminal::print(&output)).is_some())
}

fn read_input(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut input = Vec::new();
    source.take(LONGEST_INPUT).read_to_end(&mut input)?;
    Ok(input)
}

/// What a program prints for one input. If it fails, says why and gives `None`.
fn output_of(
    source: &Path,
    input: &[u8],
    problem: &Problem,
    options: &Options,
) -> Result<Option<Vec<u8>>> {
    let program = match Program::build(source, problem, options)? {
        Some(program) => program,
        None => return Ok(None),
    };
    let run = program.run(input)?;
    terminal::note(&terminal::visible(&run.stderr));
    match verdict::fault(&program, &run, 0) {
        None => return Ok(Some(run.stdout)),
        Some(_) if program.takes_any_input && run.exit.is(1) => {} // It said why.
        Some((verdict, reason)) => terminal::note(&format!("{}: {reason}\n", verdict.code())),
    }
    Ok(None)
}
