//! `--copy`: puts the text to submit on the clipboard.

use crate::checkout::{nearby, quoted, save_new};
use crate::source::{self, advice, Submission};
use crate::{context::Context, exec::Source, language::Language, system, terminal, Result};
use std::process::{Command, Stdio};

const TOOLS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Copies the text that was `judged`, whatever has happened to its file since. Our own file to
/// paste needs no run. Passes on whether the run `passed`.
pub fn if_asked(
    passed: bool,
    judged: Option<(&Source, Submission)>,
    context: Context,
) -> Result<bool> {
    if context.options.copy && !passed {
        terminal::note("Nothing was copied, because the run did not pass.\n");
    }
    if !context.options.copy || !passed {
        return Ok(passed);
    }
    let site = context.problem.site;
    let path = context.files()?.pop().unwrap_or_default();
    let mut name = context.checkout.name_of(&path);
    let (submission, entry) = match judged {
        Some((source, text)) if source.name == name => (text, source.tool.entry),
        _ => (source::read(&path, site)?.remove(0), site.default_entry(Language::of(&path)?)),
    };
    if !site.menu.contains(&entry) {
        return Err(format!("{} offers no Rust, so {name} cannot be submitted", site.name));
    }
    if submission.was_rewritten {
        name = format!("the rewritten text of {name}");
    }
    if let Some(tool) = TOOLS.iter().find(|tool| hand_to(tool, &submission.text)) {
        terminal::note(&format!("Copied {name} with {}. ", tool[0]));
    } else {
        terminal::print(submission.text.as_bytes());
        let Context { problem, checkout, .. } = context;
        let numbered = |number| checkout.builds.join(format!("{}-{number}.txt", problem.name));
        let saved = quoted(&nearby(&save_new(submission.text.as_bytes(), numbered)?));
        terminal::note("No clipboard tool worked. ");
        terminal::note(&format!("Printed {name} and saved it as {saved}\n"));
    }
    terminal::note(&format!("On {}, pick {}.\n", site.name, entry.label));
    if submission.was_cp949 {
        terminal::note("Its Korean text was converted from CP949 to UTF-8.\n");
    }
    let remaining = submission.advice.iter().filter(|advice| !advice.is_fixed);
    terminal::note(&advice::list("Still to check:", remaining));
    Ok(true)
}

/// A tool may be installed and still fail, as xclip does without a display.
fn hand_to(tool: &[&str], text: &str) -> bool {
    // clip.exe reads the Windows code page unless it is given UTF-16.
    let bytes = match tool[0] {
        "clip.exe" if !text.is_ascii() => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    // X11 and Wayland tools stay behind to serve the text, so they must not hold our output open.
    system::feed(Command::new(tool[0]).args(&tool[1..]), &bytes, Stdio::null).is_some()
}
