//! Diagnostics and their layout.

use unicode_width::UnicodeWidthStr;

use super::excerpt::SourceExcerpt;
use crate::messages::{ErrorCode, message};
use crate::syntax::Span;
use crate::text::{Style, TextRole, escape_control_characters, format_error_line, wrap_text};

/// The description of a failed statement.
#[derive(Debug)]
pub struct Diagnostic {
    pub(crate) span: Span,
    pub(crate) code: ErrorCode,
    /// The one-line error message. Its wording may change; [`code`](Self::code) is stable.
    pub message: String,
    /// A suggested fix, or an empty string.
    pub help: String,
    /// The current iteration of each enclosing loop, outermost first.
    pub rounds: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn new(
        span: Span,
        code: ErrorCode,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Box<Self> {
        Box::new(Self { span, code, message: message.into(), help: help.into(), rounds: Vec::new() })
    }

    /// Returns the stable error code, such as `unknown-method`. `docs/errors.md` lists the codes.
    pub fn code(&self) -> &'static str {
        self.code.as_str()
    }

    /// Formats the diagnostic for `statement` as the REPL prints it.
    pub fn report(&self, statement: &str, style: Style) -> String {
        format_diagnostic(self, statement, None, style)
    }
}

/// The file and first line of a statement.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SourceLocation<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: usize,
}

/// Formats `diagnostic` with an excerpt of `statement`. `location` is `None` for REPL input.
pub(crate) fn format_diagnostic(
    diagnostic: &Diagnostic,
    statement: &str,
    location: Option<SourceLocation>,
    style: Style,
) -> String {
    let span = diagnostic.span.range();
    let line_start = statement[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let line = statement[line_start..].split('\n').next().unwrap_or_default();
    let marked_range = span.start - line_start..(span.end - line_start).min(line.len());
    let first_line_number = location.map(|location| location.line).or(statement.contains('\n').then_some(1));
    let line_number = first_line_number.map_or_default(|first_line_number| {
        (first_line_number + statement[..line_start].lines().count()).to_string()
    });
    let margin = " ".repeat(line_number.len());
    let paint_gutter = |text: String| style.paint(TextRole::Secondary, &text);

    let mut report = format_error_line(diagnostic.code, &diagnostic.message, style);
    if let Some(SourceLocation { file, .. }) = location {
        let column = line[..marked_range.start].chars().count() + 1;
        report += &format!(
            "{} {}:{line_number}:{column}\n",
            paint_gutter(format!("{margin}-->")),
            escape_control_characters(file)
        );
    }
    let excerpt =
        SourceExcerpt::new(line, marked_range, style.width().saturating_sub(margin.len() + 3).max(8));
    report += &format!("{} {}\n", paint_gutter(format!("{line_number} |")), excerpt.text);
    report += &format!("{} {}\n", paint_gutter(format!("{margin} |")), excerpt.format_carets(style));
    let notes = diagnostic.rounds.iter().map(|iteration| (message!("label-note"), iteration));
    for (label, text) in
        notes.chain([(message!("label-help"), &diagnostic.help)]).filter(|(_, text)| !text.is_empty())
    {
        let label = format!("{margin} = {label} ");
        let indent = " ".repeat(label.width());
        let lines = text.lines().map(|line| wrap_text(line, &indent, style.width()));
        report += &paint_gutter(label);
        report += &lines.collect::<String>()[indent.len()..];
    }
    report
}
