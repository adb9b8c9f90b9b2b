// expect: failed first_choice_only|result_dropped
// Returns false as soon as one column is attacked, and ignores what the recursive call says.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let current_row = queens.len();
    if current_row >= size {
        println!("done");
        return true;
    } else {
        for x in 0..size {
            if is_valid(current_row, x, queens) {
                queens.push(Queen::new(current_row, x));
                add_queen(size, queens); // <- here
                queens.pop(); // <- here
            } else { // <- here
                return false; // <- here
            }
        }
    }
    return false;
}
