//! Keeps the usual redirects away from the user's files, in the texts that are run with them still
//! in place. For case files, `exec::guard` sees to every other way of writing.

use super::{code::Code, cpp, java_files, python, tokens::Kind};
use crate::language::Language::*;

const NOWHERE: &str = if cfg!(windows) { "\"NUL\"" } else { "\"/dev/null\"" };

/// Each bracket that opens the arguments for a file that may be written.
pub fn outputs(code: &Code) -> Vec<usize> {
    let mut brackets = match code.submission.language {
        C | Cpp => cpp::outputs(code),
        Java => java_files::outputs(code),
        Python => python::outputs(code),
        Rust => Vec::new(),
    };
    let is_read_mode = |i: usize| code.fits(i, r#""r"|"rb"|"rt"|'r'|'rb'|'rt'"#);
    brackets.retain(|&bracket| {
        !code.arguments(bracket).any(|i| is_read_mode(i) && code.parent(i) == Some(bracket))
    });
    brackets
}

/// Whether it may send a standard stream to a file that it has opened elsewhere.
pub fn redirects(code: &Code) -> bool {
    ["setOut|setErr|redirect_stdout (", "stdout =", "cout . rdbuf"].iter().any(|way| code.has(way))
}

/// Puts the null device in place of each output that could be outside the temporary folder.
pub fn confine(code: &mut Code) {
    let changes_folder = code.uses("chdir|_chdir|current_path|SetCurrentDirectoryA") > 0;
    for bracket in outputs(code) {
        let opener = code.before(bracket);
        let mut first = bracket + 1;
        if matches!(opener, "fopen_s" | "freopen_s") {
            first = code.argument_end(first) + 2;
        }
        let last = code.argument_end(first);
        let is_literal = first == last && code.is(first, Kind::Literal);
        let is_bare_name = is_literal && !code.word(first).contains(['/', '\\', ':', '{']);
        if code.submission.language == Python && python::is_on_a_path(code, bracket - 1) {
            code.replace(bracket - 1..=bracket - 1, &format!("__class__({NOWHERE}).open"));
        } else if is_bare_name && !changes_folder || code.is_replaced(first) {
            continue;
        } else if matches!(opener, "newBufferedWriter" | "newOutputStream") {
            code.replace(first..=last, &format!("new java.io.File({NOWHERE}).toPath()"));
        } else {
            code.replace(first..=last, NOWHERE);
        }
        code.advise(bracket, format!("to protect your files, this file is {NOWHERE} in this run"));
    }
}
