//! All that is said about a run.

mod compiler;
pub mod details;
pub mod diagnosis;
pub mod difference;
mod findings;
mod newline;
pub mod suggest;
pub mod summary;

pub use findings::Finding;

use crate::exec::choice::{self, Chosen};
use crate::exec::{CompilerOutput, Judged, Program, Progress, Source};
use crate::source::{advice, Advice, Submission};
use crate::terminal::{self, visible};
use crate::{context::Context, options::Options, page::SEE_BELOW, support::TestCase, Result};

const NEVER_READ: &str =
    "it never read its input, so look for a pasted sample or a file that it reads instead";
const GIVE_LIMITS: &str = "give the page's with --limits SECONDS,MB";

/// A failed case. The modules here each add what they can say about it.
pub struct Failure<'a> {
    pub context: Context<'a>,
    pub program: &'a Program<'a>,
    pub case: &'a TestCase,
    pub judged: &'a Judged,
}

/// The line that a report ends with, after a compile error.
pub struct NextCommand(pub String);
pub type Started<'a, T> = std::result::Result<Chosen<'a, T>, NextCommand>;

/// Writes a part of the report.
pub fn tell(text: &str, context: Context) {
    terminal::write(context.options.report_stream(), text);
}

/// The source's name and the limits that it runs under.
pub fn heading(source: &Source, context: Context) -> String {
    let is_time_known = context.is_page_known() || context.options.time_limit.is_some();
    let assumed = match (is_time_known, source.is_memory_known) {
        (false, false) => format!(" (assumed; {GIVE_LIMITS})"),
        (false, true) => format!(" (the time is assumed; {GIVE_LIMITS})"),
        (true, false) => format!(" (the memory is assumed; {GIVE_LIMITS})"),
        (true, true) => String::new(),
    };
    let limits = format!("{} s, {} MB", source.limits.time.as_secs_f64(), source.limits.memory_mb);
    format!("== {} == {}, {limits}{assumed}\n", visible(&source.name), source.tool.entry.label)
}

/// Starts the report on a source, and picks its best text by `attempt`. If none compiles, shows the
/// error and gives the command to run next.
pub fn start<'a, T>(
    source: &'a Source,
    context: Context,
    attempt: impl FnMut(&Program, &mut Progress) -> Result<T>,
) -> Result<Started<'a, T>> {
    let mut label = "CE:".into();
    if context.options.input.is_none() {
        tell(&heading(source, context), context);
        label = terminal::paint("CE ", false);
    }
    let leniency = source.tool.leniency().filter(|_| !source.is_ours);
    let notes = [source.tool.shortfall(), leniency, other_limits(context.options)];
    for note in notes.into_iter().flatten() {
        tell(&format!("Note: {note}.\n"), context);
    }
    let (submission, CompilerOutput(output)) = match choice::best(source, attempt)? {
        Ok(chosen) => return Ok(Ok(chosen)),
        Err(error) => error,
    };
    let errors = visible(&compiler::first_errors(&output, submission.language));
    let name = visible(&source.name);
    let advice = before_you_submit(submission, context);
    tell(&format!("{label} {name}\n{errors}{advice}"), context);
    Ok(Err(NextCommand(suggest::after_compile_error(source, context)?)))
}

/// A note for a page that has limits of its own for some languages, unless the user gave both.
fn other_limits(options: &Options) -> Option<String> {
    let is_exact = options.time_limit.is_some() && options.memory_limit.is_some();
    let note = "the foot of the page may give this language other limits; pass those with --time-limit and --memory-limit";
    (options.limits.as_ref()?.says(SEE_BELOW) && !is_exact).then(|| note.into())
}

pub fn line(judged: &Judged, name: &str) {
    let code = terminal::paint(&format!("{:3}", judged.verdict.code()), judged.verdict.passes());
    let ms = judged.run.time().as_secs_f64() * 1000.0;
    let mb = judged.run.usage.memory_mb();
    say!("{code} {ms:7.1} ms {mb:6.1} MB  {}", visible(name));
}

/// What to say after a program's runs: any warnings, and then its advice.
pub fn remarks(program: &Program, progress: &Progress, context: Context) -> String {
    let mut remarks = String::new();
    if let Some(name) = &progress.excused {
        remarks += &format!("SLOW is not a failure: by our estimate, {name} is five times as heavy as the site's own data.\n");
    }
    let (time, name) = &progress.slowest;
    let Context { problem, options, .. } = context;
    let is_known = problem.reference.is_some();
    let is_given = options.time_limit.is_some() || options.limits.is_some();
    let site_time =
        problem.site.limits(program.source.tool.entry, options.limits.as_ref(), None).time;
    let (share, limit) = match (is_known, is_given) {
        (true, _) if *time > site_time => ("more than the site's", site_time),
        (_, true) => ("over half of your", program.limits.time),
        (true, false) => ("over half of the site's", program.limits.time),
        (false, false) => ("over half of the assumed", program.limits.time),
    };
    if *time > limit / 2 && !progress.failed {
        let how_much = format!("{share} time limit of {limit:?}");
        remarks += &format!("Warning: {name} took {time:.2?}, which is {how_much}.\n");
    }
    let is_assumed = !program.source.is_memory_known;
    if let Some(reserve) = program.reserve.filter(|it| is_assumed && it.is_too_large()) {
        let what = reserve.warning();
        let limit_mb = reserve.limit_mb;
        remarks += &format!(
            "Warning: {what}. That would be an MLE under the assumed limit of {limit_mb} MB; {GIVE_LIMITS}.\n"
        );
    }
    remarks = visible(&remarks) + &before_you_submit(&to_submit(program, progress), context);
    if program.submission.was_rewritten && !progress.failed && !context.options.copy {
        let Options { input, cases, .. } = context.options.clone();
        let options = Options { input, cases, copy: true, ..suggest::same_program(context) };
        remarks += &format!("  To copy that text:\n  {}\n", suggest::command(context, &options));
    }
    remarks
}

/// The text that was judged, with the advice that its runs add if they passed.
pub fn to_submit(program: &Program, progress: &Progress) -> Submission {
    let mut submission = program.submission.clone();
    if progress.failed {
        return submission;
    }
    submission.advice.extend(progress.undefined_behaviour.clone());
    let mut warn = |text| submission.advice.push(Advice { line: 0, text, is_fixed: false });
    if progress.reading.is_ruled_out {
        warn(format!("make sure that it is right for other inputs: {NEVER_READ}"));
    }
    if let Some((case, line)) = &progress.moved_line_break {
        warn(format!("check the line breaks: in the case {case:?}, line {line} of the output does not end where the expected line does, and some problems reject such a line break"));
    }
    submission
}

/// The advice under its heading, for a file of the user's that has any.
fn before_you_submit(submission: &Submission, context: Context) -> String {
    let advice = submission.advice.iter().filter(|_| context.options.source.is_some());
    let mut block = advice::list("Before you submit:", advice);
    if submission.was_rewritten {
        block += "  The text that was judged was rewritten in this way. Your file is unchanged.\n";
    }
    block
}
