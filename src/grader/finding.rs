//! A finding: one mistake in a solution, as data. [`super::messages`] derives its text.

use std::mem::{Discriminant, discriminant};

use super::rules::Rule;
use super::worker::explanation::{Member, MistakeKind};
use super::worker::repair::SyntaxFix;
use super::worker::results::{
    BlockedOperation, ErrorCause, ExecutionError, LineDifference, PythonException, SubmissionLocation,
    TestFailure,
};
use crate::world::Exercise;

/// One mistake, regardless of how many rules it fails.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) kind: FindingKind,
    pub(crate) exercise: Option<Exercise>,
    pub(crate) location: Option<SubmissionLocation>,
    /// A second line, if the evidence fits a mistake on either.
    pub(crate) other_location: Option<SubmissionLocation>,
    /// The shortest Python statements that reproduce the mistake.
    pub(crate) reproduction_lines: Vec<String>,
    pub(crate) symptom: Option<ObservedFailure>,
    /// The later findings are about a copy of the solution without this mistake.
    pub(crate) is_repaired: bool,
    /// Under `--with`, the number of the first differing line of a multi-line output.
    pub(crate) output_line_number: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum FindingKind {
    /// A mistake that a detector recognized.
    Detected { member: Member, mistake: MistakeKind },
    /// A required class is undefined.
    UndefinedClass { class: String, cause: UndefinedClassCause },
    /// A syntax error that `fix` removes. `member` is `None` outside any class.
    Syntax { member: Option<Member>, fix: SyntaxFix },
    /// Execution did not complete.
    Aborted { context: ExecutionPhase, cause: ErrorCause },
    /// A constructor or a mutator leaves its receiver in the wrong state.
    WrongState { member: Member, hint: Hint },
    WrongAnswer {
        member: Member,
        /// The `repr` of the return value, if the symptom does not show it.
        return_value: Option<String>,
        /// The class whose method ran, if `member` is a missing override.
        inherited_from: Option<String>,
        hint: Hint,
    },
    /// A rule fails, and no member can be identified as the cause.
    RuleViolation { rule: RuleReference, hint: Hint },
    /// A test in plain Python fails.
    Example(ExampleFault),
    /// `member` is `None` if the trace has no call that printed.
    UnexpectedOutput { member: Option<Member> },
    /// The time budget of the check was exhausted.
    TooSlow,
    /// Under `--with`, a result differs and no member can be identified as the cause.
    ComparisonMismatch,
    /// Under `--with`, the solution's own code printed.
    ComparisonOutput,
}

#[derive(Clone, Debug)]
pub(crate) enum UndefinedClassCause {
    NotWritten,
    Misspelled {
        actual_name: String,
    },
    /// The definition is not at the top level.
    Nested,
    /// The name is defined with `def`.
    Function,
    /// The class body instantiates the class, typically in a wrongly indented line of the main program.
    InstantiatedInOwnBody,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ExampleFault {
    /// `origin` is the file and line of the example, or the title of its rule.
    WrongOutput { origin: String },
    /// The statement of the example itself raises, typically in the call of a method.
    Exception { origin: String, type_name: String },
    /// The solution does not define this class, function or constant.
    Undefined { name: String },
}

/// The code that was running when execution aborted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ExecutionPhase {
    Method(Member),
    /// A test case whose failure did not recur under tracing.
    UnknownMethod,
    MainProgram,
    /// The file could not be loaded at all.
    File,
    /// The definition of the class with this name.
    ClassDefinition(String),
    Import,
    /// Under `--with`, the definitions of the file.
    ComparisonLoad,
    /// Under `--with`, a compared statement.
    ComparisonStatement,
}

/// How to search for a mistake that no detector recognized.
#[derive(Clone, Debug)]
pub(crate) enum Hint {
    /// The requirement of the built-in rule that failed.
    Requirement(String),
    ReviewConstructor,
    TraceMethod,
    /// A teacher's rule may itself be wrong.
    ReviewCustomRule,
}

/// Identifies a [`Rule`]. `id` alone does not, because it is unique only within an exercise or a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuleReference {
    id: String,
    pub(crate) title: String,
    /// The exercises in whose score the rule counts, if it is a custom rule.
    pub(crate) exercises: Vec<Exercise>,
}

