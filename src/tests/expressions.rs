//! The highlighting and the undo of expressions.

use crate::printer::highlight_source;
use crate::text::{Style, TextRole};
use crate::world::World;

#[test]
fn undo_of_list_extension() {
    let mut world = World::new();
    let get_list = |world: &World| world.get_state().globals.get_value("v").unwrap().to_string();
    world.run("v = [0]").unwrap();
    let undo_logs = ["v = v + [1]", "for i in [2, 3]: v = v + [i]", "v = v + v"].map(|statement| {
        let previous_list = get_list(&world);
        world.begin_transaction();
        world.run(statement).unwrap();
        (world.end_transaction(), previous_list)
    });
    assert_eq!(get_list(&world), "[0, 1, 2, 3, 0, 1, 2, 3]");
    for (undo_log, previous_list) in undo_logs.into_iter().rev() {
        world.roll_back_transaction(undo_log);
        assert_eq!(get_list(&world), previous_list);
    }
}

#[test]
fn highlighting_of_keywords_and_format_strings() {
    let style = Style::new(true, 80);
    let list_painted_tokens = |line: &str, role| {
        let (start, end) = style.get_color_codes(role);
        let highlighted = highlight_source(line, style);
        let tokens = highlighted.split(&*start).skip(1).map(|rest| rest.split(&*end).next().unwrap());
        Vec::from_iter(tokens).join("|")
    };
    for (line, role, expected) in [
        ("a not in v or not b and None", TextRole::Builtin, "not|in|or|not|and|None"),
        ("sum(e for e in v if e.__eq__(a))", TextRole::Builtin, "sum|for|in|if|__eq__"),
        ("not = and + Max", TextRole::Builtin, ""),
        ("f'a {max(v)!r} {{b}} {spel}'", TextRole::Builtin, "max"),
        ("f'a {max(v)!r} {{b}} {spel}'", TextRole::String, "f'a {|!r} {{b}} {|}'"),
    ] {
        assert_eq!(list_painted_tokens(line, role), expected, "{line}");
    }
}
