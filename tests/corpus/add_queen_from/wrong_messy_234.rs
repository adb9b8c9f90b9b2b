// expect: failed wrong_attack_test|unchecked_place|wrong_result
// Its grid leaves out the given queens, and the caller's earlier solutions are thrown away.

use board::Queen;
#[allow(unused_imports)] // A right `is_valid` is given, so this exercise doesn't need yours.
use board::given::is_valid;

fn safe(g: &Vec<Vec<char>>, r: usize, c: usize) -> bool {
    for i in 0..r {
        for j in 0..g.len() {
            if g[i][j] == 'Q' && (j == c || j.abs_diff(c) == r - i) {
                return false;
            }
        }
    }
    true
}

fn walk(g: &mut Vec<Vec<char>>, r: usize, c0: usize, qs: &mut Vec<Queen>, out: &mut Vec<Vec<Queen>>) {
    if r == g.len() {
        out.push(qs.clone());
        return;
    }
    for c in c0..g.len() {
        if safe(g, r, c) { // <- here
            g[r][c] = 'Q';
            qs.push(Queen::new(r, c));
            walk(g, r + 1, 0, qs, out);
            qs.pop();
            g[r][c] = '.';
        }
    }
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    solutions.clear(); // <- here
    let mut g = vec![vec!['.'; size]; size]; // <- here
    walk(&mut g, row, col, queens, solutions); // <- here
    !solutions.is_empty() // <- here
}
