//! Rewrites Python.

use super::code::Code;
use super::tokens::{Kind, REACH};
use std::collections::HashSet;
use std::ops::RangeInclusive;

type Tokens = RangeInclusive<usize>;

const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

/// The simple statement around a token, if it is within reach.
fn statement(code: &Code, i: usize) -> Option<Tokens> {
    let follows_one = |k: usize| code.tokens[k].starts_line || matches!(code.before(k), ";" | ":");
    let starts_at = |k: usize| k >= code.tokens.len() || code.parent(k).is_none() && follows_one(k);
    let first = (0..=i).rev().take(REACH).find(|&k| starts_at(k))?;
    let end = (i + 1..i + REACH).find(|&k| code.word(k) == ";" || starts_at(k))?;
    Some(first..=end - 1)
}

/// Leaves `pass` where a block or a `;` may need a statement.
fn remove(code: &mut Code, statement: Tokens) {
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

/// What a statement assigns to, if that is nothing but standard streams.
fn assigned_streams(code: &Code, statement: Tokens, from_sys: &HashSet<&str>) -> Option<String> {
    let equals = statement.clone().rfind(|&i| code.word(i) == "=" && code.parent(i).is_none())?;
    let targets: String = (*statement.start()..equals).map(|i| code.word(i)).collect();
    let is_stream = |target: &str| match target.split_once('.') {
        Some((module, name)) => module != "self" && STREAMS.contains(&name),
        None => STREAMS.contains(&target) && (from_sys.contains(target) || from_sys.contains("*")),
    };
    targets.split([',', '=']).all(is_stream).then_some(targets)
}

/// Each call of `open` on a file.
pub fn files(code: &Code) -> Vec<usize> {
    let mut calls = if code.has("def open") { Vec::new() } else { code.files("open (") };
    calls.retain(|&call| !code.arguments(call + 1).any(|i| code.word(i) == "fileno"));
    calls
}

/// Whether a call is like `Path(...).open()`, whose arguments name no file.
pub fn is_on_a_path(code: &Code, call: usize) -> bool {
    code.before(call) == "." && !code.fits(call.wrapping_sub(2), "builtins|codecs|io|os")
}

/// The bracket of each `open` that is given a mode.
pub fn outputs(code: &Code) -> Vec<usize> {
    let has_mode = |&call: &usize| {
        let place = if is_on_a_path(code, call) { call } else { code.argument_end(call + 2) } + 2;
        let is_mode = |i: usize| code.word(i) == "mode" || i == place && code.word(i + 1) != "=";
        code.arguments(call + 1).any(is_mode)
    };
    files(code).into_iter().filter(has_mode).map(|call| call + 1).collect()
}

fn mode<'a>(code: &Code<'a>, call: usize) -> &'a str {
    let literals = code.arguments(call + 1).skip(1).filter(|&i| code.is(i, Kind::Literal));
    let mut texts = literals.map(|i| code.word(i).trim_matches(&['"', '\''][..]));
    let is_mode = |text: &&str| matches!(text.trim_end_matches(['b', 't', '+']), "r" | "w" | "a");
    texts.find(is_mode).unwrap_or("r")
}

fn is_refused(code: &Code, name: &str) -> bool {
    code.site.refusals.iter().any(|refusal| refusal.1 == name)
}

/// Removes `sys.stdin = open(...)`, and with it an `import sys` that the site would refuse.
pub fn redirects(code: &mut Code) {
    let imports = code.find("from sys import").into_iter().filter_map(|i| statement(code, i));
    let from_sys = imports.flatten().map(|i| code.word(i)).collect();
    let mut removed_uses = 0;
    for call in files(code) {
        let statement = statement(code, call).filter(|_| !code.is_replaced(call));
        let targets = statement.clone().and_then(|all| assigned_streams(code, all, &from_sys));
        if let (Some(statement), Some(targets)) = (statement, targets) {
            removed_uses += statement.clone().filter(|&i| code.word(i) == "sys").count();
            remove(code, statement);
            code.fixed(call, format!("remove {targets} = open(...)"));
        }
    }
    if removed_uses > 0 && code.uses("sys") == removed_uses + 1 && is_refused(code, "import sys") {
        for import in code.find("import sys") {
            if statement(code, import) == Some(import..=import + 1) {
                remove(code, import..=import + 1);
                let advice = "remove import sys: only the redirect used it, and it is refused";
                code.fixed(import, advice);
            }
        }
    }
}

fn uses_stream(code: &Code, is_output: bool) -> bool {
    if is_output {
        let to_files = code.find(", file =").into_iter().filter_map(|i| code.parent(i));
        let to_files = to_files.filter(|&bracket| code.before(bracket) == "print").count();
        return code.uses("stdout|print") > to_files || code.has("open|write ( 1");
    }
    let has_own_input = code.has("input =") || code.has("def input");
    code.uses("stdin") > 0 || code.has("open|read ( 0") || code.uses("input") > 0 && !has_own_input
}

/// Opens a standard stream in place of a file.
pub fn streams(code: &mut Code) {
    for (is_output, plain_way) in [(false, "input()"), (true, "print()")] {
        let mut calls = files(code);
        calls.retain(|&call| is_output != mode(code, call).starts_with('r'));
        let sole = code.sole(&calls, is_output, uses_stream(code, is_output));
        let is_plain = |call| code.before(call) != "." || code.before(call - 1) == "io";
        let call = match sole {
            Some(call) if is_plain(call) && !code.arguments(call + 1).is_empty() => call,
            _ => continue,
        };
        let stream = match (is_output, mode(code, call).contains('b')) {
            (false, false) => "0",
            (false, true) => "0, 'rb'",
            (true, false) => "1, 'w', closefd=False",
            (true, true) => "1, 'wb', closefd=False",
        };
        let arguments = code.arguments(call + 1);
        code.replace(arguments.start..=arguments.end - 1, stream);
        if is_refused(code, "open") {
            code.advise(call, format!("use {plain_way} instead of this file: it was rewritten to run here, but the site may refuse it"));
        } else {
            code.fixed(call, format!("use the standard stream instead: open({stream})"));
        }
    }
}
