//! One problem, as the command line asks for it.

use crate::{checkout::Checkout, exec::program::Source, language::Language, options::Options};
use crate::{problems::Problem, source::Submission, toolchain::Tool, Result};
use std::path::{Path, PathBuf};

pub struct Context<'a> {
    pub problem: &'static Problem,
    pub options: &'a Options,
    pub checkout: &'a Checkout,
}

impl Context<'_> {
    /// Our Rust solution.
    pub fn solution(&self) -> PathBuf {
        self.checkout.root.join(self.problem.member).join("src/main.rs")
    }

    /// The file of ours that the problem's site accepts.
    pub fn paste_file(&self) -> PathBuf {
        self.checkout.root.join(self.problem.member).join(self.problem.paste_file)
    }

    pub fn tool(&self, source: &Path) -> Result<Tool> {
        let site = self.problem.site;
        Tool::find(site.default_entry(Language::of(source)?), site)
    }

    pub fn source(&self, path: &Path) -> Result<Source> {
        let Problem { site, seconds, memory_mb, .. } = *self.problem;
        let submission = Submission::read(path, site)?;
        let tool = self.tool(path)?;
        let mut limits = site.limits(tool.entry, seconds, memory_mb);
        limits.time = self.options.time_limit.unwrap_or(limits.time);
        Ok(Source {
            name: self.checkout.name_of(path),
            submission,
            tool,
            limits,
            takes_any_input: path == self.solution(),
            builds: self.checkout.builds.clone(),
        })
    }
}
