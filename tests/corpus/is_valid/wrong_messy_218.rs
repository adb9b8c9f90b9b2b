// expect: failed wrong_attack_test
// Compares a queen's row with the column, and sees diagonals only one step away.

// A queen has a `row` and a `col`.
use board::Queen;

pub fn is_valid(row: usize, col: usize, queens: &[Queen]) -> bool {
    let mut rowOk = true;
    let mut colOk = true;
    let mut diagOk = true;
    for i in 0..queens.len() {
        let qr = queens[i].row;
        let qc = queens[i].col;
        if qr == row {
            rowOk = false;
        }
        if qr == col { // <- here
            colOk = false;
        }
        if (qr + 1 == row || row + 1 == qr) && (qc + 1 == col || col + 1 == qc) { // <- here
            diagOk = false;
        }
    }
    rowOk && colOk && diagOk
}
