// expect: failed first_choice_only|wrong_undo|not_recursive
// A dead end wipes the whole list and starts again one column along, instead of going back one queen.
use board::Queen;
use board::given::is_valid;

fn fill_rest(n: usize, queens: &mut Vec<Queen>) -> bool {
    'rows: for r in queens.len()..n { // <- here
        for c in 0..n {
            if is_valid(r, c, queens) {
                queens.push(Queen::new(r, c)); // <- here
                continue 'rows; // <- here
            }
        }
        return false; // <- here
    }
    true
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut offset = 0;
    while !fill_rest(size, queens) { // <- here
        queens.clear(); // <- here
        offset += 1;
        if offset == size {
            return false;
        }
        println!("restart from {}", offset);
        queens.push(Queen::new(0, offset)); // <- here
    }
    true
}
