//! Memory that BOJ counts although the program may never use it, so that no run here shows it.

use crate::site::{Limits, PYPY};
use crate::toolchain::{global_bytes, Tool};
use std::path::Path;

/// What PyPy reserves for each 100,000 of the recursion limit, and the limit at which that stops.
const PYPY_RESERVE_MB: f64 = 125.0;
const PYPY_HIGHEST_LIMIT: u32 = 1_000_000;

#[derive(Clone, Copy)]
enum Cause {
    Arrays,
    RecursionLimit,
}

/// A reserve that does not fit in the memory limit, known or assumed.
#[derive(Clone, Copy)]
pub struct Reserve {
    cause: Cause,
    mb: f64,
    pub limit_mb: u64,
}

impl Reserve {
    /// That of a `text` that was built in `folder`.
    pub fn of_build(tool: &Tool, text: &str, folder: &Path, limits: Limits) -> Option<Reserve> {
        if tool.entry == PYPY {
            return Reserve::on_pypy(tool, text, limits);
        }
        let limit_mb = limits.reserve_mb?;
        let mb = global_bytes(folder)? as f64 / f64::from(1 << 20);
        Reserve { cause: Cause::Arrays, mb, limit_mb }.if_too_large()
    }

    /// That of a Python `text` under PyPy's `limits`. The tool may be any Python.
    pub fn on_pypy(python: &Tool, text: &str, limits: Limits) -> Option<Reserve> {
        let limit_mb = limits.reserve_mb?;
        let depth = python.recursion_limit(text)?.min(PYPY_HIGHEST_LIMIT);
        let mb = PYPY_RESERVE_MB * f64::from(depth) / 100_000.0;
        Reserve { cause: Cause::RecursionLimit, mb, limit_mb }.if_too_large()
    }

    /// Under a limit that the start-up alone breaks, the reserve must be over it by itself.
    fn if_too_large(self) -> Option<Reserve> {
        let start_up_mb = self.start_up_mb();
        let room_mb =
            if start_up_mb < self.limit_mb { self.limit_mb - start_up_mb } else { self.limit_mb };
        (self.mb > room_mb as f64).then_some(self)
    }

    /// What BOJ records for a program that does nothing, rounded down.
    fn start_up_mb(self) -> u64 {
        match self.cause {
            Cause::Arrays => 1,
            Cause::RecursionLimit => 105,
        }
    }

    /// Why a run is an MLE, under a known limit.
    pub fn reason(self) -> String {
        let Reserve { cause, mb, limit_mb } = self;
        let what = match cause {
            Cause::Arrays => format!("the global arrays take {mb:.1} MB, and BOJ counts them even if they are never used"),
            Cause::RecursionLimit => format!("PyPy reserves {mb:.1} MB for the recursion limit, at {PYPY_RESERVE_MB} MB for each 100,000, and BOJ counts that even if it is never used"),
        };
        format!("{what}; with {} MB to start, that is over {limit_mb} MB", self.start_up_mb())
    }

    /// What to say under an assumed limit.
    pub fn warning(self) -> String {
        let mb = self.mb;
        match self.cause {
            Cause::Arrays => {
                format!("the global arrays take {mb:.1} MB, and BOJ counts them in full")
            }
            Cause::RecursionLimit => format!(
                "PyPy reserves {mb:.1} MB for the recursion limit, and BOJ counts that in full"
            ),
        }
    }

    pub fn remedy(self) -> &'static str {
        match self.cause {
            Cause::Arrays => "Make the arrays smaller",
            Cause::RecursionLimit => {
                "Lower the recursion limit, or use Python 3 (--language python3)"
            }
        }
    }
}
