//! `run.sh`: judges programs on cases.

use super::copy;
use crate::exec::{choice, Judged, Program, Progress, Source, Verdict};
use crate::report::{self, diagnosis, suggest, summary::Summary, Failure, NextCommand};
use crate::{context::Context, problems::cases, support::TestCase, terminal, Result};
use crate::{source::Submission, system::is_terminal, system::Stream};

const TIME_OUTS_BEFORE_SKIPPING: usize = 3;

pub fn run(contexts: &[Context]) -> Result<bool> {
    let mut summary = Summary::default();
    let mut sources = Vec::new();
    for &context in contexts {
        let options = context.options;
        if options.copy && options.source.is_none() && options.cases.is_none() {
            return copy::if_asked(true, None, context);
        }
        for (index, path) in context.files()?.iter().enumerate() {
            match context.source(path) {
                // A port is optional, as it needs another compiler.
                Err(why) if index > 0 && context.tool(path).is_err() => {
                    summary.remarks +=
                        &format!("SKIPPED {}: {why}\n", context.checkout.name_of(path))
                }
                source => sources.push((source?, context)),
            }
        }
    }
    let mut last = None;
    for (source, context) in &sources {
        last = judge(source, *context, &mut summary)?.map(|text| (source, text));
    }
    let passed = summary.finish();
    contexts.first().map_or(Ok(passed), |&context| copy::if_asked(passed, last, context))
}

/// Gives the text that was judged, if the source compiled.
fn judge(source: &Source, context: Context, summary: &mut Summary) -> Result<Option<Submission>> {
    let is_solution = context.options.source.is_none() && source.name.ends_with(".rs");
    let cases = match &context.options.cases {
        Some(folder) => cases::own(folder, source.comparison),
        None => context.problem.stored_cases(is_solution),
    };
    let cases = cases.map_err(|error| suggest::without_cases(error, context))?;
    source.guard.borrow_mut().watch_cases(&cases);
    let started = report::start(source, context, |program, progress| {
        let mut results = Vec::new();
        if source.submissions.len() == 1 {
            return Ok(results); // A sole text needs no trial.
        }
        for case in &cases {
            terminal::progress(&format!("case {} of {}", results.len() + 1, cases.len()));
            let judged = context.judge(program, case)?;
            progress.record(case, &judged, context.comparison());
            results.push(judged);
            if choice::is_hopeless(progress) {
                break;
            }
        }
        Ok(results)
    })?;
    match started {
        Ok((program, mut progress, tried)) => {
            judge_cases(&program, &cases, tried, &mut progress, context, summary)?;
            if !progress.failed {
                progress.reading.probe(&program)?;
                if source.is_always_sanitized {
                    progress.undefined_behaviour = diagnosis::behind_a_pass(&program, &cases)?;
                }
            }
            source.guard.borrow_mut().check();
            summary.remarks += &report::remarks(&program, &progress, context);
            Ok(Some(report::to_submit(&program, &progress)))
        }
        Err(NextCommand(next)) => {
            summary.compile_error(next);
            Ok(None)
        }
    }
}

/// Reports on every case. The first ones may have been `tried` already, and so be in `progress`.
fn judge_cases(
    program: &Program,
    cases: &[TestCase],
    tried: Vec<Judged>,
    progress: &mut Progress,
    context: Context,
    summary: &mut Summary,
) -> Result<()> {
    let folds = is_terminal(Stream::Output);
    let mut tried = tried.into_iter();
    let mut folded = Vec::new();
    let mut time_outs = 0;
    let count = cases.len();
    for (index, case) in cases.iter().enumerate() {
        if time_outs == TIME_OUTS_BEFORE_SKIPPING {
            if !folds {
                for case in &cases[index..] {
                    say!("{:24}  {}", "SKIP", terminal::visible(&case.name));
                }
            }
            let rest = format!("the remaining {} cases", count - index);
            summary.remarks += &format!("After three time-outs, {rest} were skipped.\n");
            break;
        }
        let judged = match tried.next() {
            Some(judged) => judged,
            None => {
                let passed = progress.passed;
                terminal::progress(&format!("case {} of {count}, {passed} passed", index + 1));
                let judged = context.judge(program, case)?;
                progress.record(case, &judged, context.comparison());
                judged
            }
        };
        summary.count(judged.verdict.code());
        time_outs +=
            usize::from(!judged.verdict.passes() && judged.run.timed_out(program.limits.time));
        if folds && judged.verdict == Verdict::Accepted {
            folded.push(judged);
            continue;
        }
        report::line(&judged, &case.name);
        if !judged.verdict.passes() {
            summary.explain(Failure { context, program, case, judged: &judged }, cases)?;
        }
    }
    if let Some(slowest) = folded.iter().max_by_key(|judged| judged.run.time()) {
        report::line(slowest, &format!("the slowest of {} that passed", folded.len()));
    }
    Ok(())
}
