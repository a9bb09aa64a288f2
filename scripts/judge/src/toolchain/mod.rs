//! Finds the compiler or interpreter for a language.

mod commands;
mod size;

pub use commands::{BuildPlan, Purpose};
pub use size::global_bytes;

use crate::language::Language::{self, *};
use crate::site::{Entry, Site, CPYTHON, PYPY};
use crate::{source::Advice, support::text::tidy, system, Result};
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::{Command, Stdio};

const SLOW_STAND_IN: &str = "CPython stands in for the site's PyPy, which is often several times faster; install pypy3 before you trust a TLE";

pub struct Tool {
    /// What to pick in the site's menu.
    pub entry: Entry,
    pub site: &'static Site,
    pub path: String,
    pub version: String,
    /// What runs a built Java program. It is from the same JDK, whatever `PATH` has.
    java: String,
    /// The standard or the edition that the compiler is given.
    standard: u32,
    /// What a compiler of C or C++ defines.
    macros: String,
}

impl Tool {
    /// Unless the user has chosen the entry, either kind of Python stands in for the other.
    pub fn find(entry: Entry, site: &'static Site, is_chosen: bool) -> Result<Tool> {
        let candidates: &[&str] = match entry.language {
            Rust => &["rustc"],
            Cpp => &["g++", "clang++"],
            C => &["gcc", "clang"],
            Java => &["javac"],
            Python if entry == CPYTHON => &["python3", "python", "py", "pypy3"],
            Python => &["pypy3", "python3", "python", "py"],
        };
        let is_exact = is_chosen && entry.language == Python;
        let mut tools = candidates.iter().filter_map(|name| Tool::named(name, entry, site));
        let wanted = if is_exact { entry.name.into() } else { candidates.join(" or ") };
        let found = tools.find(|tool| !is_exact || tool.is_pypy() == (entry == PYPY));
        found.ok_or(format!("{wanted} is missing; install it and put it on PATH"))
    }

    fn named(name: &str, entry: Entry, site: &'static Site) -> Option<Tool> {
        let path = if entry.language == Python { real_python(name)? } else { name.to_string() };
        let (version, java) = match entry.language {
            Java => jdk(&path)?,
            _ => (ask(&path, &["--version"], "")?, String::new()),
        };
        let (standard, macros) = match entry.language {
            C => (entry.version, ask(&path, &["-dM", "-E", "-xc", "-"], "").unwrap_or_default()),
            Cpp => newest_cpp(&path, entry.version),
            Rust => (newest_edition(&version, entry.version), String::new()),
            Java | Python => Default::default(),
        };
        let entry = if version.contains("PyPy") { PYPY } else { entry };
        Some(Tool { entry, site, path, version, java, standard, macros })
    }

    fn is_pypy(&self) -> bool {
        self.version.contains("PyPy")
    }

    /// The JDK's feature release: 8 for `1.8`.
    fn jdk(&self) -> u32 {
        self.version.trim_start_matches("1.").parse().unwrap_or(8)
    }

    /// How this tool falls short of the site's, if that can change a verdict.
    pub fn shortfall(&self) -> Option<String> {
        let Entry { label, version, .. } = self.entry;
        let here = match self.entry.language {
            Java if self.jdk() < version => format!("JDK {}", self.jdk()),
            Cpp if self.standard < version => format!("this compiler's C++{}", self.standard),
            Rust if self.standard < version => format!("this compiler's Rust {}", self.standard),
            Python if self.entry == PYPY && !self.is_pypy() => return Some(SLOW_STAND_IN.into()),
            _ => return None,
        };
        Some(format!("{here} stands in for the site's {label}, so newer features do not compile"))
    }

    /// How this tool may accept what the site will not.
    pub fn leniency(&self) -> Option<String> {
        let site = self.site.name;
        if self.macros.contains("_LIBCPP_VERSION") {
            return Some(format!("this compiler uses libc++ and {site} uses GCC's library, so a missing #include or a name clash may show on only one of them"));
        }
        let here = number_after(&self.version, "rustc 1.")?;
        let (there, date) = self.site.rust?;
        if here <= there || self.entry.version >= 2024 {
            return None;
        }
        Some(format!("this is Rust 1.{here}, but as of {date} {site} has 1.{there}, which lacks newer features"))
    }

