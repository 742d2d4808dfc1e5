//! Presentation of the board game. A board is drawn as a grid with y upward. If the board does not fit,
//! one cell covers several positions.

use std::cmp::Reverse;

use indexmap::IndexMap;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::presentation::TypePresentation;
use crate::messages::message;
use crate::model::Quoted;
use crate::model::{BordSpel, Speler};
use crate::text::{Style, TextRole, truncate_to_width, wrap_text};
use crate::world::{Interrupt, Value, World};

pub(super) static SPELER: TypePresentation = TypePresentation {
    unknown_variable_help: Some(|identifier| {
        message!("note-create-player", name = identifier, literal = Quoted(identifier).to_string())
    }),
    type_mismatch_help: None,
    add_assign_help: None,
    replacement_warning: Some(format_still_on_board_warning),
    draw: None,
    class_variable_renderers: &[],
};

pub(super) static BORDSPEL: TypePresentation = TypePresentation {
    unknown_variable_help: None,
    type_mismatch_help: None,
    add_assign_help: None,
    replacement_warning: None,
    draw: Some(|value, style, interrupt| {
        if let Value::BordSpel(board) = value { Some(draw_board(board, style, interrupt)) } else { None }
    }),
    class_variable_renderers: &[],
};

pub(super) static FILTER: TypePresentation = TypePresentation {
    unknown_variable_help: Some(|identifier| {
        message!("note-expected-filter", literal = Quoted(identifier).to_string())
    }),
    type_mismatch_help: Some(|| message!("note-filters")),
    add_assign_help: None,
    replacement_warning: None,
    draw: None,
    class_variable_renderers: &[],
};

fn format_still_on_board_warning(replaced: &Value, world: &World) -> Option<String> {
    let Value::Speler(speler) = replaced else { return None };
    let contains_player =
        |(_, value): &(&str, &Value)| matches!(value, Value::BordSpel(board) if board.holds(speler));
    let (board, _) = world.get_state().globals.iter().find(contains_player)?;
    Some(message!(
        "note-still-on-board",
        player = truncate_to_width(speler, 32),
        board = truncate_to_width(board, 24)
    ))
}

const MAX_ROWS: usize = 16;
const MAX_LEGEND_LINES: usize = 8;

/// The players in each occupied cell, keyed by column and row.
type PlayersByCell<'a> = IndexMap<(usize, usize), Vec<&'a Speler>>;

fn draw_board(board: &BordSpel, style: Style, interrupt: &Interrupt) -> String {
    let mut players = Vec::new();
    if board.visit_players(|player| interrupt.check_flag().map(|()| players.push(player.clone()))).is_err() {
        return String::new();
    }
    if players.is_empty() {
        return message!("draw-empty-board") + "\n";
    }
    let iter_players = || players.iter().take_while(|_| !interrupt.is_raised());
    let max_label_width = style.width() / 5;
    let y = GridAxis::new(iter_players().map(|player| player.get_xy().1), MAX_ROWS, max_label_width);
    let available_width = style.width() - y.get_label_width() - 2;
    let x =
        GridAxis::new(iter_players().map(|player| player.get_xy().0), available_width / 2, max_label_width);
    let mut cells = PlayersByCell::new();
    for player in iter_players() {
        let position = player.get_xy();
        cells.entry((x.get_cell_index(position.0), y.get_cell_index(position.1))).or_default().push(player);
    }
    let scales = [format_column_scale(&x), format_row_scale(&y)].into_iter().flatten();
    let scales: String = scales.map(|scale| wrap_text(&scale, "", style.width())).collect();
    format_grid(&cells, &x, &y, available_width, style) + &scales + &format_legend(cells, style)
}

/// Maps the coordinates of one dimension to cell indexes.
struct GridAxis {
    origin: u64,
    step: u64,
    cell_count: usize,
    /// If the coordinates are too long to be labels, the cells are numbered from 0.
    has_index_labels: bool,
}

impl GridAxis {
    fn new(coordinates: impl Iterator<Item = i64>, max_cell_count: usize, max_label_width: usize) -> Self {
        let coordinates = coordinates.map(i64::unsigned_abs);
        let (low, high) = coordinates
            .fold((u64::MAX, 0), |(low, high), coordinate| (low.min(coordinate), high.max(coordinate)));
        let origin = if high < max_cell_count as u64 { 0 } else { low };
        let step = (high - origin + 1).div_ceil(max_cell_count as u64);
        let cell_count = ((high - origin) / step) as usize + 1;
        Self { origin, step, cell_count, has_index_labels: high.to_string().len() > max_label_width.min(6) }
    }

