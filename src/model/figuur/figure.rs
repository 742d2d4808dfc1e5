//! `Figuur`: a set of shapes with a running total area and largest shape.

use std::cell::{Ref, RefCell};
use std::cmp::Ordering;
use std::convert::Infallible;
use std::fmt;
use std::hint::black_box;
use std::rc::Rc;

use super::name_set::{NameBatch, PREFETCH_WINDOW_SIZE, ShapeNameSet, pack_name_prefix};
use super::vorm::Vorm;
use crate::model::error::{ModelError, add_checked, quantity};
use crate::model::format::PythonStr;
use crate::model::interrupt::sort_interruptibly;
use crate::model::restorable::{HandleInfo, Restorable, TransactionStamp};

/// A figure: a set of shapes with unique names.
///
/// ```
/// use speeltuin::model::{Driehoek, Figuur, Rechthoek};
///
/// let fig = Figuur::new();
/// fig.voeg_toe(Rechthoek::new("RC", 4, 5)?)?;
/// fig.voeg_toe(Driehoek::new("DC", 2, 2)?)?;
/// assert_eq!(fig.to_string(), "{(DC,D)[2,2],(RC,R)[4,5]}");
/// assert_eq!(fig.oppervlakte(), 22);
/// assert_eq!(fig.max_oppervlakte()?.naam(), "RC");
/// # Ok::<(), speeltuin::model::ModelError>(())
/// ```
#[derive(Clone, Default)]
pub struct Figuur(Rc<SharedFigure>);

#[derive(Default)]
struct SharedFigure {
    state: RefCell<FigureState>,
    transaction_stamp: TransactionStamp,
}

#[derive(Default)]
struct FigureState {
    names: ShapeNameSet,
    /// In insertion order.
    vormen: Vec<Vorm>,
    /// `(pack_name_prefix(name), shape_index)`, sorted by name. Omits shapes added since the last sort.
    sorted_indexes: Vec<(u64, usize)>,
    area_summary: AreaSummary,
}

/// Aggregates that are updated on each insertion.
#[derive(Clone, Default)]
pub(crate) struct AreaSummary {
    oppervlakte: i64,
    /// On a tie, the first by name.
    largest: Option<Vorm>,
    is_tied: bool,
}

impl Figuur {
    pub fn new() -> Self {
        Self::default()
    }

    /// The exercise's `+=`. Returns `false` if the figure already has a shape with the same name, and
    /// an error if the total area would overflow `i64`.
    pub fn voeg_toe(&self, vorm: impl Into<Vorm>) -> Result<bool, ModelError> {
        let (state, vorm) = (&mut *self.0.state.borrow_mut(), vorm.into());
        if !state.names.insert(vorm.naam()) {
            return Ok(false);
        }
        state.area_summary.add_shape(&vorm).inspect_err(|_| state.names.remove(vorm.naam()))?;
        state.vormen.push(vorm);
        Ok(true)
    }

