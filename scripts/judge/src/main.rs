//! The program behind `run.sh`, `stress.sh` and `bench.sh`.
//!
//! source file -> text to submit, and advice -> program -> run -> verdict -> report

/// `println!` that does not panic when stdout is closed or full.
macro_rules! say {
    ($($argument:tt)*) => { crate::terminal::print(format!("{}\n", format_args!($($argument)*)).as_bytes()) };
}

// Each module uses only those that come after it.
mod commands;

mod report;

mod context;

mod problems;

mod exec;

mod toolchain;

mod source;

mod checkout;
mod options;
mod site;

mod language;
mod page;
mod terminal;

#[path = "../../../testdata/support/mod.rs"]
mod support;
mod system;

use checkout::Checkout;
use exec::supervisor;
use options::Options;
use std::ffi::OsString;

/// An error is a message for the user, and exit code 2.
type Result<T> = std::result::Result<T, String>;

/// Whether the run passed.
fn run(arguments: &[OsString]) -> Result<bool> {
    system::catch_signals();
    match arguments {
        [mode, rest @ ..] if mode == supervisor::MODE => supervisor::serve(rest).map(|()| true),
        [mode, root, builds, shell, scripts, typed @ ..] => {
            let [root, builds, scripts] = [root, builds, scripts].map(Into::into);
            let shell = shell.to_string_lossy().into();
            let checkout = Checkout { root, builds, shell, scripts };
            commands::dispatch(Options::parse(mode, typed)?, &checkout)
        }
        _ => Err("start the judge through scripts/run.sh".into()),
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    std::process::exit(match run(&arguments) {
        Ok(accepted) => i32::from(!accepted),
        Err(message) => {
            terminal::note(&format!("error: {message}\n"));
            2
        }
    });
}
