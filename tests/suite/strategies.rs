//! Proptest strategies for random statements, each in command syntax and Python syntax.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use speeltuin::printer::Style;
use speeltuin::session::Session;

use crate::support::execute_statement;

pub(crate) fn create_seeded_config(case_count: u32) -> ProptestConfig {
    ProptestConfig {
        cases: case_count,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Defines every variable that the generated statements use, except `spel` and `fig`.
pub(crate) const PRELUDE: &str = "p = speler An 1 1\nlambda = speler Bo 0 2\nander = bordspel\nm = machine Pong 1 2 30\n\
    sorted = machine Tetris 2 0 30\nv = vorm A\nD'Hondt = rechthoek B 2 3\nclass = figuur\nt = 'An'\nn = 2\nf = geefalles";

#[derive(Clone, Debug)]
pub(crate) struct DualSyntaxSource {
    pub command: String,
    pub python: String,
}

type SourceStrategy = BoxedStrategy<DualSyntaxSource>;

fn create_source(command: &str, python: &str) -> DualSyntaxSource {
    DualSyntaxSource { command: command.into(), python: python.into() }
}

fn select_source(sources: &'static [&'static str]) -> SourceStrategy {
    select(sources).prop_map(|source| create_source(source, source)).boxed()
}

/// Replaces each `$` in the `command` and `python` templates with the next of `arguments`.
fn generate_from_templates(
    command: &'static str,
    python: &'static str,
    arguments: Vec<SourceStrategy>,
) -> SourceStrategy {
    let fill_template = |template: &str, arguments: Vec<String>| -> String {
        template
            .split('$')
            .zip(arguments.into_iter().chain([String::new()]))
            .map(|(literal, argument)| literal.to_owned() + &argument)
            .collect()
    };
    arguments
        .prop_map(move |arguments| {
            let is_single_term = |source: &str| !source.contains(' ') || source.starts_with('"');
            let parenthesize = |argument: &DualSyntaxSource| {
                if is_single_term(&argument.command) {
                    argument.command.clone()
                } else {
                    format!("({})", argument.command)
                }
            };
            DualSyntaxSource {
                command: fill_template(command, arguments.iter().map(parenthesize).collect()),
                python: fill_template(
                    python,
                    arguments.iter().map(|argument| argument.python.clone()).collect(),
                ),
            }
        })
        .boxed()
}

fn generate_integer() -> SourceStrategy {
    select_source(&["0", "1", "2", "2", "3", "4", "6", "-1", "n", "n", "31", "4611686018427387904"])
}

/// Generates an argument for a string parameter.
fn generate_string() -> SourceStrategy {
    let bare =
        select(&["An", "an", "Anna", "B", "b", "Zoë", "É", "Jan-Willem", "V9", "V10", "花子", "_"][..]);
    let quoted = select_source(&[
        "t",
        "speelhal",
        "\"\"",
        "\" \"",
        "\"a b\"",
        "\"# c\"",
        "\">>> d\"",
        "\"error: e\"",
        "\"...\"",
        "\"it's\"",
        r#""\"'\\""#,
        "\"\u{a0}\u{200b}😀\"",
        "\"<BLANKLINE>\"",
        "\"1\"",
        "\"%s{}\"",
    ]);
    prop_oneof![bare.prop_map(|word| create_source(word, &format!("'{word}'"))), quoted].boxed()
}

fn generate_player() -> SourceStrategy {
    let constructor_call = generate_from_templates(
        "speler $ $ $",
        "Speler($, $, $)",
        vec![generate_string(), generate_integer(), generate_integer()],
    );
    prop_oneof![select_source(&["p", "lambda"]), constructor_call].boxed()
}

fn generate_board() -> SourceStrategy {
    select_source(&["spel", "ander"])
}

fn generate_figure() -> SourceStrategy {
    select_source(&["fig", "class"])
}

fn generate_filter() -> SourceStrategy {
    let (name_filter, x_filter) = (
        generate_from_templates("filternaam $", "FilterNaam($)", vec![generate_string()]),
        generate_from_templates("filterx $", "FilterX($)", vec![generate_integer()]),
    );
    prop_oneof![
        select_source(&["f"]),
        generate_from_templates("(geefalles)", "GeefAlles()", vec![]),
        name_filter,
        x_filter
    ]
    .boxed()
}

fn generate_machine() -> SourceStrategy {
    let constructor_call = generate_from_templates(
        "machine $ $ $ $",
        "ArcadeMachine($, $, $, $)",
        vec![generate_string(), generate_integer(), generate_integer(), generate_integer()],
    );
    prop_oneof![3 => select_source(&["m", "sorted"]), 1 => constructor_call].boxed()
}

fn generate_shape() -> SourceStrategy {
    prop_oneof![
        select_source(&["v", "D'Hondt"]),
        generate_from_templates("vorm $", "Vorm($)", vec![generate_string()]),
        generate_from_templates(
            "rechthoek $ $ $",
            "Rechthoek($, $, $)",
            vec![generate_string(), generate_integer(), generate_integer()]
        ),
        generate_from_templates(
            "driehoek $ $ $",
            "Driehoek($, $, $)",
            vec![generate_string(), generate_integer(), generate_integer()]
        ),
        generate_from_templates("$ max_oppervlakte", "$.max_oppervlakte()", vec![generate_figure()]),
    ]
    .boxed()
}

fn generate_object() -> SourceStrategy {
    prop_oneof![
        generate_player(),
        generate_board(),
        generate_figure(),
        generate_filter(),
        generate_machine(),
        generate_shape()
    ]
    .boxed()
}

fn generate_integer_query() -> SourceStrategy {
    prop_oneof![
        generate_from_templates(
            "$ get_aantal_spelers_x $",
            "$.get_aantal_spelers_x($)",
            vec![generate_board(), generate_integer()]
        ),
        generate_from_templates("$ get_credits", "$.get_credits()", vec![generate_machine()]),
        generate_from_templates("$ get_highscore", "$.get_highscore()", vec![generate_machine()]),
        generate_from_templates("$ nummer", "$.nummer", vec![generate_machine()]),
        generate_from_templates(
            "$ oppervlakte",
            "$.oppervlakte()",
            vec![prop_oneof![generate_shape(), generate_figure()].boxed()]
        ),
        generate_from_templates("hash $", "hash($)", vec![generate_shape()]),
    ]
    .boxed()
}

fn generate_string_query() -> SourceStrategy {
    prop_oneof![
        generate_from_templates("$ get_naam", "$.get_naam()", vec![generate_player()]),
        generate_from_templates("$ spel", "$.spel", vec![generate_machine()]),
        generate_from_templates("$ speelhal", "$.speelhal", vec![generate_machine()]),
        generate_from_templates("speelhal", "ArcadeMachine.speelhal", vec![]),
        generate_from_templates(
            "str $",
            "str($)",
            vec![prop_oneof![generate_object(), generate_set()].boxed()]
        ),
        generate_from_templates(
            "repr $",
            "repr($)",
            vec![prop_oneof![generate_object(), select_source(&["t", "n"])].boxed()]
        ),
    ]
    .boxed()
}

fn generate_set() -> SourceStrategy {
    generate_from_templates(
        "set $ $ $",
        "set([$, $, $])",
        vec![generate_shape(), generate_shape(), generate_shape()],
    )
}

fn generate_value() -> SourceStrategy {
    let select_comparable_strategy = || {
        select(
            &[
                generate_player,
                generate_machine,
                generate_shape,
                generate_integer_query,
                generate_string_query,
                generate_set,
            ][..],
        )
    };
    let select_ordered_strategy = || select(&[generate_machine, generate_integer_query][..]);
    let class = select_source(&["Vorm", "Rechthoek", "Driehoek", "Speler", "GeefAlles", "FilterX"]);
    prop_oneof![
        3 => generate_object(),
        2 => generate_integer_query(),
        2 => generate_string_query(),
        1 => generate_set(),
        1 => generate_from_templates("$ get_xy", "$.get_xy()", vec![generate_player()]),
        1 => generate_from_templates("$ is_bezet $ $", "$.is_bezet($, $)", vec![generate_board(), generate_integer(), generate_integer()]),
        2 => generate_from_templates("$ filter_spelers $", "$.filter_spelers($)", vec![generate_board(), generate_filter()]),
        1 => generate_from_templates("$ filter $", "$.filter($)", vec![generate_filter(), generate_player()]),
        1 => generate_from_templates("isinstance $ $", "isinstance($, $)", vec![generate_object(), class]),
        1 => select_comparable_strategy().prop_flat_map(|operand| generate_from_templates("$ == $", "$ == $", vec![operand(), operand()])),
        1 => select_comparable_strategy().prop_flat_map(|operand| generate_from_templates("$ != $", "$ != $", vec![operand(), operand()])),
        1 => select_ordered_strategy().prop_flat_map(|operand| generate_from_templates("$ > $", "$ > $", vec![operand(), operand()])),
        1 => select_ordered_strategy().prop_flat_map(|operand| generate_from_templates("$ < $", "$ < $", vec![operand(), operand()])),
    ]
    .boxed()
}

fn generate_mutation() -> SourceStrategy {
    let generate_assignment =
        |names, value| generate_from_templates("$ = $", "$ = $", vec![select_source(names), value]);
    let move_method = select_source(&["ga_rechts", "ga_links", "ga_boven", "ga_onder"]);
    prop_oneof![
        4 => generate_from_templates("$ $", "$.$()", vec![generate_player(), move_method]),
        3 => generate_from_templates("$ += $", "$ += $", vec![generate_board(), generate_player()]),
        2 => generate_from_templates("$ += $", "$ += $", vec![generate_figure(), generate_shape()]),
        2 => generate_from_templates("$ += R $ $ $", "$ += ('R', $, $, $)", vec![generate_figure(), generate_string(), generate_integer(), generate_integer()]),
        2 => generate_from_templates("$ += D $ $ $", "$ += ('D', $, $, $)", vec![generate_figure(), generate_string(), generate_integer(), generate_integer()]),
        2 => generate_from_templates("$ speel $", "$.speel($)", vec![generate_machine(), generate_integer()]),
        1 => generate_from_templates("$ voeg_credits_toe $", "$.voeg_credits_toe($)", vec![generate_machine(), generate_integer()]),
        1 => generate_from_templates("m spel = $", "m.spel = $", vec![generate_string()]),
        1 => generate_from_templates("m nummer = $", "m.nummer = $", vec![generate_integer()]),
        1 => generate_from_templates("speelhal = $", "ArcadeMachine.speelhal = $", vec![generate_string()]),
        4 => prop_oneof![
            generate_assignment(&["p", "lambda"], generate_player()),
            generate_assignment(&["ander"], prop_oneof![generate_board(), generate_from_templates("bordspel", "BordSpel()", vec![])].boxed()),
            generate_assignment(&["class"], prop_oneof![generate_figure(), generate_from_templates("figuur", "Figuur()", vec![])].boxed()),
            generate_assignment(&["m", "sorted"], generate_machine()),
            generate_assignment(&["v", "D'Hondt"], generate_shape()),
            generate_assignment(&["t"], generate_string_query()),
            generate_assignment(&["n"], generate_integer_query()),
            generate_assignment(&["f"], generate_filter()),
        ],
    ]
    .boxed()
}

/// Generates a well-typed statement. It may still fail at run time, e.g. on a negative side length.
pub(crate) fn generate_statement() -> SourceStrategy {
    prop_oneof![generate_mutation(), generate_from_templates("print $", "print($)", vec![generate_value()])]
        .boxed()
}

/// Generates a line in either syntax, including constructs that exist in only one.
pub(crate) fn generate_line() -> BoxedStrategy<String> {
    let single_syntax_line = prop_oneof![
        prop_oneof![generate_player(), generate_machine(), generate_shape()]
            .prop_map(|object| object.command),
        (generate_value(), generate_string(), generate_value())
            .prop_map(|(a, b, c)| format!("print({}, {}, {})", a.python, b.python, c.python)),
        select(
            &[
                "An",
                "B",
                "b oppervlakte",
                "Zoë",
                "Anna ga_boven",
                "spel += an",
                "_",
                "machine2",
                "# é",
                "",
                ":list",
                "t"
            ][..]
        )
        .prop_map(String::from),
    ];
    prop_oneof![
        generate_statement().prop_map(|source| source.command),
        generate_statement().prop_map(|source| source.python),
        single_syntax_line
    ]
    .boxed()
}

/// Generates random tokens, or a valid line with a substring deleted.
pub(crate) fn generate_malformed_line() -> BoxedStrategy<String> {
    let help = execute_statement(&mut Session::new(Style::PLAIN), ":help").unwrap().leak();
    let words: Vec<&str> =
        help.split_whitespace().chain(["Speler", "ArcadeMachine", "Vorm", "FilterX"]).collect();
    let special_tokens = "( ) ( ) [ ] , . = += # : :draw :help help \" ' “ ’ \\ - 1 -1 5.5 p m v t n f fig for in >>> \0 \x1b \r \u{85} \u{301} 花";
    let token = prop_oneof![select(words), select(special_tokens.split(' ').collect::<Vec<_>>())];
    let random_tokens = prop::collection::vec((token, select(&[" ", " ", "", "\t"][..])), 1..8)
        .prop_map(|tokens| tokens.iter().flat_map(|&(token, separator)| [token, separator]).collect());
    let truncated_line = (generate_line(), 0..40usize, 1..6usize).prop_map(|(line, start, length)| {
        line.chars()
            .enumerate()
            .filter(|(index, _)| !(start..start + length).contains(index))
            .map(|(_, c)| c)
            .collect()
    });
    prop_oneof![3 => random_tokens, 3 => truncated_line, 1 => "[^\n]{0,12}"].boxed()
}
