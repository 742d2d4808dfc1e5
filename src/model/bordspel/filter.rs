//! The `Filter` trait and the exercise's three filters.

use std::fmt;

use smol_str::SmolStr;

use super::speler::Speler;
use crate::model::format::Quoted;

/// A predicate on players, for [`BordSpel::filter_spelers`](super::BordSpel::filter_spelers).
///
/// ```
/// use speeltuin::model::{BordSpel, Filter, Speler};
///
/// struct BottomRowFilter;
///
/// impl Filter for BottomRowFilter {
///     fn filter(&self, speler: &Speler) -> bool {
///         speler.get_xy().1 == 0
///     }
/// }
///
/// let mut spel = BordSpel::new();
/// spel += Speler::new("An", 5, 10);
/// spel += Speler::new("Boris", 3, 0);
/// assert_eq!(spel.filter_spelers(&BottomRowFilter), ["[Boris:<3,0>]"]);
/// ```
pub trait Filter {
    fn filter(&self, speler: &Speler) -> bool;

    /// Returns a scope that contains every matching player, so the board can avoid a full scan.
    fn scope(&self) -> Scope<'_> {
        Scope::All
    }
}

/// A subset of a board's players that the board finds through an index.
#[derive(Clone, Copy, Debug)]
pub enum Scope<'a> {
    All,
    /// The players with this x coordinate.
    Column(i64),
    /// The players whose name starts with this prefix.
    Prefix(&'a str),
}

/// Matches every player.
#[derive(Clone, Copy)]
pub struct GeefAlles;

/// Matches the players whose name starts with this prefix.
#[derive(Clone)]
pub struct FilterNaam(pub SmolStr);

/// Matches the players with this x coordinate.
#[derive(Clone, Copy, Debug)]
pub struct FilterX(pub i64);

impl Filter for GeefAlles {
    fn filter(&self, _: &Speler) -> bool {
        true
    }
}

impl Filter for FilterNaam {
    fn filter(&self, speler: &Speler) -> bool {
        speler.get_naam().starts_with(self.0.as_str())
    }

    fn scope(&self) -> Scope<'_> {
        Scope::Prefix(&self.0)
    }
}

impl Filter for FilterX {
    fn filter(&self, speler: &Speler) -> bool {
        speler.get_xy().0 == self.0
    }

    fn scope(&self) -> Scope<'_> {
        Scope::Column(self.0)
    }
}

impl fmt::Debug for GeefAlles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("GeefAlles()")
    }
}

impl fmt::Debug for FilterNaam {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "FilterNaam({})", Quoted(&self.0))
    }
}
