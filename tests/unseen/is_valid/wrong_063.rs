// expect: failed wrong_attack_test|off_by_one
// Each queen is also compared with herself, and sums of row and column are not compared at all.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut all = queens.to_vec();
    all.push(Queen::new(row, col));
    let mut clashes = 0;
    for i in 0..all.len() { // <- here
        for j in i..all.len() { // <- here
            let a = all[i];
            let b = all[j];
            if a.row == b.row || a.col == b.col {
                clashes += 1;
            } else if a.row + b.col == a.col + b.row { // <- here
                clashes += 1;
            } // <- here
        }
    }
    clashes == 0
}
