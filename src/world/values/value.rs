//! Defines the value types. To add a class, add one line at the end of this file.

use std::fmt;
use std::rc::Rc;

use smol_str::SmolStr;

use super::bordspel::AnyFilter;
use super::class::ClassValue;
use super::items::{BoundedItems, HasItems};
use super::memory::MemoryCounter;
use super::object::{ClassInfo, ExerciseObject};
use crate::model::{self, HandleInfo, NameBatch, PythonStr, Restorable, TransactionStamp};

pub(crate) type ValueItems = BoundedItems<Value>;

/// The payload type of one variant of [`Value`].
pub(crate) trait ValueVariant: Into<Value> {
    const TYPE: Type;

    fn from_value_ref(value: &Value) -> Option<&Self>;
}

macro_rules! impl_value_variants {
    ($($variant:ident($payload:ty)),*) => {$(
        impl ValueVariant for $payload {
            const TYPE: Type = Type::$variant;

            #[inline(always)]
            fn from_value_ref(value: &Value) -> Option<&Self> {
                if let Value::$variant(payload) = value { Some(payload) } else { None }
            }
        }

        impl From<$payload> for Value {
            fn from(payload: $payload) -> Self {
                Self::$variant(payload)
            }
        }
    )*};
}

/// Defines `Value`, `Type` and `ObjectSnapshot`, and delegates to each [`ExerciseObject`].
macro_rules! define_value_types {
    ($($variant:ident($payload:ty)),* $(,)?) => {
        /// The result of an expression: a tag and one machine word. A clone shares the object.
        ///
        /// `Display` is Python's `str` and `Debug` its `repr`.
        #[derive(Clone)]
        #[non_exhaustive]
        #[repr(u64)] // A full-width tag keeps copies aligned; a `Value` is created for every statement.
        pub enum Value {
            Number(i64),
            Bool(bool),
            Text(Rc<SmolStr>),
            List(Rc<ValueItems>),
            Tuple(Rc<ValueItems>),
            /// Unique items of one type, in ascending order.
            Set(Rc<ValueItems>),
            $($variant($payload),)*
            None,
            Class(ClassValue),
        }

        /// The static type of a value, as known before the statement executes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Type {
            Number,
            Bool,
            Text,
            List,
            Tuple,
            Set,
            $($variant,)*
            /// The type of the value `None`.
            NoneValue,
            Class,
            /// The type of a parameter that accepts any iterable.
            Sequence,
            /// The type of a parameter that accepts an integer or a boolean.
            Integral,
            /// A parameter that accepts every value, or a result of unknown type, such as `v[0]`.
            Any,
            /// The return type of a mutating method.
            Nothing,
        }

        /// An object and its saved state.
        pub(crate) enum ObjectSnapshot {
            $($variant($payload, <$payload as Restorable>::Snapshot),)*
        }

        impl Type {
            /// Returns `None` unless this is a class of the exercises.
            pub(crate) fn get_class_info(self) -> Option<&'static ClassInfo> {
                match self {
                    $(Self::$variant => Some(&<$payload>::CLASS_INFO),)*
                    _ => None,
                }
            }
        }

        impl Value {
            #[inline(always)]
            pub(crate) fn get_type(&self) -> Type {
                match self {
                    Self::Number(_) => Type::Number,
                    Self::Bool(_) => Type::Bool,
                    Self::Text(_) => Type::Text,
                    Self::List(_) => Type::List,
                    Self::Tuple(_) => Type::Tuple,
                    Self::Set(_) => Type::Set,
                    $(Self::$variant(_) => Type::$variant,)*
                    Self::None => Type::NoneValue,
                    Self::Class(_) => Type::Class,
                }
            }

            /// Returns the name of the value's Python class.
            pub fn class(&self) -> &'static str {
                match self {
                    Self::Number(_) => "int",
                    Self::Bool(_) => "bool",
                    Self::Text(_) => "str",
                    Self::List(_) => "list",
                    Self::Tuple(_) => "tuple",
                    Self::Set(_) => "set",
                    $(Self::$variant(object) => object.get_class_name(),)*
                    Self::None => "NoneType",
                    Self::Class(_) => "type",
                }
            }

            pub(crate) fn get_default_name(&self) -> Option<SmolStr> {
                match self { $(Self::$variant(object) => object.get_default_name(),)* _ => None }
            }

            pub(crate) fn get_set_key(&self) -> Option<&str> {
                match self { $(Self::$variant(object) => object.get_set_key(),)* _ => None }
            }

            #[inline(always)]
            pub(crate) fn get_handle_info(&self) -> Option<HandleInfo> {
                match self { $(Self::$variant(object) => Some(object.get_handle_info()),)* _ => None }
            }

            #[inline(always)]
            pub(crate) fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
                match self { $(Self::$variant(object) => object.get_transaction_stamp(),)* _ => None }
            }

            pub(crate) fn prefetch_and_retain_new_names(&self, names: &mut NameBatch) {
                match self { $(Self::$variant(object) => object.prefetch_and_retain_new_names(names),)* _ => {} }
            }

            pub(crate) fn take_snapshot(&self) -> Option<ObjectSnapshot> {
                match self {
                    $(Self::$variant(object) => Some(ObjectSnapshot::$variant(object.clone(), object.take_snapshot())),)*
                    _ => None,
                }
            }

            pub(super) fn count_object_memory(&self, counter: &mut MemoryCounter) {
                match self { $(Self::$variant(object) => counter.add_object(object),)* _ => {} }
            }

            pub(super) fn is_equal_as_object(&self, other: &Self) -> Option<bool> {
                match (self, other) {
                    $((Self::$variant(a), Self::$variant(b)) => Some(<$payload>::EQUALITY_OPERATOR?(a, b)),)*
                    _ => None,
                }
            }

            pub(super) fn is_greater_as_object(&self, other: &Self) -> Option<bool> {
                match (self, other) {
                    $((Self::$variant(a), Self::$variant(b)) => Some(<$payload>::GREATER_THAN_OPERATOR?(a, b)),)*
                    _ => None,
                }
            }

            #[inline(always)]
            pub(super) fn write_as_object(&self, out: &mut impl fmt::Write) -> Option<fmt::Result> {
                match self { $(Self::$variant(object) => Some(object.write_python_str(out)),)* _ => None }
            }

            pub(super) fn as_debug_object(&self) -> Option<&dyn fmt::Debug> {
                match self { $(Self::$variant(object) => Some(object),)* _ => None }
            }
        }

        impl ObjectSnapshot {
            pub(crate) fn count_memory(&self, counter: &mut MemoryCounter) {
                match self {
                    $(Self::$variant(object, snapshot) => {
                        counter.add_object(object);
                        <$payload>::count_snapshot_memory(snapshot, counter);
                    })*
                }
            }

            pub(crate) fn restore(self) {
                match self { $(Self::$variant(object, snapshot) => object.restore_snapshot(snapshot),)* }
            }

            pub(crate) fn get_handle_info(&self) -> HandleInfo {
                match self { $(Self::$variant(object, _) => object.get_handle_info(),)* }
            }
        }

        impl_value_variants!(Number(i64), Bool(bool), Class(ClassValue), $($variant($payload)),*);
    };
}