    fn get_cell_index(&self, coordinate: i64) -> usize {
        ((coordinate.unsigned_abs() - self.origin) / self.step) as usize
    }

    fn format_label(&self, cell: usize) -> String {
        if self.has_index_labels {
            cell.to_string()
        } else {
            (self.origin + cell as u64 * self.step).to_string()
        }
    }

    fn get_label_width(&self) -> usize {
        self.format_label(self.cell_count - 1).len()
    }
}

fn format_column_scale(x: &GridAxis) -> Option<String> {
    let (origin, step) = (x.origin.to_string(), x.step.to_string());
    match x.has_index_labels {
        true => Some(message!("draw-column-origin", origin = origin, step = step)),
        false => (x.step > 1).then(|| message!("draw-column-step", step = step)),
    }
}

fn format_row_scale(y: &GridAxis) -> Option<String> {
    let (origin, step) = (y.origin.to_string(), y.step.to_string());
    match y.has_index_labels {
        true => Some(message!("draw-row-origin", origin = origin, step = step)),
        false => (y.step > 1).then(|| message!("draw-row-step", step = step)),
    }
}

fn format_grid(
    cells: &PlayersByCell,
    x: &GridAxis,
    y: &GridAxis,
    available_width: usize,
    style: Style,
) -> String {
    let margin = y.get_label_width();
    let labeled_cell_width = x.get_label_width() + 1;
    let cell_width =
        if labeled_cell_width * x.cell_count <= available_width { labeled_cell_width } else { 2 };
    let paint_frame = |text: String| style.paint(TextRole::Secondary, &text);

    let mut text = paint_frame(format!("{:>margin$}", "y")) + "\n";
    for row in (0..y.cell_count).rev() {
        text += &paint_frame(format!("{:>margin$} │", y.format_label(row)));
        for column in 0..x.cell_count {
            text += &" ".repeat(cell_width - 1);
            text += &cells
                .get(&(column, row))
                .map_or_else(|| paint_frame("·".into()), |cell| format_cell_marker(cell, style));
        }
        text.push('\n');
    }
    let axis_line = "─".repeat(cell_width * x.cell_count);
    let name = if axis_line.width() + 2 <= available_width { " x" } else { "" };
    text += &paint_frame(format!("{:margin$} └{axis_line}{name}", ""));

    // A label ends under its column, and is left out where it would touch the one before.
    let mut labels = String::new();
    for column in (0..x.cell_count).step_by(labeled_cell_width.div_ceil(cell_width)) {
        let end = margin + 2 + (column + 1) * cell_width;
        let label = x.format_label(column);
        if labels.len() + label.len() < end {
            labels += &format!("{label:>width$}", width = end - labels.len());
        }
    }
    format!("{text}\n{}\n", paint_frame(labels))
}

/// Returns the initial of a single player, or the number of players in `cell`.
fn format_cell_marker(cell: &[&Speler], style: Style) -> String {
    match cell {
        [player] => {
            let initial =
                player.get_naam().chars().next().filter(|c| c.is_alphabetic() && c.width() == Some(1));
            style.paint(TextRole::Object, &initial.unwrap_or('*').to_string())
        }
        _ if cell.len() < 10 => style.paint(TextRole::Warning, &cell.len().to_string()),
        _ => style.paint(TextRole::Warning, "+"),
    }
}

/// Formats one line per cell, by descending player count.
fn format_legend(cells: PlayersByCell, style: Style) -> String {
    let mut cells: Vec<Vec<&Speler>> = cells.into_values().collect();
    cells.sort_by_key(|cell| Reverse(cell.len()));
    let (listed_cells, omitted_cells) = cells.split_at(cells.len().min(MAX_LEGEND_LINES));
    let format_line = |cell: &Vec<&Speler>| {
        format!("{}  {}\n", format_cell_marker(cell, style), format_occupants(cell, style.width() - 3))
    };
    let mut text: String = listed_cells.iter().map(format_line).collect();
    if !omitted_cells.is_empty() {
        let players: usize = omitted_cells.iter().map(Vec::len).sum();
        let caption = message!("draw-legend-omitted", players = players, cells = omitted_cells.len());
        text += &wrap_text(&caption, "", style.width());
    }
    text
}

fn format_occupants(cell: &[&Speler], width: usize) -> String {
    if let [player] = cell {
        return truncate_to_width(player, width);
    }
    let names = cell.iter().take(width).map(|player| truncate_to_width(player, width));
    truncate_to_width(
        message!("draw-shared-cell", count = cell.len(), players = Vec::from_iter(names).join(" ")),
        width,
    )
}
