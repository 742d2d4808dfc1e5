//! Built-in handlers. Parameter and return types are derived from the closure, so they always match it.

use std::borrow::Cow;
use std::rc::Rc;

use smallvec::SmallVec;
use smol_str::SmolStr;

use super::effects::{MutationResult, RuntimeWarning};
use crate::model::Interrupt;
use crate::world::values::{
    ClassDescriptor, RuntimeError, RuntimeResult, Type, Value, ValueItems, ValueVariant,
};

#[derive(Debug)]
pub(crate) struct BuiltinHandler {
    /// The receiver, if any, is the first parameter.
    pub(super) parameters: &'static [BuiltinParameter],
    /// Whether the last parameter takes any number of values.
    pub(super) is_variadic: bool,
    pub(super) return_type: Type,
    pub(crate) implementation: BuiltinImplementation,
}

/// A parameter's name and type.
pub(crate) type BuiltinParameter = (&'static str, Type);

#[derive(Clone, Copy, Debug)]
pub(crate) enum BuiltinImplementation {
    /// Returns a value and has no side effects.
    Query(fn(&[Operand], &mut Option<RuntimeWarning>, &Interrupt) -> RuntimeResult<Value>),
    /// Mutates only its first operand. On an error, mutates nothing.
    Mutator(fn(&[Operand]) -> RuntimeResult<MutationResult>),
}

/// Builds a handler that returns a value: `query!(|a: &Speler, x: i64| -> bool { … })`.
///
/// A handler with unbounded cost also takes the [`Interrupt`]: `query!(|a: AnyArgument; interrupt| …)`.
macro_rules! query {
    (|| -> $return_type:ty $body:block) => { query!(| | -> $return_type $body) };
    (|$($name:ident: $ty:ty),*| -> $return_type:ty $body:block) => {
        query!(|$($name: $ty),*; _interrupt| -> $return_type $body)
    };
    (|$($name:ident: $ty:ty),*; $interrupt:ident| -> $return_type:ty $body:block) => {
        build_handler!($($name: $ty),*; <$return_type as IntoValue>::TYPE, BuiltinImplementation::Query(|operands, warning, $interrupt| {
            bind_operands!(operands, $($name: $ty),*);
            let result: $return_type = $body;
            Ok(result.into_value(warning))
        }))
    };
}

/// Builds a handler that mutates its receiver: `mutator!(|a: &Speler| -> MutationResult { … })`.
macro_rules! mutator {
    (|$($name:ident: $ty:ty),+| -> $change:ty $body:block) => {
        build_handler!($($name: $ty),*; Type::Nothing, BuiltinImplementation::Mutator(|operands| {
            bind_operands!(operands, $($name: $ty),*);
            let change: $change = $body;
            Ok(change)
        }))
    };
}

macro_rules! build_handler {
    ($($name:ident: $ty:ty),*; $return_type:expr, $implementation:expr) => {{
        #[allow(unused_imports)] // Each handler uses only some of these imports.
        use crate::world::{values::Type, builtins::handler::{IntoValue, BuiltinHandler, FromOperand, BuiltinImplementation}};
        BuiltinHandler {
            parameters: &[$((stringify!($name), <$ty as FromOperand>::TYPE)),*],
            is_variadic: false $(|| <$ty as FromOperand>::IS_VARIADIC)*,
            return_type: $return_type,
            implementation: $implementation,
        }
    }};
}

macro_rules! bind_operands {
    ($operands:ident, $($name:ident: $ty:ty),*) => {
        let (_operands, mut _indexes) = ($operands, 0..);
        $(let $name: $ty = FromOperand::extract_argument(_operands, _indexes.next().unwrap_or_default())?;)*
    };
}

pub(super) use {bind_operands, build_handler, mutator, query};

/// An argument's value. It is cloned only if the handler stores it.
#[derive(Clone, Copy)]
pub(crate) enum Operand<'a> {
    Borrowed(&'a Value),
    /// `Integer` and `String` are literals in the source.
    Integer(i64),
    String(&'a str),
}

impl<'a> Operand<'a> {
    #[inline(always)]
    pub(crate) fn to_value(self) -> Cow<'a, Value> {
        match self {
            Self::Borrowed(value) => Cow::Borrowed(value),
            Self::Integer(integer) => Cow::Owned(Value::Number(integer)),
            Self::String(string) => Cow::Owned(SmolStr::new(string).into()),
        }
    }

    #[inline(always)]
    pub(crate) fn as_borrowed(self) -> Option<&'a Value> {
        if let Self::Borrowed(value) = self { Some(value) } else { None }
    }
}

