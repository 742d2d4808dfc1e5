//! Parallel map that delivers its results in input order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Runs `process_item` on all cores and calls `consume_result` in the order of `items`, until it fails.
///
/// `on_done` is called as each result arrives, which may be out of order.
pub(super) fn map_parallel_ordered<'a, T: Sync, R: Send, E>(
    items: &'a [T],
    process_item: impl Fn(&'a T) -> R + Sync,
    on_done: impl Fn(),
    mut consume_result: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let (next_item_index, core_count) =
        (AtomicUsize::new(0), thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(core_count);
        for sender in vec![sender; core_count.min(items.len())] {
            let (next_item_index, process_item) = (&next_item_index, &process_item);
            scope.spawn(move || {
                let indexes = std::iter::repeat_with(|| next_item_index.fetch_add(1, Ordering::Relaxed));
                let mut claimed_items = indexes.map_while(|index| Some((index, items.get(index)?)));
                claimed_items.try_for_each(|(index, item)| sender.send((index, process_item(item))).ok())
            });
        }
        let (mut pending_results, mut next_result_index) = (BTreeMap::new(), 0);
        for (index, result) in results {
            on_done();
            pending_results.insert(index, result);
            while let Some(result) = pending_results.remove(&next_result_index) {
                consume_result(result)?;
                next_result_index += 1;
            }
        }
        Ok(())
    })
}
