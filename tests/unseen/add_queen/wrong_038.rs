// expect: failed first_choice_only|not_recursive|missing_undo
// A single greedy pass over the rows, with no recursion and no way to take a queen back.
use board::Queen;
use board::given::is_valid;

fn first_free(n: usize, r: usize, qs: &Vec<Queen>) -> i32 {
    for c in 0..n {
        if is_valid(r, c, qs) {
            return c as i32; // <- here
        }
    }
    -1
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut r = queens.len();
    while r < size { // <- here
        let c = first_free(size, r, queens); // <- here
        if c == -1 { // <- here
            println!("stuck in row {}", r);
            return false; // <- here
        }
        queens.push(Queen::new(r, c as usize)); // <- here
        r += 1; // <- here
    }
    true
}
