//! The text of the findings for tests in plain Python.

use super::{FindingText, create_text};
use crate::grader::finding::ExampleFault;
use crate::messages::message;

pub(super) fn describe_example_fault(fault: &ExampleFault) -> FindingText {
    match fault {
        ExampleFault::WrongOutput { origin } => create_text(
            message!("example-wrong-output", origin = origin),
            message!("example-wrong-output-advice"),
        ),
        ExampleFault::Exception { origin, type_name } => create_text(
            message!("example-exception", origin = origin, exception = type_name),
            message!("example-exception-advice"),
        ),
        ExampleFault::Undefined { name } => create_text(
            message!("example-undefined", name = name),
            message!("example-undefined-advice", name = name),
        ),
    }
}
