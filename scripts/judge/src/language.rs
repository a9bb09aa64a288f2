//! The languages that the judge knows.

use crate::Result;
use std::path::Path;

/// The extensions of other languages that people solve problems in.
const OTHERS: &str =
    "cs d dart fs go hs js kt kts lua m mjs ml pas php pl r rb scala sh swift ts vb zig";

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
        match &extension(source)[..] {
            "rs" => Ok(Language::Rust),
            "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
            "c" => Ok(Language::C),
            "java" => Ok(Language::Java),
            "py" => Ok(Language::Python),
            _ => Err(format!("{} is not a .rs, .cpp, .c, .java or .py file: the judge takes Rust, C++, C, Java and Python", source.display())),
        }
    }
}

/// Whether a file is named as a source in any language.
pub fn is_code(file: &Path) -> bool {
    Language::of(file).is_ok() || OTHERS.split(' ').any(|other| other == extension(file))
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
