//! Follows `#if` and similar directives, to find the C or C++ code that the judge compiles.

use super::tokens::{Kind, Token, REACH};
use std::collections::HashMap;

/// Each macro that is defined, with its value if that is a plain number.
type Macros<'a> = HashMap<&'a str, Option<i64>>;

struct Conditional {
    /// Whether the code around it is compiled, and whether its current branch is.
    outer: bool,
    current: bool,
    /// Whether a branch has been taken, or may have been.
    settled: bool,
}

/// The tokens that are compiled. Under a condition that we cannot work out, none is.
/// Odd spaces are kept wherever they are, because GCC refuses them even in a branch that it skips.
pub fn compiled<'a>(tokens: &[Token<'a>], defines: &[&'a str]) -> Vec<Token<'a>> {
    let mut macros = Macros::from([("__GNUC__", Some(10)), ("__cplusplus", None)]);
    // The local compiler takes this system's branch, so a redirect there has to be rewritten too.
    let system = match std::env::consts::OS {
        "windows" => "_WIN32",
        "macos" => "__APPLE__",
        _ => "__linux__",
    };
    let predefined = [defines, &["__linux__", "__unix__", system]].concat();
    macros.extend(predefined.into_iter().map(|name| (name, Some(1))));
    let mut kept = Vec::new();
    let mut open = Vec::<Conditional>::new();
    let mut rest = tokens;
    while !rest.is_empty() {
        let length = 1 + rest[1..].iter().take_while(|token| !token.starts_line).count();
        let line = &rest[..length];
        rest = &rest[length..];
        let words: Vec<_> =
            line.iter().filter(|t| t.kind != Kind::OddSpace).map(|t| t.text).collect();
        let mut is_compiled = open.last().map_or(true, |conditional| conditional.current);
        match words[..] {
            ["#", keyword @ ("if" | "ifdef" | "ifndef" | "elif" | "else" | "endif"), ..] => {
                if keyword.starts_with("if") {
                    open.push(Conditional { outer: is_compiled, current: false, settled: false });
                }
                if let Some(conditional) = open.last_mut().filter(|conditional| conditional.outer) {
                    let holds = condition(&words[1..], &macros);
                    conditional.current = !conditional.settled && holds == Some(true);
                    conditional.settled |= holds != Some(false);
                }
                if keyword == "endif" {
                    open.pop();
                }
                is_compiled = false;
            }
            _ if !is_compiled => {}
            ["#", "define", name, value] => _ = macros.insert(name, number(value)),
            ["#", "define", name, ..] => _ = macros.insert(name, None),
            ["#", "undef", name] => _ = macros.remove(name),
            _ => {}
        }
        let in_directive = words.first() == Some(&"#");
        let wanted = line.iter().filter(|token| is_compiled || token.kind == Kind::OddSpace);
        kept.extend(wanted.map(|&token| Token { in_directive, ..token }));
    }
    kept
}

fn condition(words: &[&str], macros: &Macros) -> Option<bool> {
    match words {
        ["ifdef", name, ..] => Some(macros.contains_key(name)),
        ["ifndef", name, ..] => Some(!macros.contains_key(name)),
        ["else", ..] => Some(true),
        [_, expression @ ..] if words.len() < REACH => Some(value(expression, macros)? != 0),
        _ => None,
    }
}

fn value(words: &[&str], macros: &Macros) -> Option<i64> {
    let loosest_first: [&[&str]; 4] = [&["||"], &["&&"], &["==", "!="], &["<", "<=", ">", ">="]];
    if let Some(i) = loosest_first.iter().find_map(|operators| last_of(operators, words)) {
        let left = value(&words[..i], macros);
        let right = value(&words[i + 1..], macros);
        let either_is = |truth| [left, right].iter().flatten().any(|&side| (side != 0) == truth);
        return Some(i64::from(match words[i] {
            "||" if either_is(true) => true,
            "||" => left? != 0 || right? != 0,
            "&&" if either_is(false) => false,
            "&&" => left? != 0 && right? != 0,
            "==" => left? == right?,
            "!=" => left? != right?,
            "<" => left? < right?,
            "<=" => left? <= right?,
            ">" => left? > right?,
            _ => left? >= right?,
        }));
    }
    match words {
        ["!", rest @ ..] => Some(i64::from(value(rest, macros)? == 0)),
        ["(", inner @ .., ")"] => value(inner, macros),
        ["defined", name] | ["defined", "(", name, ")"] => Some(macros.contains_key(name).into()),
        [word] => number(word).or_else(|| macros.get(word).copied().unwrap_or(Some(0))),
        _ => None,
    }
}

/// The last of `operators` that stands outside all brackets.
fn last_of(operators: &[&str], words: &[&str]) -> Option<usize> {
    let mut depth = 0;
    words.iter().rposition(|word| {
        depth += i32::from(*word == ")") - i32::from(*word == "(");
        depth == 0 && operators.contains(word)
    })
}

fn number(word: &str) -> Option<i64> {
    match word {
        "true" => Some(1),
        "false" => Some(0),
        _ => word.trim_end_matches(['L', 'U', 'l', 'u']).parse().ok(),
    }
}
