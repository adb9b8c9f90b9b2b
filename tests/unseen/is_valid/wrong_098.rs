// expect: failed off_by_one|wrong_attack_test
// The loop leaves out the last queen of the list.
use board::Queen;

fn same_line(a: &Queen, b: &Queen) -> bool {
    a.row == b.row || a.col == b.col
}

fn same_diagonal(a: &Queen, b: &Queen) -> bool {
    a.row + b.col == b.row + a.col || a.row + a.col == b.row + b.col
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() == 0 {
        return true;
    }
    let new_queen = Queen::new(row, col);
    let last_index = queens.len() - 1; // <- here
    for k in 0..last_index { // <- here
        if same_line(&queens[k], &new_queen) || same_diagonal(&queens[k], &new_queen) {
            return false;
        }
    }
    true
}
