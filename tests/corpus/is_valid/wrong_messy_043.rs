// expect: failed wrong_attack_test|off_by_one
// Skips the first queen of the list, and never compares rows.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    if queens.len() == 0 {
        return true;
    }
    let mut problems = 0;
    for i in 1..queens.len() { // <- here
        let q = &queens[i];
        if q.col == col { // <- here
            problems += 1;
        }
        if q.row.abs_diff(row) == q.col.abs_diff(col) { // <- here
            problems += 1;
        }
    }
    if problems > 0 { false } else { true }
}
