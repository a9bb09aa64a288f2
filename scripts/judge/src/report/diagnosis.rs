//! Looks for a bug with the compiler's help. That takes another build and run.

use super::compiler::{self, Fault, FaultKind};
use super::{details::Detail, Failure};
use crate::exec::{supervisor::ROOMY_STACK_MB, Program, Verdict};
use crate::language::Language;
use crate::site::{Limits, SWEA};
use crate::{source::Advice, support::TestCase, system::Exit, toolchain::Purpose, Result};
use std::time::{Duration, Instant};

/// What the sanitizers get for all the cases together, so that a pass stays a quick check.
const TIME_AFTER_A_PASS: Duration = Duration::from_secs(1);

/// The last run under the sanitizers. After what may be an overflow, one without a fault had the
/// same stack as the run that failed.
struct Sanitized {
    fault: Option<Fault>,
    exit: Exit,
}

impl Failure<'_> {
    /// What the sanitizers, the warnings and the size of the stack can add.
    pub fn diagnosis(&self) -> Result<Vec<Detail>> {
        let Failure { program, judged, .. } = self;
        let crashed = judged.verdict == Verdict::RuntimeError;
        let may_be_overflow = crashed && self.shows_overflow();
        let is_wrong = crashed || judged.verdict == Verdict::WrongAnswer;
        let sanitized = if is_wrong { self.sanitize(may_be_overflow)? } else { None };
        let mut details = Vec::new();
        if let Some(Sanitized { fault: Some(fault), .. }) = &sanitized {
            details.push(("suspect", suspect(fault, program)));
        }
        for warning in compiler::warnings(&program.compiler_messages(), &program.file) {
            details.push(("warning", program.in_users_terms(&warning) + "; this may be harmless"));
        }
        if may_be_overflow {
            details.extend(self.small_stack(sanitized)?.map(|text| ("stack", text)));
        }
        Ok(details)
    }

    /// What to say about the stack after what may be an overflow, if it is small and may be why.
    fn small_stack(&self, sanitized: Option<Sanitized>) -> Result<Option<String>> {
        let Failure { context, program, .. } = self;
        let site_mb = program.limits.stack_mb;
        let shortage = program.source.tool.stack_shortage(program.limits);
        let text = match &shortage {
            Some(why) => format!("less than the site's {site_mb} MB, because {why}; a deep recursion may fail only here"),
            None if context.problem.site == SWEA => format!("SWEA's is only {site_mb} MB; the cause may be a recursion that never ends, one that is too deep, or a large local array"),
            None => return Ok(None),
        };
        let may_be_why = match sanitized {
            Some(Sanitized { fault: Some(fault), .. }) => fault.kind == FaultKind::StackOverflow,
            // An optimised frame can be larger than a sanitized one, so this rules nothing out. A
            // system that is short of stack has no more to give to another run.
            Some(Sanitized { exit, .. }) if exit.is(0) => {
                shortage.is_none() && self.ends_normally_with_room()?
            }
            _ => true,
        };
        Ok(may_be_why.then_some(text))
    }

    /// Runs the build that crashed once more, on a roomy stack.
    fn ends_normally_with_room(&self) -> Result<bool> {
        let mut roomy = self.program.clone();
        roomy.limits = with_room(roomy.limits);
        Ok(roomy.run(&self.case.input)?.exit.is(0))
    }

    /// Whether the exit, or the runtime's own message, points to a stack overflow. Python's usual
    /// `RecursionError` does not: it comes from the interpreter's limit on the depth.
    fn shows_overflow(&self) -> bool {
        let is_runtimes_message = |line: &str| match self.program.submission.language {
            Language::Java => line.ends_with("java.lang.StackOverflowError"),
            Language::Rust => line.ends_with(" has overflowed its stack"),
            Language::Python => line.starts_with("RecursionError: Stack overflow (used "),
            Language::C | Language::Cpp => false,
        };
        let run = &self.judged.run;
        run.exit.may_be_stack_overflow() || run.stderr.lines().any(is_runtimes_message)
    }

    fn sanitize(&self, may_be_overflow: bool) -> Result<Option<Sanitized>> {
        let limits = self.program.limits;
        let mut sanitized = match self.program.rebuilt(Purpose::Sanitized)? {
            Some(sanitized) => sanitized,
            None => return Ok(None),
        };
        let roomy = with_room(limits);
        let mut run_on = |stack_mb| -> Result<Sanitized> {
            sanitized.limits = Limits { stack_mb, ..roomy };
            let run = sanitized.run(&self.case.input)?;
            let fault = compiler::sanitizer(&run.stderr, &sanitized.file);
            let fault = fault.filter(|it| may_be_overflow || it.kind != FaultKind::StackOverflow);
            Ok(Sanitized { fault, exit: run.exit })
        };
        // An overflow counts only if a crash has no other cause, so the roomy stack goes first.
        let first = run_on(roomy.stack_mb)?;
        if may_be_overflow && first.fault.is_none() && limits.stack_mb < roomy.stack_mb {
            return Ok(Some(run_on(limits.stack_mb)?));
        }
        Ok(Some(first))
    }

    /// What the program prints, with whatever a crash or a time-out has lost in a buffer.
    pub fn whole_output(&self) -> Result<Vec<u8>> {
        match self.program.rebuilt(Purpose::Unbuffered)? {
            Some(program) => Ok(program.run(&self.case.input)?.stdout),
            None => Ok(self.judged.run.stdout.clone()),
        }
    }
}

/// The sanitizers stop at their first finding, which need not be why the run failed.
fn suspect(Fault { what, line, kind }: &Fault, program: &Program) -> String {
    let place = line.map_or(String::new(), |line| format!("{}:{line}: ", program.source.name));
    let this = if *kind == FaultKind::Undefined { "this undefined behaviour" } else { "this" };
    format!("{place}{what}; {this} may be the cause")
}

/// The first undefined behaviour that the sanitizers see in a program that has passed its cases.
pub fn behind_a_pass(program: &Program, cases: &[TestCase]) -> Result<Option<Advice>> {
    let mut sanitized = match program.rebuilt(Purpose::Sanitized)? {
        Some(sanitized) => sanitized,
        None => return Ok(None),
    };
    let start = Instant::now();
    for case in cases {
        let time = TIME_AFTER_A_PASS.saturating_sub(start.elapsed());
        if time.is_zero() {
            break;
        }
        sanitized.limits = Limits { time, ..with_room(program.limits) };
        let run = sanitized.run(&case.input)?;
        match compiler::sanitizer(&run.stderr, &sanitized.file) {
            Some(Fault { what, line, kind: FaultKind::Undefined }) if !run.exit.is(0) => {
                let name = &case.name;
                let text = format!("fix the undefined behaviour in the case {name:?}: {what}; the site may accept it all the same");
                return Ok(Some(Advice { line: line.unwrap_or(0), text, is_fixed: false }));
            }
            _ => {}
        }
    }
    Ok(None)
}

/// The sanitizers take time, memory and stack of their own, and so does a run that gets further.
fn with_room(limits: Limits) -> Limits {
    let stack_mb = limits.stack_mb.max(ROOMY_STACK_MB);
    Limits { time: 4 * limits.time, memory_mb: 4096, stack_mb, ..limits }
}
