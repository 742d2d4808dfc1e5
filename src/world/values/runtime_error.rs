//! Errors that built-ins return at run time.

use super::items::ValueLimit;
use super::value::Type;
use crate::model::{Interrupted, ModelError};

/// The error is boxed to keep the `Ok` case small.
pub(crate) type RuntimeResult<T> = Result<T, Box<RuntimeError>>;

/// The reason why a built-in rejected its operands. The caller attaches the source span.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RuntimeError {
    Model(ModelError),
    LimitExceeded(ValueLimit),
    Interrupted,
    /// The index and actual type of an operand with the wrong type.
    TypeMismatch(usize, Type),
    /// The type of an argument that a parameter for several types does not accept.
    RejectedArgument(Type),
    Incomparable(Type, Type),
    /// The left and right operand of an operator that does not support these types.
    OperandTypes(Type, Type),
    DivisionByZero,
    IntegerOverflow,
    /// The argument of `int` is a string that is not an integer.
    InvalidIntegerString,
    /// `min` or `max` got no items.
    EmptySequence,
    /// The argument of `sum` has an item of this type.
    NonIntegerItem(Type),
    NotIndexable(Type),
    IndexOutOfRange {
        index: i64,
        length: usize,
    },
    /// The invalid number of arguments passed to `range`.
    RangeArgumentCount(usize),
    ZeroStep,
    SetArgumentNotIterable,
    InvalidSetItem(Type),
    MixedSetItemTypes(Type, Type),
}

impl From<ModelError> for Box<RuntimeError> {
    fn from(error: ModelError) -> Self {
        Box::new(RuntimeError::Model(error))
    }
}

impl From<ValueLimit> for Box<RuntimeError> {
    fn from(limit: ValueLimit) -> Self {
        Box::new(RuntimeError::LimitExceeded(limit))
    }
}

impl From<Interrupted> for Box<RuntimeError> {
    #[cold]
    fn from(_: Interrupted) -> Self {
        Box::new(RuntimeError::Interrupted)
    }
}
