//! Notes on a statement that the language accepts, but that Python rejects or reads differently.

use std::collections::HashSet;

use super::truncate_name;
use crate::messages::message;
use crate::syntax::{Operator, is_word, split_code_tokens};
use crate::world::World;
use crate::world::builtins::{self, Builtin, BuiltinKind};

/// The maximum number of tokens that one hint lists.
const MAX_LISTED_TOKENS: usize = 8;

/// Returns the hints for `statement`, which has just been executed in `world`.
pub(super) fn list_python_hints(statement: &str, world: &World) -> Vec<String> {
    let (mut names, mut python_names, mut shadowed_function) = (Vec::new(), Vec::new(), None);
    for source in statement.lines() {
        let line = TokenizedLine::new(source, world);
        for (index, &token) in line.tokens.iter().enumerate() {
            if line.is_shadowed_call(index) {
                shadowed_function.get_or_insert(token);
            }
            if let Some(spelling) = line.find_python_spelling(index).filter(|spelling| spelling != token)
                && let name = format!("`{}`", truncate_name(token))
                && !names.contains(&name)
                && names.len() < MAX_LISTED_TOKENS
            {
                names.push(name);
                python_names.push(format!("`{spelling}`"));
            }
        }
    }
    let spelling_hint = (!names.is_empty()).then(|| {
        message!("note-python-names", names = names.join(", "), python_names = python_names.join(", "))
    });
    spelling_hint
        .into_iter()
        .chain(shadowed_function.map(|name| message!("note-shadowed-function", name = name)))
        .collect()
}

struct TokenizedLine<'a> {
    source: &'a str,
    tokens: Vec<&'a str>,
    world: &'a World,
    /// The tokens between `for` and `in`. The variables of a comprehension are not in `world`.
    loop_targets: HashSet<&'a str>,
    /// Whether the line uses a function that makes a class name stand for the class itself.
    has_class_test: bool,
    has_parentheses: bool,
}

impl<'a> TokenizedLine<'a> {
    fn new(source: &'a str, world: &'a World) -> Self {
        let tokens: Vec<&str> = split_code_tokens(source).collect();
        let loop_targets = tokens
            .split(|&token| token == "for")
            .skip(1)
            .flat_map(|clause| clause.iter().copied().take_while(|&token| token != "in"))
            .collect();
        let has_class_test = tokens.iter().any(|token| {
            ["isinstance", "issubclass", "type"].iter().any(|name| name.eq_ignore_ascii_case(token))
        });
        Self { source, tokens, world, loop_targets, has_class_test, has_parentheses: source.contains('(') }
    }

    fn get_previous_token(&self, index: usize) -> Option<&str> {
        Some(self.tokens[index.checked_sub(1)?])
    }

    fn get_following_source(&self, index: usize) -> &str {
        self.source.substr_range(self.tokens[index]).map_or_default(|range| &self.source[range.end..])
    }

    fn is_variable(&self, name: &str) -> bool {
        self.world.get_state().globals.get_value(name).is_some() || self.loop_targets.contains(name)
    }

    /// Returns whether the token at `index` calls a function whose name is also that of a variable.
    fn is_shadowed_call(&self, index: usize) -> bool {
        let name = self.tokens[index];
        self.get_following_source(index).starts_with('(')
            && builtins::find_global(name)
                .is_some_and(|builtin| builtin.is_callable() && builtin.get_python_name() == name)
            && self.is_variable(name)
    }

    /// Returns how Python spells the token at `index`, if that is an integer or a built-in in Python syntax.
    fn find_python_spelling(&self, index: usize) -> Option<String> {
        let (name, previous, rest) =
            (self.tokens[index], self.get_previous_token(index), self.get_following_source(index));
        if let Ok(integer) = name.parse::<i64>() {
            // Python allows leading zeros only in zero itself.
            return (integer != 0 && name.trim_start_matches(['+', '-']).starts_with('0'))
                .then(|| integer.to_string());
        }
        let is_in_brackets = matches!(previous, Some("(" | "[" | ",")) && rest.starts_with([')', ']', ',']);
        let is_called = rest.starts_with('(') || rest.trim_start().starts_with("()");
        // After any other word, the token is an argument in command syntax, and may be a bare string.
        let is_operand = previous
            .is_none_or(|token| !is_word(token) || token == "if" || Operator::from_word(token).is_some());
        let is_candidate = |builtin: &Builtin| match builtin.kind {
            _ if previous == Some(".") => builtin.is_member(),
            BuiltinKind::Constant | BuiltinKind::ShadowableConstant => {
                (is_operand || self.has_parentheses) && !self.is_variable(name)
            }
            BuiltinKind::Class(_) if self.tokens.get(index + 1) == Some(&".") => {
                self.tokens.get(index + 2).copied().and_then(builtins::find_class_variable).is_some()
            }
            _ if is_called => builtin.is_callable(),
            BuiltinKind::Class(_) if self.is_variable(name) => false,
            BuiltinKind::Class(_) if self.has_class_test => is_in_brackets,
            // The name in lowercase is command syntax.
            BuiltinKind::Class(_) => {
                is_operand && builtin.get_parameters().is_empty() && name != builtin.name
            }
            _ => false,
        };
        let builtin = builtins::find_builtin(name, is_candidate)?;
        let lacks_parentheses =
            builtin.is_class() && builtin.get_parameters().is_empty() && !is_called && !self.has_class_test;
        Some(format!("{}{}", builtin.get_python_name(), if lacks_parentheses { "()" } else { "" }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    /// Runs `script` and returns the hints for its last line.
    fn get_last_hints(script: &str) -> String {
        let mut world = World::new();
        for statement in script.lines() {
            world.run(statement).unwrap();
        }
        let last_statement = script.lines().last().unwrap();
        Language::from_locale("en")
            .unwrap()
            .apply_during(|| list_python_hints(last_statement, &world).join("; "))
    }

    #[test]
    fn statements_that_are_wrong_in_python_get_a_hint() {
        for (script, expected_text) in [
            ("spel = BordSpel", "`BordSpel()` instead of `BordSpel`"),
            ("spel = Bordspel", "`BordSpel()` instead of `Bordspel`"),
            ("v = [Figuur, GeefAlles]", "`Figuur()`, `GeefAlles()` instead of"),
            ("isinstance(spel, bordspel)", "`BordSpel` instead of `bordspel`"),
            ("true", "`True` instead of `true`"),
            ("x = not false or none", "`False`, `None` instead of `false`, `none`"),
            ("007", "`7` instead of `007`"),
            ("print(-01)", "`-1` instead of `-01`"),
            ("sum = 0\nsum([1, 2])", "the variable `sum` hides the function"),
        ] {
            let hints = get_last_hints(script);
            assert!(hints.contains(expected_text), "{script}: {hints}");
        }
    }

    #[test]
    fn valid_python_and_command_syntax_get_no_hint() {
        for script in [
            "spel = BordSpel()",
            "spel = bordspel",
            "type(spel) == BordSpel",
            "isinstance(fig, (Figuur, BordSpel))",
            "Bordspel = 1\nBordspel + 1",
            "[none for none in [1]]",
            "vorm Figuur",
            "print(0, 00, 100, '007')",
            "sum = 0\nsum + len([1])",
            "ArcadeMachine.speelhal",
        ] {
            assert_eq!(get_last_hints(script), "", "{script}");
        }
    }
}
