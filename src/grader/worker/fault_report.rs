//! The traceback that CPython's `faulthandler` writes when the worker crashes or times out.

use crate::grader::codegen::emitter::escape_non_ascii;

/// A `Timeout (` or `Fatal Python error` header, then one `File "...", line N` per frame, innermost first.
#[derive(Default)]
pub(super) struct FaultReport {
    text: String,
}

impl FaultReport {
    pub(super) fn append_text(&mut self, text: &str) {
        self.text += text;
    }

    pub(super) fn is_timeout(&self) -> bool {
        self.text.lines().any(|line| line.starts_with("Timeout ("))
    }

    /// Returns the line number of the innermost frame in `file_name`.
    pub(super) fn find_line_number(&self, file_name: &str) -> Option<usize> {
        let file_name = escape_non_ascii(file_name);
        self.text.lines().find_map(|line| {
            let (path, rest) = line.rsplit_once("\", line ")?;
            path.strip_suffix(&file_name)?.strip_suffix(['/', '\\'])?;
            rest.split(' ').next()?.parse().ok()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn innermost_frame_of_solution_file() {
        let mut report = FaultReport::default();
        report.append_text(concat!(
            "Timeout (0:00:03.500000)!\nThread 0x1 (most recent call first):\n",
            "  File \"/les/data.py\", line 3 in f\n  File \"C:\\les\\a.py\", line 7 in g\n",
            "  File \"/les/a.py\", line 9 in h\n",
        ));
        assert!(report.is_timeout());
        assert_eq!((report.find_line_number("a.py"), report.find_line_number("b.py")), (Some(7), None));
    }
}
