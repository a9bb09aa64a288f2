//! Builds a source file as its judge would, and runs it.

use crate::supervisor::{self, Limits, Run};
use crate::support::pairs::{cannot, read};
use crate::support::text::tidy;
use crate::{options::Options, problem::Problem, scratch::Scratch, terminal, Result};
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mb: 4096, stack_mb: 8 };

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
    fn recipe(self, problem: Problem, class: &str) -> (String, String) {
        let (standard, define) =
            if problem.on_swea() { ("14", "") } else { ("2a", "-DONLINE_JUDGE") };
        let (file, arguments) = match self {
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
        };
        (file, arguments)
    }
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// Our Rust solutions take input as it was saved. Others get it as clean as a judge's.
    pub takes_any_input: bool,
    /// Advice to show beside a TLE.
    pub if_slow: Option<&'static str>,
    place: PathBuf,
}

impl Program {
    /// Builds `source`, or reuses an earlier build. On a compile error, prints it and gives `None`.
    pub fn build(source: &Path, problem: Problem, options: &Options) -> Result<Option<Program>> {
        let language = Language::of(source)?;
        let (text, (tool, version)) = (tidy(&read(source)?), language.tool(problem)?);
        let place = options.root.join("target/judge");
        let classes = if problem.on_swea() { ["Solution", "Main"] } else { ["Main", "Solution"] };
        let compile =
            |class| compile(&text, (&tool, &version), language.recipe(problem, class), &place);
        let built = match compile(classes[0])? {
            // javac asks for the file that a public class belongs in.
            Err(message) if message.contains(&format!("{}.java", classes[1])) => {
                compile(classes[1])?
            }
            built => built,
        };
        let limits = problem.limits();
        let limits = Limits { time: options.time_limit.unwrap_or(limits.time), ..limits };
        let command = built.and_then(|folder| match language {
            Language::Java => java_command(folder, classes, limits),
            Language::Python => Ok(vec![tool.into(), "-B".into(), folder.join("Main.py").into()]),
            _ => Ok(vec![folder.join("Main").into()]),
        });
        match command {
            Ok(command) => {
                let takes_any_input = source == solution(problem, options);
                let if_slow = matches!(language, Language::Java | Language::Python).then_some(
                    "the judge may give this language more time, or PyPy; try --time-limit",
                );
                Ok(Some(Program { command, limits, takes_any_input, if_slow, place }))
            }
            Err(message) => {
                let message = Vec::from_iter(message.lines().take(60)).join("\n");
                let report = format!("{}\n{}", source.display(), terminal::visible(&message));
                match options.input {
                    Some(_) => terminal::note(&format!("CE: {report}\n")), // Stdout is the answer's.
                    None => say!("{}  {report}", terminal::paint("CE", false)),
                }
                Ok(None)
            }
        }
    }

    pub fn run(&self, input: &[u8]) -> Result<Run> {
        let tidied = (!self.takes_any_input).then(|| tidy(input));
        let input = tidied.as_ref().map_or(input, String::as_bytes);
        supervisor::run(&self.command, input, self.limits, &Scratch::new(&self.place)?)
    }
}

/// Our Rust solution.
pub fn solution(problem: Problem, options: &Options) -> PathBuf {
    options.root.join(problem.member()).join("src/main.rs")
}

/// The file of ours that the problem's judge accepts.
pub fn submission(problem: Problem, options: &Options) -> PathBuf {
    let file = if problem.on_swea() { "submit.cpp" } else { "src/main.rs" };
    options.root.join(problem.member()).join(file)
}

/// The folder of a finished build, or the compiler's message.
type Built = std::result::Result<PathBuf, String>;

fn compile(
    text: &str,
    tool: (&str, &str),
    recipe: (String, String),
    place: &Path,
) -> Result<Built> {
    let mut hasher = DefaultHasher::new();
    (text, tool, &recipe).hash(&mut hasher);
    let folder = place.join(format!("build-{:016x}", hasher.finish()));
    if !folder.is_dir() {
        let scratch = Scratch::new(place)?;
        scratch.write(&recipe.0, text.as_bytes())?;
        let words = [tool.0].into_iter().chain(recipe.1.split_whitespace());
        let run = supervisor::run(
            &Vec::from_iter(words.map(OsString::from)),
            b"",
            BUILD_LIMITS,
            &scratch,
        )?;
        if !run.status.success() {
            let silent = format!("it stopped without a message ({})", run.status);
            return Ok(Err(if run.stderr.is_empty() { silent } else { run.stderr }));
        }
        // The rename publishes a whole build at once. It is no failure if another run won.
        if let (Err(error), false) = (fs::rename(&scratch.0, &folder), folder.is_dir()) {
            return Err(cannot("create", &folder, error));
        }
    }
    Ok(Ok(folder))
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
