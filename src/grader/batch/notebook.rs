//! Converts a Jupyter notebook to a Python file, and maps that file's lines back to cells.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::content::SubmissionError;
use crate::grader::SolutionSource;
use crate::sheet::LineScanner;
use crate::syntax::split_code_tokens;

/// Cell magics that run their body as Python.
const PYTHON_CELL_MAGICS: [&str; 4] = ["time", "timeit", "capture", "prun"];

/// IPython has `display` as a built-in.
const DISPLAY_DEFINITION: &str = "display = print";

#[derive(Deserialize)]
struct NotebookFile {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Text(String),
    Lines(Vec<String>),
}

#[derive(Default)]
pub(super) struct Notebook {
    pub(super) main_file: GeneratedFile,
    /// The files of `%%writefile` cells, by their relative path with forward slashes.
    pub(super) written_files: BTreeMap<String, GeneratedFile>,
}

#[derive(Default)]
pub(super) struct GeneratedFile {
    pub(super) text: String,
    /// For each line of `text`, the number of its cell and its line number in that cell. Both start at 1.
    positions: Vec<(usize, usize)>,
}

impl Notebook {
    pub(super) fn parse_json(json: &str) -> Result<Self, SubmissionError> {
        let file: NotebookFile = serde_json::from_str(json).or(Err(SubmissionError::InvalidNotebook))?;
        let cells = (1..).zip(file.cells).filter(|(_, cell)| cell.cell_type == "code");
        let cells = Vec::from_iter(cells.map(|(cell_number, cell)| match cell.source {
            CellSource::Text(text) => (cell_number, text),
            CellSource::Lines(lines) => (cell_number, lines.concat()),
        }));
        let text = Vec::from_iter(cells.iter().map(|(_, source)| source.as_str())).join("\n");
        let all_cells = SolutionSource { name: String::new(), text };
        let (imported_names, mut notebook) =
            (Vec::from_iter(all_cells.iter_imported_names()), Self::default());
        for (cell_number, source) in &cells {
            notebook.append_cell(*cell_number, source, &imported_names);
        }
        notebook.main_file.define_display();
        Ok(notebook)
    }

    /// Returns the text of the main file and of the modules that the notebook writes.
    pub(super) fn concatenate_code(&self) -> String {
        let modules = self.written_files.iter().filter(|(path, _)| path.ends_with(".py"));
        modules.map(|(_, file)| file).chain([&self.main_file]).map(|file| file.text.as_str()).collect()
    }

    /// Returns the cell number and the line number in that cell, for a 1-based `line` of the file `module`.
    ///
    /// `module` is `None` for the main file.
    pub(super) fn get_position(&self, module: Option<&str>, line: usize) -> Option<(usize, usize)> {
        let file = match module {
            Some(_) => self.written_files.iter().find(|(path, _)| path.rsplit('/').next() == module)?.1,
            None => &self.main_file,
        };
        file.positions.get(line.saturating_sub(1)).or(file.positions.last()).copied()
    }

    fn append_cell(&mut self, cell_number: usize, source: &str, imported_names: &[&str]) {
        let mut lines = (1..).zip(source.lines()).skip_while(|(_, line)| line.trim().is_empty());
        let magic = lines.next().and_then(|(_, line)| line.trim_start().strip_prefix("%%"));
        match Vec::from_iter(magic.unwrap_or_default().split_whitespace()).as_slice() {
            ["writefile" | "file", options @ .., path] => {
                let path = path.trim_matches(['"', '\'']).trim_prefix("./");
                let file = self.written_files.entry(path.to_owned()).or_default();
                if !options.iter().any(|option| ["-a", "--append"].contains(option)) {
                    *file = GeneratedFile::default();
                }
                lines.for_each(|(line_number, line)| file.append_line(line, (cell_number, line_number)));
                let Some(module) = path.strip_suffix(".py") else { return };
                // The tests need every class of the module, also those that the notebook does not import.
                if module.split('/').all(|name| imported_names.contains(&name)) {
                    let statement = format!("from {} import *", module.replace('/', "."));
                    self.main_file.append_line(&statement, (cell_number, 1));
                } else {
                    self.main_file.append_code(cell_number, source);
                }
            }
            [name, ..] if !PYTHON_CELL_MAGICS.contains(name) => {}
            _ => self.main_file.append_code(cell_number, source),
        }
    }
}

impl GeneratedFile {
    fn append_line(&mut self, line: &str, position: (usize, usize)) {
        self.text.extend([line, "\n"]);
        self.positions.push(position);
    }

