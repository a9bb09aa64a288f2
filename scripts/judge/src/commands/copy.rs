//! `--copy`: puts the file to submit on the clipboard.

use crate::{context::Context, source::Submission, system, terminal, Result};
use std::io::Write;
use std::process::{Command, Stdio};

const TOOLS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn copy(context: &Context) -> Result<()> {
    let Context { problem, options, checkout } = context;
    let source = options.source.clone().unwrap_or_else(|| context.paste_file());
    let submission = Submission::read(&source, problem.site)?;
    let site = problem.site.rules().name;
    let Submission { language, text, was_cp949, .. } = &submission;
    if !problem.site.offers(*language) {
        let language = language.name();
        let ours = problem.paste_file;
        return Err(format!("{site} offers no {language}; drop --source to copy {ours}"));
    }
    let mut name = checkout.name_of(&source);
    if submission.was_rewritten() {
        name = format!("the mended text of {name}");
    }
    let outcome = match TOOLS.iter().find(|tool| hand_to(tool, text).is_some()) {
        Some(tool) => format!("Copied {name} with {}.", tool[0]),
        None => {
            terminal::print(text.as_bytes());
            format!("No clipboard tool worked, so {name} is printed instead.")
        }
    };
    let entry =
        context.tool(&source).map_or(problem.site.default_entry(*language), |tool| tool.entry);
    terminal::note(&format!("{outcome} On {site}, pick {}.\n", entry.label));
    if *was_cp949 {
        terminal::note("Its Korean text was converted from CP949 to UTF-8.\n");
    }
    terminal::note(&submission.what_remains());
    Ok(())
}

/// A tool may be installed and still fail, as xclip does without a display.
fn hand_to(tool: &[&str], text: &str) -> Option<()> {
    // clip.exe reads the Windows code page unless it is given UTF-16.
    let bytes = match tool[0] {
        "clip.exe" if !text.is_ascii() => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.as_bytes().to_vec(),
    };
    // X11 and Wayland tools stay behind to serve the text, so they must not hold our output open.
    let mut command = Command::new(tool[0]);
    command.args(&tool[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    command.env("LC_ALL", system::UTF8_LOCALE); // Or pbcopy garbles Korean.
    let mut child = command.spawn().ok()?;
    let written = child.stdin.take()?.write_all(&bytes);
    (child.wait().ok()?.success() && written.is_ok()).then_some(())
}
