// expect: passed
use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    for k in 0..size {
        {
            let line = queens.len();
            if is_valid(line, k, queens) {
                let mut longer = queens.clone();
                longer.push(Queen::new(line, k));
                if add_queen(size, &mut longer) {
                *queens = longer;
                return true; }
            }
        }
    }
    false
}
