// expect: failed wrong_attack_test|off_by_one|missing_undo
// The grid keeps old queens, and the right diagonal stops before the last column.
use board::Queen;

fn valid(g: &Vec<Vec<char>>, r: usize, c: usize) -> bool {
    let n = g.len();
    for up in 1..=r {
        let line = &g[r - up];
        if line[c] == 'Q' {
            return false;
        }
        if up <= c && line[c - up] == 'Q' {
            return false;
        }
        if c + up < n - 1 && line[c + up] == 'Q' { // <- here
            return false;
        }
    }
    true
}

fn construct(g: &Vec<Vec<char>>) -> Vec<Queen> {
    let mut v = vec![];
    for i in 0..g.len() {
        for j in 0..g.len() {
            if g[i][j] == 'Q' {
                v.push(Queen::new(i, j));
            }
        }
    }
    v
}

fn helper(g: &mut Vec<Vec<char>>, r: usize, from: usize, res: &mut Vec<Vec<Queen>>) {
    if r == g.len() {
        res.push(construct(g));
        return;
    }
    for c in from..g.len() {
        if valid(g, r, c) {
            g[r][c] = 'Q'; // <- here
            helper(g, r + 1, 0, res); // <- here
            g[r][c] == '.'; // <- here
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
    let mut g = vec![vec!['.'; size]; size];
    for q in queens.iter() {
        g[q.row][q.col] = 'Q';
    }
    let old = solutions.len();
    helper(&mut g, row, col, solutions);
    solutions.len() != old
}
