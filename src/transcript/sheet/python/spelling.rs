//! Checks the tokens of a statement against Python's lexical rules, also in code that never executes.

use std::collections::HashSet;

use super::Variables;
use super::violation::{Violation, ViolationKind};
use crate::grader::codegen::variables::is_python_keyword;
use crate::syntax::{Span, TokenKind, is_whitespace, tokenize};
use crate::world::builtins::{self, Builtin, BuiltinKind};

type Token<'a> = (TokenKind, &'a str);

/// Stands for the start and the end of a logical line.
const LINE_BOUNDARY: Token = (TokenKind::Whitespace, "\n");

/// A statement's code tokens and line boundaries.
struct TokenChecker<'a> {
    tokens: Vec<Token<'a>>,
    /// The variables of earlier statements.
    variables: &'a Variables,
    /// The variables that this statement assigns.
    targets: HashSet<&'a str>,
}

pub(super) fn check_spelling(source: &str, variables: &Variables) -> Result<(), Violation> {
    let fail = |kind: ViolationKind, token: &str| Err(kind.with_span(Span::from_subslice(source, token)));
    let is_invalid_space = |c: char| !matches!(c, ' ' | '\t' | '\n' | '\x0c');
    let mut spaces = tokenize(source).filter(|&(kind, _)| kind == TokenKind::Whitespace);
    if let Some(space) = spaces.find_map(|(_, token)| token.matches(is_invalid_space).next()) {
        return fail(ViolationKind::InvalidWhitespace, space);
    }
    if source.starts_with(is_whitespace) {
        return fail(ViolationKind::UnexpectedIndentation, &source[..1]);
    }
    let checker = TokenChecker::new(source, variables);
    if let Some(print_token) = checker.find_unenclosed_print() {
        return fail(ViolationKind::CommandSyntax(Some("print(…)".to_owned())), print_token);
    }
    checker.tokens.windows(3).try_for_each(|tokens| {
        match checker.check_token(tokens[0], tokens[1], tokens[2]) {
            Some(kind) => fail(kind, tokens[1].1),
            None => Ok(()),
        }
    })
}

/// Returns `source` with Python's spelling of each name, string and integer.
pub(super) fn correct_tokens(source: &str, variables: &Variables) -> String {
    let (checker, mut corrected, mut offset) = (TokenChecker::new(source, variables), String::new(), 0);
    for tokens in checker.tokens.windows(3) {
        if let Some(ViolationKind::Spelling(code) | ViolationKind::CurlyQuotes(code)) =
            checker.check_token(tokens[0], tokens[1], tokens[2])
        {
            let range = Span::from_subslice(source, tokens[1].1).range();
            corrected.extend([&source[offset..range.start], &code]);
            offset = range.end;
        }
    }
    corrected + &source[offset..]
}

impl<'a> TokenChecker<'a> {
    fn new(source: &'a str, variables: &'a Variables) -> Self {
        let (mut tokens, mut depth) = (vec![LINE_BOUNDARY], 0);
        for (kind, token) in tokenize(source) {
            match kind {
                TokenKind::Whitespace if depth <= 0 && token.contains('\n') => tokens.push(LINE_BOUNDARY),
                TokenKind::Whitespace | TokenKind::Comment => {}
                _ => tokens.push((kind, token)),
            }
            depth += i32::from(matches!(token, "(" | "[")) - i32::from(matches!(token, ")" | "]"));
        }
        tokens.push(LINE_BOUNDARY);
        Self { targets: collect_targets(&tokens), tokens, variables }
    }