    /// Appends `source` without its magics. Within a statement, `%` and `!=` are operators.
    fn append_code(&mut self, cell_number: usize, source: &str) {
        let mut scanner = LineScanner::default();
        for (line_number, line) in (1..).zip(source.lines()) {
            let position = (cell_number, line_number);
            if scanner.is_continued() || !is_magic(line.trim()) {
                scanner.scan_line(line);
                self.append_line(line, position);
                continue;
            }
            match &line[..line.len() - line.trim_start().len()] {
                "" => self.append_line("", position),
                // An indented magic may be the only statement of its block.
                indentation => self.append_line(&format!("{indentation}pass"), position),
            }
        }
    }

    /// Defines `display` if the code uses that name, after any `from __future__` import.
    fn define_display(&mut self) {
        let uses_display = |line: &str| {
            let previous_tokens = std::iter::once("").chain(split_code_tokens(line));
            previous_tokens
                .zip(split_code_tokens(line))
                .any(|(previous, token)| token == "display" && ![".", "def"].contains(&previous))
        };
        let mut lines = Vec::from_iter(self.text.lines());
        if lines.iter().any(|line| uses_display(line)) {
            let is_future_import = |line: &&str| split_code_tokens(line).take(2).eq(["from", "__future__"]);
            let index = lines.iter().rposition(is_future_import).map_or(0, |index| index + 1);
            lines.insert(index, DISPLAY_DEFINITION);
            self.text = lines.join("\n") + "\n";
            self.positions.insert(index, (1, 1));
        }
    }
}

/// Matches `%time f()`, `!pip list`, `files = !ls`, `?Speler` and `Speler?`.
fn is_magic(statement: &str) -> bool {
    let is_name = |text: &str| text.chars().all(|c| c.is_alphanumeric() || "_., ".contains(c));
    statement.starts_with(['%', '!', '?'])
        || statement.strip_suffix('?').is_some_and(|name| is_name(name.trim_end_matches('?')))
        || statement
            .split_once('=')
            .is_some_and(|(name, value)| is_name(name) && value.trim_start().starts_with(['%', '!']))
}

#[cfg(test)]
mod tests {
    use super::Notebook;

    fn parse_cells(cells: &[(&str, &str)]) -> Notebook {
        let cells =
            cells.iter().map(|(kind, source)| serde_json::json!({ "cell_type": kind, "source": source }));
        Notebook::parse_json(&serde_json::json!({ "cells": Vec::from_iter(cells) }).to_string()).unwrap()
    }

    #[test]
    fn magics_are_removed() {
        let source = "%matplotlib inline\nif a:\n  !ls\nfiles = !ls\nSpeler?\nb = 1  # why?";
        let notebook = parse_cells(&[("code", source), ("code", "%%bash\nls -l"), ("code", "%%time\nf()")]);
        assert_eq!(notebook.main_file.text, "\nif a:\n  pass\n\n\nb = 1  # why?\n\nf()\n");
    }

    #[test]
    fn operators_and_strings_are_kept() {
        let source = "a = (b\n  %c\n  != ')')\nd = 1 \\\n  % 2\ne = '''\n!hallo\nwie?\n'''\nf = '%d' % 1\n";
        assert_eq!(parse_cells(&[("code", source)]).main_file.text, source);
    }

    #[test]
    fn display_is_defined_only_where_used() {
        let convert_source = |source| parse_cells(&[("code", source)]).main_file.text;
        let source = "toon_display(1)  # display(2)\nscherm.display('display(3)')\n";
        assert_eq!(convert_source(source), source);
        assert_eq!(
            convert_source("from __future__ import annotations\ndisplay (1)"),
            "from __future__ import annotations\ndisplay = print\ndisplay (1)\n"
        );
    }

    #[test]
    fn writefile_cells_become_files() {
        let sources =
            ["%%writefile a.py\nx = 1", "%%writefile -a a.py\ny = 2", "%%writefile b.txt\nAn Bo", "import a"];
        let notebook = parse_cells(&sources.map(|source| ("code", source)));
        assert_eq!(notebook.main_file.text, "from a import *\nfrom a import *\nimport a\n");
        let texts = Vec::from_iter(notebook.written_files.values().map(|file| file.text.as_str()));
        assert_eq!(texts, ["x = 1\ny = 2\n", "An Bo\n"]);
        assert_eq!(notebook.get_position(Some("a.py"), 2), Some((2, 2)));
    }

    #[test]
    fn positions_count_every_cell() {
        let notebook = parse_cells(&[("markdown", "# Les"), ("code", "a\nb\n"), ("code", "display(c)")]);
        assert_eq!([3, 4].map(|line| notebook.get_position(None, line)), [Some((2, 2)), Some((3, 1))]);
    }
}
