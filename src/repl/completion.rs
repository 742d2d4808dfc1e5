//! Tab completion, based on what the resolver expects at the cursor.

use rustyline::completion::{FilenameCompleter, Pair};

use crate::printer::is_drawable;
use crate::session::commands::{self, COMMANDS, CommandArgumentKind, list_help_topics};
use crate::syntax::{TokenKind, is_whitespace, is_word, tokenize};
use crate::text::is_terminal_control;
use crate::world::builtins::{self, Builtin, BuiltinKind, SPECIAL_METHODS, SpecialMethodCaller};
use crate::world::{
    ArgumentPosition, CallSyntax, CompletionContext, ExpectedSyntax, Type, World, get_completion_context,
};

/// Returns the offset in `input` of the word at the cursor, and its completion candidates.
pub(super) fn find_completions(input: &str, world: &World) -> rustyline::Result<(usize, Vec<Pair>)> {
    let (first, argument) = input.trim_start().split_once(is_whitespace).unzip();
    // `stop = ` and `hulp = ` start an assignment.
    let is_assignment = argument.is_some_and(|argument| argument.trim_start().starts_with('='));
    let command = first.and_then(|word| {
        commands::find_command(word)
            .or_else(|| commands::find_unshadowed_alias(word, world).filter(|_| !is_assignment))
    });
    let mut collector = CandidateCollector {
        prefix: argument.unwrap_or(input).trim_start(),
        candidates: Vec::new(),
        locals: Vec::new(),
    };
    match command.map(|command| command.argument_kind) {
        Some(CommandArgumentKind::File) => return complete_file_path(input),
        Some(CommandArgumentKind::Topic) => {
            list_help_topics().for_each(|topic| collector.add_candidate(topic, ""))
        }
        Some(CommandArgumentKind::Variable) => {
            let is_draw_command = command.is_some_and(|command| command.name == ":draw");
            let variables =
                world.names().filter(|(name, value)| !is_draw_command || is_drawable(name, value));
            variables.for_each(|(name, _)| collector.add_candidate(name, ""));
        }
        Some(CommandArgumentKind::Language) => {
            commands::list_language_codes().iter().for_each(|code| collector.add_candidate(code, ""))
        }
        Some(CommandArgumentKind::None) => {}
        None if collector.prefix.starts_with(':') && first.is_none() => collector.add_commands(),
        None => {
            collector.prefix = match tokenize(input.rsplit('\n').next().unwrap_or_default()).last() {
                Some((TokenKind::Word, word)) => word,
                Some((TokenKind::Whitespace | TokenKind::Punctuation, _)) | None => "",
                Some((TokenKind::String, text)) if text.ends_with('{') => "",
                Some(_) => return Ok((input.len(), Vec::new())),
            };
            collector.add_statement_candidates(&input[..input.len() - collector.prefix.len()], world);
        }
    }
    let CandidateCollector { prefix, mut candidates, .. } = collector;
    // Keep case-insensitive matches only if there is no case-sensitive match.
    if candidates.iter().any(|candidate| candidate.display.starts_with(prefix)) {
        candidates.retain(|candidate| candidate.display.starts_with(prefix));
    }
    candidates.sort_unstable_by(|a, b| a.display.cmp(&b.display));
    candidates.dedup_by(|a, b| a.display == b.display);
    Ok((input.len() - prefix.len(), candidates))
}

/// Returns the end offset of the word or file name at `cursor`, or `cursor` itself inside indentation.
pub(super) fn find_word_end(buffer: &str, cursor: usize) -> usize {
    let before = buffer[..cursor].rsplit('\n').next().unwrap_or_default().trim_start_matches(is_whitespace);
    let after = buffer[cursor..].lines().next().unwrap_or_default();
    let command = before.split_once(is_whitespace).and_then(|(name, _)| commands::find_command(name));
    let suffix_length = if before.is_empty() {
        0
    } else if command.is_some_and(|command| command.argument_kind == CommandArgumentKind::File) {
        after.trim_end().trim_end_matches(['"', '\'']).len()
    } else {
        after.find(|character| !is_word(&format!("a{character}"))).unwrap_or(after.len())
    };
    cursor + suffix_length
}

fn complete_file_path(input: &str) -> rustyline::Result<(usize, Vec<Pair>)> {
    let (start_offset, mut candidates) = FilenameCompleter::new().complete_path(input, input.len())?;
    candidates.retain(|candidate| !candidate.replacement.contains(is_terminal_control));
    Ok((start_offset, candidates))
}

/// Collects the candidates that start with `prefix`.
struct CandidateCollector<'a> {
    prefix: &'a str,
    candidates: Vec<Pair>,
    /// The variables of the loops that enclose the cursor.
    locals: Vec<(String, Type)>,
}

