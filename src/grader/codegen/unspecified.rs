//! Detects unspecified values, for which correct solutions may differ from the reference.

use super::exercises::{PrintFormat, TieCondition, get_object_spec};
use crate::world::builtins::{self, Builtin, GradingMode};
use crate::world::{
    ClassDescriptor, Evaluator, ResolvedExpr, ResolvedExprKind, ResourceBudget, Type, Value, VariableScope,
};

/// Why the value of an expression must not be compared exactly.
pub(super) enum UnspecifiedReason {
    /// A `repr` that must only contain these parts, in any format.
    CustomRepr(Vec<String>),
    Hash,
    /// The initial value of this class variable.
    InitialValue(&'static Builtin),
    /// Several items are the largest.
    Tie(TieCondition),
    /// The result is or contains the `repr` of a string whose escaping depends on the Python version.
    UnicodeEscapes,
    /// No property of the value can be checked.
    Entirely,
}

/// Analyzes expressions in the world state from before their statement runs.
#[derive(Clone, Copy)]
pub(super) struct UnspecifiedAnalyzer<'w>(pub(super) VariableScope<'w>);

impl UnspecifiedAnalyzer<'_> {
    pub(super) fn evaluate_expr(self, expr: &ResolvedExpr) -> Option<Value> {
        Evaluator::new(self.0, &mut ResourceBudget::default()).evaluate(expr).ok()
    }

    /// Returns why the outermost built-in of `expr` has an unspecified result. Arguments are not analyzed.
    pub(super) fn find_unspecified_reason(self, expr: &ResolvedExpr) -> Option<UnspecifiedReason> {
        let (builtin, unspecified_if) = (expr.get_builtin()?, |is_unspecified: bool| {
            is_unspecified.then_some(UnspecifiedReason::Entirely)
        });
        let arguments = get_arguments(expr);
        match builtin.grading_mode {
            GradingMode::Exact | GradingMode::Equality | GradingMode::Area => None,
            GradingMode::InitialValue => self
                .0
                .state
                .get_assigned_value(builtin)
                .is_none()
                .then_some(UnspecifiedReason::InitialValue(builtin)),
            GradingMode::Truth => unspecified_if(self.has_unspecified_truth(arguments[0])),
            GradingMode::Hash => Some(UnspecifiedReason::Hash),
            GradingMode::Repr => {
                let value = self.evaluate_expr(arguments[0])?;
                let parts = get_object_spec(value.get_type()).and_then(|spec| (spec.get_repr_parts)(&value));
                let escapes =
                    has_version_dependent_character(&value).then_some(UnspecifiedReason::UnicodeEscapes);
                parts
                    .map(UnspecifiedReason::CustomRepr)
                    .or(unspecified_if(!is_plain_value(&value)))
                    .or(escapes)
            }
            GradingMode::Printed => {
                unspecified_if(arguments.iter().any(|argument| self.has_unspecified_output(argument)))
                    .or_else(|| {
                        arguments
                            .iter()
                            .any(|argument| self.has_unspecified_escapes(argument))
                            .then_some(UnspecifiedReason::UnicodeEscapes)
                    })
            }
            GradingMode::LargestShape => {
                let container = self.evaluate_expr(arguments[0])?;
                (get_object_spec(container.get_type())?.build_tie_condition)(&container)
                    .map(UnspecifiedReason::Tie)
            }
            GradingMode::InstanceCheck => {
                let class = match self.evaluate_expr(arguments[0])? {
                    Value::Class(class) if builtin.get_parameters()[0].1 == Type::Class => {
                        class.get_descriptor()
                    }
                    instance => ClassDescriptor::from_instance(&instance),
                };
                let bases = self.evaluate_expr(arguments[1])?;
                let is_sibling = |base: &Value| matches!(base, Value::Class(base) if base.get_descriptor().instance_type == class.instance_type);
                unspecified_if(
                    get_object_spec(class.instance_type)?.may_inherit
                        && bases.as_items().map_or(is_sibling(&bases), |bases| bases.iter().any(is_sibling))
                        && !self.evaluate_expr(expr)?.is_truthy(),
                )
            }
        }
    }

    /// Returns whether `expr` is specified despite an unspecified operand, and so is emitted verbatim.
    pub(super) fn is_fully_determined(self, expr: &ResolvedExpr) -> bool {
        match (expr.get_builtin().map(|builtin| builtin.grading_mode), get_arguments(expr)) {
            (Some(GradingMode::Area), [shape]) => {
                get_graded_argument(shape, GradingMode::LargestShape).is_some()
            }
            (Some(GradingMode::Equality), [a, b]) => {
                let evaluate_hash_argument =
                    |expr| self.evaluate_expr(get_graded_argument(expr, GradingMode::Hash)?);
                evaluate_hash_argument(a).zip(evaluate_hash_argument(b)).is_some_and(|(a, b)| {
                    matches!(a.is_equal_to(&b), Ok(true))
                        || get_object_spec(a.get_type())
                            .is_some_and(|spec| (spec.must_hash_differently)(&a, &b))
                })
            }
            _ => false,
        }
    }

    /// Returns whether `expr` is computed from unspecified values and literals alone, so that a check would
    /// compare only literals.
    pub(super) fn has_only_unspecified_arguments(self, expr: &ResolvedExpr) -> bool {
        let is_literal = |argument: &ResolvedExpr| {
            matches!(argument.kind, ResolvedExprKind::Integer(_) | ResolvedExprKind::String(_))
        };
        let is_format_string = matches!(expr.kind, ResolvedExprKind::FormatString(_));
        let is_unspecified = |argument: &&ResolvedExpr| {
            (is_format_string && self.is_unspecified_field(argument))
                || (!argument.ty.is_object()
                    && (self.find_unspecified_reason(argument).is_some()
                        || self.has_only_unspecified_arguments(argument)))
        };
        let mut computed_arguments =
            get_arguments(expr).iter().copied().filter(|argument| !is_literal(argument)).peekable();
        computed_arguments.peek().is_some()
            && !self.is_fully_determined(expr)
            && computed_arguments.all(|argument| is_unspecified(&argument))
    }

    /// Returns whether correct solutions may differ in what `expr` inserts in an f-string.
    pub(super) fn is_unspecified_field(self, expr: &ResolvedExpr) -> bool {
        self.has_unspecified_output(expr)
            || self.has_unspecified_escapes(expr)
            || self.find_unspecified_reason(expr).is_some()
    }

    /// Returns whether `expr` is a board or a figure, to which a correct solution may add a `__len__`.
    pub(super) fn has_unspecified_truth(self, expr: &ResolvedExpr) -> bool {
        let ty = if expr.ty == Type::Any {
            self.evaluate_expr(expr).map_or(Type::Any, |value| value.get_type())
        } else {
            expr.ty
        };
        ty.is_object() && builtins::iter_builtins().any(|builtin| builtin.is_add_assign_for(ty))
    }

    fn has_unspecified_escapes(self, expr: &ResolvedExpr) -> bool {
        !matches!(expr.ty, Type::Number | Type::Bool | Type::Text)
            && !expr.ty.is_object()
            && self.evaluate_expr(expr).is_some_and(|value| {
                value.get_type() != Type::Text && has_version_dependent_character(&value)
            })
    }

    fn has_unspecified_output(self, expr: &ResolvedExpr) -> bool {
        !matches!(expr.ty, Type::Number | Type::Bool | Type::Text)
            && self.evaluate_expr(expr).is_some_and(|value| match get_object_spec(value.get_type()) {
                Some(spec) => !matches!((spec.get_print_format)(&value), PrintFormat::Fixed),
                None => !is_plain_value(&value),
            })
    }
}

