//! The figures: shapes, and sets of them.

mod figure;
mod name_set;
mod vorm;

pub use figure::Figuur;
pub(crate) use name_set::{NameBatch, PREFETCH_WINDOW_SIZE};
pub use vorm::{Driehoek, Rechthoek, Soort, Vorm};
