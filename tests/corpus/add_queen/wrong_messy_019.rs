// expect: failed result_dropped
// Later columns overwrite the success flag with false.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    let mut success = row == size;
    let mut best = queens.clone();
    if !success {
        for c in 0..size { // <- here
            if is_valid(row, c, queens) {
                let mut attempt = queens.clone();
                attempt.push(Queen { row: row, col: c });
                success = add_queen(size, &mut attempt); // <- here
                if success { // <- here
                    best = attempt; // <- here
                }
            }
        }
    }
    *queens = best;
    success // <- here
}
