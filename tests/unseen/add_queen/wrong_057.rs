// expect: failed result_dropped|missing_undo|first_choice_only
// The recursive result is ignored and true is returned, and no queen is ever popped.
use board::Queen;
use board::given::is_valid;

fn print_grid(n: usize, qs: &Vec<Queen>) {
    for q in qs {
        println!("{}Q{}", "- ".repeat(q.col), " -".repeat(n - 1 - q.col));
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let count = queens.len();
    if count == size {
        print_grid(size, queens);
        return true;
    }
    let mut placed = false;
    let mut j = 0;
    while j < size && !placed { // <- here
        if is_valid(count, j, queens) {
            queens.push(Queen::new(count, j)); // <- here
            placed = true; // <- here
            add_queen(size, queens); // <- here
        } // <- here
        j += 1;
    }
    placed // <- here
}
