//! Runtime values. The lowest layer of the world: it depends on neither built-ins nor variables.

mod arcade;
mod arithmetic;
mod bordspel;
mod class;
mod compare;
mod figuur;
mod format;
mod items;
mod memory;
mod object;
mod ordering;
mod range;
mod runtime_error;
mod value;

pub(crate) use arithmetic::apply_integer_operator;
pub(crate) use bordspel::AnyFilter;
pub(crate) use class::{ClassDescriptor, ClassValue};
pub(crate) use format::{append_bounded, build_bounded_string};
pub(crate) use items::{MAX_ITEMS, MAX_STRING_BYTES, ValueLimit};
pub(crate) use memory::{MemoryCounter, MemoryUsage, ReferenceCounts};
pub(crate) use ordering::{apply_comparison, sort_values};
pub(crate) use range::IntegerRange;
pub(crate) use runtime_error::{RuntimeError, RuntimeResult};
pub use value::Value;
pub(crate) use value::{ObjectSnapshot, Type, ValueItems, ValueVariant};
