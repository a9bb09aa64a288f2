//! What BOJ and SWEA allow.

use crate::{language::Language, problems::Problem, supervisor::Limits};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Boj,
    Swea,
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Site::Boj => "BOJ",
            Site::Swea => "SWEA",
        }
    }

    /// The Java class that must hold `main`.
    pub fn class(self) -> &'static str {
        match self {
            Site::Boj => "Main",
            Site::Swea => "Solution",
        }
    }

    pub fn offers(self, language: Language) -> bool {
        (self, language) != (Site::Swea, Language::Rust)
    }
}

/// BOJ's stack size is unconfirmed, so there the stack may use all the memory.
pub fn limits(problem: &Problem) -> Limits {
    let stack_mb = match problem.site {
        Site::Boj => problem.memory_mb,
        Site::Swea => 1,
    };
    Limits { time: Duration::from_secs(problem.seconds), memory_mb: problem.memory_mb, stack_mb }
}
