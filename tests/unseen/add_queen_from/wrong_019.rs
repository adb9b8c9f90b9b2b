// expect: failed result_dropped
// The flag is overwritten by each branch, so only the last one counts.
use board::Queen;
use board::given::is_valid;

fn save(queens: &Vec<Queen>, solutions: &mut Vec<Vec<Queen>>) {
    let mut one = Vec::new();
    for q in queens {
        one.push(*q);
    }
    solutions.push(one);
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let mut res = false;
    if row == size {
        save(queens, solutions);
        res = true;
    } else {
        let mut c = col;
        while c < size {
            if is_valid(row, c, queens) {
                queens.push(Queen::new(row, c));
                res = add_queen_from(size, row + 1, 0, queens, solutions); // <- here
                queens.pop();
            }
            c += 1;
        }
    }
    res
}
