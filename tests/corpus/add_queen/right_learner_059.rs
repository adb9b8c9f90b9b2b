// expect: passed
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn put(queens: &mut Vec<Queen>, r: usize, c: usize) -> bool {
    if is_valid(r, c, queens) {
        queens.push(Queen::new(r, c));
        return true;
    }
    false
}

fn take(queens: &mut Vec<Queen>, r: usize, c: usize) {
    queens.retain(|q| *q != Queen::new(r, c));
}

fn fill(size: usize, line: usize, queens: &mut Vec<Queen>) -> bool {
    if line >= size {
        return true;
    }
    for i in 0..size {
        let worked = put(queens, line, i) && fill(size, line + 1, queens);
        if worked {
            return true;
        } else {
            take(queens, line, i);
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    fill(size, queens.len(), queens)
}
