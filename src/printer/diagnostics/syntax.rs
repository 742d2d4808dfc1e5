//! Messages for syntax errors and unsupported Python constructs.

use super::explanation::{ErrorExplanation, create_explanation, truncate_for_message};
use crate::messages::message;
use crate::syntax::{MAX_DEPTH, SyntaxErrorKind};
use crate::text::MAX_TEXT_LENGTH;
use crate::world::UnsupportedConstruct;

const LOOP_EXAMPLE: &str = "for naam in ['A', 'B']: print(naam)";

pub(super) fn explain_syntax_error(kind: SyntaxErrorKind, source: &str) -> ErrorExplanation {
    use SyntaxErrorKind::*;
    let excerpt = truncate_for_message(source);
    let character = source.chars().next().unwrap_or_default();
    let code_point = format!("U+{:04X}", u32::from(character));
    let (message, help) = match kind {
        TooLong => (
            message!("error-statement-length", limit = MAX_TEXT_LENGTH >> 20),
            message!("advice-statement-length"),
        ),
        TooDeep => (message!("error-statement-depth", limit = MAX_DEPTH), message!("advice-statement-depth")),
        UnexpectedCharacter if character.is_ascii() => (
            message!("error-unexpected-character", character = excerpt),
            format_unexpected_character_help(character),
        ),
        UnexpectedCharacter => (
            message!("error-unexpected-unicode-character", character = excerpt, code_point = code_point),
            format_unexpected_character_help(character),
        ),
        ControlCharacter if character == '\t' => {
            (message!("error-tab-in-string"), message!("advice-tab-in-string"))
        }
        ControlCharacter => (
            message!("error-control-character", code_point = code_point),
            message!("advice-control-character"),
        ),
        UnsupportedLineSeparator => {
            (message!("error-line-separator", code_point = code_point), message!("advice-line-separator"))
        }
        UnterminatedString => (message!("error-unterminated-string"), message!("advice-unterminated-string")),
        UnknownEscape => {
            (message!("error-unknown-escape", source = excerpt), message!("advice-unknown-escape"))
        }
        NonIntegerNumber => (
            message!("error-not-an-integer", source = excerpt),
            if source.contains(',') {
                message!("advice-decimal-comma")
            } else {
                message!("advice-digits-only")
            },
        ),
        IntegerOverflow => (
            message!("error-integer-overflow", source = excerpt),
            message!("advice-integer-range", min = i64::MIN, max = i64::MAX),
        ),
        WordStartsWithDigit => (
            message!("error-name-starts-with-digit", source = excerpt),
            message!("advice-name-starts-with-digit", source = excerpt),
        ),
        UnmatchedFormatBrace => {
            (message!("error-format-brace", brace = excerpt), message!("advice-format-brace"))
        }
        FormatSpecifier => {
            (message!("error-format-specifier", source = excerpt), message!("advice-format-specifier"))
        }
        UnclosedBracket => (
            message!("error-unclosed-bracket", bracket = excerpt),
            message!("advice-unclosed-bracket", bracket = if character == '[' { ']' } else { ')' }),
        ),
        UnmatchedClosingBracket => {
            (message!("error-unmatched-bracket", bracket = excerpt), message!("advice-unmatched-bracket"))
        }
        ExpectedValue if excerpt.is_empty() => {
            (message!("error-expected-value-at-end"), message!("advice-expected-value"))
        }
        ExpectedValue => {
            (message!("error-expected-value", source = excerpt), message!("advice-expected-value"))
        }
        ExpectedMember => {
            (message!("error-expected-member"), message!("advice-example", code = "An.get_xy()"))
        }
        ChainedComparison => (message!("error-chained-comparison"), message!("advice-chained-comparison")),
        TrueDivision => (message!("error-true-division"), message!("advice-true-division")),
        Power => (message!("error-unsupported", source = excerpt), message!("advice-power")),
        UnsupportedAugmentedAssignment => {
            let operator = if character == '/' { "//" } else { source.trim_suffix('=') };
            (
                message!("error-unsupported", source = excerpt),
                message!("advice-write", code = format!("n = n {operator} …")),
            )
        }
        ReversedAddAssign => (message!("error-reversed-add-assign"), message!("advice-reversed-add-assign")),
        Increment => (message!("error-increment"), message!("advice-write", code = "n += 1")),
        KeywordArgument => (
            message!("error-keyword-argument", name = excerpt),
            match source {
                "key" => message!("advice-key-argument"),
                "reverse" => message!("advice-reverse-argument"),
                "sep" | "end" => message!("advice-format-string"),
                _ => message!("advice-keyword-argument", name = excerpt),
            },
        ),
        MisplacedAssignment => {
            (message!("error-misplaced-assignment"), message!("advice-misplaced-assignment"))
        }
        UnexpectedComma => (message!("error-unexpected-comma"), message!("advice-unexpected-comma")),
        Semicolon => (message!("error-unsupported", source = ";"), message!("advice-one-statement")),
        Braces => (message!("error-braces"), message!("advice-braces")),
        UnexpectedPrompt => {
            (message!("error-transcript-prompt", prompt = ">>>"), message!("advice-transcript-prompt"))
        }
        UnexpectedContinuationPrompt => {
            (message!("error-transcript-prompt", prompt = "..."), message!("advice-continuation-prompt"))
        }
        Slice => (message!("error-slice"), message!("advice-slice")),
        Generator => (message!("error-generator"), message!("advice-example", code = "[str(e) for e in v]")),
        MultipleForClauses => {
            (message!("error-multiple-for-clauses"), message!("advice-multiple-for-clauses"))
        }
        MalformedLoopHeader => {
            (message!("error-loop-header"), message!("advice-example", code = LOOP_EXAMPLE))
        }
        UppercaseLoopKeyword => (
            message!("error-uppercase-keyword", source = excerpt),
            message!("advice-write", code = excerpt.to_lowercase()),
        ),
        ExpectedColon => (message!("error-expected-colon"), message!("advice-example", code = LOOP_EXAMPLE)),
        ExpectedBody => (message!("error-expected-body"), message!("advice-expected-body")),
        InconsistentIndentation => (message!("error-indentation"), message!("advice-indentation")),
        TabsAndSpaces => (message!("error-tabs-and-spaces"), message!("advice-tabs-and-spaces")),
        CommandInLoop => (message!("error-command-in-loop"), message!("advice-command-in-loop")),
    };
    create_explanation(message, help)
}

