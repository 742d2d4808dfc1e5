//! Emits a resolved expression as Python source.
//!
//! An unspecified value is replaced by the reference's value as a literal, so later statements do not
//! depend on the solution's. All source is ASCII, so its meaning is independent of the encoding.

use std::collections::BTreeSet;

use super::exercises::get_object_spec;
use super::operations::parenthesize_operand;
use super::statement::{NameSet, PythonStatement};
use super::unspecified::UnspecifiedAnalyzer;
use super::variables::PythonVariables;
use crate::model::Quoted;
use crate::syntax::Precedence;
use crate::text::escape_matching;
use crate::world::builtins::{self, Builtin, BuiltinKind};
use crate::world::{ResolvedExpr, ResolvedExprKind, ResolvedTarget, Type, Value, VariableIndex};

/// Escapes the non-ASCII characters of `source`, which occur only in string literals.
pub(crate) fn escape_non_ascii(source: &str) -> String {
    escape_matching(source, |c| !c.is_ascii())
}

pub(super) fn format_string_literal(text: &str) -> String {
    escape_non_ascii(&Quoted(text).to_string())
}

/// The variables defined and the classes required by the Python emitted so far.
#[derive(Default)]
pub(super) struct ProgramState {
    pub(super) variables: PythonVariables,
    pub(super) classes: BTreeSet<&'static str>,
    /// Statements that must run first, to define variables that Python does not have yet.
    pub(super) pending_definitions: Vec<PythonStatement>,
    /// If set, no unspecified value is replaced by the reference's.
    pub(super) is_verbatim: bool,
    /// The variables and classes in the expressions emitted since the last [`Self::take_reads`].
    reads: NameSet,
}

impl ProgramState {
    pub(super) fn take_reads(&mut self) -> NameSet {
        std::mem::take(&mut self.reads)
    }
}

pub(super) struct ExpressionEmitter<'p, 'w> {
    pub(super) analyzer: UnspecifiedAnalyzer<'w>,
    pub(super) program: &'p mut ProgramState,
}

impl ExpressionEmitter<'_, '_> {
    pub(super) fn emit_expr(&mut self, expr: &ResolvedExpr) -> String {
        if self.program.is_verbatim {
            return self.emit_verbatim(expr);
        }
        match self.analyzer.find_unspecified_reason(expr).and_then(|_| self.analyzer.evaluate_expr(expr)) {
            Some(reference_value) => self.emit_literal(&reference_value),
            None => self.emit_verbatim(expr),
        }
    }

    /// Like [`Self::emit_expr`], but keeps the outermost built-in even if its result is unspecified.
    pub(super) fn emit_verbatim(&mut self, expr: &ResolvedExpr) -> String {
        match expr.kind {
            ResolvedExprKind::Integer(integer) => integer.to_string(),
            ResolvedExprKind::String(content) => format_string_literal(content),
            ResolvedExprKind::Class(class) if class.is_python_class() => class.name.to_owned(),
            ResolvedExprKind::Class(class) => self.require_class(class.get_python_name()).to_owned(),
            ResolvedExprKind::Variable(name, variable_index) => self.emit_variable(name, variable_index),
            ResolvedExprKind::ClassVariable(variable, Some(object)) => {
                format!(
                    "{}.{}",
                    parenthesize_operand(self.emit_expr(object), object, Precedence::Primary),
                    variable.name
                )
            }
            ResolvedExprKind::ClassVariable(variable, None) => self.emit_call(variable, &[]),
            // Either the statement fails, or `and` or `or` skips this operand.
            ResolvedExprKind::UnknownMember(..) | ResolvedExprKind::DeferredOperand(..) => "None".to_owned(),
            ResolvedExprKind::Operation(operator, operands) => self.emit_operation(expr, operator, operands),
            ResolvedExprKind::FormatString(parts) => self.emit_format_string(parts),
            ResolvedExprKind::SequenceLiteral(items) => {
                let items: Vec<String> = items.iter().map(|item| self.emit_expr(item)).collect();
                match (expr.ty, &items[..]) {
                    (Type::Tuple, [only_item]) => format!("({only_item},)"),
                    (Type::Tuple, _) => format!("({})", items.join(", ")),
                    _ => format!("[{}]", items.join(", ")),
                }
            }
            ResolvedExprKind::Comprehension(comprehension) => {
                self.emit_comprehension(comprehension, Self::emit_ordered_iterable)
            }
            ResolvedExprKind::Call(builtin, arguments, _) => {
                let is_determined = self.analyzer.is_fully_determined(expr);
                let arguments = arguments.iter().enumerate().map(|(index, argument)| {
                    let source = self.emit_argument(builtin, argument, is_determined);
                    let is_receiver = index == 0
                        && (builtin.kind == BuiltinKind::Index || builtin.get_receiver_type().is_some());
                    if is_receiver {
                        parenthesize_operand(source, argument, Precedence::Primary)
                    } else {
                        source
                    }
                });
                let arguments: Vec<String> = arguments.collect();
                match self.emit_call(builtin, &arguments) {
                    // Python's `range` and `zip` do not return lists.
                    call if is_lazy_in_python(expr) => format!("list({call})"),
                    source => source,
                }
            }
        }
    }

    fn emit_argument(&mut self, builtin: &Builtin, argument: &ResolvedExpr, is_determined: bool) -> String {
        match argument.kind {
            _ if is_determined => self.emit_verbatim(argument),
            _ if matches!(builtin.name, "zip" | "list" | "tuple") => self.emit_ordered_iterable(argument),
            // For a set of strings or integers, insertion order is irrelevant.
            ResolvedExprKind::Comprehension(inner)
                if builtin.kind == BuiltinKind::CollectingFunction && self.has_plain_items(argument) =>
            {
                self.emit_comprehension(inner, Self::emit_expr)
            }
            _ => self.emit_expr(argument),
        }
    }

