//! The program behind `run.sh`, `stress.sh` and `bench.sh`.

/// `println!` that ends the program, rather than panics, when stdout is closed or full.
macro_rules! say {
    ($($argument:tt)*) => { crate::terminal::print(format!("{}\n", format_args!($($argument)*)).as_bytes()) };
}

mod answer;
mod bench;
#[allow(dead_code)]
#[path = "../../../boj-12886/examples/bfs_12886.rs"]
mod bfs_12886;
#[allow(dead_code)]
#[path = "../../../boj-14226/examples/bfs_14226.rs"]
mod bfs_14226;
mod cases;
#[path = "../../../swea-2382/cases/mod.rs"]
mod cases_2382;
mod check;
mod clipboard;
mod diagnosis;
mod language;
mod options;
mod path;
mod problems;
mod program;
mod report;
mod scratch;
mod shrink;
mod site;
mod stress;
mod submission;
mod suggest;
mod supervisor;
#[path = "../../../testdata/support/mod.rs"]
mod support;
mod system;
mod terminal;
mod verdict;

use options::{Mode, Options};
use std::ffi::OsString;

/// An error is a message for the user, and exit code 2.
type Result<T> = std::result::Result<T, String>;

/// Whether everything was accepted.
fn run(arguments: &[OsString]) -> Result<bool> {
    system::catch_signals();
    if arguments.first().map_or(false, |mode| mode == supervisor::MODE) {
        return supervisor::serve(&arguments[1..]).map(|()| true);
    }
    let options = Options::parse(arguments)?;
    if options.help {
        say!("{}", options.mode.help());
        return Ok(true);
    }
    match options.mode {
        Mode::Run => check::run(&options),
        Mode::Stress => stress::run(&options),
        Mode::Bench => bench::run(&options),
    }
}

fn main() {
    std::process::exit(match run(&Vec::from_iter(std::env::args_os().skip(1))) {
        Ok(accepted) => i32::from(!accepted),
        Err(message) => {
            terminal::note(&format!("error: {message}\n"));
            2
        }
    });
}
