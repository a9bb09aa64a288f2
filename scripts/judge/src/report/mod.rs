//! Describes a run to the user.

mod compiler;
pub mod details;
pub mod diagnosis;
pub mod suggest;

use crate::exec::program::{Program, Source};
use crate::exec::verdict::{Judged, Verdict};
use crate::{context::Context, terminal, toolchain::Purpose, Result};

/// The source's name and the limits that it runs under.
pub fn heading(source: &Source) {
    let Source { name, tool, limits, .. } = source;
    let seconds = limits.time.as_secs_f64();
    let memory_mb = limits.memory_mb;
    say!("== {} == {}, {seconds} s, {memory_mb} MB", terminal::visible(name), tool.entry.label);
    if let Some(shortfall) = tool.shortfall() {
        say!("Note: {shortfall}.");
    }
}

/// Builds a source. If it does not compile, says so with the start of the compiler's message.
pub fn build<'a>(source: &'a Source, context: &Context) -> Result<Option<Program<'a>>> {
    let message = match source.build(Purpose::Verdict)? {
        Ok(program) => return Ok(Some(program)),
        Err(message) => message,
    };
    let mut text = format!("{}\n", source.name);
    for line in message.lines().take(60) {
        text += &format!("{line:.400}\n");
    }
    if let Some(shortfall) = source.tool.shortfall() {
        text += &format!("Note: {shortfall}.\n");
    }
    let text = terminal::visible(&text) + &advice(source, context);
    if context.options.input.is_some() {
        terminal::note(&format!("CE: {text}"));
    } else {
        say!("{}  {}", terminal::paint("CE", false), text.trim_end());
    }
    Ok(None)
}

pub fn print(details: &[details::Detail]) {
    terminal::print(details::format(details).as_bytes());
}

/// `Before you submit:` and its points, for a file of the user's that has any.
pub fn advice(source: &Source, context: &Context) -> String {
    let options = context.options;
    let mut block =
        if options.source.is_some() { source.submission.advice() } else { String::new() };
    if source.submission.was_rewritten() && !options.copy {
        let copy = suggest::command(context, "run.sh", "--copy");
        block += &format!("  [fixed] is changed in the text that was judged, not in your file. To copy that text:\n  {copy}\n");
    }
    block
}

pub fn line(judged: &Judged, name: &str) {
    let code = terminal::paint(
        &format!("{:3}", judged.verdict.code()),
        judged.verdict == Verdict::Accepted,
    );
    let ms = judged.run.time().as_secs_f64() * 1000.0;
    let mb = judged.run.usage.memory_kb as f64 / 1024.0;
    say!("{code} {ms:7.1} ms {mb:6.1} MB  {}", terminal::visible(name));
}
