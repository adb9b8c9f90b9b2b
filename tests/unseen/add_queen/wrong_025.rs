// expect: failed wrong_argument|first_choice_only|missing_undo
// The next row starts two columns on instead of at 0, and a failed queen is never popped.
use board::Queen;
use board::given::is_valid;

fn knight(n: usize, r: usize, c: usize, queens: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    if c >= n {
        return false;
    }
    if is_valid(r, c, queens) {
        queens.push(Queen::new(r, c)); // <- here
        if knight(n, r + 1, (c + 2) % n, queens) { // <- here
            return true;
        } // <- here
    } // <- here
    knight(n, r, c + 1, queens) // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    knight(size, r, 0, queens)
}
