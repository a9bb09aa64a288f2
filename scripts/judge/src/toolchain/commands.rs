//! The commands that build and run a source as its site does.

use super::{number_after, standard_flag, Tool};
use crate::{language::Language::*, site::Limits, system};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Verdict,
    /// To see output that a crash or a time-out would lose in a buffer.
    Unbuffered,
    /// To find the line of a bad index and the like.
    Sanitized,
    /// To time C++ as a site might build it.
    Unoptimised,
}

#[derive(Hash)]
pub struct BuildPlan {
    /// The name that the source is given.
    pub file: String,
    /// Other files that the build needs, with their texts.
    pub helpers: Vec<(String, &'static str)>,
    /// For the tool. No argument has a space in it.
    pub arguments: String,
}

const SANITIZERS: &str =
    "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// In C, an `inline` function links only if every call is inlined, and at `-O0` none is. The first
/// flag makes it an ordinary function, and the second does so for the spelling `__inline`.
const NO_INLINE: &str = "-Dinline= -fgnu89-inline";
/// What Clang refuses, and the sites' GCC 10 only warns about.
const CLANG_ERRORS: &str = "c++11-narrowing implicit-function-declaration implicit-int incompatible-pointer-types incompatible-function-pointer-types int-conversion return-type";
/// Whatever the system's language and code page are, Java speaks English in UTF-8.
const PLAIN_JAVA: &str = "-Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Duser.language=en -XX:-UsePerfData";
/// Keeps a `StackOverflowError` in sight. By default its trace has 1024 lines, and from JDK 9 on a
/// search for reserved pages takes gigabytes, which would make it an MLE.
const PLAIN_OVERFLOW: &str =
    "-XX:MaxJavaStackTraceDepth=30 -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";

/// The name of the file that a build of Rust, C or C++ makes.
pub fn executable() -> String {
    format!("Main{EXE_SUFFIX}")
}

impl Tool {
    /// Whether a build for this purpose differs from the one for the verdict.
    pub fn can_serve(&self, purpose: Purpose) -> bool {
        matches!(self.entry.language, C | Cpp)
            || self.entry.language == Python && purpose == Purpose::Unbuffered
    }

    pub fn plan(&self, purpose: Purpose, limits: Limits) -> BuildPlan {
        let (file, arguments) = match self.entry.language {
            C | Cpp => return self.native_plan(purpose, limits),
            Rust => {
                let stack = match system::stack_flag(limits.stack_mb, cfg!(target_env = "msvc")) {
                    Some(flag) if cfg!(target_env = "msvc") => format!("-Clink-arg={flag}"),
                    Some(flag) => format!("-Clink-arg=-Wl,{flag}"),
                    None => String::new(),
                };
                let flags = format!("--edition {} -O {stack}", self.standard);
                ("Main.rs".into(), format!("{flags} -o {} Main.rs", executable()))
            }
            Java => {
                let file = format!("{}.java", self.site.class);
                let plain = PLAIN_JAVA.replace(' ', " -J");
                // JDK 8 has no --release, and needs none.
                let release = match self.jdk() > self.entry.version {
                    true => format!("--release {} -Xlint:-options", self.entry.version),
                    false => String::new(),
                };
                let arguments = format!("-J{plain} {release} -encoding UTF-8 -cp . -d . {file}");
                (file, arguments)
            }
            Python => ("Main.py".into(), "-Xutf8 -m py_compile Main.py".into()),
        };
        BuildPlan { file, helpers: Vec::new(), arguments }
    }

