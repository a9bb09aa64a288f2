//! Looks for the cause of a failure, past what the run itself shows.

use super::{compiler, details::Detail};
use crate::exec::{program::Program, verdict::Verdict};
use crate::{site::Limits, toolchain::Purpose, Result};

/// What the compiler and the sanitizers can add. This takes another build and run.
pub fn investigate(program: &Program, input: &[u8], verdict: Verdict) -> Result<Vec<Detail>> {
    let warnings = compiler::warnings(&program.compiler_messages(), &program.file);
    let mut details: Vec<_> = warnings.into_iter().map(|warning| ("warning", warning)).collect();
    if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        details.extend(sanitize(program, input, verdict)?.map(|finding| ("cause", finding)));
    }
    Ok(details
        .into_iter()
        .map(|(heading, text)| (heading, program.in_users_terms(&text)))
        .collect())
}

fn sanitize(program: &Program, input: &[u8], verdict: Verdict) -> Result<Option<String>> {
    let Limits { time, stack_mb, .. } = program.limits;
    let mut sanitized = match rebuilt(program, Purpose::Sanitized)? {
        Some(sanitized) => sanitized,
        None => return Ok(None),
    };
    // The sanitizers take stack of their own, so an overflow counts only if a crash has no other cause.
    for stack_mb in [stack_mb.max(64), stack_mb] {
        sanitized.limits = Limits { time: 4 * time, memory_mb: 4096, stack_mb };
        let finding = compiler::sanitizer(&sanitized.run(input)?.stderr, &sanitized.file);
        let crashed = verdict == Verdict::RuntimeError;
        if finding.is_some() || !crashed || stack_mb == program.limits.stack_mb {
            return Ok(
                finding.filter(|finding| crashed || !finding.contains("the stack overflows"))
            );
        }
    }
    Ok(None)
}

/// What a failing program prints when no buffer holds it back, if its language has such a buffer.
pub fn unbuffered_output(program: &Program, input: &[u8]) -> Result<Option<Vec<u8>>> {
    rebuilt(program, Purpose::Unbuffered)?.map(|program| Ok(program.run(input)?.stdout)).transpose()
}

fn rebuilt<'a>(program: &Program<'a>, purpose: Purpose) -> Result<Option<Program<'a>>> {
    if !program.source.tool.can_serve(purpose) {
        return Ok(None);
    }
    Ok(program.source.build(purpose)?.ok()) // Not every compiler has the sanitizers.
}
