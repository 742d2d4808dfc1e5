//! The board game: players, boards and filters.

mod board;
mod cell_counts;
mod filter;
mod occupancy;
mod speler;

pub use board::BordSpel;
pub use filter::{Filter, FilterNaam, FilterX, GeefAlles, Scope};
pub use speler::{Speler, Xy};
