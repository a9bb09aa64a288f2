//! Memory that BOJ counts although the program may never use it, so that no run here shows it.

use super::supervisor::Run;
use crate::site::{Limits, PYPY};
use crate::toolchain::{global_bytes, Tool};
use std::path::Path;

/// What PyPy reserves for each 100,000 of the recursion limit, and the limit at which that stops.
const PYPY_RESERVE_MB: f64 = 125.0;
const PYPY_HIGHEST_LIMIT: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Arrays,
    RecursionLimit,
}

/// A reserve, and the memory limit that it counts against, known or assumed.
#[derive(Clone, Copy)]
pub struct Reserve {
    cause: Cause,
    mb: f64,
    pub limit_mb: u64,
}

/// Why a reserve makes a run an MLE, and what to do about that.
pub struct Excess {
    pub reason: String,
    pub remedy: &'static str,
}

impl Reserve {
    /// That of a `text` that was built in `folder`.
    pub fn of_build(tool: &Tool, text: &str, folder: &Path, limits: Limits) -> Option<Reserve> {
        if tool.entry == PYPY {
            return Reserve::on_pypy(tool, text, limits);
        }
        let limit_mb = limits.reserve_limit_mb?;
        let mb = global_bytes(folder)? as f64 / f64::from(1 << 20);
        Some(Reserve { cause: Cause::Arrays, mb, limit_mb })
    }

    /// That of a Python `text` under PyPy's `limits`. The tool may be any Python.
    pub fn on_pypy(python: &Tool, text: &str, limits: Limits) -> Option<Reserve> {
        let limit_mb = limits.reserve_limit_mb?;
        let depth = python.recursion_limit(text)?.min(PYPY_HIGHEST_LIMIT);
        let mb = PYPY_RESERVE_MB * f64::from(depth) / 100_000.0;
        Some(Reserve { cause: Cause::RecursionLimit, mb, limit_mb })
    }

    /// Whether it leaves no room to start. Under a limit that the start-up alone breaks, the reserve
    /// must be over it by itself.
    pub fn is_too_large(self) -> bool {
        let start_up_mb = self.start_up_mb();
        let room_mb =
            if start_up_mb < self.limit_mb { self.limit_mb - start_up_mb } else { self.limit_mb };
        self.mb > room_mb as f64
    }

    /// What BOJ records for a program that does nothing, rounded down.
    fn start_up_mb(self) -> u64 {
        match self.cause {
            Cause::Arrays => 1,
            Cause::RecursionLimit => 105,
        }
    }

    /// How it takes a run over the limit, if it does.
    pub fn excess(self, run: &Run) -> Option<Excess> {
        let Reserve { cause, mb, limit_mb } = self;
        if self.is_too_large() {
            let remedy = match cause {
                Cause::Arrays => "Make the arrays smaller",
                Cause::RecursionLimit => "Lower the recursion limit",
            };
            let start_up = format!("{} MB to start", self.start_up_mb());
            return Some(Excess { reason: self.reason(&start_up), remedy });
        }
        // The peak already holds this machine's start-up, and the part of the arrays that is used.
        // If it is over the limit by itself, the reserve is not to blame.
        let peak_mb = run.usage.memory_mb();
        let room_mb = limit_mb as f64 - peak_mb;
        if cause == Cause::RecursionLimit && room_mb >= 0.0 && mb > room_mb {
            let reason = self.reason(&format!("the {peak_mb:.1} MB that the run used"));
            return Some(Excess { reason, remedy: "Use less memory or lower the recursion limit" });
        }
        None
    }

    /// Says that it does not fit in the limit together with the `other` memory.
    fn reason(self, other: &str) -> String {
        let Reserve { cause, mb, limit_mb } = self;
        let sum = format!("with {other}, that is over {limit_mb} MB");
        match cause {
            Cause::Arrays => format!("the global arrays take {mb:.1} MB, and BOJ counts them even if they are never used; {sum}"),
            Cause::RecursionLimit => format!("PyPy reserves {mb:.1} MB for the recursion limit, at {PYPY_RESERVE_MB} MB for each 100,000, and BOJ counts that even if it is never used; {sum}"),
        }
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
}
