//! Lists and loops. Their golden transcripts are `lists.transcript`, in `language/` and `errors/`.

mod blocks;
mod limits;
mod properties;
mod strategies;
