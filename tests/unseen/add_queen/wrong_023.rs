// expect: failed bad_base_case|wrong_undo|result_dropped
// A full list returns false, and the pop runs for squares that were never pushed.
use board::Queen;
use board::given::is_valid;

fn print_board(n: usize, queens: &Vec<Queen>) {
    for q in queens {
        println!("{}Q{}", ". ".repeat(q.col), " .".repeat(n - q.col - 1));
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r == size { // <- here
        print_board(size, queens); // <- here
    } else { // <- here
        for c in 0..size {
            if is_valid(r, c, queens) {
                queens.push(Queen::new(r, c));
                if add_queen(size, queens) {
                    return true;
                } // <- here
            } // <- here
            queens.pop(); // <- here
        }
    }
    false // <- here
}
