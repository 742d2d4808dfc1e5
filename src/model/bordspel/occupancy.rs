//! Player counts per column and per cell, so that queries do not scan the board.
//!
//! Queries update the counts lazily. A player reports only its first move after an update, so the cost
//! of a move does not depend on the number of unqueried boards that contain the player.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::cell_counts::CellCounts;
use super::speler::{MoveEvent, MoveQueue, Speler, Xy};
use crate::model::interrupt::{Interrupt, Interrupted};

/// The number of players that are indexed between two checks of the interrupt flag.
const BATCH_SIZE: usize = 1024;

/// Up to this player count, a linear scan is faster than the index and needs no memory.
const MAX_LINEAR_SCAN_PLAYERS: usize = 3;

/// A board's players. A `player_index` is an index into this set.
pub(super) type PlayerSet = IndexSet<Speler, RandomState>;

#[derive(Default)]
pub(super) struct OccupancyIndex {
    /// The number of leading players that `counts` includes.
    indexed_count: usize,
    move_queue: Rc<MoveQueue>,
    counts: OccupancyCounts,
}

#[derive(Default)]
struct OccupancyCounts {
    per_column: HashMap<i64, usize>,
    per_cell: CellCounts,
    /// Ordered `(x, player_index)` pairs. Costlier than a count, so only `FilterX` queries add players.
    column_index: BTreeSet<(i64, usize)>,
    /// The number of leading players that `column_index` includes.
    column_indexed_count: usize,
}

impl OccupancyIndex {
    pub(super) fn count_players_in_column(&mut self, x: i64, spelers: &PlayerSet) -> usize {
        if spelers.len() <= MAX_LINEAR_SCAN_PLAYERS {
            return spelers.iter().filter(|speler| speler.get_xy().0 == x).count();
        }
        self.update_index(spelers);
        self.counts.per_column.get(&x).copied().unwrap_or(0)
    }

    pub(super) fn is_occupied(&mut self, xy: Xy, spelers: &PlayerSet) -> bool {
        if spelers.len() <= MAX_LINEAR_SCAN_PLAYERS {
            return spelers.iter().any(|speler| speler.get_xy() == xy);
        }
        self.update_index(spelers);
        self.counts.per_cell.is_occupied(xy)
    }

    /// Returns the indexes of the players in column `x`, in ascending order.
    pub(super) fn find_indexes_in_column(
        &mut self,
        x: i64,
        spelers: &PlayerSet,
        interrupt: &Interrupt,
    ) -> Result<Vec<usize>, Interrupted> {
        self.build_index(spelers, interrupt)?;
        self.update_index(spelers);
        let OccupancyCounts { column_index, column_indexed_count, .. } = &mut self.counts;
        while let Some(speler) = spelers.get_index(*column_indexed_count) {
            interrupt.check_flag()?;
            column_index.insert((speler.get_xy().0, *column_indexed_count));
            *column_indexed_count += 1;
        }
        Ok(column_index.range((x, 0)..=(x, usize::MAX)).map(|&(_, player_index)| player_index).collect())
    }

    /// Removes all but the first `player_count` players from the index.
    pub(super) fn truncate(&mut self, player_count: usize, spelers: &PlayerSet) {
        if player_count < self.indexed_count {
            self.apply_moves(usize::MAX);
            for player_index in player_count..std::mem::replace(&mut self.indexed_count, player_count) {
                self.counts.record_move(player_index, Some(spelers[player_index].get_xy()), None);
                spelers[player_index].unsubscribe(&self.move_queue);
            }
            self.counts.column_indexed_count = self.counts.column_indexed_count.min(player_count);
        }
    }

    /// Counts moved and new players in batches, until at most one batch of each is left.
    /// An interrupt keeps the progress.
    #[inline]
    pub(super) fn build_index(
        &mut self,
        spelers: &PlayerSet,
        interrupt: &Interrupt,
    ) -> Result<(), Interrupted> {
        while self.move_queue.borrow().len() > BATCH_SIZE {
            interrupt.check_flag()?;
            self.apply_moves(BATCH_SIZE);
        }
        while spelers.len() - self.indexed_count > BATCH_SIZE {
            interrupt.check_flag()?;
            self.count_players(self.indexed_count + BATCH_SIZE, spelers);
        }
        Ok(())
    }

    fn update_index(&mut self, spelers: &PlayerSet) {
        self.count_players(spelers.len(), spelers);
    }

    /// Updates the counts to include the players before index `end`.
    fn count_players(&mut self, end: usize, spelers: &PlayerSet) {
        self.apply_moves(usize::MAX);
        for player_index in std::mem::replace(&mut self.indexed_count, end)..end {
            self.counts.record_move(player_index, None, Some(spelers[player_index].get_xy()));
            spelers[player_index].subscribe(&self.move_queue, player_index);
        }
    }

    /// Removes up to `max_count` events from the move queue and updates the counts for them.
    fn apply_moves(&mut self, max_count: usize) {
        let mut events = self.move_queue.borrow_mut();
        let start = events.len().saturating_sub(max_count);
        for MoveEvent { speler, player_index, previous_xy } in events.drain(start..) {
            self.counts.record_move(player_index, Some(previous_xy), Some(speler.get_xy()));
            speler.subscribe(&self.move_queue, player_index);
        }
    }
}

impl OccupancyCounts {
    /// Moves a player from `from` to `to`, where `None` means not on the board.
    fn record_move(&mut self, player_index: usize, from: Option<Xy>, to: Option<Xy>) {
        self.per_cell.record_move(from, to);
        let (from, to) = (from.map(|(x, _)| x), to.map(|(x, _)| x));
        if from != to {
            transfer_count(&mut self.per_column, from, to);
            if player_index < self.column_indexed_count {
                from.map(|x| self.column_index.remove(&(x, player_index)));
                self.column_index.extend(to.map(|x| (x, player_index)));
            }
        }
    }
}

/// Decrements `counts[from]` and increments `counts[to]`. Removes zero counts to bound memory use.
fn transfer_count(counts: &mut HashMap<i64, usize>, from: Option<i64>, to: Option<i64>) {
    if let Some(Entry::Occupied(mut count)) = from.map(|from| counts.entry(from)) {
        *count.get_mut() -= 1;
        if *count.get() == 0 {
            count.remove();
        }
    }
    if let Some(to) = to {
        *counts.entry(to).or_default() += 1;
    }
}
