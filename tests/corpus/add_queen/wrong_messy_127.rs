// expect: failed result_dropped|wrong_undo|bad_base_case
// Ignores what the call returns and always pops, and a full list gives false.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn show(qs: &Vec<Queen>) {
    let mut s = String::new();
    for q in qs {
        s = s + &q.col.to_string() + " ";
    }
    println!("{}", s);
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut found = false;
    if queens.len() == size { // <- here
        show(queens); // <- here
    } else {
        let r = queens.len();
        for i in 0..size {
            if is_valid(r, i, queens) {
                queens.push(Queen::new(r, i));
                add_queen(size, queens); // <- here
                queens.pop(); // <- here
            }
        }
    }
    found // <- here
}
