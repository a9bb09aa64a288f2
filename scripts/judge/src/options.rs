//! The command line.

use crate::page::{Page, MEGABYTES, SECONDS};
use crate::{language, site, support::text, system::Stream, Result};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fmt::Display, str::FromStr};

/// The options that say what is judged, and how.
const JUDGING: &[&str] = &[
    "--source",
    "--cases",
    "--language",
    "--limits",
    "--time-limit",
    "--memory-limit",
    "--tolerance",
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Run,
    Stress,
    Bench,
}

impl Mode {
    pub fn help(self) -> &'static str {
        match self {
            Mode::Run => include_str!("help/run.txt"),
            Mode::Stress => include_str!("help/stress.txt"),
            Mode::Bench => include_str!("help/bench.txt"),
        }
    }

    fn options(self) -> Vec<&'static str> {
        match self {
            Mode::Run => [JUDGING, &["--explain", "--copy"]].concat(),
            Mode::Stress => [JUDGING, &["--seed", "--rounds", "--save"]].concat(),
            Mode::Bench => vec!["--rounds"],
        }
    }

    /// The message for a mistake in the arguments.
    pub fn misuse(self, mistake: &str) -> String {
        let usage = self.help().lines().next().unwrap_or_default();
        format!("{mistake}\n{usage}\nSee --help for more.")
    }
}

#[derive(Clone, Default)]
pub struct Options {
    pub mode: Mode,
    pub problem: Option<String>,
    pub input: Option<PathBuf>,
    pub source: Option<PathBuf>,
    pub language: Option<String>,
    pub cases: Option<PathBuf>,
    pub save: Option<PathBuf>,
    pub limits: Option<Page>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub tolerance: Option<f64>,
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
        let mut words = typed.iter();
        let mut files = Vec::new();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            let (name, attached) = match text.split_once('=') {
                Some((name, value)) if name.starts_with("--") => (name, Some(value.into())),
                _ => (&text[..], None),
            };
            let is_value = |v: &OsString| !v.is_empty() && !v.to_string_lossy().starts_with("--");
            let value = || {
                let value = attached.or_else(|| words.next().cloned());
                value.filter(is_value).ok_or(format!("{name} needs a value"))
            };
            let is_option = name.starts_with('-') && name != "-";
            match name {
                _ if !is_option && self.problem.is_none() => self.problem = Some(name.into()),
                _ if !is_option => files.push(PathBuf::from(word)),
                _ if !self.mode.options().contains(&name) => {
                    return Err(format!("unknown option {text}"))
                }
                "--source" => self.source = Some(value()?.into()),
                "--language" => self.language = Some(site::entry_name(&value()?.to_string_lossy())),
                "--cases" => self.cases = Some(value()?.into()),
                "--save" => self.save = Some(value()?.into()),
                "--limits" => self.limits = Some(page(&value()?.to_string_lossy())?),
                "--time-limit" => self.time_limit = Some(number(name, value()?, SECONDS)?),
                "--memory-limit" => self.memory_limit = Some(number(name, value()?, MEGABYTES)?),
                "--tolerance" => self.tolerance = Some(number(name, value()?, (0.0, 1.0))?),
                "--seed" => self.seed = Some(number(name, value()?, (0, u64::MAX))?),
                "--rounds" => self.rounds = Some(number(name, value()?, (1, 1_000_000_000))?),
                "--copy" if name == text => self.copy = true,
                "--explain" if name == text => self.explain = true,
                _ => return Err(format!("unknown option {text}")),
            }
        }
        for file in files {
            let is_the_source = self.source.is_none() && is_source(&file);
            match self.mode {
                Mode::Run | Mode::Stress if is_the_source => self.source = Some(file),
                Mode::Stress if self.cases.is_none() && file.is_dir() => self.cases = Some(file),
                Mode::Run if self.input.is_none() => self.input = Some(file),
                _ => return Err(format!("unexpected argument {file:?}")),
            }
        }
        Ok(())
    }

    /// Where the report goes. With a FILE, stdout is for the answer alone.
    pub fn report_stream(&self) -> Stream {
        match self.input {
            Some(_) => Stream::Error,
            None => Stream::Output,
        }
    }

    pub fn check(&self) -> Result<()> {
        let is_for_one = self.source.is_some() || self.cases.is_some() || self.copy;
        if self.problem.is_none() && (is_for_one || self.mode == Mode::Stress) {
            Err("name a problem, such as 2382 or boj-1697".into())
        } else if self.explain && self.input.is_none() {
            Err("--explain needs a problem and an input FILE, or - for stdin".into())
        } else if self.language.is_some() && self.source.is_none() {
            Err("--language needs your SOURCE".into())
        } else if self.input.is_some() && self.cases.is_some() {
            Err("give either an input FILE or --cases, not both".into())
        } else {
            Ok(())
        }
    }
}

/// A file of nothing but numbers is an input, whatever it is called.
fn is_source(file: &Path) -> bool {
    if !language::is_code(file) || !file.is_file() {
        return language::is_code(file);
    }
    let text = text::tidy(&std::fs::read(file).unwrap_or_default());
    text::numbers(&text).map_or(true, |numbers| numbers.is_empty())
}

fn page(typed: &str) -> Result<Page> {
    let form = r#"SECONDS,MB, as in 1,256 or "1 초, 256 MB""#;
    let ranges =
        format!("{} to {} s and {} to {} MB", SECONDS.0, SECONDS.1, MEGABYTES.0, MEGABYTES.1);
    Page::parse(typed).ok_or(format!("--limits expects {form}, within {ranges}, not {typed:?}"))
}

fn number<T: FromStr + PartialOrd + Display>(
    option: &str,
    value: OsString,
    (low, high): (T, T),
) -> Result<T> {
    let parsed = value.to_str().and_then(|text| text.parse().ok());
    let within = parsed.filter(|number| low <= *number && *number <= high);
    within.ok_or(format!("{option} expects a number from {low} to {high}, not {value:?}"))
}

#[test]
fn the_help_names_exactly_the_options_of_its_script() {
    use std::collections::BTreeSet;
    for mode in [Mode::Run, Mode::Stress, Mode::Bench] {
        let words = mode.help().split(|c: char| !c.is_alphabetic() && c != '-');
        let named: BTreeSet<_> = words.filter(|word| word.starts_with("--")).collect();
        assert_eq!(named, mode.options().into_iter().collect());
    }
}
