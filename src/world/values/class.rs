//! A class as a value: the result of `type`, and an argument of `isinstance` and `issubclass`.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::value::{Type, Value};

#[derive(Clone)]
pub struct ClassValue(Rc<ClassDescriptor>);

#[derive(Clone, Copy)]
pub(crate) struct ClassDescriptor {
    pub(crate) name: &'static str,
    pub(crate) instance_type: Type,
}

impl ClassDescriptor {
    pub(crate) fn from_instance(value: &Value) -> Self {
        Self { name: value.class(), instance_type: value.get_type() }
    }

    pub(crate) fn is_subclass_of(self, other: Self) -> bool {
        let base_class = match self.instance_type {
            Type::Bool => Some("int"),
            ty => ty.get_class_info().and_then(|class_info| class_info.base_class),
        };
        self.name == other.name || base_class == Some(other.name)
    }
}

impl ClassValue {
    pub(crate) fn new(descriptor: ClassDescriptor) -> Self {
        Self(Rc::new(descriptor))
    }

    pub(crate) fn get_descriptor(&self) -> ClassDescriptor {
        *self.0
    }
}

impl Display for ClassValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let module = if self.0.instance_type.is_object() { "__main__." } else { "" };
        write!(f, "<class '{module}{}'>", self.0.name)
    }
}