/// A type that a handler parameter can have.
pub(super) trait FromOperand<'a>: Sized {
    const TYPE: Type;
    const IS_VARIADIC: bool = false;

    fn from_operand(operand: Operand<'a>) -> Option<Self>;

    #[inline(always)]
    fn extract_argument(operands: &'a [Operand<'a>], index: usize) -> RuntimeResult<Self> {
        Self::from_operand(operands[index]).ok_or_else(|| build_type_mismatch_error(operands, index))
    }
}

#[cold]
fn build_type_mismatch_error(operands: &[Operand], index: usize) -> Box<RuntimeError> {
    RuntimeError::TypeMismatch(index, operands[index].to_value().get_type()).into()
}

/// Any value.
pub(super) type AnyArgument<'a> = Cow<'a, Value>;

/// The items of a list, tuple or set, or the characters of a string.
pub(super) struct SequenceArgument<'a>(pub(super) AnyArgument<'a>);

/// The item count of a [`SequenceArgument`], without building the sequence.
pub(super) struct LengthArgument(pub(super) usize);

/// The items of a [`SequenceArgument`], with a string split into its characters.
pub(super) struct ItemsArgument(pub(super) Rc<ValueItems>);

/// An integer, or a boolean as 0 or 1.
pub(super) struct IntegerArgument(pub(super) i64);

/// A string that is copied only when a constructor stores it. Each move of a new `SmolStr` stalls the CPU.
pub(super) enum StringArgument<'a> {
    Literal(&'a str),
    Shared(&'a SmolStr),
}

impl From<StringArgument<'_>> for SmolStr {
    #[inline(always)]
    fn from(argument: StringArgument) -> Self {
        match argument {
            StringArgument::Literal(string) => Self::new(string),
            StringArgument::Shared(string) => string.clone(),
        }
    }
}

/// A class, or a tuple of classes.
pub(super) struct ClassArgument<'a>(&'a [Value]);

impl<'a> ClassArgument<'a> {
    fn from_value(value: &'a Value) -> Option<Self> {
        let classes = if let Value::Tuple(items) = value { &items[..] } else { std::slice::from_ref(value) };
        classes.iter().all(|class| class.get_type() == Type::Class).then_some(Self(classes))
    }

    pub(super) fn is_base_of(&self, class: ClassDescriptor) -> bool {
        self.0
            .iter()
            .any(|base| matches!(base, Value::Class(base) if class.is_subclass_of(base.get_descriptor())))
    }
}

/// All remaining arguments.
pub(super) struct VariadicArguments<T>(pub(super) SmallVec<T, 4>);

macro_rules! impl_from_operand {
    ($($ty:ty: $kind:ident = |$operand:ident| $extraction:expr;)*) => {$(
        impl<'a> FromOperand<'a> for $ty {
            const TYPE: Type = Type::$kind;

            #[inline(always)]
            fn from_operand($operand: Operand<'a>) -> Option<Self> {
                $extraction
            }
        }
    )*};
}

