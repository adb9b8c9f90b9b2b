// expect: failed off_by_one
// The counter goes up before the test, so column 0 is skipped.
use board::Queen;
use board::given::is_valid;

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    let r = queens.len();
    let mut c = 0; // <- here
    let mut success = false;
    while !success && c < size - 1 { // <- here
        c += 1; // <- here
        if is_valid(r, c, queens) {
            queens.push(Queen::new(r, c));
            success = add_queen(size, queens);
            if !success {
                queens.truncate(r);
            }
        }
    }
    success
}

fn main() {
    let mut v = Vec::new();
    println!("{}", add_queen(8, &mut v));
}
