//! The command line.

use crate::{language::Language, support::text};
use crate::{
    problems::{self, Problem},
    Result,
};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const RUN_HELP: &str = "\
Usage: scripts/run.sh [PROBLEM [SOURCE] [FILE|-]] [OPTIONS]

Judges every submission file on its cases, or only those of PROBLEM:
{problems}, with or without its boj- or swea-. With SOURCE, your own
.rs, .cpp, .c, .java or .py, judges that instead. With FILE, the name of a stored
case, or - for stdin, prints the answer for that one input.

  --source SOURCE       the same as SOURCE alone
  --cases DIR           use NAME.in + NAME.out, or SWEA's input.txt + output.txt
  --time-limit SECONDS  use exactly this limit, whatever the language
  --explain             with FILE, show how the textbook method gets the answer
  --copy                put the text to submit on the clipboard; beside SOURCE,
                        FILE or --cases, only if that run passes

Exits 0 if all is accepted, 1 on any other verdict, and 2 on wrong usage or a
missing compiler. It is not a sandbox: run only code that you trust.";

const STRESS_HELP: &str = "\
Usage: scripts/stress.sh PROBLEM [SOURCE] [OPTIONS]

Compares a solution with the textbook method on judge-legal inputs, then runs the
stored cases, and saves the first input that it gets wrong. PROBLEM is
{problems}. SOURCE is your own .rs, .cpp, .c, .java or .py (default: ours).

  --source SOURCE       the same as SOURCE alone
  --cases DIR           start with these cases, and shrink the first that fails
  --seed N              which random inputs to try (default: 1)
  --rounds N            how many of them (default: {rounds})
  --save DIR            where to save (default: target/counterexamples/PROBLEM)
  --time-limit SECONDS  use exactly this limit, whatever the language

Exits 0 if they always agree, 1 if not, and 2 on wrong usage or a missing compiler.";

const BENCH_HELP: &str = "\
Usage: scripts/bench.sh [PROBLEM] [--rounds N]

Builds every program as its judge would, checks that their answers agree, and times
whole processes, interleaved. Each runs N times (default: 101), slow ones fewer.";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Run,
    Stress,
    Bench,
}

impl Mode {
    pub fn help(self) -> String {
        let text = match self {
            Mode::Run => RUN_HELP,
            Mode::Stress => STRESS_HELP,
            Mode::Bench => BENCH_HELP,
        };
        let rounds = problems::listed(|problem| problem.rounds.to_string());
        text.replace("{problems}", &numbers()).replace("{rounds}", &rounds)
    }
}

#[derive(Default)]
pub struct Options {
    pub mode: Mode,
    /// The checkout, as an absolute path.
    pub root: PathBuf,
    /// Where builds are kept, as an absolute path.
    pub builds: PathBuf,
    /// For the commands that we suggest: what must go before a script, and its folder as typed.
    pub shell: String,
    pub scripts: PathBuf,
    pub problem: Option<&'static Problem>,
    pub input: Option<PathBuf>,
    pub source: Option<PathBuf>,
    pub cases: Option<PathBuf>,
    pub save: Option<PathBuf>,
    pub time_limit: Option<Duration>,
    pub seed: Option<u64>,
    pub rounds: Option<usize>,
    pub copy: bool,
    pub explain: bool,
    pub help: bool,
}

impl Options {
    /// `arguments` are the mode, the four that follow it in `Options`, and then whatever the user typed.
    pub fn parse(arguments: &[OsString]) -> Result<Options> {
        let (mode, root, builds, shell, scripts, typed) = match arguments {
            [mode, root, builds, shell, scripts, typed @ ..] => (
                mode.to_str(),
                root.into(),
                builds.into(),
                shell.to_string_lossy().into(),
                scripts.into(),
                typed,
            ),
            _ => return Err("start the judge through scripts/run.sh".into()),
        };
        let mode = match mode {
            Some("stress") => Mode::Stress,
            Some("bench") => Mode::Bench,
            _ => Mode::Run,
        };
        let mut options = Options { mode, root, builds, shell, scripts, ..Options::default() };
        options.help = typed.iter().any(|word| word == "--help" || word == "-h");
        if !options.help {
            let help = mode.help();
            let usage = help.lines().next().unwrap_or_default();
            let checked = options.read(typed).and_then(|()| options.check());
            checked.map_err(|mistake| format!("{mistake}\n{usage}\nSee --help for more."))?;
        }
        Ok(options)
    }

