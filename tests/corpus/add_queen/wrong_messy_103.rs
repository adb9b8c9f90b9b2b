// expect: failed hard_coded|bad_base_case|wrong_undo
// The base case waits for eight queens, and the pop runs for refused squares too.
use board::Queen;
use board::given::is_valid;

const N: usize = 8; // <- here

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == N { // <- here
        return true;
    }
    let row = queens.len();
    for col in 0..size {
        let legal = is_valid(row, col, queens);
        if legal {
            queens.push(Queen::new(row, col));
        }
        if legal && add_queen(size, queens) {
            return true;
        }
        queens.pop(); // <- here
    }
    false
}

fn main() {
    let mut queens: Vec<Queen> = vec![];
    if add_queen(N, &mut queens) == false {
        println!("Solution does not exist");
    }
}
