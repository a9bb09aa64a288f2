//! The command that a report ends with.

use super::{details::Detail, Failure, Finding};
use crate::checkout::{nearby, quoted};
use crate::exec::{verdict::late_crash, Reserve, Source, Verdict};
use crate::options::{Mode, Options};
use crate::site::{CPYTHON, PYPY};
use crate::support::{case_files, lines, TestCase};
use crate::{context::Context, language::Language::Cpp, page::SECONDS, toolchain::Purpose, Result};

/// The command line that gives these options.
pub fn command(Context { problem, checkout, .. }: Context, options: &Options) -> String {
    let script = if options.mode == Mode::Stress { "stress.sh" } else { "run.sh" };
    let script = quoted(&checkout.scripts.join(script));
    let words = [
        Some(format!("{}{script} {}", checkout.shell, problem.short_name())),
        options.source.as_ref().map(|path| format!("--source {}", quoted(path))),
        options.language.as_ref().map(|name| format!("--language {name}")),
        options.limits.as_ref().map(|page| format!("--limits {page}")),
        options.time_limit.map(|limit| format!("--time-limit {limit}")),
        options.memory_limit.map(|limit| format!("--memory-limit {limit}")),
        options.tolerance.map(|most| format!("--tolerance {most:e}")),
        options.input.as_deref().map(quoted),
        options.cases.as_ref().map(|path| format!("--cases {}", quoted(path))),
        options.seed.map(|seed| format!("--seed {seed}")),
        options.rounds.map(|rounds| format!("--rounds {rounds}")),
        options.save.as_ref().map(|path| format!("--save {}", quoted(path))),
        options.explain.then(|| "--explain".into()),
        options.copy.then(|| "--copy".into()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `run.sh` with this run's source, and the options that say how it is judged.
pub fn same_program(context: Context) -> Options {
    let Options { source, language, limits, time_limit, memory_limit, tolerance, .. } =
        context.options.clone();
    Options { source, language, limits, time_limit, memory_limit, tolerance, ..Options::default() }
}

/// Adds to an error about cases the command for what the user's folder holds, if it holds anything.
pub fn without_cases(error: String, context: Context) -> String {
    let Options { cases, source, .. } = context.options;
    let beside =
        source.as_ref().and_then(|source| Some(nearby(source.canonicalize().ok()?.parent()?)));
    let folder = cases.clone().or(beside).unwrap_or_default();
    let mut next = same_program(context);
    if case_files::with_notes(&folder, &|a, b| context.comparison().accepts(a, b)).is_ok() {
        next.cases = Some(folder);
        return format!("{error}\nUse the cases beside your source: {}", command(context, &next));
    }
    next.input = case_files::first_input(&folder);
    match next.input {
        Some(_) => format!("{error}\nSee the answer for that input: {}", command(context, &next)),
        None => error,
    }
}

/// Picks another entry of the site's menu if the source compiles as that. For C, it tries C++ once.
pub fn after_compile_error(source: &Source, context: Context) -> Result<String> {
    let site = source.tool.site;
    let language = source.submissions[0].language;
    let mut entries = site.entries(language);
    entries.retain(|&entry| entry.language == language || entry == site.default_entry(Cpp));
    for entry in entries.into_iter().filter(|&entry| entry != source.tool.entry) {
        let options = &Options { language: Some(entry.name.into()), ..context.options.clone() };
        if let Ok(mut other) = (Context { options, ..context }).source(&context.files()?[0]) {
            other.is_always_sanitized = false;
            if other.build(&other.submissions[0], Purpose::Verdict)?.is_ok() {
                let next = command(context, options);
                return Ok(format!("It compiles as {}: {next}", entry.label));
            }
        }
    }
    Ok(again_after("Fix the first error", context))
}

/// What to change, and the same run again.
pub fn again_after(remedy: &str, context: Context) -> String {
    format!("{remedy}, then: {}", command(context, context.options))
}

/// The same run with a placeholder for the tolerance. Only the problem's page has the real one.
pub fn with_tolerance(error: f64, context: Context) -> String {
    let options = Options { copy: false, ..context.options.clone() };
    let is_measurable = error > f64::EPSILON; // Parsing alone can add or hide that much.
    let error = if is_measurable { format!("{error:.2e}") } else { "too small to measure".into() };
    format!("Only decimals differ, and the largest error is {error}. If the problem's page allows an error, put its figure in place of E: {} --tolerance E", command(context, &options))
}

impl Failure<'_> {
    /// After a TLE on CPython, the command `again` on PyPy.
    pub fn try_pypy(&self, again: &Options) -> Option<String> {
        let Failure { context, program, .. } = *self;
        let Source { tool, is_memory_known, .. } = program.source;
        if !self.is_only_late() || tool.entry != CPYTHON {
            return None;
        }
        let mut lead = "Try PyPy3, which is often faster".to_string();
        let limits = tool.site.limits(PYPY, again.limits.as_ref(), again.memory_limit);
        let reserve = Reserve::on_pypy(tool, &program.submission.text, limits);
        if let Some(reserve) = reserve.filter(|it| it.is_too_large()) {
            let assumed = if *is_memory_known { "" } else { "the assumed " };
            let mb = reserve.limit_mb;
            lead += &format!(", but first lower the recursion limit, or what PyPy reserves for it will not fit in {assumed}{mb} MB");
        }
        let options = Options { language: Some(PYPY.name.into()), ..again.clone() };
        Some(format!("{lead}: {}", command(context, &options)))
    }

    /// What a tolerance would have to allow, if the answers have decimals and the user gave none.
    pub fn largest_error(&self, cases: &[TestCase]) -> Option<f64> {
        let Failure { program, case, judged, .. } = self;
        let comparison = program.source.comparison;
        let has_decimals = cases.iter().any(|case| case.expected.contains('.'));
        let may_help = has_decimals && judged.reason.is_none() && comparison.tolerance.is_none();
        may_help.then(|| comparison.largest_error(&case.expected, &judged.output))?
    }

    /// What to do about a `finding`, or else about a reserve, with the command `again`.
    pub fn remedy(&self, finding: Option<Finding>, again: &Options) -> Option<String> {
        let context = Context { options: again, ..self.context };
        match finding {
            Some((_, remedy)) => Some(again_after(remedy, context)),
            None => self.after_reserve(context),
        }
    }

    /// The last lines, if a reserve made this run an MLE.
    fn after_reserve(&self, context: Context) -> Option<String> {
        let mut remedy = self.program.reserve_excess(&self.judged.run)?.remedy;
        if self.reserve_hides_recursion_error() {
            remedy = "Fix the recursion, which never ends or is too deep";
        }
        let last_line = again_after(remedy, context);
        if self.program.source.tool.entry != PYPY {
            return Some(last_line);
        }
        // If Python 3 came last, it and "Try PyPy3" would point at each other.
        let options = Options { language: Some(CPYTHON.name.into()), ..context.options.clone() };
        let on_cpython = command(context, &options);
        Some(format!("Python 3 reserves nothing, but is often slower: {on_cpython}\n{last_line}"))
    }

    /// Whether PyPy's reserve made an MLE of a run that reached its recursion limit. The exit code
    /// cannot tell, as it is 0 after an error in a thread.
    pub fn reserve_hides_recursion_error(&self) -> bool {
        let Failure { program, judged, .. } = self;
        // A traceback also quotes lines of the source, but indents them.
        let shows_error = judged.run.stderr.lines().any(|line| line.starts_with("RecursionError"));
        let is_pypy = program.source.tool.entry == PYPY;
        is_pypy && shows_error && program.reserve_excess(&judged.run).is_some()
    }

    fn is_only_late(&self) -> bool {
        self.judged.verdict == Verdict::TimeLimit && late_crash(&self.judged.run).is_none()
    }

    /// The command that best leads to the cause, when there is no finding in the `details`.
    pub fn next_step(&self, details: &[Detail], others_passed: bool) -> String {
        let Failure { context, program, case, judged } = *self;
        if let Some(next) = self.after_reserve(context) {
            return next;
        }
        let mut next = same_program(context);
        let is_small = lines(&case.expected).count() <= 1 && self.is_short();
        let may_raise_limit =
            context.options.cases.is_none() && context.options.time_limit.is_none();
        let mut purpose = "See how far it gets";
        if self.is_only_late() && others_passed && may_raise_limit {
            purpose = "See how long it needs";
            next.time_limit = Some(SECONDS.1.min((10 * program.limits.time).as_secs_f64()));
        } else if context.problem.shrinker(case, judged.verdict).is_some() && !is_small {
            purpose = "Shrink it";
            next.mode = Mode::Stress;
            next.cases = case.path.as_ref().and_then(|path| path.parent()).map(Into::into);
        } else if context.problem.reference.is_none() && self.is_all_shown(details) {
            purpose = "Fix it, then";
            next = context.options.clone();
        } else {
            next.input = case.path.clone();
            if judged.verdict == Verdict::WrongAnswer {
                next.explain = context.problem.reference.is_some();
                purpose = if next.explain { "See why" } else { "See all that it prints" };
            }
        }
        self.try_pypy(context.options).unwrap_or(format!("{purpose}: {}", command(context, &next)))
    }
}
