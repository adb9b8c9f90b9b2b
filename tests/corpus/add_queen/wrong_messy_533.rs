// expect: failed bad_base_case
// There is no base case, so a full list is never reported as a success.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool { // <- here
    let level = queens.len(); // <- here
    let mut k = 0; // <- here
    while k < size {
        let candidate = Queen::new(level, k);
        k += 1;
        if is_valid(candidate.row, candidate.col, queens) {
            queens.push(candidate);
            if add_queen(size, queens) { // <- here
                return true;
            }
            queens.pop();
        }
    }
    false // <- here
}

fn main() {
    let mut answer = vec![];
    add_queen(5, &mut answer);
    println!("{:?}", answer);
}
