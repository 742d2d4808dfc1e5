//! `ExerciseObject` implementations for the board game exercise.

use std::convert::Infallible;
use std::fmt::{self, Debug};
use std::rc::Rc;

use smol_str::SmolStr;

use super::memory::{ENTRY_BYTES, MemoryCounter};
use super::object::{ClassInfo, ExerciseObject};
use crate::model::{BordSpel, Filter, HandleInfo, PythonStr, Restorable, Scope, Speler, TransactionStamp};

impl ExerciseObject for Speler {
    const CLASS_INFO: ClassInfo = ClassInfo {
        example_variable: "An",
        base_class: None,
        private_attributes: &[("naam", "get_naam"), ("x", "get_xy"), ("y", "get_xy"), ("xy", "get_xy")],
    };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = Some(Self::eq);
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;

    fn get_class_name(&self) -> &'static str {
        "Speler"
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        Some(self.get_naam().clone())
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        counter.add_string(self.get_naam());
    }

    fn get_set_key(&self) -> Option<&str> {
        None
    }
}

impl ExerciseObject for BordSpel {
    const CLASS_INFO: ClassInfo =
        ClassInfo { example_variable: "spel", base_class: None, private_attributes: &[] };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;

    fn get_class_name(&self) -> &'static str {
        "BordSpel"
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        None
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        let Ok(()) = self.visit_players(|speler| -> Result<(), Infallible> {
            counter.add_bytes(ENTRY_BYTES);
            counter.add_object(speler);
            Ok(())
        });
    }

    fn get_set_key(&self) -> Option<&str> {
        None
    }
}

/// An immutable, type-erased filter of the exercise.
#[derive(Clone)]
pub struct AnyFilter(Rc<(Box<dyn DebugFilter>, &'static str)>);

trait DebugFilter: Filter + Debug {}

impl<T: Filter + Debug> DebugFilter for T {}

impl AnyFilter {
    pub(crate) fn new(filter: impl Filter + Debug + 'static, class_name: &'static str) -> Self {
        Self(Rc::new((Box::new(filter), class_name)))
    }

    pub fn as_filter(&self) -> &dyn Filter {
        &*self.0.0
    }
}

impl ExerciseObject for AnyFilter {
    const CLASS_INFO: ClassInfo =
        ClassInfo { example_variable: "f", base_class: None, private_attributes: &[] };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;

    fn get_class_name(&self) -> &'static str {
        self.0.1
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        None
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        if let Scope::Prefix(prefix) = self.as_filter().scope() {
            counter.add_bytes(prefix.len());
        }
    }

    fn get_set_key(&self) -> Option<&str> {
        None
    }
}

impl Restorable for AnyFilter {
    type Snapshot = ();

    fn take_snapshot(&self) {}

    fn restore_snapshot(&self, (): ()) {}

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        None
    }
}

impl PythonStr for AnyFilter {
    fn write_python_str(&self, writer: &mut impl fmt::Write) -> fmt::Result {
        write!(writer, "{self:?}")
    }
}

impl Debug for AnyFilter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.0.fmt(f)
    }
}