impl From<&Rule> for RuleReference {
    fn from(rule: &Rule) -> Self {
        let exercises = Exercise::ALL
            .iter()
            .copied()
            .filter(|&exercise| rule.counts_for_exercise(Some(exercise)))
            .collect();
        Self { id: rule.id.clone(), title: rule.get_title(), exercises }
    }
}

/// The observed result of the last of a finding's `reproduction_lines`.
#[derive(Clone, Debug)]
pub(crate) enum ObservedFailure {
    WrongOutput(LineDifference),
    Exception(PythonException),
    /// What the solution's own code printed.
    UnexpectedOutput(String),
    /// The value that failed a property check.
    ActualValue(String),
}

impl ObservedFailure {
    /// Returns `None` for an execution error that is no exception.
    pub(super) fn from_failure(failure: &TestFailure) -> Option<Self> {
        match &failure.error {
            Some(error) => error.get_exception().cloned().map(Self::Exception),
            None => Some(Self::WrongOutput(failure.first_difference.clone())),
        }
    }
}

/// The kind and the member of a finding. It is equal for all submissions that make the same mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FindingKey {
    Detected {
        mistake: Discriminant<MistakeKind>,
        member: Member,
        parent: Option<String>,
    },
    UndefinedClass {
        cause: Discriminant<UndefinedClassCause>,
        class: String,
    },
    Aborted {
        context: Discriminant<ExecutionPhase>,
        method: Option<Member>,
        cause: Discriminant<ErrorCause>,
        /// The exception type, or the name that the main program overwrites.
        name: Option<String>,
        operation: Option<BlockedOperation>,
    },
    RuleViolation(RuleReference),
    Example(ExampleFault),
    Other(Discriminant<FindingKind>, Option<Member>),
}

impl Finding {
    pub(crate) fn new(kind: FindingKind, location: Option<SubmissionLocation>) -> Self {
        Self {
            kind,
            exercise: None,
            location,
            other_location: None,
            reproduction_lines: Vec::new(),
            symptom: None,
            is_repaired: false,
            output_line_number: None,
        }
    }

    pub(crate) fn from_error(context: ExecutionPhase, error: &ExecutionError) -> Self {
        Self {
            symptom: error.get_exception().cloned().map(ObservedFailure::Exception),
            ..Self::new(FindingKind::Aborted { context, cause: error.cause.clone() }, error.location.clone())
        }
    }

    /// Returns the class or the member at fault, or `None` for the file as a whole.
    pub(crate) fn get_member(&self) -> Option<Member> {
        match &self.kind {
            FindingKind::Detected { member, .. }
            | FindingKind::WrongState { member, .. }
            | FindingKind::WrongAnswer { member, .. }
            | FindingKind::Aborted { context: ExecutionPhase::Method(member), .. } => Some(member.clone()),
            FindingKind::UndefinedClass { class, .. }
            | FindingKind::Aborted { context: ExecutionPhase::ClassDefinition(class), .. } => {
                Some(Member::from_class(class))
            }
            FindingKind::UnexpectedOutput { member } | FindingKind::Syntax { member, .. } => member.clone(),
            FindingKind::Aborted { .. }
            | FindingKind::RuleViolation { .. }
            | FindingKind::Example(_)
            | FindingKind::TooSlow
            | FindingKind::ComparisonMismatch
            | FindingKind::ComparisonOutput => None,
        }
    }

