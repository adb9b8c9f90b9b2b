// expect: failed first_choice_only|missing_undo|wrong_argument|off_by_one
// It returns at the first success with the queen still down, and the next row starts one column on.
use board::Queen;
use board::given::is_valid;

fn log(depth: usize, msg: &str) {
    if false {
        println!("{}{}", " ".repeat(depth), msg);
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if queens.len() == size {
        log(row, "solution");
        solutions.push(queens.clone());
        return true;
    }
    for c in col..size {
        if is_valid(row, c, queens) {
            log(row, "push");
            queens.push(Queen::new(row, c));
            let deeper = add_queen_from(size, row + 1, c + 1, queens, solutions); // <- here
            if deeper { // <- here
                return true; // <- here
            }
            log(row, "pop");
            queens.pop(); // <- here
        }
    }
    false // <- here
}
