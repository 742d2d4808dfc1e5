//! Snapshots of model objects, for rollback and undo.

use std::cell::Cell;
use std::rc::Rc;

/// An object that can be restored to a snapshot, in time proportional to the changes since then.
pub(crate) trait Restorable {
    type Snapshot;

    fn take_snapshot(&self) -> Self::Snapshot;

    /// Snapshots must be restored from newest to oldest.
    fn restore_snapshot(&self, snapshot: Self::Snapshot);

    fn get_handle_info(&self) -> HandleInfo;

    /// Returns the cell with the id of the last transaction that took a snapshot. `None` if immutable.
    fn get_transaction_stamp(&self) -> Option<&TransactionStamp>;
}

pub(crate) type TransactionStamp = Cell<u64>;

/// The address and uniqueness of the object that a handle points to.
#[derive(Clone, Copy)]
pub(crate) struct HandleInfo {
    pub(crate) id: usize,
    /// No other handle points to the object, so a mutation is unobservable.
    pub(crate) is_last_handle: bool,
    pub(crate) handle_count: usize,
    /// The size of the allocation, without the data that it points to.
    pub(crate) byte_count: usize,
}

impl HandleInfo {
    pub(crate) fn from_rc<T>(handle: &Rc<T>) -> Self {
        let handle_count = Rc::strong_count(handle);
        // An `Rc` allocation starts with its two reference counts.
        let byte_count = size_of::<([usize; 2], T)>();
        Self { id: Rc::as_ptr(handle).addr(), is_last_handle: handle_count == 1, handle_count, byte_count }
    }
}
