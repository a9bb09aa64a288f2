//! Looks for the cause of a failure with the compiler's help. That takes another build and run.

use super::{compiler, details::Detail, Failure};
use crate::exec::{Program, Verdict};
use crate::{site::Limits, toolchain::Purpose, Result};

impl Failure<'_> {
    /// What the warnings, the sanitizers and this machine's stack can add.
    pub fn diagnosis(&self) -> Result<Vec<Detail>> {
        let Failure { program, judged, .. } = self;
        let mut details = Vec::new();
        for warning in compiler::warnings(&program.compiler_messages(), &program.file) {
            details.push(("warning", program.in_users_terms(&warning)));
        }
        if matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            details.extend(self.sanitize()?.map(|cause| ("cause", program.in_users_terms(&cause))));
        }
        let shortage = program.source.tool.stack_shortage(program.limits);
        if let Some(why) = shortage.filter(|_| judged.verdict == Verdict::RuntimeError) {
            let site_mb = program.limits.stack_mb;
            details.push(("stack", format!("less than the site's {site_mb} MB, because {why}; a deep recursion may fail only here")));
        }
        Ok(details)
    }

    fn sanitize(&self) -> Result<Option<String>> {
        let limits = self.program.limits;
        let crashed = self.judged.verdict == Verdict::RuntimeError;
        let mut sanitized = match self.rebuilt(Purpose::Sanitized)? {
            Some(sanitized) => sanitized,
            None => return Ok(None),
        };
        // The sanitizers take stack of their own, so an overflow counts only if a crash has no other cause.
        for stack_mb in [limits.stack_mb.max(64), limits.stack_mb] {
            sanitized.limits =
                Limits { time: 4 * limits.time, memory_mb: 4096, stack_mb, ..limits };
            let cause =
                compiler::sanitizer(&sanitized.run(&self.case.input)?.stderr, &sanitized.file);
            if cause.is_some() || !crashed || stack_mb == limits.stack_mb {
                return Ok(cause.filter(|cause| crashed || !cause.contains("the stack overflows")));
            }
        }
        Ok(None)
    }

    /// What the program prints, with whatever a crash or a time-out has lost in a buffer.
    pub fn whole_output(&self) -> Result<Vec<u8>> {
        match self.rebuilt(Purpose::Unbuffered)? {
            Some(program) => Ok(program.run(&self.case.input)?.stdout),
            None => Ok(self.judged.run.stdout.clone()),
        }
    }

    fn rebuilt(&self, purpose: Purpose) -> Result<Option<Program<'_>>> {
        let Program { source, submission, .. } = self.program;
        if !source.tool.can_serve(purpose) {
            return Ok(None);
        }
        Ok(source.build(submission, purpose)?.ok()) // Not every compiler has the sanitizers.
    }
}
