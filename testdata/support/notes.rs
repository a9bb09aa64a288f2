//! Reads what each stored case is for from the tables in `testdata/README.md`, its one home.

use std::collections::BTreeMap;

pub struct Note {
    /// What the case tests, such as `a target that needs a delete`.
    pub purpose: String,
    /// The verdicts that it was made to produce, such as `WA, RE`. There may be none.
    pub verdicts: String,
}

/// By the name of the case.
pub fn of(readme: &str, member: &str) -> BTreeMap<String, Note> {
    let section = readme.lines().skip_while(|line| line.strip_prefix("### ") != Some(member));
    let mut notes = BTreeMap::new();
    for row in section.skip(1).take_while(|line| !line.starts_with('#')) {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        if let ["", names, purpose, verdicts, ""] = cells[..] {
            for name in names.split('`').skip(1).step_by(2) {
                notes.insert(
                    name.into(),
                    Note { purpose: purpose.into(), verdicts: verdicts.into() },
                );
            }
        }
    }
    notes
}
