//! The three exercises as a plain Rust library, under the exercises' own names.
//!
//! Objects are shared as in Python: a clone is another handle to the same object.
//! `Display` is the exercises' `__str__` and `Debug` their `__repr__`.
//!
//! ```
//! use speeltuin::model::{BordSpel, FilterX, Speler};
//!
//! let an = Speler::new("An", 5, 10);
//! let mut spel = BordSpel::new();
//! spel += an.clone();
//! an.ga_rechts()?;
//! assert_eq!(spel.filter_spelers(&FilterX(6)), ["[An:<6,10>]"]);
//! # Ok::<(), speeltuin::model::ModelError>(())
//! ```

mod arcade;
mod bordspel;
mod error;
mod figuur;
mod format;
mod interrupt;
mod restorable;

pub use arcade::{ArcadeMachine, Speelhal};
pub use bordspel::{BordSpel, Filter, FilterNaam, FilterX, GeefAlles, Scope, Speler, Xy};
pub use error::ModelError;
pub(crate) use error::quantity;
pub use figuur::{Driehoek, Figuur, Rechthoek, Soort, Vorm};
pub(crate) use figuur::{NameBatch, PREFETCH_WINDOW_SIZE};
pub use format::Quoted;
pub(crate) use format::{PythonStr, write_items};
pub(crate) use interrupt::{Interrupt, Interrupted};
pub(crate) use restorable::{HandleInfo, Restorable, TransactionStamp};
