//! Finds the compiler or interpreter for a language.

mod commands;

pub use commands::{BuildPlan, Purpose};

use crate::language::Language::*;
use crate::site::{Entry, Site, CPYTHON, PYPY};
use crate::{support::text::tidy, system, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Tool {
    /// What to pick in the site's menu.
    pub entry: Entry,
    pub site: Site,
    pub path: String,
    pub version: String,
    /// What runs a built Java program. It is from the same JDK, whatever `PATH` has.
    pub java: String,
}

impl Tool {
    pub fn find(entry: Entry, site: Site) -> Result<Tool> {
        let candidates: &[&str] = match entry.language {
            Rust => &["rustc"],
            Cpp => &["g++", "clang++"],
            C => &["gcc", "clang"],
            Java => &["javac"],
            Python if entry == CPYTHON => &["python3", "python", "py", "pypy3"],
            Python => &["pypy3", "python3", "python", "py"],
        };
        let found = candidates.iter().find_map(|name| Tool::named(name, entry, site));
        found
            .ok_or(format!("{} is missing; install it and put it on PATH", candidates.join(" or ")))
    }

    fn named(name: &str, entry: Entry, site: Site) -> Option<Tool> {
        let path = if entry.language == Python { real_python(name)? } else { name.to_string() };
        let (version, java) = match entry.language {
            Java => jdk(&path)?,
            _ => (ask(&path, &["--version"])?, String::new()),
        };
        let entry = if version.contains("PyPy") { PYPY } else { entry };
        Some(Tool { entry, site, path, version, java })
    }

    pub fn is_pypy(&self) -> bool {
        self.version.contains("PyPy")
    }

    /// The JDK's feature release: 8 for `1.8`.
    pub fn jdk(&self) -> u32 {
        self.version.trim_start_matches("1.").parse().unwrap_or(8)
    }

    /// How this tool falls short of the site's, if that can change a verdict.
    pub fn shortfall(&self) -> Option<String> {
        let rules = self.site.rules();
        match self.entry.language {
            Java if self.jdk() < self.entry.version => Some(format!(
                "JDK {} stands in for {}'s Java {}, so newer features do not compile here",
                self.jdk(), rules.name, self.entry.version
            )),
            Python if self.entry == PYPY && !self.is_pypy() => Some(format!(
                "CPython stands in for {}'s PyPy, which is often several times faster; install pypy3 before you trust a TLE",
                rules.name
            )),
            _ => None,
        }
    }
}

/// Version managers wrap Python in a slow script, which must not be timed. Python 2 and the
/// Microsoft Store's stub both fail at this question.
fn real_python(name: &str) -> Option<String> {
    let answer = ask(name, &["-Xutf8", "-Ic", "import sys; print(sys.executable)"])?;
    answer.lines().next().map(String::from)
}

/// All that a tool says, if it succeeds.
fn ask(tool: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(tool);
    command.args(arguments).env("LC_ALL", system::UTF8_LOCALE).stdin(Stdio::null());
    let run = command.output().ok().filter(|run| run.status.success())?;
    Some(tidy(&[run.stdout, run.stderr].concat()))
}

/// The version of the JDK that a `javac` belongs to, and its `java`.
fn jdk(javac: &str) -> Option<(String, String)> {
    let settings = ask(javac, &["-J-XshowSettings:properties", "-version"])?;
    let property = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
    let java = Path::new(property("java.home = ")?).join("bin").join(format!("java{EXE_SUFFIX}"));
    let java = java.to_str().filter(|_| java.is_file()).unwrap_or("java");
    Some((property("java.specification.version = ")?.into(), java.into()))
}
