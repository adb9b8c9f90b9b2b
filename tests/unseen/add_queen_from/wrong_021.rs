// expect: failed first_choice_only|result_dropped
// The || skips the recursive call once something has been found.
use board::Queen;
use board::given::is_valid;

fn choose(v: &mut Vec<Queen>, r: usize, c: usize) -> bool {
    let legal = is_valid(r, c, v);
    if legal {
        v.push(Queen::new(r, c));
    }
    legal
}

fn unchoose(v: &mut Vec<Queen>) {
    let last = v.len() - 1;
    v.remove(last);
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row >= size {
        solutions.push(queens.to_vec());
        return true;
    }
    let mut got_one = false;
    for i in col..size {
        if choose(queens, row, i) {
            got_one = got_one || add_queen_from(size, row + 1, 0, queens, solutions); // <- here
            unchoose(queens);
        }
    }
    got_one
}
