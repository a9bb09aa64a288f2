//! Builds a source file as its judge would, and runs it.

use crate::language::Language;
use crate::supervisor::{self, Limits, Run};
use crate::support::pairs::read;
use crate::support::text::tidy;
use crate::{options::Options, problems::Problem, scratch::Scratch, terminal, Result};
use std::collections::hash_map::DefaultHasher;
use std::ffi::OsString;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory_mb: 4096, stack_mb: 8 };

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
    pub fn build(source: &Path, problem: &Problem, options: &Options) -> Result<Option<Program>> {
        let language = Language::of(source)?;
        let (text, (tool, version)) = (tidy(&read(source)?), language.tool(problem.site)?);
        let place = options.root.join("target/judge");
        let classes = {
            let own = problem.site.class();
            [own, if own == "Main" { "Solution" } else { "Main" }]
        };
        let compile =
            |class| compile(&text, (&tool, &version), language.recipe(problem.site, class), &place);
        let built = match compile(classes[0])? {
            // javac asks for the file that a public class belongs in.
            Err(message) if message.contains(&format!("{}.java", classes[1])) => {
                compile(classes[1])?
            }
            built => built,
        };
        let limits = crate::site::limits(problem);
        let limits = Limits { time: options.time_limit.unwrap_or(limits.time), ..limits };
        let command = built.and_then(|folder| language.command(&tool, folder, classes, limits));
        match command {
            Ok(command) => {
                let takes_any_input = source == solution(problem, options);
                let if_slow = language.if_slow();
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
pub fn solution(problem: &Problem, options: &Options) -> PathBuf {
    options.root.join(problem.member).join("src/main.rs")
}

/// The file of ours that the problem's judge accepts.
pub fn submission(problem: &Problem, options: &Options) -> PathBuf {
    options.root.join(problem.member).join(problem.submission)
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
        let command = Vec::from_iter(words.map(OsString::from));
        let run = supervisor::run(&command, b"", BUILD_LIMITS, &scratch)?;
        if !run.exit.is(0) {
            let silent = format!("it stopped without a message ({})", run.exit.describe());
            return Ok(Err(if run.stderr.is_empty() { silent } else { run.stderr }));
        }
        scratch.publish(&folder)?;
    }
    Ok(Ok(folder))
}
