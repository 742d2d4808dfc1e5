//! Generates random Python expressions. Most are well-typed, and parentheses and spaces vary.

use fastrand::Rng;

/// Defines the variables that the expressions use, in both languages.
pub(super) const SETUP: &str = "a = 7\nb = -3\nz = 0\ns = 'An'\ne = ''\nv = [3, -1, 2]\nw = []\nt = 1, 2\nu = ['b', 'a', 'B']\nn = None\n";

/// For each type: its placeholder, its leaves, and its compound forms. `@` stands for any type.
const GRAMMAR: [(char, &[&str], &[&str]); 4] = [
    (
        '$',
        &["a", "b", "z", "0", "1", "2", "5", "-1", "-7", "12", "True"],
        &[
            "$~+~$",
            "$~-~$",
            "$~-~$",
            "$~*~$",
            "$~//~$",
            "$~%~$",
            "-$",
            "- $",
            "abs($)",
            "len(§)",
            "len(£)",
            "sum(£)",
            "min(£)",
            "max(£)",
            "max($, $)",
            "min($, $, $)",
            "int(str($))",
            "int(§)",
            "int(?)",
            "(£)[($) + 0]",
            "$ or $",
            "$ and $",
            "sum(a * ($) for a in £ if ?)",
            "max(b for b in £)",
        ],
    ),
    (
        '§',
        &["s", "e", "'An'", "'b'", "'12'", "' -1_0 '", "'é'", "'a\\tb\\n'", "\"it's\""],
        &[
            "§~+~§",
            "§~*~$",
            "$~*~§",
            "str(@)",
            "repr(@)",
            "(§)[($) + 0]",
            "max(u)",
            "min(§, §)",
            "§ or §",
            "type(@).__name__",
            "f'a{a~-~b}{{{s!r}}}'",
            "f\"{¤} en {¤!r}\\n\"",
        ],
    ),
    (
        '£',
        &["v", "w", "v", "[1, 2]", "list(t)", "list(range(4))"],
        &[
            "[$, $]",
            "£~+~£",
            "£~*~$",
            "sorted(£)",
            "list(£)",
            "[$ for a in £]",
            "[b for b in £ if ?]",
            "£ or £",
            "sorted(-z for z in £)",
            "sorted(§)",
            "sorted([(§, $), (§, $)])",
            "tuple(£)",
            "sorted(u + [@])",
        ],
    ),
    (
        '?',
        &["True", "False", "n", "None"],
        &[
            "$~<~$",
            "$~<=~$",
            "$~>~$",
            "$~>=~$",
            "$~==~$",
            "@~!=~@",
            "§~<~§",
            "§~>=~§",
            "£~<=~£",
            "£~>~£",
            "$ in £",
            "@ not in £",
            "§ in §",
            "$ in (1, 2)",
            "@ in set(v)",
            "not @",
            "not(@)",
            "? and ?",
            "? or ?",
            "@ and @",
            "@ or @",
            "? or undefined",
            "? and n.startswith('A')",
            "(§).startswith(§)",
            "isinstance(@, int)",
            "isinstance(@, (str, list))",
            "isinstance(@, bool)",
            "type(@) == type(@)",
            "type(@) != int",
            "issubclass(type(@), int)",
            "bool(@)",
        ],
    ),
];

/// `¤` is a field of an f-string, which before Python 3.12 cannot contain a backslash or its own quotes.
pub(super) fn generate_expression(rng: &mut Rng, placeholder: char, depth: usize) -> String {
    if placeholder == '¤' {
        let mut fields = std::iter::repeat_with(|| generate_expression(rng, '@', depth));
        return fields.find(|field| !field.contains(['"', '\\', '{'])).unwrap();
    }
    let matching_rule = GRAMMAR.iter().find(|rule| rule.0 == placeholder).filter(|_| rng.u8(..25) > 0);
    let (_, leaves, forms) = matching_rule.unwrap_or_else(|| &GRAMMAR[rng.usize(..GRAMMAR.len())]);
    if depth == 0 || rng.u8(..6) == 0 {
        return rng.choice(*leaves).unwrap().to_string();
    }
    let expand_character = |rng: &mut Rng, character| match character {
        '~' => " ".repeat(rng.usize(..2)),
        '$' | '§' | '£' | '?' | '@' | '¤' => generate_expression(rng, character, depth - 1),
        _ => character.to_string(),
    };
    let form = rng.choice(*forms).unwrap();
    let expression = String::from_iter(form.chars().map(|character| expand_character(rng, character)));
    if rng.u8(..3) == 0 { format!("({expression})") } else { expression }
}
