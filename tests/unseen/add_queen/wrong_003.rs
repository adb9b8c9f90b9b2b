// expect: failed result_dropped|wrong_undo
// The recursive result is ignored, so the solution is popped again.
use board::Queen;
use board::given::is_valid;

fn show(queens: &Vec<Queen>) {
    let mut s = String::new();
    for q in queens {
        s += &format!("{} ", q.col);
    }
    let _ = s;
    // println!("{}", s);
}

fn nqueen(k: usize, n: usize, x: &mut Vec<Queen>) -> bool {
    if k == n {
        show(x);
        return true;
    }
    for i in 0..n {
        if !is_valid(k, i, x) {
            continue;
        }
        x.push(Queen::new(k, i));
        nqueen(k + 1, n, x); // <- here
        x.pop(); // <- here
    }
    false // <- here
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let k = queens.len();
    nqueen(k, size, queens)
}
