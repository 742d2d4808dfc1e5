//! Errors from parsing, resolving and executing a statement.

use smol_str::SmolStr;

use super::builtins::Builtin;
use super::ir::{ArgumentPosition, CallSyntax, ResolvedExpr};
use super::values::{RuntimeError, Type, Value};
use crate::syntax::{Operator, Span, SyntaxError, SyntaxErrorKind};

/// The error is boxed to keep the `Ok` case small.
pub(crate) type EvalResult<T> = Result<T, Box<Error>>;

/// The cause and span of a statement's failure. A [`Session`](crate::session::Session) formats it.
#[derive(Debug)]
pub struct Error {
    pub(crate) span: Span,
    pub(crate) kind: ErrorKind,
    /// The span and type of the failing member's receiver, so that help text can quote the source.
    pub(crate) receiver: Option<(Span, Type)>,
    /// The active iterations of loops and comprehensions, innermost first.
    pub(crate) iterations: Vec<IterationContext>,
}

#[derive(Debug)]
pub(crate) struct IterationContext {
    pub(crate) target_span: Span,
    /// 1-based.
    pub(crate) iteration_number: usize,
    pub(crate) item: Value,
}

/// Unless a variant says otherwise, the error's span is the offending identifier.
#[derive(Debug)]
pub(crate) enum ErrorKind {
    Syntax(SyntaxErrorKind),
    /// The built-in rejected its argument values.
    Runtime(&'static Builtin, RuntimeError),
    UnsupportedPython(UnsupportedConstruct),
    LimitExceeded(super::values::ValueLimit),
    TooManyIterations,
    /// The caller interrupted the statement.
    Interrupted,

    /// `position` is `Some` if the identifier is an argument.
    UnknownVariable {
        suggestion: Option<String>,
        position: Option<ArgumentPosition>,
    },
    /// A member name without a receiver.
    MissingReceiver(&'static Builtin),
    NotCallable(Type),
    UnknownMember {
        ty: Type,
        /// The receiver's concrete class, if known.
        class_name: Option<&'static str>,
        member_name: SmolStr,
        suggestion: Option<&'static str>,
        call_syntax: CallSyntax,
    },
    PrivateAttribute {
        getter: &'static Builtin,
        call_syntax: CallSyntax,
    },
    MissingParentheses(&'static Builtin),
    UnexpectedParentheses(&'static Builtin),
    /// A class used as the receiver of a method.
    ClassAsReceiver(&'static Builtin),
    /// A class where an instance is expected.
    ClassNotCalled(&'static Builtin),

    ArgumentCount {
        builtin: &'static Builtin,
        actual_count: usize,
        call_syntax: CallSyntax,
    },
    TypeMismatch {
        position: ArgumentPosition,
        actual_type: Type,
    },
    /// An operator ended the arguments of this built-in too early, as in `m speel n + 1`.
    OperatorInArguments(&'static Builtin),
    /// A special method without parentheses, or with a different number of arguments.
    SpecialMethodUsage {
        parameter_count: usize,
        is_called: bool,
    },
    /// Several unquoted words where one string is expected; the span covers all of them.
    UnquotedString,
    /// An identifier after a constructor without parameters; the span is that identifier.
    NameAfterConstructor(&'static Builtin),
    /// Extra terms after a complete expression.
    TrailingTerms(Type),
    /// A built-in that is only valid as a statement, used as a value.
    NoReturnValue(&'static Builtin),
    /// A tuple for `+=` starts with an invalid kind. `actual_kind` is `Some` if only known at run time.
    InvalidTupleKind {
        container_type: Type,
        actual_kind: Option<Value>,
    },
    /// `v[]` or `v[1, 2]`
    IndexCount,
    /// The iterable of a loop has a type that is not iterable.
    NotIterable(Type),
    /// The value is not iterable, or is unordered.
    CannotUnpack(Type),
    UnpackCount {
        target_count: usize,
        item_count: usize,
    },

    ReservedName,
    /// An automatic name would replace an explicitly assigned variable; the span is the constructor.
    AutomaticNameConflict(SmolStr),
    NotAssignable,
    /// An assignment to a class variable through an instance.
    ClassVariableViaInstance(&'static Builtin),
    UnsupportedAddAssign(Type),
    /// `+=` or `-=` on an attribute, with the span of the right operand.
    AugmentedAttribute(Operator, Span),
    /// `v += [x]`, with the span and type of the right operand.
    ImmutableSequence {
        sequence_type: Type,
        right_operand: (Span, Type),
    },
}

/// A Python construct that the language does not support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnsupportedConstruct {
    /// `while`, `break` and `continue`.
    LoopKeyword,
    Conditional,
    Definition,
    Import,
    /// `a if condition else b`
    ConditionalExpression,
    Lambda,
    /// `is`
    Identity,
    /// `float` and `round`.
    Float,
    Enumerate,
    /// Any other keyword or built-in function.
    OtherIdentifier,
}

impl ErrorKind {
    #[cold]
    pub(crate) fn with_span(self, span: Span) -> Box<Error> {
        Box::new(Error { span, kind: self, receiver: None, iterations: Vec::new() })
    }
}

impl Error {
    /// Records `receiver`, unless a nested expression has already recorded one.
    #[cold]
    pub(super) fn with_receiver(mut self: Box<Self>, receiver: &ResolvedExpr) -> Box<Self> {
        self.receiver.get_or_insert((receiver.span, receiver.ty));
        self
    }

    #[cold]
    pub(super) fn with_iteration(
        mut self: Box<Self>,
        target_span: Span,
        iteration_index: usize,
        item: &Value,
    ) -> Box<Self> {
        self.iterations.push(IterationContext {
            target_span,
            iteration_number: iteration_index + 1,
            item: item.clone(),
        });
        self
    }
}

impl From<SyntaxError> for Box<Error> {
    fn from(error: SyntaxError) -> Self {
        ErrorKind::Syntax(error.kind).with_span(error.span)
    }
}