    /// Returns a `print` whose parentheses do not enclose the rest of its line, as in `print (1) + 1`.
    fn find_unenclosed_print(&self) -> Option<&'a str> {
        self.tokens.split(|&token| token == LINE_BOUNDARY).find_map(|line| {
            let print_index = line.iter().position(|(_, token)| token.eq_ignore_ascii_case("print"))?;
            let arguments = line[print_index + 1..].iter().map(|&(_, token)| token);
            (!is_parenthesized(arguments)).then_some(line[print_index].1)
        })
    }

    fn check_token(&self, previous: Token, (kind, token): Token, next: Token) -> Option<ViolationKind> {
        match kind {
            TokenKind::Word if token == "for" && previous.1 == ":" => Some(ViolationKind::InlineLoop),
            TokenKind::Word if let Some(violation) = self.check_word(previous.1, token, next.1) => {
                Some(violation)
            }
            TokenKind::String if let Some(code) = straighten_quotes(token) => {
                Some(ViolationKind::CurlyQuotes(code))
            }
            TokenKind::Integer if let Some(code) = strip_leading_zeros(token) => {
                Some(ViolationKind::Spelling(code))
            }
            _ => (ends_value(previous) && starts_value((kind, token)))
                .then_some(ViolationKind::CommandSyntax(None)),
        }
    }

    fn check_word(&self, previous: &str, word: &str, next: &str) -> Option<ViolationKind> {
        let is_target = previous != "." && self.targets.contains(word);
        if is_target && (is_python_keyword(word) || word.contains(['-', '\'', '’'])) {
            return Some(ViolationKind::InvalidName(word.to_owned()));
        }
        let builtin = match previous {
            "." => builtins::find_builtin(word, Builtin::is_member)?,
            _ => builtins::find_global(word)?,
        };
        let name = builtin.get_python_name();
        match builtin.kind {
            _ if previous == "." => (name != word).then(|| ViolationKind::Spelling(name.to_owned())),
            BuiltinKind::ClassVariable(owner) => {
                Some(ViolationKind::Spelling(format!("{}.{name}", builtins::get_class_name(owner))))
            }
            _ if next == "(" && name == word => {
                self.variables.contains_key(word).then(|| ViolationKind::VariableCalled(word.to_owned()))
            }
            _ if next != "(" && (is_target || self.variables.contains_key(word)) => None,
            _ => (name != word).then(|| ViolationKind::Spelling(name.to_owned())),
        }
    }
}

/// Returns whether the last of `tokens` closes the parenthesis that the first one opens.
pub(super) fn is_parenthesized<'a>(mut tokens: impl Iterator<Item = &'a str>) -> bool {
    let mut depth = 1;
    let closes_first = |token| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth == 0
    };
    tokens.next() == Some("(") && tokens.any(closes_first) && tokens.next().is_none()
}

/// Returns the names after `for`, and those before the `=` of each line that has only names there.
fn collect_targets<'a>(tokens: &[Token<'a>]) -> HashSet<&'a str> {
    let mut targets = HashSet::new();
    let starts = (1..tokens.len()).filter(|&index| matches!(tokens[index - 1].1, "\n" | ":" | "for"));
    for rest in starts.map(|index| &tokens[index - 1..]) {
        let is_target_part = |&&(kind, token): &&Token| {
            matches!(token, "," | "(" | ")" | "[" | "]")
                || (kind == TokenKind::Word && !matches!(token, "in" | "for"))
        };
        let length = rest[1..].iter().take_while(is_target_part).count();
        let is_assigned = match rest[1 + length..] {
            [(_, "in"), ..] => rest[0].1 == "for",
            [(_, "="), (_, next), ..] => next != "=",
            _ => false,
        };
        if is_assigned {
            targets.extend(
                rest[1..=length].iter().filter(|(kind, _)| *kind == TokenKind::Word).map(|(_, name)| name),
            );
        }
    }
    targets
}

/// In Python's grammar, an operator or a keyword always separates two values.
fn ends_value((kind, token): Token) -> bool {
    match kind {
        TokenKind::String => !token.ends_with('{'),
        _ => matches!(token, ")" | "]") || (starts_value((kind, token)) || kind == TokenKind::Integer),
    }
}

fn starts_value((kind, token): Token) -> bool {
    match kind {
        TokenKind::Word => !is_python_keyword(token) || matches!(token, "True" | "False" | "None"),
        // After a value, a sign is an operator.
        TokenKind::Integer => !token.starts_with(['+', '-']),
        TokenKind::String => !token.starts_with(['}', '!']),
        _ => false,
    }
}

/// Returns `string` with straight quotes, if it starts with a curly one.
fn straighten_quotes(string: &str) -> Option<String> {
    let (prefix, quoted) = string.split_at(usize::from(string.starts_with('f')));
    let content = quoted.strip_prefix(['“', '‘'])?;
    let quote = if content.contains('"') || (quoted.starts_with('‘') && !content.contains('\'')) {
        '\''
    } else {
        '"'
    };
    Some(match content.strip_suffix(['”', '’']) {
        Some(content) => format!("{prefix}{quote}{content}{quote}"),
        None => format!("{prefix}{quote}{content}"),
    })
}

fn strip_leading_zeros(integer: &str) -> Option<String> {
    let digits = integer.trim_start_matches(['+', '-']);
    let significant_digits = digits.strip_prefix('0')?.trim_start_matches('0');
    (!significant_digits.is_empty())
        .then(|| format!("{}{significant_digits}", &integer[..integer.len() - digits.len()]))
}
