// expect: failed bad_base_case|off_by_one
// The base case is a row early and does not return.
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn lay(mut at: Vec<usize>, r: usize, first: usize, solutions: &mut Vec<Vec<Queen>>) {
    if r == at.len() - 1 { // <- here
        solutions.push(at.iter().enumerate().map(|(k, &c)| Queen::new(k, c)).collect()); // <- here
    }
    for j in first..at.len() {
        let mut fine = true;
        for i in 0..r {
            if at[i] == j || at[i] == j + r - i || at[i] + r == j + i {
                fine = false;
            }
        }
        if fine {
            at[r] = j;
            lay(at.clone(), r + 1, 0, solutions);
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let before = solutions.len();
    let mut at: Vec<usize> = queens.iter().map(|q| q.col).collect();
    at.resize(size, 0);
    lay(at, row, col, solutions);
    solutions.len() > before
}
