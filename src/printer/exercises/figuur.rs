//! Presentation of the figure exercise. Shapes are drawn at one scale, largest first, with name and area.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::presentation::TypePresentation;
use crate::messages::message;
use crate::model::{Figuur, Interrupt, Soort, Vorm};
use crate::text::{Style, TextRole, pad_to_width, truncate_to_width, wrap_text};
use crate::world::Value;

pub(super) static VORM: TypePresentation = TypePresentation {
    unknown_variable_help: None,
    type_mismatch_help: None,
    add_assign_help: None,
    replacement_warning: None,
    draw: Some(|value, style, _| {
        if let Value::Vorm(shape) = value {
            Some(draw_shapes(std::slice::from_ref(shape), 1, shape.oppervlakte(), style))
        } else {
            None
        }
    }),
    class_variable_renderers: &[],
};

pub(super) static FIGUUR: TypePresentation = TypePresentation {
    unknown_variable_help: None,
    type_mismatch_help: None,
    add_assign_help: None,
    replacement_warning: None,
    draw: Some(|value, style, interrupt| {
        if let Value::Figuur(figure) = value { Some(draw_figure(figure, style, interrupt)) } else { None }
    }),
    class_variable_renderers: &[],
};

const MAX_SHAPES: usize = 12;
const MAX_SHAPE_ROWS: usize = 3;
const MAX_SHAPE_HEIGHT: u64 = 8;
const SHAPE_GAP_WIDTH: usize = 3;

/// The lines of one shape from top to bottom, and their maximum width.
struct RenderedShape {
    lines: Vec<String>,
    width: usize,
}

/// Selects the largest shapes in one interruptible pass. Shapes of equal area are ordered by name.
fn draw_figure(figure: &Figuur, style: Style, interrupt: &Interrupt) -> String {
    let (mut largest, mut shape_count) = (Vec::<Vorm>::new(), 0);
    let scan = figure.visit_shapes(|shape| {
        shape_count += 1;
        let key = (Reverse(shape.oppervlakte()), shape.naam());
        let index = largest.partition_point(|other| (Reverse(other.oppervlakte()), other.naam()) < key);
        largest.insert(index, shape.clone());
        largest.truncate(MAX_SHAPES);
        interrupt.check_flag()
    });
    scan.map_or_default(|()| draw_shapes(&largest, shape_count, figure.oppervlakte(), style))
}

/// Draws `largest`, the first of `shape_count` shapes whose areas add up to `total_area`.
fn draw_shapes(largest: &[Vorm], shape_count: usize, total_area: i64, style: Style) -> String {
    if largest.is_empty() {
        return message!("draw-empty-figure") + "\n";
    }
    let get_required_scale = |(shape_width, shape_height): (u64, u64)| {
        shape_width.div_ceil(style.width() as u64 / 2).max(shape_height.div_ceil(MAX_SHAPE_HEIGHT))
    };
    let scale = largest.iter().filter_map(get_dimensions).map(get_required_scale).max().unwrap_or(1);

    let shape_rows =
        arrange_in_rows(largest.iter().map(|shape| render_shape(shape, scale, style.width())), style.width());
    let drawn_count: usize = shape_rows.iter().map(Vec::len).sum();
    let mut sentences = vec![
        message!("draw-shape-total", count = shape_count, area = total_area),
        message!("draw-shape-scale", scale = scale.to_string()),
    ];
    if largest[..drawn_count]
        .iter()
        .filter_map(get_dimensions)
        .any(|(shape_width, shape_height)| 2 * shape_width < scale || shape_height < scale)
    {
        sentences.push(message!("draw-not-to-scale"));
    }
    if shape_count > drawn_count {
        let area = total_area - largest[..drawn_count].iter().map(Vorm::oppervlakte).sum::<i64>();
        sentences.push(message!("draw-omitted-shapes", count = shape_count - drawn_count, area = area));
    }
    let shape_rows: Vec<String> =
        shape_rows.iter().map(|shape_row| format_shape_row(shape_row, style)).collect();
    shape_rows.join("\n") + &wrap_text(&sentences.join(" "), "", style.width())
}

/// Returns the width and height of `shape`, or `None` if it has no area.
fn get_dimensions(shape: &Vorm) -> Option<(u64, u64)> {
    match shape.soort() {
        Soort::Rechthoek { l: shape_width, b: shape_height }
        | Soort::Driehoek { b: shape_width, h: shape_height }
            if shape.oppervlakte() > 0 =>
        {
            Some((shape_width.unsigned_abs(), shape_height.unsigned_abs()))
        }
        _ => None,
    }
}

/// A character is half as wide as it is high, so `scale` units take one row or two columns.
fn render_shape(shape: &Vorm, scale: u64, max_width: usize) -> RenderedShape {
    let to_cell_count = |length: f64| ((length / scale as f64).round() as usize).max(1);
    let mut lines = Vec::new();
    if let Some((shape_width, shape_height)) = get_dimensions(shape) {
        let row_count = to_cell_count(shape_height as f64);
        lines.extend((0..row_count).map(|row| {
            let is_triangle = matches!(shape.soort(), Soort::Driehoek { .. });
            let width_fraction = if is_triangle { (row as f64 + 0.5) / row_count as f64 } else { 1.0 };
            "█".repeat(to_cell_count(2.0 * shape_width as f64 * width_fraction))
        }));
    }
    lines.push(truncate_to_width(shape, max_width));
    lines.push(truncate_to_width(message!("draw-shape-area", area = shape.oppervlakte()), max_width));
    RenderedShape { width: lines.iter().map(|line| line.width()).max().unwrap_or(0), lines }
}

/// Fills rows from the left, and drops the shapes beyond `MAX_SHAPE_ROWS` rows.
fn arrange_in_rows(
    rendered_shapes: impl Iterator<Item = RenderedShape>,
    width: usize,
) -> Vec<Vec<RenderedShape>> {
    let mut shape_rows: Vec<Vec<RenderedShape>> = Vec::new();
    for rendered in rendered_shapes {
        let get_used_width = |shape_row: &[RenderedShape]| {
            shape_row.iter().map(|rendered| rendered.width + SHAPE_GAP_WIDTH).sum::<usize>()
        };
        match shape_rows.last_mut() {
            Some(shape_row) if get_used_width(shape_row) + rendered.width <= width => {
                shape_row.push(rendered)
            }
            _ => shape_rows.push(vec![rendered]),
        }
    }
    shape_rows.truncate(MAX_SHAPE_ROWS);
    shape_rows
}

/// Formats the shapes side by side, aligned at the bottom.
fn format_shape_row(shape_row: &[RenderedShape], style: Style) -> String {
    let height = shape_row.iter().map(|rendered| rendered.lines.len()).max().unwrap_or(0);
    let format_line = |from_bottom: usize| {
        let cells = shape_row.iter().map(|rendered| {
            pad_to_width(
                rendered.lines.iter().rev().nth(from_bottom).map_or_default(String::as_str),
                rendered.width + SHAPE_GAP_WIDTH,
            )
        });
        let role = if from_bottom < 2 { TextRole::Plain } else { TextRole::Object };
        style.paint(role, cells.collect::<String>().trim_end()) + "\n"
    };
    (0..height).rev().map(format_line).collect()
}
