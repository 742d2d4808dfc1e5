//! `ExerciseObject` implementation for the arcade exercise.

use smol_str::{SmolStr, format_smolstr};

use super::memory::MemoryCounter;
use super::object::{ClassInfo, ExerciseObject};
use crate::model::ArcadeMachine;

impl ExerciseObject for ArcadeMachine {
    const CLASS_INFO: ClassInfo = ClassInfo {
        example_variable: "m",
        base_class: None,
        private_attributes: &[("credits", "get_credits"), ("highscore", "get_highscore")],
    };
    const EQUALITY_OPERATOR: Option<fn(&Self, &Self) -> bool> = Some(Self::eq);
    const GREATER_THAN_OPERATOR: Option<fn(&Self, &Self) -> bool> = Some(|a, b| a.cmp_highscore(b).is_gt());

    fn get_class_name(&self) -> &'static str {
        "ArcadeMachine"
    }

    fn get_default_name(&self) -> Option<SmolStr> {
        Some(format_smolstr!("machine{}", self.nummer()))
    }

    fn count_memory(&self, counter: &mut MemoryCounter) {
        counter.add_string(&self.spel());
    }

    fn count_snapshot_memory((game, _): &Self::Snapshot, counter: &mut MemoryCounter) {
        counter.add_string(game);
    }

    fn get_set_key(&self) -> Option<&str> {
        None
    }
}
