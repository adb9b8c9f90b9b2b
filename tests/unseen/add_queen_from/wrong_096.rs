// expect: failed state_survives|result_dropped|underflow
// The count is a static that is never reset, and the diagonal index subtracts unsigned numbers.
use board::Queen;

static mut COUNT: i32 = 0; // <- here

fn go(n: usize, i: usize, j0: usize, a: &mut [[bool; 100]; 3], q: &mut Vec<Queen>, s: &mut Vec<Vec<Queen>>) {
    if i == n {
        s.push(q.clone());
        unsafe {
            COUNT += 1; // <- here
        }
        return;
    }
    for j in j0..n {
        let d = i - j + n; // <- here
        if !a[0][j] && !a[1][i + j] && !a[2][d] {
            a[0][j] = true;
            a[1][i + j] = true;
            a[2][d] = true;
            q.push(Queen::new(i, j));
            go(n, i + 1, 0, a, q, s);
            q.pop();
            a[0][j] = false;
            a[1][i + j] = false;
            a[2][d] = false;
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
    let mut a = [[false; 100]; 3];
    for q in queens.iter() {
        a[0][q.col] = true;
        a[1][q.row + q.col] = true;
        a[2][q.row - q.col + size] = true; // <- here
    }
    go(size, row, col, &mut a, queens, solutions); // <- here
    unsafe { COUNT > 0 } // <- here
}
