//! `run.sh PROBLEM FILE`: answers one input. Stdout has only the answer, or its explanation.

use super::copy;
use crate::checkout::quoted;
use crate::exec::{verdict, Source, Verdict};
use crate::report::{self, details, difference::only_white_space, Failure, NextCommand};
use crate::support::text::{decode, tidy, with_final_newline};
use crate::support::{cannot, case_files, TestCase};
use crate::system::{is_terminal, Stream, END_OF_INPUT};
use crate::{context::Context, options::Options, problems::Explain, terminal, Result};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// One byte more than any solution accepts, so that an endless stream is refused.
const LONGEST_INPUT: u64 = (64 << 20) + 1;
const NAME: &str = "this input";

pub fn run(path: &Path, context: Context) -> Result<bool> {
    let Context { problem, options, .. } = context;
    terminal::outlive_closed_pipe();
    let stored = problem.stored_input(path).filter(|_| !path.exists() || path.is_dir());
    let path = stored.as_deref().unwrap_or(path);
    // Wrong usage is refused before this, as reading the input may wait for the user.
    let read = || read_input(path).map_err(|error| cannot("read", path, error));
    if !options.explain {
        let source = context.source(&context.files()?[0])?;
        return answer(&source, path, &read()?, context, None);
    }
    let explain = problem.reference_for("--explain needs a textbook method")?.explain;
    let users = options.source.as_ref().map(|file| context.source(file)).transpose()?;
    let input = read()?;
    // Our solution goes first, to refuse bad input and to answer what is too large to show.
    let ours = &Options {
        input: options.input.clone(),
        tolerance: options.tolerance,
        ..Options::default()
    };
    let ours = Context { options: ours, ..context };
    let passed = answer(&ours.source(&ours.files()?[0])?, path, &input, ours, Some(explain))?;
    match options.source.as_ref().zip(users) {
        Some((file, source)) if passed => {
            say!("\n{} prints:", file.display());
            answer(&source, path, &input, context, None)
        }
        _ => copy::if_asked(passed, None, context),
    }
}

fn read_input(path: &Path) -> io::Result<Vec<u8>> {
    let is_stdin = path == Path::new("-");
    if is_stdin && is_terminal(Stream::Input) {
        terminal::note(&format!("Type the input, then on a new line press {END_OF_INPUT}.\n"));
    }
    let source: Box<dyn Read> =
        if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut input = Vec::new();
    source.take(LONGEST_INPUT).read_to_end(&mut input)?;
    Ok(input)
}

/// Runs the program, and prints its output, or has that explained.
fn answer(
    source: &Source,
    path: &Path,
    input: &[u8],
    context: Context,
    explain: Option<Explain>,
) -> Result<bool> {
    if input.len() as u64 == LONGEST_INPUT {
        return Err("the input is over 64 MiB; use --cases for so large a file".into());
    }
    let mut beside = case_files::outputs_beside(path).unwrap_or_default();
    for file in [path].into_iter().chain(beside.iter().map(PathBuf::as_path)) {
        source.guard.borrow_mut().watch(file);
    }
    if beside.len() > 1 && !context.options.copy {
        // An empty file may be where the shell is sending this very answer.
        beside.retain(|file| file.metadata().map_or(true, |it| it.len() > 0));
    }
    case_files::must_agree(&beside, &|a, b| source.comparison.accepts(a, b))?;
    let saved = beside.into_iter().next().and_then(|file| saved_case(input, file));
    // The right answer is needed to allow or suggest a copy, and to pick the text that `--cases` would.
    let has_rewrite = source.submissions.iter().any(|submission| submission.was_rewritten);
    let needs_answer = context.options.copy || has_rewrite;
    let known = if needs_answer { with_answer(input, saved.as_ref(), context) } else { None };
    let is_known = known.is_some();
    let case = &known.unwrap_or_else(|| TestCase::new(NAME, input, String::new()));
    let started = report::start(source, context, |program, progress| {
        let mut judged = verdict::judge(program, case)?;
        if !is_known && judged.reason.is_none() {
            judged.verdict = Verdict::Accepted;
        }
        progress.record(case, &judged, context.comparison());
        Ok(judged)
    })?;
    source.guard.borrow_mut().check(); // Now, as the answer may be printed into one of those files.
    let (program, progress, judged) = match &started {
        Ok(chosen) => chosen,
        Err(NextCommand(next)) => {
            terminal::note(&format!("{next}\n"));
            return copy::if_asked(false, None, context);
        }
    };
    let passed = judged.verdict.passes() || judged.reason.is_none() && !context.options.copy;
    let stderr = with_final_newline(terminal::visible(&program.in_users_terms(&judged.run.stderr)));
    let failure = Failure { context, program, case, judged };
    let mut remedy = None;
    if passed {
        terminal::note(&stderr);
        match explain {
            Some(explain) => explain(&tidy(input), &judged.output)?,
            None => terminal::print(&judged.run.stdout),
        }
    } else if source.is_ours && judged.run.exit.is(1) && stderr.starts_with("error: ") {
        terminal::note(&stderr); // It said why.
    } else {
        remedy = show_failure(&failure, stderr)?;
    }
    if judged.reason.is_none() && explain.is_none() {
        for note in notes(&failure, saved.as_ref()) {
            terminal::note(&format!("Note: {}.\n", terminal::visible(&note)));
        }
    }
    terminal::note(&report::remarks(program, progress, context));
    if let Some(remedy) = remedy {
        terminal::note(&format!("{remedy}\n"));
    } else if let Some(next) = failure.try_pypy(context.options) {
        terminal::note(&format!("{next}\n"));
    } else if passed && context.options.copy && !is_known {
        terminal::note("Note: the answer was not checked, because the right one is not known.\n");
    }
    copy::if_asked(passed, Some((source, report::to_submit(program, progress))), context)
}

