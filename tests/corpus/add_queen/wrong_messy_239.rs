// expect: failed result_dropped
// Each branch works on a copy, and the finished copy never reaches the caller's list.
use board::Queen;
use board::given::is_valid;

fn extended(old: &Vec<Queen>, r: usize, c: usize) -> Vec<Queen> {
    let mut v = old.clone();
    v.push(Queen::new(r, c));
    return v;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let depth = queens.len();
    if depth == size {
        return true;
    }
    for i in 0..size {
        if is_valid(depth, i, queens) {
            let mut attempt = extended(queens, depth, i); // <- here
            let flag = add_queen(size, &mut attempt); // <- here
            if flag == true { // <- here
                return true; // <- here
            }
        }
    }
    return false;
}
