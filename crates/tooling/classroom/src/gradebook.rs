//! The instructor's export: who is in the class, and the cells that their grades go into.

mod assignments;
mod book;
mod columns;
mod roster;
mod sheet;
mod titles;

pub(crate) use book::{Filled, Gradebook};
pub(crate) use columns::Choices;
pub(crate) use roster::{Match, id_key, name_key};

#[cfg(test)]
mod tests;
