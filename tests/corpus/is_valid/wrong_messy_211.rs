// expect: failed wrong_attack_test
// Says true when the square is attacked, and takes the absolute value of one side only.
use board::Queen;

fn threatens(q: Queen, row: usize, col: usize) -> bool {
    let deltaRow = row as isize - q.row as isize; // <- here
    let deltaCol = (col as isize - q.col as isize).abs();
    return deltaRow == 0 || deltaCol == 0 || deltaRow == deltaCol; // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() == 0 {
        return true;
    }
    let mut result = false; // <- here
    for q in queens {
        if threatens(*q, row, col) {
            result = true; // <- here
        }
    }
    result // <- here
}
