// expect: failed result_dropped|wrong_argument|off_by_one|first_choice_only
// Deeper calls fill a copy of the solutions, and they start at column 1.
use board::Queen;
use board::given::is_valid;

fn collect(n: usize, r: usize, c0: usize, so_far: Vec<Queen>, mut all: Vec<Vec<Queen>>) -> Vec<Vec<Queen>> {
    if r == n {
        all.push(so_far);
        return all;
    }
    for c in c0..n {
        if is_valid(r, c, &so_far) {
            let mut next = so_far.clone();
            next.push(Queen::new(r, c));
            collect(n, r + 1, 1, next, all.clone()); // <- here
        }
    }
    all
}

pub fn add_queen_from(
    size: usize,
    row: usize,
    col: usize,
    queens: &mut Vec<Queen>,
    solutions: &mut Vec<Vec<Queen>>,
) -> bool {
    let all = collect(size, row, col, queens.clone(), Vec::new());
    for s in &all {
        solutions.push(s.clone());
    }
    !all.is_empty()
}