    fn has_plain_items(&self, list: &ResolvedExpr) -> bool {
        self.analyzer.evaluate_expr(list).is_some_and(|list| super::unspecified::is_plain_value(&list))
    }

    pub(super) fn emit_call(&mut self, builtin: &Builtin, arguments: &[String]) -> String {
        let name = builtin.name;
        let object = arguments.first().map_or("", String::as_str);
        let (all_arguments, remaining_arguments) =
            (arguments.join(", "), arguments.get(1..).unwrap_or_default().join(", "));
        match builtin.kind {
            BuiltinKind::Class(class) => format!("{}({all_arguments})", self.require_class(class)),
            BuiltinKind::Function
            | BuiltinKind::ShadowableFunction
            | BuiltinKind::CollectingFunction
            | BuiltinKind::Print => format!("{name}({all_arguments})"),
            BuiltinKind::Constant | BuiltinKind::ShadowableConstant => name.to_owned(),
            BuiltinKind::ClassVariable(owner) => {
                format!("{}.{name}", self.require_class(builtins::get_class_name(owner)))
            }
            BuiltinKind::SetClassVariable(owner) => {
                format!("{}.{name} = {all_arguments}", self.require_class(builtins::get_class_name(owner)))
            }
            BuiltinKind::Method => format!("{object}.{name}({remaining_arguments})"),
            BuiltinKind::Attribute => format!("{object}.{name}"),
            BuiltinKind::SetAttribute => format!("{object}.{name} = {remaining_arguments}"),
            BuiltinKind::AddAssign | BuiltinKind::Operator => arguments.join(&format!(" {name} ")),
            BuiltinKind::PrefixOperator if name == "-" => format!("-{object}"),
            BuiltinKind::PrefixOperator => format!("{name} {object}"),
            BuiltinKind::TupleConstructor(_) => format!("('{name}', {all_arguments})"),
            BuiltinKind::Index => format!("{object}[{remaining_arguments}]"),
        }
    }

    /// Emits an iterable for a single pass. A set is sorted into the reference's order.
    pub(super) fn emit_ordered_iterable(&mut self, expr: &ResolvedExpr) -> String {
        let source = self.emit_expr(expr);
        match matches!(expr.ty, Type::Set | Type::Any).then(|| self.analyzer.evaluate_expr(expr)).flatten() {
            Some(Value::Set(items))
                if let Some(key) =
                    items.first().and_then(|item| get_object_spec(item.get_type())?.set_sort_key) =>
            {
                format!("sorted({source}, key={key})")
            }
            Some(Value::Set(_)) => format!("sorted({source})"),
            _ if is_lazy_in_python(expr) => source["list(".len()..source.len() - 1].to_owned(),
            _ => source,
        }
    }

    /// Emits the left side of `=` or `in`. `map_variable` maps each name to its Python variable.
    pub(super) fn emit_target(
        &mut self,
        target: &ResolvedTarget,
        map_variable: fn(&mut PythonVariables, &str) -> String,
    ) -> String {
        let items = match target {
            ResolvedTarget::Variable { name, .. } => return map_variable(&mut self.program.variables, name),
            ResolvedTarget::Unpack(items, _) => items,
        };
        let items = items.iter().map(|item| match (item, self.emit_target(item, map_variable)) {
            (ResolvedTarget::Unpack(..), inner) => format!("({inner})"),
            (ResolvedTarget::Variable { .. }, name) => name,
        });
        match &items.collect::<Vec<_>>()[..] {
            [only_item] => format!("{only_item},"),
            items => items.join(", "),
        }
    }

    /// Returns the Python variables that `target` assigns.
    pub(super) fn list_target_variables(&mut self, target: &ResolvedTarget) -> NameSet {
        match target {
            ResolvedTarget::Variable { name, .. } => {
                [self.program.variables.get_python_name(name).into()].into()
            }
            ResolvedTarget::Unpack(items, _) => {
                items.iter().flat_map(|item| self.list_target_variables(item)).collect()
            }
        }
    }

    pub(super) fn require_class(&mut self, class: &'static str) -> &'static str {
        self.program.classes.insert(class);
        self.program.reads.insert(class.into());
        class
    }

    /// A variable that Python lacks is either predefined in a new world, and still empty at its first use,
    /// or the automatic name of an object created from a tuple, which is immutable.
    fn emit_variable(&mut self, name: &str, variable_index: VariableIndex) -> String {
        let variable = self.program.variables.get_python_name(name);
        if matches!(variable_index, VariableIndex::Global(_)) && self.program.variables.mark_defined(name) {
            let outer_reads = self.program.take_reads();
            let value = self.emit_literal(self.analyzer.0.get_by_index(variable_index));
            let reads = std::mem::replace(&mut self.program.reads, outer_reads);
            let definition =
                PythonStatement::from_assignment(&variable, value, reads, [variable.as_str().into()].into());
            self.program.pending_definitions.push(definition);
        }
        self.program.reads.insert(variable.as_str().into());
        variable
    }

    fn emit_literal(&mut self, value: &Value) -> String {
        let Some(spec) = get_object_spec(value.get_type()) else {
            return escape_non_ascii(&format!("{value:?}"));
        };
        self.require_class(value.class());
        escape_non_ascii(&(spec.format_literal)(value))
    }
}

fn is_lazy_in_python(expr: &ResolvedExpr) -> bool {
    expr.get_builtin().is_some_and(|builtin| matches!(builtin.name, "range" | "zip"))
}
