//! Standard streams, paths, text input, atomic writes, signals and exit statuses.

pub(crate) mod atomic_write;
pub(crate) mod console;
pub(crate) mod error;
pub(crate) mod identity;
pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod paths;
pub(crate) mod signals;
