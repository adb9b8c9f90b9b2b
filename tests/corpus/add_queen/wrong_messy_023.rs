// expect: failed wrong_attack_test
// Its own test sees diagonal attacks only from the neighbouring row.
use board::Queen;
#[allow(unused_imports)]
use board::given::is_valid;

fn under_attack(r: usize, c: usize, queens: &Vec<Queen>) -> bool { // <- here
    let mut hit = false;
    for i in 0..queens.len() {
        let dr = r.abs_diff(queens[i].row);
        let dc = c.abs_diff(queens[i].col);
        if dc == 0 {
            hit = true;
        } else if dr == 1 && dc == 1 { // <- here
            hit = true;
        }
    }
    hit
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let r = queens.len();
    if r < size {
        for c in 0..size {
            if under_attack(r, c, queens) { // <- here
                continue;
            }
            queens.push(Queen::new(r, c));
            match add_queen(size, queens) {
                true => return true,
                false => queens.truncate(r),
            }
        }
        false
    } else {
        true
    }
}