fn saved_case(input: &[u8], expected_path: PathBuf) -> Option<TestCase> {
    let expected = decode(&fs::read(&expected_path).ok()?);
    Some(TestCase { expected_path: Some(expected_path), ..TestCase::new(NAME, input, expected) })
}

/// The input with the textbook method's answer, or else with the one that is `saved` beside it.
fn with_answer(input: &[u8], saved: Option<&TestCase>, context: Context) -> Option<TestCase> {
    match context.problem.solved(NAME, &tidy(input)) {
        Ok(solved) => Some(TestCase::new(NAME, input, solved.expected)),
        Err(_) => saved.cloned(),
    }
}

/// What to say about the answer of a run that ended well.
fn notes(failure: &Failure, saved: Option<&TestCase>) -> Vec<String> {
    let Failure { context, program, case, judged } = failure;
    let mut notes = Vec::new();
    if judged.output.is_empty() {
        let cause = failure.unflushed_writer().map(|cause| format!(", and {cause}"));
        notes.push(format!("the program printed nothing{}", cause.unwrap_or_default()));
    }
    if let Some(file) = case.expected_path.as_ref().filter(|_| context.options.copy) {
        notes.push(format!("the answer was checked against {}", quoted(file)));
    } else if let Some(TestCase { expected, expected_path: Some(file), .. }) = saved {
        // An empty file may be where the shell is sending this very answer.
        if !expected.is_empty() && !program.source.comparison.accepts(expected, &judged.output) {
            let line = context.comparison().wrong_line(expected, &judged.output).unwrap_or(0) + 1;
            let how = only_white_space(expected, &judged.output).map(|note| format!("; {note}"));
            let how = how.unwrap_or_default();
            notes.push(format!("the answer differs from {} on line {line}{how}", quoted(file)));
        }
    }
    notes
}

/// Gives the remedy with its command, if it finds the cause.
fn show_failure(failure: &Failure, stderr: String) -> Result<Option<String>> {
    let Failure { context, program, case, judged } = *failure;
    show_output(failure)?;
    let stderr = shortened(stderr, Stream::Error);
    let reason = judged.reason.as_deref().unwrap_or("that is not the right answer");
    terminal::note(&format!("{stderr}{}: {reason}\n", judged.verdict.code()));
    let finding = failure.missing_newline()?;
    let mut details: Vec<_> = finding.iter().map(|(text, _)| ("found", text.clone())).collect();
    if judged.reason.is_none() {
        details.extend(failure.difference());
    }
    details.extend(failure.diagnosis()?);
    match context.problem.reference.map(|reference| (reference.solve)(&tidy(&case.input))) {
        Some(Err(why)) => details.push(("note", format!("this input is not legal: {why}"))),
        None if matches!(judged.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) => {
            terminal::note(&report::heading(program.source, context)) // It says what was assumed.
        }
        _ => {}
    }
    terminal::note(&details::format(&details));
    Ok(failure.remedy(finding, context.options))
}

/// A pipe or a file gets a finished answer as on a pass, whatever the verdict.
fn show_output(failure: &Failure) -> Result<()> {
    let run = &failure.judged.run;
    let is_finished = run.exit.is(0) && !run.flooded(failure.program.limits.output_mb);
    if is_finished && !is_terminal(Stream::Output) {
        terminal::print(&run.stdout);
        return Ok(());
    }
    let output = String::from_utf8_lossy(&failure.whole_output()?).into_owned();
    let output = terminal::visible(&shortened(output, Stream::Output));
    if !output.is_empty() {
        say!("{}", output.strip_suffix('\n').unwrap_or(&output));
    }
    Ok(())
}

/// A loop may have printed megabytes. Past 64 KiB, or on a terminal, only the ends are shown.
fn shortened(text: String, stream: Stream) -> String {
    if text.len() > 64 << 10 || is_terminal(stream) {
        return details::both_ends(&text, 20);
    }
    text
}
