// expect: failed bad_base_case|off_by_one|wrong_undo
// The base case waits for one queen too many, and a dead end clears the whole list.
use board::Queen;
use board::given::is_valid;

fn reset(v: &mut Vec<Queen>) {
    v.clear(); // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let num_queens = queens.len();
    if num_queens > size { // <- here
        println!("done");
        return true;
    }
    for i in 0..size {
        match is_valid(num_queens, i, queens) {
            true => {
                queens.push(Queen::new(num_queens, i));
                if add_queen(size, queens) {
                    return true;
                }
                reset(queens); // <- here
            }
            false => continue,
        }
    }
    false
}
