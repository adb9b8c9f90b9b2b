// expect: failed hard_coded|wrong_attack_test|bad_base_case
// The size is fixed at 8, and the check only looks at the neighbouring diagonal squares.
use board::Queen;

const N: usize = 8; // <- here

fn legal(t: &[i32; N], r: usize, c: i32) -> bool {
    for i in 0..r {
        if t[i] == c {
            return false;
        }
    }
    if r > 0 && (t[r - 1] == c - 1 || t[r - 1] == c + 1) { // <- here
        return false;
    }
    true
}

fn eight_queens(t: &mut [i32; N], r: usize) -> bool {
    if r == N { // <- here
        return true;
    }
    for c in 0..N as i32 { // <- here
        if legal(t, r, c) {
            t[r] = c;
            if eight_queens(t, r + 1) {
                return true;
            }
            t[r] = -1;
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut t = [-1; N]; // <- here
    for q in queens.iter() {
        t[q.row] = q.col as i32;
    }
    let ok = eight_queens(&mut t, queens.len());
    if ok {
        for r in queens.len()..size {
            queens.push(Queen::new(r, t[r] as usize));
        }
    }
    ok
}
