//! `BordSpel`: an insertion-ordered set of players with indexed queries.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;
use std::rc::Rc;

use smol_str::SmolStr;

use super::filter::{Filter, Scope};
use super::occupancy::{OccupancyIndex, PlayerSet};
use super::speler::Speler;
use crate::model::format::{PythonStr, Quoted, write_items};
use crate::model::interrupt::{Interrupt, Interrupted};
use crate::model::restorable::{HandleInfo, Restorable, TransactionStamp};

/// A board: players with unique names, in insertion order.
#[derive(Clone, Default)]
pub struct BordSpel(Rc<SharedBoard>);

#[derive(Default)]
struct SharedBoard {
    state: RefCell<BoardState>,
    transaction_stamp: TransactionStamp,
}

#[derive(Default)]
struct BoardState {
    spelers: PlayerSet,
    occupancy: OccupancyIndex,
    /// Player indexes ordered by name, filled lazily by `Scope::Prefix` queries.
    indexes_by_name: BTreeMap<SmolStr, usize>,
}

impl BordSpel {
    pub fn new() -> Self {
        Self::default()
    }

    /// The exercise's `+=`. Returns `false` if the board already has a player with the same name.
    pub fn voeg_toe(&self, speler: Speler) -> bool {
        self.0.state.borrow_mut().spelers.insert(speler)
    }

    /// Returns the number of players in column `x`.
    pub fn get_aantal_spelers_x(&self, x: i64) -> usize {
        let state = &mut *self.0.state.borrow_mut();
        state.occupancy.count_players_in_column(x, &state.spelers)
    }

    /// Returns whether any player is at `(x, y)`.
    pub fn is_bezet(&self, x: i64, y: i64) -> bool {
        let state = &mut *self.0.state.borrow_mut();
        state.occupancy.is_occupied((x, y), &state.spelers)
    }

    /// Returns the `Display` output of the players that match `filter`, in insertion order.
    pub fn filter_spelers(&self, filter: &(impl Filter + ?Sized)) -> Vec<String> {
        self.collect_matches(filter, &Interrupt::default(), |text| text).unwrap_or_default()
    }

    /// [`Self::filter_spelers`], with `convert` applied to each result.
    pub(crate) fn collect_matches<T>(
        &self,
        filter: &(impl Filter + ?Sized),
        interrupt: &Interrupt,
        convert: impl Fn(String) -> T,
    ) -> Result<Vec<T>, Interrupted> {
        // The borrow ends before the filter runs, so a filter may itself use this board.
        let candidates = self.0.state.borrow_mut().collect_players_in_scope(filter.scope(), interrupt)?;
        let mut matches = Vec::new();
        for speler in &candidates {
            interrupt.check_flag()?;
            matches.extend(filter.filter(speler).then(|| convert(speler.to_string())));
        }
        Ok(matches)
    }

    /// Indexes new and moved players ahead of a query, which would do so uninterruptibly.
    #[inline]
    pub(crate) fn build_index(&self, interrupt: &Interrupt) -> Result<(), Interrupted> {
        let state = &mut *self.0.state.borrow_mut();
        state.occupancy.build_index(&state.spelers, interrupt)
    }

    /// Visits the players in insertion order, until `visit` fails.
    pub(crate) fn visit_players<E>(&self, visit: impl FnMut(&Speler) -> Result<(), E>) -> Result<(), E> {
        self.0.state.borrow().spelers.iter().try_for_each(visit)
    }

    /// Returns all players in insertion order.
    pub fn spelers(&self) -> Vec<Speler> {
        self.0.state.borrow().spelers.iter().cloned().collect()
    }

    /// Returns whether the board contains `speler`, compared by identity instead of by name.
    pub fn holds(&self, speler: &Speler) -> bool {
        self.0.state.borrow().spelers.get(speler).is_some_and(|stored_speler| stored_speler.is(speler))
    }
}

impl BoardState {
    fn collect_players_in_scope(
        &mut self,
        scope: Scope,
        interrupt: &Interrupt,
    ) -> Result<Vec<Speler>, Interrupted> {
        let player_indexes = match scope {
            Scope::All => return Ok(self.spelers.iter().cloned().collect()),
            Scope::Column(x) => self.occupancy.find_indexes_in_column(x, &self.spelers, interrupt)?,
            Scope::Prefix(prefix) => self.find_indexes_with_prefix(prefix, interrupt)?,
        };
        Ok(player_indexes.into_iter().map(|player_index| self.spelers[player_index].clone()).collect())
    }

    fn find_indexes_with_prefix(
        &mut self,
        prefix: &str,
        interrupt: &Interrupt,
    ) -> Result<Vec<usize>, Interrupted> {
        for player_index in self.indexes_by_name.len()..self.spelers.len() {
            interrupt.check_flag()?;
            self.indexes_by_name.insert(self.spelers[player_index].get_naam().clone(), player_index);
        }
        let names_from_prefix = self.indexes_by_name.range(SmolStr::new(prefix)..);
        let matching_names = names_from_prefix.take_while(|(naam, _)| naam.starts_with(prefix));
        let mut player_indexes: Vec<usize> = matching_names.map(|(_, &player_index)| player_index).collect();
        player_indexes.sort_unstable();
        Ok(player_indexes)
    }
}

impl AddAssign<Speler> for BordSpel {
    fn add_assign(&mut self, speler: Speler) {
        self.voeg_toe(speler);
    }
}

impl Restorable for BordSpel {
    /// The player count.
    type Snapshot = usize;

    fn take_snapshot(&self) -> usize {
        self.0.state.borrow().spelers.len()
    }

    fn restore_snapshot(&self, player_count: usize) {
        let BoardState { spelers, occupancy, indexes_by_name } = &mut *self.0.state.borrow_mut();
        occupancy.truncate(player_count, spelers);
        for speler in spelers.drain(player_count..) {
            indexes_by_name.remove(speler.get_naam());
        }
    }

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        Some(&self.0.transaction_stamp)
    }
}

impl PythonStr for BordSpel {
    fn write_python_str(&self, f: &mut impl fmt::Write) -> fmt::Result {
        let spelers = &self.0.state.borrow().spelers;
        write_items(f, ["[", "]"], spelers, |f, speler| write!(f, "{}", Quoted(&speler.to_string())))
    }
}

impl fmt::Display for BordSpel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl fmt::Debug for BordSpel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
