// expect: failed state_survives|first_choice_only
// A global table of next columns is never reset, within a search or between searches.
use board::Queen;
use board::given::is_valid;

static mut NEXT: [usize; 64] = [0; 64]; // <- here

fn next_col(row: usize) -> usize {
    unsafe {
        let c = NEXT[row]; // <- here
        NEXT[row] = c + 1; // <- here
        c
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let row = queens.len();
    if row == size {
        return true;
    }
    let mut c = next_col(row); // <- here
    while c < size {
        if is_valid(row, c, queens) {
            queens.push(Queen::new(row, c));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
        c = next_col(row); // <- here
    }
    false // <- here
}
// The tutor misses this one.
