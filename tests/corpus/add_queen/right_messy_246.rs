// expect: passed
// Right: searches in an array of its own and copies the answer into the list.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn fits(x: &Vec<i32>, k: usize, c: i32) -> bool {
    for j in 0..k {
        if x[j] == c || (x[j] - c).abs() == (k - j) as i32 {
            return false;
        }
    }
    return true;
}

fn nq(x: &mut Vec<i32>, k: usize) -> bool {
    if k == x.len() {
        return true;
    }
    for c in 0..x.len() as i32 {
        if fits(x, k, c) {
            x[k] = c;
            if nq(x, k + 1) {
                return true;
            }
            x[k] = -1;
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut x = vec![-1; size];
    let start = queens.len();
    for i in 0..start {
        x[queens[i].row] = queens[i].col as i32;
    }
    if nq(&mut x, start) == false {
        println!("no luck");
        return false;
    }
    for i in start..size {
        queens.push(Queen::new(i, x[i] as usize));
    }
    true
}
