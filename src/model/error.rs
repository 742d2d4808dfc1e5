//! Errors of the model, and checked arithmetic that returns them.

/// The reason why the model rejected a call. A rejected call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    #[error("{what} cannot be negative, but is {value}")]
    Negative { what: &'static str, value: i64 },
    #[error("{what} would not fit in 64 bits")]
    Overflow { what: &'static str },
    #[error("a triangle's base and height cannot both be odd")]
    OddTriangle,
    #[error("an empty figure has no largest shape")]
    EmptyFigure,
}

/// The values of the `what` field of a [`ModelError`]. The printer selects a message by them.
pub(crate) mod quantity {
    pub(crate) const LENGTH: &str = "the length";
    pub(crate) const WIDTH: &str = "the width";
    pub(crate) const BASE: &str = "the base";
    pub(crate) const HEIGHT: &str = "the height";
    pub(crate) const CREDITS: &str = "the number of credits";
    pub(crate) const ADDED_CREDITS: &str = "the number of credits to add";
    pub(crate) const X_COORDINATE: &str = "the x coordinate";
    pub(crate) const Y_COORDINATE: &str = "the y coordinate";
    pub(crate) const SHAPE_AREA: &str = "the shape's area";
    pub(crate) const FIGURE_AREA: &str = "the figure's area";
}

pub(super) fn require_non_negative(quantity_name: &'static str, value: i64) -> Result<i64, ModelError> {
    if value < 0 {
        return Err(ModelError::Negative { what: quantity_name, value });
    }
    Ok(value)
}

pub(super) fn add_checked(quantity_name: &'static str, left: i64, right: i64) -> Result<i64, ModelError> {
    left.checked_add(right).ok_or(ModelError::Overflow { what: quantity_name })
}
