//! Formats a value as Python's `str` and `repr` do.

use core::fmt::NumBuffer;
use std::fmt::{self, Debug, Display, Write};
use std::rc::Rc;

use smol_str::{SmolStr, SmolStrBuilder};

use super::items::ValueLimit;
use super::runtime_error::RuntimeResult;
use super::value::Value;
use crate::model::{Interrupt, PythonStr, Quoted, write_items};
use crate::text::MAX_TEXT_LENGTH;

impl PythonStr for Value {
    /// Objects and collections are written out of line, which keeps the other cases small enough to inline.
    #[inline(always)]
    fn write_python_str(&self, writer: &mut impl Write) -> fmt::Result {
        match self {
            Self::Number(integer) => writer.write_str(integer.format_into(&mut NumBuffer::new())),
            Self::Bool(true) => writer.write_str("True"),
            Self::Bool(false) => writer.write_str("False"),
            Self::Text(string) => writer.write_str(string),
            Self::None => writer.write_str("None"),
            _ => self.write_composite(writer),
        }
    }
}

impl Value {
    #[inline(never)]
    fn write_composite<W: Write>(&self, writer: &mut W) -> fmt::Result {
        match self {
            Self::Class(class) => write!(writer, "{class}"),
            _ => self.write_as_object(writer).unwrap_or_else(|| self.write_collection(writer)),
        }
    }

    fn write_repr<W: Write>(&self, writer: &mut W) -> fmt::Result {
        match (self, self.as_debug_object()) {
            (Self::Text(string), _) => write!(writer, "{}", Quoted(string)),
            (_, Some(object)) => write!(writer, "{object:?}"),
            (_, None) => self.write_python_str(writer),
        }
    }

    #[inline(never)]
    fn write_collection<W: Write>(&self, writer: &mut W) -> fmt::Result {
        let items: &[Value] = self.as_items().map_or_default(|items| &items[..]);
        let brackets = match (self, items) {
            (Self::Set(_), []) => ["set(", ")"],
            (Self::Set(_), _) => ["{", "}"],
            (Self::Tuple(_), [_]) => ["(", ",)"],
            (Self::Tuple(_), _) => ["(", ")"],
            _ => ["[", "]"],
        };
        write_items(writer, brackets, items, |writer, item| match self {
            // The exercise prints a set of shapes as quoted strings.
            Self::Set(_) if item.get_type().is_object() => write!(writer, "{}", Quoted(&item.to_string())),
            _ => item.write_repr(writer),
        })
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_repr(f)
    }
}

/// A writer that returns an error once `length` exceeds `MAX_TEXT_LENGTH` or `interrupt` is raised.
pub(crate) struct BoundedWriter<'a, W> {
    writer: &'a mut W,
    length: usize,
    interrupt: &'a Interrupt,
}

pub(crate) fn build_bounded_string(
    interrupt: &Interrupt,
    write: impl FnOnce(&mut BoundedWriter<SmolStrBuilder>) -> fmt::Result,
) -> RuntimeResult<Rc<SmolStr>> {
    let mut builder = SmolStrBuilder::new();
    BoundedWriter { writer: &mut builder, length: 0, interrupt }.run_write(write)?;
    Ok(Rc::new(builder.finish()))
}

/// Appends to `buffer`, within the same limit as [`build_bounded_string`].
#[inline]
pub(crate) fn append_bounded(
    buffer: &mut String,
    interrupt: &Interrupt,
    write: impl FnOnce(&mut BoundedWriter<String>) -> fmt::Result,
) -> RuntimeResult<()> {
    BoundedWriter { length: buffer.len(), writer: buffer, interrupt }.run_write(write)
}

impl<W> BoundedWriter<'_, W> {
    #[inline]
    fn run_write(mut self, write: impl FnOnce(&mut Self) -> fmt::Result) -> RuntimeResult<()> {
        if write(&mut self).is_err() {
            self.interrupt.check_flag()?;
            return Err(ValueLimit::StringLength.into());
        }
        Ok(())
    }
}

impl<W: Write> Write for BoundedWriter<'_, W> {
    fn write_str(&mut self, fragment: &str) -> fmt::Result {
        self.length += fragment.len();
        if self.length > MAX_TEXT_LENGTH || self.interrupt.is_raised() {
            return Err(fmt::Error);
        }
        self.writer.write_str(fragment)
    }
}
