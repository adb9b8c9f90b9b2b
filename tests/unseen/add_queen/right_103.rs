// expect: passed
// Nothing is wrong: it ignores the result but tests the list's length.
use board::Queen;
use board::given::is_valid;

fn keep_going(n: usize, qs: &mut Vec<Queen>) {
    let r = qs.len();
    if r == n {
        return;
    }
    for c in 0..n {
        if is_valid(r, c, qs) {
            qs.push(Queen::new(r, c));
            keep_going(n, qs);
            if qs.len() == n {
                break;
            }
            qs.truncate(r);
        }
    }
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    keep_going(size, queens);
    if queens.len() != size {
        println!("cant be done");
    }
    queens.len() == size
}
