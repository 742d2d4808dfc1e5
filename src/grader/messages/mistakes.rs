//! The text of the mistakes that a detector recognizes.

use super::{FindingText, create_text};
use crate::grader::worker::explanation::{Member, MissingSelfCause, MistakeKind, SharedStateCause};
use crate::messages::message;

pub(super) fn describe_mistake(member: &Member, mistake: &MistakeKind) -> FindingText {
    use MistakeKind::*;
    let (class, name) = (&member.class, member.name.as_deref().unwrap_or_default());
    let member = member.to_string();
    let (title, advice) = match mistake {
        MissingMethod => (
            message!("finding-member-missing", member = member),
            message!("finding-method-missing-advice", class = class, name = name),
        ),
        MisspelledMethod { actual_name } => (
            message!("finding-misspelled", member = member),
            match name.ends_with("__") {
                true => message!("finding-rename-special-advice", actual = actual_name, name = name),
                false => message!("finding-rename-advice", actual = actual_name, name = name),
            },
        ),
        MethodOutsideClass => (
            message!("finding-outside-class", member = member),
            message!("finding-outside-class-advice", name = name, class = class),
        ),
        MissingParent { parent } => (
            message!("finding-parent-missing", class = class, parent = parent),
            message!("finding-parent-missing-advice", class = class, parent = parent),
        ),
        UnhashableSubclass { parent } => (
            message!("finding-unhashable", class = class),
            message!("finding-unhashable-advice", parent = parent),
        ),
        MissingClassVariable => (
            message!("finding-member-missing", member = member),
            message!("finding-class-variable-advice", name = name),
        ),
        NotClassVariable { actual_name } => (
            message!("finding-not-class-variable", member = member),
            match actual_name {
                Some(actual_name) => message!("finding-rename-advice", actual = actual_name, name = name),
                None => message!("finding-class-variable-advice", name = name),
            },
        ),
        HiddenClassVariable => (
            message!("finding-class-variable-hidden", member = member),
            message!("finding-class-variable-hidden-advice", name = name),
        ),
        ClassVariableReset { variable } => (
            message!("finding-class-variable-reset", member = member),
            message!("finding-class-variable-reset-advice", variable = variable),
        ),
        SkippedParentConstructor { parent, attribute } => (
            message!("finding-parent-constructor", member = member, parent = parent),
            message!("finding-parent-constructor-advice", attribute = attribute),
        ),
        OverwrittenAttribute { parent, attribute } => (
            message!("finding-overwritten", member = member, parent = parent),
            message!("finding-overwritten-advice", attribute = attribute, parent = parent),
        ),
        AttributeNotPublic { alias } => (
            message!("finding-not-public", member = member),
            match alias {
                Some(alias) => message!("finding-not-public-alias-advice", name = name, alias = alias),
                None => message!("finding-not-public-advice", name = name),
            },
        ),
        AttributeNotPrivate { attributes } => {
            let format_names = |prefix: &str| {
                Vec::from_iter(attributes.iter().map(|attribute| format!("`{prefix}{attribute}`"))).join(", ")
            };
            (
                message!("finding-not-private", class = class),
                message!(
                    "finding-not-private-advice",
                    count = attributes.len(),
                    attributes = format_names(""),
                    private_names = format_names("__")
                ),
            )
        }
        PrivateAccess { attribute, owner } => (
            message!("finding-private-access", member = member),
            message!("finding-private-access-advice", attribute = attribute, owner = owner),
        ),
        MisspelledAttribute { stored_name, read_name, is_in_constructor } => (
            message!("finding-attribute-misspelled", member = member),
            match is_in_constructor {
                true => message!(
                    "finding-attribute-misspelled-store-advice",
                    stored = stored_name,
                    read = read_name
                ),
                false => message!(
                    "finding-attribute-misspelled-read-advice",
                    stored = stored_name,
                    read = read_name
                ),
            },
        ),
        UninitializedAttribute { attribute } => (
            message!("finding-uninitialized", member = member),
            message!("finding-uninitialized-advice", attribute = attribute),
        ),
        ReadOnlyAttribute => {
            (message!("finding-read-only", member = member), message!("finding-read-only-advice"))
        }
        StoredNone => {
            (message!("finding-stored-none", member = member), message!("finding-stored-none-advice"))
        }
        HiddenMethod => (
            message!("finding-method-hidden", member = member),
            message!("finding-method-hidden-advice", name = name),
        ),
        PropertyInsteadOfMethod => {
            (message!("finding-property", member = member), message!("finding-property-advice"))
        }
        SharedState(cause) => (
            message!("finding-shared", class = class),
            match cause {
                SharedStateCause::MutableDefault => message!("finding-shared-default-advice"),
                SharedStateCause::ClassAttribute { attribute } => {
                    message!("finding-shared-class-advice", attribute = attribute)
                }
            },
        ),
        SwappedParameters { attribute, parameter } => (
            message!("finding-swapped", member = member),
            message!("finding-swapped-advice", attribute = attribute, parameter = parameter),
        ),
        EmptyDictionary => {
            (message!("finding-dictionary", member = member), message!("finding-dictionary-advice"))
        }
        MissingSelf(cause) => (
            message!("finding-self-missing", member = member),
            match cause {
                MissingSelfCause::Parameter => message!("finding-self-parameter-advice"),
                MissingSelfCause::Access { name } => message!("finding-self-access-advice", name = name),
                MissingSelfCause::Assignment { name } => {
                    message!("finding-self-assignment-advice", name = name)
                }
            },
        ),
        WrongParameters => {
            (message!("finding-parameters", member = member), message!("finding-parameters-advice"))
        }
        MissingReturnSelf => {
            (message!("finding-return-self", member = member), message!("finding-return-self-advice"))
        }
        MissingReturn => {
            (message!("finding-return-missing", member = member), message!("finding-return-missing-advice"))
        }
        PrintInsteadOfReturn { output } => (
            message!("finding-print-for-return", member = member),
            message!("finding-print-for-return-advice", output = output),
        ),
        IncompatibleComparison { left_type, right_type } => (
            message!("finding-comparison", member = member),
            message!("finding-comparison-advice", left = left_type, right = right_type),
        ),
        UncalledMethod { method_name: method } => (
            message!("finding-uncalled", member = member),
            message!("finding-uncalled-advice", method = method),
        ),
        ContainerMismatch { attribute, type_name, operation } => (
            message!("finding-container", class = class, attribute = attribute),
            message!(
                "finding-container-advice",
                attribute = attribute,
                type_name = type_name,
                operation = operation
            ),
        ),
        StoredType { type_name, attribute } => (
            message!("finding-stored-type", member = member, type_name = type_name),
            message!("finding-stored-type-advice", type_name = type_name, attribute = attribute),
        ),
        PrivateAssignment { attribute, owner } => (
            message!("finding-private-assignment", member = member, owner = owner),
            message!(
                "finding-private-assignment-advice",
                attribute = attribute,
                owner = owner,
                class = class
            ),
        ),
        ReversedOperator { sign } => (
            message!("finding-reversed-operator", member = member, sign = sign),
            message!("finding-reversed-operator-advice", sign = sign),
        ),
        ComparisonStatement => (
            message!("finding-comparison-statement", member = member),
            message!("finding-comparison-statement-advice"),
        ),
        WrongReturnType { actual_type, expected_type } => (
            message!("finding-return-type", member = member, actual = actual_type, expected = expected_type),
            message!("finding-return-type-advice", expected = expected_type),
        ),
        ReturnInLoop => {
            (message!("finding-return-in-loop", member = member), message!("finding-return-in-loop-advice"))
        }
        TrueDivision => (message!("finding-division", member = member), message!("finding-division-advice")),
        IdentityComparison => {
            (message!("finding-identity", member = member), message!("finding-identity-advice"))
        }
        GlobalInstance { variable } => (
            message!("finding-global", member = member),
            message!("finding-global-advice", variable = variable),
        ),
    };
    create_text(title, advice)
}
