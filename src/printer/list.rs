//! The `:list` command.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::result::get_value_role;
use crate::model::{Interrupt, PythonStr};
use crate::text::{Style, TextRole, pad_to_width, truncate_to_width};
use crate::world::World;

/// Writes each variable with its class and truncated value, in definition order.
///
/// If the interrupt flag of `world` is raised, the output is incorrect, so `out` must reject it.
pub(crate) fn write_variable_list(out: &mut impl Write, world: &World, style: Style) -> fmt::Result {
    let interrupt = world.get_interrupt_flag();
    let (name_width, class_width) = world.names().take_while(|_| !interrupt.is_raised()).fold(
        (0, 0),
        |(max_name_width, max_class_width), (name, value)| {
            (name.width().max(max_name_width), value.class().len().max(max_class_width))
        },
    );
    let name_width = name_width.min(style.width() / 3);
    for (name, value) in world.names() {
        // Names are never truncated, since the user must type them. A long name shifts its row.
        let (name, class) = (pad_to_width(name, name_width), pad_to_width(value.class(), class_width));
        let available_width = style.width().saturating_sub(name.width() + class.len() + 4);
        let content = fmt::from_fn(|f| value.write_python_str(&mut InterruptibleFormatter(f, interrupt)));
        let formatted_value =
            style.paint(get_value_role(&value), &truncate_to_width(content, available_width));
        out.write_str(&format!("{name}  {}  {formatted_value}\n", style.paint(TextRole::Secondary, &class)))?;
    }
    Ok(())
}

/// Fails once the interrupt flag is raised, which stops the sort of a large figure.
struct InterruptibleFormatter<'a, 'f>(&'a mut fmt::Formatter<'f>, &'a Interrupt);

impl Write for InterruptibleFormatter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.1.is_raised() { Err(fmt::Error) } else { self.0.write_str(text) }
    }
}
