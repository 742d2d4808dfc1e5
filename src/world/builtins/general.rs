//! The built-ins that all exercises share.

use std::fmt::Write;
use std::rc::Rc;

use smol_str::SmolStr;

use super::builtin::{Builtin, BuiltinGroup, BuiltinKind, GradingMode};
use super::handler::{
    AnyArgument, ClassArgument, IntegerArgument, Operand, bind_operands, build_handler, query,
};
use crate::messages::message;
use crate::model::{Interrupt, PythonStr};
use crate::world::values::{
    ClassDescriptor, ClassValue, RuntimeError, RuntimeResult, Value, build_bounded_string,
};

pub(super) static BUILTIN_GROUP: BuiltinGroup = BuiltinGroup {
    title: || message!("help-title-general"),
    initial_globals: &[],
    builtins: &[
        Builtin {
            name: "print",
            kind: BuiltinKind::Print,
            grading_mode: GradingMode::Printed,
            summary: || message!("help-print"),
            example: ">>> print(Vorm('A'))\n(A,?)\n>>> print('area:', fig.oppervlakte())\narea: 0",
            handler: query!(|value: &[Operand]; interrupt| -> Rc<SmolStr> {
                format_print_arguments(value, interrupt)?
            }),
        },
        Builtin {
            name: "str",
            kind: BuiltinKind::Function,
            grading_mode: GradingMode::Printed,
            summary: || message!("help-str"),
            example: ">>> str(Vorm('A')) == '(A,?)'\nTrue",
            handler: query!(|value: Operand; interrupt| -> Rc<SmolStr> { format_print_arguments(&[value], interrupt)? }),
        },
        Builtin {
            name: "repr",
            kind: BuiltinKind::Function,
            grading_mode: GradingMode::Repr,
            summary: || message!("help-repr"),
            example: ">>> repr(Speler('An', 5, 10))\nSpeler('An', 5, 10)",
            handler: query!(|value: AnyArgument; interrupt| -> Rc<SmolStr> {
                build_bounded_string(interrupt, |text| write!(text, "{value:?}"))?
            }),
        },
        Builtin {
            name: "isinstance",
            kind: BuiltinKind::Function,
            grading_mode: GradingMode::InstanceCheck,
            summary: || message!("help-isinstance"),
            example: ">>> r = Rechthoek('B', 1, 2)\n>>> isinstance(r, Vorm)\nTrue\n>>> isinstance(r.oppervlakte(), int)\nTrue",
            handler: query!(|value: AnyArgument, class: ClassArgument| -> bool {
                class.is_base_of(ClassDescriptor::from_instance(&value))
            }),
        },
        Builtin {
            name: "issubclass",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::InstanceCheck,
            summary: || message!("builtin-issubclass"),
            example: ">>> issubclass(Rechthoek, Vorm)\nTrue",
            handler: query!(|class: &ClassValue, base: ClassArgument| -> bool {
                base.is_base_of(class.get_descriptor())
            }),
        },
        Builtin {
            name: "type",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-type"),
            example: ">>> type(5)\n<class 'int'>\n>>> type(Rechthoek('B', 1, 2)) == Vorm\nFalse",
            handler: query!(|value: AnyArgument| -> ClassValue {
                ClassValue::new(ClassDescriptor::from_instance(&value))
            }),
        },
        Builtin {
            name: "__name__",
            kind: BuiltinKind::Attribute,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-class-name"),
            example: ">>> type(fig).__name__\nFiguur",
            handler: query!(|class: &ClassValue| -> SmolStr {
                SmolStr::new_static(class.get_descriptor().name)
            }),
        },
        Builtin {
            name: "int",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-int"),
            example: ">>> int('42') + 1\n43",
            handler: query!(|value: AnyArgument| -> i64 { convert_to_integer(&value)? }),
        },
        Builtin {
            name: "abs",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-abs"),
            example: ">>> abs(3 - 10)\n7",
            handler: query!(|n: IntegerArgument| -> i64 {
                n.0.checked_abs().ok_or(RuntimeError::IntegerOverflow)?
            }),
        },
        Builtin {
            name: "bool",
            kind: BuiltinKind::ShadowableFunction,
            grading_mode: GradingMode::Truth,
            summary: || message!("builtin-bool"),
            example: ">>> bool([])\nFalse",
            handler: query!(|value: AnyArgument| -> bool { value.is_truthy() }),
        },
        Builtin {
            name: "startswith",
            kind: BuiltinKind::Method,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-startswith"),
            example: ">>> 'Cody'.startswith('Co')\nTrue",
            handler: query!(|string: SmolStr, prefix: SmolStr| -> bool {
                string.starts_with(prefix.as_str())
            }),
        },
        Builtin {
            name: "True",
            kind: BuiltinKind::Constant,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-true"),
            example: ">>> spel.is_bezet(0, 0) == True\nFalse",
            handler: query!(|| -> bool { true }),
        },
        Builtin {
            name: "False",
            kind: BuiltinKind::Constant,
            grading_mode: GradingMode::Exact,
            summary: || message!("help-false"),
            example: ">>> spel.is_bezet(0, 0) == False\nTrue",
            handler: query!(|| -> bool { false }),
        },
        Builtin {
            name: "None",
            kind: BuiltinKind::ShadowableConstant,
            grading_mode: GradingMode::Exact,
            summary: || message!("builtin-none"),
            example: ">>> winnaar = None\n>>> winnaar == None\nTrue",
            handler: query!(|| -> Value { Value::None }),
        },
    ],
};

/// Returns the output of `print` for `values`, separated by spaces.
fn format_print_arguments(values: &[Operand], interrupt: &Interrupt) -> RuntimeResult<Rc<SmolStr>> {
    if let [Operand::Borrowed(Value::Text(string))] = values {
        return Ok(Rc::clone(string));
    }
    build_bounded_string(interrupt, |writer| {
        for (index, value) in values.iter().enumerate() {
            if index > 0 {
                writer.write_str(" ")?;
            }
            match value {
                Operand::String(string) => writer.write_str(string)?,
                Operand::Borrowed(value) => value.write_python_str(writer)?,
                Operand::Integer(integer) => write!(writer, "{integer}")?,
            }
        }
        Ok(())
    })
}

/// Python's `int`. A string may have surrounding whitespace, a sign, and underscores between digits.
fn convert_to_integer(value: &Value) -> RuntimeResult<i64> {
    let Value::Text(string) = value else {
        return Ok(value.to_integer().ok_or(RuntimeError::RejectedArgument(value.get_type()))?);
    };
    let string = string.trim();
    let is_digit_group = |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    if !string.strip_prefix(['+', '-']).unwrap_or(string).split('_').all(is_digit_group) {
        return Err(RuntimeError::InvalidIntegerString.into());
    }
    Ok(string.replace('_', "").parse().map_err(|_| RuntimeError::IntegerOverflow)?)
}
