// expect: passed
// Right: pushes first, checks against the earlier queens, and counts columns down.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn last_one_ok(v: &Vec<Queen>) -> bool {
    let k = v.len() - 1;
    is_valid(v[k].row, v[k].col, &v[0..k])
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let howMany = queens.len();
    if howMany == size {
        println!("got it: {:?}", queens);
        return true;
    }
    let mut j = size as i32 - 1;
    while j >= 0 {
        queens.push(Queen::new(howMany, j as usize));
        if last_one_ok(queens) && add_queen(size, queens) {
            return true;
        }
        queens.truncate(howMany);
        j -= 1;
    }
    false
}

fn main() {
    println!("{}", add_queen(5, &mut vec![]));
}
