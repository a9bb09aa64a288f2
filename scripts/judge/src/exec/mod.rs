//! Builds a submission, runs it under limits, and decides the verdict.

mod build;
pub mod choice;
pub mod comparison;
pub mod guard;
mod program;
mod progress;
pub mod reading;
mod reserve;
mod scratch;
pub mod supervisor;
pub mod verdict;

pub use program::{CompilerOutput, Program, Source};
pub use progress::Progress;
pub use reserve::Reserve;
pub use verdict::{judge, Judged, Verdict};
