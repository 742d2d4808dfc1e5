//! What each exercise leaves unspecified.

mod arcade;
mod bordspel;
mod figuur;
mod object_spec;

use object_spec::ObjectSpec;
pub(super) use object_spec::{PrintFormat, TieCondition};

use crate::world::Type;

/// Returns `None` unless `ty` is an object type of the exercises.
pub(super) fn get_object_spec(ty: Type) -> Option<&'static ObjectSpec> {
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
