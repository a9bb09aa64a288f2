//! What BOJ and SWEA allow. All of it comes from third-party notes; see `scripts/README.md`.

use crate::language::Language::{self, *};
use crate::page::{Page, NO_EXTRA_MEMORY, NO_EXTRA_TIME};
use crate::Result;
use std::time::Duration;

/// On a BOJ page with at most this much memory, what a program starts with can decide the verdict.
const TIGHT_PAGE_MB: u64 = 64;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_mb: u64,
    /// The limit on global arrays or PyPy's reserve, where the site counts them even if untouched.
    pub reserve_limit_mb: Option<u64>,
    /// Whether `memory_mb` has been raised by what the C++ library takes.
    pub covers_cpp_library: bool,
}

/// An entry of a site's menu of languages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    /// As `--language` takes it, and as the site shows it.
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

/// Something that a site does not take in a source: its languages, its name, its tokens unless it is
/// an import, and how sure that is, as a phrase that follows the site's name.
pub type Refusal = (&'static [Language], &'static str, &'static str, &'static str);

const SYSTEM_CALL: &str = "refuses system calls";
const TWO_REPORTS: &str = "refuses it, by two reports; input() and print() are enough";
const ONE_REPORT: &str = "may refuse it, though only one report says so";

const SWEA_REFUSALS: [Refusal; 11] = [
    (&[C, Cpp], "system()", "system (", SYSTEM_CALL),
    (&[C, Cpp], "popen()", "popen (", SYSTEM_CALL),
    (&[C, Cpp], "fork() and exec()", "fork|execl|execlp|execv|execve|execvp (", SYSTEM_CALL),
    (&[Java], "Runtime.exec", "getRuntime ( ) . exec", SYSTEM_CALL),
    (&[Java], "ProcessBuilder", "ProcessBuilder (", SYSTEM_CALL),
    (&[Python], "import subprocess", "", SYSTEM_CALL),
    (&[Python], "import sys", "", TWO_REPORTS),
    (&[Python], "import os", "", ONE_REPORT),
    (&[Python], "open", "open (", ONE_REPORT),
    (&[Python], "eval", "eval", ONE_REPORT),
    (&[Python], "re.compile", "re . compile", ONE_REPORT),
];

/// How a site builds and runs what it is sent.
#[derive(PartialEq, Eq)]
pub struct Site {
    pub name: &'static str,
    /// The Java class that must hold `main`.
    pub class: &'static str,
    /// The first entry for a language is its default.
    pub menu: &'static [Entry],
    /// The minor version of its Python 3, where that is known.
    pub python: Option<u32>,
    /// The same for its Rust 1 before edition 2024, and when that was so.
    pub rust: Option<(u32, &'static str)>,
    /// Macros in C and C++, and system properties in Java.
    pub defines: &'static [&'static str],
    /// Variables that make a run here behave as on the site's machine.
    pub environment: &'static [(&'static str, &'static str)],
    pub source_limit_kb: Option<usize>,
    pub refusals: &'static [Refusal],
}

pub static BOJ: &Site = &Site {
    name: "BOJ",
    class: "Main",
    menu: &[
        RUST,
        entry("rust2018", "Rust 2018", Rust, 2018),
        entry("rust2024", "Rust 2024", Rust, 2024),
        entry("c11", "C11", C, 11),
        entry("c99", "C99", C, 99),
        entry("c++20", "C++20", Cpp, 20),
        entry("c++17", "C++17", Cpp, 17),
        entry("c++14", "C++14", Cpp, 14),
        entry("c++11", "C++11", Cpp, 11),
        entry("java11", "Java 11", Java, 11),
        entry("java15", "Java 15", Java, 15),
        JAVA_8,
        CPYTHON,
        PYPY,
    ],
    python: None,
    rust: Some((73, "June 2025")),
    defines: &["ONLINE_JUDGE", "BOJ"],
    // PyPy leaves garbage until the heap is eight times its nursery, which it would size by the
    // user's processor. BOJ's processor has 25,600 KB of cache, and PyPy takes half of that.
    environment: &[("PYPY_GC_NURSERY", "12800KB")],
    source_limit_kb: None,
    refusals: &[],
};