impl Type {
    /// Returns whether a parameter of this type accepts an argument of `actual_type`.
    #[inline(always)]
    pub(crate) fn can_accept(self, actual_type: Type) -> bool {
        self == actual_type
            || match (self, actual_type) {
                (_, Self::Nothing) => false,
                (Self::Any, _) | (_, Self::Any) => true,
                (Self::Sequence, _) => {
                    matches!(actual_type, Self::List | Self::Tuple | Self::Set | Self::Text)
                }
                (Self::Integral, _) => matches!(actual_type, Self::Number | Self::Bool),
                _ => false,
            }
    }

    /// Returns whether this type is a class of the exercises, as opposed to a Python built-in type.
    pub(crate) fn is_object(self) -> bool {
        self.get_class_info().is_some()
    }
}

impl Value {
    /// Python's `id`, for the objects of the exercises.
    pub(crate) fn get_object_id(&self) -> Option<usize> {
        self.get_handle_info().map(|handle_info| handle_info.id)
    }

    /// Returns the items that a loop iterates over; for a string, its characters.
    pub(crate) fn to_sequence(&self) -> Option<Rc<ValueItems>> {
        self.get_items(usize::MAX)
    }

    /// The number of items or characters.
    pub(crate) fn get_length(&self) -> Option<usize> {
        match self {
            Self::Text(string) => Some(string.chars().count()),
            _ => self.as_items().map(|items| items.len()),
        }
    }

    /// [`Self::to_sequence`], with at most `max_characters` characters of a string.
    pub(crate) fn get_items(&self, max_characters: usize) -> Option<Rc<ValueItems>> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(Rc::clone(items)),
            Self::Text(string) => Some(
                ValueItems::from_flat_iter(
                    string
                        .split_inclusive(|_| true)
                        .take(max_characters)
                        .map(|character| SmolStr::new(character).into()),
                )
                .into(),
            ),
            _ => None,
        }
    }

    /// The items of a list, tuple or set.
    #[inline(always)]
    pub(crate) fn as_items(&self) -> Option<&ValueItems> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Set(items) => Some(items),
            _ => None,
        }
    }
}

impl HasItems for Value {
    #[inline(always)]
    fn as_items(&self) -> Option<&ValueItems> {
        self.as_items()
    }
}

impl From<SmolStr> for Value {
    fn from(string: SmolStr) -> Self {
        Self::Text(Rc::new(string))
    }
}

define_value_types!(
    Speler(model::Speler),
    BordSpel(model::BordSpel),
    Filter(AnyFilter),
    Machine(model::ArcadeMachine),
    Vorm(model::Vorm),
    Figuur(model::Figuur),
);
