//! What each script does.

mod answer;
mod bench;
mod copy;
mod run;
mod stress;

use crate::options::{Mode, Options};
use crate::{checkout::Checkout, context::Context, problems::Problem, Result};
use std::path::PathBuf;

/// Whether the run passed.
pub fn dispatch(mut options: Options, checkout: &Checkout) -> Result<bool> {
    let mode = options.mode;
    if options.help {
        say!("{}", mode.help().trim_end());
        return Ok(true);
    }
    let mut problems = match &options.problem {
        Some(name) => vec![Problem::named(name, checkout).map_err(|why| mode.misuse(&why))?],
        None => Problem::members(checkout),
    };
    if mode == Mode::Bench && options.problem.is_none() {
        problems.retain(|problem| problem.reference.is_some());
    }
    // A folder in FILE's place means `--cases`, unless it only shares its name with a stored case.
    let is_folder = |path: &PathBuf| path.is_dir() && problems[0].stored_input(path).is_none();
    if options.input.as_ref().map_or(false, is_folder) {
        options.cases = options.input.take();
        options.check()?;
    }
    let options = &options;
    let contexts: Vec<_> =
        problems.iter().map(|problem| Context { problem, options, checkout }).collect();
    match (mode, &options.input) {
        (Mode::Run, Some(input)) => answer::run(input, contexts[0]),
        (Mode::Run, None) => run::run(&contexts),
        (Mode::Stress, _) => stress::run(contexts[0]),
        (Mode::Bench, _) => bench::run(&contexts),
    }
}
