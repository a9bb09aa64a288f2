//! The three problems and what their judges allow.

use crate::supervisor::Limits;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Emoticon,
    Stones,
    Microbes,
}

impl Problem {
    pub const ALL: [Problem; 3] = [Problem::Emoticon, Problem::Stones, Problem::Microbes];

    /// From `swea-2382` or `2382`, or the `swea-2382/` that tab completion gives.
    pub fn named(name: &str) -> Option<Problem> {
        let name = name.trim_end_matches('/').to_lowercase();
        Problem::ALL
            .into_iter()
            .find(|problem| name == problem.member() || name == problem.number())
    }

    pub fn member(self) -> &'static str {
        match self {
            Problem::Emoticon => "boj-14226",
            Problem::Stones => "boj-12886",
            Problem::Microbes => "swea-2382",
        }
    }

    pub fn number(self) -> &'static str {
        self.member().trim_start_matches(|c: char| !c.is_ascii_digit())
    }

    pub fn on_swea(self) -> bool {
        self == Problem::Microbes
    }

    /// BOJ's stack size is unconfirmed, so there the stack may use all the memory.
    pub fn limits(self) -> Limits {
        let (seconds, memory_mb, stack_mb) =
            if self.on_swea() { (5, 256, 1) } else { (2, 512, 512) };
        Limits { time: Duration::from_secs(seconds), memory_mb, stack_mb }
    }
}
