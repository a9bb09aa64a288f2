//! Writing to the user.

use crate::system::{is_terminal, Stream};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

static OUTLIVES_PIPE: AtomicBool = AtomicBool::new(false);

/// A closed stdout no longer ends the judge. This is for a run that reports on stderr.
pub fn outlive_closed_pipe() {
    OUTLIVES_PIPE.store(true, SeqCst);
}

/// Writes to stdout. Only a terminal gets a missing final newline, so that a note starts its own line.
pub fn print(bytes: &[u8]) {
    clear_progress();
    // A Windows console refuses bytes that are not UTF-8.
    let text =
        (cfg!(windows) && is_terminal(Stream::Output)).then(|| String::from_utf8_lossy(bytes));
    let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
    let mut stdout = io::stdout();
    if let Err(error) = stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            note(&format!("error: cannot write the output: {error}\n"));
        } else if OUTLIVES_PIPE.load(SeqCst) {
            return;
        }
        std::process::exit(2);
    }
    if !bytes.is_empty() && !bytes.ends_with(b"\n") && is_terminal(Stream::Output) {
        print(b"\n");
    }
}

/// Writes to stderr.
pub fn note(text: &str) {
    clear_progress();
    let _ = io::stderr().write_all(text.as_bytes()); // There is nowhere left to report a failure.
}

pub fn write(stream: Stream, text: &str) {
    match stream {
        Stream::Output => print(text.as_bytes()),
        _ => note(text),
    }
}

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

/// Shows a line on a terminal until anything else is written.
pub fn progress(text: &str) {
    if is_terminal(Stream::Error) {
        note(&format!("{text}\r"));
        SHOWS_PROGRESS.store(true, SeqCst);
    }
}

fn clear_progress() {
    if SHOWS_PROGRESS.swap(false, SeqCst) {
        note("\r\x1B[K");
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
    let can_act = |c: char| c.is_control() && c != '\n' && c != '\t';
    let show = |c: char| if can_act(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(show).collect()
}
