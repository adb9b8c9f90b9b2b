// expect: failed exited|bad_base_case|off_by_one|first_choice_only
// A full board ends the whole program, and the column counter is raised before its first use.
use board::Queen;
use board::given::is_valid;

fn finish(qs: &Vec<Queen>) {
    for q in qs {
        println!("Queen {} -> column {}", q.row + 1, q.col + 1);
    }
    std::process::exit(0); // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let k = queens.len();
    if k == size {
        finish(queens); // <- here
    }
    let mut pos = 0; // <- here
    while pos < size - 1 { // <- here
        pos += 1; // <- here
        if is_valid(k, pos, queens) {
            queens.push(Queen::new(k, pos));
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
