//! The definition of a built-in: its syntax, its handler and how its result is graded.

use super::handler::{BuiltinHandler, BuiltinParameter};
use crate::world::values::{Type, Value};

/// The built-ins of one exercise, or a group that all exercises share.
pub(crate) struct BuiltinGroup {
    pub(crate) title: fn() -> String,
    pub(crate) builtins: &'static [Builtin],
    /// The predefined variables of a new world, each with a function that creates its value.
    pub(crate) initial_globals: &'static [InitialGlobal],
}

pub(crate) type InitialGlobal = (&'static str, fn() -> Value);

#[derive(Debug)]
pub(crate) struct Builtin {
    /// The name in command syntax.
    pub(crate) name: &'static str,
    pub(crate) kind: BuiltinKind,
    pub(crate) grading_mode: GradingMode,
    pub(crate) summary: fn() -> String,
    /// A transcript that starts in a new world.
    pub(crate) example: &'static str,
    pub(crate) handler: BuiltinHandler,
}

/// Determines a built-in's syntax and where it may occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltinKind {
    /// A constructor, with the name of its class in Python.
    Class(&'static str),
    Function,
    /// A function whose name is not reserved: a variable of the same name shadows it.
    ShadowableFunction,
    /// A function of one list, whose items may be separate arguments in command syntax.
    CollectingFunction,
    /// A variadic function that is valid only at the start of a statement.
    Print,
    Constant,
    /// A constant whose name is not reserved.
    ShadowableConstant,
    /// A class variable of this type. The handler returns its initial value.
    ClassVariable(Type),
    /// `class_variable = value`. The handler returns the value to store.
    SetClassVariable(Type),
    Method,
    Attribute,
    /// `object attribute = value`
    SetAttribute,
    /// `object += item`
    AddAssign,
    /// A constructor selected by the first item of a tuple in `+=` on a container of this type.
    TupleConstructor(Type),
    /// An infix binary operator.
    Operator,
    /// `-a` or `not a`
    PrefixOperator,
    /// `list[index]`
    Index,
}

/// How closely a solution's result must match the reference result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GradingMode {
    Exact,
    /// Exact, including for comparisons of hashes.
    Equality,
    /// Exact if the exercise specifies how each argument prints.
    Printed,
    /// Exact for Python's built-in types. An object's `repr` is unspecified.
    Repr,
    /// Any integer, provided that equal objects have the same one.
    Hash,
    /// Exact, except for classes between which the exercise permits inheritance.
    InstanceCheck,
    /// Exact, except for a board or a figure, which may be false when it is empty.
    Truth,
    /// Any of the shapes that share the largest area.
    LargestShape,
    /// Exact, and equal for all shapes that tie for the largest area.
    Area,
    /// The initial value of this class variable is unspecified.
    InitialValue,
}

impl Builtin {
    /// Returns the name in Python syntax.
    pub(crate) fn get_python_name(&self) -> &'static str {
        match self.kind {
            BuiltinKind::Class(class_name) => class_name,
            _ => self.name,
        }
    }

    fn has_receiver(&self) -> bool {
        matches!(
            self.kind,
            BuiltinKind::Method | BuiltinKind::Attribute | BuiltinKind::SetAttribute | BuiltinKind::AddAssign
        )
    }

    /// Returns the type of the receiver, if this built-in has one.
    pub(crate) fn get_receiver_type(&self) -> Option<Type> {
        self.has_receiver().then(|| self.handler.parameters[0].1)
    }

    /// Returns the parameters, excluding the receiver.
    pub(crate) fn get_parameters(&self) -> &'static [BuiltinParameter] {
        &self.handler.parameters[usize::from(self.has_receiver())..]
    }

    pub(crate) fn get_return_type(&self) -> Type {
        self.handler.return_type
    }

    pub(crate) fn is_variadic(&self) -> bool {
        self.handler.is_variadic
    }

    /// Returns whether this built-in can start an expression.
    pub(crate) fn is_global(&self) -> bool {
        use BuiltinKind::*;
        matches!(
            self.kind,
            Class(_)
                | Function
                | ShadowableFunction
                | CollectingFunction
                | Print
                | Constant
                | ShadowableConstant
                | ClassVariable(_)
        )
    }

    pub(crate) fn is_class(&self) -> bool {
        matches!(self.kind, BuiltinKind::Class(_))
    }

    /// Returns whether this function's name also stands for the class of its result, as in `isinstance(n, int)`.
    pub(crate) fn is_python_class(&self) -> bool {
        matches!(self.name, "int" | "bool" | "str" | "list" | "tuple" | "set")
    }

    /// Returns whether Python iterates over this function's argument, which can therefore be a generator.
    pub(crate) fn accepts_generator(&self) -> bool {
        matches!(self.name, "list" | "tuple" | "set" | "sorted" | "sum" | "min" | "max" | "zip")
    }

    /// Returns whether a variable may have this name, and then takes precedence except in a Python call.
    pub(crate) fn is_shadowable(&self) -> bool {
        matches!(self.kind, BuiltinKind::ShadowableFunction | BuiltinKind::ShadowableConstant)
    }

    pub(crate) fn is_class_variable(&self) -> bool {
        matches!(self.kind, BuiltinKind::ClassVariable(_))
    }

    /// Returns the type of which this is a method, attribute or class variable.
    pub(crate) fn get_owner_type(&self) -> Option<Type> {
        match self.kind {
            BuiltinKind::Method | BuiltinKind::Attribute => self.get_receiver_type(),
            BuiltinKind::ClassVariable(owner_type) => Some(owner_type),
            _ => None,
        }
    }

    pub(crate) fn is_member(&self) -> bool {
        self.get_owner_type().is_some()
    }

    pub(crate) fn is_member_of(&self, ty: Type) -> bool {
        self.get_owner_type() == Some(ty)
    }

    pub(crate) fn is_add_assign_for(&self, ty: Type) -> bool {
        self.kind == BuiltinKind::AddAssign && self.get_receiver_type() == Some(ty)
    }

    /// Returns whether Python syntax requires parentheses after the name.
    pub(crate) fn is_callable(&self) -> bool {
        use BuiltinKind::*;
        matches!(self.kind, Class(_) | Function | ShadowableFunction | CollectingFunction | Print | Method)
    }
}
