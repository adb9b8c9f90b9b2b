// expect: failed exited|bad_base_case|result_dropped
// It ends the program at the first solution, and ignores what the call returns.
use board::Queen;
use board::given::is_valid;
use std::process;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        println!("Solution:");
        for q in queens.iter() {
            println!("({}, {})", q.row, q.col);
        }
        process::exit(0); // <- here
    }
    let line = queens.len();
    for i in 0..size {
        if is_valid(line, i, queens) {
            queens.push(Queen::new(line, i));
            add_queen(size, queens); // <- here
            queens.pop(); // <- here
        }
    }
    false
}
