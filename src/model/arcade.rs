//! The arcade exercise: machines and the hall name that they share.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use smol_str::SmolStr;

use super::error::{ModelError, add_checked, quantity, require_non_negative};
use super::format::{PythonStr, Quoted, write_labeled_integers};
use super::restorable::{HandleInfo, Restorable, TransactionStamp};

/// The exercise's class variable `speelhal`: the hall name shared by all machines.
///
/// For direct users of the model. It is a value instead of a global, so a program can have several.
#[derive(Debug)]
pub struct Speelhal(RefCell<SmolStr>);

impl Speelhal {
    pub fn naam(&self) -> SmolStr {
        self.0.borrow().clone()
    }

    pub fn set_naam(&self, naam: impl Into<SmolStr>) {
        self.0.replace(naam.into());
    }
}

impl Default for Speelhal {
    fn default() -> Self {
        Self(RefCell::new("Pixel Palace".into()))
    }
}

/// An arcade machine. Two machines are equal if their `spel` is equal.
///
/// ```
/// use speeltuin::model::ArcadeMachine;
///
/// let machine = ArcadeMachine::new("Astro Run", 4, 2, 3000)?;
/// machine.speel(3500);
/// assert_eq!(machine.to_string(), "Astro Run | machine 4 | credits: 1 | highscore: 3500");
/// # Ok::<(), speeltuin::model::ModelError>(())
/// ```
#[derive(Clone)]
pub struct ArcadeMachine(Rc<MachineState>);

struct MachineState {
    spel: RefCell<SmolStr>,
    nummer: Cell<i64>,
    credits: Cell<i64>,
    highscore: Cell<i64>,
    transaction_stamp: TransactionStamp,
}

impl ArcadeMachine {
    /// Returns an error if `credits` is negative.
    pub fn new(
        spel: impl Into<SmolStr>,
        nummer: i64,
        credits: i64,
        highscore: i64,
    ) -> Result<Self, ModelError> {
        Ok(Self(Rc::new(MachineState {
            spel: RefCell::new(spel.into()),
            nummer: Cell::new(nummer),
            credits: Cell::new(require_non_negative(quantity::CREDITS, credits)?),
            highscore: Cell::new(highscore),
            transaction_stamp: TransactionStamp::default(),
        })))
    }

    pub fn spel(&self) -> SmolStr {
        self.0.spel.borrow().clone()
    }

    pub fn set_spel(&self, spel: impl Into<SmolStr>) {
        self.0.spel.replace(spel.into());
    }

    pub fn nummer(&self) -> i64 {
        self.0.nummer.get()
    }

    pub fn set_nummer(&self, nummer: i64) {
        self.0.nummer.set(nummer);
    }

    pub fn get_credits(&self) -> i64 {
        self.0.credits.get()
    }

    pub fn get_highscore(&self) -> i64 {
        self.0.highscore.get()
    }

    /// Returns an error if `aantal` is negative or the sum overflows.
    pub fn voeg_credits_toe(&self, aantal: i64) -> Result<(), ModelError> {
        let aantal = require_non_negative(quantity::ADDED_CREDITS, aantal)?;
        self.0.credits.set(add_checked(quantity::CREDITS, self.get_credits(), aantal)?);
        Ok(())
    }

    /// Consumes a credit and raises the highscore to `score`. With 0 credits, only returns `false`.
    pub fn speel(&self, score: i64) -> bool {
        let credits = self.get_credits();
        if credits > 0 {
            self.0.credits.set(credits - 1);
            self.0.highscore.set(self.get_highscore().max(score));
        }
        credits > 0
    }

    /// The exercise's `>`. Not `PartialOrd`, which must be consistent with `==`.
    pub fn cmp_highscore(&self, other: &Self) -> Ordering {
        self.get_highscore().cmp(&other.get_highscore())
    }

    /// Python's `id`: equal for two handles to the same machine.
    pub fn id(&self) -> usize {
        self.get_handle_info().id
    }
}

impl Restorable for ArcadeMachine {
    /// `(spel, [nummer, credits, highscore])`
    type Snapshot = (SmolStr, [i64; 3]);

    fn take_snapshot(&self) -> Self::Snapshot {
        (self.spel(), [self.nummer(), self.get_credits(), self.get_highscore()])
    }

    fn restore_snapshot(&self, (spel, [nummer, credits, highscore]): Self::Snapshot) {
        self.set_spel(spel);
        self.set_nummer(nummer);
        self.0.credits.set(credits);
        self.0.highscore.set(highscore);
    }

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        Some(&self.0.transaction_stamp)
    }
}

impl PartialEq for ArcadeMachine {
    fn eq(&self, other: &Self) -> bool {
        self.0.spel == other.0.spel
    }
}

impl Eq for ArcadeMachine {}

impl fmt::Display for ArcadeMachine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl PythonStr for ArcadeMachine {
    fn write_python_str(&self, f: &mut impl fmt::Write) -> fmt::Result {
        f.write_str(&self.0.spel.borrow())?;
        let labeled_integers = [
            (" | machine ", self.nummer()),
            (" | credits: ", self.get_credits()),
            (" | highscore: ", self.get_highscore()),
        ];
        write_labeled_integers(f, labeled_integers)
    }
}

impl fmt::Debug for ArcadeMachine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (nummer, credits, highscore) = (self.nummer(), self.get_credits(), self.get_highscore());
        write!(f, "ArcadeMachine({}, {nummer}, {credits}, {highscore})", Quoted(&self.spel()))
    }
}
