//! Presentation of the arcade exercise. `speelhal` is drawn as a highscore table.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::presentation::TypePresentation;
use crate::messages::message;
use crate::model::ArcadeMachine;
use crate::text::{Style, TextRole, pad_to_width, truncate_to_width, wrap_text};
use crate::world::{Value, World};

pub(super) static MACHINE: TypePresentation = TypePresentation {
    unknown_variable_help: None,
    type_mismatch_help: None,
    add_assign_help: Some(|machine| message!("note-add-credits", machine = machine)),
    replacement_warning: None,
    draw: None,
    class_variable_renderers: &[("speelhal", draw_highscores)],
};

const MAX_ROWS: usize = 15;
const MIN_GAME_COLUMN_WIDTH: usize = 4;

struct TableColumn {
    cells: Vec<String>,
    width: usize,
}

impl TableColumn {
    fn new(title: String, cells: impl Iterator<Item = String>) -> Self {
        let cells: Vec<String> = std::iter::once(title).chain(cells).collect();
        Self { width: cells.iter().map(|cell| cell.width()).max().unwrap_or(0), cells }
    }
}

fn draw_highscores(name: &Value, world: &World, style: Style) -> String {
    let title = style.paint(TextRole::Heading, &truncate_to_width(name, style.width())) + "\n";
    let mut visited_ids = HashSet::new();
    let machines = (world.get_state().globals.iter())
        // Include list items: machines created by a comprehension have no variable of their own.
        .flat_map(|(_, value)| value.as_items().map_or(std::slice::from_ref(value), |items| items))
        .take_while(|_| !world.get_interrupt_flag().is_raised())
        .filter_map(|value| if let Value::Machine(machine) = value { Some(machine) } else { None })
        .filter(|machine| visited_ids.insert(machine.id()));
    // Machines with equal highscores stay in definition order.
    let mut top_machines: Vec<&ArcadeMachine> = Vec::new();
    for machine in machines {
        let index = top_machines.partition_point(|other| other.cmp_highscore(machine).is_ge());
        top_machines.insert(index, machine);
        top_machines.truncate(MAX_ROWS);
    }
    if top_machines.is_empty() {
        return title + &message!("draw-no-machines") + "\n";
    }
    let (table, mut omitted) = format_table(&top_machines, style);
    if visited_ids.len() > MAX_ROWS {
        omitted.push(message!("draw-omitted-machines", count = visited_ids.len() - MAX_ROWS));
    }
    match omitted.is_empty() {
        true => title + &table,
        false => {
            title
                + &table
                + &wrap_text(&message!("draw-not-shown", items = omitted.join(", ")), "", style.width())
        }
    }
}

/// Returns the table and a description of each column omitted for lack of width.
fn format_table(machines: &[&ArcadeMachine], style: Style) -> (String, Vec<String>) {
    let create_integer_column = |title, getter: fn(&ArcadeMachine) -> i64| {
        TableColumn::new(title, machines.iter().map(|machine| getter(machine).to_string()))
    };
    let rank = TableColumn::new(String::new(), (1..=machines.len()).map(|rank| format!("{rank}.")));
    let mut columns = vec![
        create_integer_column(message!("draw-column-highscore"), ArcadeMachine::get_highscore),
        create_integer_column(message!("draw-column-machine"), ArcadeMachine::nummer),
        create_integer_column(message!("draw-column-credits"), ArcadeMachine::get_credits),
    ];
    let get_used_width = |columns: &[TableColumn]| {
        rank.width + 1 + columns.iter().map(|column| column.width + 2).sum::<usize>()
    };
    let mut omitted = Vec::new();
    while columns.len() > 1 && get_used_width(&columns) + MIN_GAME_COLUMN_WIDTH > style.width() {
        omitted.extend(columns.pop().map(|column| message!("draw-omitted-column", title = column.cells[0])));
    }
    let available_width = style.width().saturating_sub(get_used_width(&columns)).max(MIN_GAME_COLUMN_WIDTH);
    let game = TableColumn::new(
        message!("draw-column-game"),
        machines.iter().map(|machine| truncate_to_width(machine.spel(), available_width)),
    );

    let format_row = |row: usize| {
        let mut line = format!(
            "{:>width$} {}",
            rank.cells[row],
            pad_to_width(&game.cells[row], game.width),
            width = rank.width
        );
        for column in &columns {
            line += &format!("  {:>width$}", column.cells[row], width = column.width);
        }
        style.paint(
            if row == 0 { TextRole::Secondary } else { TextRole::Plain },
            &truncate_to_width(line, style.width()),
        ) + "\n"
    };
    ((0..=machines.len()).map(format_row).collect(), omitted)
}
