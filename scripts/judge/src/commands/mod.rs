//! What each script does.

mod answer;
mod bench;
mod copy;
mod run;
mod stress;

use crate::options::{Mode, Options};
use crate::problems::{self, Problem};
use crate::{checkout::Checkout, context::Context, Result};

/// Whether everything was accepted.
pub fn dispatch(options: &Options, checkout: &Checkout) -> Result<bool> {
    let numbers = problems::listed(|problem| problem.number().into());
    if options.help {
        let rounds = problems::listed(|problem| problem.rounds.to_string());
        say!(
            "{}",
            options.mode.help().replace("{problems}", &numbers).replace("{rounds}", &rounds)
        );
        return Ok(true);
    }
    let is_for_one = options.source.is_some() || options.cases.is_some() || options.copy;
    let problems = match &options.problem {
        Some(name) => match Problem::named(name) {
            Some(problem) => Ok(vec![problem]),
            None => Err(format!("unknown problem {name:?}; choose {numbers}")),
        },
        None if is_for_one || options.mode == Mode::Stress => {
            Err(format!("name a problem: {numbers}"))
        }
        None => Ok(problems::ALL.to_vec()),
    };
    let problems = problems.map_err(|mistake| options.mode.misuse(&mistake))?;
    let contexts: Vec<_> =
        problems.into_iter().map(|problem| Context { problem, options, checkout }).collect();
    match options.mode {
        Mode::Run => run::run(&contexts),
        Mode::Stress => stress::run(&contexts[0]),
        Mode::Bench => bench::run(&contexts),
    }
}
