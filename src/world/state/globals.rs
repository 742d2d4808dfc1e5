//! Storage of global variables and class variables.

use std::hint::black_box;
use std::mem;

use smol_str::SmolStr;

use super::ordered_map::OrderedMap;
use crate::model::{Interrupt, TransactionStamp};
use crate::world::builtins::{self, Builtin, BuiltinImplementation};
use crate::world::values::{MemoryCounter, Value};

/// The global variables and class variables of a world.
#[derive(Default)]
pub(crate) struct WorldState {
    pub(crate) globals: Globals,
    /// The class variables that have been assigned.
    pub(super) class_variables: ClassVariables,
}

pub(super) type ClassVariables = Vec<(&'static str, Value)>;

impl WorldState {
    pub(crate) fn get_class_variable(&self, variable: &Builtin) -> Value {
        let get_initial_value = || match variable.handler.implementation {
            BuiltinImplementation::Query(query) => query(&[], &mut None, &Interrupt::default()).ok(),
            BuiltinImplementation::Mutator(_) => None,
        };
        self.get_assigned_value(variable)
            .cloned()
            .or_else(get_initial_value)
            .expect("a class variable has an initial value")
    }

    pub(crate) fn get_assigned_value(&self, class_variable: &Builtin) -> Option<&Value> {
        self.class_variables.iter().find(|(name, _)| *name == class_variable.name).map(|(_, value)| value)
    }

    pub(super) fn count_memory(&self, counter: &mut MemoryCounter) {
        let Globals { values, automatic_flags, .. } = &self.globals;
        counter.add_bytes(values.get_heap_size() + automatic_flags.len());
        for (name, value) in values.get_entries() {
            counter.add_string(name);
            counter.add_value(value);
        }
        self.class_variables.iter().for_each(|(_, value)| counter.add_value(value));
    }

    /// Returns the class variables and then the globals, each with its value.
    pub(crate) fn iter_variables(&self) -> impl Iterator<Item = (&str, Value)> {
        let class_variables = builtins::iter_builtins().filter(|builtin| builtin.is_class_variable());
        let globals = self.globals.iter().map(|(name, value)| (name, value.clone()));
        class_variables
            .map(|class_variable| -> (&str, _) {
                (class_variable.name, self.get_class_variable(class_variable))
            })
            .chain(globals)
    }
}

/// The global variables, in insertion order.
pub(crate) struct Globals {
    values: OrderedMap<Value>,
    automatic_flags: Vec<bool>,
    /// Whether any global has ever held a string. If not, an unquoted string argument needs no lookup.
    has_stored_string: bool,
    /// Incremented whenever a global is added or removed, or its type changes.
    type_version: u64,
}

/// The index of a global variable in insertion order.
pub(crate) type GlobalIndex = usize;

pub(super) struct GlobalBinding {
    pub(super) value: Value,
    /// The name was derived from the object, so another automatic name may replace this binding.
    pub(super) is_automatic: bool,
}

/// The variable is predefined or was assigned with `=`, so an automatic name cannot replace it.
pub(crate) struct NameConflict;

impl Default for Globals {
    fn default() -> Self {
        let mut globals = Self {
            values: OrderedMap::new(),
            automatic_flags: Vec::new(),
            has_stored_string: false,
            type_version: 0,
        };
        for &(name, create_value) in builtins::iter_groups().flat_map(|(_, group)| group.initial_globals) {
            let _ =
                globals.try_insert(name.into(), GlobalBinding { value: create_value(), is_automatic: false });
        }
        globals
    }
}

impl Globals {
    pub(crate) fn get_value(&self, name: &str) -> Option<&Value> {
        self.find_variable(name).map(|(_, value)| value)
    }

    #[inline]
    pub(crate) fn find_variable(&self, name: &str) -> Option<(GlobalIndex, &Value)> {
        self.values.find_index(name).map(|global_index| (global_index, self.get_by_index(global_index)))
    }

    pub(super) fn get_by_index(&self, global_index: GlobalIndex) -> &Value {
        &self.values.get_entries()[global_index].1
    }

    /// The caller must not change the type of the value.
    pub(super) fn get_by_index_mut(&mut self, global_index: GlobalIndex) -> &mut Value {
        self.values.get_value_mut(global_index)
    }

    /// Prefetches the variables in `names` and their objects into the CPU cache, as one batch.
    pub(crate) fn prefetch_into_cpu_cache(&self, names: &[&str]) {
        // In separate passes, because the CPU overlaps only independent loads.
        let global_indexes = self.values.prefetch_indexes(names);
        let iter_entries = || {
            global_indexes.iter().map(|&global_index| &self.values.get_entries()[global_index as GlobalIndex])
        };
        iter_entries().for_each(|(name, value)| _ = black_box((name.len(), value.get_type())));
        iter_entries().for_each(|(_, value)| {
            _ = black_box((value.get_handle_info(), value.get_transaction_stamp().map(TransactionStamp::get)))
        });
    }

    /// Prefetches the hash table entries for `names`.
    pub(crate) fn prefetch_names(&self, names: &[&str]) {
        self.values.prefetch_indexes(names);
    }

    pub(crate) fn may_contain_string(&self) -> bool {
        self.has_stored_string
    }

    /// Returns a number that changes whenever a global is added or removed, or its type changes.
    #[inline]
    pub(crate) fn get_type_version(&self) -> u64 {
        self.type_version
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &Value)> + ExactSizeIterator {
        self.values.get_entries().iter().map(|(name, value)| (name.as_str(), value))
    }

    /// Inserts `binding` if `name` is new. Otherwise returns the existing index and `binding` as the error.
    pub(super) fn try_insert(
        &mut self,
        name: SmolStr,
        binding: GlobalBinding,
    ) -> Result<GlobalIndex, (GlobalIndex, GlobalBinding)> {
        let GlobalBinding { value, is_automatic } = binding;
        let is_string = matches!(value, Value::Text(_));
        let global_index = self
            .values
            .try_insert(name, value)
            .map_err(|(global_index, value)| (global_index, GlobalBinding { value, is_automatic }))?;
        self.has_stored_string |= is_string;
        self.type_version += 1;
        self.automatic_flags.push(is_automatic);
        Ok(global_index)
    }

    pub(super) fn replace_binding(
        &mut self,
        global_index: GlobalIndex,
        binding: GlobalBinding,
    ) -> GlobalBinding {
        GlobalBinding {
            value: self.replace_value(global_index, binding.value),
            is_automatic: mem::replace(&mut self.automatic_flags[global_index], binding.is_automatic),
        }
    }

    #[inline]
    pub(super) fn replace_value(&mut self, global_index: GlobalIndex, value: Value) -> Value {
        let stored_value = self.values.get_value_mut(global_index);
        // The most frequent case in a loop.
        if let (Value::Number(stored_integer), &Value::Number(integer)) = (&mut *stored_value, &value) {
            return Value::Number(mem::replace(stored_integer, integer));
        }
        if stored_value.get_type() != value.get_type() {
            self.has_stored_string |= matches!(value, Value::Text(_));
            self.type_version += 1;
        }
        mem::replace(stored_value, value)
    }

    pub(super) fn is_automatic(&self, global_index: GlobalIndex) -> bool {
        self.automatic_flags[global_index]
    }

    pub(super) fn truncate(&mut self, global_count: usize) {
        self.type_version += 1;
        self.values.truncate(global_count);
        self.automatic_flags.truncate(global_count);
    }
}
