"""The Python side of the grader. `sources.rs` embeds these modules; none is installed."""
