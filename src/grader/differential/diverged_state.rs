//! The variables and objects that diverged because a statement did not complete on the solution.
//!
//! A statement that reads them is not compared: the result would only repeat or mask the original failure.

use foldhash::HashMap;
use smol_str::SmolStr;

use super::trace::AccessTrace;
use crate::world::Value;

/// Maps each diverged variable and object to the index of the log entry that caused the divergence.
#[derive(Default)]
pub(super) struct DivergedState {
    variables: HashMap<SmolStr, usize>,
    /// Keyed by object identity. The stored `Value` prevents reuse of that identity.
    objects: HashMap<usize, (usize, Value)>,
    /// The containers that hold each object, keyed by the object's identity.
    containers_by_item: HashMap<usize, Vec<Value>>,
}

impl DivergedState {
    /// Returns the diverged variables that `trace` reads, each with the log index of its cause.
    pub(super) fn find_diverged_reads<'t>(&self, trace: &'t AccessTrace) -> Vec<(&'t str, usize)> {
        let find_cause =
            |name, value| self.variables.get(name).copied().or_else(|| self.find_value_cause(value));
        trace
            .read_variables
            .iter()
            .filter_map(|(name, value)| Some((name.as_str(), find_cause(name, value)?)))
            .collect()
    }

    fn find_value_cause(&self, value: &Value) -> Option<usize> {
        match value.as_items() {
            _ if self.objects.is_empty() => None,
            Some(items) => items.iter().find_map(|item| self.find_value_cause(item)),
            None => self.objects.get(&value.get_object_id()?).map(|(cause, _)| *cause),
        }
    }

    /// Records `trace`. If `cause` is `Some(log_index)`, marks its mutated objects and assigned variables as
    /// diverged, except variables for which `is_assigned` is true.
    pub(super) fn record_trace(
        &mut self,
        trace: AccessTrace,
        cause: Option<usize>,
        is_assigned: impl Fn(&str) -> bool,
    ) {
        for (item, container) in trace.added_items {
            if let Some(id) = item.get_object_id() {
                self.containers_by_item.entry(id).or_default().push(container);
            }
        }
        for name in trace.assigned_variables {
            match cause.filter(|_| !is_assigned(&name)) {
                Some(cause) => self.variables.insert(name, cause),
                None => self.variables.remove(&name),
            };
        }
        if let Some(cause) = cause {
            trace.mutated_objects.into_values().for_each(|object| self.mark_diverged(object, cause));
        }
    }

    fn mark_diverged(&mut self, object: Value, cause: usize) {
        let Some(id) = object.get_object_id() else { return };
        self.objects.entry(id).or_insert((cause, object));
        for container in self.containers_by_item.remove(&id).unwrap_or_default() {
            self.mark_diverged(container, cause);
        }
    }
}