pub static SWEA: &Site = &Site {
    name: "SWEA",
    class: "Solution",
    menu: &[entry("c++14", "C++14", Cpp, 14), JAVA_8, PYPY],
    python: Some(7),
    rust: None,
    defines: &[], // Nobody has confirmed ONLINE_JUDGE, so a program must not rely on it.
    environment: &[], // Its processor is not known.
    source_limit_kb: Some(100),
    refusals: &SWEA_REFUSALS,
};

/// The name of the entry that was typed, by its name or by its label.
pub fn entry_name(typed: &str) -> String {
    let mut entries = BOJ.menu.iter().chain(SWEA.menu);
    let labelled = entries.find(|entry| entry.label.eq_ignore_ascii_case(typed));
    labelled.map_or(typed, |entry| entry.name).to_lowercase()
}

/// The limit here that leaves a program about the room that it has on a tight BOJ page. The figures
/// err on the generous side, since machines differ, and a false MLE is worse than a missed one.
fn for_tight_page(mb: u64, entry: Entry, has_allowance: bool) -> u64 {
    match entry.language {
        // These start with more here.
        Java => mb + 30,
        Cpp => mb + 2,
        // These start with less here, and the difference comes out of BOJ's allowance, if any.
        // BOJ gives Rust 16 MB more, and starts it with 11 MB more.
        Rust if has_allowance => mb + 5,
        Python if has_allowance && entry == CPYTHON => mb - 15,
        // C starts alike, and what PyPy starts with depends on the machine.
        C | Rust | Python => mb,
    }
}

impl Site {
    /// The entries that take a source in this language, with the default first. A `.c` file also takes
    /// those of C++: it may hold C++, and SWEA has no C.
    pub fn entries(&self, language: Language) -> Vec<Entry> {
        let fits =
            |entry: &Entry| entry.language == language || language == C && entry.language == Cpp;
        self.menu.iter().copied().filter(fits).collect()
    }

    /// Rust is the one language that a site may lack, and is judged all the same.
    pub fn default_entry(&self, language: Language) -> Entry {
        self.entries(language).first().copied().unwrap_or(RUST)
    }

    /// The entry that `--language` names.
    pub fn entry(&self, name: &str, language: Language) -> Result<Entry> {
        let site = self.name;
        let entries = self.entries(language);
        let names: Vec<_> = entries.iter().map(|entry| entry.name).collect();
        let choices = if names.is_empty() { "nothing".into() } else { names.join(", ") };
        let found = entries.into_iter().find(|entry| entry.name == name);
        found.ok_or(format!(
            "--language {name} does not fit this file; for it, {site} offers {choices}"
        ))
    }

    pub fn java_heap(&self, limits: Limits) -> String {
        let (start, least) = if self == BOJ { (1024, 1920) } else { (16, 16) };
        format!("-Xms{start}m -Xmx{}m", limits.memory_mb.max(least))
    }

    /// The limits for a language, from those on a problem's page. Without them, those of our three
    /// problems are assumed. SWEA's page has the language's own already.
    pub fn limits(&self, entry: Entry, page: Option<&Page>, exact_mb: Option<u64>) -> Limits {
        let (seconds, mb) = match (page, entry.language) {
            (Some(page), _) => (page.seconds, page.mb),
            _ if self == BOJ => (2.0, 512),
            (_, Python) => (15.0, 256),
            _ => (5.0, 256),
        };
        let (allowed_seconds, allowed_mb) = match entry.language {
            _ if self == SWEA => (seconds, mb),
            Rust | C | Cpp => (seconds, mb),
            Java => (2.0 * seconds + 1.0, 2 * mb + 16),
            Python if entry == PYPY => (3.0 * seconds + 2.0, 2 * mb + 128),
            Python => (3.0 * seconds + 2.0, 2 * mb + 32),
        };
        let says = |note| page.map_or(false, |page| page.says(note));
        let seconds = if says(NO_EXTRA_TIME) { seconds } else { allowed_seconds };
        let has_allowance = !says(NO_EXTRA_MEMORY);
        let mut memory_mb = if has_allowance { allowed_mb } else { mb };
        let is_adjusted = self == BOJ && mb <= TIGHT_PAGE_MB && exact_mb.is_none();
        if is_adjusted {
            memory_mb = for_tight_page(memory_mb, entry, has_allowance);
        }
        let memory_mb = exact_mb.unwrap_or(memory_mb);
        let stack_mb = match entry.language {
            _ if self == SWEA => 1,
            Rust | C | Cpp => memory_mb,
            Java | Python => 512,
        };
        let reserve_limit_mb = match entry.language {
            _ if self == SWEA => None,
            C | Cpp => Some(exact_mb.unwrap_or(mb)),
            Python if entry == PYPY => Some(memory_mb),
            Rust | Java | Python => None,
        };
        let covers_cpp_library = is_adjusted && entry.language == Cpp;
        let time = Duration::from_secs_f64(seconds);
        Limits { time, memory_mb, stack_mb, output_mb: 8, reserve_limit_mb, covers_cpp_library }
    }
}

