//! Maps the language's variable names to valid Python identifiers.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::world::builtins;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

/// Names that the generated Python uses, besides the built-ins and names that start with `_`.
const RESERVED_NAMES: &str = "all ascii contextlib getattr hasattr io iter map object public_attributes";

pub(crate) fn is_python_keyword(word: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

#[derive(Default)]
pub(crate) struct PythonVariables {
    python_names: HashMap<String, String>,
    /// Each identifier in use, with the number of other names that would have mapped to it.
    collision_counts: HashMap<String, usize>,
    defined_names: IndexSet<String>,
}

impl PythonVariables {
    /// Returns the identifier for `name`. It is ASCII, because Python normalizes Unicode identifiers.
    pub(crate) fn get_python_name(&mut self, name: &str) -> String {
        if let Some(variable) = self.python_names.get(name) {
            return variable.clone();
        }
        let mut variable = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if variable.starts_with('_') {
            variable.insert(0, 'v');
        }
        if is_python_keyword(&variable)
            || RESERVED_NAMES.split(' ').any(|reserved_name| reserved_name == variable)
            || builtins::find_global(&variable).is_some_and(|builtin| builtin.get_python_name() == variable)
        {
            variable.push('_');
        }
        while let Some(collision_count) = self.collision_counts.get_mut(&variable) {
            *collision_count += 1;
            variable = format!("{variable}_{}", *collision_count + 1);
        }
        self.collision_counts.insert(variable.clone(), 0);
        self.python_names.insert(name.to_owned(), variable.clone());
        variable
    }

    /// Records that `name` has a value in Python. Returns whether it was undefined before.
    pub(crate) fn mark_defined(&mut self, name: &str) -> bool {
        self.defined_names.insert(name.to_owned())
    }

    /// Marks `name` as defined and returns its identifier, for use as an assignment target.
    pub(crate) fn assign_variable(&mut self, name: &str) -> String {
        self.mark_defined(name);
        self.get_python_name(name)
    }

    /// Returns the number of variables that have a value.
    pub(crate) fn get_defined_count(&self) -> usize {
        self.defined_names.len()
    }

    /// Marks all but the first `keep_count` defined variables as undefined.
    pub(crate) fn truncate_defined(&mut self, keep_count: usize) {
        self.defined_names.truncate(keep_count);
    }
}
