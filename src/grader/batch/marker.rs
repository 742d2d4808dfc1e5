//! The line that marks a file as a feedback report. Its checksum tells whether a teacher has edited the report.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::messages::message;

const MARKER_PREFIX: &str = "speeltuin report ";

/// The explanation is a line of its own, so that the marker is the same in every language.
pub(super) fn append_marker(report: &str) -> String {
    let report = format!("{report}\n{}", message!("batch-feedback-marker"));
    format!("{report}\n{}\n", format_marker(&report))
}

fn format_marker(report: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(report.as_bytes());
    format!("{MARKER_PREFIX}{:08x}", hasher.finish() as u32)
}

/// Also matches a report that a teacher has added to.
pub(super) fn has_marker(text: &str) -> bool {
    let mut checksums = text.lines().filter_map(|line| line.strip_prefix(MARKER_PREFIX));
    checksums.any(|checksum| checksum.len() == 8 && u32::from_str_radix(checksum, 16).is_ok())
}

/// Returns whether `text` has a marker with the checksum of the rest of `text`.
pub(super) fn has_valid_checksum(text: &str) -> bool {
    // Git may have converted the line endings.
    let text = text.replace("\r\n", "\n");
    let trailing_marker = text.strip_suffix('\n').and_then(|text| text.rsplit_once('\n'));
    // Earlier versions wrote the marker in the first line.
    let leading_marker = text.split_once("\n\n").map(|(marker, report)| (report, marker));
    trailing_marker.into_iter().chain(leading_marker).any(|(report, marker)| marker == format_marker(report))
}
