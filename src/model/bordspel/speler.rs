//! `Speler`: a named player that notifies boards when it moves.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::rc::{Rc, Weak};

use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::model::error::{ModelError, add_checked, quantity};
use crate::model::format::{PythonStr, Quoted, write_labeled_integers};
use crate::model::restorable::{HandleInfo, Restorable, TransactionStamp};

/// A position on a board: x increases to the right, y upward.
pub type Xy = (i64, i64);

/// A player: a name and a position. Two players are equal if their names are equal.
#[derive(Clone)]
pub struct Speler(Rc<PlayerState>);

struct PlayerState {
    naam: SmolStr,
    xy: Cell<Xy>,
    transaction_stamp: TransactionStamp,
    /// The boards to notify of the next move. The references are weak, so a player keeps no board alive.
    subscribers: Cell<SmallVec<MoveSubscriber, 1>>,
}

/// A board's queue of the players that moved since its index was last updated.
pub(super) type MoveQueue = RefCell<Vec<MoveEvent>>;

pub(super) struct MoveEvent {
    pub speler: Speler,
    /// The player's index in the board's insertion order.
    pub player_index: usize,
    pub previous_xy: Xy,
}

struct MoveSubscriber {
    move_queue: Weak<MoveQueue>,
    player_index: usize,
}

impl Speler {
    /// Clamps a negative `x` or `y` to 0.
    pub fn new(naam: impl Into<SmolStr>, x: i64, y: i64) -> Self {
        Self(Rc::new(PlayerState {
            naam: naam.into(),
            xy: Cell::new((x.max(0), y.max(0))),
            transaction_stamp: TransactionStamp::default(),
            subscribers: Cell::default(),
        }))
    }

    pub fn get_naam(&self) -> &SmolStr {
        &self.0.naam
    }

    pub fn get_xy(&self) -> Xy {
        self.0.xy.get()
    }

    /// Adds 1 to x.
    pub fn ga_rechts(&self) -> Result<(), ModelError> {
        let (x, y) = self.get_xy();
        self.move_to((add_checked(quantity::X_COORDINATE, x, 1)?, y));
        Ok(())
    }

    /// Adds 1 to y.
    pub fn ga_boven(&self) -> Result<(), ModelError> {
        let (x, y) = self.get_xy();
        self.move_to((x, add_checked(quantity::Y_COORDINATE, y, 1)?));
        Ok(())
    }

    /// Subtracts 1 from x, unless x is 0. Returns whether the player moved.
    pub fn ga_links(&self) -> bool {
        let (x, y) = self.get_xy();
        if x > 0 {
            self.move_to((x - 1, y));
        }
        x > 0
    }

    /// Subtracts 1 from y, unless y is 0. Returns whether the player moved.
    pub fn ga_onder(&self) -> bool {
        let (x, y) = self.get_xy();
        if y > 0 {
            self.move_to((x, y - 1));
        }
        y > 0
    }

    /// Python's `is`: compares by identity instead of by name.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    fn move_to(&self, xy: Xy) {
        let previous_xy = self.0.xy.replace(xy);
        for MoveSubscriber { move_queue, player_index } in self.0.subscribers.take() {
            if let Some(move_queue) = move_queue.upgrade() {
                move_queue.borrow_mut().push(MoveEvent { speler: self.clone(), player_index, previous_xy });
            }
        }
    }

    /// Registers `move_queue` to receive one `MoveEvent`, on this player's next move.
    pub(super) fn subscribe(&self, move_queue: &Rc<MoveQueue>, player_index: usize) {
        let mut subscribers = self.0.subscribers.take();
        if subscribers.len() == subscribers.capacity() {
            // Remove dropped boards, then reserve as many entries as remain to amortize this cleanup.
            subscribers.retain(|subscriber| subscriber.move_queue.strong_count() > 0);
            let live_count = subscribers.len();
            subscribers.reserve(live_count);
        }
        subscribers.push(MoveSubscriber { move_queue: Rc::downgrade(move_queue), player_index });
        self.0.subscribers.set(subscribers);
    }

    pub(super) fn unsubscribe(&self, move_queue: &Rc<MoveQueue>) {
        let mut subscribers = self.0.subscribers.take();
        if let Some(subscriber_index) = subscribers
            .iter()
            .rposition(|subscriber| subscriber.move_queue.as_ptr() == Rc::as_ptr(move_queue))
        {
            subscribers.swap_remove(subscriber_index);
        }
        self.0.subscribers.set(subscribers);
    }
}

impl Restorable for Speler {
    type Snapshot = Xy;

    fn take_snapshot(&self) -> Xy {
        self.get_xy()
    }

    fn restore_snapshot(&self, xy: Xy) {
        self.move_to(xy);
    }

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        Some(&self.0.transaction_stamp)
    }
}

impl PartialEq for Speler {
    fn eq(&self, other: &Self) -> bool {
        self.get_naam() == other.get_naam()
    }
}

impl Eq for Speler {}

impl Hash for Speler {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.get_naam().hash(state);
    }
}

impl fmt::Display for Speler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl PythonStr for Speler {
    fn write_python_str(&self, f: &mut impl fmt::Write) -> fmt::Result {
        let (x, y) = self.get_xy();
        f.write_str("[")?;
        f.write_str(self.get_naam())?;
        write_labeled_integers(f, [(":<", x), (",", y)])?;
        f.write_str(">]")
    }
}

impl fmt::Debug for Speler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (x, y) = self.get_xy();
        write!(f, "Speler({}, {x}, {y})", Quoted(self.get_naam()))
    }
}
