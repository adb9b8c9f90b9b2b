// expect: failed bad_base_case|off_by_one|wrong_undo
// A full list gives false, the columns run from 1 to the size, and a failure clears the whole list.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

fn solve_row(n: usize, row: usize, qs: &mut Vec<Queen>) -> bool {
    if row == n { // <- here
        return false; // <- here
    }
    let mut col = 0;
    while col < n { // <- here
        col += 1; // <- here
        if is_valid(row, col, qs) { // <- here
            qs.push(Queen::new(row, col));
            if solve_row(n, row + 1, qs) {
                return true;
            }
            qs.clear(); // <- here
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let start = queens.len();
    solve_row(size, start, queens)
}
