//! The command line.

use crate::{language::Language, support::text, Result};
use std::ffi::{OsStr, OsString};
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
    /// It has gaps for `{problems}` and `{rounds}`.
    pub fn help(self) -> &'static str {
        match self {
            Mode::Run => RUN_HELP,
            Mode::Stress => STRESS_HELP,
            Mode::Bench => BENCH_HELP,
        }
    }

    /// The message for a mistake in the arguments.
    pub fn misuse(self, mistake: &str) -> String {
        let usage = self.help().lines().next().unwrap_or_default();
        format!("{mistake}\n{usage}\nSee --help for more.")
    }
}

#[derive(Default)]
pub struct Options {
    pub mode: Mode,
    pub problem: Option<String>,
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
    pub fn parse(mode: &OsStr, typed: &[OsString]) -> Result<Options> {
        let mode = match mode.to_str() {
            Some("stress") => Mode::Stress,
            Some("bench") => Mode::Bench,
            _ => Mode::Run,
        };
        let help = typed.iter().any(|word| word == "--help" || word == "-h");
        let mut options = Options { mode, help, ..Options::default() };
        if !help {
            let checked = options.read(typed).and_then(|()| options.check());
            checked.map_err(|mistake| mode.misuse(&mistake))?;
        }
        Ok(options)
    }

    fn read(&mut self, typed: &[OsString]) -> Result<()> {
        use Mode::*;
        let mut words = typed.iter();
        let mut files = Vec::new();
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
                _ if self.problem.is_none() => self.problem = Some(name.into()),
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
        if self.explain && self.input.is_none() {
            Err("--explain needs a problem and an input FILE, or - for stdin".into())
        } else if self.input.is_some() && self.cases.is_some() {
            Err("give either an input FILE or --cases, not both".into())
        } else {
            Ok(())
        }
    }
}

/// A file of nothing but numbers is an input, whatever it is called.
fn is_source(file: &Path) -> bool {
    Language::of(file).is_ok() && !holds_only_numbers(file)
}

fn holds_only_numbers(file: &Path) -> bool {
    let bytes = if file.is_file() { std::fs::read(file).unwrap_or_default() } else { Vec::new() };
    text::numbers(&text::tidy(&bytes)).map_or(false, |numbers| !numbers.is_empty())
}

fn number<T>(option: &str, value: OsString, low: T, high: T) -> Result<T>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let parsed = value.to_str().and_then(|text| text.parse().ok());
    let within = parsed.filter(|number| low <= *number && *number <= high);
    within.ok_or(format!("{option} expects a number from {low} to {high}, not {value:?}"))
}
