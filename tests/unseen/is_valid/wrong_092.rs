// expect: failed wrong_attack_test
// The slope is an integer division, so near-diagonals count as diagonals.
use board::Queen;

fn slope(a: (i64, i64), b: (i64, i64)) -> i64 {
    (b.1 - a.1) / (b.0 - a.0) // <- here
}

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let me = (row as i64, col as i64);
    for q in queens {
        let her = (q.row as i64, q.col as i64);
        if her.0 == me.0 || her.1 == me.1 {
            return false;
        }
        let m = slope(me, her); // <- here
        if m == 1 || m == -1 { // <- here
            return false;
        }
    }
    true
}
