// expect: failed missing_undo|result_dropped
// The grid cell is never cleared, and the function always returns false.
use board::Queen;

fn attacked(b: &Vec<Vec<char>>, r: usize, c: usize) -> bool {
    for i in 0..r {
        let d = r - i;
        if b[i][c] == 'Q' || (c >= d && b[i][c - d] == 'Q') || (c + d < b.len() && b[i][c + d] == 'Q') {
            return true;
        }
    }
    false
}

fn construct(b: &Vec<Vec<char>>) -> Vec<Queen> {
    let mut res = vec![];
    for i in 0..b.len() {
        for j in 0..b.len() {
            if b[i][j] == 'Q' {
                res.push(Queen::new(i, j));
            }
        }
    }
    res
}

fn dfs(b: &mut Vec<Vec<char>>, r: usize, from: usize, res: &mut Vec<Vec<Queen>>) {
    if r == b.len() {
        res.push(construct(b));
        return;
    }
    for c in from..b.len() {
        if !attacked(b, r, c) {
            b[r][c] = 'Q'; // <- here
            dfs(b, r + 1, 0, res); // <- here
            b[r][c] == '.'; // <- here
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
    let mut b = vec![vec!['.'; size]; size];
    for q in queens.iter() {
        b[q.row][q.col] = 'Q';
    }
    dfs(&mut b, row, col, solutions); // <- here
    false // <- here
}