#[test]
fn only_a_tight_boj_page_gets_the_difference_in_start_up_memory() {
    for (site, language, page, exact_mb, memory_mb) in [
        (BOJ, Cpp, "1,2", None, 4),
        (BOJ, Cpp, "1,64", None, 66),
        (BOJ, Cpp, "1,65", None, 65),
        (BOJ, Cpp, "1,4 (추가 메모리 없음)", None, 6),
        (BOJ, Cpp, "1,4", Some(3), 3),
        (BOJ, Java, "1,4", None, 54),
        (BOJ, Java, "1,64", None, 174),
        (BOJ, Java, "1,65", None, 146),
        (BOJ, Java, "1,16 (추가 메모리 없음)", None, 46),
        (BOJ, Java, "1,4", Some(9), 9),
        (BOJ, C, "1,4", None, 4),
        (BOJ, Rust, "1,4", None, 9),
        (BOJ, Rust, "1,64", None, 69),
        (BOJ, Rust, "1,65", None, 65),
        (BOJ, Rust, "1,16 (추가 메모리 없음)", None, 16),
        (BOJ, Rust, "1,4", Some(3), 3),
        (BOJ, Python, "1,1", None, 19),
        (BOJ, Python, "1,4", None, 25),
        (BOJ, Python, "1,64", None, 145),
        (BOJ, Python, "1,65", None, 162),
        (BOJ, Python, "1,4 (추가 메모리 없음)", None, 4),
        (BOJ, Python, "1,64 (추가 메모리 없음)", None, 64),
        (BOJ, Python, "1,4", Some(40), 40),
        (SWEA, Rust, "1,64", None, 64),
        (SWEA, Cpp, "1,64", None, 64),
        (SWEA, Java, "1,64", None, 64),
    ] {
        let entry = site.default_entry(language);
        let limits = site.limits(entry, Page::parse(page).as_ref(), exact_mb);
        assert_eq!(limits.memory_mb, memory_mb, "{} {} {page}", site.name, entry.name);
    }
    assert_eq!(BOJ.limits(PYPY, Page::parse("1,4").as_ref(), None).memory_mb, 136);
}

#[test]
fn the_native_stack_on_boj_is_the_final_memory_limit() {
    for (site, language, page, exact_mb, stack_mb) in [
        (BOJ, Rust, "1,4", None, 9),
        (BOJ, Rust, "1,4 (추가 메모리 없음)", None, 4),
        (BOJ, Rust, "1,4", Some(3), 3),
        (BOJ, Cpp, "1,4", None, 6),
        (BOJ, Cpp, "1,128", None, 128),
        (BOJ, C, "1,4", None, 4),
        (BOJ, Java, "1,4", None, 512),
        (BOJ, Python, "1,4", Some(40), 512),
        (SWEA, Cpp, "1,64", Some(40), 1),
    ] {
        let entry = site.default_entry(language);
        let limits = site.limits(entry, Page::parse(page).as_ref(), exact_mb);
        assert_eq!(limits.stack_mb, stack_mb, "{} {} {page}", site.name, entry.name);
    }
}
