//! Finds the compiler or interpreter for a language.

use super::Language::{self, *};
use crate::{site::Site, support::text::tidy, system, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Tool {
    /// The language that the site treats the source as.
    pub language: Language,
    pub site: Site,
    pub path: String,
    pub version: String,
    /// What runs a built Java program. It is from the same JDK, whatever `PATH` has.
    pub java: String,
}

impl Tool {
    pub fn find(language: Language, site: Site) -> Result<Tool> {
        let rules = site.rules();
        let language = if language == C && rules.compiles_c_as_cpp { Cpp } else { language };
        let candidates: &[&str] = match language {
            Rust => &["rustc"],
            Cpp => &["g++", "clang++"],
            C => &["gcc", "clang"],
            Java => &["javac"],
            Python if rules.offers_cpython => &["python3", "python", "py", "pypy3"],
            Python => &["pypy3", "python3", "python", "py"],
        };
        let try_out = |&name: &&str| {
            // Version managers wrap Python in a slow script, which must not be timed. Python 2 and
            // the Microsoft Store's stub both fail at this question.
            let path = match language {
                Python => ask(name, &["-Xutf8", "-Ic", "import sys; print(sys.executable)"])?
                    .lines()
                    .next()?
                    .to_string(),
                _ => name.to_string(),
            };
            let (version, java) = match language {
                Java => jdk(&path)?,
                _ => (ask(&path, &["--version"])?, String::new()),
            };
            Some(Tool { language, site, path, version, java })
        };
        let missing =
            || format!("{} is missing; install it and put it on PATH", candidates.join(" or "));
        candidates.iter().find_map(try_out).ok_or_else(missing)
    }

    pub fn is_pypy(&self) -> bool {
        self.version.contains("PyPy")
    }

    /// The JDK's feature release: 8 for `1.8`.
    pub fn jdk(&self) -> u32 {
        self.version.trim_start_matches("1.").parse().unwrap_or(8)
    }

    /// What to pick in the site's menu.
    pub fn menu(&self) -> String {
        menu(self.language, self.site, self.is_pypy())
    }

    /// How this tool falls short of the site's, if that can change a verdict.
    pub fn shortfall(&self) -> Option<String> {
        let rules = self.site.rules();
        match self.language {
            Java if self.jdk() < rules.java_release => Some(format!(
                "JDK {} stands in for {}'s Java {}, so newer features do not compile here",
                self.jdk(), rules.name, rules.java_release
            )),
            Python if !rules.offers_cpython && !self.is_pypy() => Some(format!(
                "CPython stands in for {}'s PyPy, which is often several times faster; install pypy3 before you trust a TLE",
                rules.name
            )),
            _ => None,
        }
    }
}

impl Language {
    /// What to pick in the site's menu, for a source that may not have been run.
    pub fn menu(self, site: Site) -> String {
        menu(
            self,
            site,
            self == Python && Tool::find(self, site).map_or(false, |tool| tool.is_pypy()),
        )
    }
}

fn menu(language: Language, site: Site, is_pypy: bool) -> String {
    let rules = site.rules();
    match language {
        Rust => "Rust 2021".into(),
        C if !rules.compiles_c_as_cpp => "C11".into(),
        C | Cpp => format!("C++{}", rules.cpp_standard),
        Java => format!("Java {}", rules.java_release),
        Python if is_pypy || !rules.offers_cpython => "Python (PyPy3)".into(),
        Python => "Python 3".into(),
    }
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
