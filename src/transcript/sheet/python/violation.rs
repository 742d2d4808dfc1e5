//! What the reference accepts, but Python rejects or prints otherwise.

use super::text_form::TextForm;
use crate::messages::{ErrorCode, message};
use crate::printer::{Diagnostic, truncate_for_message};
use crate::syntax::Span;
use crate::text::truncate_to_width;
use crate::world::builtins;

pub(super) struct Violation {
    span: Span,
    kind: ViolationKind,
}

pub(super) enum ViolationKind {
    /// With the same code in Python's syntax, if it is known.
    CommandSyntax(Option<String>),
    /// A token that Python spells as this.
    Spelling(String),
    CurlyQuotes(String),
    InvalidWhitespace,
    UnexpectedIndentation,
    InlineLoop,
    InvalidName(String),
    /// A predefined or automatic variable, and the class of its value.
    UndefinedVariable {
        name: String,
        class: &'static str,
    },
    VariableCalled(String),
    /// The result of this function, used as a list.
    LazySequence(&'static str),
    ExhaustedIterator,
    SetOrder,
    Hash,
    UnspecifiedText {
        class: &'static str,
        form: TextForm,
    },
}

impl ViolationKind {
    pub(super) fn with_span(self, span: Span) -> Violation {
        Violation { span, kind: self }
    }
}

impl Violation {
    pub(super) fn into_diagnostic(self) -> Box<Diagnostic> {
        use ViolationKind::*;
        let code = match self.kind {
            UndefinedVariable { .. } => ErrorCode::UnknownVariable,
            VariableCalled(_) => ErrorCode::NotCallable,
            UnexpectedIndentation => ErrorCode::Indentation,
            LazySequence(_) | ExhaustedIterator | SetOrder | Hash | UnspecifiedText { .. } => {
                ErrorCode::InvalidValue
            }
            _ => ErrorCode::Syntax,
        };
        let format_spelling =
            |code: String| message!("sheet-python-spelling", code = truncate_to_width(code, 200));
        let (message, help) = match self.kind {
            CommandSyntax(code) => (
                message!("sheet-command-syntax"),
                code.map_or_else(|| message!("sheet-command-syntax-help"), format_spelling),
            ),
            Spelling(code) => (message!("sheet-spelling"), format_spelling(code)),
            CurlyQuotes(code) => (message!("sheet-curly-quotes"), format_spelling(code)),
            InvalidWhitespace => {
                (message!("sheet-invalid-whitespace"), message!("sheet-invalid-whitespace-help"))
            }
            UnexpectedIndentation => (message!("sheet-indentation"), message!("sheet-indentation-help")),
            InlineLoop => (message!("sheet-inline-loop"), message!("sheet-inline-loop-help")),
            InvalidName(name) => (
                message!("sheet-invalid-name", name = truncate_for_message(&name)),
                message!("sheet-invalid-name-help"),
            ),
            UndefinedVariable { name, class } => {
                let name = truncate_for_message(&name);
                let constructor = builtins::find_global(class);
                let arguments = if constructor.is_some_and(|class| class.get_parameters().is_empty()) {
                    ""
                } else {
                    "…"
                };
                let code = format!("{name} = {class}({arguments})");
                (
                    message!("sheet-undefined-variable", name = name),
                    message!("sheet-undefined-variable-help", code = code),
                )
            }
            VariableCalled(name) => (
                message!("sheet-variable-called", name = truncate_for_message(&name)),
                message!("sheet-variable-called-help"),
            ),
            LazySequence(function) => (
                message!("sheet-lazy-sequence", function = function),
                format_spelling(format!("list({function}(…))")),
            ),
            ExhaustedIterator => {
                (message!("sheet-exhausted-iterator"), format_spelling("list(zip(…))".to_owned()))
            }
            SetOrder => (message!("sheet-set-order"), message!("sheet-set-order-help")),
            Hash => (message!("sheet-hash"), message!("sheet-hash-help")),
            UnspecifiedText { class, form: TextForm::Str } => (
                message!("sheet-unspecified-text", class = class, method = "__str__"),
                message!("sheet-unspecified-str-help"),
            ),
            UnspecifiedText { class, form: TextForm::Repr } => (
                message!("sheet-unspecified-text", class = class, method = "__repr__"),
                message!("sheet-unspecified-repr-help"),
            ),
        };
        Diagnostic::new(self.span, code, message, help)
    }
}
