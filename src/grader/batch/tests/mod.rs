//! The submission model without Python: which students a download has, and which files are graded.

mod archives;
mod layouts;
mod properties;

use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::download::Download;
use super::selection::{Selector, SubmissionContent, infer_required_exercises};

const ARCADE: &str = "class ArcadeMachine: pass\n";
const FIGUUR: &str = "class Vorm: pass\nclass Figuur: pass\n";

fn create_zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        writer.start_file(name.as_ref(), options).unwrap();
        writer.write_all(content.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

struct TestDownload {
    download: Download,
    _directory: TempDir,
}

impl TestDownload {
    fn new(files: &[(impl AsRef<str>, impl AsRef<[u8]>)], is_zipped: bool) -> Self {
        let directory = tempfile::tempdir().unwrap();
        let root = directory.path().join(if is_zipped { "klas.zip" } else { "klas" });
        if is_zipped {
            std::fs::write(&root, create_zip(files)).unwrap();
        }
        for (name, content) in files.iter().filter(|_| !is_zipped) {
            let path = root.join(name.as_ref());
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, content).unwrap();
        }
        Self { download: Download::from_paths(&[root], &[]).unwrap(), _directory: directory }
    }

    /// Returns `path` from the root of the download, with forward slashes.
    fn format_path(&self, path: &Path) -> String {
        let names = path.strip_prefix(self._directory.path()).unwrap().iter().skip(1);
        Vec::from_iter(names.map(|name| name.to_str().unwrap())).join("/")
    }

    /// Returns `STUDENT: EXERCISES: FILES` for each attempt, and `ignored: PATH` for each entry without a student.
    fn describe_attempts(&self) -> Vec<String> {
        let assignment = &self.download.assignment;
        let selectors = Vec::from_iter(assignment.students.iter().map(Selector::new));
        let required_exercises = infer_required_exercises(&selectors);
        let mut lines = Vec::new();
        for selector in &selectors {
            for attempt in selector.select_attempts(&required_exercises, &[]) {
                let exercises =
                    Vec::from_iter(attempt.exercises.iter().map(|exercise| exercise.get_name())).join(" ");
                let content = match attempt.content {
                    SubmissionContent::Code(files) => {
                        Vec::from_iter(files.iter().map(|file| self.format_path(&file.path))).join(" + ")
                    }
                    SubmissionContent::Empty => "empty".to_owned(),
                    SubmissionContent::Unusable(_) => "unusable".to_owned(),
                };
                let suffix = if attempt.alternatives.is_empty() { "" } else { " (review)" };
                lines.push(format!("{}: {exercises}: {content}{suffix}", selector.student.name));
            }
        }
        let ignored_paths = assignment.ignored_paths.iter().chain(&assignment.shared_module_paths);
        lines.extend(ignored_paths.map(|path| format!("ignored: {}", self.format_path(path))));
        lines
    }
}

/// Asserts the same result for `files` in a directory and in a zip.
#[track_caller]
fn assert_attempts(files: &[(&str, impl AsRef<[u8]>)], expected_lines: &[&str]) {
    for is_zipped in [false, true] {
        assert_eq!(
            TestDownload::new(files, is_zipped).describe_attempts(),
            expected_lines,
            "is_zipped: {is_zipped}"
        );
    }
}