impl_from_operand! {
    i64: Number = |operand| if let Operand::Integer(number) = operand { Some(number) } else { <&i64>::from_operand(operand).copied() };
    Operand<'a>: Any = |operand| Some(operand);
    AnyArgument<'a>: Any = |operand| Some(operand.to_value());
    SequenceArgument<'a>: Sequence = |operand| Some(operand.to_value()).filter(|value| Type::Sequence.can_accept(value.get_type())).map(SequenceArgument);
    LengthArgument: Sequence = |operand| operand.to_value().get_length().map(LengthArgument);
    ItemsArgument: Sequence = |operand| operand.to_value().to_sequence().map(ItemsArgument);
    IntegerArgument: Integral = |operand| operand.to_value().to_integer().map(IntegerArgument);
    ClassArgument<'a>: Class = |operand| ClassArgument::from_value(operand.as_borrowed()?);
    StringArgument<'a>: Text = |operand| match operand {
        Operand::String(string) => Some(StringArgument::Literal(string)),
        Operand::Borrowed(Value::Text(string)) => Some(StringArgument::Shared(string)),
        _ => None,
    };
    SmolStr: Text = |operand| StringArgument::from_operand(operand).map(SmolStr::from);
}

impl<'a, T: ValueVariant> FromOperand<'a> for &'a T {
    const TYPE: Type = T::TYPE;

    #[inline(always)]
    fn from_operand(operand: Operand<'a>) -> Option<Self> {
        T::from_value_ref(operand.as_borrowed()?)
    }
}

impl<'a, T: FromOperand<'a>> FromOperand<'a> for VariadicArguments<T> {
    const TYPE: Type = T::TYPE;
    const IS_VARIADIC: bool = true;

    fn from_operand(operand: Operand<'a>) -> Option<Self> {
        Some(Self([T::from_operand(operand)?].into_iter().collect()))
    }

    fn extract_argument(operands: &'a [Operand<'a>], start_index: usize) -> RuntimeResult<Self> {
        let mut arguments = SmallVec::new();
        for index in start_index..operands.len() {
            arguments.push(T::extract_argument(operands, index)?);
        }
        Ok(Self(arguments))
    }
}

/// All remaining arguments, of any type. Unlike [`VariadicArguments`], this converts and copies nothing.
impl<'a> FromOperand<'a> for &'a [Operand<'a>] {
    const TYPE: Type = Type::Any;
    const IS_VARIADIC: bool = true;

    fn from_operand(_: Operand<'a>) -> Option<Self> {
        None
    }

    #[inline(always)]
    fn extract_argument(operands: &'a [Operand<'a>], start_index: usize) -> RuntimeResult<Self> {
        Ok(&operands[start_index..])
    }
}

/// A type that a handler can return.
pub(super) trait IntoValue {
    const TYPE: Type;

    fn into_value(self, warning: &mut Option<RuntimeWarning>) -> Value;
}

pub(super) struct ListResult(pub(super) ValueItems);
pub(super) struct TupleResult(pub(super) ValueItems);

/// The result of [`Value::build_set`].
pub(super) struct SetResult(pub(super) Value);

pub(super) struct WithWarning<T>(pub(super) T, pub(super) Option<RuntimeWarning>);

macro_rules! impl_into_value {
    ($($ty:ty: $kind:ident = |$result:ident| $conversion:expr;)*) => {$(
        impl IntoValue for $ty {
            const TYPE: Type = Type::$kind;

            #[inline(always)]
            fn into_value(self, _: &mut Option<RuntimeWarning>) -> Value {
                let $result = self;
                $conversion
            }
        }
    )*};
}

impl_into_value! {
    Value: Any = |value| value;
    SmolStr: Text = |text| text.into();
    Rc<SmolStr>: Text = |text| Value::Text(text);
    ListResult: List = |list| Value::List(list.0.into());
    TupleResult: Tuple = |tuple| Value::Tuple(tuple.0.into());
    SetResult: Set = |set| set.0;
}

impl<T: ValueVariant> IntoValue for T {
    const TYPE: Type = T::TYPE;

    #[inline(always)]
    fn into_value(self, _: &mut Option<RuntimeWarning>) -> Value {
        self.into()
    }
}

impl<T: IntoValue> IntoValue for WithWarning<T> {
    const TYPE: Type = T::TYPE;

    fn into_value(self, warning: &mut Option<RuntimeWarning>) -> Value {
        *warning = self.1.or(*warning);
        self.0.into_value(warning)
    }
}
