//! Writing to the user.

use crate::system::{is_terminal, Stream};
use std::io::{self, Write};
use std::path::Path;

pub fn print(bytes: &[u8]) {
    let mut stdout = io::stdout();
    if let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            note(&format!("error: cannot write the output: {error}\n"));
        }
        std::process::exit(2);
    }
}

/// Writes to stderr.
pub fn note(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes()); // There is nowhere left to report a failure.
}

/// Shows a line on a terminal until the next one replaces it. An empty one clears it.
pub fn progress(text: &str) {
    if is_terminal(Stream::Error) {
        note(&format!("\r{text:60}\r"));
    }
}

/// Green or red, on a terminal and unless `NO_COLOR` is set.
pub fn paint(text: &str, good: bool) -> String {
    let declined = std::env::var_os("NO_COLOR").map_or(false, |value| !value.is_empty());
    if declined || !is_terminal(Stream::Output) {
        return text.into();
    }
    format!("\x1B[{}m{text}\x1B[0m", if good { 32 } else { 31 })
}

/// Someone else's text, with control characters made visible so that they cannot act.
pub fn visible(text: &str) -> String {
    let show = |c: char| match c {
        '\n' | '\t' => c.to_string(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(show).collect()
}

/// Prints an indented heading, with a one-line text beside it or a longer one below.
pub fn block(heading: &str, text: &str) {
    match visible(text.trim_end()) {
        text if text.contains('\n') => say!("  {heading}:\n    {}", text.replace('\n', "\n    ")),
        text => say!("  {:9} {text}", format!("{heading}:")),
    }
}

/// A path as the user would type it into a shell.
pub fn quoted(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into_owned() };
    if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) {
        return text;
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
