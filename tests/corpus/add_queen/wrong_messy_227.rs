// expect: failed first_choice_only
// One refused square ends the whole row.
use board::Queen;
use board::given::is_valid;

fn blocked(r: usize, c: usize, qs: &Vec<Queen>) -> bool {
    !is_valid(r, c, qs)
}

fn place_row(n: usize, r: usize, qs: &mut Vec<Queen>) -> bool {
    if r == n {
        return true;
    }
    for c in 0..n {
        if blocked(r, c, qs) {
            // no good, skip it
            break; // <- here
        }
        qs.push(Queen::new(r, c));
        if place_row(n, r + 1, qs) {
            return true;
        }
        qs.pop();
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    place_row(size, r, queens)
}
