//! The text that `--with` prints when it loads a solution.

use crate::grader::worker::results::LoadResult;
use crate::messages::message;
use crate::world::builtins;

pub(crate) fn format_load_note(file: &str, load_result: &LoadResult, is_first_load: bool) -> String {
    let (defined_classes, missing_classes): (Vec<_>, Vec<_>) =
        builtins::iter_all_classes().partition(|class| load_result.has_class(class));
    match (is_first_load, &defined_classes[..], &missing_classes[..]) {
        (true, [], _) => message!("with-loaded-no-classes", file = file),
        (true, _, []) => message!("with-loaded-all-classes", file = file),
        (true, classes, _) => message!("with-loaded-classes", file = file, classes = classes.join(", ")),
        (false, [], _) => message!("with-reloaded-no-classes", file = file),
        (false, _, []) => message!("with-reloaded-all-classes", file = file),
        (false, classes, _) => message!("with-reloaded-classes", file = file, classes = classes.join(", ")),
    }
}
