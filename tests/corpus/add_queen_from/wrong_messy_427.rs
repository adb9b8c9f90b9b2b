// expect: failed result_dropped
// Deeper calls add their solutions to a copy of the list of solutions.
use board::Queen;
use board::given::is_valid;

fn collect(n: usize, r: usize, from: usize, path: Vec<Queen>, acc: &mut Vec<Vec<Queen>>) -> i32 {
    if r == n {
        acc.push(path);
        return 1;
    }
    let mut ways = 0;
    for c in from..n {
        if is_valid(r, c, &path) {
            let mut p = path.clone();
            p.push(Queen::new(r, c));
            ways += collect(n, r + 1, 0, p, &mut acc.clone()); // <- here
        }
    }
    ways
}

pub fn add_queen_from(size: usize, row: usize, col: usize, queens: &mut Vec<Queen>, solutions: &mut Vec<Vec<Queen>>) -> bool {
    collect(size, row, col, queens.clone(), solutions) > 0
}
