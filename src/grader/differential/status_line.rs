//! The status lines at the prompt that show more of the solution than a verdict does.

use super::replica::Replica;
use super::solution::LoadedSolution;
use super::statement_log::LogEntry;
use super::verdict::ComparisonVerdict;
use crate::messages::message;
use crate::text::truncate_to_width;

/// The maximum width of the solution's result in a status line.
const MAX_RESULT_WIDTH: usize = 120;

/// Returns the status line for `entry`, the last that `replica` ran, or `None` if that of its verdict suffices.
pub(super) fn format_detailed_status(
    entry: &LogEntry,
    verdict: ComparisonVerdict,
    replica: &mut Replica,
    solution: &mut LoadedSolution,
    file: &str,
) -> Option<String> {
    use ComparisonVerdict::{Matches, NoOutput, Unrelated, Unspecified};
    match verdict {
        NoOutput => return replica.last_entry.state.format_status(file),
        Matches(_) | Unspecified | Unrelated if replica.last_entry.is_query && !entry.result.is_expensive => {
        }
        _ => return None,
    }
    let query = replica.translate_verbatim(entry.get_text())?;
    if replica.has_worker_exited || (replica.last_entry.is_compared_exactly && !query.has_unspecified_part) {
        return None;
    }
    let output = solution.fetch_output(query);
    replica.has_worker_exited = !solution.worker.has_namespace();
    Some(match output.map(|output| truncate_to_width(output, MAX_RESULT_WIDTH)) {
        Some(result) => message!("with-unspecified-result", file = file, result = result),
        None => message!("with-unspecified-error", file = file),
    })
}
