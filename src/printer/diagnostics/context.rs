//! Builds help texts with the user's variable names, so that the suggested code can be typed verbatim.

use super::explanation::truncate_for_message;
use crate::messages::message;
use crate::printer::usage::{
    describe_type, format_usage_with_receiver, get_sample_name, get_usage_receiver_type,
};
use crate::syntax::{Span, split_code_tokens};
use crate::world::builtins::Builtin;
use crate::world::{CallSyntax, Error, Type, World};

/// The number of most recent variables that are searched for an object of a given type.
const MAX_RECENT_VARIABLES: usize = 256;

pub(super) struct ErrorContext<'a> {
    pub(super) statement: &'a str,
    pub(super) error: &'a Error,
    pub(super) world: &'a World,
}

impl ErrorContext<'_> {
    /// Returns the source at the span of the error.
    pub(super) fn get_error_source(&self) -> &str {
        &self.statement[self.error.span.range()]
    }

    /// Returns whether the offending member is written as `.name` without parentheses.
    pub(super) fn is_attribute_access(&self, call_syntax: CallSyntax) -> bool {
        let following_source = &self.statement[self.error.span.range().end..];
        call_syntax == CallSyntax::Python
            && !following_source.trim_start_matches([' ', '\t']).starts_with('(')
    }

    pub(super) fn is_inside_brackets(&self) -> bool {
        let preceding_tokens = || split_code_tokens(&self.statement[..self.error.span.range().start]);
        preceding_tokens().filter(|token| matches!(*token, "(" | "[")).count()
            > preceding_tokens().filter(|token| matches!(*token, ")" | "]")).count()
    }

    pub(super) fn get_truncated_source(&self, span: Span) -> String {
        truncate_for_message(&self.statement[span.range()])
    }

    /// Finds an expression of type `ty`: the offending object, else a variable of the statement or world.
    fn find_object_expression(&self, ty: Type) -> Option<String> {
        let is_short = |source: &&str| truncate_for_message(source) == *source;
        let offending_object = self.error.receiver.filter(|&(_, actual_type)| ty.can_accept(actual_type));
        if let Some(source) = offending_object.map(|(span, _)| &self.statement[span.range()]).filter(is_short)
        {
            let is_single_term = source.ends_with([')', ']']) || !source.contains(' ');
            return Some(if is_single_term { source.to_owned() } else { format!("({source})") });
        }
        let globals = &self.world.get_state().globals;
        let recent_names = globals.iter().rev().take(MAX_RECENT_VARIABLES).map(|(name, _)| name);
        let mut candidates = split_code_tokens(self.statement)
            .chain([get_sample_name(ty)])
            .chain(recent_names)
            .filter(is_short);
        candidates
            .find(|name| globals.get_value(name).is_some_and(|value| value.get_type() == ty))
            .map(str::to_owned)
    }

    pub(super) fn get_object_expression(&self, ty: Type) -> String {
        self.find_object_expression(ty).unwrap_or_else(|| get_sample_name(ty).to_owned())
    }

    /// Formats "write …" with the usage of `builtin` in each of `syntaxes`.
    pub(super) fn format_usage_help(&self, builtin: &Builtin, syntaxes: &[CallSyntax]) -> String {
        let ty = get_usage_receiver_type(builtin);
        let object = ty.map(|ty| self.get_object_expression(ty)).unwrap_or_default();
        let mut usages: Vec<String> =
            syntaxes.iter().map(|&syntax| format_usage_with_receiver(&object, builtin, syntax)).collect();
        usages.dedup();
        let help = match &usages[..] {
            [first, second] => message!("advice-usages", first = first, second = second),
            _ => message!("advice-write", code = usages.concat()),
        };
        match ty.filter(|&ty| self.find_object_expression(ty).is_none()) {
            Some(ty) => {
                help + "\n"
                    + &message!("advice-sample-variable", name = object, type_name = describe_type(ty))
            }
            None => help,
        }
    }

    pub(super) fn format_all_usages(&self, builtin: &Builtin) -> String {
        self.format_usage_help(builtin, &[CallSyntax::Python, CallSyntax::Command])
    }
}
