//! The interface between the interpreter and the classes of the exercises.

use std::fmt::Debug;

use smol_str::SmolStr;

use super::memory::MemoryCounter;
use crate::model::{NameBatch, PythonStr, Restorable};

/// What the interpreter requires of a class. No item that affects results has a default, so the
/// compiler reports omissions in a new class.
pub(super) trait ExerciseObject: Clone + PythonStr + Debug + Restorable {
    const CLASS_INFO: ClassInfo;

    /// `==`, if the exercise defines it.
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool>;

    /// `>`, if the exercise defines it.
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool>;

    /// Returns the name of the object's Python class.
    fn get_class_name(&self) -> &'static str;

    /// Returns the candidate for the object's automatic variable name.
    fn get_default_name(&self) -> Option<SmolStr>;

    /// Returns the key by which a set deduplicates and sorts the object, or `None` if sets reject it.
    fn get_set_key(&self) -> Option<&str>;

    /// Adds the strings and objects that it references to `counter`.
    fn count_memory(&self, _counter: &mut MemoryCounter) {}

    /// Adds the heap data of a snapshot to `counter`.
    fn count_snapshot_memory(_snapshot: &Self::Snapshot, _counter: &mut MemoryCounter) {}

    /// Lets a container prefetch the table entries for item names that are about to be added.
    /// It may remove the names that it will reject.
    fn prefetch_and_retain_new_names(&self, _names: &mut NameBatch) {}
}

#[derive(Debug)]
pub(crate) struct ClassInfo {
    /// The variable name for an instance in usage examples.
    pub(crate) example_variable: &'static str,
    /// The class from which all classes of this type derive, if there are several.
    pub(crate) base_class: Option<&'static str>,
    /// Pairs of a private attribute and its getter.
    pub(crate) private_attributes: &'static [(&'static str, &'static str)],
}
