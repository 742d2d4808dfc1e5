//! The `kind` of a finding in the JSON report.

use super::finding::{ExampleFault, FindingKind, UndefinedClassCause};
use super::worker::explanation::MistakeKind;
use super::worker::results::ExecutionErrorKind;

impl FindingKind {
    /// Returns the `kind` of the JSON report. These strings are stable, and several variants may share one.
    pub(crate) fn get_code(&self) -> &'static str {
        match self {
            Self::Detected { mistake, .. } => get_mistake_code(mistake),
            Self::UndefinedClass { cause, .. } => match cause {
                UndefinedClassCause::NotWritten => "missing",
                UndefinedClassCause::Misspelled { .. } => "misspelt",
                UndefinedClassCause::Nested | UndefinedClassCause::InstantiatedInOwnBody => "indentation",
                UndefinedClassCause::Function => "not-a-class",
            },
            Self::Aborted { cause, .. } => ExecutionErrorKind::from(cause).into(),
            Self::Syntax { .. } => ExecutionErrorKind::Syntax.into(),
            Self::WrongState { .. } => "wrong-change",
            Self::WrongAnswer { .. } | Self::ComparisonMismatch => "wrong-answer",
            Self::Example(ExampleFault::Undefined { .. }) => "missing",
            Self::RuleViolation { .. } | Self::Example(_) => "rule",
            Self::UnexpectedOutput { .. } | Self::ComparisonOutput => "stray-print",
            Self::TooSlow => "slow",
        }
    }
}

fn get_mistake_code(mistake: &MistakeKind) -> &'static str {
    use MistakeKind::*;
    match mistake {
        MissingMethod | MissingClassVariable => "missing",
        MisspelledMethod { .. } => "misspelt",
        MethodOutsideClass => "indentation",
        MissingParent { .. } => "parent",
        UnhashableSubclass { .. } => "hash",
        NotClassVariable { .. } | HiddenClassVariable | ClassVariableReset { .. } => "class-variable",
        SkippedParentConstructor { .. } | OverwrittenAttribute { .. } => "parent-constructor",
        AttributeNotPublic { .. }
        | MisspelledAttribute { .. }
        | UninitializedAttribute { .. }
        | ReadOnlyAttribute => "attribute",
        AttributeNotPrivate { .. } => "public",
        PrivateAccess { .. } | PrivateAssignment { .. } => "private",
        StoredNone => "none",
        HiddenMethod | PropertyInsteadOfMethod => "hidden-method",
        SharedState(_) => "shared",
        SwappedParameters { .. } => "swap",
        EmptyDictionary => "dictionary",
        ContainerMismatch { .. } | StoredType { .. } => "container",
        ReversedOperator { .. } | ComparisonStatement => "operator",
        WrongReturnType { .. } => "wrong-answer",
        ReturnInLoop => "return-in-loop",
        MissingSelf(_) => "self",
        WrongParameters => "parameters",
        MissingReturnSelf => "return-self",
        MissingReturn => "return",
        PrintInsteadOfReturn { .. } => "print-for-return",
        IncompatibleComparison { .. } => "comparison",
        UncalledMethod { .. } => "brackets",
        TrueDivision => "division",
        IdentityComparison => "is",
        GlobalInstance { .. } => "global",
    }
}
