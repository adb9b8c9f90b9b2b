//! Stores once what a search repeats thousands of times.

use std::collections::HashMap;
use std::hash::Hash;

use serde::{Serialize, Serializer};

/// A list without repeats, whose items are referred to by index.
#[derive(Debug)]
pub(crate) struct Table<T> {
    indices: HashMap<T, usize>,
}

impl<T: Eq + Hash> Table<T> {
    /// The index of `item`, which is added if it is new.
    pub(crate) fn index_of(&mut self, item: T) -> usize {
        let next = self.indices.len();
        *self.indices.entry(item).or_insert(next)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table {
            indices: HashMap::new(),
        }
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries: Vec<_> = self.indices.iter().collect();
        entries.sort_unstable_by_key(|&(_, index)| index);
        serializer.collect_seq(entries.into_iter().map(|(item, _)| item))
    }
}