/// Returns whether Python alone determines the `repr` of `value`: it contains no set, and no object or class of the exercises.
pub(super) fn is_plain_value(value: &Value) -> bool {
    match value {
        Value::List(items) | Value::Tuple(items) => items.iter().all(is_plain_value),
        Value::Class(class) => !class.get_descriptor().instance_type.is_object(),
        _ => !value.get_type().is_object() && value.get_type() != Type::Set,
    }
}

/// Python's `repr` escapes code points that its Unicode version lacks. All versions agree up to U+0377.
fn has_version_dependent_character(value: &Value) -> bool {
    match value {
        Value::List(items) | Value::Tuple(items) => items.iter().any(has_version_dependent_character),
        _ => value.get_type() == Type::Text && value.to_string().contains(|c| c > '\u{377}'),
    }
}

pub(super) fn get_arguments<'a>(expr: &ResolvedExpr<'a>) -> &'a [&'a ResolvedExpr<'a>] {
    match expr.kind {
        ResolvedExprKind::Call(_, arguments, _)
        | ResolvedExprKind::Operation(_, arguments)
        | ResolvedExprKind::FormatString(arguments) => arguments,
        _ => &[],
    }
}

fn get_graded_argument<'a>(expr: &ResolvedExpr<'a>, grading: GradingMode) -> Option<&'a ResolvedExpr<'a>> {
    get_arguments(expr)
        .first()
        .copied()
        .filter(|_| expr.get_builtin().is_some_and(|builtin| builtin.grading_mode == grading))
}
