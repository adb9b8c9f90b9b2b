// expect: failed result_dropped|state_survives|wrong_result
// It returns whether the list holds anything, not whether this call added to it.
use board::Queen;
use board::given::is_valid;

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    if row == size {
        let mut snapshot = Vec::new();
        for q in queens.iter() {
            snapshot.push(Queen::new(q.row, q.col));
        }
        solutions.push(snapshot);
    } else {
        let mut c = col;
        while c < size {
            if is_valid(row, c, queens) {
                queens.push(Queen::new(row, c));
                add_queen_from(size, row + 1, 0, queens, solutions); // <- here
                queens.pop();
            }
            c += 1;
        }
    }
    return solutions.len() > 0; // <- here
}
