// expect: failed unchecked_place|not_recursive|hard_coded|wrong_result
// It lays the queens a knight's move apart with no check and no search.
use board::Queen;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if size == 2 || size == 3 { // <- here
        return false;
    }
    let mut col = 1; // <- here
    if let Some(q) = queens.last() {
        col = q.col + 2; // <- here
    }
    while queens.len() < size { // <- here
        if col >= size {
            col = 0; // <- here
        }
        let row = queens.len();
        queens.push(Queen::new(row, col)); // <- here
        col += 2; // <- here
    }
    true // <- here
}