    fn native_plan(&self, purpose: Purpose, limits: Limits) -> BuildPlan {
        let is_msvc = self.version.contains("windows-msvc");
        let file = if self.entry.language == C { "Main.c" } else { "Main.cpp" };
        let mut helpers = vec![("fallback/bits/stdc++.h".into(), include_str!("stdc++.h"))];
        let mut words = vec![standard_flag(self.entry.language, self.standard)];
        // Without -pipe, GCC writes an assembly file that can be many times the size of the program.
        words.push(format!("-Wall -pipe -idirafter fallback {file}"));
        words.push(match purpose {
            Purpose::Verdict | Purpose::Unbuffered => "-O2".into(),
            Purpose::Sanitized if self.entry.language == C => format!("{SANITIZERS} {NO_INLINE}"),
            Purpose::Sanitized => SANITIZERS.into(),
            Purpose::Unoptimised => "-O0".into(),
        });
        words.extend(self.site.defines.iter().map(|name| format!("-D{name}")));
        if purpose == Purpose::Unbuffered {
            let name = file.replace("Main", "unbuffered");
            helpers.push((name.clone(), include_str!("unbuffered.c")));
            words.push(name);
        }
        if self.version.contains("clang") {
            words.extend(CLANG_ERRORS.split(' ').map(|name| format!("-Wno-error={name}")));
            words.push("-Wconditional-uninitialized".into()); // GCC has its equivalent in -Wall.
        } else if self.entry.language == C && number_after(&self.macros, "__GNUC__ ") >= Some(14) {
            words.push("-fpermissive".into()); // The same for a newer GCC.
        }
        if !is_msvc {
            // MinGW's own DLLs are often not on PATH, or are there in Git's other version.
            words.push(if cfg!(windows) { "-lm -static" } else { "-lm" }.into());
        }
        if cfg!(target_os = "linux") && self.entry.language == Cpp {
            // A program that only uses stdio loads the C++ library exactly where its limit covers
            // that. Compilers differ in their default, and other systems' linkers may refuse these.
            let flag = if limits.covers_cpp_library { "--no-as-needed" } else { "--as-needed" };
            words.push(format!("-Wl,{flag}"));
        }
        let stack_flag = system::stack_flag(limits.stack_mb, is_msvc);
        words.extend(stack_flag.map(|flag| format!("-Wl,{flag}")));
        let arguments = format!("{} -o {}", words.join(" "), executable());
        BuildPlan { file: file.into(), helpers, arguments }
    }

    /// The command that runs what was built in `folder`, from a folder beside it.
    pub fn command(&self, folder: &Path, purpose: Purpose, limits: Limits) -> Vec<OsString> {
        match self.entry.language {
            Rust | C | Cpp => vec![folder.join(executable()).into()],
            Python => {
                let flags = if purpose == Purpose::Unbuffered { "-Bu" } else { "-B" };
                let words = [&self.path[..], "-Xutf8", flags].into_iter().map(OsString::from);
                words.chain([folder.join("Main.py").into()]).collect()
            }
            Java => {
                let defines: String =
                    self.site.defines.iter().map(|name| format!("-D{name}=1 ")).collect();
                let heap = self.site.java_heap(limits);
                let memory = format!("{heap} -Xss{}m -XX:+UseSerialGC", limits.stack_mb);
                // Windows passes Java its arguments in the code page, so the path stays in ASCII.
                let folder = folder.file_name().unwrap_or_default().to_string_lossy();
                let main = format!("-cp ../{folder} {}", self.site.class);
                let lf = "-Dline.separator=\n"; // Or `println` would print a CR on Windows.
                let flags = format!("{PLAIN_JAVA} {lf} {PLAIN_OVERFLOW} {memory} {defines}{main}");
                [&self.java[..]].into_iter().chain(flags.split(' ')).map(OsString::from).collect()
            }
        }
    }

    /// Why the program gets less stack than the site gives, if it does.
    pub fn stack_shortage(&self, limits: Limits) -> Option<String> {
        let is_linked_in = system::stack_flag(limits.stack_mb, false).is_some();
        match self.entry.language {
            Java => None, // Its main thread has a stack of its own.
            Rust | C | Cpp if is_linked_in => None,
            Rust | C | Cpp | Python => system::stack_shortage(limits.stack_mb),
        }
    }
}
