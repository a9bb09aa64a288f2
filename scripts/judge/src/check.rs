//! `run.sh`: judges programs on cases.

use crate::language::{Language, Purpose, Tool};
use crate::program::{Program, Source};
use crate::support::{case_files::TestCase, text::tidy};
use crate::system::{is_terminal, Stream};
use crate::verdict::{self, Judged, Verdict};
use crate::{
    answer, cases, clipboard, diagnosis, options::Options, problems::Problem, report, Result,
};
use crate::{suggest::quoted, terminal};
use std::collections::BTreeMap;
use std::path::Path;

const FAILURES_IN_DETAIL: usize = 3;
const TIME_OUTS_BEFORE_SKIPPING: usize = 3;
const LONGEST_INPUT_SHOWN: usize = 16;

pub fn run(options: &Options) -> Result<bool> {
    let only_copy = options.copy && options.source.is_none() && options.cases.is_none();
    let accepted = match (options.problem, &options.input) {
        (Some(problem), Some(input)) => answer::run(problem, input, options)?,
        _ => only_copy || judge_all(options)?,
    };
    match options.problem.filter(|_| options.copy) {
        Some(problem) if accepted => clipboard::copy(problem, options)?,
        Some(_) => terminal::note("Nothing was copied, because the run did not pass.\n"),
        None => {}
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

fn judge_all(options: &Options) -> Result<bool> {
    let mut summary = Summary::default();
    for problem in options.problems() {
        let mut ours = vec![options.solution(problem), options.submission(problem)];
        ours.dedup();
        for path in options.source.clone().map_or(ours, |source| vec![source]) {
            summary.judge_file(&path, problem, options)?;
        }
    }
    let accepted = summary.tally.keys().all(|&code| code == Verdict::Accepted.code());
    let counts =
        Vec::from_iter(summary.tally.iter().map(|(code, count)| format!("{count} {code}")));
    let outcome = terminal::paint(if accepted { "Passed" } else { "Failed" }, accepted);
    say!("{}{outcome}: {}", summary.remarks, counts.join(", "));
    summary.next.iter().for_each(|next| say!("{next}"));
    Ok(accepted)
}

impl Summary {
    fn judge_file(
        &mut self,
        path: &Path,
        problem: &'static Problem,
        options: &Options,
    ) -> Result<()> {
        let is_solution = options.source.is_none() && path == options.solution(problem);
        let is_optional = options.source.is_none() && !is_solution;
        let language = Language::of(path)?;
        if let Some(Err(why)) = is_optional.then(|| Tool::find(language, problem.site)) {
            self.remarks += &format!("SKIPPED {}: {why}\n", options.name_of(path));
            return Ok(());
        }
        let source = Source::read(path, problem, options)?;
        let cases = match &options.cases {
            Some(folder) => cases::own(folder)?,
            None => cases::stored(problem, is_solution, options)?,
        };
        match source.build(Purpose::Verdict)? {
            Ok(program) => self.judge_cases(&program, &cases, options)?,
            Err(message) => {
                let message = report::compile_error(&source, &message);
                say!("{}  {}", terminal::paint("CE", false), message.trim_end());
                *self.tally.entry("CE").or_default() += 1;
                self.next.get_or_insert(format!(
                    "Mend the first error, then: {}",
                    options.rerun(problem)
                ));
            }
        }
        self.remarks += &report::advice(&source, options);
        Ok(())
    }

    fn judge_cases(
        &mut self,
        program: &Program,
        cases: &[TestCase],
        options: &Options,
    ) -> Result<()> {
        report::heading(program.source);
        let folds = is_terminal(Stream::Output);
        let (mut passed, mut most, mut time_outs) = (0, None::<Judged>, 0);
        let mut rest = cases;
        while let (Some((case, others)), true) =
            (rest.split_first(), time_outs < TIME_OUTS_BEFORE_SKIPPING)
        {
            rest = others;
            if folds {
                terminal::progress(&format!(
                    "case {} of {}, {passed} passed",
                    cases.len() - rest.len(),
                    cases.len()
                ));
            }
            let judged = verdict::judge(program, case)?;
            *self.tally.entry(judged.verdict.code()).or_default() += 1;
            time_outs += usize::from(judged.verdict == Verdict::TimeLimit);
            if judged.verdict != Verdict::Accepted {
                report::line(&judged, &case.name);
                self.explain_failure(program, case, &judged, options)?;
            } else if folds {
                passed += 1;
                most = most.into_iter().chain([judged]).max_by_key(|judged| judged.run.time());
            } else {
                report::line(&judged, &case.name);
            }
        }
        if let Some(slowest) = most {
            report::line(&slowest, &format!("the slowest of {passed} that passed"));
        }
        if !rest.is_empty() {
            for case in rest.iter().filter(|_| !folds) {
                say!("{:24}  {}", "SKIP", terminal::visible(&case.name));
            }
            self.remarks +=
                &format!("After three TLEs, the remaining {} cases were skipped.\n", rest.len());
        }
        Ok(())
    }

    fn explain_failure(
        &mut self,
        program: &Program,
        case: &TestCase,
        judged: &Judged,
        options: &Options,
    ) -> Result<()> {
        let problem = program.source.problem;
        let note = cases::note(case, problem, options);
        let is_users = note.is_none() && !case.name.contains('/');
        let flaw = if is_users { cases::flaw(case, problem) } else { None };
        self.failures += 1;
        let is_in_detail = self.failures <= FAILURES_IN_DETAIL;
        if is_in_detail {
            report::print(&Vec::from_iter(note.map(|note| ("case", note))));
            report::details(program, case, judged, LONGEST_INPUT_SHOWN);
        }
        // The sanitizers get the first WA or RE that counts, and the warnings go with them.
        let is_wrong = matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if !self.was_investigated && (self.failures == 1 || is_wrong && flaw.is_none()) {
            self.was_investigated = is_wrong && flaw.is_none();
            report::print(&diagnosis::investigate(program, &case.input, judged.verdict)?);
        }
        report::print(&Vec::from_iter(flaw.map(|flaw| ("note", flaw))));
        let others_passed = self.tally.contains_key(Verdict::Accepted.code());
        self.next.get_or_insert_with(|| {
            next_step(program, case, judged.verdict, others_passed, options)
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
    options: &Options,
) -> String {
    let (problem, path) = (program.source.problem, case.path.clone().unwrap_or_default());
    let is_small = verdict::lines(&case.expected).len() <= 1
        && report::fits_the_screen(&tidy(&case.input), LONGEST_INPUT_SHOWN);
    let run = |more: &str| options.command("run.sh", problem, more);
    if verdict == Verdict::TimeLimit && others_passed && options.cases.is_none() {
        let longer = 10.0 * program.limits.time.as_secs_f64();
        format!("See how long it needs: {}", run(&format!("--time-limit {}", longer.min(86_400.0))))
    } else if problem.shrink.is_some() && !is_small {
        let folder = quoted(path.parent().unwrap_or(&path));
        format!(
            "Shrink it: {}",
            options.command("stress.sh", problem, &format!("--cases {folder}"))
        )
    } else if verdict == Verdict::WrongAnswer {
        format!("See why: {}", run(&format!("{} --explain", quoted(&path))))
    } else {
        format!("See how far it gets: {}", run(&quoted(&path)))
    }
}
