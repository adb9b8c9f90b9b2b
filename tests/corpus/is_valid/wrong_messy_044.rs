// expect: failed wrong_attack_test
// Takes a queen's place in the list for her row, and needs both the row and the column to match.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let (r, c) = (row as isize, col as isize);
    for (i, queen) in queens.iter().enumerate() { // <- here
        let qr = i as isize; // <- here
        let qc = queen.col as isize;
        let straight = qr == r && qc == c; // <- here
        let slanted = qr - qc == r - c || qr + qc == r + c;
        if straight || slanted { // <- here
            return false;
        }
    }
    return true;
}
