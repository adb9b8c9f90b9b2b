// expect: passed
// Right: counts solutions with one call for each square.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn count(n: usize, r: usize, c: usize, cur: &mut Vec<Queen>, all: &mut Vec<Vec<Queen>>) -> i32 {
    if r == n {
        all.push(cur.to_vec());
        return 1;
    }
    if c >= n {
        return 0;
    }
    let mut withIt = 0;
    if is_valid(r, c, cur) {
        cur.insert(cur.len(), Queen::new(r, c));
        withIt = count(n, r + 1, 0, cur, all);
        cur.remove(cur.len() - 1);
    }
    let withoutIt = count(n, r, c + 1, cur, all);
    return withIt + withoutIt;
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let total = count(size, row, col, queens, solutions);
    println!("total {}", total);
    if total == 0 {
        return false;
    }
    true
}
