// expect: failed hard_coded|first_choice_only|missing_undo
// An empty board always gets its first queen in the corner, and she stays there on failure.
use board::Queen;
use board::given::is_valid;

fn rest(n: usize, v: &mut Vec<Queen>) -> bool {
    let i = v.len();
    if i == n {
        return true;
    }
    for j in 0..n {
        if is_valid(i, j, v) {
            v.push(Queen::new(i, j));
            if rest(n, v) {
                return true;
            }
            v.pop();
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.is_empty() { // <- here
        // start in the corner
        queens.push(Queen::new(0, 0)); // <- here
    }
    let worked = rest(size, queens); // <- here
    if worked {
        println!("Solved!");
    } else {
        println!("Not solved"); // <- here
    }
    worked // <- here
}
