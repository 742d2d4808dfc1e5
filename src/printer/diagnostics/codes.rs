//! Maps each error of a statement to its stable code.

use super::context::ErrorContext;
use crate::messages::ErrorCode;
use crate::model::ModelError;
use crate::syntax::SyntaxErrorKind;
use crate::world::builtins::{Builtin, BuiltinKind};
use crate::world::{ErrorKind, RuntimeError};

pub(super) fn get_error_code(context: &ErrorContext) -> ErrorCode {
    use ErrorKind::*;
    match context.error.kind {
        Syntax(kind) => get_syntax_error_code(kind),
        Runtime(builtin, error) => get_runtime_error_code(builtin, error),
        UnquotedString | OperatorInArguments(_) | TrailingTerms(_) | IndexCount => ErrorCode::Syntax,
        UnsupportedPython(_) | ImmutableSequence { .. } | AugmentedAttribute(..) => {
            ErrorCode::UnsupportedPython
        }
        LimitExceeded(_) | TooManyIterations => ErrorCode::SizeLimit,
        Interrupted => ErrorCode::Interrupted,
        UnknownVariable { .. } => ErrorCode::UnknownVariable,
        UnknownMember { call_syntax, .. } if context.is_attribute_access(call_syntax) => {
            ErrorCode::UnknownAttribute
        }
        UnknownMember { .. } => ErrorCode::UnknownMethod,
        PrivateAttribute { .. } => ErrorCode::PrivateAttribute,
        MissingReceiver(_) | ClassAsReceiver(_) => ErrorCode::MissingObject,
        MissingParentheses(_) | ClassNotCalled(_) | SpecialMethodUsage { is_called: false, .. } => {
            ErrorCode::MissingParentheses
        }
        NotCallable(_) | UnexpectedParentheses(_) => ErrorCode::NotCallable,
        NoReturnValue(_) => ErrorCode::NoReturnValue,
        ArgumentCount { .. } | NameAfterConstructor(_) | SpecialMethodUsage { .. } => {
            ErrorCode::ArgumentCount
        }
        TypeMismatch { position, .. } => get_type_mismatch_code(position.builtin),
        UnsupportedAddAssign(_) => ErrorCode::OperandType,
        InvalidTupleKind { .. } => ErrorCode::InvalidValue,
        NotIterable(_) => ErrorCode::NotIterable,
        CannotUnpack(_) | UnpackCount { .. } => ErrorCode::CannotUnpack,
        NotAssignable | ClassVariableViaInstance(_) => ErrorCode::InvalidAssignment,
        ReservedName | AutomaticNameConflict(_) => ErrorCode::NameConflict,
    }
}

fn get_syntax_error_code(kind: SyntaxErrorKind) -> ErrorCode {
    use SyntaxErrorKind::*;
    match kind {
        TooLong | TooDeep => ErrorCode::SizeLimit,
        IntegerOverflow => ErrorCode::Overflow,
        InconsistentIndentation | TabsAndSpaces => ErrorCode::Indentation,
        NonIntegerNumber
        | FormatSpecifier
        | ChainedComparison
        | TrueDivision
        | Power
        | UnsupportedAugmentedAssignment
        | KeywordArgument
        | MisplacedAssignment
        | Semicolon
        | Braces
        | Slice
        | Generator
        | MultipleForClauses => ErrorCode::UnsupportedPython,
        UnexpectedCharacter
        | ControlCharacter
        | UnsupportedLineSeparator
        | UnterminatedString
        | UnknownEscape
        | WordStartsWithDigit
        | UnmatchedFormatBrace
        | ReversedAddAssign
        | Increment
        | UnclosedBracket
        | UnmatchedClosingBracket
        | ExpectedValue
        | ExpectedMember
        | UnexpectedComma
        | UnexpectedPrompt
        | UnexpectedContinuationPrompt
        | MalformedLoopHeader
        | UppercaseLoopKeyword
        | ExpectedColon
        | ExpectedBody
        | CommandInLoop => ErrorCode::Syntax,
    }
}

fn get_runtime_error_code(builtin: &Builtin, error: RuntimeError) -> ErrorCode {
    use RuntimeError::*;
    match error {
        Model(ModelError::Overflow { .. }) | IntegerOverflow => ErrorCode::Overflow,
        DivisionByZero => ErrorCode::DivisionByZero,
        Model(_) | ZeroStep | InvalidIntegerString | EmptySequence => ErrorCode::InvalidValue,
        LimitExceeded(_) => ErrorCode::SizeLimit,
        Interrupted => ErrorCode::Interrupted,
        TypeMismatch(..) | RejectedArgument(_) | NonIntegerItem(_) => get_type_mismatch_code(builtin),
        Incomparable(..) | OperandTypes(..) | NotIndexable(_) => ErrorCode::OperandType,
        IndexOutOfRange { .. } => ErrorCode::IndexOutOfRange,
        RangeArgumentCount(_) => ErrorCode::ArgumentCount,
        SetArgumentNotIterable | InvalidSetItem(_) | MixedSetItemTypes(..) => ErrorCode::ArgumentType,
    }
}

fn get_type_mismatch_code(builtin: &Builtin) -> ErrorCode {
    match builtin.kind {
        BuiltinKind::Operator | BuiltinKind::PrefixOperator | BuiltinKind::AddAssign | BuiltinKind::Index => {
            ErrorCode::OperandType
        }
        _ => ErrorCode::ArgumentType,
    }
}
