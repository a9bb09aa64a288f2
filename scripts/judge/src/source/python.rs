//! Mends Python.

use super::code::{Code, REACH};
use super::tokens::Kind;
use std::ops::RangeInclusive;

/// The simple statement around a token, if it is within reach.
fn statement(code: &Code, i: usize) -> Option<RangeInclusive<usize>> {
    let starts_at = |k: usize| match code.tokens.get(k) {
        Some(token) => {
            code.parent(k).is_none() && (token.starts_line || matches!(code.before(k), ";" | ":"))
        }
        None => true,
    };
    let first = (0..=i).rev().take(REACH).find(|&k| starts_at(k))?;
    let end = (i + 1..i + REACH).find(|&k| code.word(k) == ";" || starts_at(k))?;
    Some(first..=end - 1)
}

/// Leaves `pass` where a block or a `;` may need a statement.
fn remove(code: &mut Code, statement: RangeInclusive<usize>) {
    let is_alone =
        code.starts_in_first_column(*statement.start()) && code.word(statement.end() + 1) != ";";
    code.replace(statement, if is_alone { "" } else { "pass" });
}

/// Each place where `module` is imported, or something from it.
pub fn imports(code: &Code, module: &str) -> Vec<usize> {
    let is_imported = |&i: &usize| match statement(code, i).map(|tokens| *tokens.start()) {
        Some(first) if code.word(first) == "import" => matches!(code.before(i), "import" | ","),
        Some(first) => code.word(first) == "from" && i == first + 1,
        None => false,
    };
    code.find(module).into_iter().filter(is_imported).collect()
}

/// Whether a statement assigns to standard streams, and to nothing else.
fn sets_a_stream(code: &Code, statement: &RangeInclusive<usize>, from_sys: bool) -> bool {
    let mut i = *statement.start();
    while i < *statement.end() {
        let is_qualified = code.word(i + 1) == "." && code.word(i) != "self";
        i += if is_qualified { 2 } else { 0 };
        if !(is_qualified || from_sys) || !code.fits(i, "stdin|stdout|stderr ,|=") {
            return false;
        } else if code.word(i + 1) == "=" {
            return true;
        }
        i += 2;
    }
    false
}

fn unquoted(literal: &str) -> &str {
    literal.trim_matches(&['"', '\''][..])
}

fn writes(code: &Code, call: usize) -> bool {
    let is_write_mode = |i: usize| {
        let mode = unquoted(code.word(i));
        code.is(i, Kind::Literal)
            && mode.starts_with(['w', 'a'])
            && mode.chars().all(|c| "wabt+".contains(c))
    };
    (call + 3..code.closing(call + 1).unwrap_or(call)).any(is_write_mode)
}

/// Removes `sys.stdin = open(...)`. Another file stands for a standard stream only if it is the
/// program's one source, or its one sink.
pub fn files(code: &mut Code) {
    if code.has("def open") {
        return;
    }
    let mut calls = code.find("open (");
    calls.retain(|&call| {
        !code.names_a_stream(call + 1)
            && !(call..code.closing(call + 1).unwrap_or(call)).any(|i| code.word(i) == "fileno")
    });
    let (outputs, inputs): (Vec<_>, Vec<_>) =
        calls.into_iter().partition(|&call| writes(code, call));
    let is_linked =
        |stream| code.has(&format!("{stream} =")) || code.has(&format!("as sys . {stream}"));
    let has_own_input = code.has("input =") || code.has("def input");
    let reads_stdin = code.has("stdin") || code.has("input (") && !has_own_input;
    let prints = code.has("stdout") || code.uses("print") > code.find("file =").len();
    let directions = [
        (inputs, "0", is_linked("stdin") || !reads_stdin),
        (outputs, "1, 'w'", is_linked("stdout") || !prints),
    ];
    let from_sys = code.has("from sys import");
    let mut removed = 0;
    for (calls, descriptor, is_free) in directions {
        let is_sole = calls.len() == 1 && is_free;
        for call in calls {
            let is_plain = code.before(call) != "." || code.fits(call.wrapping_sub(2), "io .");
            match (statement(code, call), code.closing(call + 1)) {
                _ if code.is_replaced(call) => {}
                (Some(statement), _) if sets_a_stream(code, &statement, from_sys) => {
                    let first = *statement.start();
                    let equals = code.next(*statement.start(), "=");
                    let target: String =
                        (first..equals.unwrap_or(first)).map(|i| code.word(i)).collect();
                    removed += statement.clone().filter(|&i| code.word(i) == "sys").count();
                    remove(code, statement);
                    code.fixed(call, format!("remove {target} = open(...)"));
                }
                (_, Some(end)) if is_sole && is_plain && end > call + 2 => {
                    let is_binary = (call + 3..end).any(|i| unquoted(code.word(i)) == "rb");
                    let arguments = if is_binary { "0, 'rb'" } else { descriptor };
                    code.replace(call + 2..=end - 1, arguments);
                    code.fixed(
                        call,
                        format!("use the standard stream instead of this file: open({arguments})"),
                    );
                }
                _ => code.tangled(call),
            }
        }
    }
    if removed > 0 && code.uses("sys") == removed + 1 {
        drop_refused_import(code);
    }
}

/// `import sys` goes with the redirect that it served, where the site refuses it.
fn drop_refused_import(code: &mut Code) {
    if !code.site.rules().refusals.iter().any(|refusal| refusal.name == "import sys") {
        return;
    }
    for import in code.find("import sys") {
        if statement(code, import) == Some(import..=import + 1) {
            remove(code, import..=import + 1);
            let site = code.site.rules().name;
            code.fixed(
                import,
                format!("remove import sys: only the redirect used it, and {site} refuses it"),
            );
        }
    }
}