    pub(crate) fn get_key(&self) -> FindingKey {
        match &self.kind {
            FindingKind::Detected { member, mistake } => FindingKey::Detected {
                mistake: discriminant(mistake),
                // Submissions differ in the name of the public attribute.
                member: match mistake {
                    MistakeKind::AttributeNotPrivate { .. } => Member::from_class(&member.class),
                    _ => member.clone(),
                },
                parent: match mistake {
                    MistakeKind::SkippedParentConstructor { parent, .. } => Some(parent.clone()),
                    _ => None,
                },
            },
            FindingKind::UndefinedClass { class, cause } => {
                FindingKey::UndefinedClass { cause: discriminant(cause), class: class.clone() }
            }
            FindingKind::Aborted { context, cause } => FindingKey::Aborted {
                context: discriminant(context),
                // One failing definition can leave several classes undefined, so the class is no part of the key.
                method: if let ExecutionPhase::Method(member) = context {
                    Some(member.clone())
                } else {
                    None
                },
                cause: discriminant(cause),
                name: match cause {
                    ErrorCause::Exception(PythonException { type_name: name, .. })
                    | ErrorCause::Shadowing { name }
                    | ErrorCause::Rebinding { name }
                    | ErrorCause::Deletion { name }
                    | ErrorCause::Patching { name } => Some(name.clone()),
                    _ => None,
                },
                operation: if let ErrorCause::Blocked { operation } = cause {
                    Some(*operation)
                } else {
                    None
                },
            },
            FindingKind::RuleViolation { rule, .. } => FindingKey::RuleViolation(rule.clone()),
            FindingKind::Example(fault) => FindingKey::Example(fault.clone()),
            kind => FindingKey::Other(discriminant(kind), self.get_member()),
        }
    }

    /// Returns whether the finding is about unwritten code, which does not count as a mistake.
    pub(crate) fn is_unwritten_code(&self) -> bool {
        matches!(
            self.kind,
            FindingKind::UndefinedClass { cause: UndefinedClassCause::NotWritten, .. }
                | FindingKind::Example(ExampleFault::Undefined { .. })
                | FindingKind::Detected {
                    mistake: MistakeKind::MissingMethod | MistakeKind::MissingClassVariable,
                    ..
                }
        )
    }

    /// Returns false if the finding only says that a test fails, which another finding may explain.
    pub(crate) fn has_own_cause(&self) -> bool {
        !matches!(
            self.kind,
            FindingKind::RuleViolation { .. } | FindingKind::Example(_) | FindingKind::TooSlow
        )
    }

    pub(crate) fn is_timeout(&self) -> bool {
        matches!(self.kind, FindingKind::Aborted { cause: ErrorCause::Timeout | ErrorCause::EndlessLoop, .. })
    }

    /// Returns the module that an import did not find. It may be installed on the student's machine.
    pub(crate) fn get_missing_module(&self) -> Option<&str> {
        let Some(ObservedFailure::Exception(exception)) = &self.symptom else { return None };
        let message =
            exception.message.as_deref().filter(|_| exception.type_name == "ModuleNotFoundError")?;
        message.strip_prefix("No module named '")?.strip_suffix('\'').filter(|name| !name.contains('\''))
    }

    pub(crate) fn is_about_printing(&self) -> bool {
        matches!(
            self.kind,
            FindingKind::UnexpectedOutput { .. }
                | FindingKind::Detected { mistake: MistakeKind::PrintInsteadOfReturn { .. }, .. }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_finding(class: &str, name: &str, mistake: MistakeKind) -> Finding {
        Finding::new(FindingKind::Detected { member: Member::new(class, name), mistake }, None)
    }

    #[test]
    fn key_ignores_student_specific_names() {
        let get_key = |method: &str, actual_name: &str| {
            create_finding(
                "Speler",
                method,
                MistakeKind::MisspelledMethod { actual_name: actual_name.into() },
            )
            .get_key()
        };
        assert_eq!(get_key("ga_boven", "gaBoven"), get_key("ga_boven", "ga_bovn"));
        assert_ne!(get_key("ga_boven", "ga"), get_key("ga_onder", "ga"));
        let [first_key, second_key] = ["credits", "munten"].map(|name| {
            let mistake = MistakeKind::AttributeNotPrivate { attributes: vec![name.into()] };
            create_finding("ArcadeMachine", name, mistake).get_key()
        });
        assert_eq!(first_key, second_key);
    }

    #[test]
    fn key_distinguishes_kinds_with_the_same_code() {
        let [hidden, property] = [MistakeKind::HiddenMethod, MistakeKind::PropertyInsteadOfMethod]
            .map(|mistake| create_finding("Vorm", "oppervlakte", mistake));
        assert_eq!(hidden.kind.get_code(), property.kind.get_code());
        assert_ne!(hidden.get_key(), property.get_key());
    }
}
