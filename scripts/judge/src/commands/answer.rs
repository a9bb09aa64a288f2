//! `run.sh PROBLEM FILE`: answers one input. Stdout has only the answer, or its explanation.

use crate::exec::program::Program;
use crate::exec::verdict::{self, Verdict};
use crate::report::{self, details, diagnosis};
use crate::support::{case_files::cannot, text::tidy};
use crate::system::{self, is_terminal, Stream};
use crate::{context::Context, problems::cases, terminal, Result};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// One byte more than any solution accepts, so that an endless stream is refused.
const LONGEST_INPUT: u64 = (64 << 20) + 1;
/// How much of a failed run's output is shown, since a loop may have printed megabytes.
const PARTIAL_OUTPUT: usize = 64 << 10;

pub fn run(path: &Path, context: &Context) -> Result<bool> {
    let Context { problem, options, checkout } = context;
    let stored = cases::named(path, problem, checkout).filter(|_| !path.exists() || path.is_dir());
    let path = stored.as_deref().unwrap_or(path);
    let input = read_input(path).map_err(|error| cannot("read", path, error))?;
    let ours = context.solution();
    if options.explain {
        // Our solution goes first, to refuse bad input and to answer what is too large to show.
        match output_of(&ours, &input, context)? {
            Some(output) => (problem.explain)(&tidy(&input), &tidy(&output))?,
            None => return Ok(false),
        }
        match &options.source {
            Some(source) => say!("\n{} prints:", source.display()),
            None => return Ok(true),
        }
    }
    let output = output_of(options.source.as_ref().unwrap_or(&ours), &input, context)?;
    if let Some(output) = &output {
        terminal::print(output);
    }
    Ok(output.is_some())
}

fn read_input(path: &Path) -> io::Result<Vec<u8>> {
    let is_stdin = path == Path::new("-");
    if is_stdin && is_terminal(Stream::Input) {
        terminal::note(&format!(
            "Type or paste the input, then on a new line press {}.\n",
            system::END_OF_INPUT
        ));
    }
    let source: Box<dyn Read> =
        if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut input = Vec::new();
    source.take(LONGEST_INPUT).read_to_end(&mut input)?;
    Ok(input)
}

/// What a program prints for one input. If it fails, says why and gives `None`.
fn output_of(path: &Path, input: &[u8], context: &Context) -> Result<Option<Vec<u8>>> {
    let source = context.source(path)?;
    let program = match report::build(&source, context)? {
        Some(program) => program,
        None => return Ok(None),
    };
    let run = program.run(input)?;
    let stderr = terminal::visible(&program.in_users_terms(&run.stderr));
    match verdict::fault(&program, &run, 0) {
        None => {
            terminal::note(&(stderr + &report::advice(&source, context)));
            return Ok(Some(run.stdout));
        }
        Some(_) if source.takes_any_input && run.exit.is(1) => terminal::note(&stderr), // It said why.
        Some((verdict, reason)) => {
            show_partial(&diagnosis::unbuffered_output(&program, input)?.unwrap_or(run.stdout));
            terminal::note(&format!("{stderr}{}: {reason}\n", verdict.code()));
            show_cause(&program, input, verdict, context)?;
        }
    }
    terminal::note(&report::advice(&source, context));
    Ok(None)
}

fn show_partial(output: &[u8]) {
    let shown = terminal::visible(&tidy(&output[..output.len().min(PARTIAL_OUTPUT)]));
    if !shown.is_empty() {
        say!("{}", shown.strip_suffix('\n').unwrap_or(&shown));
    }
    if output.len() > PARTIAL_OUTPUT {
        terminal::note("... and more, which is not shown.\n");
    }
}

fn show_cause(program: &Program, input: &[u8], verdict: Verdict, context: &Context) -> Result<()> {
    let mut details = diagnosis::investigate(program, input, verdict)?;
    details.extend(details::stack_note(program, verdict));
    let illegal = (context.problem.solve)(&tidy(input)).err();
    details.extend(illegal.map(|why| ("note", format!("this input is not legal: {why}"))));
    terminal::note(&details::format(&details));
    Ok(())
}
