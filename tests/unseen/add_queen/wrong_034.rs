// expect: failed bad_base_case|off_by_one|panic
// The base case waits for a row past the end, and the column loop includes n.
use board::Queen;

fn under_attack(b: &Vec<Vec<u8>>, r: usize, c: usize) -> bool {
    for i in 0..b.len() {
        for j in 0..b.len() {
            if b[i][j] == 1 && (j == c || i.abs_diff(r) == j.abs_diff(c)) {
                return true;
            }
        }
    }
    false
}

fn put_queen(b: &mut Vec<Vec<u8>>, r: usize, out: &mut Vec<Queen>) -> bool {
    let n = b.len();
    if r > n { // <- here
        return true;
    }
    for c in 0..=n { // <- here
        if !under_attack(b, r, c) {
            b[r][c] = 1;
            out.push(Queen::new(r, c));
            if put_queen(b, r + 1, out) {
                return true;
            }
            out.pop();
            b[r][c] = 0;
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut b = vec![vec![0u8; size]; size];
    queens.iter().for_each(|q| b[q.row][q.col] = 1);
    put_queen(&mut b, queens.len(), queens)
}