    /// Advice on what the site's Python lacks. Python's own parser finds that.
    pub fn python_advice(&self, source: &str) -> Vec<Advice> {
        let minor = self.site.python.map_or(String::new(), |minor| minor.to_string());
        let arguments = ["-Xutf8", "-ISc", include_str!("missing.py"), self.site.name, &minor];
        let answer = (self.entry.language == Python).then(|| ask(&self.path, &arguments, source));
        let advice = |row: &str| {
            let (line, text) = row.split_once(' ')?;
            Some(Advice { line: line.parse().ok()?, text: text.into(), is_fixed: false })
        };
        answer.flatten().unwrap_or_default().lines().filter_map(advice).collect()
    }

    /// The highest recursion limit that a Python source is known to set.
    pub fn recursion_limit(&self, source: &str) -> Option<u32> {
        if !source.contains("setrecursionlimit") {
            return None; // This saves starting Python.
        }
        let arguments = ["-Xutf8", "-ISc", include_str!("recursion_limit.py")];
        ask(&self.path, &arguments, source)?.lines().next()?.parse().ok()
    }
}

fn number_after(text: &str, mark: &str) -> Option<u32> {
    text.split_once(mark)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Edition 2024 came with Rust 1.85.
fn newest_edition(version: &str, wanted: u32) -> u32 {
    match number_after(version, "rustc 1.") {
        Some(0..=84) => wanted.min(2021),
        _ => wanted,
    }
}

/// The newest standard that a compiler knows, up to the one that is wanted, and its macros.
fn newest_cpp(compiler: &str, wanted: u32) -> (u32, String) {
    let newest = [20, 17, 14, 11].into_iter().filter(|&year| year <= wanted).find_map(|year| {
        let arguments = [&standard_flag(Cpp, year), "-dM", "-E", "-xc++", "-"];
        Some((year, ask(compiler, &arguments, "#include <cstddef>\n")?))
    });
    newest.unwrap_or((wanted, String::new()))
}

/// A standard of C or C++, by the name that the most compilers know.
fn standard_flag(language: Language, year: u32) -> String {
    match (language, year) {
        (Cpp, 20) => "-std=gnu++2a".into(),
        (Cpp, _) => format!("-std=gnu++{year}"),
        _ => format!("-std=gnu{year}"),
    }
}

/// Version managers wrap Python in a slow script, which must not be timed. Python 2 and the
/// Microsoft Store's stub both fail at this question.
fn real_python(name: &str) -> Option<String> {
    let answer = ask(name, &["-Xutf8", "-Ic", "import sys; print(sys.executable)"], "")?;
    answer.lines().next().map(String::from)
}

/// Takes the JVM's and Python's own option variables out of a command's environment.
pub fn without_user_options(command: &mut Command) -> &mut Command {
    for (variable, _) in std::env::vars_os() {
        let name = variable.to_string_lossy().to_uppercase(); // Windows ignores the letter case.
        let is_for_java = name.contains("JAVA") && name.ends_with("_OPTIONS");
        let is_for_python = name.starts_with("PYTHON") || name.starts_with("PYPY");
        if is_for_java || is_for_python {
            command.env_remove(variable);
        }
    }
    command
}

/// All that a tool says, if it succeeds.
fn ask(tool: &str, arguments: &[&str], input: &str) -> Option<String> {
    let mut command = Command::new(tool);
    without_user_options(&mut command).args(arguments);
    let run = system::feed(&mut command, input.as_bytes(), Stdio::piped)?;
    Some(tidy(&[run.stdout, run.stderr].concat()))
}

/// The version of the JDK that a `javac` belongs to, and its `java`.
fn jdk(javac: &str) -> Option<(String, String)> {
    let settings = ask(javac, &["-J-XshowSettings:properties", "-version"], "")?;
    let property = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
    let java = Path::new(property("java.home = ")?).join("bin").join(format!("java{EXE_SUFFIX}"));
    let java = java.to_str().filter(|_| java.is_file()).unwrap_or("java");
    Some((property("java.specification.version = ")?.into(), java.into()))
}
