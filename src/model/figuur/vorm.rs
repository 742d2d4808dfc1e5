//! Immutable shapes: `Vorm`, `Rechthoek` and `Driehoek`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use smol_str::SmolStr;

use crate::model::error::{ModelError, quantity, require_non_negative};
use crate::model::format::{PythonStr, Quoted, write_labeled_integers};
use crate::model::restorable::{HandleInfo, Restorable, TransactionStamp};

/// An immutable shape of any kind. Two shapes are equal if their names are equal.
#[derive(Clone)]
pub struct Vorm(Rc<ShapeState>);

struct ShapeState {
    naam: SmolStr,
    /// Sides are non-negative, so the sign bits encode the kind (see [`Vorm::soort`]). Saves 10% memory.
    sides: (i64, i64),
}

/// A shape's kind, with its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soort {
    /// A plain `Vorm`, printed as `?`.
    Onbekend,
    Rechthoek {
        l: i64,
        b: i64,
    },
    Driehoek {
        b: i64,
        h: i64,
    },
}

impl Vorm {
    /// A shape without sides; its area is 0.
    pub fn new(naam: impl Into<SmolStr>) -> Self {
        Self(Rc::new(ShapeState { naam: naam.into(), sides: (!0, !0) }))
    }

    fn with_sides(naam: impl Into<SmolStr>, sides: (i64, i64), area: i128) -> Result<Self, ModelError> {
        i64::try_from(area).or(Err(ModelError::Overflow { what: quantity::SHAPE_AREA }))?;
        Ok(Self(Rc::new(ShapeState { naam: naam.into(), sides })))
    }

    pub fn naam(&self) -> &SmolStr {
        &self.0.naam
    }

    pub fn soort(&self) -> Soort {
        match self.0.sides {
            (l @ 0.., b) => Soort::Rechthoek { l, b },
            (b, h @ 0..) => Soort::Driehoek { b: !b, h },
            _ => Soort::Onbekend,
        }
    }

    pub fn oppervlakte(&self) -> i64 {
        match self.soort() {
            Soort::Onbekend => 0,
            Soort::Rechthoek { l, b } => l * b,
            // `b * h` may overflow `i64`, but not `u64`.
            Soort::Driehoek { b, h } => (b.cast_unsigned() * h.cast_unsigned() / 2).cast_signed(),
        }
    }

    /// The exercise's `__hash__`: the top 63 bits of the name's FNV-1a hash, the same in every run.
    pub fn stable_hash(&self) -> i64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(self.naam().as_bytes());
        (hasher.finish() >> 1).cast_signed()
    }
}

/// A rectangle. Converts to [`Vorm`] through `Deref` and `Into`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rechthoek(Vorm);

impl Rechthoek {
    /// Returns an error if `l` or `b` is negative, or the area overflows `i64`.
    pub fn new(naam: impl Into<SmolStr>, l: i64, b: i64) -> Result<Self, ModelError> {
        let area = i128::from(require_non_negative(quantity::LENGTH, l)?)
            * i128::from(require_non_negative(quantity::WIDTH, b)?);
        Vorm::with_sides(naam, (l, b), area).map(Self)
    }
}

/// A triangle. Converts to [`Vorm`] through `Deref` and `Into`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Driehoek(Vorm);

impl Driehoek {
    /// Returns an error if `b` or `h` is negative, both are odd, or the area overflows `i64`.
    pub fn new(naam: impl Into<SmolStr>, b: i64, h: i64) -> Result<Self, ModelError> {
        let doubled_area = i128::from(require_non_negative(quantity::BASE, b)?)
            * i128::from(require_non_negative(quantity::HEIGHT, h)?);
        if doubled_area % 2 == 1 {
            return Err(ModelError::OddTriangle);
        }
        Vorm::with_sides(naam, (!b, h), doubled_area / 2).map(Self)
    }
}

macro_rules! inherit_from_vorm {
    ($($class:ident),*) => {$(
        impl Deref for $class {
            type Target = Vorm;

            fn deref(&self) -> &Vorm {
                &self.0
            }
        }

        impl From<$class> for Vorm {
            fn from(shape: $class) -> Vorm {
                shape.0
            }
        }

        impl fmt::Display for $class {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for $class {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }
    )*};
}

inherit_from_vorm!(Rechthoek, Driehoek);

impl Restorable for Vorm {
    type Snapshot = ();

    fn take_snapshot(&self) {}

    fn restore_snapshot(&self, (): ()) {}

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        None
    }
}

impl PartialEq for Vorm {
    fn eq(&self, other: &Self) -> bool {
        self.naam() == other.naam()
    }
}

impl Eq for Vorm {}

impl Hash for Vorm {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.naam().hash(state);
    }
}

impl fmt::Display for Vorm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl PythonStr for Vorm {
    fn write_python_str(&self, f: &mut impl fmt::Write) -> fmt::Result {
        f.write_str("(")?;
        f.write_str(self.naam())?;
        match self.soort() {
            Soort::Onbekend => return f.write_str(",?)"),
            Soort::Rechthoek { l, b } => write_labeled_integers(f, [(",R)[", l), (",", b)])?,
            Soort::Driehoek { b, h } => write_labeled_integers(f, [(",D)[", b), (",", h)])?,
        }
        f.write_str("]")
    }
}

impl fmt::Debug for Vorm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let naam = Quoted(self.naam());
        match self.soort() {
            Soort::Onbekend => write!(f, "Vorm({naam})"),
            Soort::Rechthoek { l, b } => write!(f, "Rechthoek({naam}, {l}, {b})"),
            Soort::Driehoek { b, h } => write!(f, "Driehoek({naam}, {b}, {h})"),
        }
    }
}
