// expect: failed wrong_attack_test|missing_undo
// Only the previous queen is checked, and a failed queen is not popped.
use board::Queen;

fn touching(a: &Queen, b: &Queen) -> bool {
    a.col == b.col || a.col.abs_diff(b.col) == a.row.abs_diff(b.row)
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() >= size {
        return true;
    }
    let row = queens.len();
    for i in 0..size {
        let me = Queen::new(row, i);
        let bad = match queens.last() { // <- here
            Some(prev) => touching(prev, &me), // <- here
            None => false,
        };
        if !bad {
            queens.push(me); // <- here
            if add_queen(size, queens) { // <- here
                return true;
            } // <- here
        } // <- here
    }
    false
}