    fn read(&mut self, typed: &[OsString]) -> Result<()> {
        use Mode::*;
        let (mut words, mut files) = (typed.iter(), Vec::new());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let (name, attached) = match text.split_once('=') {
                Some((name, value)) if name.starts_with("--") => (name, Some(value.into())),
                _ => (&text[..], None),
            };
            let value = || -> Result<OsString> {
                let value = attached.or_else(|| words.next().cloned());
                let is_value =
                    |v: &OsString| !v.is_empty() && !v.to_string_lossy().starts_with("--");
                value.filter(is_value).ok_or(format!("{name} needs a value"))
            };
            match (name, self.mode) {
                ("--source", Run | Stress) => self.source = Some(value()?.into()),
                ("--cases", Run | Stress) => self.cases = Some(value()?.into()),
                ("--save", Stress) => self.save = Some(value()?.into()),
                ("--time-limit", Run | Stress) => {
                    let seconds = number(name, value()?, 0.001, 86_400.0)?;
                    self.time_limit = Some(Duration::from_secs_f64(seconds));
                }
                ("--seed", Stress) => self.seed = Some(number(name, value()?, 0, u64::MAX)?),
                ("--rounds", Stress | Bench) => {
                    self.rounds = Some(number(name, value()?, 1, 1_000_000_000)?);
                }
                ("--copy", Run) if name == text => self.copy = true,
                ("--explain", Run) if name == text => self.explain = true,
                _ if name.starts_with('-') && name != "-" => {
                    return Err(format!("unknown option {text}"))
                }
                _ if self.problem.is_none() => {
                    let unknown = format!("unknown problem {name:?}; choose {}", numbers());
                    self.problem = Some(Problem::named(name).ok_or(unknown)?);
                }
                _ => files.push(PathBuf::from(word)),
            }
        }
        for file in files {
            match self.mode {
                Run | Stress if self.source.is_none() && is_source(&file) => {
                    self.source = Some(file)
                }
                Run if self.input.is_none() => self.input = Some(file),
                _ => return Err(format!("unexpected argument {file:?}")),
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let for_one = self.source.is_some() || self.cases.is_some() || self.copy;
        if self.problem.is_none() && (for_one || self.mode == Mode::Stress) {
            Err(format!("name a problem: {}", numbers()))
        } else if self.explain && self.input.is_none() {
            Err("--explain needs a problem and an input FILE, or - for stdin".into())
        } else if self.input.is_some() && self.cases.is_some() {
            Err("give either an input FILE or --cases, not both".into())
        } else {
            Ok(())
        }
    }

    /// Our Rust solution.
    pub fn solution(&self, problem: &Problem) -> PathBuf {
        self.root.join(problem.member).join("src/main.rs")
    }

    /// The file of ours that the problem's site accepts.
    pub fn submission(&self, problem: &Problem) -> PathBuf {
        self.root.join(problem.member).join(problem.submission)
    }

    /// The problem that was named, or else all of them.
    pub fn problems(&self) -> Vec<&'static Problem> {
        self.problem.map_or(problems::ALL.to_vec(), |problem| vec![problem])
    }
}

/// A file of nothing but numbers is an input, whatever it is called.
fn is_source(file: &Path) -> bool {
    let is_input = || {
        let bytes = if file.is_file() { std::fs::read(file).ok()? } else { return None };
        text::numbers(&text::tidy(&bytes)).filter(|numbers| !numbers.is_empty())
    };
    Language::of(file).is_ok() && is_input().is_none()
}

fn numbers() -> String {
    problems::listed(|problem| problem.number().into())
}

fn number<T>(option: &str, value: OsString, low: T, high: T) -> Result<T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let parsed = value.to_str().and_then(|text| text.parse().ok());
    let within = parsed.filter(|number| low <= *number && *number <= high);
    within.ok_or(format!("{option} expects a number from {low} to {high}, not {value:?}"))
}
