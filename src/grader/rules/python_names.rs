//! Finds the global names that handwritten Python takes from the solution.
//!
//! The analysis is lexical, because `export` works without a Python installation.

use crate::grader::codegen::statement::NameSet;
use crate::grader::codegen::variables::is_python_keyword;
use crate::sheet::strip_comments_and_strings;

/// Python's built-in functions and types, besides the exceptions, and the helper of rules files.
const BUILTIN_NAMES: &str = "_ abs all any ascii bin bool bytearray bytes callable chr classmethod compile complex \
    delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash help \
    hex id input int isinstance issubclass iter len list locals map max min next object oct open ord pow print \
    property public_attributes quit range repr reversed round set setattr slice sorted staticmethod str sum super \
    tuple type vars zip Exception NotImplemented StopIteration ArithmeticError AssertionError AttributeError \
    IndexError KeyError NameError RuntimeError TypeError ValueError ZeroDivisionError";

/// Follows the statements of one namespace.
#[derive(Default)]
pub(super) struct NameScope {
    bound_names: NameSet,
    /// The names that were read before any statement bound them, except built-ins.
    pub(super) free_names: NameSet,
    /// The bound names whose value may come from the solution.
    derived_names: NameSet,
}

impl NameScope {
    pub(super) fn bind_names(&mut self, names: &NameSet) {
        self.bound_names.extend(names.iter().cloned());
    }

    /// Records the statements in `source`. Returns whether they use the solution, also through a variable.
    pub(super) fn scan_source(&mut self, source: &str) -> bool {
        let code = strip_comments_and_strings(source);
        let (mut uses_solution, mut new_names) = (false, NameSet::new());
        for tokens in split_statements(&code) {
            let StatementNames { reads, locals, targets } = StatementNames::from_tokens(&tokens);
            for name in reads.difference(&locals) {
                if !self.bound_names.contains(name)
                    && !BUILTIN_NAMES.split(' ').any(|builtin| builtin == name)
                {
                    self.free_names.insert(name.clone());
                    uses_solution = true;
                }
                uses_solution |= self.derived_names.contains(name);
            }
            self.bind_names(&locals);
            self.bind_names(&targets);
            // `items.append(Point(1))` passes a value of the solution to a variable that it only reads.
            let variables = reads.into_iter().filter(|name| self.bound_names.contains(name));
            new_names.extend(variables.chain(locals).chain(targets));
        }
        if uses_solution {
            self.derived_names.append(&mut new_names);
        }
        uses_solution
    }
}

#[derive(Default)]
struct StatementNames {
    reads: NameSet,
    /// Bound for the whole statement: loop variables, parameters, imports and definitions.
    locals: NameSet,
    /// Bound after the statement's reads.
    targets: NameSet,
}

impl StatementNames {
    fn from_tokens(tokens: &[TokenWithDepth]) -> Self {
        let mut names = Self::default();
        let last_assignment_index = tokens.iter().rposition(|&token| token == ("=", 0)).unwrap_or(0);
        // The token that ends the current list of bound names. An import has none.
        let mut binding_end = None;
        for (index, &(token, depth)) in tokens.iter().enumerate() {
            let get_text = |index: usize| tokens.get(index).map_or("", |&(text, _)| text);
            let (previous, next) = (get_text(index.wrapping_sub(1)), get_text(index + 1));
            match token {
                "for" => binding_end = Some("in"),
                "lambda" => binding_end = Some(":"),
                "def" => binding_end = Some(")"),
                "import" => binding_end = Some(""),
                "from" if index == 0 => binding_end = Some(""),
                _ if binding_end == Some(token) => binding_end = None,
                _ if !token.starts_with(is_name_start) || is_python_keyword(token) || previous == "." => {}
                _ if binding_end.is_some() || matches!(previous, "class" | "as") || next == ":=" => {
                    names.locals.insert(token.into());
                }
                // A keyword argument.
                _ if next == "=" && depth > 0 => {}
                _ if index < last_assignment_index
                    && matches!(next, "=" | ",") | is_target_end(tokens, index) =>
                {
                    names.targets.insert(token.into());
                }
                _ => _ = names.reads.insert(token.into()),
            }
        }
        names
    }
}

/// Whether the token at `index` is the `b` of `a, b = …`, `(a, b) = …` or `b: int = …`, and not of `a[b] = …`.
fn is_target_end(tokens: &[TokenWithDepth], index: usize) -> bool {
    matches!((index, &tokens[index + 1..]), (0, [(":", _), ..]) | (_, [(")", _), ..]))
}

/// Its text, and the number of brackets around it.
type TokenWithDepth<'a> = (&'a str, usize);

fn is_name_start(c: char) -> bool {
    c == '_' || unicode_ident::is_xid_start(c)
}

/// Splits `code`, which has no strings or comments, into the tokens of each logical line.
fn split_statements(mut code: &str) -> Vec<Vec<TokenWithDepth<'_>>> {
    let (mut statements, mut tokens, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    while let Some(first) = code.chars().next() {
        let length = match code.find(|c| !unicode_ident::is_xid_continue(c)).unwrap_or(code.len()) {
            0 if "=!<>:+-*/%&|^@".contains(first) && code[1..].starts_with('=') => 2,
            0 => first.len_utf8(),
            word_length => word_length,
        };
        let token;
        (token, code) = code.split_at(length);
        match first {
            '\n' | ';' if depth == 0 => statements.push(std::mem::take(&mut tokens)),
            _ if first.is_whitespace() => {}
            _ => tokens.push((token, depth)),
        }
        match first {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    statements.push(tokens);
    statements
}

/// Returns the variable names in `source`, excluding integers and attribute names.
pub(super) fn collect_variable_names(source: &str) -> NameSet {
    let code = strip_comments_and_strings(source);
    let paths = code.split(|c: char| !unicode_ident::is_xid_continue(c) && c != '.');
    let names = paths.filter_map(|path| path.split('.').next());
    names.filter(|name| name.starts_with(is_name_start)).map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn free_names() {
        for (source, expected_names) in [
            ("p = Punt(1, y=2.5e3)\np.afstand(OORSPRONG)  # q", "OORSPRONG Punt"),
            ("teller = teller + 1", "teller"),
            ("a, (b, c) = f(); d: int = a == b; e[i] = c + d", "e f i"),
            ("[g(x) for x, y in zip(r, 'abc') if y]", "g r"),
            ("import os.path, re as r\nfrom math import pi\nos.sep, r, pi", ""),
            ("def f(a, b=2):\n    return a + b + c\nf(lambda k: k)", "c"),
            ("print(f\"naam: {s.get('x')!r:>9}\", rb'\\'z', '''\n'y' # \n''', é)", "s é"),
            ("with Slot() as s: (n := s.sleutel) + n", "Slot"),
        ] {
            let mut scope = NameScope::default();
            assert_eq!(scope.scan_source(source), !expected_names.is_empty(), "{source}");
            assert_eq!(Vec::from_iter(scope.free_names).join(" "), expected_names, "{source}");
        }
    }

    #[test]
    fn solution_used_through_variables() {
        let mut scope = NameScope::default();
        let sources = ["n = 1", "rij = []", "rij.append(Punt())", "len(rij)", "n + 1"];
        assert_eq!(sources.map(|source| scope.scan_source(source)), [false, false, true, true, false]);
    }
}
