//! The languages that the judge knows, and their compilers.

use crate::{problem::Problem, support::text::tidy, Result};
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    Cpp,
    C,
    Java,
    Python,
}

impl Language {
    pub fn of(source: &Path) -> Result<Language> {
        match &source.extension().unwrap_or_default().to_string_lossy().to_lowercase()[..] {
            "rs" => Ok(Language::Rust),
            "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
            "c" => Ok(Language::C),
            "java" => Ok(Language::Java),
            "py" => Ok(Language::Python),
            _ => Err(format!("{} is not a .rs, .cpp, .c, .java or .py file", source.display())),
        }
    }

    /// The first installed compiler or interpreter, and its version.
    pub fn tool(self, problem: Problem) -> Result<(String, String)> {
        let (candidates, flag): (&[&str], _) = match self {
            Language::Rust => (&["rustc"], "--version"),
            Language::Cpp => (&["g++", "clang++"], "--version"),
            Language::C => (&["gcc", "clang"], "--version"),
            Language::Java => (&["javac"], "-version"),
            Language::Python if problem.on_swea() => (&["pypy3", "python3"], "--version"),
            Language::Python => (&["python3", "pypy3"], "--version"),
        };
        let ask = |tool: &str, arguments: &[&str]| {
            let run = Command::new(tool).args(arguments).output().ok()?;
            let said = tidy(if run.stdout.is_empty() { &run.stderr } else { &run.stdout });
            said.lines().next().filter(|_| run.status.success()).map(String::from)
        };
        let find = |&tool: &&str| {
            // Version managers wrap Python in a slow script, which must not be timed.
            let path = match self {
                Language::Python => ask(tool, &["-Ic", "import sys; print(sys.executable)"])?,
                _ => tool.to_string(),
            };
            ask(&path, &[flag]).map(|version| (path, version))
        };
        let missing =
            || format!("{} is missing; install it and put it on PATH", candidates.join(" or "));
        candidates.iter().find_map(find).ok_or_else(missing)
    }

    /// The name that the source is given, and the arguments that build it.
    pub fn recipe(self, problem: Problem, class: &str) -> (String, String) {
        let (standard, define) =
            if problem.on_swea() { ("14", "") } else { ("2a", "-DONLINE_JUDGE") };
        match self {
            Language::Rust => ("Main.rs".into(), "--edition 2021 -O -o Main Main.rs".into()),
            Language::Cpp => {
                ("Main.cpp".into(), format!("-O2 -std=gnu++{standard} {define} -o Main Main.cpp"))
            }
            Language::C => ("Main.c".into(), format!("-O2 -std=gnu11 {define} -o Main Main.c -lm")),
            Language::Java => (
                format!("{class}.java"),
                format!("-J-XX:-UsePerfData -encoding UTF-8 -d . {class}.java"),
            ),
            Language::Python => ("Main.py".into(), "-m py_compile Main.py".into()),
        }
    }
}
