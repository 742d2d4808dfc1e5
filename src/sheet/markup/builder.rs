//! Builds a sheet from its headings, paragraphs and code blocks.

use std::collections::HashSet;

use super::language::BlockLanguage;
use crate::sheet::code::CodeSplitter;
use crate::sheet::model::{
    BlockKind, CommentClassification, Example, ExpectedLine, MAX_HEADING_LENGTH, OutputBlock, Sheet,
    SheetLine, SheetParseError, SheetParseErrorKind, TranscriptBlock,
};
use crate::sheet::plain_text::is_code;
use crate::sheet::python::{get_first_word, has_print, is_definition, is_starter_code};
use crate::sheet::session::{has_prompt, split_session};
use crate::syntax::{is_blank_or_comment, is_word, split_code_tokens};

/// A paragraph without a final colon is a label if it has at most this many words.
const MAX_LABEL_WORDS: usize = 3;

/// The maximum number of paragraphs between code and an output block without a label.
const MAX_OUTPUT_DISTANCE: usize = 1;

pub(super) struct CodeBlock<'a> {
    pub(super) language: BlockLanguage,
    pub(super) opening_line: SheetLine<'a>,
    pub(super) lines: Vec<SheetLine<'a>>,
}

/// What the prose since the previous code block says about the next one.
#[derive(Clone, Copy, Default, PartialEq)]
enum Label {
    #[default]
    None,
    Input,
    Output,
}

/// The previous code block, to which an output block belongs.
#[derive(Default)]
enum PreviousBlock<'a> {
    #[default]
    None,
    OtherLanguage,
    /// Code that is an example only if an output block follows, and its heading.
    Deferred(String, Vec<Example<'a>>),
    /// The last block of the sheet.
    Code,
}

#[derive(Default)]
pub(super) struct SheetBuilder<'a> {
    sheet: Sheet<'a>,
    paragraph: String,
    heading: String,
    /// Whether the last heading or label says `Voorbeeld` or `Example`.
    is_in_example: bool,
    label: Label,
    previous_block: PreviousBlock<'a>,
    /// The number of paragraphs since a code block with a `print` whose output is not stated.
    /// `None` if the previous block has no such `print`, or if a new section has started.
    unstated_print_distance: Option<usize>,
    /// The tokens of all statements so far.
    seen_tokens: HashSet<String>,
}