impl CandidateCollector<'_> {
    fn add_statement_candidates(&mut self, before: &str, world: &World) {
        let builtins = builtins::iter_builtins();
        let Some(CompletionContext { expected, locals }) = get_completion_context(before, world.get_state())
        else {
            return;
        };
        self.locals = locals;
        match expected {
            ExpectedSyntax::Value => {
                self.add_variables(world, |_| true);
                let line = before.rsplit('\n').next().unwrap_or_default().trim();
                let can_print = line.is_empty() || line.ends_with(':');
                if can_print {
                    self.add_candidate("for", " ");
                }
                self.add_candidate("not", " ");
                let global_builtins = builtins.filter(|builtin| {
                    builtin.is_global() && (can_print || builtin.kind != BuiltinKind::Print)
                });
                global_builtins.for_each(|builtin| self.add_builtin(builtin, CallSyntax::Command));
            }
            ExpectedSyntax::Argument(position) => self.add_argument_candidates(position, world),
            ExpectedSyntax::Member(ty, syntax) => {
                let is_add_operator =
                    |builtin: &Builtin| builtin.is_add_assign_for(ty) && syntax == CallSyntax::Command;
                let members = builtins.filter(|builtin| {
                    builtin.get_owner_type().is_some_and(|owner| owner.can_accept(ty))
                        || is_add_operator(builtin)
                });
                // As in Python's own prompt, special names are offered only after an underscore.
                let includes_special_names = self.prefix.starts_with('_') && syntax == CallSyntax::Python;
                members
                    .filter(|builtin| includes_special_names || !builtin.name.starts_with('_'))
                    .for_each(|builtin| self.add_builtin(builtin, syntax));
                if includes_special_names && (ty.is_object() || ty == Type::Any) {
                    for (name, caller) in SPECIAL_METHODS {
                        self.add_candidate(
                            name,
                            if let SpecialMethodCaller::Function(_) = caller { "()" } else { "(" },
                        );
                    }
                }
            }
            ExpectedSyntax::ClassVariable(class) => {
                let variables = builtins
                    .filter(|builtin| builtin.kind == BuiltinKind::ClassVariable(class.get_return_type()));
                variables.for_each(|builtin| self.add_builtin(builtin, CallSyntax::Python));
            }
        }
    }

    fn add_argument_candidates(&mut self, position: ArgumentPosition, world: &World) {
        let (builtins, expected_type) = (builtins::iter_builtins(), position.get_parameter().1);
        if expected_type == Type::Class {
            return builtins
                .filter(|builtin| builtin.is_class() || builtin.is_python_class())
                .for_each(|class| self.add_candidate(class.get_python_name(), ""));
        }
        // A method of any object may return the expected type, so offer objects once a prefix is typed.
        let has_prefix = !self.prefix.is_empty();
        let can_reach_expected_type = has_prefix
            && !expected_type.is_object()
            && (expected_type != Type::Text || position.call_syntax == CallSyntax::Python);
        self.add_variables(world, |ty| {
            expected_type.can_accept(ty)
                || (can_reach_expected_type && ty.is_object())
                || (has_prefix && matches!(ty, Type::List | Type::Tuple))
        });

        let includes_constructors = has_prefix
            || self.candidates.is_empty()
            || expected_type == Type::Any
            || has_parameterless_constructor(expected_type);
        let is_applicable = |builtin: &&Builtin| match builtin.kind {
            BuiltinKind::TupleConstructor(container) => position.builtin.is_add_assign_for(container),
            BuiltinKind::Print => false,
            BuiltinKind::Class(_) => {
                includes_constructors && expected_type.can_accept(builtin.get_return_type())
            }
            _ => {
                builtin.is_global()
                    && (expected_type == Type::Any
                        || ((expected_type == Type::Sequence || can_reach_expected_type)
                            && expected_type.can_accept(builtin.get_return_type())))
            }
        };
        builtins.filter(is_applicable).for_each(|builtin| self.add_builtin(builtin, position.call_syntax));
    }

    fn add_commands(&mut self) {
        for command in COMMANDS {
            self.add_candidate(
                command.name,
                if command.argument_kind == CommandArgumentKind::None { "" } else { " " },
            );
        }
    }

    fn add_variables(&mut self, world: &World, is_applicable: impl Fn(Type) -> bool) {
        let locals = self.locals.iter().map(|(name, ty)| (name.as_str(), *ty));
        let names =
            world.get_state().globals.iter().map(|(name, value)| (name, value.get_type())).chain(locals);
        let names = names.filter(|&(name, ty)| name.starts_with(self.prefix) && is_applicable(ty));
        self.candidates
            .extend(names.map(|(name, _)| Pair { display: name.to_owned(), replacement: name.to_owned() }));
    }

    /// Uses Python syntax for a class if `prefix` starts with an uppercase letter, as in `Spe`.
    fn add_builtin(&mut self, builtin: &Builtin, syntax: CallSyntax) {
        let is_capitalised = builtin.is_class() && self.prefix.starts_with(char::is_uppercase);
        let is_call = builtin.is_callable() && (syntax == CallSyntax::Python || is_capitalised);
        match (is_call, builtin.get_parameters().is_empty()) {
            (true, true) => self.add_candidate(builtin.get_python_name(), "()"),
            (true, false) => self.add_candidate(builtin.get_python_name(), "("),
            (false, true) => self.add_candidate(builtin.name, ""),
            (false, false) => self.add_candidate(builtin.name, " "),
        }
    }

    /// Adds `word` if it matches `prefix` in any case. `suffix` is inserted but not displayed.
    fn add_candidate(&mut self, word: &str, suffix: &str) {
        if word.get(..self.prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(self.prefix)) {
            self.candidates.push(Pair { display: word.to_owned(), replacement: format!("{word}{suffix}") });
        }
    }
}

/// Whether a constructor of `ty` has no parameters. Such an object is usually constructed inline.
fn has_parameterless_constructor(ty: Type) -> bool {
    builtins::iter_builtins()
        .any(|class| class.is_class() && class.get_return_type() == ty && class.get_parameters().is_empty())
}
