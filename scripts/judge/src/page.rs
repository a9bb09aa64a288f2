//! The limits on a problem's page, with the notes that BOJ may put after them.

use crate::support::text::plain_spaces;
use std::fmt;

/// The least and the most that a limit may be.
pub const SECONDS: (f64, f64) = (0.001, 86_400.0);
pub const MEGABYTES: (u64, u64) = (1, 16_384);

/// No language gets more time, or more memory, than the page's figure.
pub const NO_EXTRA_TIME: &str = "추가 시간 없음";
pub const NO_EXTRA_MEMORY: &str = "추가 메모리 없음";
/// The foot of the page lists exact limits for some languages.
pub const SEE_BELOW: &str = "하단 참고";

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub seconds: f64,
    pub mb: u64,
    pub notes: Vec<&'static str>,
}

impl Page {
    /// From `2,128`, `2s,128MB`, or the page's own `2 초 (하단 참고) 128 MB`.
    pub fn parse(typed: &str) -> Option<Page> {
        let mut text = plain_spaces(typed).to_lowercase();
        text = text.replace("언어별 추가 시간 없음", NO_EXTRA_TIME);
        let mut notes = vec![NO_EXTRA_TIME, NO_EXTRA_MEMORY, SEE_BELOW];
        notes.retain(|note| text.contains(note));
        for note in &notes {
            text = text.replace(note, "").replace("()", "");
        }
        let (seconds, mb) = text.split_once(',').or_else(|| text.split_once('초'))?;
        let seconds = seconds.trim().trim_end_matches(['초', 's']).trim().parse().ok()?;
        let mb = mb.trim().trim_end_matches("mb").trim().parse().ok()?;
        let is_in_range =
            (SECONDS.0..=SECONDS.1).contains(&seconds) && (MEGABYTES.0..=MEGABYTES.1).contains(&mb);
        is_in_range.then_some(Page { seconds, mb, notes })
    }

    pub fn says(&self, note: &str) -> bool {
        self.notes.contains(&note)
    }
}

/// As one word of a shell command.
impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Page { seconds, mb, notes } = self;
        if notes.is_empty() {
            write!(out, "{seconds},{mb}")
        } else {
            write!(out, "'{seconds},{mb} ({})'", notes.join(") ("))
        }
    }
}

#[test]
fn limits_are_taken_as_the_page_writes_them() {
    for (text, notes) in [
        ("0.5,128", vec![]),
        ("0.5s,128MB", vec![]),
        (" 0.5\u{A0}초\t128 MB\n", vec![]),
        ("0.5 초 (추가\u{A0}시간 없음), 128 MB", vec![NO_EXTRA_TIME]),
        ("0.5 초 (언어별 추가 시간 없음) 128 MB", vec![NO_EXTRA_TIME]),
        ("0.5 초 \t128 MB (추가 메모리 없음)", vec![NO_EXTRA_MEMORY]),
        ("0.5 초 (하단 참고)\t128 MB (하단 참고)", vec![SEE_BELOW]),
        (
            "0.5 초 (추가 시간 없음) (하단 참고) 128 MB (하단 참고)(추가 메모리 없음)",
            vec![NO_EXTRA_TIME, NO_EXTRA_MEMORY, SEE_BELOW],
        ),
    ] {
        let page = Some(Page { seconds: 0.5, mb: 128, notes });
        assert_eq!(Page::parse(text), page, "{text}");
        assert_eq!(Page::parse(page.as_ref().unwrap().to_string().trim_matches('\'')), page);
    }
    for text in ["500ms,128", "1,1GB", "128MB,2s", "2 초", "2 초,", "nan,1", "2 초 (참고) 8 MB"]
    {
        assert_eq!(Page::parse(text), None, "{text}");
    }
}
