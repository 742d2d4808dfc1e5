//! Parses what is between brackets: groups, tuples, lists, comprehensions and the arguments of a call.

use bumpalo::collections::Vec as ArenaVec;

use super::ast::{CallExpr, Comprehension, Expr, TargetBinding, Term, TermKind};
use super::error::{ParseResult, SyntaxErrorKind, fail_parse};
use super::error_classification::fail_unexpected_input;
use super::grammar::StatementParser;
use super::operator::Operator;
use super::target::parse_for_targets;
use super::token::{get_first_line, parse_word, skip_trivia};

impl<'a> StatementParser<'a> {
    /// `brackets = "(" contents ")" | "[" contents "]"`,
    /// `contents = [ expression { "," expression } [ "," ] ] | expression clause`
    #[inline(never)]
    pub(super) fn parse_brackets(&self, input: &'a str) -> ParseResult<'a, TermKind<'a>> {
        let (open, after_open) = input.split_at(1);
        let (_, nested_parser) = self.create_nested_parser(open)?;
        let close = if open == "(" { ')' } else { ']' };
        let mut items = ArenaVec::with_capacity_in(2, self.arena);
        let (mut input, mut comma_count) = (skip_trivia(after_open), 0);
        let rest = loop {
            if let Some(rest) = input.strip_prefix(close) {
                break rest;
            } else if close == ']' && input.starts_with(':') && input.contains(']') {
                return fail_parse(&input[..1], SyntaxErrorKind::Slice);
            } else if input.is_empty() || input.starts_with('#') || get_first_line(input).trim_end() == ":" {
                return fail_parse(open, SyntaxErrorKind::UnclosedBracket);
            } else if items.len() == comma_count {
                let (rest, item) = nested_parser.parse_expression(input)?;
                if let (')', [b'=', ..], Some([Term { kind: TermKind::Word(keyword), .. }])) =
                    (close, rest.as_bytes(), item.as_phrase())
                {
                    return fail_parse(keyword, SyntaxErrorKind::KeywordArgument);
                }
                items.push(item);
                input = rest;
            } else if let Some(rest) = input.strip_prefix(',') {
                comma_count += 1;
                input = skip_trivia(rest);
            } else if nested_parser.is_for_clause(input) {
                let ([item], 0) = (&items[..], comma_count) else {
                    return fail_parse(&input[..3], SyntaxErrorKind::Generator);
                };
                return nested_parser.parse_comprehension(open, close, *item, input);
            } else {
                return fail_unexpected_input(input, SyntaxErrorKind::UnexpectedCharacter);
            }
        };
        let kind = match (close, items.into_bump_slice()) {
            (']', items) => TermKind::List(items),
            (_, [single_item]) if comma_count == 0 => TermKind::Group(single_item),
            (_, items) => TermKind::Tuple(items),
        };
        Ok((rest, kind))
    }

    /// `for` is an ordinary identifier, unless it is inside brackets and followed by targets and `in`.
    #[cold]
    pub(super) fn is_for_clause(&self, input: &'a str) -> bool {
        self.depth > 0 && parse_for_targets(input, self.source, self.arena).is_ok()
    }

    /// `clause = "for" targets "in" expression [ "if" expression ]`, and the closing bracket.
    fn parse_comprehension(
        &self,
        open: &'a str,
        close: char,
        item: Expr<'a>,
        input: &'a str,
    ) -> ParseResult<'a, TermKind<'a>> {
        let (input, target) = parse_for_targets(input, self.source, self.arena)?;
        let (input, value) = Self { is_in_iterable: true, ..*self }.parse_expression(input)?;
        let (input, condition) = match parse_word(input) {
            Ok((rest, "if")) => {
                self.parse_expression(skip_trivia(rest)).map(|(rest, expr)| (rest, Some(expr)))?
            }
            _ => (input, None),
        };
        let comprehension = Comprehension { item, binding: TargetBinding { target, value }, condition };
        match input.strip_prefix(close) {
            Some(rest) if close == ']' => {
                Ok((rest, TermKind::Comprehension(self.arena.alloc(comprehension))))
            }
            Some(rest) => Ok((rest, TermKind::Generator(self.arena.alloc(comprehension)))),
            None if self.is_for_clause(input) => fail_parse(&input[..3], SyntaxErrorKind::MultipleForClauses),
            None if input.is_empty() || input.starts_with(['#', ':']) => {
                fail_parse(open, SyntaxErrorKind::UnclosedBracket)
            }
            None if input.starts_with(',') => fail_parse(&input[..1], SyntaxErrorKind::Generator),
            None => fail_unexpected_input(input, SyntaxErrorKind::UnexpectedCharacter),
        }
    }

    /// Merges `callee` and the following `brackets` into one term, if they form a Python-syntax call.
    pub(super) fn merge_into_call(&self, callee: &Term<'a>, brackets: &Term<'a>) -> Option<Term<'a>> {
        let (arguments, is_group): (&[Expr], _) = match brackets.kind {
            TermKind::Group(single_item) => (std::slice::from_ref(single_item), true),
            TermKind::Tuple(items) => (items, false),
            TermKind::Generator(_) => {
                (self.arena.alloc([Expr::from_phrase(self.arena.alloc([*brackets]))]), false)
            }
            _ => return None,
        };
        let is_adjacent = callee.span.range().end == brackets.span.range().start;
        let allocate_call = |word| &*self.arena.alloc(CallExpr { word, arguments });
        let kind = match callee.kind {
            TermKind::Attribute(word) => TermKind::Method(allocate_call(word)),
            TermKind::Word(word) if (is_adjacent || !is_group) && Operator::from_word(word).is_none() => {
                TermKind::Call(allocate_call(word))
            }
            _ => return None,
        };
        Some(Term { span: callee.span.extend_to(brackets.span), kind })
    }
}
