// expect: failed wrong_argument
// The recursive call gets the column plus one as its row.
use board::Queen;
use board::given::is_valid;

fn solve_from(queens: &mut Vec<Queen>, j: usize, dim: usize) -> bool {
    if queens.len() == dim {
        return true;
    }
    if j >= dim {
        return false;
    }
    let mut i = 0;
    loop {
        if i == dim {
            return false;
        }
        if is_valid(j, i, queens) {
            queens.push(Queen::new(j, i));
            let r = solve_from(queens, i + 1, dim); // <- here
            if r {
                return r;
            }
            queens.pop();
        }
        i += 1;
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let filled = queens.len();
    solve_from(queens, filled, size)
}
