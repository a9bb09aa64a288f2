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
pub fn dispatch(options: &Options, checkout: &Checkout) -> Result<bool> {
    if options.help {
        say!("{}", options.mode.help().trim_end());
        return Ok(true);
    }
    let misuse = |why: String| options.mode.misuse(&why);
    let mut problems = match &options.problem {
        Some(name) => vec![Problem::named(name, checkout).map_err(misuse)?],
        None => Problem::members(checkout),
    };
    if options.mode == Mode::Bench && options.problem.is_none() {
        problems.retain(|problem| problem.reference.is_some());
    }
    // A folder in FILE's place means `--cases`, unless it only shares its name with a stored case.
    let mut options = options.clone();
    let is_folder = |path: &PathBuf| path.is_dir() && problems[0].stored_input(path).is_none();
    if options.input.as_ref().map_or(false, is_folder) {
        options.cases = options.input.take();
        options.check().map_err(misuse)?;
    }
    let options = &options;
    let contexts: Vec<_> =
        problems.iter().map(|problem| Context { problem, options, checkout }).collect();
    match (options.mode, &options.input) {
        (Mode::Run, Some(input)) => answer::run(input, contexts[0]),
        (Mode::Run, None) => run::run(&contexts),
        (Mode::Stress, _) => stress::run(contexts[0]),
        (Mode::Bench, _) => bench::run(&contexts),
    }
}
