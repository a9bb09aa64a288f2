//! A text to submit, and the advice that goes with it.

use crate::language::Language;

#[derive(Clone)]
pub struct Submission {
    pub language: Language,
    pub text: String,
    /// What is run here: the same, except that each redirect that we know leads to the null device.
    pub confined: String,
    pub advice: Vec<Advice>,
    pub files: Files,
    pub was_rewritten: bool,
    /// Whether the file was saved in CP949, the Korean code page of Windows.
    pub was_cp949: bool,
}

#[derive(Clone)]
pub struct Advice {
    /// This is 0 for advice that comes from a run, and not from a line.
    pub line: usize,
    pub text: String,
    /// Whether the submission has this change already.
    pub is_fixed: bool,
}

/// What is done with the files that a program opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    /// A redirect is removed, and a sole file stands for a standard stream that nothing else uses.
    Rewritten,
    Kept,
    /// A sole file also stands for a stream that is mentioned elsewhere, which may be no real use.
    Guessed {
        input: bool,
        output: bool,
    },
}
