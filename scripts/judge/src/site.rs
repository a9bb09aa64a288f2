//! What BOJ and SWEA allow. All of it comes from third-party notes; see `scripts/README.md`.

use crate::language::Language::{self, *};
use crate::{problems::Problem, supervisor::Limits};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Boj,
    Swea,
}

/// Something that a site does not take in a source.
pub struct Refusal {
    pub languages: &'static [Language],
    pub name: &'static str,
    /// Its tokens. An import needs none, because its name says it all.
    pub pattern: &'static str,
    /// How sure that is, as a phrase that follows the site's name.
    pub evidence: &'static str,
}

const SYSTEM_CALL: &str = "refuses system calls";
const TWO_REPORTS: &str = "refuses it, by two reports; input() and print() are enough";
const ONE_REPORT: &str = "may refuse it, though only one report says so";

const SWEA_REFUSALS: [Refusal; 11] = [
    refusal(&[C, Cpp], "system()", "system (", SYSTEM_CALL),
    refusal(&[C, Cpp], "popen()", "popen (", SYSTEM_CALL),
    refusal(&[C, Cpp], "fork() and exec()", "fork|execl|execlp|execv|execve|execvp (", SYSTEM_CALL),
    refusal(&[Java], "Runtime.exec", "getRuntime ( ) . exec", SYSTEM_CALL),
    refusal(&[Java], "ProcessBuilder", "ProcessBuilder (", SYSTEM_CALL),
    refusal(&[Python], "import subprocess", "", SYSTEM_CALL),
    refusal(&[Python], "import sys", "", TWO_REPORTS),
    refusal(&[Python], "import os", "", ONE_REPORT),
    refusal(&[Python], "open", "open (", ONE_REPORT),
    refusal(&[Python], "eval", "eval", ONE_REPORT),
    refusal(&[Python], "re.compile", "re . compile", ONE_REPORT),
];

const fn refusal(
    languages: &'static [Language],
    name: &'static str,
    pattern: &'static str,
    evidence: &'static str,
) -> Refusal {
    Refusal { languages, name, pattern, evidence }
}

/// How a site builds and runs what it is sent.
pub struct Rules {
    pub name: &'static str,
    /// The Java class that must hold `main`.
    pub class: &'static str,
    pub java_release: u32,
    pub cpp_standard: u32,
    pub compiles_c_as_cpp: bool,
    pub offers_rust: bool,
    pub offers_cpython: bool,
    /// Macros in C and C++, and system properties in Java.
    pub defines: &'static [&'static str],
    pub source_limit_kb: Option<usize>,
    pub refusals: &'static [Refusal],
}

const BOJ: Rules = Rules {
    name: "BOJ",
    class: "Main",
    java_release: 11,
    cpp_standard: 20,
    compiles_c_as_cpp: false,
    offers_rust: true,
    offers_cpython: true,
    defines: &["ONLINE_JUDGE", "BOJ"],
    source_limit_kb: None,
    refusals: &[],
};

const SWEA: Rules = Rules {
    name: "SWEA",
    class: "Solution",
    java_release: 8,
    cpp_standard: 14,
    compiles_c_as_cpp: true,
    offers_rust: false,
    offers_cpython: false,
    defines: &[], // Nobody has confirmed ONLINE_JUDGE, so a program must not rely on it.
    source_limit_kb: Some(100),
    refusals: &SWEA_REFUSALS,
};

impl Site {
    pub fn rules(self) -> &'static Rules {
        match self {
            Site::Boj => &BOJ,
            Site::Swea => &SWEA,
        }
    }

    pub fn offers(self, language: Language) -> bool {
        language != Rust || self.rules().offers_rust
    }

    pub fn java_heap(self, limits: Limits) -> String {
        match self {
            Site::Boj => "-Xms1024m -Xmx1920m".into(),
            Site::Swea => format!("-Xms16m -Xmx{}m", limits.memory_mb),
        }
    }
}

pub fn limits(problem: &Problem, language: Language, is_pypy: bool) -> Limits {
    let Problem { seconds, memory_mb, site, .. } = *problem;
    let (seconds, memory_mb) = match (site, language) {
        (_, Rust | C | Cpp) | (Site::Swea, Java) => (seconds, memory_mb),
        (Site::Boj, Java) => (2 * seconds + 1, 2 * memory_mb + 16),
        (Site::Boj, Python) => (3 * seconds + 2, 2 * memory_mb + if is_pypy { 128 } else { 32 }),
        (Site::Swea, Python) => (3 * seconds, memory_mb),
    };
    let stack_mb = match site {
        Site::Boj => 512, // Java's. The native size is unconfirmed.
        Site::Swea => 1,
    };
    Limits { time: Duration::from_secs(seconds), memory_mb, stack_mb }
}