    /// Returns those of `names` that no shape in this figure has.
    pub(crate) fn select_new_names<'a>(&self, names: &[&'a str]) -> NameBatch<'a> {
        self.0.state.borrow().names.select_new_names(names)
    }

    /// The sum of the shapes' areas.
    pub fn oppervlakte(&self) -> i64 {
        self.0.state.borrow().area_summary.oppervlakte
    }

    /// Returns the largest shape (on a tie, the first by name), or an error if the figure is empty.
    pub fn max_oppervlakte(&self) -> Result<Vorm, ModelError> {
        self.0.state.borrow().area_summary.largest.clone().ok_or(ModelError::EmptyFigure)
    }

    /// Returns whether another shape has the same area as [`Self::max_oppervlakte`].
    pub fn has_tie(&self) -> bool {
        self.0.state.borrow().area_summary.is_tied
    }

    /// Returns the shapes sorted by name, in code-point order.
    pub fn vormen(&self) -> Vec<Vorm> {
        let Ok(state) = self.borrow_sorted_state(|| Ok::<(), Infallible>(()));
        let FigureState { vormen, sorted_indexes, .. } = &*state;
        sorted_indexes.iter().map(|&(_, shape_index)| vormen[shape_index].clone()).collect()
    }

    /// Visits the shapes in insertion order, until `visit` fails.
    pub(crate) fn visit_shapes<E>(&self, visit: impl FnMut(&Vorm) -> Result<(), E>) -> Result<(), E> {
        self.0.state.borrow().vormen.iter().try_for_each(visit)
    }

    /// Sorts the shapes that were added since the last sort. A long sort stops if `poll` fails.
    fn borrow_sorted_state<E>(
        &self,
        mut poll: impl FnMut() -> Result<(), E>,
    ) -> Result<Ref<'_, FigureState>, E> {
        let mut state = self.0.state.borrow_mut();
        let FigureState { vormen, sorted_indexes, .. } = &mut *state;
        let sorted_count = sorted_indexes.len();
        if sorted_count < vormen.len() {
            let compare = |a: &(u64, usize), b: &(u64, usize)| {
                a.0.cmp(&b.0).then_with(|| vormen[a.1].naam().cmp(vormen[b.1].naam()))
            };
            sorted_indexes.extend(
                (sorted_count..vormen.len())
                    .map(|shape_index| (pack_name_prefix(vormen[shape_index].naam()), shape_index)),
            );
            sort_interruptibly(&mut sorted_indexes[sorted_count..], &compare, &mut poll)
                .inspect_err(|_| sorted_indexes.truncate(sorted_count))?;
            // The stable sort merges the two sorted runs in linear time.
            sorted_indexes.sort_by(compare);
        }
        drop(state);
        Ok(self.0.state.borrow())
    }
}

impl AreaSummary {
    fn add_shape(&mut self, new_shape: &Vorm) -> Result<(), ModelError> {
        let area = new_shape.oppervlakte();
        self.oppervlakte = add_checked(quantity::FIGURE_AREA, self.oppervlakte, area)?;
        let area_ordering =
            self.largest.as_ref().map_or(Ordering::Greater, |largest| area.cmp(&largest.oppervlakte()));
        if area_ordering.is_ge() {
            self.is_tied = area_ordering.is_eq();
            if area_ordering.is_gt()
                || self.largest.as_ref().is_some_and(|largest| new_shape.naam() < largest.naam())
            {
                self.largest = Some(new_shape.clone());
            }
        }
        Ok(())
    }
}

impl Restorable for Figuur {
    /// The shape count and the area summary.
    type Snapshot = (usize, AreaSummary);

    fn take_snapshot(&self) -> Self::Snapshot {
        let state = self.0.state.borrow();
        (state.vormen.len(), state.area_summary.clone())
    }

    fn restore_snapshot(&self, (shape_count, area_summary): Self::Snapshot) {
        let state = &mut *self.0.state.borrow_mut();
        state.vormen.drain(shape_count..).for_each(|vorm| state.names.remove(vorm.naam()));
        if state.sorted_indexes.len() > shape_count {
            state.sorted_indexes.retain(|&(_, shape_index)| shape_index < shape_count);
        }
        state.area_summary = area_summary;
    }

    fn get_handle_info(&self) -> HandleInfo {
        HandleInfo::from_rc(&self.0)
    }

    fn get_transaction_stamp(&self) -> Option<&TransactionStamp> {
        Some(&self.0.transaction_stamp)
    }
}

impl PythonStr for Figuur {
    fn write_python_str(&self, f: &mut impl fmt::Write) -> fmt::Result {
        // An empty write fails if the writer is interrupted.
        let state = self.borrow_sorted_state(|| f.write_str(""))?;
        let (FigureState { vormen, sorted_indexes, .. }, mut separator) = (&*state, "");
        f.write_str("{")?;
        for chunk in sorted_indexes.chunks(PREFETCH_WINDOW_SIZE) {
            let shapes = chunk.iter().map(|&(_, shape_index)| &vormen[shape_index]);
            // The shapes are scattered in memory, and the CPU overlaps only loads that are close together.
            shapes.clone().for_each(|shape| _ = black_box((shape.naam().len(), shape.soort())));
            for shape in shapes {
                f.write_str(std::mem::replace(&mut separator, ","))?;
                shape.write_python_str(f)?;
            }
        }
        f.write_str("}")
    }
}

impl fmt::Display for Figuur {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}

impl fmt::Debug for Figuur {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_python_str(f)
    }
}
