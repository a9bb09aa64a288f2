//! The languages that the judge knows, and their compilers.

use crate::{site::Site, supervisor::Limits, support::text::tidy, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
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
    pub fn tool(self, site: Site) -> Result<(String, String)> {
        let (candidates, flag): (&[&str], _) = match self {
            Language::Rust => (&["rustc"], "--version"),
            Language::Cpp => (&["g++", "clang++"], "--version"),
            Language::C => (&["gcc", "clang"], "--version"),
            Language::Java => (&["javac"], "-version"),
            Language::Python if site == Site::Swea => (&["pypy3", "python3"], "--version"),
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
    pub fn recipe(self, site: Site, class: &str) -> (String, String) {
        let (standard, define) =
            if site == Site::Swea { ("14", "") } else { ("2a", "-DONLINE_JUDGE") };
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

    /// What to pick in the site's menu.
    pub fn menu(self, site: Site) -> String {
        match (self, site) {
            (Language::Rust, _) => "Rust 2021".into(),
            (Language::Cpp | Language::C, Site::Swea) => "C++".into(),
            (Language::Cpp, Site::Boj) => "C++20".into(),
            (Language::C, Site::Boj) => "C11".into(),
            (Language::Java, _) => format!("Java, and name the class {}", site.class()),
            (Language::Python, _) => "Python".into(),
        }
    }

    /// The command that runs what was built in `folder`.
    pub fn command(
        self,
        tool: &str,
        folder: PathBuf,
        classes: [&str; 2],
        limits: Limits,
    ) -> Result<Vec<OsString>> {
        match self {
            Language::Java => java_command(folder, classes, limits),
            Language::Python => Ok(vec![tool.into(), "-B".into(), folder.join("Main.py").into()]),
            _ => Ok(vec![folder.join("Main").into()]),
        }
    }

    /// Advice to show beside a TLE.
    pub fn if_slow(self) -> Option<&'static str> {
        matches!(self, Language::Java | Language::Python)
            .then_some("the judge may give this language more time, or PyPy; try --time-limit")
    }
}

fn java_command(folder: PathBuf, classes: [&str; 2], limits: Limits) -> Result<Vec<OsString>> {
    let has_main = |class: &&str| {
        let bytes = fs::read(folder.join(format!("{class}.class"))).unwrap_or_default();
        bytes.windows(6).any(|name| name == b"\0\x04main")
    };
    let class = classes.into_iter().find(has_main);
    let class = class.ok_or(format!("put main in a class {}, with no package line", classes[0]))?;
    let Limits { memory_mb, stack_mb, .. } = limits;
    let java = format!(
        "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{memory_mb}m -Xss{stack_mb}m -cp"
    );
    Ok(java.split(' ').map(OsString::from).chain([folder.into(), class.into()]).collect())
}
