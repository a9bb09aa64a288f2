//! What BOJ and SWEA allow. All of it comes from third-party notes; see `scripts/README.md`.

use crate::language::Language::{self, *};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Boj,
    Swea,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
}

/// An entry of a site's menu of languages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub name: &'static str,
    pub label: &'static str,
    pub language: Language,
    /// The year of a standard or an edition, or a Java release.
    pub version: u32,
}

const fn entry(name: &'static str, label: &'static str, language: Language, version: u32) -> Entry {
    Entry { name, label, language, version }
}

const RUST: Entry = entry("rust2021", "Rust 2021", Rust, 2021);
const JAVA_8: Entry = entry("java8", "Java 8", Java, 8);
pub const CPYTHON: Entry = entry("python3", "Python 3", Python, 3);
pub const PYPY: Entry = entry("pypy3", "Python (PyPy3)", Python, 3);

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
    /// The first entry for a language is its default.
    pub menu: &'static [Entry],
    /// Macros in C and C++, and system properties in Java.
    pub defines: &'static [&'static str],
    pub source_limit_kb: Option<usize>,
    pub refusals: &'static [Refusal],
}

const BOJ: Rules = Rules {
    name: "BOJ",
    class: "Main",
    menu: &[
        RUST,
        entry("c11", "C11", C, 11),
        entry("c++20", "C++20", Cpp, 20),
        entry("java11", "Java 11", Java, 11),
        CPYTHON,
        PYPY,
    ],
    defines: &["ONLINE_JUDGE", "BOJ"],
    source_limit_kb: None,
    refusals: &[],
};

const SWEA: Rules = Rules {
    name: "SWEA",
    class: "Solution",
    menu: &[entry("c++14", "C++14", Cpp, 14), JAVA_8, PYPY],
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

    /// The entries that take a source in this language, with the default first.
    pub fn entries(self, language: Language) -> Vec<Entry> {
        let language = if (self, language) == (Site::Swea, C) { Cpp } else { language };
        self.rules().menu.iter().copied().filter(|entry| entry.language == language).collect()
    }

    pub fn offers(self, language: Language) -> bool {
        !self.entries(language).is_empty()
    }

    /// Rust is the one language that a site may lack, and is judged all the same.
    pub fn default_entry(self, language: Language) -> Entry {
        self.entries(language).first().copied().unwrap_or(RUST)
    }

    pub fn java_heap(self, limits: Limits) -> String {
        match self {
            Site::Boj => "-Xms1024m -Xmx1920m".into(),
            Site::Swea => format!("-Xms16m -Xmx{}m", limits.memory_mb),
        }
    }

    /// The limits on a problem's page, with the site's allowance for a language.
    pub fn limits(self, entry: Entry, seconds: u64, memory_mb: u64) -> Limits {
        let stack_mb = match self {
            Site::Boj => 512,
            Site::Swea => 1,
        };
        let (seconds, memory_mb) = match (self, entry.language) {
            (_, Rust | C | Cpp) | (Site::Swea, Java) => (seconds, memory_mb),
            (Site::Boj, Java) => (2 * seconds + 1, 2 * memory_mb + 16),
            (Site::Boj, Python) if entry == PYPY => (3 * seconds + 2, 2 * memory_mb + 128),
            (Site::Boj, Python) => (3 * seconds + 2, 2 * memory_mb + 32),
            (Site::Swea, Python) => (3 * seconds, memory_mb),
        };
        Limits { time: Duration::from_secs(seconds), memory_mb, stack_mb }
    }
}
