//! The rewriter: turns a source file into a text to submit, and the advice that goes with it.
//!
//! Each pass reads the text that the one before left, and keeps every line where it was. Tokens
//! cannot tell what a file is for, so there may be several texts, and `exec::choice` picks one.

pub mod advice;
mod branches;
mod code;
mod confine;
mod cpp;
mod java_files;
mod java_names;
mod java_output;
mod python;
mod saved;
mod submission;
#[cfg(test)]
#[path = "../../tests/unit/rewriter.rs"]
mod tests;
mod tokens;

pub use submission::{Advice, Files, Submission};

use crate::language::Language::*;
use crate::{site::Site, Result};
use code::Code;
use std::path::Path;
use tokens::Kind;
use Files::*;

const ORDER_OF_TRYING: [Files; 5] = [
    Rewritten,
    Kept,
    Guessed { input: true, output: false },
    Guessed { input: false, output: true },
    Guessed { input: true, output: true },
];

type Pass = fn(&mut Code);
const C_FILE_PASSES: &[Pass] = &[cpp::freopen, cpp::fopen, cpp::file_streams];

/// The different texts that a file could be submitted as, the likeliest first.
pub fn read(source: &Path, site: &'static Site) -> Result<Vec<Submission>> {
    Ok(saved::read(source)?.rewritten(site))
}

impl Submission {
    /// The line of a Java writer that is never flushed.
    pub fn unflushed_writer(&self, site: &'static Site) -> Option<usize> {
        match self.language {
            Java => java_output::unflushed_writer(&Code::new(self, site)),
            _ => None,
        }
    }

    fn rewritten(mut self, site: &'static Site) -> Vec<Submission> {
        let (passes, file_passes): (&[Pass], &[Pass]) = match self.language {
            C => (&[cpp::visual_studio, cpp::void_main], C_FILE_PASSES),
            Cpp => (&[cpp::visual_studio], C_FILE_PASSES),
            Java => (
                &[java_names::package, java_names::class],
                &[java_files::redirects, java_files::streams, java_files::unused_paths],
            ),
            Python => (&[], &[python::redirects, python::streams]),
            Rust => (&[], &[]),
        };
        self.apply(&[odd_spaces], site);
        self.apply(passes, site);
        let mut all: Vec<Submission> = Vec::new();
        for files in ORDER_OF_TRYING {
            let mut next = Submission { files, ..self.clone() };
            if files != Kept {
                next.apply(file_passes, site);
            }
            if all.iter().all(|earlier| earlier.text != next.text) {
                next.apply(&[advice::files, advice::refusals], site);
                all.push(next);
            }
        }
        let outputs = |text: &Submission| confine::outputs(&Code::new(text, site)).len();
        let as_saved = outputs(&self);
        let is_redirected = confine::redirects(&Code::new(&self, site))
            || all.iter().any(|submission| outputs(submission) < as_saved);
        for submission in &mut all {
            let mut code = Code::new(submission, site);
            if is_redirected {
                confine::confine(&mut code);
            }
            (submission.confined, submission.advice) = code.finish();
        }
        all
    }

    fn apply(&mut self, passes: &[Pass], site: &'static Site) {
        for pass in passes {
            let mut code = Code::new(self, site);
            pass(&mut code);
            let (text, advice) = code.finish();
            self.was_rewritten |= text != self.text;
            self.text = text;
            self.advice = advice;
        }
    }
}

fn odd_spaces(code: &mut Code) {
    let advice = "retype the no-break or invisible spaces, which a web page leaves, as plain ones";
    for i in code.all() {
        if code.is(i, Kind::OddSpace) {
            let is_invisible = code.word(i).starts_with(tokens::is_invisible);
            code.replace(i..=i, if is_invisible { "" } else { " " });
            code.fixed(i, advice);
        }
    }
}