fn format_unexpected_character_help(character: char) -> String {
    match character {
        '”' | '’' | '„' | '«' | '»' | '`' | '´' => message!("advice-straight-quotes"),
        '−' | '–' | '—' => message!("advice-plain-minus"),
        '&' | '|' | '!' => message!("advice-logical-operators"),
        '^' => message!("advice-power"),
        ':' => message!("advice-colon"),
        _ => message!("advice-remove-character"),
    }
}

pub(super) fn explain_unsupported_python(construct: UnsupportedConstruct, source: &str) -> ErrorExplanation {
    use UnsupportedConstruct::*;
    let excerpt = truncate_for_message(source);
    let message = match construct {
        Definition => message!("error-definition", source = excerpt),
        Import => message!("error-definition", source = "import"),
        ConditionalExpression => message!("error-unsupported", source = "a if b else c"),
        _ => message!("error-unsupported", source = excerpt),
    };
    let help = match construct {
        LoopKeyword => message!("advice-only-for"),
        Conditional => message!("advice-conditional"),
        Definition => message!("advice-own-classes"),
        Import => message!("advice-remove-line") + "\n" + &message!("advice-own-classes"),
        ConditionalExpression => message!("advice-conditional-expression"),
        Lambda => message!("advice-lambda"),
        Identity => message!("advice-identity"),
        Float => message!("advice-true-division"),
        Enumerate => message!("advice-write", code = "zip(range(len(v)), v)"),
        OtherIdentifier => message!("advice-unsupported"),
    };
    create_explanation(message, help)
}
