//! Checks that every built-in has a working example, a `:help` entry and a row in the reference.

use strum::VariantArray;

use crate::messages::Language;
use crate::session::Session;
use crate::session::commands::list_help_topics;
use crate::syntax::{Operator, split_code_tokens};
use crate::text::Style;
use crate::transcript::compare;
use crate::world::Exercise;
use crate::world::builtins::{self, Builtin, BuiltinImplementation, BuiltinKind};

fn run_help_command(topic: &str) -> String {
    let mut out = Vec::new();
    Session::new(Style::PLAIN).execute(&format!(":help {topic}"), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn assert_replays(transcript: &str) {
    let replayed = compare(transcript).unwrap_or_else(|error| panic!("{error:?} in\n{transcript}"));
    assert_eq!(replayed.updated(), transcript);
}

/// Returns whether `code` contains the tokens of `name`. `[]` also matches non-empty brackets.
fn contains_tokens(code: &str, name: &str) -> bool {
    let (code, name): (Vec<&str>, Vec<&str>) =
        (split_code_tokens(code).collect(), split_code_tokens(name.trim_end_matches(']')).collect());
    code.windows(name.len()).any(|window| window == name)
}

/// Returns whether `text` uses `builtin` in Python syntax, where a tuple constructor is a string.
fn contains_builtin(text: &str, builtin: &Builtin) -> bool {
    let name = match builtin.kind {
        BuiltinKind::TupleConstructor(_) => format!("'{}'", builtin.name),
        _ => builtin.get_python_name().to_owned(),
    };
    text.lines().any(|line| contains_tokens(line, &name))
}

#[test]
fn example_for_every_builtin() {
    for builtin in builtins::iter_builtins() {
        assert_replays(&format!("{}\n", builtin.example));
        assert!(contains_builtin(builtin.example, builtin), "{}", builtin.name);
    }
}

#[test]
fn replay_of_help_page_examples() {
    for page in list_help_topics()
        .filter(|&topic| topic != "all")
        .map(run_help_command)
        .flat_map(|help_text| help_text.split("\n\n").map(String::from).collect::<Vec<_>>())
    {
        let example = page.lines().filter_map(|line| line.strip_prefix("    "));
        let example: String = example.flat_map(|line| [line, "\n"]).collect();
        if !example.is_empty() {
            assert_replays(&example);
        }
    }
}

#[test]
fn help_overview_size_and_completeness() {
    for language in Language::VARIANTS {
        let [first_page, full_list] =
            ["", "all"].map(|topic| language.apply_during(|| run_help_command(topic)));
        assert!(first_page.lines().count() <= 23, "{first_page}");
        assert!(first_page.lines().chain(full_list.lines()).all(|line| line.chars().count() <= 80));
        for builtin in builtins::iter_builtins() {
            assert!(contains_builtin(&full_list, builtin), "{}", builtin.name);
        }
    }
}

#[test]
fn reference_row_for_every_builtin() {
    let reference = include_str!("../../docs/language.md");
    let has_row = |heading: &str, name: &str| {
        let section = reference
            .split("\n#")
            .find(|section| section.lines().next().unwrap().trim_start_matches(['#', ' ']) == heading);
        let first_cells =
            section.unwrap_or_default().lines().filter_map(|row| row.strip_prefix("| ")?.split(" | ").next());
        first_cells
            .flat_map(|cell| cell.split('`').skip(1).step_by(2))
            .any(|code| contains_tokens(code, name))
    };
    for (title, group) in builtins::iter_groups() {
        for builtin in group.builtins {
            assert!(has_row(&title(), builtin.name), "`{}` under {}", builtin.name, title());
        }
    }
    for command in crate::session::commands::COMMANDS {
        assert!(has_row("Colon commands", command.name), "{}", command.name);
    }
}

/// A member of `v[0]` is resolved before the type of its receiver is known.
#[test]
fn equal_signatures_for_same_named_members() {
    let members = || builtins::iter_builtins().filter(|builtin| builtin.is_member());
    let get_signature = |builtin: &Builtin| {
        (
            builtin.kind,
            builtin.get_parameters().iter().map(|parameter| parameter.1).collect::<Vec<_>>(),
            builtin.get_return_type(),
            builtin.grading_mode,
        )
    };
    for builtin in members() {
        assert!(
            members()
                .all(|other| other.name != builtin.name || get_signature(other) == get_signature(builtin)),
            "{}",
            builtin.name
        );
    }
}

#[test]
fn restorable_receiver_for_every_mutator() {
    for builtin in builtins::iter_builtins() {
        let is_mutator = matches!(builtin.handler.implementation, BuiltinImplementation::Mutator(_));
        assert!(
            !is_mutator || builtin.get_receiver_type().is_some_and(|ty| ty.is_object()),
            "{}",
            builtin.name
        );
        assert!(
            is_mutator || !matches!(builtin.kind, BuiltinKind::AddAssign | BuiltinKind::SetAttribute),
            "{}",
            builtin.name
        );
    }
}

#[test]
fn class_name_of_constructed_objects() {
    for &exercise in Exercise::ALL {
        assert!(builtins::iter_exercise_classes(exercise).count() > 0);
        for class in
            builtins::get_exercise_group(exercise).builtins.iter().filter(|builtin| builtin.is_class())
        {
            let arguments: Vec<&str> = class
                .get_parameters()
                .iter()
                .map(|parameter| if parameter.1 == crate::world::Type::Text { "'a'" } else { "2" })
                .collect();
            let result = crate::world::World::new().run(&format!(
                "{}({})",
                class.get_python_name(),
                arguments.join(", ")
            ));
            assert_eq!(result.unwrap().result().unwrap().class(), class.get_python_name());
            for (attribute, _) in class.get_return_type().get_class_info().unwrap().private_attributes {
                assert!(builtins::find_getter(class.get_return_type(), attribute).is_some(), "{attribute}");
            }
        }
    }
}

#[test]
fn operator_table_order() {
    let names = Vec::from_iter(
        Operator::VARIANTS
            .iter()
            .map(|&operator| format!("{operator:?} {}", builtins::get_operator_builtin(operator).name)),
    );
    assert_eq!(
        names.join(", "),
        "Add +, Subtract -, Multiply *, FloorDivide //, Modulo %, Negate -, Equal ==, NotEqual !=, Less <, \
         LessOrEqual <=, Greater >, GreaterOrEqual >=, In in, NotIn not in, And and, Or or, Not not"
    );
}
