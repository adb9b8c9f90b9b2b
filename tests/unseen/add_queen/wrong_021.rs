// expect: failed off_by_one|bad_base_case
// Rows and columns count from 1 to n, as in the textbook.
use board::Queen;

fn place(k: usize, i: usize, x: &Vec<Queen>) -> bool {
    for q in x.iter() {
        if q.col == i || (q.col as i32 - i as i32).abs() == (q.row as i32 - k as i32).abs() {
            return false;
        }
    }
    true
}

fn n_queens(k: usize, n: usize, x: &mut Vec<Queen>) -> bool {
    if k > n { // <- here
        return true;
    }
    for i in 1..=n { // <- here
        if place(k, i, x) { // <- here
            x.push(Queen::new(k, i)); // <- here
            if n_queens(k + 1, n, x) {
                return true;
            }
            x.pop();
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    n_queens(queens.len() + 1, size, queens) // <- here
}
