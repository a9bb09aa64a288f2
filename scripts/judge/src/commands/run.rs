//! `run.sh`: judges programs on cases.

use super::{answer, copy};
use crate::exec::program::Program;
use crate::exec::verdict::{self, Judged, Verdict};
use crate::report::{self, details, diagnosis, suggest};
use crate::support::{case_files::TestCase, text::lines, text::tidy};
use crate::system::{is_terminal, Stream};
use crate::{checkout::quoted, context::Context, problems::cases, terminal, Result};
use std::collections::BTreeMap;
use std::path::Path;

const FAILURES_IN_DETAIL: usize = 3;
const TIME_OUTS_BEFORE_SKIPPING: usize = 3;
const LONGEST_INPUT_SHOWN: usize = 16;

pub fn run(contexts: &[Context]) -> Result<bool> {
    let options = contexts[0].options;
    let only_copy = options.copy && options.source.is_none() && options.cases.is_none();
    let accepted = match &options.input {
        Some(input) => answer::run(input, &contexts[0])?,
        None => only_copy || judge_all(contexts)?,
    };
    if options.copy && accepted {
        copy::copy(&contexts[0])?;
    } else if options.copy {
        terminal::note("Nothing was copied, because the run did not pass.\n");
    }
    Ok(accepted)
}

/// What the run has come to so far.
#[derive(Default)]
struct Summary {
    tally: BTreeMap<&'static str, usize>,
    failures: usize,
    was_investigated: bool,
    /// What goes above the last line, and the command that goes below it.
    remarks: String,
    next: Option<String>,
}

fn judge_all(contexts: &[Context]) -> Result<bool> {
    let mut summary = Summary::default();
    for context in contexts {
        let mut ours = vec![context.solution(), context.paste_file()];
        ours.dedup();
        for path in context.options.source.clone().map_or(ours, |source| vec![source]) {
            summary.judge_file(&path, context)?;
        }
    }
    let accepted = summary.tally.keys().all(|&code| code == Verdict::Accepted.code());
    let counts: Vec<_> =
        summary.tally.iter().map(|(code, count)| format!("{count} {code}")).collect();
    let outcome = terminal::paint(if accepted { "Passed" } else { "Failed" }, accepted);
    say!("{}{outcome}: {}", summary.remarks, counts.join(", "));
    if let Some(next) = summary.next {
        say!("{next}");
    }
    Ok(accepted)
}

impl Summary {
    fn judge_file(&mut self, path: &Path, context: &Context) -> Result<()> {
        let Context { problem, options, checkout } = context;
        let is_solution = options.source.is_none() && path == context.solution();
        if options.source.is_none() && !is_solution {
            if let Err(why) = context.tool(path) {
                self.remarks += &format!("SKIPPED {}: {why}\n", checkout.name_of(path));
                return Ok(());
            }
        }
        let source = context.source(path)?;
        let cases = match &options.cases {
            Some(folder) => cases::own(folder)?,
            None => cases::stored(problem, is_solution, checkout)?,
        };
        if let Some(program) = report::build(&source, context)? {
            self.judge_cases(&program, &cases, context)?;
            self.remarks += &report::advice(&source, context);
        } else {
            *self.tally.entry("CE").or_default() += 1;
            self.next
                .get_or_insert(format!("Fix the first error, then: {}", suggest::rerun(context)));
        }
        Ok(())
    }

    fn judge_cases(
        &mut self,
        program: &Program,
        cases: &[TestCase],
        context: &Context,
    ) -> Result<()> {
        report::heading(program.source);
        let folds = is_terminal(Stream::Output);
        let mut passed = Vec::new();
        let mut time_outs = 0;
        let mut skipped: &[TestCase] = &[];
        for (index, case) in cases.iter().enumerate() {
            if time_outs == TIME_OUTS_BEFORE_SKIPPING {
                skipped = &cases[index..];
                break;
            }
            if folds {
                terminal::progress(&format!(
                    "case {} of {}, {} passed",
                    index + 1,
                    cases.len(),
                    passed.len()
                ));
            }
            let judged = verdict::judge(program, case)?;
            *self.tally.entry(judged.verdict.code()).or_default() += 1;
            time_outs += usize::from(judged.verdict == Verdict::TimeLimit);
            if judged.verdict != Verdict::Accepted {
                report::line(&judged, &case.name);
                self.explain_failure(program, case, &judged, context)?;
            } else if folds {
                passed.push(judged);
            } else {
                report::line(&judged, &case.name);
            }
        }
        if let Some(slowest) = passed.iter().max_by_key(|judged| judged.run.time()) {
            report::line(slowest, &format!("the slowest of {} that passed", passed.len()));
        }
        if !skipped.is_empty() {
            for case in skipped.iter().filter(|_| !folds) {
                say!("{:24}  {}", "SKIP", terminal::visible(&case.name));
            }
            self.remarks +=
                &format!("After three TLEs, the remaining {} cases were skipped.\n", skipped.len());
        }
        Ok(())
    }

    fn explain_failure(
        &mut self,
        program: &Program,
        case: &TestCase,
        judged: &Judged,
        context: &Context,
    ) -> Result<()> {
        let problem = context.problem;
        let note = cases::note(case, problem, context.checkout);
        let is_users = note.is_none() && !case.name.contains('/');
        let flaw = if is_users { cases::flaw(case, problem) } else { None };
        self.failures += 1;
        let is_in_detail = self.failures <= FAILURES_IN_DETAIL;
        if is_in_detail {
            if let Some(note) = note {
                report::print(&[("case", note)]);
            }
            report::print(&details::of(program, case, judged, LONGEST_INPUT_SHOWN));
        }
        // The sanitizers get the first WA or RE that counts, and the warnings go with them.
        let is_wrong = matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if !self.was_investigated && (self.failures == 1 || is_wrong && flaw.is_none()) {
            self.was_investigated = is_wrong && flaw.is_none();
            report::print(&diagnosis::investigate(program, &case.input, judged.verdict)?);
        }
        if let Some(flaw) = flaw {
            report::print(&[("note", flaw)]);
        }
        let others_passed = self.tally.contains_key(Verdict::Accepted.code());
        self.next.get_or_insert_with(|| {
            next_step(program, case, judged.verdict, others_passed, context)
        });
        Ok(())
    }
}

/// The command that best leads from a failure to its cause.
fn next_step(
    program: &Program,
    case: &TestCase,
    verdict: Verdict,
    others_passed: bool,
    context: &Context,
) -> String {
    let problem = context.problem;
    let path = case.path.clone().unwrap_or_default();
    let is_small = lines(&case.expected).len() <= 1
        && details::fits_the_screen(&tidy(&case.input), LONGEST_INPUT_SHOWN);
    let run = |more: &str| suggest::command(context, "run.sh", more);
    if verdict == Verdict::TimeLimit && others_passed && context.options.cases.is_none() {
        let longer = 10.0 * program.limits.time.as_secs_f64();
        format!("See how long it needs: {}", run(&format!("--time-limit {}", longer.min(86_400.0))))
    } else if problem.shrink.is_some() && !is_small {
        let folder = quoted(path.parent().unwrap_or(&path));
        format!(
            "Shrink it: {}",
            suggest::command(context, "stress.sh", &format!("--cases {folder}"))
        )
    } else if verdict == Verdict::WrongAnswer {
        format!("See why: {}", run(&format!("{} --explain", quoted(&path))))
    } else {
        format!("See how far it gets: {}", run(&quoted(&path)))
    }
}
