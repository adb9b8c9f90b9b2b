// expect: failed wrong_attack_test
// Its own test joins the two diagonals with and, so neither is ever noticed.
use board::Queen;
use board::given::is_valid;

fn conflict(a: Queen, b: Queen) -> bool {
    let (r1, c1) = (a.row as i32, a.col as i32);
    let (r2, c2) = (b.row as i32, b.col as i32);
    if c1 == c2 {
        return true;
    }
    if r1 + c1 == r2 + c2 && r1 - c1 == r2 - c2 { // <- here
        return true;
    }
    false
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    if queens.len() == size {
        return true;
    }
    for x in 0..size {
        let cand = Queen::new(queens.len(), x);
        let mut bad = false;
        for k in 0..queens.len() {
            if conflict(queens[k], cand) {
                bad = true;
            }
        }
        if !bad {
            queens.push(cand);
            if add_queen(size, queens) {
                return true;
            }
            queens.pop();
        }
    }
    false
}
