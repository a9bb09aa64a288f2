//! The languages that the judge knows.

use crate::Result;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    Cpp,
    C,
    Java,
    Python,
}

impl Language {
    pub fn of(source: &Path) -> Result<Language> {
        match &source.extension().unwrap_or_default().to_string_lossy().to_lowercase()[..] {
            "rs" => Ok(Language::Rust),
            "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
            "c" => Ok(Language::C),
            "java" => Ok(Language::Java),
            "py" => Ok(Language::Python),
            _ => Err(format!("{} is not a .rs, .cpp, .c, .java or .py file", source.display())),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Language::Rust => "Rust",
            Language::Cpp => "C++",
            Language::C => "C",
            Language::Java => "Java",
            Language::Python => "Python",
        }
    }
}
