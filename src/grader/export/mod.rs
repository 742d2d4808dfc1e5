//! Exports rules for other test runners. Each format embeds `harness.py` and the statements of `check`.

mod doctest;
mod messages;
mod suite;
mod tested;
mod unittest;

use std::io::{self, Write};
use std::path::Path;

pub(crate) use suite::ExportSuite;

use crate::grader::codegen::variables::is_python_keyword;
use crate::messages::message;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum ExportFormat {
    /// A text for `python -m doctest`
    #[default]
    Doctest,
    /// A test_*.py for `python -m unittest` and `pytest`
    Unittest,
    /// A suite.yaml for TESTed, the judge of Dodona
    Tested,
}

impl ExportFormat {
    /// Returns the format that the extension of `path` requires, if any.
    pub(crate) fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Unittest),
            "yaml" | "yml" => Some(Self::Tested),
            _ => None,
        }
    }

    pub(crate) fn write_suite(self, suite: &ExportSuite, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Doctest => doctest::write_doctest(suite, out),
            Self::Unittest => unittest::write_unittest(suite, out),
            Self::Tested => tested::write_tested(suite, out),
        }
    }
}

/// Validates the argument of `--module`, which is inserted into Python source.
pub(crate) fn parse_module_name(argument: &str) -> Result<String, String> {
    let name = argument.strip_suffix(".py").unwrap_or(argument);
    let is_identifier = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && part.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !is_python_keyword(part)
    };
    match name.split('.').all(is_identifier) {
        true => Ok(name.to_owned()),
        false => Err(message!("export-invalid-module")),
    }
}
