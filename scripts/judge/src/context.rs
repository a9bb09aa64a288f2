//! One problem, as the command line asks for it.

use crate::exec::{
    comparison::Comparison, guard::Guard, verdict, Judged, Program, Source, Verdict,
};
use crate::options::{Mode, Options};
use crate::toolchain::{Purpose, Tool};
use crate::{checkout::Checkout, language::Language, problems::Problem, source};
use crate::{support::TestCase, Result};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// For a problem whose answers we do not know, and which may be long.
const LONG_OUTPUT_MB: u64 = 128;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
    pub checkout: &'a Checkout,
}

impl Context<'_> {
    /// The user's source or else ours, which is never nothing.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let Problem { name, our_files, .. } = self.problem;
        match &self.options.source {
            Some(source) => Ok(vec![source.clone()]),
            None if our_files.is_empty() => Err(format!("we have no solution to {name}; name your own, as in: {name} Main.java --cases mine")),
            None => Ok(our_files.clone()),
        }
    }

    pub fn tool(&self, source: &Path) -> Result<Tool> {
        let site = self.problem.site;
        let language = Language::of(source)?;
        match &self.options.language {
            Some(name) => Tool::find(site.entry(name, language)?, site, true),
            None => Tool::find(site.default_entry(language), site, false),
        }
    }

    pub fn comparison(&self) -> Comparison {
        Comparison { site: self.problem.site, tolerance: self.options.tolerance }
    }

    /// Whether the limits on the problem's page are known: it is ours, or `--limits` gives them.
    pub fn is_page_known(&self) -> bool {
        self.problem.reference.is_some() || self.options.limits.is_some()
    }

    pub fn source(&self, path: &Path) -> Result<Source> {
        let Context { problem, options, checkout } = self;
        let mut submissions = source::read(path, problem.site)?;
        let tool = self.tool(path)?;
        let python_advice = tool.python_advice(&submissions[0].text);
        for submission in &mut submissions {
            submission.advice.extend(python_advice.clone());
        }
        let mut limits =
            problem.site.limits(tool.entry, options.limits.as_ref(), options.memory_limit);
        limits.time = options.time_limit.map_or(limits.time, Duration::from_secs_f64);
        if problem.reference.is_none() {
            limits.output_mb = LONG_OUTPUT_MB;
        }
        let is_this = |ours: &PathBuf| ours.canonicalize().ok() == path.canonicalize().ok();
        let is_ours = problem.our_files.iter().any(is_this);
        let is_on_cases = options.mode == Mode::Run && options.input.is_none();
        let is_always_sanitized = is_on_cases && !is_ours && tool.can_serve(Purpose::Sanitized);
        let name = checkout.name_of(path);
        let builds = checkout.builds.clone();
        let guard = Guard::new(builds.clone(), options.report_stream()).into();
        Ok(Source {
            guard,
            name,
            is_ours,
            submissions,
            tool,
            comparison: self.comparison(),
            limits,
            is_memory_known: self.is_page_known() || options.memory_limit.is_some(),
            is_always_sanitized,
            builds,
            started: SystemTime::now(),
            sanitizer_probe: Default::default(),
        })
    }

    /// The verdict, with a time-out excused on a case that is heavier than the site's own.
    pub fn judge(&self, program: &Program, case: &TestCase) -> Result<Judged> {
        let mut judged = verdict::judge(program, case)?;
        let heavy = self.problem.reference.and_then(|reference| reference.heavy_case);
        let is_heavy = heavy == Some(&case.name) && self.problem.is_stored(case);
        let is_strict = program.source.is_ours || self.options.time_limit.is_some();
        judged.may_be_slow = is_heavy && !is_strict;
        if judged.verdict == Verdict::TimeLimit && judged.may_be_slow {
            verdict::excuse_time(&mut judged, case, program.source.comparison);
        }
        Ok(judged)
    }
}
