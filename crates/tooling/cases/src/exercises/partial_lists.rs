//! Starting points for the searches on a list.

use crate::Call;
use crate::boards::is_peaceful;

/// A call for every way to fill the first `rows` rows safely.
///
/// It counts through all ways, safe or not, because a search here would give an exercise away.
fn partial_lists(size: usize, rows: usize) -> impl Iterator<Item = Call> {
    let power = move |row: usize| size.pow(row as u32);
    let nth = move |number: usize| {
        let cols: Vec<usize> = (0..rows)
            .rev()
            .map(|row| number / power(row) % size)
            .collect();
        Call::after(size, &cols)
    };
    (0..power(rows))
        .map(nth)
        .filter(|call| is_peaceful(call.size, &call.queens))
}

/// The same for any number of rows, from none to all.
pub(crate) fn all_partial_lists(size: usize) -> impl Iterator<Item = Call> {
    (0..=size).flat_map(move |rows| partial_lists(size, rows))
}
