//! The response to an `explain` request, as written by `explain.py`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::results::{SubmissionLocation, TestResult};

/// The result of rerunning a test case with call tracing.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct TracedRun {
    pub(crate) result: TestResult,
    pub(crate) calls: Vec<TracedCall>,
    /// A detected mistake that is sufficient to explain the failure.
    pub(crate) conclusive_mistake: Option<DetectedMistake>,
    pub(crate) faulty_write: Option<FaultyWrite>,
}

/// A class, or one of its methods or attributes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub(crate) struct Member {
    pub(crate) class: String,
    /// `None` for the class as a whole.
    pub(crate) name: Option<String>,
}

impl Member {
    pub(crate) fn new(class: &str, name: &str) -> Self {
        Self { class: class.to_owned(), name: Some(name.to_owned()) }
    }

    pub(crate) fn from_class(class: &str) -> Self {
        Self { class: class.to_owned(), name: None }
    }

    pub(crate) fn is_constructor(&self) -> bool {
        self.name.as_deref() == Some("__init__")
    }
}

impl fmt::Display for Member {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.name {
            Some(name) => write!(formatter, "{}.{name}", self.class),
            None => formatter.write_str(&self.class),
        }
    }
}

/// A call of one of the solution's methods.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct TracedCall {
    pub(crate) statement_index: usize,
    /// Whether the caller is another method instead of the test statement.
    pub(crate) is_nested: bool,
    /// The class that defines the method.
    pub(crate) class: String,
    pub(crate) name: String,
    pub(crate) receiver_class: String,
    pub(crate) start_location: Option<SubmissionLocation>,
    /// The last line that the call executed.
    pub(crate) end_location: Option<SubmissionLocation>,
    /// The line that mutated the receiver, if no other line can be at fault.
    pub(crate) write_location: Option<SubmissionLocation>,
    pub(crate) has_returned: bool,
    pub(crate) has_printed: bool,
    /// The `repr` of the return value, if that is a literal.
    pub(crate) return_value: Option<String>,
    /// For a constructor, the Python expression that creates an equal object.
    pub(crate) constructor_source: Option<String>,
}

impl TracedCall {
    pub(crate) fn get_member(&self) -> Member {
        Member::new(&self.class, &self.name)
    }

    pub(crate) fn is_add_operator(&self) -> bool {
        matches!(self.name.as_str(), "__iadd__" | "__add__")
    }

    pub(crate) fn is_constructor(&self) -> bool {
        self.name == "__init__"
    }
}

/// The call that stored the wrong value which the failing statement printed.
#[derive(Debug, Deserialize)]
pub(crate) struct FaultyWrite {
    pub(crate) call_index: usize,
    pub(crate) location: Option<SubmissionLocation>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct DetectedMistake {
    pub(crate) kind: MistakeKind,
    pub(crate) member: Member,
    pub(crate) location: Option<SubmissionLocation>,
    pub(crate) other_location: Option<SubmissionLocation>,
}

/// A mistake that a detector in `python/detectors` or a pattern in `python/repairs` recognizes in a [`Member`].
///
/// Names are spelled as in the source, without private name mangling.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum MistakeKind {
    MissingMethod,
    MisspelledMethod {
        actual_name: String,
    },
    MethodOutsideClass,
    MissingParent {
        parent: String,
    },
    /// The class defines `__eq__`, which removes the `__hash__` of `parent`.
    UnhashableSubclass {
        parent: String,
    },
    MissingClassVariable,
    /// The variable is set on an instance, or on the class as `actual_name`.
    NotClassVariable {
        actual_name: Option<String>,
    },
    HiddenClassVariable,
    ClassVariableReset {
        variable: String,
    },
    /// `attribute` is missing because the constructor of `parent` did not run.
    SkippedParentConstructor {
        parent: String,
        attribute: String,
    },
    /// The constructor of `parent` is called after the assignment to `attribute`, and assigns it again.
    OverwrittenAttribute {
        parent: String,
        attribute: String,
    },
    /// The exercise also accepts the name `alias`.
    AttributeNotPublic {
        alias: Option<String>,
    },
    /// `attributes` includes the member.
    AttributeNotPrivate {
        attributes: Vec<String>,
    },
    PrivateAccess {
        attribute: String,
        owner: String,
    },
    /// The misspelling is `stored_name` if `is_in_constructor`, and otherwise `read_name`.
    MisspelledAttribute {
        stored_name: String,
        read_name: String,
        is_in_constructor: bool,
    },
    UninitializedAttribute {
        attribute: String,
    },
    ReadOnlyAttribute,
    /// An attribute is assigned the result of a call that returns `None`.
    StoredNone,
    HiddenMethod,
    PropertyInsteadOfMethod,
    SharedState(SharedStateCause),
    SwappedParameters {
        attribute: String,
        parameter: String,
    },
    /// `{}` is used as an empty set or list.
    EmptyDictionary,
    /// The constructor makes `attribute` a `type_name`, which does not support `operation`.
    ContainerMismatch {
        attribute: String,
        type_name: String,
        operation: String,
    },
    /// A container gets an item of the built-in `type_name`, of which a method reads `attribute`.
    StoredType {
        type_name: String,
        attribute: String,
    },
    /// An assignment to the private `attribute` of the class `owner` creates a second attribute.
    PrivateAssignment {
        attribute: String,
        owner: String,
    },
    /// `=+` or `=-` is used for `+=` or `-=`.
    ReversedOperator {
        sign: String,
    },
    /// A statement uses `==` for `=`.
    ComparisonStatement,
    /// The returned sequence has the right items.
    WrongReturnType {
        actual_type: String,
        expected_type: String,
    },
    ReturnInLoop,
    MissingSelf(MissingSelfCause),
    WrongParameters,
    MissingReturnSelf,
    MissingReturn,
    PrintInsteadOfReturn {
        output: String,
    },
    IncompatibleComparison {
        left_type: String,
        right_type: String,
    },
    UncalledMethod {
        method_name: String,
    },
    TrueDivision,
    IdentityComparison,
    GlobalInstance {
        variable: String,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub(crate) enum MissingSelfCause {
    /// The first parameter is not `self`.
    Parameter,
    /// The member `name` is read as a variable.
    Access { name: String },
    /// A constructor assigns to the local variable `name` instead of the attribute.
    Assignment { name: String },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub(crate) enum SharedStateCause {
    MutableDefault,
    ClassAttribute { attribute: String },
}
