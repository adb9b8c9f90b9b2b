// expect: failed underflow
// The diagonal test subtracts unsigned columns before it takes the absolute value.
use board::Queen;

fn place(k: usize, i: usize, x: &Vec<usize>) -> bool {
    for j in 0..k {
        let across = ((x[j] - i) as i32).abs(); // <- here
        let down = (k - j) as i32;
        if x[j] == i || across == down {
            return false;
        }
    }
    true
}

fn nqueen(k: usize, n: usize, x: &mut Vec<usize>) -> bool {
    if k == n {
        return true;
    }
    for i in 0..n {
        if place(k, i, x) {
            x[k] = i;
            if nqueen(k + 1, n, x) {
                return true;
            }
        }
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let mut x = vec![0; size];
    let given = queens.len();
    for q in queens.iter() {
        x[q.row] = q.col;
    }
    if !nqueen(given, size, &mut x) {
        return false;
    }
    for k in given..size {
        queens.push(Queen::new(k, x[k]));
    }
    true
}
