//! The code of a source as numbered tokens: asking about them, and replacing them.

use super::branches;
use super::submission::{Advice, Files, Submission};
use super::tokens::{self, Kind, Token, REACH};
use crate::{language::Language, site::Site};
use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

const ANSWERS: [&str; 4] = ["output.txt", "answer.txt", ".out", ".ans"];

pub struct Code<'a> {
    pub site: &'static Site,
    pub submission: &'a Submission,
    pub advice: Vec<Advice>,
    pub tokens: Vec<Token<'a>>,
    /// By token: the other bracket of its pair, and the opening bracket around it.
    partners: Vec<Option<usize>>,
    parents: Vec<Option<usize>>,
    uses: HashMap<&'a str, usize>,
    replacements: Vec<Option<String>>,
}

impl<'a> Code<'a> {
    pub fn new(submission: &'a Submission, site: &'static Site) -> Code<'a> {
        let mut tokens = tokens::split(&submission.text, submission.language);
        if matches!(submission.language, Language::C | Language::Cpp) {
            tokens = branches::compiled(&tokens, site.defines);
        }
        let mut partners = vec![None; tokens.len()];
        let mut parents = Vec::new();
        let mut open = Vec::new();
        let mut uses = HashMap::new();
        for (i, token) in tokens.iter().enumerate() {
            parents.push(open.last().copied());
            // `System.in` is no use of a variable called `in`.
            let is_a_stream = i > 1 && (tokens[i - 2].text, tokens[i - 1].text) == ("System", ".");
            *uses.entry(token.text).or_default() += usize::from(!is_a_stream);
            // The braces of a Python f-string hold code.
            let prefix = token.text.split(['"', '\'']).next().unwrap_or_default();
            if token.kind == Kind::Literal && prefix.contains(['f', 'F']) {
                for name in token.text.split(|c| !tokens::is_in_word(c)) {
                    *uses.entry(name).or_default() += 1;
                }
            }
            match token.text {
                "(" | "[" | "{" => open.push(i),
                ")" | "]" | "}" => {
                    if let Some(opening) = open.pop() {
                        (partners[opening], partners[i]) = (Some(i), Some(opening));
                    }
                }
                _ => {}
            }
        }
        let replacements = vec![None; tokens.len()];
        let advice = submission.advice.clone();
        Code { site, submission, advice, tokens, partners, parents, uses, replacements }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// A token's text, or nothing past either end.
    pub fn word(&self, i: usize) -> &'a str {
        self.tokens.get(i).map_or("", |token| token.text)
    }

    pub fn before(&self, i: usize) -> &'a str {
        self.word(i.wrapping_sub(1))
    }

    pub fn is(&self, i: usize, kind: Kind) -> bool {
        self.tokens.get(i).map_or(false, |token| token.kind == kind)
    }

    pub fn starts_in_first_column(&self, i: usize) -> bool {
        let before = &self.submission.text[..self.tokens[i].start];
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether the tokens from `i` fit a pattern such as `System . setIn|setOut (`.
    pub fn fits(&self, i: usize, pattern: &str) -> bool {
        let fits = |(k, choices): (usize, &str)| {
            choices.split('|').any(|choice| choice == self.word(i.wrapping_add(k)))
        };
        pattern.split(' ').enumerate().all(fits)
    }

    /// Every place where a pattern starts.
    pub fn find(&self, pattern: &str) -> Vec<usize> {
        let firsts = pattern.split(' ').next().unwrap_or_default().split('|');
        let firsts: Vec<_> = firsts.filter(|word| self.uses.contains_key(word)).collect();
        self.all().filter(|&i| firsts.contains(&self.word(i)) && self.fits(i, pattern)).collect()
    }

    pub fn has(&self, pattern: &str) -> bool {
        !self.find(pattern).is_empty()
    }

    /// How often any of some words, such as `cin|scanf`, appears.
    pub fn uses(&self, words: &str) -> usize {
        words.split('|').filter_map(|word| self.uses.get(word)).sum()
    }

    /// The first token within reach, from `i` on, that fits a pattern.
    pub fn next(&self, i: usize, pattern: &str) -> Option<usize> {
        (i..i + REACH).find(|&k| self.fits(k, pattern))
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        *self.partners.get(bracket)?
    }

    /// The bracket that closes this one, if it is within reach.
    pub fn closing(&self, opening: usize) -> Option<usize> {
        self.partner(opening).filter(|&end| opening < end && end < opening + REACH)
    }

    /// The tokens between this bracket and the one that closes it, if that is within reach.
    pub fn arguments(&self, opening: usize) -> Range<usize> {
        opening + 1..self.closing(opening).unwrap_or(opening)
    }

    /// The last token of the argument that starts at `first`.
    pub fn argument_end(&self, first: usize) -> usize {
        let mut next = first;
        while !self.fits(next, ",|)|]|}|") {
            next = self.partner(next).unwrap_or(next) + 1;
        }
        next - 1
    }

    pub fn parent(&self, i: usize) -> Option<usize> {
        *self.parents.get(i)?
    }

    /// The opening brackets around a token, from the inside out.
    pub fn ancestors(&self, i: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.parent(i), |&bracket| self.parent(bracket)).take(REACH)
    }

    /// Where a name starts together with its qualifiers, as in `java.io.File` or `a.b().c`.
    pub fn qualified(&self, name: usize) -> usize {
        let mut start = name;
        while matches!(self.before(start), "." | "::") && name - start < REACH {
            start -= 1;
            if self.fits(start.wrapping_sub(2), "( )") {
                start -= 2;
            }
            start -= usize::from(self.is(start.wrapping_sub(1), Kind::Word));
        }
        start
    }

    /// Whether the arguments that open here name a standard stream instead of a file.
    pub fn names_a_stream(&self, opening: usize) -> bool {
        self.fits(opening + 1, "0|1|NULL|nullptr|FileDescriptor")
            || self.word(opening + 1).contains("/dev/std")
    }

    /// Where a pattern that ends in `(` starts, unless its arguments name a standard stream.
    pub fn files(&self, pattern: &str) -> Vec<usize> {
        let to_bracket = pattern.matches(' ').count();
        self.find(pattern).into_iter().filter(|&i| !self.names_a_stream(i + to_bracket)).collect()
    }

    /// The file that stands for a standard stream: the only one in its direction, and only if the
    /// stream has no other use or this text is a guess. An expected output is never the input.
    pub fn sole(&self, files: &[usize], is_output: bool, stream_is_used: bool) -> Option<usize> {
        let file = *files.first().filter(|_| files.len() == 1)?;
        let arguments = self.arguments(self.next(file, "(|{").unwrap_or(file));
        let mut names = arguments.map(|i| self.word(i).trim_end_matches(['"', '\'']));
        let is_answers = |name: &str| ANSWERS.iter().any(|ending| name.ends_with(ending));
        let is_guessed = match self.submission.files {
            Files::Rewritten | Files::Kept => false,
            Files::Guessed { output, .. } if is_output => output,
            Files::Guessed { input, .. } => input && !names.any(is_answers),
        };
        (is_guessed || !stream_is_used).then_some(file)
    }

    /// Whether a statement of C or Java starts after the token before `i`.
    fn follows_a_statement(&self, i: usize) -> bool {
        let ends_directive = i > 0 && self.tokens[i - 1].in_directive && self.tokens[i].starts_line;
        ends_directive || matches!(self.before(i), "" | ";" | "{" | "}")
    }

    /// Where the C or Java statement around a token starts, with any `if (...)` in front of it.
    pub fn statement(&self, i: usize) -> usize {
        (0..=i).rev().take(REACH).find(|&k| self.follows_a_statement(k)).unwrap_or(i)
    }

    /// Removes these tokens and the `;` after them, if that is a whole statement of C or Java.
    pub fn remove_statement(&mut self, first: usize, last: usize) -> bool {
        let condition = self.partner(first.wrapping_sub(1)).map(|opening| self.before(opening));
        let is_a_body =
            self.before(first) == "else" || matches!(condition, Some("if" | "for" | "while"));
        let is_whole = self.word(last + 1) == ";"
            && self.parent(first).map_or(true, |bracket| self.word(bracket) == "{")
            && (is_a_body || self.follows_a_statement(first));
        if is_whole {
            self.replace(first..=last + 1, if is_a_body { "{}" } else { "" });
        }
        is_whole
    }

    /// Puts a text in place of some tokens. The comments and line breaks among them stay.
    pub fn replace(&mut self, tokens: RangeInclusive<usize>, text: &str) {
        let mut text = text.to_string();
        for replacement in self.replacements.get_mut(tokens).unwrap_or_default() {
            *replacement = Some(std::mem::take(&mut text));
        }
    }

    pub fn is_replaced(&self, i: usize) -> bool {
        matches!(self.replacements.get(i), Some(Some(_)))
    }

    /// Records a change that has been made for the user.
    pub fn fixed(&mut self, i: usize, text: impl Into<String>) {
        self.advice.push(Advice { line: self.tokens[i].line, text: text.into(), is_fixed: true });
    }

    /// Records a change that the user has to make.
    pub fn advise(&mut self, i: usize, text: impl Into<String>) {
        self.advice.push(Advice { line: self.tokens[i].line, text: text.into(), is_fixed: false });
    }

    /// The source with every replacement made, and the advice so far.
    pub fn finish(self) -> (String, Vec<Advice>) {
        let mut text = String::new();
        let mut copied = 0;
        for (token, replacement) in self.tokens.iter().zip(&self.replacements) {
            if let Some(replacement) = replacement {
                let between = &self.submission.text[copied..token.start];
                if copied == 0 || !replacement.is_empty() || between != " " {
                    text += between;
                }
                text += replacement;
                text.extend(token.text.matches('\n'));
                copied = token.start + token.text.len();
            }
        }
        (text + &self.submission.text[copied..], self.advice)
    }
}
