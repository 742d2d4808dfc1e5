//! The flag that cancels a long operation.

use std::cmp;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

/// A shared flag that a Ctrl-C handler or a timer raises to cancel the running operation.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(pub(crate) Arc<AtomicBool>);

/// An operation ended early because its [`Interrupt`] was raised.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl Interrupt {
    #[inline(always)]
    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub(crate) fn check_flag(&self) -> Result<(), Interrupted> {
        if self.is_raised() { Err(Interrupted) } else { Ok(()) }
    }

    pub(crate) fn raise_flag(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn clear_flag(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Calls `operation` with a flag that is raised after `timeout`.
    pub(crate) fn run_with_timeout<T>(timeout: Duration, operation: impl FnOnce(&Self) -> T) -> T {
        let interrupt = &Self::default();
        thread::scope(|scope| {
            // Dropping `_sender` ends the timer thread early.
            let (_sender, receiver) = mpsc::channel::<()>();
            let timer = thread::Builder::new().spawn_scoped(scope, move || {
                let _ = receiver.recv_timeout(timeout);
                interrupt.raise_flag();
            });
            if timer.is_err() {
                interrupt.raise_flag();
            }
            operation(interrupt)
        })
    }
}

/// The maximum item count that is sorted without a call to `poll`.
const SORT_BATCH_SIZE: usize = 1 << 16;

/// A merge sort that calls `poll` between its steps, and stops with `items` unsorted if that fails.
pub(super) fn sort_interruptibly<T, E>(
    items: &mut [T],
    compare: &impl Fn(&T, &T) -> cmp::Ordering,
    poll: &mut impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    if items.len() > SORT_BATCH_SIZE {
        let (left, right) = items.split_at_mut(items.len() / 2);
        for half in [left, right] {
            sort_interruptibly(half, compare, poll)?;
            poll()?;
        }
    }
    // The stable sort merges two sorted halves in linear time.
    items.sort_by(compare);
    Ok(())
}
