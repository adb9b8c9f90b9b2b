// expect: failed unchecked_place|wrong_attack_test|off_by_one|missing_undo
// Fills all rows unchecked, then tests only neighbouring queens; on failure the filler queens stay in the list.
use board::Queen;
use board::given::is_valid;

fn all_good(qs: &Vec<Queen>) -> bool {
    for i in 1..qs.len() { // <- here
        if !is_valid(qs[i].row, qs[i].col, &qs[i - 1..i]) { // <- here
            return false;
        }
    }
    true
}

fn permute(qs: &mut Vec<Queen>, l: usize) -> bool {
    if l == qs.len() {
        return all_good(qs);
    }
    for i in l..qs.len() {
        swap_cols(qs, l, i);
        if permute(qs, l + 1) {
            return true;
        }
        swap_cols(qs, l, i);
    }
    false
}

fn swap_cols(qs: &mut Vec<Queen>, a: usize, b: usize) {
    let tmp = qs[a].col;
    qs[a].col = qs[b].col;
    qs[b].col = tmp;
}

pub fn add_queen(size: usize, queens: &mut Vec<Queen>) -> bool {
    let fixed = queens.len();
    for c in 0..size {
        if !queens.iter().any(|q| q.col == c) {
            queens.push(Queen::new(queens.len(), c)); // <- here
        }
    }
    permute(queens, fixed) // <- here
}
