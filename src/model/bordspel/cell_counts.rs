//! Player counts in tiles of 4 by 4 cells, for cache locality: most moves stay within one tile.
//! A crowded board also needs less memory than with one hash table entry per cell.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::speler::Xy;

#[derive(Default)]
pub(super) struct CellCounts(HashMap<Xy, [u32; 16]>);

impl CellCounts {
    /// Returns the tile that contains `(x, y)` and the cell's index in that tile.
    fn locate_cell((x, y): Xy) -> (Xy, usize) {
        ((x >> 2, y >> 2), ((x & 3) * 4 + (y & 3)) as usize)
    }

    pub(super) fn is_occupied(&self, xy: Xy) -> bool {
        let (tile, cell_index) = Self::locate_cell(xy);
        self.0.get(&tile).is_some_and(|counts| counts[cell_index] > 0)
    }

    /// Moves a player from `from` to `to`, where `None` means not on the board.
    pub(super) fn record_move(&mut self, from: Option<Xy>, to: Option<Xy>) {
        if let Some((tile, cell_index)) = to.map(Self::locate_cell) {
            self.0.entry(tile).or_default()[cell_index] += 1;
        }
        if let Some((tile, cell_index)) = from.map(Self::locate_cell)
            && let Entry::Occupied(mut counts) = self.0.entry(tile)
        {
            counts.get_mut()[cell_index] -= 1;
            if *counts.get() == [0; 16] {
                counts.remove();
            }
        }
    }
}
