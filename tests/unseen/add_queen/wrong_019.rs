// expect: failed first_choice_only|missing_undo|result_dropped|not_recursive
// A greedy pass takes the first safe square of each row, never goes back, and always says true.
use board::Queen;
use board::given::is_valid;

fn first_free(r: usize, n: usize, queens: &Vec<Queen>) -> i32 {
    for c in 0..n {
        if is_valid(r, c, queens) {
            return c as i32; // <- here
        }
    }
    -1
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut count = queens.len();
    for r in count..size { // <- here
        let c = first_free(r, size, queens); // <- here
        if c != -1 { // <- here
            queens.push(Queen::new(r, c as usize)); // <- here
            count += 1;
        } // <- here
    }
    println!("placed {} of {}", count, size);
    return true; // <- here
}