impl<'a> SheetBuilder<'a> {
    pub(super) fn finish(self) -> Sheet<'a> {
        self.sheet
    }

    pub(super) fn add_text(&mut self, text: &str) {
        self.paragraph.push_str(text);
    }

    pub(super) fn end_paragraph(&mut self) {
        let text = self.take_plain_text();
        if let Some(distance) = &mut self.unstated_print_distance {
            *distance += usize::from(text.contains(char::is_alphabetic));
        }
        if text.ends_with(':') || text.split(' ').count() <= MAX_LABEL_WORDS {
            self.apply_label(&text);
        }
    }

    /// Ends the current paragraph as a heading. One such as `Invoer` does not replace the heading above it.
    pub(super) fn end_heading(&mut self) {
        let (text, was_in_example) = (self.take_plain_text(), self.is_in_example);
        (self.label, self.is_in_example) = (Label::None, false);
        self.apply_label(&text);
        // A heading such as `Resultaat` counts as a paragraph.
        let starts_section = self.is_in_example || text.contains(' ');
        self.unstated_print_distance =
            self.unstated_print_distance.filter(|_| !starts_section).map(|distance| distance + 1);
        if self.label != Label::None && !text.contains(' ') {
            self.is_in_example |= was_in_example;
        } else {
            self.heading = text.trim_end_matches(':').chars().take(MAX_HEADING_LENGTH).collect();
        }
    }

    /// Returns the current paragraph on one line, without Markdown markers and kramdown attributes.
    fn take_plain_text(&mut self) -> String {
        let paragraph = std::mem::take(&mut self.paragraph);
        let lines = paragraph.lines().map(|line| {
            let line = line.split_once("{:").or(line.split_once("{#")).map_or(line, |(content, _)| content);
            let line = line.trim_start_matches(['>', ' ', '\t']).trim_end();
            if line.chars().all(|c| matches!(c, '=' | '-')) { "" } else { line.trim_matches('#') }
        });
        let words = Vec::from_iter(lines.flat_map(str::split_whitespace));
        words.join(" ").replace('*', "").trim_matches(['_', ' ']).to_owned()
    }

    fn apply_label(&mut self, text: &str) {
        for word in text.to_lowercase().split(|c: char| !c.is_alphabetic()) {
            if word.starts_with("voorbeeld") || word.starts_with("example") {
                self.is_in_example = true;
            }
            if word.ends_with("uitvoer") || word == "output" {
                self.label = Label::Output;
            }
        }
        let first_word = get_first_word(text).to_lowercase();
        if first_word.ends_with("invoer") || first_word == "input" {
            self.label = Label::Input;
        }
    }

    pub(super) fn add_code_block(&mut self, block: CodeBlock<'a>) {
        self.end_paragraph();
        let (label, previous_block) =
            (std::mem::take(&mut self.label), std::mem::take(&mut self.previous_block));
        let CodeBlock { language, lines, .. } = &block;
        let first_line =
            lines.iter().map(SheetLine::get_trimmed_text).find(|line| !is_blank_or_comment(line));
        let is_shell = first_line.is_some_and(|line| line.starts_with("$ "));
        let may_be_python =
            matches!(language, BlockLanguage::Python | BlockLanguage::Unspecified) && !is_shell;
        // A label such as `Predict the output:` introduces code.
        let is_program = || match previous_block {
            PreviousBlock::None => first_line.is_some_and(is_code),
            _ => lines.iter().any(|line| line.get_trimmed_text().starts_with("print(")),
        };
        let output_distance = self
            .unstated_print_distance
            .take()
            .filter(|_| label == Label::None && !is_shell && self.can_be_output(&block));
        if *language == BlockLanguage::Transcript {
            if first_line.is_some() {
                let lines = block.lines.into_iter().map(|line| ExpectedLine::from_line(line, 0)).collect();
                self.sheet.transcripts.push(TranscriptBlock { lines });
            }
        } else if !matches!(language, BlockLanguage::Other | BlockLanguage::Text)
            && lines.iter().any(|line| starts_session(line, is_shell))
        {
            self.add_session(block.lines, is_shell);
        } else if label == Label::Output && !(may_be_python && is_program()) {
            self.add_output_block(block, previous_block);
        } else if let Some(distance) = output_distance {
            if distance <= MAX_OUTPUT_DISTANCE {
                self.add_output_block(block, previous_block);
            } else if let Some(line) = lines.iter().find(|line| !line.is_blank()) {
                let error =
                    SheetParseError::new(SheetParseErrorKind::UnlabeledOutput, line.number, &line.text);
                self.sheet.parse_errors.push(error);
            }
        } else if !may_be_python {
            self.previous_block = PreviousBlock::OtherLanguage;
        } else if label != Label::Input || lines.iter().any(|line| is_code(&line.text)) {
            // Without code, an input block holds the standard input of a program.
            self.add_code(block);
        }
    }

    /// Returns whether `block` is neither code nor a session, judging by its language and its lines.
    fn can_be_output(&self, block: &CodeBlock) -> bool {
        let is_statement = |line: &str| {
            let first_word = get_first_word(line);
            // `Speler('An', 5, 10)` is also the `repr` of an object.
            let is_repr =
                first_word.starts_with(char::is_uppercase) && line[first_word.len()..].starts_with('(');
            let is_variable =
                first_word.starts_with(char::is_lowercase) && self.seen_tokens.contains(first_word);
            (is_code(line) && !is_repr) || is_variable || is_definition(line) || line.contains(" # ")
        };
        let mut lines = block.lines.iter().map(SheetLine::get_trimmed_text);
        match block.language {
            BlockLanguage::Unspecified => !lines.any(|line| has_prompt(line) || is_statement(line)),
            BlockLanguage::Text | BlockLanguage::Console => !lines.any(has_prompt),
            BlockLanguage::Python | BlockLanguage::Transcript | BlockLanguage::Other => false,
        }
    }

    fn add_session(&mut self, lines: Vec<SheetLine<'a>>, is_shell: bool) {
        let lines =
            lines.into_iter().skip_while(|line| is_shell && !starts_session(line, is_shell)).collect();
        let examples = split_session(lines, &mut self.sheet.parse_errors);
        self.remember_tokens(&examples);
        self.sheet.add_block(&self.heading, BlockKind::Session, examples);
    }

    fn add_code(&mut self, block: CodeBlock<'a>) {
        let (examples, parse_errors) = CodeSplitter::split_block(block.lines);
        if examples.iter().all(|example| self.is_description(example, block.language)) {
            if !examples.is_empty() {
                self.previous_block = PreviousBlock::Deferred(self.heading.clone(), examples);
            }
            return;
        }
        self.remember_tokens(&examples);
        self.sheet.parse_errors.extend(parse_errors);
        // One word may be the output or prose, so a block below it is ambiguous at any distance.
        let has_only_words = |example: &Example| {
            example.has_print()
                && example.expected_lines.iter().all(|line| line.is_words() || line.is_prose())
        };
        self.unstated_print_distance = match examples.iter().any(Example::has_unstated_print) {
            true => Some(0),
            false => examples.iter().any(has_only_words).then_some(MAX_OUTPUT_DISTANCE + 1),
        };
        self.sheet.add_block(&self.heading, BlockKind::Code, examples);
        self.previous_block = PreviousBlock::Code;
    }

    fn add_output_block(&mut self, block: CodeBlock<'a>, previous_block: PreviousBlock<'a>) {
        let CodeBlock { opening_line, lines, .. } = block;
        match previous_block {
            PreviousBlock::OtherLanguage => return,
            PreviousBlock::None => {
                let first_line = lines.iter().find(|line| !line.is_blank());
                return self.sheet.parse_errors.extend(first_line.map(|line| {
                    SheetParseError::new(SheetParseErrorKind::OutputWithoutStatement, line.number, &line.text)
                }));
            }
            PreviousBlock::Deferred(heading, examples) => {
                self.remember_tokens(&examples);
                self.sheet.add_block(&heading, BlockKind::Code, examples);
            }
            PreviousBlock::Code => {}
        }
        let expected_lines = lines.into_iter().map(|line| ExpectedLine::from_line(line, 0)).collect();
        if let Some(code_block) = self.sheet.blocks.last_mut() {
            code_block.set_output(OutputBlock {
                line: opening_line.number,
                expected_lines,
                opening_line: Some(opening_line),
            });
        }
    }

    fn remember_tokens(&mut self, examples: &[Example]) {
        for token in examples.iter().flat_map(|example| example.source.lines()).flat_map(split_code_tokens) {
            if is_word(token) && !self.seen_tokens.contains(token) {
                self.seen_tokens.insert(token.to_owned());
            }
        }
    }

    /// Returns whether `example` describes what to write: a signature, a definition, or text that is not code.
    fn is_description(&self, example: &Example, language: BlockLanguage) -> bool {
        let source = example.source.as_str();
        if is_definition(source) {
            let has_body = source.lines().skip(1).any(|line| !is_blank_or_comment(line));
            return !self.is_in_example || !has_body || is_starter_code(source);
        }
        if example.expected_lines.iter().any(|line| line.certainty == CommentClassification::Output)
            || has_print(source)
        {
            return false;
        }
        let is_unknown = |token: &str| is_word(token) && !self.seen_tokens.contains(token);
        let is_parameter_list = |tokens: &[&str]| {
            let is_constant = |token: &str| matches!(token, "True" | "False" | "None");
            tokens.iter().all(|&token| token == "," || (is_unknown(token) && !is_constant(token)))
                && !(tokens.is_empty() && self.is_in_example)
        };
        match &Vec::from_iter(split_code_tokens(source))[..] {
            [_, "(", parameters @ .., ")"] => is_parameter_list(parameters),
            [receiver, ".", _, "(", parameters @ .., ")"] => {
                is_parameter_list(parameters) && (is_unknown(receiver) || !parameters.is_empty())
            }
            _ if language != BlockLanguage::Unspecified || self.is_in_example => false,
            tokens => {
                example.expected_lines.is_empty()
                    && !is_code(source)
                    && tokens.first().is_none_or(|&token| !self.seen_tokens.contains(token))
            }
        }
    }
}

/// In a terminal, an indented prompt is part of the output of a command.
fn starts_session(line: &SheetLine, is_shell: bool) -> bool {
    has_prompt(&line.text) && (!is_shell || line.get_indentation().is_empty())
}
