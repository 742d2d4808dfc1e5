//! Exercise-specific help texts, notes and drawings.
//!
//! Every drawing fits the output width, has a bounded height, and reports what it omits.

mod arcade;
mod bordspel;
mod figuur;
mod presentation;

use presentation::TypePresentation;

use crate::world::Type;

/// Returns `None` unless `ty` is an object type of an exercise.
pub(super) fn get_presentation(ty: Type) -> Option<&'static TypePresentation> {
    use Type::*;
    Some(match ty {
        Speler => &bordspel::SPELER,
        BordSpel => &bordspel::BORDSPEL,
        Filter => &bordspel::FILTER,
        Machine => &arcade::MACHINE,
        Vorm => &figuur::VORM,
        Figuur => &figuur::FIGUUR,
        Number | Bool | Text | List | Tuple | Set | NoneValue | Sequence | Integral | Class | Any
        | Nothing => return None,
    })
}
