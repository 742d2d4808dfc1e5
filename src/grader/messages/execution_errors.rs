//! The text of execution errors.

use super::{FindingText, create_text};
use crate::grader::finding::ExecutionPhase;
use crate::grader::worker::explanation::Member;
use crate::grader::worker::repair::SyntaxFix;
use crate::grader::worker::results::{ErrorCause, ExceptionCategory};
use crate::messages::message;

pub(super) fn describe_error(
    context: &ExecutionPhase,
    cause: &ErrorCause,
    has_location: bool,
) -> FindingText {
    let member =
        if let ExecutionPhase::Method(member) = context { member.to_string() } else { String::new() };
    let context = get_variant_key(context);
    let (title, advice) = match cause {
        ErrorCause::Encoding => (message!("finding-encoding"), message!("finding-encoding-advice")),
        ErrorCause::Syntax(_) => (message!("finding-syntax"), message!("finding-syntax-advice")),
        ErrorCause::Exception(exception) => (
            message!(
                "finding-exception",
                context = context,
                member = member,
                exception = exception.type_name
            ),
            format_exception_advice(exception.category, has_location),
        ),
        ErrorCause::Blocked { operation } => (
            message!("finding-blocked", context = context, member = member),
            message!("finding-blocked-advice", reason = operation.format_restriction()),
        ),
        ErrorCause::Input => {
            (message!("finding-input", context = context, member = member), message!("finding-input-advice"))
        }
        ErrorCause::Exit => {
            (message!("finding-exit", context = context, member = member), message!("finding-exit-advice"))
        }
        ErrorCause::EndlessLoop => (
            message!("finding-endless-loop", context = context, member = member),
            message!("finding-endless-loop-advice"),
        ),
        ErrorCause::Timeout => (
            message!("finding-timeout", context = context, member = member),
            match has_location {
                true => message!("finding-timeout-advice"),
                false => message!("finding-timeout-no-location-advice"),
            },
        ),
        ErrorCause::Memory => (
            message!("finding-memory", context = context, member = member),
            message!("finding-memory-advice"),
        ),
        ErrorCause::Crash => {
            (message!("finding-crash", context = context, member = member), message!("finding-crash-advice"))
        }
        ErrorCause::Shadowing { name } => {
            (message!("finding-shadowing", name = name), message!("finding-shadowing-advice"))
        }
        ErrorCause::Rebinding { name } => {
            (message!("finding-rebinding", name = name), message!("finding-rebinding-advice"))
        }
        ErrorCause::Deletion { name } => {
            (message!("finding-deletion", name = name), message!("finding-deletion-advice"))
        }
        ErrorCause::Patching { name } => {
            (message!("finding-patching", name = name), message!("finding-patching-advice"))
        }
    };
    create_text(title, advice)
}

fn format_exception_advice(category: Option<ExceptionCategory>, has_location: bool) -> String {
    match category {
        Some(ExceptionCategory::StringConcatenation) => message!("finding-concatenation-advice"),
        Some(ExceptionCategory::MissingArgument) => message!("finding-missing-argument-advice"),
        Some(ExceptionCategory::ExcessArgument) => message!("finding-excess-argument-advice"),
        Some(ExceptionCategory::SelfPassedToSuper) => message!("finding-super-self-advice"),
        Some(ExceptionCategory::SuperWithoutParentheses) => message!("finding-super-parentheses-advice"),
        Some(ExceptionCategory::PrivateAttribute) => message!("finding-private-attribute-advice"),
        Some(ExceptionCategory::UnorderedOperands) => message!("finding-unordered-advice"),
        Some(ExceptionCategory::NotIndexable) => message!("finding-not-indexable-advice"),
        Some(ExceptionCategory::EndlessRecursion) => message!("finding-recursion-advice"),
        None if has_location => message!("finding-exception-advice"),
        None => message!("finding-exception-no-location-advice"),
    }
}

pub(super) fn describe_syntax_error(member: Option<&Member>, fix: SyntaxFix) -> FindingText {
    let title = match member {
        Some(member) => message!("finding-syntax-in-member", member = member.to_string()),
        None => message!("finding-syntax"),
    };
    let advice = match fix {
        SyntaxFix::Character => message!("finding-syntax-character-advice"),
        SyntaxFix::Colon => message!("finding-syntax-colon-advice"),
        SyntaxFix::Bracket => message!("finding-syntax-bracket-advice"),
        SyntaxFix::Quote => message!("finding-syntax-quote-advice"),
        SyntaxFix::Equals => message!("finding-syntax-equals-advice"),
        SyntaxFix::Keyword => message!("finding-syntax-keyword-advice"),
        SyntaxFix::Indentation => message!("finding-syntax-indentation-advice"),
        SyntaxFix::Other | SyntaxFix::Removal => message!("finding-syntax-advice"),
    };
    create_text(title, advice)
}

/// Returns the key of the catalog variant whose subject is `context`.
fn get_variant_key(context: &ExecutionPhase) -> &'static str {
    match context {
        ExecutionPhase::Method(_) => "method",
        ExecutionPhase::UnknownMethod => "unknown-method",
        ExecutionPhase::MainProgram => "main-program",
        ExecutionPhase::File | ExecutionPhase::ComparisonLoad => "file",
        ExecutionPhase::ClassDefinition(_) => "class",
        ExecutionPhase::Import => "import",
        ExecutionPhase::ComparisonStatement => "statement",
    }
}
