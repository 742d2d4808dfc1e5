//! `ExerciseObject` implementations for the figure exercise.

use std::convert::Infallible;

use smol_str::SmolStr;

use super::memory::{ENTRY_BYTES, MemoryCounter};
use super::object::{ClassInfo, ExerciseObject};
use crate::model::{Figuur, NameBatch, Soort, Vorm};

impl ExerciseObject for Vorm {
    const CLASS_INFO: ClassInfo =
        ClassInfo { example_variable: "v", base_class: Some("Vorm"), private_attributes: &[] };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = Some(Self::eq);
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;

    fn get_class_name(&self) -> &'static str {
        match self.soort() {
            Soort::Onbekend => "Vorm",
            Soort::Rechthoek { .. } => "Rechthoek",
            Soort::Driehoek { .. } => "Driehoek",
        }
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        Some(self.naam().clone())
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        counter.add_string(self.naam());
    }

    fn get_set_key(&self) -> Option<&str> {
        Some(self.naam())
    }
}

impl ExerciseObject for Figuur {
    const CLASS_INFO: ClassInfo =
        ClassInfo { example_variable: "fig", base_class: None, private_attributes: &[] };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = None;

    fn get_class_name(&self) -> &'static str {
        "Figuur"
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        None
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        let Ok(()) = self.visit_shapes(|vorm| -> Result<(), Infallible> {
            counter.add_bytes(ENTRY_BYTES);
            counter.add_object(vorm);
            Ok(())
        });
        // The area summary holds a second reference to the largest shape, so it is charged separately.
        if let Ok(largest) = self.max_oppervlakte() {
            largest.count_memory(counter);
        }
    }

    fn get_set_key(&self) -> Option<&str> {
        None
    }

    fn prefetch_and_retain_new_names(&self, names: &mut NameBatch) {
        *names = self.select_new_names(names);
    }
}
