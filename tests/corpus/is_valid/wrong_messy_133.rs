// expect: failed wrong_attack_test
// Uses a queen's place in the list as her row.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut cols: Vec<i64> = Vec::new();
    for q in queens {
        cols.push(q.col as i64); // <- here
    }
    let r = row as i64;
    let c = col as i64;
    for i in 0..cols.len() {
        let qr = i as i64; // <- here
        let qc = cols[i];
        if qr == r || qc == c || (qr - r).abs() == (qc - c).abs() { // <- here
            return false;
        }
    }
    return true;
}
